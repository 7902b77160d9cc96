package io.github.pangrid.model.tiling;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An unrounded position or step, for building a lattice before it is placed. */
record Offset(double x, double y) {
  static final double ROOT2 = Math.sqrt(2);
  static final double ROOT3 = Math.sqrt(3);

  static Offset polar(double radius, double degrees) {
    double radians = Math.toRadians(degrees);
    return new Offset(radius * Math.cos(radians), radius * Math.sin(radians));
  }

  static List<Offset> at(double radius, double... degrees) {
    return Arrays.stream(degrees).mapToObj(angle -> polar(radius, angle)).toList();
  }

  /** Evenly spaced points on a circle, clockwise from {@code firstDegrees}. */
  static List<Offset> ring(double radius, double firstDegrees, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> polar(radius, firstDegrees + i * 360.0 / count))
        .toList();
  }

  Offset plus(Offset step) {
    return plus(step.x, step.y);
  }

  Offset plus(double dx, double dy) {
    return new Offset(x + dx, y + dy);
  }

  List<Offset> plusEach(List<Offset> steps) {
    return steps.stream().map(this::plus).toList();
  }

  double angleTo(Offset other) {
    return Math.atan2(other.y - y, other.x - x);
  }

  /** Equal for two ways to one point. The odd shift keeps round values off a rounding boundary. */
  long key() {
    return Math.round(x * 500 + 0.137) * 1_000_003 + Math.round(y * 500 + 0.137);
  }
}
