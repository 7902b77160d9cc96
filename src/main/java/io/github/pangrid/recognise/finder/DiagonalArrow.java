package io.github.pangrid.recognise.finder;

import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.Sketch;
import java.util.List;
import java.util.Optional;

/**
 * A straight arrow that points into the board along a diagonal.
 *
 * @param vertex where that diagonal enters the board
 * @param cell the last one outside it
 */
record DiagonalArrow(Point tail, Heading heading, Point vertex, Cell cell) {
  static Optional<DiagonalArrow> of(Piece arrow, Grid grid) {
    List<Point> ends = Outlines.cornersOnly(arrow.path().outline().points());
    Point tip = ends.get(ends.size() - 1);
    Heading heading = Heading.nearest(ends.get(0).angleTo(tip));
    Point ahead = tip.step(0.15, heading.degrees());
    Point vertex = new Point(Math.round(ahead.x()), Math.round(ahead.y()));
    Cell cell = Cell.containing(vertex.step(-0.5, heading.degrees()));
    boolean enters =
        ends.size() == 2
            && heading.isDiagonal()
            && !grid.contains(cell)
            && grid.contains(heading.from(cell));
    return enters
        ? Optional.of(new DiagonalArrow(ends.get(0), heading, vertex, cell))
        : Optional.empty();
  }

  /** The text that stands behind it, off the board. */
  Optional<Piece> label(Sketch sketch, Grid grid) {
    return sketch.textsNear(tail.step(-0.25, heading.degrees()), 0.6).stream()
        .filter(text -> !grid.contains(Cell.containing(text.text().at())))
        .findFirst();
  }
}
