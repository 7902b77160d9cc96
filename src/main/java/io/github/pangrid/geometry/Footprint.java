package io.github.pangrid.geometry;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/**
 * The ground that some figures cover, to a quarter of a cell. It tells in constant time whether the
 * order of painting matters to another figure.
 */
public final class Footprint {
  private static final int PER_CELL = 4;
  private static final double OVERHANG = 0.3;

  /** A figure with a longer side than this is taken to cover everything. */
  private static final int LONGEST = 64;

  private final Set<Integer> squares = new HashSet<>();
  private boolean everything;

  public void add(Figure figure) {
    everything |=
        !everySquare(
            figure,
            square -> {
              squares.add(square);
              return true;
            });
  }

  public boolean touches(Figure figure) {
    return everything
        || (!squares.isEmpty() && !everySquare(figure, square -> !squares.contains(square)));
  }

  /** The cells in which a figure has ink, so that a message can say where it is. */
  public static List<Cell> cellsOf(Grid grid, Figure figure) {
    List<Point> points =
        figure instanceof Path path ? path.outline().points() : List.of(Box.of(figure).center());
    Set<Cell> cells = new TreeSet<>();
    if (grid.isSquare()) {
      cells.addAll(cellsUnder(figure));
    }
    for (Point point : points) {
      if (grid.isSquare()) {
        cells.add(Cell.containing(point));
      } else {
        grid.cellAt(point).ifPresent(cells::add);
      }
    }
    return List.copyOf(cells);
  }

  /** Whether a path has a corner or an end well away from these cells of a square board. */
  public static boolean leaves(Figure figure, Set<Cell> cells) {
    return figure instanceof Path path
        && path.outline().points().stream().anyMatch(point -> !isNear(point, cells));
  }

  /** Whether a point lies in one of the cells, or as near as a figure on its edge reaches. */
  public static boolean isNear(Point point, Set<Cell> cells) {
    return !cells.isEmpty()
        && Cell.block(
                Cell.containing(point.plus(-OVERHANG, -OVERHANG)),
                Cell.containing(point.plus(OVERHANG, OVERHANG)))
            .stream()
            .anyMatch(cells::contains);
  }

  /** Those that it just grazes are left out, and all are if it is huge. */
  private static List<Cell> cellsUnder(Figure figure) {
    if (figure instanceof Path path && !path.paint().hasFill()) {
      List<Cell> cells = new ArrayList<>();
      for (List<Point> run : Outlines.flattened(path.outline())) {
        for (int i = 1; i < run.size(); i++) {
          double length = run.get(i - 1).distance(run.get(i));
          for (double done = 0.4; done < length && length < LONGEST; done += 0.5) {
            cells.add(Cell.containing(run.get(i - 1).toward(run.get(i), done)));
          }
        }
      }
      return cells;
    }
    Box box = Box.of(figure);
    List<Point> corners =
        box.grown(-Math.min(0.2, Math.min(box.width(), box.height()) / 4)).corners();
    return Math.max(box.width(), box.height()) > LONGEST
        ? List.of()
        : Cell.block(Cell.containing(corners.get(0)), Cell.containing(corners.get(2)));
  }

  /** False if the test fails for a square, or if there are too many to try. */
  public static boolean everySquare(Figure figure, IntPredicate test) {
    if (!(figure instanceof Path path) || path.paint().hasFill()) {
      return everySquare(Box.of(figure), test);
    }
    for (List<Point> run : Outlines.flattened(path.outline())) {
      for (int i = 1; i < run.size(); i++) {
        if (!everySquareAlong(run.get(i - 1), run.get(i), path.paint().width() / 2, test)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean everySquareAlong(Point from, Point to, double reach, IntPredicate test) {
    int steps = (int) (from.distance(to) * PER_CELL) + 1;
    if (steps > LONGEST * PER_CELL || reach > 2) {
      return false;
    }
    for (int step = 0; step <= steps; step++) {
      double x = from.x() + (to.x() - from.x()) * step / steps;
      double y = from.y() + (to.y() - from.y()) * step / steps;
      if (!everySquare(new Box(x - reach, y - reach, x + reach, y + reach), test)) {
        return false;
      }
    }
    return true;
  }

  private static boolean everySquare(Box box, IntPredicate test) {
    if (box.width() > LONGEST || box.height() > LONGEST) {
      return false;
    }
    // The slack keeps a figure that ends on a grid line out of the next cell.
    for (int y = index(box.top() + 0.001); y <= index(box.bottom() - 0.001); y++) {
      for (int x = index(box.left() + 0.001); x <= index(box.right() - 0.001); x++) {
        if (!test.test(y * 4099 + x)) {
          return false;
        }
      }
    }
    return true;
  }

  private static int index(double coordinate) {
    return (int) Math.floor(coordinate * PER_CELL);
  }
}
