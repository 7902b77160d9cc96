package io.github.pangrid.constraint;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Groups of cells in which no digit may repeat. */
public final class Groups {
  private Groups() {}

  /** How many different digits the board takes: as many as its longest row, column or region. */
  public static int digitCount(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    if (!grid.digits().isEmpty()) {
      return grid.digits().size();
    }
    int most = 0;
    for (Latin block : puzzle.clues(Latin.class)) {
      most = Math.max(most, longerSide(block));
    }
    for (List<Cell> region :
        puzzle.has(Clue.Global.DISTINCT_REGIONS) ? grid.regions() : List.<List<Cell>>of()) {
      // One outline round the whole board says nothing of its digits.
      if (region.size() < grid.rows() * grid.cols() || !grid.isSquare()) {
        most = Math.max(most, region.size());
      }
    }
    return most > 0 ? most : Math.max(grid.rows(), grid.cols());
  }

  private static int longerSide(Latin block) {
    return 1
        + Math.max(block.to().row() - block.from().row(), block.to().col() - block.from().col());
  }

  /** The cells that get a digit: those of the sudoku's rows and columns, or else of its regions. */
  public static List<Cell> toFill(Puzzle puzzle) {
    List<Latin> blocks = puzzle.clues(Latin.class);
    Stream<List<Cell>> groups =
        blocks.isEmpty() && puzzle.has(Clue.Global.DISTINCT_REGIONS)
            ? puzzle.grid().regions().stream()
            : blocks.stream().map(Latin::cells);
    return groups.flatMap(List::stream).filter(puzzle.grid()::contains).distinct().toList();
  }

  /** Whether most regions have no more cells than a row. Larger ones just serve as outlines. */
  public static boolean areFillable(Grid grid) {
    int digits = Math.max(9, Math.max(grid.rows(), grid.cols()));
    return 2 * grid.regions().stream().filter(region -> region.size() <= digits).count()
        > grid.regions().size();
  }

  /** Whether it is one of sudoku's own rules, which solvers and some tools assume. */
  public static boolean isSudokuRule(Clue clue) {
    return clue instanceof Latin || clue == Clue.Global.DISTINCT_REGIONS;
  }

  /** The rows and columns of the whole board. */
  public static Latin wholeBoard(Grid grid) {
    return new Latin(new Cell(1, 1), new Cell(grid.rows(), grid.cols()));
  }

  /** The givens with the entries over them. */
  public static Map<Cell, String> withGivens(Puzzle puzzle, Map<Cell, String> entries) {
    Map<Cell, String> digits = new HashMap<>(2 * (puzzle.givens().size() + entries.size()));
    digits.putAll(puzzle.givens());
    digits.putAll(entries);
    return digits;
  }

  /** For each place in a region, the cell at that place in every region. */
  public static List<List<Cell>> disjoint(Grid grid) {
    List<List<Cell>> groups = new ArrayList<>();
    for (List<Cell> region : grid.regions()) {
      for (int place = 0; place < region.size(); place++) {
        if (place == groups.size()) {
          groups.add(new ArrayList<>());
        }
        groups.get(place).add(region.get(place));
      }
    }
    groups.forEach(Collections::sort);
    return groups;
  }

  /** The cells whose digit is also in another cell of the group. */
  static List<Cell> repeats(List<Cell> group, Map<Cell, String> digits) {
    Map<String, Cell> seen = new HashMap<>();
    Set<Cell> repeats = new TreeSet<>();
    for (Cell cell : group) {
      String digit = digits.get(cell);
      Cell earlier = digit == null ? null : seen.putIfAbsent(digit, cell);
      if (earlier != null) {
        repeats.add(earlier);
        repeats.add(cell);
      }
    }
    return List.copyOf(repeats);
  }

  /** Orders lists of cells as a dictionary does words. */
  public static int compare(List<Cell> one, List<Cell> other) {
    for (int i = 0; i < one.size() && i < other.size(); i++) {
      int order = one.get(i).compareTo(other.get(i));
      if (order != 0) {
        return order;
      }
    }
    return one.size() - other.size();
  }

  public static boolean anyRepeats(List<List<Cell>> groups, Map<Cell, String> digits) {
    Set<String> seen = new HashSet<>();
    for (List<Cell> group : digits.isEmpty() ? List.<List<Cell>>of() : groups) {
      seen.clear();
      for (Cell cell : group) {
        String digit = digits.get(cell);
        if (digit != null && !seen.add(digit)) {
          return true;
        }
      }
    }
    return false;
  }
}
