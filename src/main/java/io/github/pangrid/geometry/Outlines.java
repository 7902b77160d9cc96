package io.github.pangrid.geometry;

import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Outline.Step;
import io.github.pangrid.model.Outline.Verb;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;

/** Turns shapes and arrows into plain outlines, and curves into straight lines. */
public final class Outlines {
  /** How far along a corner's tangents the control points of a quarter circle lie. */
  private static final double QUARTER_CIRCLE = 0.5523;

  private static final int PIECES_PER_CURVE = 6;

  private Outlines() {}

  public static Outline of(Shape shape) {
    Point center = shape.center();
    double halfX = shape.width() / 2;
    double halfY = shape.height() / 2;
    List<Point> corners =
        new Box(center.x() - halfX, center.y() - halfY, center.x() + halfX, center.y() + halfY)
            .corners();
    Outline upright;
    if (shape.form() == Shape.Form.ELLIPSE) {
      upright = rounded(corners, halfX, halfY);
    } else {
      upright =
          shape.radius() == 0
              ? Outline.around(corners)
              : rounded(corners, shape.radius(), shape.radius());
    }
    return shape.angle() == 0 ? upright : upright.map(point -> point.turned(shape.angle(), center));
  }

  private static Outline rounded(List<Point> corners, double radiusX, double radiusY) {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      Point corner = corners.get(i);
      double before = i % 2 == 0 ? radiusY : radiusX;
      double after = i % 2 == 0 ? radiusX : radiusY;
      Point from = corner.toward(corners.get((i + 3) % 4), before);
      Point to = corner.toward(corners.get((i + 1) % 4), after);
      steps.add(new Step(i == 0 ? Verb.MOVE : Verb.LINE, List.of(from)));
      steps.add(
          new Step(
              Verb.CURVE,
              List.of(
                  from.toward(corner, before * QUARTER_CIRCLE),
                  to.toward(corner, after * QUARTER_CIRCLE),
                  to)));
    }
    steps.add(Step.CLOSE);
    return new Outline(steps);
  }

  /** An arrow as its shaft and its head; any other path as itself. */
  public static List<Path> withoutHead(Path path) {
    Head head = path.head();
    if (head == null) {
      return List.of(path);
    }
    List<Point> shaft = path.outline().points();
    Point end = shaft.remove(shaft.size() - 1);
    double back = backwards(shaft, end);
    Paint paint = path.paint();
    // An open head stands back from the end, so that the point of its stroke lands there.
    Point tip =
        head.filled()
            ? end
            : end.step(
                Math.min(paint.width(), end.distance(shaft.get(shaft.size() - 1)) / 2), back);
    Point left = tip.step(head.length(), back - head.angle() / 2);
    Point right = tip.step(head.length(), back + head.angle() / 2);
    if (!head.filled()) {
      shaft.add(tip);
      Paint barbs = paint.withDash(List.of(), 0).withEnds(paint.cap(), Paint.Join.MITER);
      return List.of(
          new Path(Outline.through(shaft), paint),
          new Path(Outline.through(List.of(left, tip, right)), barbs));
    }
    double depth = head.length() * Math.cos(Math.toRadians(head.angle() / 2)) * (1 - head.notch());
    shaft.add(tip.step(depth * 0.9, back));
    Outline dart = Outline.around(List.of(left, tip, right, tip.step(depth, back)));
    return List.of(
        new Path(Outline.through(shaft), paint), new Path(dart, Paint.filled(paint.stroke())));
  }

  private static double backwards(List<Point> shaft, Point end) {
    for (int i = shaft.size() - 1; i >= 0; i--) {
      if (!shaft.get(i).equals(end)) {
        return end.angleTo(shaft.get(i));
      }
    }
    return 180;
  }

  /** Each run as the points of straight lines. A closed run ends with its first point. */
  public static List<List<Point>> flattened(Outline outline) {
    List<List<Point>> runs = new ArrayList<>();
    List<Point> run = new ArrayList<>();
    for (Step step : outline.steps()) {
      if (step.verb() == Verb.MOVE) {
        run = new ArrayList<>();
        runs.add(run);
      }
      switch (step.verb()) {
        case MOVE, LINE -> run.add(step.points().get(0));
        case CLOSE -> run.add(run.get(0));
        case CURVE -> addCurve(run, step.points());
      }
    }
    return runs;
  }

  private static void addCurve(List<Point> run, List<Point> controls) {
    List<Point> points =
        List.of(run.get(run.size() - 1), controls.get(0), controls.get(1), controls.get(2));
    for (int piece = 1; piece <= PIECES_PER_CURVE; piece++) {
      double done = piece / (double) PIECES_PER_CURVE;
      double left = 1 - done;
      double[] weights = {
        left * left * left, 3 * left * left * done, 3 * left * done * done, done * done * done
      };
      double x = 0;
      double y = 0;
      for (int i = 0; i < 4; i++) {
        x += weights[i] * points.get(i).x();
        y += weights[i] * points.get(i).y();
      }
      run.add(new Point(x, y));
    }
  }

  /**
   * Moves a line's ends in along it. One point becomes a line of no length, which shows as a dot.
   */
  public static List<Point> shortened(List<Point> line, double atStart, double atEnd) {
    int last = line.size() - 1;
    if (last == 0) {
      return List.of(line.get(0), line.get(0));
    }
    List<Point> course = new ArrayList<>(line);
    course.set(0, line.get(0).toward(line.get(1), atStart));
    course.set(last, line.get(last).toward(line.get(last - 1), atEnd));
    return course;
  }

  /** The part of a line between two distances from its start. */
  public static List<Point> between(List<Point> line, double start, double end) {
    List<Point> part = new ArrayList<>();
    double done = 0;
    for (int i = 1; i < line.size(); i++) {
      Point from = line.get(i - 1);
      double length = from.distance(line.get(i));
      if (part.isEmpty() && start <= done + length) {
        part.add(from.toward(line.get(i), start - done));
      }
      if (!part.isEmpty()) {
        part.add(from.toward(line.get(i), Math.min(length, end - done)));
      }
      done += length;
      if (done >= end) {
        break;
      }
    }
    return part;
  }

  /** The same line without the points at which it goes straight on. */
  public static List<Point> cornersOnly(List<Point> line) {
    List<Point> corners = new ArrayList<>();
    for (Point point : line) {
      int count = corners.size();
      if (count > 1 && goesStraight(corners.get(count - 2), corners.get(count - 1), point)) {
        corners.remove(count - 1);
      }
      corners.add(point);
    }
    return corners;
  }

  /** Whether a point lies inside an odd number of the loops. */
  public static boolean encloses(List<List<Point>> loops, Point point) {
    boolean inside = false;
    for (List<Point> loop : loops) {
      for (int i = 0; i < loop.size(); i++) {
        Point from = loop.get(i);
        Point to = loop.get((i + 1) % loop.size());
        inside ^=
            (from.y() > point.y()) != (to.y() > point.y())
                && point.x()
                    < from.x() + (to.x() - from.x()) * (point.y() - from.y()) / (to.y() - from.y());
      }
    }
    return inside;
  }

  /** Where a level line enters and leaves the area that the loops fill, in turn from the left. */
  public static double[] spansAt(List<List<Point>> loops, double y, boolean evenOdd) {
    TreeMap<Double, Integer> crossings = new TreeMap<>();
    for (List<Point> loop : loops) {
      for (int i = 0; i < loop.size(); i++) {
        Point from = loop.get(i);
        Point to = loop.get((i + 1) % loop.size());
        if ((from.y() > y) != (to.y() > y)) {
          crossings.merge(
              from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y()),
              from.y() > y ? 1 : -1,
              Integer::sum);
        }
      }
    }
    IntPredicate fills = turns -> (evenOdd ? turns % 2 : turns) != 0;
    DoubleStream.Builder ends = DoubleStream.builder();
    int winding = 0;
    for (Map.Entry<Double, Integer> crossing : crossings.entrySet()) {
      if (fills.test(winding) != fills.test(winding + crossing.getValue())) {
        ends.add(crossing.getKey());
      }
      winding += crossing.getValue();
    }
    return ends.build().toArray();
  }

  public static boolean goesStraight(Point from, Point via, Point to) {
    double inX = via.x() - from.x();
    double inY = via.y() - from.y();
    double outX = to.x() - via.x();
    double outY = to.y() - via.y();
    double along = inX * outX + inY * outY;
    return along > 0 && Math.abs(inX * outY - inY * outX) < 0.002 * along;
  }
}
