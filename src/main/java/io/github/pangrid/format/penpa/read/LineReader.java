package io.github.pangrid.format.penpa.read;

import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads a layer's segments as marks, joining those of one paint into long paths. */
record LineReader(ObjectLayer layer, Points points, LineStyles styles) {

  private record Stroke(Paint paint, Set<Segment> segments) {}

  List<Mark> read() {
    Function<Item, Paint> wallPen =
        wall -> styles.paint(wall).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
    List<Mark> marks = joined(layer.all(Element.WALL), wallPen, points::position, Layer.LINES);
    IntFunction<Point> inCorner = new CageOutlines(points)::drawnAt;
    marks.addAll(joined(layer.all(Element.CAGE), styles::paint, inCorner, Layer.CAGES));

    List<Item> strokes = new ArrayList<>();
    Set<Symbol> symbols =
        new TreeSet<>(
            Comparator.comparing(Symbol::at)
                .thenComparing(Symbol::name)
                .thenComparingDouble(Symbol::angle));
    for (Element element : List.of(Element.LINE, Element.EDGE)) {
      for (Item line : layer.all(element)) {
        symbol(line, element)
            .ifPresentOrElse(symbols::add, () -> strokes.addAll(line.pieces(points)));
      }
    }
    marks.addAll(joined(strokes, styles::paint, points::position, Layer.GRID));
    symbols.forEach(symbol -> marks.add(new Mark(symbol, Layer.GRID)));
    return marks;
  }

  /** A cross, a double line or a short one, none of which is a plain stroke. */
  private Optional<Symbol> symbol(Item line, Element element) {
    String name = LineStyles.SYMBOLS.get(line.style());
    if (name == null || (line.style() == LineStyles.SHORT && element != Element.LINE)) {
      return Optional.empty();
    }
    if (line.style() == LineStyles.CROSS) {
      return Optional.of(SymbolKinds.plain(name, 1, points.position(line.point()), line.color()));
    }
    if (!line.isSegment()) {
      return Optional.empty();
    }
    Segment segment = points.segment(line.points());
    double length = segment.from().distance(segment.to());
    double angle = segment.from().angleTo(segment.to());
    return Optional.of(
        new Symbol(name, List.of(1), segment.middle(), "", line.color(), length, angle, false));
  }

  private List<Mark> joined(
      List<Item> lines, Function<Item, Paint> pen, IntFunction<Point> position, Layer on) {
    List<Stroke> strokes = new ArrayList<>();
    Map<Paint, Integer> latest = new HashMap<>();
    Map<Segment, Integer> topmost = new HashMap<>();
    for (Item line : lines) {
      Paint paint = pen.apply(line);
      if (paint.isVisible() && line.isSegment() && line.point() != line.last()) {
        Segment segment = new Segment(position.apply(line.point()), position.apply(line.last()));
        int index = latest.getOrDefault(paint, -1);
        // It joins the others of its paint, unless that would take it under a line that it covers.
        if (index < topmost.getOrDefault(segment, 0)) {
          index = strokes.size();
          strokes.add(new Stroke(paint, new HashSet<>()));
          latest.put(paint, index);
        }
        strokes.get(index).segments().add(segment);
        topmost.put(segment, index);
      }
    }
    List<Mark> marks = new ArrayList<>();
    for (Stroke stroke : strokes) {
      for (List<Point> chain : Boundary.chains(stroke.segments())) {
        marks.add(new Mark(new Path(Outline.through(thinned(chain)), stroke.paint()), on));
      }
    }
    return marks;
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
