package io.github.pangrid.format.penpa.write;

import io.github.pangrid.codec.Json;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Writes symbols, and the shapes that one of the app's symbols can stand for. */
final class SymbolWriter {
  private record Size(String name, double across) {}

  private static final List<Size> CIRCLES =
      List.of(
          new Size("circle_L", 0.86),
          new Size("circle_M", 0.7),
          new Size("circle_S", 0.44),
          new Size("circle_SS", 0.26));
  private static final List<Size> SQUARES =
      List.of(
          new Size("square_LL", 1),
          new Size("square_L", 0.8),
          new Size("square_M", 0.7),
          new Size("square_S", 0.44),
          new Size("square_SS", 0.26));
  private static final List<Size> DIAMONDS =
      List.of(
          new Size("diamond_L", 0.61),
          new Size("diamond_M", 0.5),
          new Size("diamond_S", 0.31),
          new Size("diamond_SS", 0.18));

  private final ObjectLayer layer;
  private final Points points;
  private final SymbolKinds kinds;

  SymbolWriter(ObjectLayer layer, Points points, Version version) {
    this.layer = layer;
    this.points = points;
    kinds = new SymbolKinds(points.header(), version);
  }

  void write(Symbol symbol, Layer on, Fitting fitting) {
    int point = fitting.point(symbol.at(), symbol);
    if (point == Points.NONE) {
      return;
    }
    JsonNode value = kinds.storedValue(symbol);
    String name = SymbolKinds.storedName(symbol);
    if (!kinds.read(value, name, symbol.at(), symbol.color()).equals(symbol)) {
      fitting.approximated(
          "symbol", symbol, "Penpa+ cannot scale or turn a symbol, so it has its usual form.");
    }
    add(point, value, name, symbol.color(), on, symbol, fitting);
  }

  /** A symbol that stands for another figure, and points as seen whatever the stored rotation. */
  void writeFor(Figure figure, Symbol symbol, Layer on, Fitting fitting) {
    int point = fitting.point(symbol.at(), figure);
    if (point != Points.NONE) {
      add(point, kinds.storedValue(symbol), symbol.name(), symbol.color(), on, figure, fitting);
    }
  }

  private void add(
      int point,
      JsonNode value,
      String name,
      @Nullable Color color,
      Layer on,
      Figure figure,
      Fitting fitting) {
    Item item =
        Item.at(
            point,
            Json.array().add(value).add(name).add(on.compareTo(Layer.LINES) < 0 ? 1 : 2),
            color);
    if (!item.equals(layer.get(Element.SYMBOL, item.key())) && !layer.stack(Element.SYMBOL, item)) {
      fitting.crowded(figure);
    }
  }

  /** False if no symbol is near enough to the shape. */
  boolean write(Shape shape, Layer on, Fitting fitting) {
    double across = (shape.width() + shape.height()) / 2;
    if (Math.abs(shape.width() - shape.height()) > 0.2 * across + 0.05 || across > 1.15) {
      return writePill(shape, on, fitting);
    }
    boolean round = shape.form() == Shape.Form.ELLIPSE || shape.radius() > across / 3;
    double tilt = round ? 0 : Math.abs(Math.IEEEremainder(shape.angle(), 90));
    List<Size> sizes = round ? CIRCLES : tilt > 22.5 ? DIAMONDS : SQUARES;
    ToDoubleFunction<Size> drawn =
        size ->
            size.across()
                * kinds.read(MissingNode.getInstance(), size.name(), Point.ORIGIN, null).scale();
    Size size =
        Collections.min(
            sizes,
            Comparator.comparingDouble(each -> Math.abs(drawn.applyAsDouble(each) - across)));
    fitting.size(across, drawn.applyAsDouble(size), shape);
    if (Math.min(tilt, 45 - tilt) > 5) {
      fitting.approximated("angle", shape, "Penpa+ has squares and diamonds, but nothing between.");
    }
    for (Symbol symbol : painted(size.name(), shape)) {
      writeFor(shape, symbol, on, fitting);
    }
    return true;
  }

  /** A plain symbol has one custom colour, so a fill and a rim of two colours take two symbols. */
  private static List<Symbol> painted(String name, Shape shape) {
    Paint paint = shape.paint();
    BiFunction<Integer, Color, Symbol> symbol =
        (variant, color) ->
            new Symbol(name, List.of(variant), shape.center(), "", color, 1, 0, false);
    boolean white = paint.fill().equals(Color.WHITE);
    boolean blackRim = paint.hasStroke() && paint.stroke().equals(Color.BLACK);
    Symbol rim = symbol.apply(paint.dash().isEmpty() ? 13 : 4, paint.stroke());
    if (!paint.hasFill()) {
      return List.of(rim);
    } else if (paint.fill().equals(Color.BLACK) && (blackRim || !paint.hasStroke())) {
      return List.of(Symbol.of(name, 2, shape.center()));
    } else if (!paint.hasStroke() || paint.stroke().equals(paint.fill())) {
      return List.of(white ? Symbol.of(name, 7, shape.center()) : symbol.apply(3, paint.fill()));
    } else if (blackRim && paint.dash().isEmpty()) {
      int variant = paint.width() > 0.04 ? 8 : 1;
      return List.of(
          white ? Symbol.of(name, variant, shape.center()) : symbol.apply(variant, paint.fill()));
    }
    return white && paint.dash().isEmpty()
        ? List.of(symbol.apply(10, paint.stroke()))
        : List.of(symbol.apply(3, paint.fill()), rim);
  }

  /** A rounded box over two or three cells in a row. */
  private boolean writePill(Shape shape, Layer on, Fitting fitting) {
    Box box = Box.of(shape);
    long further = Math.round(Math.max(box.width(), box.height()) - 0.85);
    Paint paint = shape.paint();
    if (!points.header().isSquare()
        || shape.radius() < 0.1
        || Math.abs(Math.min(box.width(), box.height()) - 0.85) > 0.2
        || further < 1
        || further > 2
        || !paint.hasStroke()
        || paint.fill().distance(Color.WHITE) > 16) {
      return false;
    }
    boolean upright = box.height() > box.width();
    int variant = (int) (2 * further - (upright ? 0 : 1));
    Point first = shape.center().step(-further / 2.0, upright ? 90 : 0);
    fitting.size(Math.min(shape.width(), shape.height()), 0.8, shape);
    writeFor(
        shape,
        new Symbol(
            paint.hasFill() ? "sudokumore" : "sudokuetc",
            List.of(paint.hasFill() ? variant : variant + 3),
            first,
            "",
            paint.stroke(),
            1,
            0,
            false),
        on,
        fitting);
    return true;
  }
}
