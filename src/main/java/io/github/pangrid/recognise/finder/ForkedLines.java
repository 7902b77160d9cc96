package io.github.pangrid.recognise.finder;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Variant;
import io.github.pangrid.model.Variant.Sums;
import io.github.pangrid.sight.Branches;
import io.github.pangrid.sight.Course;
import io.github.pangrid.sight.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads the lines that fork, where their kind does not depend on which way the line goes. */
final class ForkedLines {
  private ForkedLines() {}

  static List<Sighting> of(List<Course> lines, Line.Kind kind, Surroundings around) {
    return switch (kind) {
      case RENBAN, NABNER -> asLines(Branches.trees(lines, around.digitCount()), kind);
      // Their rules hold on any stretch of a line.
      case ENTROPIC, MODULAR -> asLines(lines, kind);
      case REGION_SUM ->
          Branches.trees(lines, around.grid().cells().size()).stream()
              .flatMap(tree -> equalSums(tree, around).stream())
              .toList();
      default -> List.of();
    };
  }

  private static List<Sighting> asLines(List<Course> courses, Line.Kind kind) {
    return courses.stream()
        .map(course -> new Sighting(new Line(kind, course.cells(), null), course.pieces()))
        .toList();
  }

  /** A segment is all that the line joins without leaving a region. */
  private static Optional<Sighting> equalSums(Course tree, Surroundings around) {
    List<Cell> walk = tree.cells();
    Map<Cell, Set<Cell>> segmentOf = new TreeMap<>();
    walk.forEach(cell -> segmentOf.put(cell, Set.of(cell)));
    for (int i = 1; i < walk.size(); i++) {
      if (around.regionOf(walk.get(i - 1)).contains(walk.get(i))) {
        Set<Cell> joined = new TreeSet<>();
        walk.subList(i - 1, i + 1)
            .forEach(cell -> joined.addAll(requireNonNull(segmentOf.get(cell))));
        joined.forEach(cell -> segmentOf.put(cell, joined));
      }
    }
    List<List<Cell>> segments = segmentOf.values().stream().distinct().map(List::copyOf).toList();
    return segments.size() < 2 || walk.stream().anyMatch(cell -> around.regionOf(cell).isEmpty())
        ? Optional.empty()
        : Optional.of(
            new Sighting(
                new Sums(Sums.Kind.EQUAL_SUMS, Variant.Form.LINE, segments), tree.pieces()));
  }
}
