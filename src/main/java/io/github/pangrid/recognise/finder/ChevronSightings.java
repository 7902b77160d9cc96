package io.github.pangrid.recognise.finder;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the small angles: on an edge an inequality, and inside a cell the signs of a minimum or a
 * maximum.
 */
final class ChevronSightings {
  private ChevronSightings() {}

  static List<Sighting> in(Sketch sketch, Grid grid, RulesText rules) {
    List<Sighting> sightings = new ArrayList<>(arrows(sketch, grid, rules));
    Map<Marker, List<Piece>> signs = new LinkedHashMap<>();
    for (Piece piece : sketch.freePaths()) {
      List<Point> points =
          piece.path().outline().steps().size() == 3 && piece.path().head() == null
              ? piece.path().outline().points()
              : List.of();
      if (points.size() != 3
          || points.get(0).distance(points.get(2)) > 0.5
          || Math.abs(points.get(1).distance(points.get(0)) - points.get(1).distance(points.get(2)))
              > 0.03) {
        continue;
      }
      Point back = points.get(0).midway(points.get(2));
      Point middle = back.midway(points.get(1));
      Heading pointing = Heading.nearest(back.angleTo(points.get(1)));
      Cell cell = Cell.containing(middle);
      Point edge = Sketch.spot(middle);
      Heading outward = Heading.nearest(cell.center().angleTo(middle));
      if (pointing.isDiagonal() || back.distance(points.get(1)) > 0.45 || !grid.contains(cell)) {
        continue;
      }
      if (edge.distance(middle) < 0.06
          && Sketch.cellsAt(edge).size() == 2
          && Sketch.cellsAt(edge).stream().allMatch(grid::contains)) {
        inequality(Sketch.cellsAt(edge), pointing)
            .ifPresent(pair -> sightings.add(new Sighting(pair, List.of(piece))));
      } else if (cell.center().distance(middle) > 0.2
          && (outward.degrees() - pointing.degrees()) % 180 == 0) {
        signs
            .computeIfAbsent(
                new Marker(outward == pointing ? Marker.Kind.MAXIMUM : Marker.Kind.MINIMUM, cell),
                unused -> new ArrayList<>())
            .add(piece);
      }
    }
    signs.forEach(
        (marker, pieces) -> {
          long sides =
              marker.cell().neighbors().stream()
                  .filter(
                      cell ->
                          grid.contains(cell)
                              && !signs.containsKey(new Marker(marker.kind(), cell)))
                  .count();
          if (pieces.size() >= sides) {
            sightings.add(
                Sighting.of(
                    marker,
                    pieces,
                    sketch.freeShapesAt(
                        marker.cell().center(),
                        shape ->
                            Sketch.measures(shape, 0.9, 1.05) && shape.paint().fill().isGrey())));
          }
        });
    return sightings;
  }

  /** The short arrows across an edge, where the rules speak of such. */
  private static List<Sighting> arrows(Sketch sketch, Grid grid, RulesText rules) {
    boolean meant =
        rules.states("inequality")
            && rules.passages(Topic.of("inequality")).stream()
                .anyMatch(passage -> passage.contains("arrow"));
    List<Sighting> sightings = new ArrayList<>();
    for (Piece piece : meant ? sketch.freePaths() : List.<Piece>of()) {
      List<Point> ends = piece.path().outline().points();
      if (piece.isArrow() && ends.size() == 2 && ends.get(0).distance(ends.get(1)) < 0.65) {
        List<Cell> cells = Sketch.cellsAt(Sketch.spot(ends.get(0).midway(ends.get(1))));
        inequality(cells, Heading.nearest(ends.get(0).angleTo(ends.get(1))))
            .filter(unused -> cells.size() == 2 && cells.stream().allMatch(grid::contains))
            .ifPresent(pair -> sightings.add(new Sighting(pair, List.of(piece))));
      }
    }
    return sightings;
  }

  /** None if the sign points along the edge between the two cells, and not across it. */
  static Optional<Pair> inequality(List<Cell> cells, Heading pointing) {
    return cells.stream()
        .filter(larger -> cells.contains(pointing.from(larger)))
        .findFirst()
        .map(larger -> new Pair(Pair.Kind.INEQUALITY, pointing.from(larger), larger, null));
  }
}
