package io.github.pangrid.notation;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Draws the clues that stand in one place: in a cell, on an edge or a vertex, or outside. */
final class SpotMarks {
  private final Grid grid;
  private final Set<Marker> markers;

  SpotMarks(Grid grid, Set<Marker> markers) {
    this.grid = grid;
    this.markers = markers;
  }

  List<Mark> pair(Pair pair, Look look) {
    Point at = grid.center(pair.first()).midway(grid.center(pair.second()));
    double size = look.get(Style.SIZE);
    String value = pair.value() == null ? "" : pair.value().toString();
    return switch (pair.kind()) {
      case DIFFERENCE, RATIO -> labelled(Shape.circle(at, size, look.brush()), value, look);
      case XV -> labelled(Shape.box(at, size, size, look.brush()), roman(value), look);
      case INEQUALITY ->
          List.of(chevron(at, at.angleTo(grid.center(pair.first())), size / 2, size, look));
    };
  }

  private static String roman(String sum) {
    return switch (sum) {
      case "5" -> "V";
      case "10" -> "X";
      case "15" -> "XV";
      default -> sum;
    };
  }

  List<Mark> quadruple(Quadruple quadruple, Look look) {
    List<String> digits = quadruple.digits();
    int firstRow = digits.size() > 2 ? (digits.size() + 1) / 2 : digits.size();
    String rows =
        String.join(" ", digits.subList(0, firstRow))
            + "\n"
            + String.join(" ", digits.subList(firstRow, digits.size()));
    Point at = Point.mean(grid.centers(quadruple.cells()));
    return labelled(Shape.circle(at, look.get(Style.SIZE), look.brush()), rows.strip(), look);
  }

  List<Mark> marker(Marker marker, Look look) {
    Point at = grid.center(marker.cell());
    double size = look.get(Style.SIZE);
    Shape shape =
        marker.kind() == Marker.Kind.ODD
            ? Shape.circle(at, size, look.brush())
            : Shape.box(at, size, size, look.brush());
    List<Mark> marks = new ArrayList<>(List.of(look.onShapeLayer(shape)));
    if (marker.kind() == Marker.Kind.MINIMUM || marker.kind() == Marker.Kind.MAXIMUM) {
      for (Cell neighbor : marker.cell().neighbors()) {
        if (grid.contains(neighbor) && !markers.contains(new Marker(marker.kind(), neighbor))) {
          double outward = at.angleTo(neighbor.center());
          double pointing = marker.kind() == Marker.Kind.MAXIMUM ? outward : outward + 180;
          marks.add(chevron(at.step(0.415, outward), pointing, 0.05, 0.2, look));
        }
      }
    }
    return marks;
  }

  List<Mark> candidates(Candidates candidates, Look look) {
    Point at = grid.center(candidates.cell());
    return List.of(
        look.onLineLayer(
            Lettering.centerMarks(candidates.digits(), at, look.get(Style.TEXT_COLOR))));
  }

  List<Mark> outside(Outside outside, Look look) {
    Point at = outside.cell().center();
    double size = look.get(Style.SIZE);
    Shape ring =
        outside.kind() == Outside.Kind.SKYSCRAPER
            ? Shape.box(at, size * 0.8, size, look.brush())
            : Shape.circle(at, size, look.brush());
    List<Mark> marks =
        new ArrayList<>(labelled(ring, outside.text().isEmpty() ? "-" : outside.text(), look));
    if (outside.direction().isDiagonal()) {
      double degrees = outside.direction().degrees();
      Outline shaft =
          Outline.through(
              List.of(
                  at.step(look.get(Style.GAP), degrees), at.step(-look.get(Style.TRIM), degrees)));
      Paint pen = look.pen().withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
      marks.add(look.onLineLayer(new Path(shaft, pen, Head.open(look.get(Style.HEAD)))));
    }
    return marks;
  }

  private static List<Mark> labelled(Shape shape, String label, Look look) {
    return List.of(look.onShapeLayer(shape), look.onShapeLayer(look.text(label, shape.center())));
  }

  private static Mark chevron(Point middle, double pointing, double depth, double span, Look look) {
    Point back = middle.step(-depth / 2, pointing);
    List<Point> points =
        List.of(
            back.step(span / 2, pointing - 90),
            middle.step(depth / 2, pointing),
            back.step(span / 2, pointing + 90));
    return look.onLineLayer(new Path(Outline.through(points), look.pen()));
  }
}
