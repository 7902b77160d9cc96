package io.github.pangrid.format.penpa.read;

import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads a layer's segments as marks, joining those of one paint into long paths. */
final class LineReader {
  /** Thin lines over thick ones, and an order that does not depend on how the link stored them. */
  private static final Comparator<Paint> THICKEST_FIRST =
      Comparator.comparingDouble((Paint paint) -> -paint.width())
          .thenComparing(paint -> paint.stroke() + " " + paint.dash() + paint.cap());

  private final ObjectLayer layer;
  private final Points points;
  private final LineStyles styles;

  LineReader(ObjectLayer layer, Points points) {
    this.layer = layer;
    this.points = points;
    styles = new LineStyles(points.header());
  }

  List<Mark> read() {
    List<Mark> marks = new ArrayList<>();
    Map<Paint, Set<Segment>> walls = new TreeMap<>(THICKEST_FIRST);
    layer
        .all(Element.WALL)
        .forEach(
            wall ->
                add(
                    walls,
                    styles.paint(wall).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND),
                    wall.points(),
                    points::position));
    join(walls, Layer.LINES, marks);

    Map<Paint, Set<Segment>> cages = new TreeMap<>(THICKEST_FIRST);
    CageOutlines outlines = new CageOutlines(points);
    layer
        .all(Element.CAGE)
        .forEach(line -> add(cages, styles.paint(line), line.points(), outlines::drawnAt));
    join(cages, Layer.CAGES, marks);

    Map<Paint, Set<Segment>> lines = new TreeMap<>(THICKEST_FIRST);
    Set<Symbol> symbols =
        new TreeSet<>(
            Comparator.comparing(Symbol::at)
                .thenComparing(Symbol::name)
                .thenComparingDouble(Symbol::angle));
    for (Element element : List.of(Element.LINE, Element.EDGE)) {
      for (Item line : layer.all(element)) {
        symbol(line, element)
            .ifPresentOrElse(
                symbols::add,
                () ->
                    points
                        .pieces(line.point(), line.last())
                        .forEach(piece -> add(lines, styles.paint(line), piece, points::position)));
      }
    }
    join(lines, Layer.GRID, marks);
    symbols.forEach(symbol -> marks.add(new Mark(symbol, Layer.GRID)));
    return marks;
  }

  /** A cross, a double line or a short one, none of which is a plain stroke. */
  private Optional<Symbol> symbol(Item line, Element element) {
    Point from = points.position(line.point());
    if (line.style() == LineStyles.CROSS) {
      return Optional.of(new Symbol("line_cross", List.of(1), from, "", line.color(), 1, 0, false));
    }
    if (line.points().size() < 2
        || !(line.style() == LineStyles.DOUBLE
            || (line.style() == LineStyles.SHORT && element == Element.LINE))) {
      return Optional.empty();
    }
    Segment segment = points.segment(line.points());
    return Optional.of(
        new Symbol(
            line.style() == LineStyles.DOUBLE ? "line_double" : "line_short",
            List.of(1),
            segment.middle(),
            "",
            line.color(),
            segment.from().distance(segment.to()),
            segment.from().angleTo(segment.to()),
            false));
  }

  private static void add(
      Map<Paint, Set<Segment>> groups,
      Paint paint,
      List<Integer> ends,
      IntFunction<Point> position) {
    if (paint.isVisible() && ends.size() == 2 && !ends.get(0).equals(ends.get(1))) {
      groups
          .computeIfAbsent(paint, unused -> new HashSet<>())
          .add(new Segment(position.apply(ends.get(0)), position.apply(ends.get(1))));
    }
  }

  private void join(Map<Paint, Set<Segment>> groups, Layer on, List<Mark> marks) {
    groups.forEach(
        (paint, segments) ->
            Boundary.chains(segments)
                .forEach(
                    chain ->
                        marks.add(new Mark(new Path(Outline.through(thinned(chain)), paint), on))));
  }

  /** Leaves out the points that a writer puts back when it cuts a line into pieces. */
  private List<Point> thinned(List<Point> chain) {
    List<Integer> numbers = chain.stream().map(point -> points.at(point, Points.ANY)).toList();
    return IntStream.range(0, chain.size())
        .filter(
            i ->
                i == 0
                    || i == chain.size() - 1
                    || !Outlines.goesStraight(chain.get(i - 1), chain.get(i), chain.get(i + 1))
                    || !points.cutsBetween(numbers.get(i - 1), numbers.get(i))
                    || !points.cutsBetween(numbers.get(i), numbers.get(i + 1)))
        .mapToObj(chain::get)
        .toList();
  }
}
