package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Builds what f-puzzles cannot draw, a free line or a polygon, from rectangles. */
final class RectangleStrips {
  /** The height of a strip where a polygon's side is slanted. */
  private static final double STEP = 0.07;

  private static final int MOST_PIECES = 400;
  private static final int FEW_SIDES = 12;

  private RectangleStrips() {}

  /** One rectangle for each straight piece, or each dash, of a stroke. */
  static List<Shape> ofStroke(List<Point> run, Paint paint) {
    List<Shape> bars = new ArrayList<>();
    Paint ink = Paint.filled(paint.stroke());
    List<Double> pattern = paint.dash();
    double period =
        pattern.isEmpty() ? 0 : Math.max(0.2, pattern.get(0) + pattern.get(1 % pattern.size()));
    List<Point> corners = Outlines.cornersOnly(run);
    for (int i = 1; i < corners.size(); i++) {
      Point from = corners.get(i - 1);
      Point to = corners.get(i);
      double length = from.distance(to);
      int dashes =
          period == 0 ? 1 : (int) Math.max(1, Math.min(MOST_PIECES, Math.round(length / period)));
      double each = period == 0 ? length + paint.width() * 0.7 : length / dashes * 0.55;
      for (int dash = 0; dash < dashes; dash++) {
        Point middle = from.toward(to, length * (dash + 0.5) / dashes);
        bars.add(
            length == 0
                ? Shape.circle(middle, paint.width(), ink)
                : Shape.box(middle, each, paint.width(), ink).turned(from.angleTo(to)));
      }
    }
    return bars;
  }

  static boolean isUpright(List<List<Point>> runs) {
    return sides(runs).stream().allMatch(side -> side.from().x() == side.to().x());
  }

  /** Horizontal strips between the sides. They are exact if every side {@link #isUpright}. */
  static List<Shape> ofFill(List<List<Point>> runs, Color color) {
    List<Segment> sides = sides(runs);
    TreeSet<Double> cuts = new TreeSet<>();
    boolean upright = isUpright(runs) && sides.size() < MOST_PIECES;
    Box box = Box.around(runs.stream().flatMap(List::stream).toList());
    int steps = (int) Math.min(MOST_PIECES, Math.ceil(box.height() / STEP));
    // Without a cut at each corner, a thin part such as an arrow's shaft could fall between strips.
    if (upright || sides.size() <= FEW_SIDES) {
      sides.forEach(side -> cuts.addAll(List.of(side.from().y(), side.to().y())));
    }
    if (!upright) {
      IntStream.rangeClosed(0, steps)
          .forEach(i -> cuts.add(box.top() + box.height() * i / Math.max(1, steps)));
    }
    List<Shape> strips = new ArrayList<>();
    for (double top : cuts.isEmpty() ? cuts : cuts.headSet(cuts.last())) {
      double bottom = requireNonNull(cuts.higher(top));
      double y = (top + bottom) / 2;
      double height = (bottom - top) * (upright ? 1 : 1.3);
      double[] crossings =
          sides.stream()
              .filter(side -> side.from().y() <= y && y < side.to().y())
              .mapToDouble(side -> crossing(side, y))
              .sorted()
              .toArray();
      for (int i = 1; i < crossings.length; i += 2) {
        Point middle = new Point((crossings[i - 1] + crossings[i]) / 2, y);
        strips.add(Shape.box(middle, crossings[i] - crossings[i - 1], height, Paint.filled(color)));
      }
    }
    return strips;
  }

  private static double crossing(Segment side, double y) {
    Point from = side.from();
    return from.x() + (side.to().x() - from.x()) * (y - from.y()) / (side.to().y() - from.y());
  }

  /** The sides that are not level. */
  private static List<Segment> sides(List<List<Point>> runs) {
    List<Segment> sides = new ArrayList<>();
    runs.forEach(run -> sides.addAll(Boundary.sidesBetween(run)));
    sides.removeIf(side -> side.from().y() == side.to().y());
    return sides;
  }
}
