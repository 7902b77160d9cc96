package io.github.pangrid.inspect;

import io.github.pangrid.geometry.Paints;
import io.github.pangrid.inspect.Difference.Side;
import io.github.pangrid.inspect.Scene.Coat;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Where a figure shows on one side alone.
 *
 * @param places on the first puzzle's board
 * @param gone picks out those of some places where it has not just moved, or changed its size or
 *     shade. That is slow, and seldom asked
 */
record Patch(Coat coat, Side side, List<Point> places, UnaryOperator<List<Point>> gone) {
  boolean isImage() {
    return coat.figure() instanceof Image;
  }

  String name() {
    if (coat.figure() instanceof Text) {
      return "text";
    } else if (isImage()) {
      return "image";
    }
    return coat.figure() instanceof Shape ? "shape" : "path";
  }

  String describe() {
    Figure figure = coat.figure();
    if (figure instanceof Text text) {
      return "\"" + text.text() + "\"";
    } else if (isImage()) {
      return "a picture";
    } else if (coat.role().isOfTheBoard()) {
      return coat.role() == Scene.Role.REGION ? "a region's border" : "a grid line";
    }
    Paint paint = Paints.of(figure);
    Color color = (paint.hasFill() ? paint.fill() : paint.stroke()).onWhite();
    return "%s in %s (%s)"
        .formatted(
            figure instanceof Path && !paint.hasFill() ? "a line" : "a shape",
            Sketch.isWhite(color) ? "white" : Hue.of(color).id(),
            color);
  }
}
