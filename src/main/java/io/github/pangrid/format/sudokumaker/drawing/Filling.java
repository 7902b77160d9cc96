package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.format.Runs;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fills an outline, which the app cannot: with rectangles if all its sides are level or upright,
 * and else with a line that runs to and fro.
 */
final class Filling {
  private static final double FINEST_PEN = 0.02;
  private static final double BROADEST_PEN = 0.08;
  private static final int MOST_ROWS = 300;

  private final List<List<Point>> runs;
  private final Paint paint;

  private record Span(double left, double right) {}

  Filling(List<List<Point>> runs, Paint paint) {
    this.runs = runs;
    this.paint = paint;
  }

  List<Figure> figures() {
    List<Double> levels =
        Runs.risingSides(runs).stream()
            .flatMap(side -> Stream.of(side.from().y(), side.to().y()))
            .distinct()
            .sorted()
            .toList();
    return levels.size() <= MOST_ROWS && Runs.areUpright(runs) ? rectangles(levels) : hatching();
  }

  /** The stretches of a level line that lie inside. */
  private List<Span> spans(double y) {
    double[] ends = Outlines.spansAt(runs, y, paint.evenOdd());
    return IntStream.range(0, ends.length / 2)
        .mapToObj(i -> new Span(ends[2 * i], ends[2 * i + 1]))
        .toList();
  }

  private List<Figure> rectangles(List<Double> levels) {
    List<Figure> rectangles = new ArrayList<>();
    for (int i = 1; i < levels.size(); i++) {
      double y = (levels.get(i - 1) + levels.get(i)) / 2;
      for (Span span : spans(y)) {
        Point middle = new Point((span.left() + span.right()) / 2, y);
        rectangles.add(
            Shape.box(
                middle,
                span.right() - span.left(),
                levels.get(i) - levels.get(i - 1),
                Paint.filled(paint.fill())));
      }
    }
    return rectangles;
  }

  /** The app paints the lines of one constraint as one, so even a tint comes out level. */
  private List<Figure> hatching() {
    Box box = Box.around(runs.stream().flatMap(List::stream).toList());
    double width =
        Math.max(
            box.height() / MOST_ROWS,
            Math.max(FINEST_PEN, Math.min(BROADEST_PEN, Math.min(box.width(), box.height()) / 12)));
    Paint pen = Paint.stroked(paint.fill(), Decimals.round(width, 2));
    int rows = (int) Math.ceil(box.height() / (pen.width() * 0.85));
    List<List<Point>> lines = new ArrayList<>();
    List<List<Point>> growing = List.of();
    for (int row = 0; row < rows; row++) {
      double y = box.top() + box.height() * (row + 0.5) / rows;
      List<List<Point>> grown = new ArrayList<>();
      for (Span span : spans(y)) {
        double inset = Math.min(pen.width() / 4, (span.right() - span.left()) / 2);
        Point start = coarse(row % 2 == 0 ? span.left() + inset : span.right() - inset, y);
        List<Point> line =
            growing.stream()
                .filter(each -> each.get(each.size() - 1).distance(start) < 2.5 * pen.width())
                .findFirst()
                .orElseGet(ArrayList::new);
        if (line.isEmpty()) {
          lines.add(line);
        }
        line.addAll(
            List.of(start, coarse(row % 2 == 0 ? span.right() - inset : span.left() + inset, y)));
        grown.add(line);
      }
      growing = grown;
    }
    // The outline smooths the ends of the rows.
    if (!paint.hasStroke()) {
      runs.forEach(run -> lines.add(Stream.concat(run.stream(), Stream.of(run.get(0))).toList()));
    }
    return lines.stream().<Figure>map(line -> Primitives.line(line, pen)).toList();
  }

  /** Fewer decimals make a shorter link. */
  private static Point coarse(double x, double y) {
    return new Point(Decimals.round(x, 2), Decimals.round(y, 3));
  }
}
