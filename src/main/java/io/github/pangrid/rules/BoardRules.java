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
    IntBinaryPredicate equal = (one, other) -> one == other;
    Set<Pair.Kind> dots = Set.of(Pair.Kind.DIFFERENCE, Pair.Kind.RATIO);
    return switch (rule) {
      case DISTINCT_REGIONS -> repeats(rule, grid.regions(), "a region");
      case DISJOINT_GROUPS -> repeats(rule, Groups.disjoint(grid), "the same place of two regions");
      case ANTI_KNIGHT -> pairs(rule, KNIGHT, Set.of(), equal, "are a knight's move apart");
      case ANTI_KING -> pairs(rule, KING, Set.of(), equal, "are a king's move apart");
      case NON_CONSECUTIVE ->
          pairs(
              rule,
              SIDE,
              dots,
              (one, other) -> Math.abs(one - other) == 1,
              "are consecutive neighbours without a dot");
      case NEGATIVE_RATIO ->
          pairs(
              rule,
              SIDE,
              dots,
              (one, other) -> SpotRules.inRatio(one, other, 2),
              "are in the ratio 1:2 without a dot");
      case NEGATIVE_XV ->
          pairs(
              rule,
              SIDE,
              Set.of(Pair.Kind.XV),
              (one, other) -> one + other == 5 || one + other == 10,
              "add up to 5 or 10 without a V or an X");
    };
  }

  private interface IntBinaryPredicate {
    boolean test(int one, int other);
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

  private List<Finding> pairs(
      Clue rule,
      int[][] moves,
      Set<Pair.Kind> excusing,
      IntBinaryPredicate forbidden,
      String complaint) {
    if (!puzzle.grid().isSquare()) {
      return List.of(Finding.unchecked(rule.type(), List.of(), "This rule needs a square board."));
    }
    Set<List<Cell>> excused =
        puzzle.clues(Pair.class).stream()
            .filter(pair -> excusing.contains(pair.kind()))
            .map(Pair::cells)
            .collect(Collectors.toSet());
    List<Finding> findings = new ArrayList<>();
    for (Cell cell : puzzle.grid().cells()) {
      for (int[] move : moves) {
        Cell other = cell.plus(move[0], move[1]);
        List<Cell> both = List.of(cell, other);
        if (puzzle.grid().contains(other)
            && digits.hasNumbers(both)
            && forbidden.test(digits.at(cell), digits.at(other))
            && !excused.contains(both)) {
          findings.add(
              Finding.broken(
                  rule.type(),
                  both,
                  digits.at(cell) + " and " + digits.at(other) + " " + complaint + "."));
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
