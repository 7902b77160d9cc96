package io.github.pangrid.sight;

import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells that one or more solid lines of one paint run through, in order. */
public record Course(List<Cell> cells, List<Piece> pieces) {
  /** How far from a cell's middle a line may turn, as lines that make way for each other do. */
  private static final double BEND_SLACK = 0.33;

  private static final double END_SLACK = 0.47;
  private static final double CURVE_SLACK = 0.34;
  private static final double STRIDE = 0.1;

  /** Each unclaimed line that leads from cell to cell on the board. */
  public static List<Course> all(Sketch sketch, Grid grid) {
    List<Course> courses = new ArrayList<>();
    for (Piece piece : sketch.freePaths()) {
      Path path = piece.path();
      if (!path.paint().hasFill()
          && path.paint().dash().isEmpty()
          && !Sketch.isWhite(path.paint().stroke())) {
        List<Cell> cells = cellsOf(path.outline(), grid);
        if (cells.size() > 1) {
          courses.add(new Course(cells, List.of(piece)));
        }
      }
    }
    return courses;
  }

  private static List<Cell> cellsOf(Outline outline, Grid grid) {
    List<List<Point>> runs = Outlines.flattened(outline);
    if (runs.size() != 1) {
      return List.of();
    }
    List<Point> run = runs.get(0);
    List<Cell> cells = outline.isPolyline() ? cellsAlong(run, grid) : List.of();
    Point end = run.get(run.size() - 1);
    boolean closed = run.size() > 2 && run.get(0).equals(end);
    boolean leadsFromCellToCell = run.size() > 2 && isNearAMiddle(run.get(0)) && isNearAMiddle(end);
    return cells.isEmpty() && (closed || leadsFromCellToCell || !outline.isPolyline())
        ? cellsNear(run, closed, grid)
        : cells;
  }

  private static boolean isNearAMiddle(Point point) {
    return point.distance(Cell.containing(point).center()) <= CURVE_SLACK;
  }

  /**
   * A line with rounded corners has no points of its own in its cells, but passes their middles.
   */
  private static List<Cell> cellsNear(List<Point> curve, boolean closed, Grid grid) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 1; i < curve.size(); i++) {
      Point from = curve.get(i - 1);
      double length = from.distance(curve.get(i));
      for (double done = 0; done < length + STRIDE; done += STRIDE) {
        Point point = done >= length ? curve.get(i) : from.toward(curve.get(i), done);
        Cell cell = Cell.containing(point);
        if (!grid.reaches(cell)) {
          return List.of();
        }
        if (point.distance(cell.center()) <= CURVE_SLACK
            && (cells.isEmpty() || !cell.equals(cells.get(cells.size() - 1)))) {
          cells.add(cell);
        }
      }
    }
    if (closed && cells.size() > 2 && !cells.get(0).equals(cells.get(cells.size() - 1))) {
      cells.add(cells.get(0));
    }
    boolean unbroken =
        IntStream.range(1, cells.size())
            .allMatch(i -> cells.get(i - 1).center().distance(cells.get(i).center()) < 1.5);
    return unbroken ? cells : List.of();
  }

  private static List<Cell> cellsAlong(List<Point> points, Grid grid) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      // A line may start on the rim of a bulb that fills its cell.
      Point point =
          i == 0 && points.size() > 1 ? points.get(0).toward(points.get(1), -0.08) : points.get(i);
      Cell cell = Cell.containing(point);
      double off =
          Math.max(
              Math.abs(point.x() - cell.center().x()), Math.abs(point.y() - cell.center().y()));
      if (off > (i == 0 || i == points.size() - 1 ? END_SLACK : BEND_SLACK)
          || !grid.reaches(cell)
          || !extend(cells, cell)) {
        return List.of();
      }
    }
    return cells;
  }

  /** False if the way to the cell is neither straight nor diagonal. */
  private static boolean extend(List<Cell> cells, Cell to) {
    if (cells.isEmpty()) {
      return cells.add(to);
    }
    Cell from = cells.get(cells.size() - 1);
    int rows = to.row() - from.row();
    int cols = to.col() - from.col();
    for (int step = 1; step <= Math.max(Math.abs(rows), Math.abs(cols)); step++) {
      cells.add(from.plus(step * Integer.signum(rows), step * Integer.signum(cols)));
    }
    return rows == 0 || cols == 0 || Math.abs(rows) == Math.abs(cols);
  }

  public Paint paint() {
    return pieces.get(0).paint();
  }

  /** Whether it ends in an arrow's head. */
  public boolean isHeaded() {
    return pieces.get(pieces.size() - 1).path().head() != null;
  }

  public Cell first() {
    return cells.get(0);
  }

  public Cell last() {
    return cells.get(cells.size() - 1);
  }

  public Course reversed() {
    List<Cell> back = new ArrayList<>(cells);
    Collections.reverse(back);
    return new Course(back, pieces);
  }

  /** A closed loop from its first cell that passes the test; any other line as it is. */
  public Course startedAt(Predicate<Cell> test) {
    int start =
        !first().equals(last())
            ? 0
            : IntStream.range(0, cells.size())
                .filter(i -> test.test(cells.get(i)))
                .findFirst()
                .orElse(0);
    return start == 0
        ? this
        : new Course(
            Stream.concat(cells.stream().skip(start), cells.subList(1, start + 1).stream())
                .toList(),
            pieces);
  }

  /** The way to each tip of a line that goes out along a branch and comes back. */
  public List<Course> toEachTip() {
    List<Course> ways = new ArrayList<>();
    List<Cell> way = new ArrayList<>();
    boolean outward = true;
    for (Cell cell : cells) {
      boolean back = way.size() > 1 && way.get(way.size() - 2).equals(cell);
      if (back && outward) {
        ways.add(new Course(List.copyOf(way), pieces));
      }
      if (back) {
        way.remove(way.size() - 1);
      } else {
        way.add(cell);
      }
      outward = !back;
    }
    if (outward) {
      ways.add(new Course(way, pieces));
    }
    return ways;
  }

  /** Whether the other runs along a stretch of it, in either direction. */
  public boolean covers(Course other) {
    return Collections.indexOfSubList(cells, other.cells) >= 0
        || Collections.indexOfSubList(cells, other.reversed().cells) >= 0;
  }

  public Course drawnAlsoBy(Course other) {
    return new Course(cells, Stream.concat(pieces.stream(), other.pieces.stream()).toList());
  }

  /** The stretch between two places in it, both included. */
  public Course part(int from, int to) {
    return new Course(cells.subList(from, to + 1), pieces);
  }

  /** This course, which follows the other from its first cell and comes back before it goes on. */
  Course withDetour(Course other) {
    List<Cell> walk = new ArrayList<>(cells);
    int fork = cells.indexOf(other.first());
    walk.addAll(fork, other.reversed().cells.subList(0, other.cells.size() - 1));
    walk.addAll(fork, other.cells.subList(0, other.cells.size() - 1));
    return new Course(walk, Stream.concat(pieces.stream(), other.pieces.stream()).toList());
  }

  /** This course as far as the cell in which the other starts, and then the other. */
  public Course branchingInto(Course other) {
    List<Cell> joined = new ArrayList<>(cells.subList(0, cells.lastIndexOf(other.first())));
    joined.addAll(other.cells);
    return new Course(
        joined, Stream.concat(pieces.stream(), other.pieces.stream()).distinct().toList());
  }
}
