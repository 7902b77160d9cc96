package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Json;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ArrayNode;

/**
 * Where a board lies in f-puzzles' square grid, which has one ring of cells outside it.
 *
 * @param top the rows of padding above the board, as {@code left} the columns before it
 */
record Canvas(Grid grid, int size, int top, int left) {
  private static final int SMALLEST = 3;
  static final int LARGEST = 16;

  /** How far drawing is moved in to be within reach, at most. */
  static final double FURTHEST_MOVE = 0.36;

  /**
   * How far outside the grid the middle of the ring lies, and a clue that is moved there may lie.
   */
  private static final double RING = 0.5;

  private static final double FURTHEST_CLUE = 0.85;

  /** A move up to this is not worth a word. */
  static final double UNSEEN_MOVE = 0.1;

  /** How many cells an object may list to have their mean at its place. */
  private static final int MOST_CELLS = 20;

  /** Pads the board to a square, and where the ring would not hold all clues, until it does. */
  static Canvas of(Puzzle puzzle, List<Mark> marks) {
    Grid grid = puzzle.grid();
    List<Point> clues = new ArrayList<>(Box.of(grid).corners());
    puzzle.givens().keySet().forEach(cell -> clues.add(cell.center()));
    List<Point> withShapes = new ArrayList<>();
    boolean pencilPuzzle = puzzle.clues(Latin.class).isEmpty();
    for (Mark mark : marks) {
      if (mark.figure() instanceof Text text) {
        clues.add(text.at());
      } else if (pencilPuzzle && mark.figure() instanceof Shape shape) {
        // On a pencil puzzle shapes outside are clues too, such as a bank of pieces.
        withShapes.add(shape.center());
      }
    }
    withShapes.addAll(clues);
    Function<Double, Optional<Canvas>> fitted =
        slack -> holding(grid, withShapes, slack).or(() -> holding(grid, clues, slack));
    Canvas snug =
        fitted
            .apply(FURTHEST_CLUE)
            .orElseGet(() -> new Canvas(grid, Math.max(grid.rows(), grid.cols()), 0, 0));
    return snug.crowded(marks.stream().map(Mark::figure).toList()).isEmpty()
        ? snug
        : fitted.apply(RING).orElse(snug);
  }

  /** The texts that would be moved in from too far outside, and those that they would land on. */
  List<Text> crowded(List<Figure> figures) {
    List<Text> texts =
        figures.stream()
            .filter(Text.class::isInstance)
            .map(Text.class::cast)
            .filter(
                text ->
                    !text.text().isBlank()
                        && reach().grown(FURTHEST_MOVE).contains(text.at())
                        && !reach().grown(-RING).contains(text.at()))
            .toList();
    Map<Cell, List<Text>> byCell =
        texts.stream().collect(Collectors.groupingBy(text -> Cell.containing(reached(text.at()))));
    return texts.stream()
        .filter(
            text ->
                requireNonNull(byCell.get(Cell.containing(reached(text.at())))).stream()
                    .limit(MOST_CELLS)
                    .anyMatch(other -> collide(text, other)))
        .toList();
  }

  private boolean collide(Text one, Text other) {
    double room = 0.35 * (one.size() + other.size());
    double left = reached(one.at()).distance(reached(other.at()));
    return left < room && left < 0.75 * one.at().distance(other.at());
  }

  /** The nearest point that is within reach. */
  private Point reached(Point point) {
    Box reach = reach();
    return new Point(
        Math.max(reach.left(), Math.min(reach.right(), point.x())),
        Math.max(reach.top(), Math.min(reach.bottom(), point.y())));
  }

  /** Empty if the app's largest grid is too small for that. */
  private static Optional<Canvas> holding(Grid grid, List<Point> clues, double slack) {
    Box box = Box.around(clues).grown(-slack);
    int top = beyondRing(-box.top());
    int left = beyondRing(-box.left());
    int wanted =
        Math.max(
            top + grid.rows() + beyondRing(box.bottom() - grid.rows()),
            left + grid.cols() + beyondRing(box.right() - grid.cols()));
    return wanted <= LARGEST
        ? Optional.of(new Canvas(grid, Math.max(SMALLEST, wanted), top, left))
        : Optional.empty();
  }

  private static int beyondRing(double overhang) {
    return (int) Math.max(0, Math.ceil(overhang));
  }

  /** Whether the app's grid is the board, so that its rows and its outside are the board's. */
  boolean isExact() {
    return size == grid.rows() && size == grid.cols() && grid.holes().isEmpty();
  }

  List<Cell> cells() {
    return Cell.block(new Cell(1 - top, 1 - left), new Cell(size - top, size - left));
  }

  /** The middles of the ring's cells, past which nothing can lie. */
  Box reach() {
    return new Box(-left, -top, size - left, size - top).grown(0.5);
  }

  /** Over the grid and its ring. */
  Sieve sieve() {
    return new Sieve(reach().grown(0.5));
  }

  /** Whether the board's margin, too, has cells in the app's grid. */
  boolean holdsMargin() {
    return holds(List.of(grid.firstWithMargin(), grid.lastWithMargin()));
  }

  boolean holds(Collection<Cell> cells) {
    return cells.stream().allMatch(this::holds);
  }

  boolean holds(Cell cell) {
    return reach().grown(-RING).contains(cell.center());
  }

  String name(Cell cell) {
    return "R" + (cell.row() + top) + "C" + (cell.col() + left);
  }

  ArrayNode names(List<Cell> cells) {
    return Json.strings(cells.stream().map(this::name).toList());
  }

  /** The fewest cells whose mean is the point, or as near to it and to the reach as can be. */
  List<Cell> cellsAround(Point point) {
    Point reached = reached(point);
    double col = reached.x() + 0.5;
    double row = reached.y() + 0.5;
    DoubleFunction<OptionalInt> fewest =
        slack ->
            IntStream.rangeClosed(1, MOST_CELLS)
                .filter(n -> Math.max(miss(col, n), miss(row, n)) <= slack)
                .findFirst();
    int count = fewest.apply(0.0001).orElseGet(() -> fewest.apply(0.012).orElse(MOST_CELLS));
    Cell first = new Cell((int) Math.floor(row), (int) Math.floor(col));
    long lower = Math.round((row - first.row()) * count);
    long further = Math.round((col - first.col()) * count);
    if (count == 2 && lower == 1 && further == 1) {
      return Cell.block(first, first.plus(1, 1));
    }
    return IntStream.range(0, count)
        .mapToObj(i -> first.plus(count - i <= lower ? 1 : 0, count - i <= further ? 1 : 0))
        .toList();
  }

  private static double miss(double coordinate, int count) {
    return Math.abs(Math.round(coordinate * count) - coordinate * count) / count;
  }
}
