package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import java.util.EnumSet;
import java.util.function.Predicate;

/** The canvas: so many pixels, with one point in its middle. */
public record Viewport(int center, int width, int height) {

  /** The smallest canvas that holds the box. */
  public static Viewport around(Box box, Points points) {
    int center = points.nearest(box.center(), EnumSet.of(Spot.CELL, Spot.VERTEX, Spot.EDGE));
    Point at = points.position(center);
    int pixels = points.header().cellSize();
    return new Viewport(
        center,
        (int) Math.ceil(2 * Math.max(at.x() - box.left(), box.right() - at.x()) * pixels),
        (int) Math.ceil(2 * Math.max(at.y() - box.top(), box.bottom() - at.y()) * pixels));
  }

  public Box box(Points points) {
    Point at = points.position(center);
    double halfX = width / 2.0 / points.header().cellSize();
    double halfY = height / 2.0 / points.header().cellSize();
    return new Box(at.x() - halfX, at.y() - halfY, at.x() + halfX, at.y() + halfY);
  }

  /**
   * Whether an object reaches into the canvas. A long text can, from far to the left, and a label
   * for the importer counts wherever it is.
   */
  public Predicate<Item> shows(Points points) {
    Box visible = box(points).grown(0.45);
    return item ->
        Box.around(points.positions(item.points())).overlaps(visible)
            || item.mode().equals(TextStyles.LONG)
            || TextStyles.isImporterLabel(item);
  }
}
