package io.github.pangrid.explain;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Sketch;
import java.util.List;
import java.util.Optional;

/**
 * What makes two figures look like clues of one kind, wherever they lie.
 *
 * @param form the sort of figure, and the sort of place where it stands
 * @param size of a shape or a text, or the width of a line, in steps too small to see
 */
record Appearance(String form, Color fill, Color stroke, long size) {
  private static final int STEPS_PER_CELL = 20;

  /** Empty for a picture, or a symbol of several parts. */
  static Optional<Appearance> of(Figure figure, Grid grid) {
    Figure plain = Symbols.plain(figure);
    if (plain instanceof Path path) {
      return Optional.of(
          of(path.head() == null ? "line" : "arrow", path.paint(), path.paint().width()));
    }
    if (plain instanceof Shape shape) {
      return Optional.of(
          of(
              shape.form() + place(shape.center(), grid),
              shape.paint(),
              Math.min(shape.width(), shape.height())));
    }
    return plain instanceof Text text
        ? Optional.of(of("text" + place(text.at(), grid), text.paint(), text.size()))
        : Optional.empty();
  }

  private static Appearance of(String form, Paint paint, double size) {
    return new Appearance(form, paint.fill(), paint.stroke(), Math.round(size * STEPS_PER_CELL));
  }

  private static String place(Point point, Grid grid) {
    List<Cell> cells = Sketch.cellsAt(Sketch.spot(point));
    return cells.stream().allMatch(grid::contains) ? " at " + cells.size() + " cells" : " outside";
  }
}
