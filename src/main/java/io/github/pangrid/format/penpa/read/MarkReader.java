package io.github.pangrid.format.penpa.read;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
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
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads whatever is left in a layer as marks, in the order in which the app paints. */
final class MarkReader {
  private static final Head ARROW_HEAD = Head.open(0.35);

  private final ObjectLayer layer;
  private final Points points;
  private final TextStyles numbers;
  private final SymbolKinds kinds;
  private final Junctions junctions;
  private final Notes notes;
  private final Set<Mark> marks = new LinkedHashSet<>();

  MarkReader(ObjectLayer layer, Points points, Version version, Junctions junctions, Notes notes) {
    this.layer = layer;
    this.points = points;
    this.junctions = junctions;
    this.notes = notes;
    numbers = new TextStyles(points, version);
    kinds = new SymbolKinds(points.header(), version);
  }

  List<Mark> read() {
    splitOffBulbs(
        Element.THERMO, Element.NO_BULB_THERMO, Json.array().add(3).add("circle_L").add(1));
    splitOffBulbs(Element.ARROW, Element.DIRECTION, Json.array().add(5).add("sudokumore").add(2));
    layer.all(Element.SURFACE).forEach(this::readSurface);
    readSymbols(1, Layer.UNDERLAY);
    layer.all(Element.SQUARE_FRAME).forEach(path -> readBand(path, LineStyles.FRAME_WIDTH, 0));
    layer
        .all(Element.NO_BULB_THERMO)
        .forEach(path -> readBand(path, LineStyles.THERMO_WIDTH, junctions.thermoGap(path)));
    for (Item polygon : layer.all(Element.POLYGON)) {
      Color color = polygon.colorOr(Color.BLACK);
      add(
          new Path(
              Outline.around(points.positions(polygon.points())),
              Paint.of(color, color, points.header().inCells(1))),
          Layer.GRID);
    }
    marks.addAll(new LineReader(layer, points).read());
    readDirections();
    layer
        .all(Element.KILLER_CAGE)
        .forEach(
            cage ->
                notes.cannotHold(
                    "cage",
                    "A killer cage keeps only its outline and label, and is no longer a cage."));
    List<TextStyles.Drawn> texts =
        Stream.of(Element.NUMBER, Element.NUMBER_S)
            .flatMap(
                element -> layer.all(element).stream().map(number -> numbers.draw(number, element)))
            .toList();
    texts.stream()
        .map(TextStyles.Drawn::disc)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparing(Shape::center).thenComparingDouble(disc -> -disc.width()))
        .forEach(disc -> add(disc, Layer.OVERLAY));
    readSymbols(2, Layer.OVERLAY);
    texts.forEach(drawn -> add(drawn.text(), Layer.OVERLAY));
    List<Mark> stack = new ArrayList<>(marks);
    stack.sort(Comparator.comparing(Mark::layer));
    return stack;
  }

  private void add(Figure figure, Layer on) {
    if (Symbols.isVisible(figure)) {
      marks.add(new Mark(figure, on));
    }
  }

  /** A thermometer or an arrow that is no clue is its line and a symbol, which look the same. */
  private void splitOffBulbs(Element withBulb, Element withoutBulb, JsonNode bulb) {
    layer.take(
        withBulb,
        path -> {
          if (path.points().size() > 1 || withBulb == Element.THERMO) {
            layer.stack(Element.SYMBOL, Item.at(path.point(), bulb, path.color()));
          }
          return layer.add(withoutBulb, path);
        });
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

  private void readSymbols(int storedLayer, Layer on) {
    for (Item item : layer.all(Element.SYMBOL)) {
      String name = Lenient.text(item.value().path(1));
      if (Lenient.integer(item.value().path(2), 0) != storedLayer) {
        continue;
      }
      Symbol symbol =
          kinds.read(item.value().path(0), name, points.position(item.point()), item.color());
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
    List<Item> directions = layer.all(Element.DIRECTION);
    Set<Cell> inPills = new HashSet<>();
    for (Item item : directions.isEmpty() ? List.<Item>of() : layer.all(Element.SYMBOL)) {
      int variant = Lenient.integer(item.value().path(0), 0);
      if (Lenient.text(item.value().path(1)).equals("sudokumore") && variant >= 1 && variant <= 5) {
        Cell first = Cell.containing(points.position(item.point()));
        int further = variant == 5 ? 0 : (variant + 1) / 2;
        inPills.addAll(
            Cell.block(first, variant % 2 == 1 ? first.plus(0, further) : first.plus(further, 0)));
      }
    }
    for (Item path : directions) {
      if (path.points().size() > 1) {
        double start =
            inPills.contains(Cell.containing(points.position(path.point())))
                    && points.spot(path.point()) == Spot.CELL
                ? LineStyles.PILL_RADIUS
                : 0;
        Paint paint =
            Paint.stroked(path.colorOr(LineStyles.ARROW), points.header().inCells(3))
                .withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
        add(
            new Path(shortened(path, start, junctions.arrowGap(path)), paint, ARROW_HEAD),
            Layer.LINES);
      }
    }
  }

  private Outline shortened(Item path, double atStart, double atEnd) {
    return Outline.through(Outlines.shortened(points.positions(path.points()), atStart, atEnd));
  }
}
