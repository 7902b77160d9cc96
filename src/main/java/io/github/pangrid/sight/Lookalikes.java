package io.github.pangrid.sight;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;

/** Tools store one picture in several ways. Each figure is seen as the one that a solver sees. */
final class Lookalikes {

  private static final double SLACK = 0.01;

  private Lookalikes() {}

  static Figure plain(Figure drawn) {
    Figure figure = Symbols.plain(drawn);
    if (figure instanceof Shape ring && isLine(ring)) {
      return new Path(
          Outlines.of(ring), Paint.stroked(ring.paint().stroke(), ring.paint().width()));
    }
    return figure instanceof Path path
            && path.paint().dash().isEmpty()
            && path.outline().steps().size() > 3
        ? asShape(path)
        : figure;
  }

  private static boolean isLine(Shape shape) {
    return shape.isCircle()
        && shape.width() > Sketch.WIDEST_CIRCLE
        && shape.paint().hasStroke()
        && Sketch.isWhite(shape.paint().fill());
  }

  /** The circle or the diamond that a small loop draws, or else the loop. */
  private static Figure asShape(Path path) {
    List<Point> points = path.outline().points();
    Box box = Box.around(points);
    boolean closed =
        path.outline().isClosed() || points.get(0).equals(points.get(points.size() - 1));
    if (!closed
        || box.width() > 1
        || box.width() < 0.1
        || Math.abs(box.width() - box.height()) > SLACK) {
      return path;
    }
    Point center = box.center();
    List<Point> rim =
        Outlines.flattened(path.outline()).stream().flatMap(List::stream).distinct().toList();
    if (rim.stream()
        .anyMatch(point -> Math.abs(point.distance(center) - box.width() / 2) > SLACK)) {
      return path;
    } else if (!path.outline().isPolyline()) {
      return Shape.circle(center, box.width(), path.paint());
    }
    double side = box.width() / Math.sqrt(2);
    return rim.size() == 4 ? Shape.box(center, side, side, path.paint()).turned(45) : path;
  }
}
