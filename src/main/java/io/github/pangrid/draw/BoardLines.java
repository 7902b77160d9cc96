package io.github.pangrid.draw;

import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The lines of the empty board, as figures. */
public final class BoardLines {
  /** The width of the frame and of the regions' outlines. */
  public static final double THICK = 0.06;

  /** The width of the lines between cells. */
  public static final double THIN = 0.018;

  private static final double DOT = 0.1;

  private BoardLines() {}

  /** The lines between cells. */
  public static List<Figure> thin(Grid grid) {
    Ruling ruling = grid.ruling();
    if (ruling.lines() == Ruling.Lines.NONE) {
      return List.of();
    }
    Paint solid = Paint.stroked(Color.BLACK, THIN);
    Paint pen =
        ruling.lines() == Ruling.Lines.DASHED ? solid.withDash(List.of(0.07, 0.13), 0.035) : solid;
    boolean withMargin = ruling.coversMargin() && grid.isSquare();
    if (isWholeRectangle(grid) && !withMargin) {
      return List.of(new Path(ruled(grid.rows(), grid.cols()), pen));
    }
    Set<Segment> sides = new HashSet<>();
    for (Cell cell :
        withMargin ? Cell.block(grid.firstWithMargin(), grid.lastWithMargin()) : grid.cells()) {
      if (!grid.holes().contains(cell)) {
        sides.addAll(Boundary.sidesOf(grid, cell));
      }
    }
    sides.removeAll(ruling.erased());
    return joined(sides, pen);
  }

  private static boolean isWholeRectangle(Grid grid) {
    return grid.isSquare() && grid.holes().isEmpty() && grid.ruling().erased().isEmpty();
  }

  private static Outline ruled(int rows, int cols) {
    List<Outline> lines = new ArrayList<>();
    for (int y = 0; y <= rows; y++) {
      lines.add(Outline.through(List.of(new Point(0, y), new Point(cols, y))));
    }
    for (int x = 0; x <= cols; x++) {
      lines.add(Outline.through(List.of(new Point(x, 0), new Point(x, rows))));
    }
    return Outline.of(lines);
  }

  /** The thick line round the board, if it has one. */
  public static List<Figure> frame(Grid grid) {
    if (!grid.ruling().frame()) {
      return List.of();
    }
    if (isWholeRectangle(grid)) {
      List<Point> corners = new ArrayList<>(Box.of(grid).corners());
      corners.add(corners.get(0));
      return List.of(new Path(Outline.through(corners), Paint.stroked(Color.BLACK, THICK)));
    }
    return joined(frameSides(grid), Paint.stroked(Color.BLACK, THICK));
  }

  /** The sides of cells that the frame runs along. */
  public static Set<Segment> frameSides(Grid grid) {
    Set<Segment> sides = grid.ruling().frame() ? Boundary.frame(grid) : new HashSet<>();
    sides.removeAll(grid.ruling().erased());
    return sides;
  }

  public static List<Figure> regions(Grid grid) {
    return joined(regionSides(grid), Paint.stroked(Color.BLACK, THICK));
  }

  /** The sides of cells that the regions' outlines run along. */
  public static Set<Segment> regionSides(Grid grid) {
    Set<Segment> sides = new HashSet<>();
    grid.regions().forEach(region -> sides.addAll(Boundary.sides(grid, region)));
    return sides;
  }

  /** The dots on the vertices, if it has them: lines of no length, with round ends. */
  public static List<Figure> dots(Grid grid) {
    if (!grid.ruling().dots() || grid.cells().isEmpty()) {
      return List.of();
    }
    Set<Point> vertices = new TreeSet<>();
    for (Cell cell : grid.cells()) {
      // A cell of another board may have a vertex in the middle of a side, which has no dot.
      vertices.addAll(
          grid.isSquare() ? grid.corners(cell) : Boundary.loops(grid, List.of(cell), 0).get(0));
    }
    List<Outline> dots =
        vertices.stream().map(vertex -> Outline.through(List.of(vertex, vertex))).toList();
    return List.of(new Path(Outline.of(dots), Paint.stroked(Color.BLACK, DOT)));
  }

  /** The segments as one path, or nothing if there are none. */
  public static List<Figure> joined(Collection<Segment> segments, Paint pen) {
    List<Outline> runs = new ArrayList<>();
    for (List<Point> chain : Boundary.chains(segments)) {
      runs.add(Outline.through(Outlines.cornersOnly(chain)));
    }
    return runs.isEmpty() ? List.of() : List.of(new Path(Outline.of(runs), pen));
  }
}
