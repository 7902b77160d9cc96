package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.format.Runs;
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
import java.util.stream.LongStream;

/** Builds what f-puzzles cannot draw, a free line or a polygon, from rectangles. */
final class RectangleStrips {
  /** The height of a strip where a polygon's side is slanted. */
  private static final double STEP = 0.07;

  /** The app can place strips of this height exactly, so that a tint shows no seams. */
  private static final double EVEN_STEP = 0.1;

  /** The app places a strip only so exactly, and gaps would make a solid shape look hollow. */
  private static final double OVERLAP = 0.04;

  /** From this width on, a line's corners and ends show whether they are round. */
  private static final double THICK = 0.11;

  private static final double SHORTEST_PERIOD = 0.2;
  private static final int MOST_PIECES = 400;
  private static final int FEWEST_STEPS = 6;
  private static final int FEW_SIDES = 12;

  private RectangleStrips() {}

  /** A rectangle for each straight piece or dash of a stroke. A thick one has discs for joints. */
  static List<Shape> ofStroke(List<Point> run, Paint paint) {
    List<Shape> bars = new ArrayList<>();
    Paint ink = Paint.filled(paint.stroke());
    List<Point> corners = Outlines.cornersOnly(run);
    Box box = Box.around(corners);
    if (Math.hypot(box.width(), box.height()) < paint.width() / 4
        && paint.cap() == Paint.Cap.ROUND) {
      return List.of(Shape.circle(box.center(), paint.width(), ink));
    }
    boolean jointed = paint.width() > THICK && paint.stroke().isOpaque();
    for (List<Point> piece : paint.dash().isEmpty() ? List.of(corners) : dashes(corners, paint)) {
      for (int i = 0; i < piece.size(); i++) {
        Point at = piece.get(i);
        boolean end =
            (i == 0 || i == piece.size() - 1) && !piece.get(0).equals(piece.get(piece.size() - 1));
        double length = i == 0 ? 0 : piece.get(i - 1).distance(at);
        if (length > 0) {
          double overhang =
              (jointed && paint.cap() != Paint.Cap.SQUARE)
                      || (paint.cap() == Paint.Cap.BUTT && piece.size() == 2)
                  ? 0
                  : paint.width() * 0.7;
          bars.add(
              Shape.box(piece.get(i - 1).midway(at), length + overhang, paint.width(), ink)
                  .turned(piece.get(i - 1).angleTo(at)));
        }
        if ((jointed && (!end || paint.cap() == Paint.Cap.ROUND))
            || (i == 1 && piece.size() == 2 && length == 0)) {
          bars.add(Shape.circle(at, paint.width(), ink));
        }
      }
    }
    return bars.stream().distinct().toList();
  }

  /** Very short dashes are made longer, to keep the link short. */
  private static List<List<Point>> dashes(List<Point> corners, Paint paint) {
    List<Double> pattern = paint.dash();
    double period = pattern.get(0) + pattern.get(1 % pattern.size());
    double total = Runs.length(corners);
    double stretch =
        Math.max(1, Math.max(SHORTEST_PERIOD, total / MOST_PIECES) / Math.max(period, 0.001));
    double cycle =
        stretch
            * pattern.stream().mapToDouble(Double::doubleValue).sum()
            * (1 + pattern.size() % 2);
    List<List<Point>> dashes = new ArrayList<>();
    double from = -((paint.dashOffset() % cycle + cycle) % cycle);
    for (int i = 0; from < total && dashes.size() <= 2 * MOST_PIECES; i++) {
      double to = from + stretch * pattern.get(i % pattern.size());
      if (i % 2 == 0 && to >= 0) {
        dashes.add(Outlines.between(corners, Math.max(0, from), Math.min(total, to)));
      }
      from = to;
    }
    return dashes;
  }

  /**
   * An opaque circle is some turned rectangles, whose corners lie on it. Other fills are strips.
   */
  static List<Shape> ofEllipse(Shape shape) {
    Paint paint = shape.paint();
    List<List<Point>> rim = Outlines.flattened(Outlines.of(shape));
    List<Shape> boxes = new ArrayList<>();
    if (shape.isCircle() && paint.fill().isOpaque()) {
      int count = shape.width() < 0.35 ? 4 : 8;
      double angle = Math.PI / 2 / count;
      for (int i = 0; i < count; i++) {
        boxes.add(
            Shape.box(
                    shape.center(),
                    shape.width() * Math.cos(angle),
                    shape.width() * Math.sin(angle),
                    Paint.filled(paint.fill()))
                .turned(180.0 * i / count));
      }
    } else if (paint.hasFill()) {
      boxes.addAll(ofFill(rim, paint));
    }
    if (paint.hasStroke() && !paint.stroke().equals(paint.fill())) {
      boxes.addAll(ofStroke(rim.get(0), paint));
    }
    return boxes;
  }

  /** Horizontal strips between the sides. They are exact if no side is slanted. */
  static List<Shape> ofFill(List<List<Point>> runs, Paint paint) {
    Color color = paint.fill();
    List<Segment> sides = Runs.risingSides(runs);
    TreeSet<Double> cuts = new TreeSet<>();
    boolean upright = Runs.areUpright(runs) && sides.size() < MOST_PIECES;
    Box box = Box.around(runs.stream().flatMap(List::stream).toList());
    int steps = (int) Math.min(MOST_PIECES, Math.max(FEWEST_STEPS, Math.ceil(box.height() / STEP)));
    // Without a cut at each corner, a thin part such as an arrow's shaft could fall between strips.
    if (upright || sides.size() <= FEW_SIDES) {
      sides.forEach(side -> cuts.addAll(List.of(side.from().y(), side.to().y())));
    }
    if (!upright
        && !color.isOpaque()
        && box.height() > FEWEST_STEPS * EVEN_STEP
        && steps < MOST_PIECES) {
      cuts.clear();
      LongStream.rangeClosed(
              Math.round(box.top() / EVEN_STEP), Math.round(box.bottom() / EVEN_STEP))
          .forEach(i -> cuts.add(i * EVEN_STEP));
    } else if (!upright) {
      IntStream.rangeClosed(0, steps)
          .forEach(i -> cuts.add(box.top() + box.height() * i / Math.max(1, steps)));
    }
    List<Shape> strips = new ArrayList<>();
    for (double top : cuts.isEmpty() ? cuts : cuts.headSet(cuts.last())) {
      double bottom = requireNonNull(cuts.higher(top));
      double y = (top + bottom) / 2;
      double height = bottom - top + (upright || !color.isOpaque() ? 0 : OVERLAP);
      double[] crossings = Outlines.spansAt(runs, y, paint.evenOdd());
      for (int i = 1; i < crossings.length; i += 2) {
        Point middle = new Point((crossings[i - 1] + crossings[i]) / 2, y);
        strips.add(Shape.box(middle, crossings[i] - crossings[i - 1], height, Paint.filled(color)));
      }
    }
    return strips;
  }
}
