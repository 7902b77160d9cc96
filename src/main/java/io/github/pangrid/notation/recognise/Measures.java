package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Decimals;
import java.util.List;
import java.util.Set;

/** Reads a look off the marks that draw a clue. */
final class Measures {
  private static final Set<Line.Kind> TWO_ENDED =
      Set.of(Line.Kind.BETWEEN, Line.Kind.DOUBLE_ARROW, Line.Kind.LOCKOUT);

  private Measures() {}

  /** The first line, shape and text among the marks stand for the others. */
  static Style styleOf(Clue clue, List<Mark> marks) {
    if (clue instanceof Shading) {
      return Style.NONE.with(Style.SHAPE_LAYER, marks.get(0).layer());
    }
    Style style = Style.NONE.with(Style.FILL, Color.CLEAR).with(Style.BORDER, Color.CLEAR);
    for (int i = marks.size() - 1; i >= 0; i--) {
      Mark mark = marks.get(i);
      if (mark.figure() instanceof Path path) {
        style =
            ends(
                clue,
                path,
                style
                    .with(Style.COLOR, path.paint().stroke())
                    .with(Style.WIDTH, path.paint().width())
                    .with(Style.LAYER, mark.layer()));
      } else if (mark.figure() instanceof Shape shape) {
        Paint paint = shape.paint();
        style =
            (paint.hasStroke() ? style.with(Style.BORDER_WIDTH, paint.width()) : style)
                .with(
                    Style.SIZE,
                    clue instanceof Outside
                        ? shape.height()
                        : Math.min(shape.width(), shape.height()))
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

  /** Where the line starts and stops, to a hundredth of a cell. */
  private static Style ends(Clue clue, Path path, Style style) {
    List<Point> points = path.outline().points();
    Point start = points.get(0);
    Point end = points.get(points.size() - 1);
    Style headed = path.head() == null ? style : style.with(Style.HEAD, path.head().length());
    if (clue instanceof Outside outside) {
      Point at = outside.cell().center();
      return headed
          .with(Style.GAP, rounded(at.distance(start)))
          .with(Style.TRIM, -rounded(at.distance(end)));
    } else if (clue instanceof Pair) {
      return style.with(Style.SIZE, rounded(start.distance(end)));
    } else if (clue instanceof Diagonal) {
      return style.with(
          Style.TRIM,
          rounded(
              Math.sqrt(0.5) - Cell.containing(start.toward(end, 0.5)).center().distance(start)));
    } else if (!(clue instanceof Line || clue instanceof Arrow) || points.size() < 2) {
      return style;
    }
    double atStart = shortOf(start, points.get(1));
    double atEnd = shortOf(end, points.get(points.size() - 2));
    boolean backwards =
        clue instanceof Line line && !Cell.containing(start).equals(line.cells().get(0));
    Style started = headed.with(Style.GAP, Math.max(0, backwards ? atEnd : atStart));
    return clue instanceof Line line && TWO_ENDED.contains(line.kind())
        ? started
        : started.with(Style.TRIM, backwards ? atStart : atEnd);
  }

  /** How far a line's end stops short of the middle of its cell; negative if it goes past it. */
  private static double shortOf(Point end, Point inner) {
    return rounded(inner.distance(Cell.containing(end).center()) - inner.distance(end));
  }

  private static double rounded(double length) {
    return Decimals.round(length, 2);
  }
}
