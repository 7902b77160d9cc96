package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.RulesText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules about a whole board. */
public final class GlobalEntry extends UndrawnEntry<Global> {
  private static final int[][] KNIGHT = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
  private static final int[][] KING = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
  private static final int[][] SIDE = {{0, 1}, {1, 0}};
  private static final Set<Pair.Kind> DOTS = Set.of(Pair.Kind.DIFFERENCE, Pair.Kind.RATIO);

  private final Global rule;

  GlobalEntry(Global rule) {
    super(
        nameOf(rule),
        rule.compareTo(Global.DUTCH_FLATMATES) < 0 ? Finder.RULES_TEXT : Finder.STATED);
    this.rule = rule;
  }

  private static String nameOf(Global rule) {
    return switch (rule) {
      case DISTINCT_REGIONS -> "regions";
      case DISJOINT_GROUPS -> "disjoint groups";
      case ANTI_KNIGHT, ANTI_KING, NON_CONSECUTIVE -> rule.id();
      case NEGATIVE_RATIO -> "all black dots given";
      case NEGATIVE_XV -> "all X and V given";
      case DUTCH_FLATMATES -> "Dutch flatmates";
      case SAME_DIGITS -> "same digits throughout";
    };
  }

  @Override
  public String sentence(Global clue, Naming naming) {
    return switch (rule) {
      // The sentence on rows and columns takes the regions in.
      case DISTINCT_REGIONS ->
          naming.around().family(Clue.Latin.class).isEmpty() ? "No digit repeats in a region." : "";
      case DISJOINT_GROUPS -> "Cells in the same place within their boxes hold different digits.";
      case ANTI_KNIGHT -> "Cells a knight’s move apart hold different digits.";
      case ANTI_KING -> "Cells a king’s move apart hold different digits.";
      case NON_CONSECUTIVE ->
          "Cells that share an edge without a dot do not hold consecutive digits.";
      case NEGATIVE_RATIO ->
          "Cells that share an edge without a dot do not hold digits in a ratio of 1:2.";
      case NEGATIVE_XV -> "Cells that share an edge without an X or a V do not add up to 10 or 5.";
      case DUTCH_FLATMATES -> "Every 5 has a 1 directly above it or a 9 directly below it.";
      case SAME_DIGITS ->
          "Every row, column and region holds the same digits, picked from "
              + naming.digits()
              + ".";
    };
  }

  /** Whether the text's phrases state it. */
  public boolean isStated(RulesText text, Puzzle puzzle) {
    return switch (rule) {
      // Regions come with the rows and columns, and the others from statements.
      case DISTINCT_REGIONS, DUTCH_FLATMATES, SAME_DIGITS -> false;
      case DISJOINT_GROUPS -> text.states(rule) && puzzle.has(Global.DISTINCT_REGIONS);
      case ANTI_KNIGHT, ANTI_KING -> text.states(rule);
      case NON_CONSECUTIVE ->
          text.states(rule)
              || text.states("all-white-dots")
              || allDotsAreGiven(text, puzzle, Pair.Kind.DIFFERENCE);
      case NEGATIVE_RATIO -> text.states(rule) || allDotsAreGiven(text, puzzle, Pair.Kind.RATIO);
      case NEGATIVE_XV -> text.states(rule) && text.states("xv");
    };
  }

  /** A white dot on the board is enough for either kind, since black ones may all be absent. */
  private static boolean allDotsAreGiven(RulesText text, Puzzle puzzle, Pair.Kind kind) {
    return text.states("all-dots")
        && text.states(kind.id())
        && puzzle.clues(Pair.class).stream()
            .anyMatch(dot -> dot.kind() == kind || dot.kind() == Pair.Kind.DIFFERENCE);
  }

  private static List<Demand> noRepeats(List<List<Cell>> groups, String place) {
    return groups.isEmpty()
        ? Demand.open(List.of(), "The board has no regions.")
        : groups.stream().map(group -> Demand.noRepeats(group, place)).toList();
  }

  private static List<Demand> flatmates(Surroundings around) {
    Grid grid = around.grid();
    if (!grid.isSquare()) {
      return Demand.open(List.of(), "This rule needs a square board.");
    }
    List<Demand> demands = new ArrayList<>(List.of(new Demand.NoLetters(grid.cells())));
    for (Cell cell : grid.cells()) {
      // At the frame the cell stands in for its missing neighbour, and a 5 is neither 1 nor 9.
      List<Cell> flat =
          Stream.of(-1, 0, 1)
              .map(rows -> grid.contains(cell.plus(rows, 0)) ? cell.plus(rows, 0) : cell)
              .toList();
      demands.add(
          Demand.of(
              List.of(cell),
              new Table(flat, row -> row[1] != 5 || row[0] == 1 || row[2] == 9),
              digits -> "The 5 has no 1 above it and no 9 below it."));
    }
    return demands;
  }

  /** Each digit is in a row, column or region just if it is in the first of them. */
  private static List<Demand> sameDigits(Surroundings around) {
    List<List<Cell>> houses = around.houses();
    if (houses.isEmpty()) {
      return Demand.open(List.of(), "The board has no rows, columns or regions.");
    }
    List<Cell> first = houses.get(0);
    return houses.stream()
        .skip(1)
        .flatMap(
            house ->
                Demand.onNumbers(
                    Stream.concat(first.stream(), house.stream()).toList(),
                    List.of(
                        Demand.of(
                            house,
                            new Constraint.Alike(first, house),
                            digits -> "These cells hold other digits than the first row.")))
                    .stream())
        .toList();
  }

  /** A constraint on each two cells that are one of these moves apart. */
  private static List<Demand> apart(
      Surroundings around,
      int[][] moves,
      Function<List<Cell>, Constraint> constraint,
      String fault) {
    Grid grid = around.grid();
    if (!grid.isSquare()) {
      return Demand.open(List.of(), "This rule needs a square board.");
    }
    return grid.cells().stream()
        .flatMap(cell -> Stream.of(moves).map(move -> List.of(cell, cell.plus(move[0], move[1]))))
        .filter(both -> grid.contains(both.get(1)))
        .map(
            both ->
                Demand.of(
                    both, constraint.apply(both), digits -> digits.named(both) + " " + fault + "."))
        .toList();
  }

  /** A rule on the neighbours that have none of these marks between them. */
  private static List<Demand> unmarked(
      Surroundings around,
      Set<Pair.Kind> marks,
      BiPredicate<Integer, Integer> allows,
      String fault) {
    Set<List<Cell>> marked =
        around.puzzle().clues(Pair.class).stream()
            .filter(pair -> marks.contains(pair.kind()))
            .map(Pair::cells)
            .collect(Collectors.toSet());
    Function<List<Cell>, Constraint> constraint =
        both -> new Table(both, row -> marked.contains(both) || allows.test(row[0], row[1]));
    List<Demand> demands = new ArrayList<>(apart(around, SIDE, constraint, fault));
    demands.add(new Demand.NoLetters(around.grid().cells()));
    return demands;
  }

  @Override
  public Global read(Fields fields) {
    return rule;
  }

  @Override
  public void write(Global clue, Fields.Sink fields) {}

  @Override
  public List<Demand> rule(Global clue, Surroundings around) {
    return switch (rule) {
      case DISTINCT_REGIONS -> noRepeats(around.grid().regions(), "a region");
      case DISJOINT_GROUPS ->
          noRepeats(Groups.disjoint(around.grid()), "the same place of two regions");
      case ANTI_KNIGHT -> apart(around, KNIGHT, Distinct::new, "are a knight's move apart");
      case ANTI_KING -> apart(around, KING, Distinct::new, "are a king's move apart");
      case NON_CONSECUTIVE ->
          unmarked(
              around,
              DOTS,
              (a, b) -> Math.abs(a - b) != 1,
              "are consecutive neighbours without a dot");
      case NEGATIVE_RATIO ->
          unmarked(
              around,
              DOTS,
              (a, b) -> a != 2 * b && b != 2 * a,
              "are in the ratio 1:2 without a dot");
      case NEGATIVE_XV ->
          unmarked(
              around,
              Set.of(Pair.Kind.XV),
              (a, b) -> a + b != 5 && a + b != 10,
              "add up to 5 or 10 without a V or an X");
      case DUTCH_FLATMATES -> flatmates(around);
      case SAME_DIGITS -> sameDigits(around);
    };
  }

  @Override
  public List<Fact> facts(Global clue, Surroundings around) {
    return Fact.of(clue, "");
  }
}
