package io.github.pangrid.render.board;

import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Parallel lines across a shape. They lie on one lattice, so those of neighbouring shapes join. */
record Hatching(List<Integer> angles, double pitch) {
  private static final List<List<Integer>> ANGLES =
      List.of(List.of(-45), List.of(45), List.of(0), List.of(90), List.of(45, -45), List.of(0, 90));
  static final List<Hatching> PATTERNS =
      Stream.of(0.25, 0.125)
          .flatMap(pitch -> ANGLES.stream().map(angles -> new Hatching(angles, pitch)))
          .toList();

  List<Ink> across(Ink.Drawing drawing, Paint pen) {
    Area area = new Area(AwtShapes.of(drawing));
    List<Outline> lines = new ArrayList<>();
    for (int angle : angles) {
      // Diagonal lines are as far apart along a cell's side as upright ones.
      double step = angle % 90 == 0 ? pitch : pitch / Math.sqrt(2);
      crossings(area, angle, step)
          .forEach(
              (line, places) -> {
                Collections.sort(places);
                double y = (line + 0.5) * step;
                for (int i = 1; i < places.size(); i += 2) {
                  Point from = new Point(places.get(i - 1), y).turned(angle, Point.ORIGIN);
                  Point to = new Point(places.get(i), y).turned(angle, Point.ORIGIN);
                  lines.add(Outline.through(List.of(from, to)));
                }
              });
    }
    return lines.isEmpty()
        ? List.of()
        : List.of(
            new Ink.Drawing(Outline.of(lines), pen.withEnds(Paint.Cap.BUTT, Paint.Join.MITER)));
  }

  /**
   * For each line, where it crosses the area's edge, with the area turned so that the lines are
   * level.
   */
  private static Map<Integer, List<Double>> crossings(Area area, int angle, double step) {
    Map<Integer, List<Double>> crossings = new TreeMap<>();
    double[] at = new double[6];
    Point start = Point.ORIGIN;
    Point from = start;
    AffineTransform level = AffineTransform.getRotateInstance(Math.toRadians(-angle));
    for (PathIterator edge = area.getPathIterator(level, 0.002); !edge.isDone(); edge.next()) {
      int kind = edge.currentSegment(at);
      Point to = kind == PathIterator.SEG_CLOSE ? start : new Point(at[0], at[1]);
      if (kind == PathIterator.SEG_MOVETO) {
        start = to;
        from = to;
      }
      for (int line = (int) Math.ceil(Math.min(from.y(), to.y()) / step - 0.5);
          line < Math.ceil(Math.max(from.y(), to.y()) / step - 0.5);
          line++) {
        double y = (line + 0.5) * step;
        double x = from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
        crossings.computeIfAbsent(line, unused -> new ArrayList<>()).add(x);
      }
      from = to;
    }
    return crossings;
  }
}
