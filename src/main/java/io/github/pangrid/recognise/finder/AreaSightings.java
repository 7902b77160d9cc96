package io.github.pangrid.recognise.finder;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Finds coloured cells, and the cages that are drawn as dashed lines. */
final class AreaSightings {
  private AreaSightings() {}

  static List<Sighting> shading(Sketch sketch, Puzzle puzzle) {
    Map<Cell, List<Piece>> wedges = new TreeMap<>();
    for (Piece piece : sketch.freePaths()) {
      if (piece.paint().hasFill() && !piece.paint().hasStroke()) {
        puzzle
            .grid()
            .cellAt(piece.path().outline().steps().get(0).points().get(0))
            .ifPresent(
                cell -> wedges.computeIfAbsent(cell, unused -> new ArrayList<>()).add(piece));
      }
    }
    Map<List<Color>, Map<Cell, List<Piece>>> groups = new LinkedHashMap<>();
    wedges.forEach(
        (cell, pieces) -> {
          List<Color> colors = pieces.stream().map(piece -> piece.paint().fill()).toList();
          List<Mark> usual =
              new Depiction(Puzzle.builder(puzzle.grid()).build())
                  .of(new Annotation(new Shading(List.of(cell), colors, "")));
          if (usual.stream()
              .map(Mark::figure)
              .toList()
              .equals(pieces.stream().map(Piece::figure).toList())) {
            groups.computeIfAbsent(colors, unused -> new TreeMap<>()).put(cell, pieces);
          }
        });
    for (Point spot : sketch.shapeSpots()) {
      Optional<Cell> cell = puzzle.grid().cellAt(spot);
      for (Piece square :
          cell.isPresent()
              ? sketch.freeShapesAt(spot, AreaSightings::fillsACell)
              : List.<Piece>of()) {
        // An opaque square over the grid lines hides them, which shading never does.
        if (puzzle.marks().get(square.index()).layer().compareTo(Layer.GRID) < 0
            || !square.paint().fill().isOpaque()) {
          groups
              .computeIfAbsent(List.of(square.paint().fill()), unused -> new TreeMap<>())
              .computeIfAbsent(cell.get(), unused -> new ArrayList<>())
              .add(square);
        }
      }
    }
    return groups.entrySet().stream()
        .map(
            group ->
                new Sighting(
                    new Shading(List.copyOf(group.getValue().keySet()), group.getKey(), ""),
                    group.getValue().values().stream().flatMap(List::stream).toList()))
        .toList();
  }

  private static boolean fillsACell(Shape shape) {
    return shape.form() == Shape.Form.RECTANGLE
        && shape.radius() == 0
        && shape.angle() % 90 == 0
        && Sketch.measures(shape, 0.96, 1.04)
        && !Sketch.isWhite(shape.paint().fill())
        && (!Sketch.isRinged(shape) || hasFaintRim(shape));
  }

  /** As SudokuPad's older links give to every shaded cell. */
  private static boolean hasFaintRim(Shape shape) {
    Color rim = shape.paint().stroke().onWhite();
    return shape.paint().hasFill()
        && shape.paint().width() < 0.04
        && rim.distance(Color.WHITE) < 32;
  }

  /** Each has its label, if a small text stands in the corner of its first cell. */
  static List<Sighting> cages(Sketch sketch, Grid grid) {
    List<Sighting> sightings = new ArrayList<>();
    for (Piece piece : sketch.freePaths()) {
      List<Cell> cells =
          piece.paint().dash().isEmpty() || !piece.path().outline().isPolyline()
              ? List.of()
              : enclosed(Outlines.flattened(piece.path().outline()).get(0), grid);
      if (!cells.isEmpty()) {
        List<Piece> label =
            sketch.textsNear(cells.get(0).center().plus(-0.3, -0.3), 0.22).stream()
                .filter(text -> text.text().size() < 0.42)
                .limit(1)
                .toList();
        sightings.add(
            Sighting.of(
                new Cage(cells, null, label.isEmpty() ? "" : label.get(0).words(), false),
                List.of(piece),
                label));
      }
    }
    return sightings;
  }

  /** The cells inside a loop that runs just within their sides; none for any other line. */
  static List<Cell> enclosed(List<Point> loop, Grid grid) {
    Predicate<Double> nearSide =
        coordinate -> Math.abs(Math.abs(coordinate - Math.round(coordinate)) - 0.14) < 0.12;
    Box box = Box.around(loop);
    if (loop.size() < 5
        || !loop.get(0).equals(loop.get(loop.size() - 1))
        || !Outlines.cornersOnly(loop).stream()
            .allMatch(point -> nearSide.test(point.x()) && nearSide.test(point.y()))
        || box.width() * box.height() * loop.size() > 20_000) {
      return List.of();
    }
    List<Cell> cells =
        Cell.block(Cell.containing(box.corners().get(0)), Cell.containing(box.corners().get(2)));
    cells.removeIf(cell -> !Outlines.encloses(List.of(loop), cell.center()));
    return grid.reachesAll(cells) ? cells : List.of();
  }
}
