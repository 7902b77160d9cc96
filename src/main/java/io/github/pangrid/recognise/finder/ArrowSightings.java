package io.github.pangrid.recognise.finder;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Branches;
import io.github.pangrid.sight.Course;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the arrows that start in a circle or a pill. */
final class ArrowSightings {
  private static final int LONGEST_PILL = 4;

  private ArrowSightings() {}

  static List<Sighting> in(Sketch sketch, Grid grid, List<Course> courses) {
    if (courses.stream().noneMatch(Course::isHeaded)) {
      return List.of();
    }
    Map<Cell, List<Piece>> bulbs = new HashMap<>();
    for (Point spot : sketch.shapeSpots()) {
      for (Piece piece : sketch.shapesAt(spot, Sketch::isRinged)) {
        List<Cell> cells = bulbCells(piece.shape());
        cells.stream()
            .filter(cell -> grid.reachesAll(cells))
            .forEach(cell -> bulbs.computeIfAbsent(cell, unused -> new ArrayList<>()).add(piece));
      }
    }
    Map<Boolean, List<Course>> rooted =
        courses.stream()
            .collect(Collectors.partitioningBy(course -> bulbs.containsKey(course.first())));
    Map<Shape, List<Course>> byBulb = new LinkedHashMap<>();
    for (Course line :
        Branches.grown(requireNonNull(rooted.get(true)), requireNonNull(rooted.get(false)))) {
      if (line.isHeaded()) {
        Piece bulb =
            Collections.min(
                requireNonNull(bulbs.get(line.first())),
                Comparator.comparingInt(
                    each -> each.paint().stroke().distance(line.paint().stroke())));
        byBulb.computeIfAbsent(bulb.shape(), unused -> new ArrayList<>()).add(line);
      }
    }
    List<Sighting> sightings = new ArrayList<>();
    byBulb.forEach(
        (bulb, lines) -> {
          lines.sort(Comparator.comparing(Course::cells, Groups::compare));
          List<Piece> copies = sketch.shapesAt(Sketch.spot(bulb.center()), bulb::equals);
          // A tool that stores each arrow apart draws the bulb once for each.
          List<List<Course>> arrows =
              sketch.timesDrawn(copies) == lines.size()
                  ? lines.stream().map(List::of).toList()
                  : List.of(lines);
          arrows.forEach(arrow -> sightings.add(sighting(bulbCells(bulb), arrow, copies)));
        });
    return sightings;
  }

  private static Sighting sighting(List<Cell> bulb, List<Course> lines, List<Piece> copies) {
    return Sighting.of(
        new Arrow(bulb, lines.stream().map(line -> leaving(bulb, line.cells())).toList()),
        lines.stream().flatMap(line -> line.pieces().stream()).toList(),
        copies);
  }

  /** A line that is drawn from the far end of a pill starts where it leaves the pill. */
  private static List<Cell> leaving(List<Cell> bulb, List<Cell> line) {
    int start = 0;
    while (start < line.size() - 2 && bulb.contains(line.get(start + 1))) {
      start++;
    }
    return line.subList(start, line.size());
  }

  /** None if the shape is no circle on a cell, and no pill over a few. */
  private static List<Cell> bulbCells(Shape shape) {
    double across = Math.min(shape.width(), shape.height());
    double length = Math.max(shape.width(), shape.height()) - across;
    if (across < 0.5
        || across > 1
        || length > LONGEST_PILL
        || !(shape.isCircle() || shape.radius() > across / 4)) {
      return List.of();
    }
    double along = shape.angle() + (shape.width() >= shape.height() ? 0 : 90);
    Heading heading = Heading.nearest(along);
    Point start = shape.center().step(-length / 2, along);
    List<Cell> cells = new ArrayList<>(List.of(Cell.containing(start)));
    for (long left = Math.round(length / (heading.isDiagonal() ? Math.sqrt(2) : 1));
        left > 0;
        left--) {
      cells.add(heading.from(cells.get(cells.size() - 1)));
    }
    return cells.get(0).center().distance(start) < 0.2 ? cells : List.of();
  }
}
