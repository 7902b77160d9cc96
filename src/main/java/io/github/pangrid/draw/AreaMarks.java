package io.github.pangrid.draw;

import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Draws the clues that cover cells: cages, shading and the like. */
public final class AreaMarks {

  public static final Style CAGE =
      Look.line(0x000000, 0.016)
          .with(Style.DASH, 0.12)
          .with(Style.INSET, 0.07)
          .with(Style.FONT_SIZE, 0.21)
          .with(Style.LAYER, Layer.CAGES);

  /** Where the first of a cell's wedges of colour begins. */
  private static final double FIRST_WEDGE = -69;

  private final Grid grid;

  public AreaMarks(Grid grid) {
    this.grid = grid;
  }

  public List<Mark> cage(List<Cell> cells, String label, Look look) {
    List<List<Point>> loops = Boundary.loops(grid, cells, look.get(Style.INSET));
    List<Outline> runs = new ArrayList<>(loops.stream().map(Outline::around).toList());
    Text text = label(cells, label, look);
    if (!label.isBlank() && grid.isSquare()) {
      runs.set(0, clearOf(Box.of(text), loops.get(0)));
    }
    return List.of(
        look.onLineLayer(new Path(Outline.of(runs), look.pen())), look.onLineLayer(text));
  }

  /** Of a cell's corners, the one furthest to the top left. */
  public static Point labelCorner(List<Point> corners) {
    return Collections.min(corners, Comparator.comparingDouble(at -> at.x() + at.y() * 1.01));
  }

  private Text label(List<Cell> cells, String label, Look look) {
    Cell first = cells.get(0);
    if (!grid.isSquare()) {
      return look.text(label, labelCorner(grid.corners(first)).midway(grid.center(first)));
    }
    int across = 1;
    while (across < cells.size() && cells.get(across).equals(first.plus(0, across))) {
      across++;
    }
    Point at = first.center().plus(-0.44, -0.43 + look.get(Style.FONT_SIZE) * 0.38);
    return look.text(label, at).aligned(Text.Align.START).squeezed(across - 0.2);
  }

  /** Leaves the loop's first corner open, so that the line never runs through the label there. */
  private static Outline clearOf(Box label, List<Point> loop) {
    List<Point> open = new ArrayList<>(loop);
    Point corner = open.get(0);
    open.set(0, new Point(Math.min(label.right() + 0.04, loop.get(1).x()), corner.y()));
    open.add(new Point(corner.x(), Math.min(label.bottom() + 0.02, loop.get(loop.size() - 1).y())));
    return Outline.through(open);
  }

  public List<Mark> shading(List<Cell> cells, List<Color> colors, Look look) {
    List<Mark> marks = new ArrayList<>();
    for (Cell cell : cells) {
      if (colors.size() > 1) {
        for (int i = 0; i < colors.size(); i++) {
          Outline wedge =
              wedge(cell, FIRST_WEDGE + 360.0 * i / colors.size(), 360.0 / colors.size());
          marks.add(look.onShapeLayer(new Path(wedge, Paint.filled(colors.get(i)))));
        }
      } else if (grid.isSquare()) {
        marks.add(look.onShapeLayer(Shape.box(cell.center(), 1, 1, Paint.filled(colors.get(0)))));
      } else {
        marks.add(
            look.onShapeLayer(
                new Path(Outline.around(grid.corners(cell)), Paint.filled(colors.get(0)))));
      }
    }
    return marks;
  }

  private Outline wedge(Cell cell, double from, double sweep) {
    Point center = grid.center(cell);
    ToDoubleFunction<Point> turn = corner -> (center.angleTo(corner) - from + 720) % 360;
    List<Point> points = new ArrayList<>(List.of(center, rim(cell, from)));
    grid.corners(cell).stream()
        .filter(corner -> turn.applyAsDouble(corner) < sweep)
        .sorted(Comparator.comparingDouble(turn))
        .forEach(points::add);
    points.add(rim(cell, from + sweep));
    return Outline.around(points);
  }

  /** Where a ray from the cell's middle leaves it. */
  private Point rim(Cell cell, double degrees) {
    Point center = grid.center(cell);
    double nearest = Double.MAX_VALUE;
    for (Segment side : Boundary.sidesOf(grid, cell)) {
      double along = side.from().angleTo(side.to());
      double gap =
          center.distance(side.from())
              * Math.sin(Math.toRadians(center.angleTo(side.from()) - along));
      double distance = gap / Math.sin(Math.toRadians(degrees - along));
      nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
    }
    return center.step(nearest, degrees);
  }
}
