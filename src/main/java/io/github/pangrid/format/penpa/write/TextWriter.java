package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Writes texts, the discs behind them and the symbols that hold text, as numbers. */
final class TextWriter {
  private static final Set<String> SYMBOLS =
      Set.of("tapa", "quadruple", "candidates", "arrow_number");
  private static final List<String> MODES_WITH_DISCS =
      List.of(
          TextStyles.NORMAL,
          TextStyles.LARGE,
          TextStyles.MEDIUM,
          TextStyles.SMALL,
          TextStyles.TAPA,
          TextStyles.CORNER);

  /** A centred text that is wider than this would be squeezed past reading. */
  private static final double WIDEST = 1.5;

  private final ObjectLayer layer;
  private final Points points;
  private final TextStyles numbers;
  private final Set<Integer> keptFree;

  /** By point, blank numbers whose discs wait for a text. */
  private final Map<Integer, List<Stored>> discs = new TreeMap<>();

  private record Stored(Element element, Item item) {}

  /**
   * On the points in {@code keptFree} texts come second, so that a solver can still enter a digit.
   */
  TextWriter(ObjectLayer layer, Points points, TextStyles numbers, Set<Integer> keptFree) {
    this.layer = layer;
    this.points = points;
    this.numbers = numbers;
    this.keptFree = keptFree;
  }

  static boolean holdsText(Symbol symbol) {
    return SYMBOLS.contains(symbol.name());
  }

  private Stored stored(int point, JsonNode text, int style, String mode, double angle) {
    return new Stored(
        mode.equals(TextStyles.CORNER) ? Element.NUMBER_S : Element.NUMBER,
        TextStyles.item(point, text, style, mode, angle));
  }

  private TextStyles.Drawn draw(Stored stored) {
    return numbers.draw(stored.item(), stored.element());
  }

  /** Keeps the shape if it is exactly the disc of some number. */
  boolean takeDisc(Shape shape) {
    for (TextStyles.Ink ink : numbers.inks) {
      int point =
          ink.disc().equals(shape.paint()) ? points.at(shape.center(), Points.ANY) : Points.NONE;
      for (String mode : point == Points.NONE ? List.<String>of() : MODES_WITH_DISCS) {
        Stored blank = stored(point, string(""), ink.style(), mode, 0);
        if (shape.equals(draw(blank).disc())) {
          return discs.computeIfAbsent(point, unused -> new ArrayList<>()).add(blank);
        }
      }
    }
    return false;
  }

  /** Writes the discs that no text took. */
  void finish(Fitting fitting) {
    discs.values().stream()
        .flatMap(List::stream)
        .forEach(blank -> add(blank, requireNonNull(draw(blank).disc()), fitting));
  }

  void write(Symbol symbol, Fitting fitting) {
    int point = fitting.point(symbol.at(), symbol);
    if (point == Points.NONE) {
      return;
    }
    List<JsonNode> texts =
        switch (symbol.name()) {
          case "candidates" -> List.of(SymbolKinds.flags(symbol.variants(), 9));
          case "arrow_number" ->
              IntStream.range(0, numbers.arrows().size())
                  .mapToObj(ending -> string(symbol.text() + "_" + ending))
                  .toList();
          default -> List.of(string(symbol.text()));
        };
    String mode =
        symbol.name().equals("candidates")
            ? TextStyles.CANDIDATES
            : symbol.name().equals("arrow_number") ? TextStyles.WITH_ARROW : TextStyles.TAPA;
    if (texts.stream()
        .noneMatch(text -> writeExactly(symbol, point, text, mode, symbol.angle(), fitting))) {
      Symbols.expand(symbol).stream()
          .filter(Text.class::isInstance)
          .forEach(part -> write((Text) part, fitting));
      fitting.approximated(
          "symbol",
          symbol,
          "Penpa+ cannot draw this " + symbol.name() + " here, so only its text is written.");
    }
  }

  void write(Text text, Fitting fitting) {
    Point shift = text.align() == Text.Align.START ? numbers.longShift(text) : Point.ORIGIN;
    int point = points.at(text.at().plus(-shift.x(), -shift.y()), Points.ANY);
    String mode =
        text.align() == Text.Align.START ? TextStyles.LONG : nearestSize(text.size(), true).mode();
    if (point != Points.NONE
        && writeExactly(text, point, string(text.text()), mode, text.angle(), fitting)) {
      return;
    }
    List<String> lines = Lettering.lines(text);
    for (int i = 0; i < lines.size(); i++) {
      Point at = text.at().step(Lettering.lineDrop(text, i, lines.size()), text.angle() + 90);
      if (!lines.get(i).isBlank()) {
        writeNearest(
            new Text(
                lines.get(i),
                at,
                text.size(),
                text.paint(),
                text.align(),
                text.angle(),
                text.maxWidth()),
            fitting);
      }
    }
  }

  /** Tries each style: first those that also draw a disc that waits on the point. */
  private boolean writeExactly(
      Figure figure, int point, JsonNode text, String mode, double angle, Fitting fitting) {
    List<Stored> waiting = discs.getOrDefault(point, new ArrayList<>());
    for (Stored blank : waiting) {
      Stored both = stored(point, text, TextStyles.style(blank.item()), mode, angle);
      if (draw(both).equals(new TextStyles.Drawn(draw(blank).disc(), figure))) {
        waiting.remove(blank);
        return add(both, figure, fitting);
      }
    }
    for (TextStyles.Ink ink : numbers.inks) {
      Stored alone = stored(point, text, ink.style(), mode, angle);
      if (draw(alone).equals(new TextStyles.Drawn(null, figure))) {
        return add(alone, figure, fitting);
      }
    }
    return false;
  }

  private void writeNearest(Text text, Fitting fitting) {
    double width = Lettering.estimatedWidth(text);
    boolean isLong = width > WIDEST;
    double along =
        isLong
            ? 0.2 - Lettering.shareBeforeAnchor(text) * width
            : (0.5 - Lettering.shareBeforeAnchor(text)) * width;
    int point = fitting.point(text.at().step(along, text.angle()), text);
    if (point == Points.NONE) {
      return;
    }
    boolean cornerIsFree =
        (points.spot(point) == Spot.CORNER || points.spot(point) == Spot.SIDE)
            && layer.get(Element.NUMBER_S, Integer.toString(point)) == null;
    TextStyles.Size size =
        cornerIsFree && text.size() < 0.38 && text.text().length() < 4
            ? numbers.size(TextStyles.CORNER)
            : nearestSize(text.size(), false);
    TextStyles.Ink ink = numbers.nearestInk(text.paint());
    fitting.size(text.size(), isLong ? numbers.longFont() : size.font(), text);
    fitting.color(text.color(), ink.letters().fill(), text);
    if (Math.abs(Math.IEEEremainder(text.angle(), 45)) > 5) {
      fitting.approximated("angle", text, "Penpa+ turns text only in steps of 45°.");
    }
    add(
        stored(
            point,
            string(text.text()),
            ink.style(),
            isLong ? TextStyles.LONG : size.mode(),
            text.angle()),
        text,
        fitting);
  }

  private TextStyles.Size nearestSize(double font, boolean cornerToo) {
    return numbers.sizes.stream()
        .filter(size -> cornerToo || !size.mode().equals(TextStyles.CORNER))
        .min(Comparator.comparingDouble(size -> Math.abs(size.font() - font)))
        .orElseThrow();
  }

  private boolean add(Stored stored, Figure figure, Fitting fitting) {
    Item item = stored.item();
    // The app looks a Tapa clue's point up by its key, and so fails on a second one.
    boolean onlyFirst =
        stored.element() == Element.NUMBER_S || TextStyles.mode(item).equals(TextStyles.TAPA);
    boolean added =
        onlyFirst
            ? layer.add(stored.element(), item)
            : (keptFree.contains(item.point()) && layer.add(Element.NUMBER, item.asSecond()))
                || layer.stack(Element.NUMBER, item);
    if (!added) {
      fitting.crowded(figure);
    }
    return true;
  }

  private static JsonNode string(String text) {
    return JsonNodeFactory.instance.stringNode(text);
  }
}
