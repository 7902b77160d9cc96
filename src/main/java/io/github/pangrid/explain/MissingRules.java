package io.github.pangrid.explain;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.recognise.StatedClues;
import io.github.pangrid.rules.Judge;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sentences;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sentences that a solver needs for the clues that a puzzle's rules do not explain. */
public final class MissingRules {
  /** So many letters of a kind's name show that the rules speak of it, as "therm" does. */
  private static final int STEM = 5;

  private final Puzzle puzzle;
  private final RulesText text;
  private final String words;
  private @Nullable Set<Clue> stated;

  /**
   * @param bySentence a clue for each sentence that the rules lack
   * @param broken those that get none, since the puzzle's own solution breaks their kind
   */
  record Missing(Map<String, Annotation> bySentence, List<Annotation> broken) {}

  private record Drawn(Annotation annotation, Look look) {}

  public MissingRules(Puzzle puzzle) {
    this.puzzle = puzzle;
    String rules = RulesText.inForce(puzzle);
    text = RulesText.of(rules);
    words = rules.toLowerCase(Locale.ROOT);
  }

  /** Whether some clue lacks its sentence. Solvers assume sudoku's own rules. */
  public boolean any() {
    return !sentences(clue -> !Groups.isSudokuRule(clue)).isEmpty();
  }

  /** Those of the chosen clues, each once and in the order of the catalogue. */
  public List<String> sentences(Predicate<Clue> chosen) {
    return List.copyOf(missing(chosen).bySentence().keySet());
  }

  Missing missing(Predicate<Clue> chosen) {
    Missing missing = new Missing(new LinkedHashMap<>(), new ArrayList<>());
    Map<String, Drawn> all = ofAll(chosen);
    Map<String, Long> counts =
        all.values().stream()
            .collect(
                Collectors.groupingBy(each -> each.annotation().type(), Collectors.counting()));
    all.forEach(
        (sentence, drawn) -> {
          String type = drawn.annotation().type();
          boolean explained =
              words.contains(sentence.toLowerCase(Locale.ROOT))
                  || (explains(drawn.annotation())
                      && (counts.getOrDefault(type, 0L) == 1 || explainsColor(type, drawn.look())));
          if (explained) {
            return;
          }
          if (isBroken(type)) {
            missing.broken().add(drawn.annotation());
          } else {
            missing.bySentence().put(sentence, drawn.annotation());
          }
        });
    return missing;
  }

  /** A setter may draw with a tool's clue and mean another, as a sandwich sum for a skyscraper. */
  private boolean isBroken(String type) {
    Map<Cell, String> digits = puzzle.solution().digits();
    if (digits.isEmpty()) {
      return false;
    }
    Judge judge = new Judge(puzzle, digits);
    return puzzle.annotations().stream()
        .filter(each -> each.type().equals(type) && each.isShown())
        .filter(each -> Catalogue.of(each.clue()).hasDrawing())
        .anyMatch(each -> judge.judge(each.clue()).stream().anyMatch(Finding::isBroken));
  }

  /** What would be written for each of the puzzle's clues, if it had no rules. */
  Set<String> ownSentences() {
    return ofAll(clue -> true).keySet().stream()
        .flatMap(text -> Sentences.of(text).stream())
        .collect(Collectors.toSet());
  }

  private Map<String, Drawn> ofAll(Predicate<Clue> chosen) {
    Surroundings around = new Surroundings(puzzle);
    Map<String, List<Mark>> tied = TiedMarks.byId(puzzle);
    Map<String, List<Annotation>> byType =
        puzzle.annotations().stream()
            .filter(each -> chosen.test(each.clue()))
            .collect(Collectors.groupingBy(Annotation::type));
    Map<String, Drawn> all = new LinkedHashMap<>();
    for (String type : Catalogue.types()) {
      for (Annotation annotation : byType.getOrDefault(type, List.of())) {
        Clue clue = annotation.clue();
        lookOf(annotation, tied)
            .ifPresent(
                look ->
                    all.putIfAbsent(
                        Catalogue.of(clue).sentence(clue, new Naming(look, around)),
                        new Drawn(annotation, look)));
      }
    }
    all.remove("");
    return all;
  }

  /** Whether the rules give such clues their meaning, or by name another one. */
  public boolean explains(Annotation annotation) {
    Clue clue = annotation.clue();
    if (words.isBlank()) {
      return false;
    }
    // A genre's rules are told in too many ways to know, and a setter who wrote any wrote those.
    if (clue instanceof Genre || (clue instanceof Clue.Hidden && annotation.inferred())) {
      return true;
    }
    String type = clue.type();
    boolean named =
        Catalogue.of(clue).hasDrawing()
            && text.stance(type) == RulesText.Stance.UNUSUAL
            && words.contains(type.substring(0, Math.min(STEM, type.length())));
    return named
        || text.states(clue)
        || (clue instanceof Clue.Global rule && Catalogue.of(rule).isStated(text, puzzle))
        || (clue instanceof Variant.Neighbours
            ? stated().contains(clue)
            : stated().stream().anyMatch(each -> each.type().equals(type)));
  }

  private Set<Clue> stated() {
    stated = stated == null ? Set.copyOf(new StatedClues(puzzle).all()) : stated;
    return stated;
  }

  /** Where lines of one kind differ, rules that name colours must name each. */
  private boolean explainsColor(String type, Look look) {
    Set<Hue> named = text.states(type) ? text.lineHues(type) : Hue.namedIn(" " + words + " ");
    return Catalogue.traits(type).finder() != Finder.COLORED_LINE
        || named.isEmpty()
        || Hue.nearest(look.get(Style.COLOR), named).isPresent();
  }

  /** As solvers see it; empty for a clue that is hidden from them. */
  private Optional<Look> lookOf(Annotation annotation, Map<String, List<Mark>> tied) {
    Clue clue = annotation.clue();
    Look usual = Catalogue.look(puzzle, annotation);
    if (hasInk(annotation, tied) || !Catalogue.of(clue).hasDrawing()) {
      return Optional.of(annotation.drawn() ? usual : usual.with(measured(annotation, tied)));
    } else if (!annotation.inferred()) {
      return Optional.empty();
    }
    // It was recognised from another clue's drawing, or from the rules alone.
    return Optional.of(
        puzzle.annotations().stream()
            .filter(other -> hasInk(other, tied) && carries(other.clue(), clue))
            .findFirst()
            .map(
                other ->
                    other.clue() instanceof Clue.Shading shading
                        ? shading.colors().get(0)
                        : lookOf(other, tied).orElse(usual).get(Style.COLOR))
            .map(color -> usual.with(Style.NONE.with(Style.COLOR, color).with(Style.FILL, color)))
            .orElse(usual));
  }

  private static boolean hasInk(Annotation annotation, Map<String, List<Mark>> tied) {
    return annotation.drawn() || tied.containsKey(annotation.id());
  }

  private static boolean carries(Clue shown, Clue clue) {
    List<Cell> cells = clue instanceof Variant.Sums sums ? sums.groups().get(0) : clue.cells();
    return (!cells.isEmpty() && shown instanceof Clue.Shading)
        ? shown.cells().contains(cells.get(cells.size() - 1))
        : Set.copyOf(shown.cells()).equals(Set.copyOf(cells));
  }

  /** A variant is named by one colour, whatever its form. */
  private static Style measured(Annotation annotation, Map<String, List<Mark>> tied) {
    Style seen =
        TiedMarks.measured(annotation.clue(), tied.getOrDefault(annotation.id(), List.of()));
    return Stream.of(
            seen.find(Style.COLOR),
            seen.find(Style.BORDER).filter(rim -> !rim.isClear() && !rim.isGrey()),
            seen.find(Style.FILL).map(Color::onWhite))
        .flatMap(Optional::stream)
        .findFirst()
        .map(color -> seen.with(Style.COLOR, color))
        .orElse(seen);
  }
}
