package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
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
import io.github.pangrid.report.internal.Losses;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes marks into a layer, each as the app's own element that is most like it. */
public final class MarkWriter {
  private static final int MOST_COVERED_CELLS = 2500;

  private final ObjectLayer layer;
  private final Board board;
  private final TextWriter texts;
  private final SymbolWriter symbols;
  private final PathWriter paths;
  private final Fitting reporting;
  private final Fitting quiet;

  public MarkWriter(
      ObjectLayer layer, Board board, Version version, Set<Integer> keptFree, Losses losses) {
    this.layer = layer;
    this.board = board;
    texts =
        new TextWriter(layer, board.points(), new TextStyles(board.points(), version), keptFree);
    symbols = new SymbolWriter(layer, board.points(), version);
    paths = new PathWriter(layer, board.points(), symbols);
    reporting = new Fitting(board, losses, false);
    quiet = new Fitting(board, losses, true);
  }

  /** Writes a setter's marks and pangrid's own pictures of clues, all but images. */
  public void write(List<Mark> depicted, List<Mark> marks) {
    Set<Mark> own = Collections.newSetFromMap(new IdentityHashMap<>());
    own.addAll(depicted);
    for (Mark mark : Depiction.stack(depicted, marks)) {
      write(mark.figure(), mark.layer(), own.contains(mark) ? quiet : reporting);
    }
    texts.finish(reporting);
  }

  private void write(Figure figure, Layer on, Fitting fitting) {
    if (figure instanceof Text text) {
      texts.write(text, fitting);
    } else if (figure instanceof Path path) {
      paths.write(path, on, fitting);
    } else if (figure instanceof Shape shape) {
      write(shape, on, fitting);
    } else if (figure instanceof Symbol symbol && TextWriter.holdsText(symbol)) {
      texts.write(symbol, fitting);
    } else if (figure instanceof Symbol symbol && symbol.name().startsWith("line_")) {
      paths.write(symbol, fitting);
    } else if (figure instanceof Symbol symbol) {
      symbols.write(symbol, on, fitting);
    }
  }

  private void write(Shape shape, Layer on, Fitting fitting) {
    Paint paint = shape.paint();
    List<Cell> covered = paint.hasFill() ? coveredCells(shape) : List.of();
    boolean hidesGrid = on.compareTo(Layer.GRID) >= 0 && paint.fill().isOpaque();
    if (!covered.isEmpty() && !(hidesGrid && covered.size() == 1)) {
      for (Cell cell : covered) {
        cover(cell, paint.fill(), hidesGrid, fitting);
      }
      paths.write(
          new Path(Outlines.of(shape), paint.withColors(Color.CLEAR, paint.stroke())), on, fitting);
    } else if (!(on == Layer.OVERLAY && texts.takeDisc(shape))
        && !symbols.write(shape, on, fitting)) {
      paths.write(asPath(shape), on, fitting);
    }
  }

  private void cover(Cell cell, Color color, boolean hidesGrid, Fitting fitting) {
    Shape square = Shape.box(cell.center(), 1, 1, Paint.filled(color));
    int point = fitting.point(cell.center(), square);
    if (hidesGrid) {
      symbols.write(square, Layer.OVERLAY, fitting);
    } else if (point != Points.NONE) {
      Surfaces.add(layer, point, List.of(color));
    }
  }

  /** The cells that a rectangle fills; none if it does not follow the grid lines. */
  private List<Cell> coveredCells(Shape shape) {
    Box box = Box.of(shape);
    boolean aligned =
        Stream.of(box.left(), box.top(), box.right(), box.bottom())
            .allMatch(edge -> Math.abs(edge - Math.round(edge)) <= Fitting.SLACK);
    if (!board.grid().isSquare()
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
        || (paint.hasStroke()
            && paint.fill().equals(Color.WHITE)
            && !paint.stroke().equals(Color.WHITE))) {
      return new Path(Outlines.of(shape), paint);
    }
    double along = shape.angle() + (shape.width() > shape.height() ? 0 : 90);
    double half = Math.max(shape.width(), shape.height()) / 2;
    return new Path(
        Outline.through(
            List.of(shape.center().step(-half, along), shape.center().step(half, along))),
        Paint.stroked(paint.fill(), thickness));
  }
}
