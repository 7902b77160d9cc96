package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Hue;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes marks into a layer, each as the app's own element that is most like it. */
final class MarkWriter {
  private static final int MOST_COVERED_CELLS = 2500;

  private static final Set<String> SIGNS = Set.of("<", ">", "^", "v", "∧", "∨");

  private final Draft draft;
  private final ObjectLayer layer;
  private final Editor editor;
  private final TextWriter texts;

  MarkWriter(Draft draft, Editor editor, Set<Integer> keptFree) {
    this.draft = draft;
    this.editor = editor;
    layer = draft.layer;
    texts = new TextWriter(layer, editor, keptFree);
  }

  /** Writes a setter's marks and pangrid's own pictures of clues, all but images. */
  void write(List<Mark> depicted, List<Mark> marks) {
    Set<Mark> own = Collections.newSetFromMap(new IdentityHashMap<>());
    own.addAll(depicted);
    for (Mark mark : Depiction.stack(depicted, marks)) {
      Fitting.DrawnBy drawnBy =
          own.contains(mark) || isSign(mark) ? Fitting.DrawnBy.PANGRID : Fitting.DrawnBy.SETTER;
      draft.write(
          mark, drawnBy, (written, fitting) -> write(written.figure(), written.layer(), fitting));
    }
    texts.finish();
    draft.checkStubs();
  }

  /** A recognised inequality reads the same in any size. */
  private static boolean isSign(Mark mark) {
    return !mark.of().isEmpty()
        && mark.figure() instanceof Text text
        && SIGNS.contains(text.text().strip());
  }

  private void write(Figure figure, Layer on, Fitting fitting) {
    if (figure instanceof Text text) {
      texts.write(text, fitting);
    } else if (figure instanceof Path path) {
      new PathWriter(layer, editor, on, fitting).write(path);
    } else if (figure instanceof Shape shape) {
      write(shape, on, fitting);
    } else if (figure instanceof Symbol symbol
        && TextStyles.SYMBOL_MODES.containsKey(symbol.name())) {
      texts.write(symbol, fitting);
    } else if (figure instanceof Symbol symbol && symbol.name().startsWith("line_")) {
      new PathWriter(layer, editor, on, fitting).write(symbol);
    } else if (figure instanceof Symbol symbol) {
      new SymbolWriter(layer, editor, on, fitting).write(symbol);
    }
  }

  private void write(Shape shape, Layer on, Fitting fitting) {
    Paint paint = shape.paint();
    SymbolWriter symbols = new SymbolWriter(layer, editor, on, fitting);
    List<Cell> covered = paint.hasFill() ? coveredCells(shape) : List.of();
    boolean hidesGrid = on.compareTo(Layer.GRID) >= 0 && paint.fill().isOpaque();
    Optional<TextWriter.Stored> disc =
        on == Layer.OVERLAY ? texts.withDisc(shape) : Optional.empty();
    if (!covered.isEmpty() && !(hidesGrid && covered.size() == 1)) {
      for (Cell cell : covered) {
        Shape square = Shape.box(cell.center(), 1, 1, Paint.filled(paint.fill()));
        int point = fitting.point(cell.center(), square);
        if (hidesGrid) {
          symbols.write(square);
        } else if (point != Points.NONE) {
          Surfaces.add(layer, point, List.of(paint.fill()));
        }
      }
      if (Box.of(shape).corners().stream()
          .anyMatch(
              corner ->
                  Math.hypot(Math.IEEEremainder(corner.x(), 1), Math.IEEEremainder(corner.y(), 1))
                      > Fitting.SLACK)) {
        // A seam would show beside a neighbour in the picture.
        fitting.slightly();
      }
      Color rim = paint.stroke();
      boolean standsOut =
          paint.hasStroke()
              && !Hue.areAlike(rim, paint.fill())
              && (!rim.isGrey() || (rim.isOpaque() && Hue.areAlike(paint.fill(), Color.BLACK)));
      if (standsOut && on.compareTo(Layer.GRID) < 0 && shape.width() % 1 != 0) {
        fitting.changed(
            "position",
            shape,
            "Penpa+ draws the rim of a coloured cell on the grid lines, and not just inside them.");
      }
      write(new Path(Outlines.of(shape), paint.withColors(Color.CLEAR, rim)), on, fitting);
    } else if (disc.isPresent()) {
      texts.keep(disc.get(), fitting);
    } else if (!symbols.write(shape)) {
      write(asPath(shape), on, fitting);
    }
  }

  /** The cells that a rectangle fills; none if it does not follow the grid lines. */
  private List<Cell> coveredCells(Shape shape) {
    Box box = Box.of(shape);
    boolean aligned =
        Stream.of(box.left(), box.top(), box.right(), box.bottom())
            .allMatch(edge -> Math.abs(edge - Math.round(edge)) <= Fitting.SLACK);
    if (!editor.header().isSquare()
        || !aligned
        || shape.form() != Shape.Form.RECTANGLE
        || shape.radius() > 0.1
        || shape.angle() % 90 != 0
        || box.width() * box.height() > MOST_COVERED_CELLS) {
      return List.of();
    }
    List<Point> inner = box.grown(-0.5).corners();
    return Cell.block(Cell.containing(inner.get(0)), Cell.containing(inner.get(2)));
  }

  /** A thin bar is a line; any other shape is its outline. */
  private static Path asPath(Shape shape) {
    Paint paint = shape.paint();
    double thickness = Math.min(shape.width(), shape.height()) + paint.width();
    if (thickness > 0.3
        || !paint.hasFill()
        || (paint.hasStroke() && !Hue.areAlike(paint.fill(), paint.stroke()))) {
      return new Path(Outlines.of(shape), paint);
    }
    double along = shape.angle() + (shape.width() > shape.height() ? 0 : 90);
    double half = Math.max(shape.width(), shape.height()) / 2;
    return new Path(
        Outline.through(
            List.of(shape.center().step(-half, along), shape.center().step(half, along))),
        Paint.stroked(paint.fill(), thickness).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND));
  }
}
