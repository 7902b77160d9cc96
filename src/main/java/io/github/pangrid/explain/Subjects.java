package io.github.pangrid.explain;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes stock of what a puzzle's annotations cover. */
final class Subjects {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** The topics that are no type of clue, and when a puzzle has each. */
  private static final Map<String, Predicate<Puzzle>> DERIVED =
      Map.of(
          "fog", puzzle -> puzzle.fog() != null,
          "sudoku",
              puzzle -> puzzle.has(Global.DISTINCT_REGIONS) && !puzzle.clues(Latin.class).isEmpty(),
          "distinct-cage",
              puzzle ->
                  !cages(puzzle).isEmpty()
                      && cages(puzzle).stream()
                          .allMatch(cage -> cage.unique() || cage.cells().size() == 1),
          "all-white-dots", puzzle -> puzzle.has(Global.NON_CONSECUTIVE),
          "all-dots", Subjects::hasAllDots);

  private final Puzzle puzzle;
  private final Depiction depiction;
  private final Surroundings around;
  private final Map<String, List<Mark>> tied;
  private final Set<Appearance> strays;

  private Subjects(Puzzle puzzle) {
    this.puzzle = puzzle;
    depiction = new Depiction(puzzle);
    around = new Surroundings(puzzle);
    Set<String> ids = puzzle.annotations().stream().map(Annotation::id).collect(toSet());
    tied =
        puzzle.marks().stream()
            .collect(groupingBy(mark -> ids.contains(mark.of()) ? mark.of() : ""));
    strays = appearances(tied.getOrDefault("", List.of()));
  }

  static List<Subject> of(Puzzle puzzle) {
    Subjects subjects = new Subjects(puzzle);
    List<Subject> all = new ArrayList<>();
    puzzle.annotations().stream()
        .collect(groupingBy(Annotation::type, TreeMap::new, toList()))
        .forEach((type, annotations) -> subjects.whole(type, annotations).ifPresent(all::add));
    new TreeMap<>(DERIVED)
        .forEach(
            (name, holds) -> {
              if (holds.test(puzzle)) {
                all.add(new Subject(Topic.of(name), Set.of(), Set.of()));
              }
            });
    return all;
  }

  private static List<Cage> cages(Puzzle puzzle) {
    return puzzle.annotations().stream()
        .filter(Annotation::isShown)
        .map(Annotation::clue)
        .filter(Cage.class::isInstance)
        .map(Cage.class::cast)
        .toList();
  }

  private static boolean hasAllDots(Puzzle puzzle) {
    Set<Pair.Kind> dots = puzzle.clues(Pair.class).stream().map(Pair::kind).collect(toSet());
    boolean white = puzzle.has(Global.NON_CONSECUTIVE);
    boolean black = puzzle.has(Global.NEGATIVE_RATIO);
    return (white || black)
        && (white || !dots.contains(Pair.Kind.DIFFERENCE))
        && (black || !dots.contains(Pair.Kind.RATIO));
  }

  /**
   * Empty if one of the clues has no known meaning, or if drawing just like theirs is left over.
   */
  private Optional<Subject> whole(String type, List<Annotation> annotations) {
    Topic topic = Topic.of(type);
    if (!topic.has("says")
        || annotations.stream().anyMatch(each -> each.isShown() && isOpen(each.clue()))) {
      return Optional.empty();
    }
    Set<Appearance> looks =
        appearances(annotations.stream().flatMap(each -> marks(each).stream()).toList());
    if (!Collections.disjoint(looks, strays)) {
      return Optional.empty();
    }
    Set<String> names = new HashSet<>();
    for (Annotation annotation : annotations) {
      Clue clue = annotation.clue();
      if (Catalogue.of(clue).hasDrawing()) {
        clue.cells().forEach(cell -> names.add(cell.toString()));
      }
      if (topic.list("says").contains("#")) {
        Catalogue.of(clue)
            .facts(clue, around)
            .forEach(
                fact ->
                    NUMBER
                        .matcher(fact.detail())
                        .results()
                        .forEach(number -> names.add(number.group())));
      }
    }
    return Optional.of(
        new Subject(
            topic,
            names,
            looks.stream()
                .flatMap(look -> Stream.of(look.fill(), look.stroke()))
                .filter(color -> !color.isClear())
                .collect(toSet())));
  }

  private boolean isOpen(Clue clue) {
    return Catalogue.of(clue).hasDrawing()
        && Catalogue.of(clue).rule(clue, around).stream().anyMatch(Demand.Open.class::isInstance);
  }

  /** A clue that was recognised from shading is drawn by that. */
  private List<Mark> marks(Annotation annotation) {
    if (annotation.isShown()) {
      return annotation.drawn()
          ? depiction.of(annotation)
          : tied.getOrDefault(annotation.id(), List.of());
    }
    return !Catalogue.of(annotation.clue()).hasDrawing()
        ? List.of()
        : puzzle.annotations().stream()
            .filter(
                other ->
                    other.isShown()
                        && other.clue() instanceof Shading shading
                        && !Collections.disjoint(shading.cells(), annotation.clue().cells()))
            .flatMap(other -> marks(other).stream())
            .toList();
  }

  private Set<Appearance> appearances(List<Mark> marks) {
    return marks.stream()
        .flatMap(mark -> Appearance.of(mark.figure(), puzzle.grid()).stream())
        .collect(toSet());
  }
}
