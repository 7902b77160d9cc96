package io.github.pangrid.notation;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Figure;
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
import java.util.stream.Stream;

/** Draws the clues that run through cells. */
final class LineMarks {
  private final Grid grid;

  LineMarks(Grid grid) {
    this.grid = grid;
  }

  List<Mark> line(Line line, Look look) {
    List<Point> centers = grid.centers(line.cells());
    Point first = centers.get(0);
    Point last = centers.get(centers.size() - 1);
    double size = look.get(Style.SIZE);
    double gap = look.get(Style.GAP);
    List<Shape> ends =
        switch (line.kind()) {
          case THERMOMETER, SLOW_THERMOMETER -> List.of(Shape.circle(first, size, look.brush()));
          case BETWEEN, DOUBLE_ARROW ->
              List.of(
                  Shape.circle(first, size, look.brush()), Shape.circle(last, size, look.brush()));
          case LOCKOUT ->
              Stream.of(first, last)
                  .map(end -> Shape.box(end, size, size, look.brush()).turned(45))
                  .toList();
          default -> List.of();
        };
    List<Point> course =
        Outlines.shortened(centers, gap, ends.size() == 2 ? gap : look.get(Style.TRIM));
    List<Mark> marks =
        new ArrayList<>(List.of(look.onLineLayer(new Path(Outline.through(course), look.pen()))));
    ends.forEach(end -> marks.add(look.onShapeLayer(end)));
    return marks;
  }

  List<Mark> arrow(Arrow arrow, Look look) {
    List<Mark> marks = new ArrayList<>();
    Paint pen = look.pen().withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
    for (List<Cell> line : arrow.lines()) {
      List<Point> course =
          Outlines.shortened(grid.centers(line), look.get(Style.GAP), look.get(Style.TRIM));
      marks.add(
          look.onLineLayer(
              new Path(Outline.through(course), pen, Head.open(look.get(Style.HEAD)))));
    }
    bulb(grid.centers(arrow.bulb()), look).forEach(figure -> marks.add(look.onShapeLayer(figure)));
    return marks;
  }

  /**
   * A circle, a pill, or where the cells are not in a row a thick line with a thinner one on it.
   */
  private static List<Figure> bulb(List<Point> centers, Look look) {
    double size = look.get(Style.SIZE);
    if (Outlines.cornersOnly(centers).size() <= 2) {
      Point first = centers.get(0);
      Point last = centers.get(centers.size() - 1);
      double length = first.distance(last) + size;
      Shape pill =
          first.x() == last.x()
              ? Shape.box(first.midway(last), size, length, look.brush())
              : Shape.box(first.midway(last), length, size, look.brush())
                  .turned(first.angleTo(last));
      return List.of(pill.rounded(size));
    }
    List<Outline> joins = new ArrayList<>();
    for (int i = 1; i < centers.size(); i++) {
      for (Point earlier : centers.subList(0, i)) {
        if (earlier.distance(centers.get(i)) < 1.1) {
          joins.add(Outline.through(List.of(earlier, centers.get(i))));
        }
      }
    }
    Outline spine =
        joins.size() < centers.size() - 1 ? Outline.through(centers) : Outline.of(joins);
    double border = look.get(Style.BORDER_WIDTH);
    return List.of(
        new Path(spine, Paint.stroked(look.get(Style.BORDER), size + border)),
        new Path(spine, Paint.stroked(look.get(Style.FILL), Math.max(0, size - border))));
  }

  List<Mark> diagonal(Diagonal diagonal, Look look) {
    double toCorner = look.get(Style.TRIM) - Math.sqrt(0.5);
    List<Point> ends =
        Outlines.shortened(
            List.of(diagonal.from().center(), diagonal.to().center()), toCorner, toCorner);
    return List.of(look.onLineLayer(new Path(Outline.through(ends), look.pen())));
  }
}
