package io.github.pangrid.model;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A place, in cells from the top-left corner of {@code r1c1}, held to four decimals. */
public record Point(double x, double y) implements Comparable<Point> {
  public static final Point ORIGIN = new Point(0, 0);

  public Point {
    x = Lengths.of(x);
    y = Lengths.of(y);
  }

  /** The average of some points. */
  public static Point mean(Collection<Point> points) {
    double x = 0;
    double y = 0;
    for (Point point : points) {
      x += point.x;
      y += point.y;
    }
    return new Point(x / points.size(), y / points.size());
  }

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  /** The point so far away in the given direction; 0° is to the right. */
  public Point step(double distance, double degrees) {
    double radians = Math.toRadians(degrees);
    return plus(distance * Math.cos(radians), distance * Math.sin(radians));
  }

  /** The point so far along the way to {@code target}; a negative distance leads away. */
  public Point toward(Point target, double distance) {
    return equals(target) ? this : step(distance, angleTo(target));
  }

  public Point midway(Point other) {
    return new Point((x + other.x) / 2, (y + other.y) / 2);
  }

  public Point turned(double degrees, Point pivot) {
    return degrees == 0 ? this : pivot.step(pivot.distance(this), pivot.angleTo(this) + degrees);
  }

  public double distance(Point other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  public double angleTo(Point other) {
    return Math.toDegrees(Math.atan2(other.y - y, other.x - x));
  }

  /** Reading order. */
  @Override
  public int compareTo(Point other) {
    return y != other.y ? Double.compare(y, other.y) : Double.compare(x, other.x);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point point && x == point.x && y == point.y;
  }

  /** A record's own collides on halves and whole numbers, which most points are. */
  @Override
  public int hashCode() {
    return ((int) (x * 1009)) * 65_599 + (int) (y * 1013);
  }
}
