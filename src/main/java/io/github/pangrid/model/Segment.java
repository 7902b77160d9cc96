package io.github.pangrid.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A straight piece without a direction: its ends are kept in reading order. */
public record Segment(Point from, Point to) implements Comparable<Segment> {
  public Segment {
    if (from.compareTo(to) > 0) {
      Point first = to;
      to = from;
      from = first;
    }
  }

  /** The edge between two neighbours on a square board. */
  public static Segment edgeBetween(Cell one, Cell other) {
    if (!one.neighbors().contains(other)) {
      throw new IllegalArgumentException(one + " and " + other + " share no edge");
    }
    Point middle = one.center().midway(other.center());
    double across = one.row() == other.row() ? 0 : 0.5;
    return new Segment(middle.plus(-across, across - 0.5), middle.plus(across, 0.5 - across));
  }

  public Point middle() {
    return from.midway(to);
  }

  /** How far the point is from the nearest place on this segment. */
  public double distance(Point point) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    double along = (point.x() - from.x()) * dx + (point.y() - from.y()) * dy;
    double share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
    return point.distance(from.plus(share * dx, share * dy));
  }

  /** The two cells of a square board that this is the edge between, or none if it is no edge. */
  public List<Cell> cellsBeside() {
    Point middle = middle();
    Cell first = Cell.containing(middle.plus(-0.25, -0.25));
    Cell second = Cell.containing(middle.plus(0.25, 0.25));
    boolean edge = first.neighbors().contains(second) && edgeBetween(first, second).equals(this);
    return edge ? List.of(first, second) : List.of();
  }

  @Override
  public int compareTo(Segment other) {
    int order = from.compareTo(other.from);
    return order != 0 ? order : to.compareTo(other.to);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Segment segment && from.equals(segment.from) && to.equals(segment.to);
  }

  @Override
  public int hashCode() {
    return from.hashCode() * 31 + to.hashCode();
  }
}
