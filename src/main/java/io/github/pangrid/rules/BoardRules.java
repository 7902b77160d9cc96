package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** The rules about a whole board, which can be broken in many places at once. */
final class BoardRules {
  private static final int[][] KNIGHT = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
  private static final int[][] KING = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
  private static final int[][] SIDE = {{0, 1}, {1, 0}};

  private final Puzzle puzzle;
  private final Digits digits;

  BoardRules(Puzzle puzzle, Digits digits) {
    this.puzzle = puzzle;
    this.digits = digits;
  }

  List<Finding> judge(Clue.Global rule) {
    Grid grid = puzzle.grid();
    Set<Pair.Kind> dots = Set.of(Pair.Kind.DIFFERENCE, Pair.Kind.RATIO);
    return switch (rule) {
      case DISTINCT_REGIONS -> inRegions(rule, grid.regions(), "a region");
      case DISJOINT_GROUPS ->
          inRegions(rule, Groups.disjoint(grid), "the same place of two regions");
      case ANTI_KNIGHT -> pairs(rule, KNIGHT, this::areEqual, "are a knight's move apart");
      case ANTI_KING -> pairs(rule, KING, this::areEqual, "are a king's move apart");
      case NON_CONSECUTIVE ->
          neighbours(
              rule,
              dots,
              (one, other) -> Math.abs(one - other) == 1,
              "are consecutive neighbours without a dot");
      case NEGATIVE_RATIO ->
          neighbours(
              rule,
              dots,
              (one, other) -> SpotRules.inRatio(one, other, 2),
              "are in the ratio 1:2 without a dot");
      case NEGATIVE_XV ->
          neighbours(
              rule,
              Set.of(Pair.Kind.XV),
              (one, other) -> one + other == 5 || one + other == 10,
              "add up to 5 or 10 without a V or an X");
    };
  }

  private interface IntBinaryPredicate {
    boolean test(int one, int other);
  }

  private List<Finding> inRegions(Clue rule, List<List<Cell>> groups, String place) {
    return groups.isEmpty()
        ? List.of(Finding.unchecked(rule.type(), List.of(), "The board has no regions."))
        : repeats(rule, groups, place);
  }

  /** One finding for each group in which a digit repeats. */
  List<Finding> repeats(Clue clue, List<List<Cell>> groups, String place) {
    List<Finding> findings = new ArrayList<>();
    for (List<Cell> group : groups) {
      List<Cell> repeats = Groups.repeats(group, digits.entries());
      if (!repeats.isEmpty()) {
        findings.add(
            Finding.broken(
                clue.type(),
                repeats,
                "The digit "
                    + digits.entries().get(repeats.get(0))
                    + " repeats in "
                    + place
                    + "."));
      }
    }
    return findings;
  }

  private boolean areEqual(Cell one, Cell other) {
    return digits.entries().containsKey(one)
        && digits.entries().get(one).equals(digits.entries().get(other));
  }

  /** A rule on the numbers of neighbours that have none of these marks between them. */
  private List<Finding> neighbours(
      Clue rule, Set<Pair.Kind> excusing, IntBinaryPredicate forbidden, String complaint) {
    Set<List<Cell>> excused =
        puzzle.clues(Pair.class).stream()
            .filter(pair -> excusing.contains(pair.kind()))
            .map(Pair::cells)
            .collect(Collectors.toSet());
    List<Finding> findings =
        new ArrayList<>(
            pairs(
                rule,
                SIDE,
                (one, other) ->
                    digits.hasNumbers(List.of(one, other))
                        && forbidden.test(digits.at(one), digits.at(other))
                        && !excused.contains(List.of(one, other)),
                complaint));
    List<Cell> letters =
        puzzle.grid().cells().stream()
            .filter(cell -> digits.entries().containsKey(cell) && !digits.hasNumber(cell))
            .toList();
    if (!letters.isEmpty()) {
      findings.add(Finding.unchecked(rule.type(), letters, "These cells hold no number."));
    }
    return findings;
  }

  private List<Finding> pairs(
      Clue rule, int[][] moves, BiPredicate<Cell, Cell> forbidden, String complaint) {
    if (!puzzle.grid().isSquare()) {
      return List.of(Finding.unchecked(rule.type(), List.of(), "This rule needs a square board."));
    }
    List<Finding> findings = new ArrayList<>();
    for (Cell cell : puzzle.grid().cells()) {
      for (int[] move : moves) {
        Cell other = cell.plus(move[0], move[1]);
        if (puzzle.grid().contains(other) && forbidden.test(cell, other)) {
          String both = digits.entries().get(cell) + " and " + digits.entries().get(other);
          findings.add(
              Finding.broken(rule.type(), List.of(cell, other), both + " " + complaint + "."));
        }
      }
    }
    return findings;
  }

  /** An indexer's digit says where in its column, row or region its own position is entered. */
  List<Finding> judgeIndexer(Area area) {
    Grid grid = puzzle.grid();
    List<Finding> findings = new ArrayList<>();
    for (Cell cell : area.cells()) {
      List<Cell> group =
          switch (area.kind()) {
            case ROW_INDEXER -> grid.ray(new Cell(0, cell.col()), Heading.DOWN);
            case COLUMN_INDEXER -> grid.ray(new Cell(cell.row(), 0), Heading.RIGHT);
            default ->
                grid.regions().stream()
                    .filter(region -> region.contains(cell))
                    .findFirst()
                    .orElse(List.of());
          };
      int position = group.indexOf(cell) + 1;
      int digit = digits.at(cell);
      if (position == 0 || !digits.hasNumbers(group)) {
        findings.add(
            Finding.unchecked(
                area.type(), List.of(cell), "The cells that it points into have no digits."));
      } else if (digit < 1 || digit > group.size() || digits.at(group.get(digit - 1)) != position) {
        findings.add(
            Finding.broken(
                area.type(),
                List.of(cell),
                "The digit " + digit + " does not point to a " + position + "."));
      }
    }
    return findings;
  }
}
