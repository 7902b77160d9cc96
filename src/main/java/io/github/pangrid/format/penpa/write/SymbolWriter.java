package io.github.pangrid.format.penpa.write;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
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
import io.github.pangrid.sight.Sketch;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Writes a mark's symbols, and the shapes that one of the app's symbols can stand for. */
record SymbolWriter(ObjectLayer layer, Editor editor, Layer on, Fitting fitting) {
  private record Size(String name, double across) {}

  private static final List<Size> CIRCLES = sizes("circle", 0.86, 0.7, 0.44, 0.26);
  private static final List<Size> SQUARES = sizes("square", 1, 0.8, 0.7, 0.44, 0.26);
  private static final List<Size> DIAMONDS = sizes("diamond", 0.61, 0.5, 0.31, 0.18);

  /** From the largest that the family has, down to the smallest. */
  private static List<Size> sizes(String family, double... widths) {
    List<String> suffixes = List.of("_LL", "_L", "_M", "_S", "_SS").subList(5 - widths.length, 5);
    return IntStream.range(0, widths.length)
        .mapToObj(i -> new Size(family + suffixes.get(i), widths[i]))
        .toList();
  }

  void write(Symbol symbol) {
    int point = fitting.point(symbol.at(), symbol);
    if (point == Points.NONE) {
      return;
    }
    String name = SymbolKinds.storedName(symbol);
    JsonNode value = editor.symbols().storedValue(symbol);
    Symbol drawn = editor.symbols().read(value, name, symbol.at(), symbol.color());
    if (!drawn.equals(symbol) && !Symbols.expand(drawn).equals(Symbols.expand(symbol))) {
      fitting.changed(
          "symbol", symbol, "Penpa+ cannot scale or turn a symbol, so it has its usual form.");
    }
    add(point, symbol, symbol);
  }

  /** A symbol that stands for another figure, and points as seen whatever the stored rotation. */
  void writeFor(Figure figure, Symbol symbol) {
    int point = fitting.point(symbol.at(), figure);
    if (point != Points.NONE) {
      add(point, symbol, figure);
    }
  }

  private void add(int point, Symbol symbol, Figure figure) {
    JsonNode value = editor.symbols().storedValue(symbol);
    int level = on.compareTo(Layer.LINES) < 0 ? Item.UNDER : Item.OVER;
    Item item = Item.symbol(point, value, SymbolKinds.storedName(symbol), level, symbol.color());
    if (!layer.place(Element.SYMBOL, item) && !layer.add(Element.SYMBOL, item.asSecond())) {
      fitting.crowded(figure);
    }
  }

  /** False if no symbol is near enough to the shape. */
  boolean write(Shape shape) {
    double across = (shape.width() + shape.height()) / 2;
    if (Math.abs(shape.width() - shape.height()) > 0.2 * across + 0.05 || across > 1.15) {
      return writePill(shape);
    }
    boolean round = shape.form() == Shape.Form.ELLIPSE || shape.radius() > across / 3;
    double tilt = round ? 0 : Math.abs(Math.IEEEremainder(shape.angle(), 90));
    List<Size> angular = tilt > 22.5 ? DIAMONDS : SQUARES;
    ToDoubleFunction<Size> drawn = size -> size.across() * editor.symbols().scale(size.name());
    ToDoubleFunction<Size> misfit = size -> Math.abs(drawn.applyAsDouble(size) - across);
    Size size = Collections.min(round ? CIRCLES : angular, Comparator.comparingDouble(misfit));
    fitting.size(across, drawn.applyAsDouble(size), shape);
    if (size.across() == 1
        && across + shape.paint().width()
            < (on.compareTo(Layer.GRID) < 0 ? 1 - Fitting.SLACK : 0.99)) {
      fitting.changed(
          "size", shape, "Penpa+ has no square of this size, so one that fills its cell is used.");
    } else if (hasWhiteRim(shape.paint())) {
      fitting.slightly();
    }
    if (Math.min(tilt, 45 - tilt) > 5) {
      fitting.changed("angle", shape, "Penpa+ has squares and diamonds, but nothing between.");
    }
    painted(size.name(), shape).forEach(symbol -> writeFor(shape, symbol));
    return true;
  }

  /** Such a rim clears the ground round a shape, and the app's would clear other ground. */
  private static boolean hasWhiteRim(Paint paint) {
    return paint.hasStroke() && Sketch.isWhite(paint.stroke()) && !Sketch.isWhite(paint.fill());
  }

  /** A plain symbol has one custom colour, so a fill and a rim of two colours take two symbols. */
  private static List<Symbol> painted(String name, Shape shape) {
    Paint paint = shape.paint();
    BiFunction<Integer, Color, Symbol> symbol =
        (variant, color) -> SymbolKinds.plain(name, variant, shape.center(), color);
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
  private boolean writePill(Shape shape) {
    Box box = Box.of(shape);
    long further = Math.round(Math.max(box.width(), box.height()) - 0.85);
    Paint paint = shape.paint();
    if (!editor.header().isSquare()
        || shape.radius() < 0.1
        || Math.abs(Math.min(box.width(), box.height()) - 0.85) > 0.2
        || further < 1
        || further > 2
        || !paint.hasStroke()
        || paint.fill().distance(Color.WHITE) > 16) {
      return false;
    }
    boolean upright = box.height() > box.width();
    int variant = (int) (2 * further - (upright ? 0 : 1)) + (paint.hasFill() ? 0 : 3);
    Point first = shape.center().step(-further / 2.0, upright ? 90 : 0);
    fitting.size(Math.min(shape.width(), shape.height()), 0.8, shape);
    String name = paint.hasFill() ? SymbolKinds.PILL : "sudokuetc";
    writeFor(shape, SymbolKinds.plain(name, variant, first, paint.stroke()));
    return true;
  }
}
