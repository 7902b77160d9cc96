package io.github.pangrid.draw;

import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads a look off the marks that draw a clue. */
public final class Measures {
  private Measures() {}

  /**
   * The first line, shape and text among the marks stand for the others. {@code ends} adds where
   * the line starts and stops.
   */
  public static Style of(List<Mark> marks, BiFunction<Stroke, Style, Style> ends) {
    Style style = Style.NONE.with(Style.FILL, Color.CLEAR).with(Style.BORDER, Color.CLEAR);
    for (int i = marks.size() - 1; i >= 0; i--) {
      Mark mark = marks.get(i);
      if (mark.figure() instanceof Path path) {
        style =
            ends.apply(
                new Stroke(path.outline().points(), path.head()),
                style
                    .with(Style.COLOR, path.paint().stroke())
                    .with(Style.WIDTH, path.paint().width())
                    .with(Style.LAYER, mark.layer()));
      } else if (mark.figure() instanceof Shape shape) {
        Paint paint = shape.paint();
        style =
            (paint.hasStroke() ? style.with(Style.BORDER_WIDTH, paint.width()) : style)
                .with(Style.SIZE, Math.min(shape.width(), shape.height()))
                .with(Style.FILL, paint.fill())
                .with(Style.BORDER, paint.stroke())
                .with(Style.SHAPE_LAYER, mark.layer());
      } else if (mark.figure() instanceof Text text) {
        style =
            style
                .with(Style.FONT_SIZE, text.size())
                .with(Style.TEXT_COLOR, text.color())
                .with(Style.SHAPE_LAYER, mark.layer());
      }
    }
    return style;
  }

  /** The points of a drawn line. */
  public record Stroke(List<Point> points, @Nullable Head head) {
    public Point start() {
      return points.get(0);
    }

    public Point end() {
      return points.get(points.size() - 1);
    }

    public Stroke reversed() {
      List<Point> back = new ArrayList<>(points);
      Collections.reverse(back);
      return new Stroke(back, head);
    }

    public Style withHead(Style style) {
      return head == null ? style : style.with(Style.HEAD, head.length());
    }

    public Style withGap(Style style) {
      return points.size() < 2
          ? style
          : withHead(style).with(Style.GAP, Math.max(0, shortOf(start(), points.get(1))));
    }

    public Style withTrim(Style style) {
      return points.size() < 2
          ? style
          : style.with(Style.TRIM, shortOf(end(), points.get(points.size() - 2)));
    }
  }

  /** How far a line's end stops short of the middle of its cell; negative if it goes past it. */
  private static double shortOf(Point end, Point inner) {
    return rounded(inner.distance(Cell.containing(end).center()) - inner.distance(end));
  }

  /** To a hundredth of a cell. */
  public static double rounded(double length) {
    return Decimals.round(length, 2);
  }
}
