package io.github.pangrid.infer;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Contents;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.LetterValues;
import io.github.pangrid.model.Variant.Mix;
import io.github.pangrid.model.Variant.Neighbours;
import io.github.pangrid.model.Variant.Neighbours.Reach;
import io.github.pangrid.sight.RulesText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The clues that each saying makes of the whole board. */
final class BoardSayings {
  static final String DIGIT_POOL = "digit-pool";

  /** The types of the marks that exempt two cells from a rule on neighbours. */
  static final List<String> NUMERALS = List.of("xv");

  static final List<String> DOTS = List.of("difference", "ratio", "relation");

  /** Besides lines, the clues of which it is plain which cells belong to them. */
  private static final Set<String> ON_THEIR_CELLS =
      Set.of(
          "cage",
          "arrow",
          "difference",
          "ratio",
          "xv",
          "odd",
          "even",
          "minimum",
          "maximum",
          "little-killer");

  private final Gist gist;
  private final Site.Source source;
  private final Puzzle puzzle;

  BoardSayings(Gist gist, Site.Source source, Puzzle puzzle) {
    this.gist = gist;
    this.source = source;
    this.puzzle = puzzle;
  }

  List<Claim> of(String saying) {
    if (saying.equals("letters")) {
      return letters();
    } else if (saying.equals("candidates")) {
      return candidates();
    }
    Stream<? extends Clue> clues =
        switch (saying) {
          case "sudoku" -> sudoku();
          case "kinds-apart" -> kindsApart();
          case "flatmates" -> Stream.of(Global.DUTCH_FLATMATES);
          case "mixed-blocks" -> groups().map(groups -> new Mix(List.of(), groups)).stream();
          case "mixed-parity" ->
              Stream.of(
                  gist.has("block")
                      ? new Neighbours(
                          Reach.BLOCK, Condition.of(Measure.ODD_COUNT, 1, 2, 3), List.of())
                      : new Neighbours(
                          Reach.THREE, Condition.of(Measure.ODD_COUNT, 1, 2), List.of()));
          // Three different digits span 2 just if they are consecutive.
          case "no-runs" ->
              Stream.of(
                  new Neighbours(
                      Reach.THREE, Condition.of(Measure.DIFFERENCE, 2).opposite(), List.of()));
          case "apart" ->
              gist.has("different") == gist.has("not")
                      || (!gist.first("rising", "falling").isEmpty()
                          && gist.first("adjacent", "joined").isEmpty())
                  ? Stream.empty()
                  : Stream.of(plainest(Condition.of(Measure.DIFFERENCE, 0).opposite()));
          case "banned-pairs" -> Stream.of(plainest(Conditions.bannedPairs(gist)));
          case "neighbours" ->
              Conditions.of(reach() == Reach.THREE ? gist.withoutFirstNumber() : gist, "")
                  .filter(
                      condition ->
                          condition.denied()
                              || !condition.equals(Condition.of(condition.measure(), 1)))
                  .map(this::plainest)
                  .stream();
          case "magic" ->
              boxes()
                  .filter(Contents::isSquare)
                  .map(
                      box ->
                          new Contents(Contents.Kind.MAGIC_SQUARE, Form.SHADING, box, List.of()));
          case DIGIT_POOL ->
              Stream.of(Global.SAME_DIGITS)
                  .filter(unused -> puzzle.grid().digits().size() > puzzle.grid().rows());
          default -> throw new IllegalStateException("no meaning for the saying " + saying);
        };
    return clues.map(Claim::ofBoard).toList();
  }

  /** In so many words, it holds even where the givens break it, which is then their fault. */
  private Stream<Clue> sudoku() {
    Grid grid = puzzle.grid();
    int size = gist.numbers().get(1);
    boolean boxed =
        gist.has("region")
            && grid.regions().size() == size
            && grid.regions().stream().allMatch(region -> region.size() == size);
    return grid.rows() != size || grid.cols() != size || !grid.holes().isEmpty()
        ? Stream.empty()
        : Stream.<Clue>of(Groups.wholeBoard(grid), Global.DISTINCT_REGIONS).limit(boxed ? 2 : 1);
  }

  /** A tool may hold them as texts, or as the marks that a solver would pencil in. */
  private List<Claim> candidates() {
    Stream<Claim> pencilled =
        new TreeMap<>(puzzle.pencilMarks().center())
            .entrySet().stream()
                .map(marks -> Claim.ofBoard(new Clue.Candidates(marks.getKey(), marks.getValue())));
    return Stream.concat(
            pencilled,
            source.notes().stream()
                .filter(site -> site.label().matches("\\d+"))
                .map(
                    site ->
                        new Claim(
                            new Clue.Candidates(
                                site.cells().get(0), List.of(site.label().split(""))),
                            site)))
        .toList();
  }

  /** All the cells under clues of one kind hold different digits. */
  private Stream<Clue> kindsApart() {
    Map<String, Set<Cell>> cells = new TreeMap<>();
    for (Clue clue : puzzle.clues(Clue.class)) {
      if (clue instanceof Clue.Line line) {
        cells
            .computeIfAbsent(line.type() + line.value(), unused -> new TreeSet<>())
            .addAll(line.cells());
      } else if (ON_THEIR_CELLS.contains(clue.type())) {
        cells
            .computeIfAbsent(clue.type(), unused -> new TreeSet<>())
            .addAll(clue.cells().stream().filter(puzzle.grid()::contains).toList());
      }
    }
    return cells.values().stream()
        .filter(group -> group.size() > 1 && group.size() <= Groups.digitCount(puzzle))
        .map(
            group ->
                new Contents(
                    Contents.Kind.NO_REPEATS, Form.SHADING, List.copyOf(group), List.of()));
  }

  private Reach reach() {
    return switch (gist.first(
        "corner", "rising", "falling", "across", "down", "knight", "king", "block")) {
      case "corner" -> Reach.CORNER;
      case "rising" -> Reach.RISING;
      case "falling" -> Reach.FALLING;
      case "across" -> Reach.ROW;
      case "down" -> Reach.COLUMN;
      case "knight" -> Reach.KNIGHT;
      case "king" -> Reach.KING;
      case "block" -> Reach.BLOCK;
      default -> gist.toString().contains(" 3 adjacent") ? Reach.THREE : Reach.SIDE;
    };
  }

  private Clue plainest(Condition condition) {
    Reach reach = reach();
    if (condition.equals(Condition.of(Measure.DIFFERENCE, 0).opposite())
        && List.of(Reach.KNIGHT, Reach.KING, Reach.CORNER).contains(reach)) {
      return reach == Reach.KNIGHT ? Global.ANTI_KNIGHT : Global.ANTI_KING;
    }
    return plainest(
        new Neighbours(
            reach,
            condition,
            gist.has("unlettered") ? NUMERALS : gist.has("unmarked") ? DOTS : List.of()));
  }

  /** The rule with a name of its own, where there is one. */
  static Clue plainest(Neighbours rule) {
    Condition banned = rule.condition().opposite();
    if (rule.reach() == Reach.SIDE && banned.equals(Condition.of(Measure.DIFFERENCE, 1))) {
      return Global.NON_CONSECUTIVE;
    } else if (rule.reach() == Reach.SIDE
        && banned.equals(Condition.of(Measure.RATIO, 2))
        && rule.unless().equals(DOTS)) {
      return Global.NEGATIVE_RATIO;
    }
    return rule.reach() == Reach.SIDE
            && banned.equals(Condition.of(Measure.SUM, 5, 10))
            && rule.unless().equals(NUMERALS)
        ? Global.NEGATIVE_XV
        : rule;
  }

  private Optional<List<List<Integer>>> groups() {
    int count = Groups.digitCount(puzzle);
    if (!gist.numbers().isEmpty() || count % 3 != 0) {
      return Conditions.groups(gist, 0);
    }
    return Optional.of(
        List.copyOf(
            IntStream.rangeClosed(1, count)
                .boxed()
                .collect(
                    Collectors.groupingBy(
                        digit -> gist.has("modularity") ? (digit - 1) % 3 : (digit - 1) * 3 / count,
                        TreeMap::new,
                        Collectors.toList()))
                .values()));
  }

  private Stream<List<Cell>> boxes() {
    List<List<Cell>> regions = puzzle.grid().regions();
    List<Integer> numbers =
        gist.has("central") && regions.size() % 2 == 1
            ? List.of(regions.size() / 2 + 1)
            : new Gist(gist.tokens().subList(0, gist.tokens().indexOf("magic"))).numbers();
    return numbers.stream()
        .filter(number -> number >= 1 && number <= regions.size())
        .map(number -> regions.get(number - 1));
  }

  /** The letters in cells, and the outside clues that have one for a number. */
  private List<Claim> letters() {
    RulesText rules = RulesText.of(puzzle);
    List<Claim> claims = new ArrayList<>();
    for (Noun noun : List.of(Noun.DIAGONAL, Noun.OUTSIDE)) {
      List<Clue.Outside.Kind> kinds =
          Stream.of(Clue.Outside.Kind.values())
              .filter(
                  kind ->
                      (kind == Clue.Outside.Kind.LITTLE_KILLER) == (noun == Noun.DIAGONAL)
                          && rules.states(kind.id()))
              .toList();
      source.all(noun).stream()
          .filter(
              site ->
                  kinds.size() == 1
                      && !site.origin().isEmpty()
                      && LetterValues.isLetter(site.label()))
          .forEach(
              site -> claims.add(new Claim(site.outside(kinds.get(0), null, site.label()), site)));
    }
    List<Site> inCells =
        source.notes().stream().filter(site -> LetterValues.isLetter(site.label())).toList();
    if (!claims.isEmpty()
        || !inCells.isEmpty()
        || source.all(Noun.CAGE).stream().anyMatch(site -> LetterValues.isLetter(site.label()))) {
      claims.add(
          new Claim(
              new LetterValues(
                  inCells.stream().map(site -> site.cells().get(0)).toList(),
                  inCells.stream().map(Site::label).toList(),
                  gist.has("different")),
              inCells));
    }
    return claims;
  }
}
