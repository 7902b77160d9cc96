package io.github.pangrid.format.penpa.read;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.Junctions;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tools.jackson.databind.node.IntNode;

/** Reads whatever is left in a layer as marks, in the order in which the app paints. */
final class MarkReader {
  private static final Head ARROW_HEAD = Head.open(LineStyles.ARROW_HEAD);

  private final ObjectLayer layer;
  private final Points points;
  private final Editor editor;
  private final Junctions junctions;
  private final Notes notes;
  private final Set<Mark> marks = new LinkedHashSet<>();

  MarkReader(ObjectLayer layer, Editor editor, Junctions junctions, Notes notes) {
    this.layer = layer;
    this.editor = editor;
    this.junctions = junctions;
    this.notes = notes;
    points = editor.points();
  }

  List<Mark> read() {
    // A thermometer or an arrow that is no clue is its line and a symbol, which look the same.
    for (Item path : layer.all(Element.THERMO)) {
      addBulb(path, 3, "circle_L", Item.UNDER);
      layer.add(Element.NO_BULB_THERMO, path);
    }
    for (Item path : layer.take(Element.ARROW, each -> each.points().size() > 1)) {
      addBulb(path, SymbolKinds.BULB, SymbolKinds.PILL, Item.OVER);
      layer.add(Element.DIRECTION, path);
    }
    layer.all(Element.SURFACE).forEach(this::readSurface);
    readSymbols(Item.UNDER, Layer.UNDERLAY);
    layer.all(Element.SQUARE_FRAME).forEach(path -> readBand(path, LineStyles.FRAME_WIDTH, 0));
    for (Item path : layer.all(Element.NO_BULB_THERMO)) {
      readBand(path, LineStyles.THERMO_WIDTH, junctions.thermoGap(path));
    }
    for (Item polygon : layer.all(Element.POLYGON)) {
      Color color = polygon.colorOr(Color.BLACK);
      Paint paint = Paint.of(color, color, points.header().inCells(1));
      add(new Path(Outline.around(points.positions(polygon.points())), paint), Layer.GRID);
    }
    marks.addAll(new LineReader(layer, points, editor.lines()).read());
    readDirections();
    for (int left = layer.all(Element.KILLER_CAGE).size(); left > 0; left--) {
      notes.cannotHold(
          "cage", "A killer cage keeps only its outline and label, and is no longer a cage.");
    }
    List<TextStyles.Drawn> texts = new ArrayList<>();
    for (Element element : List.of(Element.NUMBER, Element.NUMBER_S)) {
      layer.all(element).forEach(number -> texts.add(draw(number, element)));
    }
    texts.stream()
        .map(TextStyles.Drawn::disc)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparing(Shape::center).thenComparingDouble(disc -> -disc.width()))
        .forEach(disc -> add(disc, Layer.OVERLAY));
    readSymbols(Item.OVER, Layer.OVERLAY);
    texts.forEach(drawn -> add(drawn.text(), Layer.OVERLAY));
    List<Mark> stack = new ArrayList<>(marks);
    stack.sort(Comparator.comparing(Mark::layer));
    return stack;
  }

  private TextStyles.Drawn draw(Item number, Element element) {
    TextStyles.Drawn drawn = editor.texts().draw(number, element);
    if (drawn.text() instanceof Symbol && !editor.texts().ink(number.ink()).letters().hasFill()) {
      notes.cannotHold(
          "text",
          "An outlined clue with an arrow or with several numbers is drawn in solid black.");
    }
    return drawn;
  }

  private void add(Figure figure, Layer on) {
    if (Symbols.isVisible(figure)) {
      marks.add(new Mark(figure, on));
    }
  }

  private void addBulb(Item path, int variant, String name, int level) {
    layer.stack(
        Element.SYMBOL,
        Item.symbol(path.point(), IntNode.valueOf(variant), name, level, path.color()));
  }

  private void readSurface(Item surface) {
    List<Point> corners = points.corners(surface.point());
    List<Color> colors = Surfaces.colors(surface);
    if (corners.isEmpty() && !colors.isEmpty()) {
      notes.cannotHold("surface", "Shading on a point that is no whole cell is left out.");
    } else if (colors.size() > 1) {
      notes.cannotHold(
          "surface", "A cell of several colours outside the board keeps only its first.");
    }
    if (!corners.isEmpty() && !colors.isEmpty()) {
      Paint paint = Paint.filled(colors.get(0));
      add(
          points.header().isSquare()
              ? Shape.box(points.position(surface.point()), 1, 1, paint)
              : new Path(Outline.around(corners), paint),
          Layer.UNDERLAY);
    }
  }

  private void readSymbols(int level, Layer on) {
    for (Item item : layer.all(Element.SYMBOL)) {
      String name = item.name();
      if (Lenient.integer(item.value().path(2), 0) != level) {
        continue;
      }
      Point at = points.position(item.point());
      Symbol symbol = editor.symbols().read(item.value().path(0), name, at, item.color());
      if (!Symbols.names().contains(name)) {
        notes.cannotHold("symbol", "The symbol \"" + name + "\" is unknown, and is left out.");
      } else if (!symbol.variants().isEmpty() || !Symbols.expand(symbol).isEmpty()) {
        add(symbol, on);
      }
    }
  }

  private void readBand(Item path, double width, double gap) {
    if (path.points().size() > 1) {
      Paint paint =
          Paint.stroked(path.colorOr(LineStyles.THERMO), width)
              .withEnds(Paint.Cap.SQUARE, Paint.Join.MITER);
      add(new Path(shortened(path, 0, gap), paint), Layer.UNDERLAY);
    }
  }

  /** An arrow that starts in a pill starts on its rim. */
  private void readDirections() {
    Set<Cell> inPills = new HashSet<>();
    for (Item item : layer.all(Element.SYMBOL)) {
      int variant = item.variant(0);
      if (item.name().equals(SymbolKinds.PILL) && variant >= 1 && variant <= SymbolKinds.BULB) {
        Cell first = points.square(item.point());
        int further = variant == SymbolKinds.BULB ? 0 : (variant + 1) / 2;
        inPills.addAll(
            Cell.block(first, variant % 2 == 1 ? first.plus(0, further) : first.plus(further, 0)));
      }
    }
    for (Item path : layer.all(Element.DIRECTION)) {
      if (path.points().size() > 1) {
        boolean inPill =
            points.spot(path.point()) == Spot.CELL && inPills.contains(points.square(path.point()));
        Outline shaft =
            shortened(path, inPill ? LineStyles.PILL_RADIUS : 0, junctions.arrowGap(path));
        Paint paint =
            Paint.stroked(path.colorOr(LineStyles.ARROW), editor.lines().arrowWidth)
                .withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
        add(new Path(shaft, paint, ARROW_HEAD), Layer.LINES);
      }
    }
  }

  private Outline shortened(Item path, double atStart, double atEnd) {
    return Outline.through(Outlines.shortened(points.positions(path.points()), atStart, atEnd));
  }
}
