package io.github.pangrid.recognise;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.infer.Claim;
import io.github.pangrid.infer.Noun;
import io.github.pangrid.infer.Reading;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant;
import io.github.pangrid.recognise.finder.Sites;
import io.github.pangrid.sight.RulesText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds the clues that the rules state of drawn things, where no finder has. The marks all stay. */
public final class StatedClues {

  private static final String NO_REPEATS = Variant.Contents.Kind.NO_REPEATS.id();

  /** The kinds whose cells cannot repeat a digit. */
  private static final Set<String> WITHOUT_REPEATS =
      Set.of("renban", "nabner", "thermometer", "extra-region", "diagonal");

  private static final Map<String, Set<String>> MISTAKEN_FOR =
      Map.of(
          "anti-quadruple",
          Set.of("quadruple"),
          "rising-sums",
          Set.of("xv", "inequality"),
          "mixed-line",
          Set.of("entropic", "modular"));

  private final Puzzle puzzle;
  private final Reading reading;
  private final Sites sites;
  private final Surroundings around;
  private final Set<Clue> clues;
  private final Set<Set<Cell>> lines;
  private final Set<Fact> facts = new HashSet<>();
  private final Map<String, Set<Cell>> cellsByType = new HashMap<>();

  /** By each of their cells, the clues' groups that cannot repeat a digit. */
  private final Map<Cell, List<List<Cell>>> withoutRepeats = new HashMap<>();

  private final Map<List<Cell>, Cage> cages = new HashMap<>();

  public StatedClues(Puzzle puzzle) {
    this(puzzle, RulesText.of(puzzle), new Reading(puzzle));
  }

  StatedClues(Puzzle puzzle, RulesText rules, Reading reading) {
    this.puzzle = puzzle;
    this.reading = reading;
    sites = new Sites(puzzle, rules);
    around = new Surroundings(puzzle);
    lines =
        puzzle.clues(Clue.Line.class).stream()
            .map(line -> Set.copyOf(line.cells()))
            .collect(Collectors.toSet());
    clues = new HashSet<>(puzzle.clues(Clue.class));
    clues.forEach(
        clue ->
            cellsByType
                .computeIfAbsent(clue.type(), unused -> new HashSet<>())
                .addAll(clue.cells()));
    clues.stream()
        .filter(clue -> WITHOUT_REPEATS.contains(clue.type()))
        .map(Clue::cells)
        .forEach(
            group ->
                group.forEach(
                    cell ->
                        withoutRepeats
                            .computeIfAbsent(cell, unused -> new ArrayList<>())
                            .add(group)));
    puzzle.clues(Cage.class).forEach(cage -> cages.merge(cage.cells(), cage, StatedClues::joined));
  }

  /** The sentences of the rules that are wholly understood, and whose clues the puzzle all has. */
  public Set<String> coveredSentences() {
    return puzzle.grid().isSquare() ? reading.covered(puzzle, sites, this::knows) : Set.of();
  }

  /** Those that make clues of this type alone. */
  Set<String> sentencesOf(String type) {
    return reading.covered(puzzle, sites, clue -> clue.type().equals(type) && knows(clue));
  }

  /** The clues that the rules state, whether the puzzle has them or not. */
  public List<Clue> all() {
    return puzzle.grid().isSquare()
        ? reading.claims(puzzle, sites).stream().map(Claim::clue).toList()
        : List.of();
  }

  /** Whether the puzzle says just what the clue does. */
  private boolean knows(Clue clue) {
    if (facts.isEmpty()) {
      clues.forEach(each -> facts.addAll(Catalogue.of(each).facts(each, around)));
    }
    return (clue instanceof Clue.Line || clue instanceof Clue.Pair)
        ? facts.containsAll(Catalogue.of(clue).facts(clue, around))
        : has(clue);
  }

  /** Whether the puzzle has the clue, or what a finder has made of the same drawing. */
  private boolean has(Clue clue) {
    if (clue instanceof Cage cage) {
      Cage known = cages.get(cage.cells());
      return known != null && joined(known, cage).equals(known);
    } else if (clue.type().equals(NO_REPEATS)) {
      return clues.contains(clue)
          || withoutRepeats.getOrDefault(clue.cells().get(0), List.of()).stream()
              .anyMatch(each -> each.containsAll(clue.cells()));
    } else if (clue instanceof Variant.Neighbours rule && rule.unless().equals(List.of("xv"))) {
      return clues.contains(clue) || clues.contains(Global.NEGATIVE_XV);
    }
    // A finder may have cut a line into other pieces.
    return clues.contains(clue)
        || (!(clue instanceof Variant) && !clue.cells().isEmpty() && covers(clue));
  }

  private boolean covers(Clue clue) {
    return cellsByType.getOrDefault(clue.type(), Set.of()).containsAll(clue.cells());
  }

  private static Cage joined(Cage known, Cage more) {
    Integer sum = known.sum() == null ? more.sum() : known.sum();
    return new Cage(
        known.cells(), sum, sum == null ? known.label() : "", known.unique() || more.unique());
  }

  /** The finder of lines tells orange from peach, and where it has found both kinds it is right. */
  private boolean isOfAnotherShade(Claim claim, Map<String, Long> claimed) {
    Clue clue = claim.clue();
    return Catalogue.traits(clue.type()).finder() == Finder.COLORED_LINE
        && cellsByType.containsKey(clue.type())
        && lines.contains(Set.copyOf(clue.cells()))
        && claimed.getOrDefault(clue.type(), 0L) < sites.all(Noun.LINE).size();
  }

  /** Takes the place of the standard kind that a finder made of the same marks, if it did. */
  private static boolean supersedes(Claim claim, List<Annotation> annotations) {
    Clue clue = claim.clue();
    Set<String> standard = MISTAKEN_FOR.getOrDefault(clue.type(), Set.of());
    for (int i = 0; !standard.isEmpty() && i < annotations.size(); i++) {
      Annotation found = annotations.get(i);
      if (standard.contains(found.type())
          && found.inferred()
          && !found.drawn()
          && Set.copyOf(found.clue().cells()).equals(Set.copyOf(claim.sites().get(0).cells()))) {
        annotations.set(i, found.withClue(clue));
        return true;
      }
    }
    return false;
  }

  private List<Claim> news(Belief belief) {
    Set<Clue> seen = new HashSet<>();
    List<Claim> claims = reading.claims(puzzle, sites);
    if (claims.isEmpty()) {
      return claims;
    }

    // A renban says for itself that its digits do not repeat.
    Set<Set<Cell>> runs =
        claims.stream()
            .map(Claim::clue)
            .filter(clue -> WITHOUT_REPEATS.contains(clue.type()))
            .map(clue -> Set.copyOf(clue.cells()))
            .collect(Collectors.toSet());
    Map<String, Long> counts =
        claims.stream()
            .collect(Collectors.groupingBy(claim -> claim.clue().type(), Collectors.counting()));
    List<Claim> news =
        claims.stream()
            .filter(
                claim ->
                    !(claim.clue().type().equals(NO_REPEATS)
                        && runs.contains(Set.copyOf(claim.clue().cells()))))
            .filter(
                claim ->
                    !has(claim.clue())
                        && !isOfAnotherShade(claim, counts)
                        && !belief.isTwisted(claim.clue().type())
                        && seen.add(claim.clue()))
            .toList();
    return belief.confirmed(news, Claim::clue, puzzle.clues(Clue.class));
  }

  Puzzle applied(Belief belief) {
    List<Claim> believed = news(belief);
    if (believed.isEmpty()) {
      return puzzle;
    }
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    List<Mark> marks = new ArrayList<>(puzzle.marks());
    FreshIds ids = new FreshIds(annotations);
    Map<List<Cell>, Cage> better = new HashMap<>();
    for (Claim claim : believed) {
      Clue clue = claim.clue();
      if (clue instanceof Cage cage) {
        // The finder of killer cages has judged their sums.
        if (cage.sum() == null) {
          better.put(cage.cells(), cage);
        }
        continue;
      }
      if (supersedes(claim, annotations)) {
        continue;
      }
      boolean tied =
          claim.sites().stream()
              .anyMatch(site -> clue instanceof Variant || !site.marks().isEmpty());
      String id = tied ? ids.next(clue) : "";
      for (int mark : claim.sites().stream().flatMap(site -> site.marks().stream()).toList()) {
        marks.set(
            mark, marks.get(mark).of().isEmpty() ? marks.get(mark).drawing(id) : marks.get(mark));
      }
      annotations.add(Recognition.inferred(clue, id));
    }
    annotations.replaceAll(
        each ->
            each.clue() instanceof Cage cage && better.containsKey(cage.cells())
                ? each.withClue(joined(cage, requireNonNull(better.get(cage.cells()))))
                    .withInferred(true)
                : each);
    return puzzle.toBuilder().annotations(annotations).marks(marks).build();
  }
}
