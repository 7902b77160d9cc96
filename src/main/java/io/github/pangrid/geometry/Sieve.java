package io.github.pangrid.geometry;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.stream.IntStream;

/** A mesh of numbered spots over an area, by which figures tell how much they overlap. */
public final class Sieve {
  private static final int PER_CELL = 12;

  /** A thinner line could pass between the spots. */
  public static final double THINNEST = 1.05 / PER_CELL;

  private final Box area;
  private final int columns;
  private final int rows;

  public Sieve(Box area) {
    this.area = area;
    columns = (int) Math.ceil(area.width() * PER_CELL);
    rows = (int) Math.ceil(area.height() * PER_CELL);
  }

  public int size() {
    return columns * rows;
  }

  /** How many spots lie on so many square cells. */
  public static int spotsOn(double squareCells) {
    return (int) Math.round(squareCells * PER_CELL * PER_CELL);
  }

  /** The spots under a figure's ink. A text counts as the middle of its box. */
  public int[] under(Figure figure) {
    return IntStream.concat(IntStream.of(underFill(figure)), IntStream.of(underStroke(figure)))
        .toArray();
  }

  public int[] underFill(Figure figure) {
    if (figure instanceof Text text) {
      return inside(
          List.of(Box.of(text).grown(-0.1 * text.size()).corners()), /* evenOdd= */ false);
    }
    Paint paint = Paints.of(figure);
    return paint.hasFill()
        ? inside(runs(figure instanceof Shape shape ? thickened(shape) : figure), paint.evenOdd())
        : new int[0];
  }

  private static Shape thickened(Shape shape) {
    return new Shape(
        shape.form(),
        shape.center(),
        Math.max(THINNEST, shape.width()),
        Math.max(THINNEST, shape.height()),
        shape.radius(),
        shape.angle(),
        shape.paint());
  }

  public int[] underStroke(Figure figure) {
    Paint paint = Paints.of(figure);
    if (figure instanceof Text || !paint.hasStroke()) {
      return new int[0];
    }
    double reach = Math.max(paint.width(), THINNEST) / 2;
    IntStream.Builder spots = IntStream.builder();
    for (List<Point> run : runs(figure)) {
      for (int i = 1; i < run.size(); i++) {
        addAlong(run.get(i - 1), run.get(i), reach, spots);
      }
    }
    return spots.build().sorted().distinct().toArray();
  }

  private static List<List<Point>> runs(Figure figure) {
    if (figure instanceof Path path) {
      return Outlines.withoutHead(path).stream()
          .flatMap(part -> Outlines.flattened(part.outline()).stream())
          .toList();
    }
    return figure instanceof Shape shape ? Outlines.flattened(Outlines.of(shape)) : List.of();
  }

  private int[] inside(List<List<Point>> loops, boolean evenOdd) {
    Box box = Box.around(loops.stream().flatMap(List::stream).toList());
    IntStream.Builder spots = IntStream.builder();
    for (int row = rowFrom(box.top()); row < rowFrom(box.bottom()); row++) {
      double[] ends = Outlines.spansAt(loops, y(row), evenOdd);
      for (int i = 1; i < ends.length; i += 2) {
        for (int column = columnFrom(ends[i - 1]); column < columnFrom(ends[i]); column++) {
          spots.add(row * columns + column);
        }
      }
    }
    return spots.build().toArray();
  }

  private void addAlong(Point from, Point to, double reach, IntStream.Builder spots) {
    Box box = Box.around(List.of(from, to)).grown(reach);
    double across = to.x() - from.x();
    double down = to.y() - from.y();
    double squared = Math.max(across * across + down * down, Double.MIN_NORMAL);
    for (int row = rowFrom(box.top()); row < rowFrom(box.bottom()); row++) {
      for (int column = columnFrom(box.left()); column < columnFrom(box.right()); column++) {
        double x = x(column) - from.x();
        double y = y(row) - from.y();
        double done = Math.max(0, Math.min(1, (x * across + y * down) / squared));
        x -= done * across;
        y -= done * down;
        if (x * x + y * y <= reach * reach) {
          spots.add(row * columns + column);
        }
      }
    }
  }

  /** The first row that lies at this height or below. */
  private int rowFrom(double y) {
    return (int) Math.max(0, Math.min(rows, Math.ceil((y - area.top()) * PER_CELL - 0.5)));
  }

  private int columnFrom(double x) {
    return (int) Math.max(0, Math.min(columns, Math.ceil((x - area.left()) * PER_CELL - 0.5)));
  }

  private double x(int column) {
    return area.left() + (column + 0.5) / PER_CELL;
  }

  private double y(int row) {
    return area.top() + (row + 0.5) / PER_CELL;
  }
}
