package io.github.pangrid.recognise.finder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import io.github.pangrid.sight.Contacts;
import io.github.pangrid.sight.Course;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the plain coloured lines to which the rules text gives a meaning, and the diagonals. */
final class LineSightings {
  private static final int MOST_COLORS = 40;

  /** More lines than this in one group are not set against each other. */
  private static final int MOST_COMPARED = 40;

  private LineSightings() {}

  static List<Sighting> colored(List<Course> courses, RulesText rules, Surroundings around) {
    Map<Color, List<Course>> byColor =
        courses.stream()
            .collect(groupingBy(course -> course.paint().stroke(), LinkedHashMap::new, toList()));
    if (courses.isEmpty() || rules.isEmpty() || byColor.size() > MOST_COLORS) {
      return List.of();
    }
    Map<Color, LineLegend.Meaning> legend =
        new LineLegend(rules, around.digitCount()).explain(byColor.keySet());
    List<Sighting> sightings = new ArrayList<>();
    byColor.forEach(
        (color, lines) -> {
          LineLegend.Meaning meaning = legend.getOrDefault(color, LineLegend.Meaning.UNKNOWN);
          Line.Kind kind = meaning.kind();
          if (kind != null) {
            // pangrid and the scripts that it follows draw each line in one piece.
            boolean inOnePiece = lines.stream().allMatch(line -> looksUsual(line, kind));
            List<Course> whole = Catalogue.of(kind).mayBeCut() || inOnePiece ? lines : whole(lines);
            whole.forEach(
                line ->
                    sightings.add(
                        new Sighting(
                            new Line(kind, line.cells(), meaning.value()), line.pieces())));
            Set<Piece> used =
                whole.stream().flatMap(line -> line.pieces().stream()).collect(toSet());
            Contacts.groups(
                    lines.stream().filter(line -> !used.containsAll(line.pieces())).toList())
                .forEach(forked -> sightings.addAll(ForkedLines.of(forked, kind, around)));
          }
        });
    return sightings;
  }

  private static boolean looksUsual(Course line, Line.Kind kind) {
    Style seen =
        Style.NONE.with(Style.COLOR, line.paint().stroke()).with(Style.WIDTH, line.paint().width());
    return seen.minus(Catalogue.of(kind).traits().look()).isEmpty();
  }

  /**
   * Joins the lines that meet end to end, and leaves out those that fork: which way is the line?
   */
  static List<Course> whole(List<Course> lines) {
    return Contacts.groups(lines).stream()
        .flatMap(group -> joined(withoutRepeats(group)).stream())
        .toList();
  }

  /** A line that lies wholly on another is a part of it. */
  private static List<Course> withoutRepeats(List<Course> lines) {
    if (lines.size() > MOST_COMPARED) {
      return lines;
    }
    List<Course> kept = new ArrayList<>();
    for (Course line :
        lines.stream().sorted(Comparator.comparingInt(each -> -each.cells().size())).toList()) {
      IntStream.range(0, kept.size())
          .filter(i -> kept.get(i).covers(line))
          .findFirst()
          .ifPresentOrElse(i -> kept.set(i, kept.get(i).drawnAlsoBy(line)), () -> kept.add(line));
    }
    return kept.size() == lines.size() ? lines : kept;
  }

  private static List<Course> joined(List<Course> lines) {
    Map<Cell, List<Course>> ending = new HashMap<>();
    Map<Cell, Set<Course>> passing = new HashMap<>();
    for (Course line : lines) {
      Stream.of(line.first(), line.last())
          .forEach(end -> ending.computeIfAbsent(end, unused -> new ArrayList<>()).add(line));
      line.cells()
          .subList(1, line.cells().size() - 1)
          .forEach(cell -> passing.computeIfAbsent(cell, unused -> new HashSet<>()).add(line));
    }
    Predicate<Cell> forks =
        cell ->
            ending.getOrDefault(cell, List.of()).size() > 2
                || ending.getOrDefault(cell, List.of()).stream()
                    .anyMatch(
                        line ->
                            passing.getOrDefault(cell, Set.of()).stream()
                                .anyMatch(other -> !other.equals(line)));
    Map<Cell, Iterator<Course>> untried = new HashMap<>();
    ending.forEach((cell, there) -> untried.put(cell, there.iterator()));
    Set<Course> used = new HashSet<>();
    List<Course> whole = new ArrayList<>();
    for (Course line : lines) {
      if (used.add(line)) {
        whole.add(extended(extended(line, untried, used).reversed(), untried, used).reversed());
      }
    }
    whole.removeIf(line -> line.cells().stream().anyMatch(forks));
    return whole;
  }

  private static Course extended(
      Course line, Map<Cell, Iterator<Course>> untried, Set<Course> used) {
    List<Cell> cells = new ArrayList<>(line.cells());
    List<Piece> pieces = new ArrayList<>(line.pieces());
    for (Cell tip = line.last(); requireNonNull(untried.get(tip)).hasNext(); ) {
      Course next = requireNonNull(untried.get(tip)).next();
      if (used.add(next)) {
        Course onward = next.first().equals(tip) ? next : next.reversed();
        cells.addAll(onward.cells().subList(1, onward.cells().size()));
        pieces.addAll(onward.pieces());
        tip = onward.last();
      }
    }
    return new Course(cells, pieces);
  }

  /** Thin lines from one corner of the board to the opposite one. */
  static List<Sighting> diagonals(Sketch sketch, Grid grid) {
    int size = grid.rows();
    Map<Diagonal, List<Piece>> found = new LinkedHashMap<>();
    for (Piece piece : size == grid.cols() && size > 2 ? sketch.freePaths() : List.<Piece>of()) {
      Path path = piece.path();
      List<Point> ends =
          path.outline().isPolyline() && path.head() == null && path.paint().width() < 0.15
              ? Outlines.cornersOnly(path.outline().points())
              : List.of();
      if (ends.size() == 2) {
        Segment line = new Segment(ends.get(0), ends.get(1));
        boolean rises = line.from().x() > line.to().x();
        if (line.from().distance(new Point(rises ? size : 0, 0)) < 0.2
            && line.to().distance(new Point(rises ? 0 : size, size)) < 0.2) {
          found
              .computeIfAbsent(
                  new Diagonal(new Cell(1, rises ? size : 1), new Cell(size, rises ? 1 : size)),
                  unused -> new ArrayList<>())
              .add(piece);
        }
      }
    }
    return found.entrySet().stream()
        .map(each -> new Sighting(each.getKey(), each.getValue()))
        .toList();
  }
}
