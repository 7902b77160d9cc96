package io.github.pangrid.inspect;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.sight.Hue;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where lines and shapes leave which colours, to an eighth of a cell. White counts as paper. */
final class InkMap {
  private static final int PER_CELL = 8;
  private static final double FAINTEST_STROKE = 0.07;

  /** How far outside the board ink is still looked at, in cells. */
  private static final int REACH = 20;

  private final Box area;
  private final Map<Square, Set<Color>> colors = new HashMap<>();

  private record Square(int x, int y) {
    Point middle() {
      return new Point((x + 0.5) / PER_CELL, (y + 0.5) / PER_CELL);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Square square && x == square.x && y == square.y;
    }

    @Override
    public int hashCode() {
      return y * 4099 + x;
    }
  }

  InkMap(Grid grid, Collection<Figure> figures) {
    area = Box.of(grid).grown(REACH);
    figures.forEach(
        figure ->
            paint(
                figure,
                (square, color) ->
                    colors.computeIfAbsent(square, unused -> new HashSet<>(2)).add(color)));
  }

  /** Tools lighten colours in their own ways, so only a clear change of hue or depth counts. */
  static boolean looksAlike(Color one, Color other) {
    return one.distance(other) <= 24
        || (Hue.of(one) == Hue.of(other) && one.distance(other) <= 100);
  }

  /** The cells in which the figure has ink with nothing like it near by in this map. */
  List<Cell> uncovered(Figure figure) {
    Set<Cell> cells = new TreeSet<>();
    paint(
        figure,
        (square, color) -> {
          if (!hasNear(square, color)) {
            cells.add(Cell.containing(square.middle()));
          }
        });
    return List.copyOf(cells);
  }

  private boolean hasNear(Square square, Color color) {
    return IntStream.of(4, 0, 1, 2, 3, 5, 6, 7, 8)
        .mapToObj(
            i ->
                colors.getOrDefault(
                    new Square(square.x + i % 3 - 1, square.y + i / 3 - 1), Set.of()))
        .anyMatch(near -> near.stream().anyMatch(other -> looksAlike(color, other)));
  }

  private void paint(Figure figure, BiConsumer<Square, Color> brush) {
    List<Path> paths =
        figure instanceof Shape shape
            ? List.of(new Path(Outlines.of(shape), shape.paint()))
            : figure instanceof Path path ? Outlines.withoutHead(path) : List.of();
    for (Path path : paths) {
      List<List<Point>> runs = Outlines.flattened(path.outline());
      Paint paint = path.paint();
      if (shows(paint.fill())) {
        squaresIn(Box.of(path))
            .filter(square -> Outlines.encloses(runs, square.middle()))
            .forEach(square -> brush.accept(square, paint.fill()));
        // A sliver may hold the middle of no square.
        runs.forEach(run -> stroke(run, 0, square -> brush.accept(square, paint.fill())));
      }
      if (shows(paint.stroke())) {
        runs.forEach(
            run -> stroke(run, paint.width() / 2, square -> brush.accept(square, paint.stroke())));
      }
    }
  }

  private static boolean shows(Color color) {
    return color.distance(Color.WHITE) > 12;
  }

  private void stroke(List<Point> run, double halfWidth, Consumer<Square> brush) {
    double reach = Math.max(FAINTEST_STROKE, halfWidth);
    for (int i = 1; i < run.size(); i++) {
      Segment segment = new Segment(run.get(i - 1), run.get(i));
      squaresIn(Box.around(run.subList(i - 1, i + 1)).grown(reach))
          .filter(square -> segment.distance(square.middle()) <= reach)
          .forEach(brush);
    }
  }

  private Stream<Square> squaresIn(Box box) {
    int left = index(Math.max(box.left(), area.left()));
    int right = index(Math.min(box.right(), area.right()));
    return IntStream.rangeClosed(
            index(Math.max(box.top(), area.top())), index(Math.min(box.bottom(), area.bottom())))
        .boxed()
        .flatMap(y -> IntStream.rangeClosed(left, right).mapToObj(x -> new Square(x, y)));
  }

  private static int index(double coordinate) {
    return (int) Math.floor(coordinate * PER_CELL);
  }
}
