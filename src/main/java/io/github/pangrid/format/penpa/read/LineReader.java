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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Reads a layer's segments as marks, joining those of one paint into long paths. */
record LineReader(ObjectLayer layer, Points points, LineStyles styles) {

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
    Map<Paint, Map<Segment, Integer>> turns = new LinkedHashMap<>();
    for (int turn = 0; turn < lines.size(); turn++) {
      Item line = lines.get(turn);
      Paint paint = pen.apply(line);
      if (paint.isVisible() && line.isSegment() && line.point() != line.last()) {
        Segment segment = new Segment(position.apply(line.point()), position.apply(line.last()));
        turns.computeIfAbsent(paint, unused -> new HashMap<>()).put(segment, turn);
      }
    }
    // A path lies where the app paints its last piece.
    Map<Integer, Mark> marks = new TreeMap<>();
    turns.forEach(
        (paint, turnOf) -> {
          for (List<Point> chain : Boundary.chains(turnOf.keySet())) {
            int last = 0;
            for (int i = 1; i < chain.size(); i++) {
              last =
                  Math.max(
                      last, turnOf.getOrDefault(new Segment(chain.get(i - 1), chain.get(i)), 0));
            }
            marks.put(last, new Mark(new Path(Outline.through(thinned(chain)), paint), on));
          }
        });
    return new ArrayList<>(marks.values());
  }

  /** Leaves out the points that a writer puts back when it cuts a line into pieces. */
  private List<Point> thinned(List<Point> chain) {
    List<Point> kept = new ArrayList<>();
    for (int i = 0; i < chain.size(); i++) {
      if (i == 0
          || i == chain.size() - 1
          || !isCut(chain.get(i - 1), chain.get(i), chain.get(i + 1))) {
        kept.add(chain.get(i));
      }
    }
    return kept;
  }

  private boolean isCut(Point before, Point here, Point after) {
    if (!Outlines.goesStraight(before, here, after)) {
      return false;
    }
    int middle = points.at(here, Points.ANY);
    return points.cutsBetween(points.at(before, Points.ANY), middle)
        && points.cutsBetween(middle, points.at(after, Points.ANY));
  }
}
