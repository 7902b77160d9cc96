package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.format.Runs;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;

/** Takes a figure apart into what the app has: boxes, ellipses, lines between cells, and text. */
record Pieces(Canvas canvas, Losses losses) {
  /** A corner with up to this radius passes for a sharp one. */
  static final double SHARP = 0.1;

  /** A stroke up to this wide passes for the app's thin rim. */
  private static final double THIN = 0.05;

  List<Figure> of(Figure figure) {
    List<Figure> pieces = new ArrayList<>();
    if (figure instanceof Path path) {
      Outlines.withoutHead(path).forEach(part -> addPath(part, pieces));
    } else if (figure instanceof Shape shape) {
      addShape(shape, pieces);
    } else {
      pieces.add(figure);
    }
    return pieces;
  }

  private void addShape(Shape shape, List<Figure> pieces) {
    Paint paint = shape.paint();
    boolean rounded = shape.radius() > SHARP;
    if (!paint.dash().isEmpty()
        || (paint.width() > THIN
            && !rounded
            && !(paint.fill().isOpaque() && paint.stroke().isOpaque()))) {
      addShape(shape.painted(Paint.filled(paint.fill())), pieces);
      addPath(new Path(Outlines.of(shape), paint.withColors(Color.CLEAR, paint.stroke())), pieces);
    } else if (rounded && !paint.fill().isOpaque()) {
      addPath(new Path(Outlines.of(shape), paint), pieces);
    } else if (paint.hasStroke() && (rounded || paint.width() > THIN)) {
      addShape(grown(shape, paint.width(), paint.stroke().onWhite()), pieces);
      addShape(grown(shape, -paint.width(), paint.fill()), pieces);
    } else if (rounded) {
      addRounded(shape, pieces);
    } else if (paint.isVisible()) {
      pieces.add(shape);
    }
  }

  private static Shape grown(Shape shape, double by, Color fill) {
    double width = Math.max(0, shape.width() + by);
    double height = Math.max(0, shape.height() + by);
    double radius = shape.radius() > SHARP ? shape.radius() + by / 2 : 0;
    return new Shape(
        shape.form(),
        shape.center(),
        width,
        height,
        Math.max(0, radius),
        shape.angle(),
        Paint.filled(fill));
  }

  /** Two boxes that cross, and a disc in each corner. */
  private static void addRounded(Shape shape, List<Figure> pieces) {
    Point center = shape.center();
    double across = 2 * shape.radius();
    double halfX = (shape.width() - across) / 2;
    double halfY = (shape.height() - across) / 2;
    pieces.add(Shape.box(center, shape.width(), 2 * halfY, shape.paint()).turned(shape.angle()));
    pieces.add(Shape.box(center, 2 * halfX, shape.height(), shape.paint()).turned(shape.angle()));
    new Box(-halfX, -halfY, halfX, halfY)
        .corners().stream()
            .map(corner -> center.plus(corner.x(), corner.y()).turned(shape.angle(), center))
            .distinct()
            .forEach(corner -> pieces.add(Shape.circle(corner, across, shape.paint())));
  }

  private void addPath(Path path, List<Figure> pieces) {
    Paint paint = path.paint();
    List<List<Point>> runs = Outlines.flattened(path.outline());
    if (paint.hasFill()) {
      pieces.addAll(RectangleStrips.ofFill(runs, paint));
      if (!Runs.areUpright(runs)) {
        losses.approximated(
            "shape",
            Footprint.cellsOf(canvas.grid(), path),
            "f-puzzles has only rectangles and ellipses, so other shapes are built from thin"
                + " strips.");
      }
    }
    for (List<Point> run : paint.hasStroke() ? runs : List.<List<Point>>of()) {
      if (paint.dash().isEmpty() && run.stream().allMatch(this::isCenter)) {
        pieces.add(new Path(Outline.through(run), Paint.stroked(paint.stroke(), paint.width())));
      } else {
        pieces.addAll(RectangleStrips.ofStroke(run, paint));
      }
    }
  }

  private boolean isCenter(Point point) {
    return Cell.containing(point).center().distance(point) < 0.02
        && canvas.reach().grown(0.02).contains(point);
  }
}
