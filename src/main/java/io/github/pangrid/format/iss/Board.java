package io.github.pangrid.format.iss;

import io.github.pangrid.constraint.DigitSet;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Neighbours;
import io.github.pangrid.report.PangridException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A puzzle's cells, digits and regions, in the terms of ISS. */
final class Board {
  private static final int LARGEST = 16;

  private final Puzzle puzzle;
  private final Grid grid;
  private final Map<String, Integer> values = new LinkedHashMap<>();
  private final boolean renumbered;
  private final int lowest;
  private final int highest;
  private final boolean sudoku;

  Board(Puzzle puzzle) {
    this.puzzle = puzzle;
    grid = puzzle.grid();
    int count = Groups.digitCount(puzzle);
    int side = Math.max(grid.rows(), grid.cols());
    if (side > LARGEST || count > LARGEST) {
      throw new PangridException(
          "ISS holds at most %s rows, columns and digits, and this is a %s board with %s digits"
              .formatted(LARGEST, grid.describe(), count));
    }
    List<String> digits = DigitSet.of(puzzle, puzzle.givens()).digits();
    renumbered = !fitAsTheyAre(digits);
    digits.forEach(
        digit ->
            values.putIfAbsent(
                Digits.plain(digit), renumbered ? values.size() + 1 : Integer.parseInt(digit)));
    lowest = Math.min(1, Collections.min(values.values()));
    highest = Collections.max(values.values());

    sudoku =
        !(count > side && regionsOverlap(puzzle))
            && grid.holes().isEmpty()
            && puzzle.clues(Latin.class).contains(Groups.wholeBoard(grid))
            && range().size() >= side;
  }

  /** Where such regions hold more digits than a row, ISS's deductions for a sudoku go wrong. */
  private static boolean regionsOverlap(Puzzle puzzle) {
    List<Cell> cells =
        Stream.concat(
                puzzle.grid().regions().stream(),
                puzzle.clues(Area.class).stream()
                    .filter(area -> area.kind() == Area.Kind.EXTRA_REGION)
                    .map(Area::cells))
            .flatMap(List::stream)
            .toList();
    return Set.copyOf(cells).size() < cells.size();
  }

  /** ISS has a run of at most 16 numbers, from 0 or 1. */
  private static boolean fitAsTheyAre(List<String> digits) {
    int greatest = digits.contains("0") ? LARGEST - 1 : LARGEST;
    return digits.stream()
        .allMatch(digit -> digit.matches("1?\\d") && Integer.parseInt(digit) <= greatest);
  }

  Puzzle puzzle() {
    return puzzle;
  }

  Grid grid() {
    return grid;
  }

  /** Whether ISS keeps its rows and columns free of repeats. Several words need such a board. */
  boolean isSudoku() {
    return sudoku;
  }

  /** Whether it is a 9×9 sudoku with the usual digits. */
  boolean hasOneToNine() {
    return sudoku
        && grid.rows() == 9
        && grid.cols() == 9
        && lowest == 1
        && highest == 9
        && values.size() == 9;
  }

  /** Whether the digits are letters or the like, and ISS has 1, 2, 3, … in their place. */
  boolean isRenumbered() {
    return renumbered;
  }

  /** As the puzzle has them. */
  Set<String> digits() {
    return values.keySet();
  }

  /** The puzzle's digits, as ISS has them. */
  List<Integer> values() {
    return List.copyOf(values.values());
  }

  /** All that ISS offers a cell, which may be more than the puzzle's digits. */
  List<Integer> range() {
    return IntStream.rangeClosed(lowest, highest).boxed().toList();
  }

  Optional<Integer> valueOf(String digit) {
    return Optional.ofNullable(values.get(Digits.plain(digit)));
  }

  /** Whether the regions are the boxes that ISS assumes. */
  boolean hasUsualBoxes() {
    return hasSudokuRegions()
        && grid.regions().equals(Grid.sudoku(grid.rows()).regions())
        && grid.regions().get(0).contains(new Cell(2, 1));
  }

  /** Whether ISS can take the regions as its boxes or as a jigsaw. */
  boolean hasSudokuRegions() {
    int size = grid.rows();
    return sudoku
        && size == grid.cols()
        && size > 1
        && puzzle.has(Global.DISTINCT_REGIONS)
        && grid.regions().size() == size
        && grid.regions().stream().allMatch(region -> region.size() == size)
        && grid.regions().stream()
            .flatMap(List::stream)
            .collect(Collectors.toSet())
            .containsAll(grid.cells());
  }

  /** The number of the first region that holds the cell, from 0; -1 if none does. */
  int regionOf(Cell cell) {
    return IntStream.range(0, grid.regions().size())
        .filter(i -> grid.regions().get(i).contains(cell))
        .findFirst()
        .orElse(-1);
  }

  boolean contains(List<Cell> cells) {
    return cells.stream().allMatch(grid::contains);
  }

  /** The sets of cells that are neighbours in this way, each in reading order. */
  List<List<Cell>> groups(Neighbours.Reach reach) {
    return switch (reach) {
      case SIDE -> pairs((rows, cols) -> rows + Math.abs(cols) == 1);
      case CORNER -> pairs((rows, cols) -> rows * Math.abs(cols) == 1);
      case KING -> pairs((rows, cols) -> Math.max(rows, Math.abs(cols)) == 1);
      case KNIGHT -> pairs((rows, cols) -> rows * Math.abs(cols) == 2);
      case ROW -> pairs((rows, cols) -> rows == 0 && cols == 1);
      case COLUMN -> pairs((rows, cols) -> rows == 1 && cols == 0);
      case RISING -> pairs((rows, cols) -> rows == 1 && cols == -1);
      case FALLING -> pairs((rows, cols) -> rows == 1 && cols == 1);
      case THREE -> Stream.concat(blocks(1, 3), blocks(3, 1)).toList();
      case BLOCK -> blocks(2, 2).toList();
    };
  }

  private Stream<List<Cell>> blocks(int rows, int cols) {
    return grid.cells().stream()
        .map(cell -> Cell.block(cell, cell.plus(rows - 1, cols - 1)))
        .filter(this::contains);
  }

  /**
   * Each two cells that are so many rows down and columns to the right apart, the earlier first.
   */
  private List<List<Cell>> pairs(BiPredicate<Integer, Integer> isMove) {
    return grid.cells().stream()
        .flatMap(
            cell ->
                Cell.block(cell.plus(0, -2), cell.plus(2, 2)).stream()
                    .filter(other -> grid.contains(other) && other.compareTo(cell) > 0)
                    .filter(
                        other -> isMove.test(other.row() - cell.row(), other.col() - cell.col()))
                    .map(other -> List.of(cell, other)))
        .toList();
  }
}
