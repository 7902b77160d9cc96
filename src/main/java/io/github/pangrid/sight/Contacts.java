package io.github.pangrid.sight;

import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells lines that meet from those that only share a cell, each on a track of its own. */
public final class Contacts {
  /** More lines than this are not set against each other, and count as one group. */
  private static final int MOST_LINES = 120;

  private Contacts() {}

  /** Each line of a group ends on another of it, or has another end on it. */
  public static List<List<Course>> groups(List<Course> lines) {
    if (lines.size() > MOST_LINES) {
      return List.of(lines);
    }
    List<List<Course>> groups = new ArrayList<>();
    List<Course> left = new ArrayList<>(lines);
    while (!left.isEmpty()) {
      List<Course> group = new ArrayList<>(List.of(left.remove(0)));
      for (int i = 0; i < group.size(); i++) {
        Course line = group.get(i);
        List<Course> met =
            left.stream().filter(other -> endsOn(line, other) || endsOn(other, line)).toList();
        group.addAll(met);
        left.removeAll(met);
      }
      groups.add(group);
    }
    return groups;
  }

  private static boolean endsOn(Course line, Course other) {
    if (!other.cells().contains(line.first()) && !other.cells().contains(line.last())) {
      return false;
    }
    List<Point> own = points(line);
    List<Point> track = points(other);
    double reach = (line.paint().width() + other.paint().width()) / 2;
    return Stream.of(own.get(0), own.get(own.size() - 1))
        .anyMatch(
            end ->
                IntStream.range(1, track.size())
                    .anyMatch(
                        i -> new Segment(track.get(i - 1), track.get(i)).distance(end) <= reach));
  }

  private static List<Point> points(Course line) {
    return Outlines.flattened(line.pieces().get(0).path().outline()).get(0);
  }
}
