package io.github.pangrid.format;

import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Measures flattened outlines, for the tools that must build them from simpler shapes. */
public final class Runs {
  private Runs() {}

  public static double length(List<Point> run) {
    return IntStream.range(1, run.size())
        .mapToDouble(i -> run.get(i - 1).distance(run.get(i)))
        .sum();
  }

  /** The sides of these loops that are not level. */
  public static List<Segment> risingSides(List<List<Point>> runs) {
    List<Segment> sides = new ArrayList<>();
    runs.forEach(run -> sides.addAll(Boundary.sidesBetween(run)));
    sides.removeIf(side -> side.from().y() == side.to().y());
    return sides;
  }

  /** Whether every side is level or upright. */
  public static boolean areUpright(List<List<Point>> runs) {
    return risingSides(runs).stream().allMatch(side -> side.from().x() == side.to().x());
  }
}
