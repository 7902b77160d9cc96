package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.Junctions;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a mark's paths as lines, edges, walls, cage lines, bands, arrows and polygons. */
final class PathWriter {
  /** How far from a cell's middle the app may have started or stopped a path. */
  private static final List<Double> GAPS =
      List.of(0.0, Junctions.ARROW_GAP, LineStyles.PILL_RADIUS, Junctions.THERMO_GAP);

  /** The ends of a wider line are plain to see. */
  private static final double WIDE = 0.2;

  /** How far an arrow's head or its start may move, or its head grow. */
  private static final double HEAD_SLACK = 0.12;

  private final ObjectLayer layer;
  private final Points points;
  private final LineStyles styles;
  private final SymbolWriter symbols;
  private final Layer on;
  private final Fitting fitting;

  PathWriter(ObjectLayer layer, Editor editor, Layer on, Fitting fitting) {
    this.layer = layer;
    this.on = on;
    this.fitting = fitting;
    points = editor.points();
    styles = editor.lines();
    symbols = new SymbolWriter(layer, editor, on, fitting);
  }

  void write(Path path) {
    if (path.head() != null) {
      writeArrow(path);
      return;
    }
    Paint paint = path.paint();
    boolean rimIsThePolygons = paint.stroke().equals(paint.fill()) && paint.width() < 0.09;
    for (Outline run : path.outline().runs()) {
      List<Point> course = Outlines.flattened(run).get(0);
      if (paint.hasFill()) {
        writePolygon(run.isClosed() ? course.subList(0, course.size() - 1) : course, path);
      }
      if (paint.hasStroke() && !rimIsThePolygons && course.size() > 1) {
        writeStroke(course, path);
      }
    }
  }

  /** A cross, a double line or a short one. */
  void write(Symbol symbol) {
    int style =
        Stream.of(LineStyles.CROSS, LineStyles.SHORT)
            .filter(each -> symbol.name().equals(LineStyles.SYMBOLS.get(each)))
            .findFirst()
            .orElse(LineStyles.DOUBLE);
    LineStyles.Choice choice = new LineStyles.Choice(style, symbol.color());
    List<Integer> ends =
        style == LineStyles.CROSS
            ? List.of(fitting.point(symbol.at(), symbol))
            : List.of(end(symbol, -0.5), end(symbol, 0.5));
    // Only among the lines is it cut short.
    if (style == LineStyles.SHORT
        && !ends.contains(Points.NONE)
        && layer.get(Element.LINE, choice.between(ends).key()) == null) {
      layer.add(Element.LINE, choice.between(ends));
    } else {
      addLine(ends, element -> choice, symbol);
    }
  }

  private int end(Symbol line, double share) {
    return fitting.point(line.at().step(share * line.scale(), line.angle()), line);
  }

  /** A polygon lies over the grid lines, so one that was under them is made see-through. */
  private void writePolygon(List<Point> corners, Path path) {
    Color fill = path.paint().fill();
    int cell = points.nearest(Point.mean(corners), Points.CELLS);
    if (on.compareTo(Layer.GRID) < 0
        && cell != Points.NONE
        && Set.copyOf(points.corners(cell)).equals(Set.copyOf(corners))) {
      Surfaces.add(layer, cell, List.of(fill));
      return;
    }
    List<Integer> snapped = snapped(corners, path);
    Color color = on.compareTo(Layer.GRID) < 0 ? fill.seeThrough() : fill;
    if (Set.copyOf(snapped).size() < 3 && !points.positions(snapped).equals(corners)) {
      writeSpeck(Box.around(corners), Paint.filled(fill));
    } else if (!color.isClear()) {
      layer.add(Element.POLYGON, Item.path(snapped, Item.custom(color, Color.BLACK)));
    }
  }

  /** What falls between the app's points becomes a dot, so that it does not vanish. */
  private void writeSpeck(Box box, Paint paint) {
    symbols.write(
        Shape.circle(box.center(), Math.min(1, Math.max(box.width(), box.height())), paint));
  }

  private void writeStroke(List<Point> course, Path path) {
    Paint paint = path.paint();
    List<Integer> exact = course.stream().map(point -> points.at(point, Points.ANY)).toList();
    List<Integer> cageEnds =
        on == Layer.CAGES && points.header().hasCages()
            ? course.stream().map(new CageOutlines(points)::storedFor).toList()
            : List.of(Points.NONE);
    Box box = Box.around(course);
    if (!cageEnds.contains(Points.NONE)
        && (!points.header().isSquare() || goesCornerByCorner(cageEnds))) {
      writeSegments(Element.CAGE, cageEnds, path);
    } else if (paint.width() > 0.355
        && points.header().hasPaths()
        && box.width() + box.height() > 0) {
      boolean wide = paint.width() > 0.6;
      fitting.lineWidth(
          paint.width(), wide ? LineStyles.FRAME_WIDTH : LineStyles.THERMO_WIDTH, path);
      Color color = Item.custom(paint.stroke(), LineStyles.THERMO);
      Item band = Item.path(snapped(lengthened(course), path), color);
      layer.add(wide ? Element.SQUARE_FRAME : Element.NO_BULB_THERMO, band);
    } else if (on == Layer.LINES
        && paint.cap() == Paint.Cap.BUTT
        && exact.stream().allMatch(point -> points.spot(point) == Spot.EDGE)
        && points.header().hasPaths()) {
      writeSegments(Element.WALL, exact, path);
    } else if (course.size() == 3
        && exact.contains(Points.NONE)
        && Math.max(box.width(), box.height()) < 0.5
        && points.header().isSquare()) {
      writeChevron(course, path);
    } else {
      List<Integer> snapped = snapped(course, path);
      if (Set.copyOf(snapped).size() == 1) {
        writeSpeck(box.grown(paint.width() / 2), Paint.filled(paint.stroke()));
      }
      writeSegments(Element.LINE, snapped, path);
    }
  }

  /** The app skips a cage's line that leaves its cell for another vertex. */
  private boolean goesCornerByCorner(List<Integer> corners) {
    List<Point> places = points.positions(corners);
    BiPredicate<Integer, Set<Spot>> shares =
        (i, kinds) ->
            points.nearest(places.get(i - 1), kinds) == points.nearest(places.get(i), kinds);
    return IntStream.range(1, places.size())
        .allMatch(i -> shares.test(i, Points.CELLS) || shares.test(i, Set.of(Spot.VERTEX)));
  }

  private void writeChevron(List<Point> course, Path path) {
    Point back = course.get(0).midway(course.get(2));
    int pointing = Math.floorMod(Math.round(back.angleTo(course.get(1)) / 90) + 2, 4);
    // One near a cell's side stays inside the cell, where it belongs.
    Point middle = back.midway(course.get(1));
    int edge = points.nearest(middle, Set.of(Spot.EDGE));
    int side = points.nearest(middle, Set.of(Spot.SIDE));
    boolean inside =
        edge != Points.NONE
            && side != Points.NONE
            && points.position(edge).distance(middle) > 0.04
            && points.position(side).distance(middle) < 0.2;
    Point at = inside ? points.position(side) : middle;
    writeSmall(path, SymbolKinds.plain("inequality", 5 + pointing, at, path.paint().stroke()));
  }

  private void writeSmall(Path path, Symbol symbol) {
    fitting.changed(
        "shape", path, "Penpa+ cannot draw so small a path, so its nearest symbol stands for it.");
    symbols.writeFor(path, symbol);
  }

  private void writeSegments(Element kind, List<Integer> course, Path path) {
    Function<Element, LineStyles.Choice> choice = element -> styles.nearest(path.paint(), element);
    Paint written = styles.paint(choice.apply(kind));
    fitting.lineWidth(path.paint().width(), written.width(), path);
    if (written.width() > WIDE && kind != Element.WALL && path.paint().cap() != written.cap()) {
      if (path.paint().cap() == Paint.Cap.BUTT || !path.paint().stroke().isOpaque()) {
        fitting.nearly("shape", path, "Penpa+ draws a wide line piece by piece, with square ends.");
      } else {
        fitting.slightly();
      }
    }
    for (int i = 1; i < course.size(); i++) {
      if (course.get(i - 1).equals(course.get(i))) {
        continue;
      }
      for (List<Integer> piece : points.pieces(course.get(i - 1), course.get(i))) {
        if (kind == Element.LINE || !layer.place(kind, choice.apply(kind).between(piece))) {
          addLine(piece, choice, path);
        }
      }
    }
  }

  /**
   * Among the lines if it touches a cell's middle, else among the edges; or wherever there is room.
   */
  private void addLine(
      List<Integer> ends, Function<Element, LineStyles.Choice> choice, Figure figure) {
    boolean alongEdges =
        ends.stream().noneMatch(end -> points.spot(end) == Spot.CELL)
            && ends.stream().anyMatch(end -> points.spot(end) == Spot.VERTEX);
    if (ends.contains(Points.NONE)) {
      return;
    }
    // A margin's thin line gives way to one that covers it.
    Item thin = Item.between(ends, LineStyles.THIN, null);
    if (on.compareTo(Layer.GRID) >= 0
        && figure instanceof Path path
        && path.paint().stroke().isOpaque()
        && path.paint().dash().isEmpty()
        && thin.equals(layer.get(Element.EDGE, thin.key()))) {
      layer.remove(Element.EDGE, thin.key());
    }
    for (Element element :
        alongEdges ? List.of(Element.EDGE, Element.LINE) : List.of(Element.LINE, Element.EDGE)) {
      if (layer.place(element, choice.apply(element).between(ends))) {
        return;
      }
    }
    fitting.crowded(figure);
  }

  private void writeArrow(Path arrow) {
    List<Point> course = arrow.outline().points();
    Point tail = course.get(0);
    Point tip = course.get(course.size() - 1);
    Color color = arrow.paint().stroke();
    List<Point> whole = lengthened(course);
    boolean onPoints =
        arrow.paint().width() == styles.arrowWidth
            && whole.stream().allMatch(point -> points.at(point, Points.ANY) != Points.NONE);
    if (!points.header().hasPaths()) {
      Outlines.withoutHead(arrow).forEach(this::write);
    } else if (!onPoints
        && course.size() == 2
        && tail.distance(tip) < 0.8
        && points.header().isSquare()) {
      // One that leads away from a cell's middle is the kind that stands beside a clue.
      Point clue = Cell.containing(tail.toward(tip, -0.2)).center();
      boolean besideClue =
          clue.distance(tail) > 0.15
              && Math.abs(Math.IEEEremainder(clue.angleTo(tail) - tail.angleTo(tip), 360)) < 10;
      int variant = SymbolKinds.arrowVariant(tail.angleTo(tip));
      String name = besideClue ? "arrow_eight" : "arrow_S";
      Point at = besideClue ? clue : tail.midway(tip);
      writeSmall(arrow, SymbolKinds.plain(name, variant, at, Item.custom(color, Color.BLACK)));
    } else {
      fitting.lineWidth(arrow.paint().width(), styles.arrowWidth, arrow);
      Head head = requireNonNull(arrow.head());
      if (Math.abs(head.length() - LineStyles.ARROW_HEAD) > HEAD_SLACK
          || tip.distance(whole.get(whole.size() - 1)) > HEAD_SLACK) {
        fitting.nearly(
            "shape",
            arrow,
            "Penpa+ has one size of arrow head, and puts it on one of its own points.");
      }
      if (tail.distance(whole.get(0)) > HEAD_SLACK) {
        fitting.stubs().add(new Fitting.Stub(whole.get(0), arrow));
      }
      Color custom = Item.custom(color, LineStyles.ARROW);
      layer.add(Element.DIRECTION, Item.path(snapped(whole, arrow), custom));
    }
  }

  /**
   * Takes the ends back to the middles of their cells, where the app itself would stop short of
   * them.
   */
  private List<Point> lengthened(List<Point> course) {
    List<Point> whole = new ArrayList<>(course);
    for (int[] end : new int[][] {{course.size() - 1, course.size() - 2}, {0, 1}}) {
      Point from = whole.get(end[0]);
      Point inner = whole.get(end[1]);
      Stream.of(Points.CELLS, Points.ANY)
          .flatMap(kinds -> GAPS.stream().map(gap -> points.at(from.toward(inner, -gap), kinds)))
          .filter(point -> point != Points.NONE)
          .findFirst()
          .ifPresent(point -> whole.set(end[0], points.position(point)));
    }
    return whole;
  }

  private List<Integer> snapped(List<Point> course, Figure figure) {
    List<Integer> numbers = new ArrayList<>();
    Point worst = course.get(0);
    double furthest = 0;
    for (int i = 0; i < course.size(); i++) {
      int point = points.nearest(course.get(i), Points.ANY);
      double shift =
          point == Points.NONE ? Double.MAX_VALUE : points.position(point).distance(course.get(i));
      worst = shift > furthest ? course.get(i) : worst;
      furthest = Math.max(furthest, shift);
      if (point != Points.NONE
          && (shift == 0 || numbers.isEmpty() || numbers.get(numbers.size() - 1) != point)) {
        numbers.add(point);
      }
    }
    fitting.point(worst, figure);
    // An outline inside its cells would come to lie on the grid lines, whoever drew it.
    if (on == Layer.CAGES && furthest > Fitting.SLACK) {
      fitting.lost(
          figure,
          "Penpa+ cannot draw this outline inside its cells, so it runs along the grid lines.");
    }
    return numbers;
  }
}
