package io.github.pangrid.geometry;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import java.util.List;
import java.util.stream.Stream;

/** The paint of any figure. */
public final class Paints {
  private Paints() {}

  /** Clear for a symbol or an image, whose colours lie inside it. */
  public static Paint of(Figure figure) {
    if (figure instanceof Path path) {
      return path.paint();
    }
    if (figure instanceof Shape shape) {
      return shape.paint();
    }
    return figure instanceof Text text ? text.paint() : Paint.filled(Color.CLEAR);
  }

  /** The fill and the stroke, as far as it has them. */
  public static List<Color> colorsOf(Figure figure) {
    Paint paint = of(figure);
    return Stream.of(paint.fill(), paint.stroke()).filter(color -> !color.isClear()).toList();
  }

  /** A path or a shape with another fill; any other figure as it is. */
  public static Figure refilled(Figure figure, Color fill) {
    return repainted(figure, of(figure).withColors(fill, of(figure).stroke()));
  }

  /** A path or a shape in another paint; any other figure as it is. */
  public static Figure repainted(Figure figure, Paint paint) {
    if (figure instanceof Path path) {
      return new Path(path.outline(), paint, path.head());
    }
    return figure instanceof Shape shape ? shape.painted(paint) : figure;
  }
}
