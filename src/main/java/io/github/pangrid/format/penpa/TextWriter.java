package io.github.pangrid.format.penpa;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.draw.Symbols;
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
          Numbers.NORMAL,
          Numbers.LARGE,
          Numbers.MEDIUM,
          Numbers.SMALL,
          Numbers.TAPA,
          Numbers.CORNER);

  /** A centred text that is wider than this would be squeezed past reading. */
  private static final double WIDEST = 1.5;

  private final ObjectLayer layer;
  private final Points points;
  private final Numbers numbers;
  private final Set<Integer> keptFree;

  /** By point, blank numbers whose discs wait for a text. */
  private final Map<Integer, List<Stored>> discs = new TreeMap<>();

  private record Stored(Element element, Item item) {}

  /**
   * On the points in {@code keptFree} texts come second, so that a solver can still enter a digit.
   */
  TextWriter(ObjectLayer layer, Points points, Numbers numbers, Set<Integer> keptFree) {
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
        mode.equals(Numbers.CORNER) ? Element.NUMBER_S : Element.NUMBER,
        Numbers.item(point, text, style, mode, angle));
  }

  private Numbers.Drawn draw(Stored stored) {
    return numbers.draw(stored.item(), stored.element());
  }

  /** Keeps the shape if it is exactly the disc of some number. */
  boolean takeDisc(Shape shape) {
    for (Numbers.Ink ink : numbers.inks) {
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
  void finish(Snaps snaps) {
    discs.values().stream()
        .flatMap(List::stream)
        .forEach(blank -> add(blank, requireNonNull(draw(blank).disc()), snaps));
  }

  void write(Symbol symbol, Snaps snaps) {
    int point = snaps.point(symbol.at(), symbol);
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
            ? Numbers.CANDIDATES
            : symbol.name().equals("arrow_number") ? Numbers.WITH_ARROW : Numbers.TAPA;
    if (texts.stream()
        .noneMatch(text -> writeExactly(symbol, point, text, mode, symbol.angle(), snaps))) {
      Symbols.expand(symbol).stream()
          .filter(Text.class::isInstance)
          .forEach(part -> write((Text) part, snaps));
      snaps.approximated(
          "symbol",
          symbol,
          "Penpa+ cannot draw this " + symbol.name() + " here, so only its text is written.");
    }
  }

  void write(Text text, Snaps snaps) {
    Point shift = text.align() == Text.Align.START ? numbers.longShift(text) : Point.ORIGIN;
    int point = points.at(text.at().plus(-shift.x(), -shift.y()), Points.ANY);
    String mode =
        text.align() == Text.Align.START ? Numbers.LONG : nearestSize(text.size(), true).mode();
    if (point != Points.NONE
        && writeExactly(text, point, string(text.text()), mode, text.angle(), snaps)) {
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
            snaps);
      }
    }
  }

  /** Tries each style: first those that also draw a disc that waits on the point. */
  private boolean writeExactly(
      Figure figure, int point, JsonNode text, String mode, double angle, Snaps snaps) {
    List<Stored> waiting = discs.getOrDefault(point, new ArrayList<>());
    for (Stored blank : waiting) {
      Stored both = stored(point, text, Numbers.style(blank.item()), mode, angle);
      if (draw(both).equals(new Numbers.Drawn(draw(blank).disc(), figure))) {
        waiting.remove(blank);
        return add(both, figure, snaps);
      }
    }
    for (Numbers.Ink ink : numbers.inks) {
      Stored alone = stored(point, text, ink.style(), mode, angle);
      if (draw(alone).equals(new Numbers.Drawn(null, figure))) {
        return add(alone, figure, snaps);
      }
    }
    return false;
  }

  private void writeNearest(Text text, Snaps snaps) {
    double width = Lettering.estimatedWidth(text);
    boolean isLong = width > WIDEST;
    double along =
        isLong
            ? 0.2 - Lettering.shareBeforeAnchor(text) * width
            : (0.5 - Lettering.shareBeforeAnchor(text)) * width;
    int point = snaps.point(text.at().step(along, text.angle()), text);
    if (point == Points.NONE) {
      return;
    }
    boolean cornerIsFree =
        (points.spot(point) == Spot.CORNER || points.spot(point) == Spot.SIDE)
            && layer.get(Element.NUMBER_S, Integer.toString(point)) == null;
    Numbers.Size size =
        cornerIsFree && text.size() < 0.38 && text.text().length() < 4
            ? numbers.size(Numbers.CORNER)
            : nearestSize(text.size(), false);
    Numbers.Ink ink = numbers.nearestInk(text.paint());
    snaps.size(text.size(), isLong ? numbers.longFont() : size.font(), text);
    snaps.color(text.color(), ink.letters().fill(), text);
    if (Math.abs(Math.IEEEremainder(text.angle(), 45)) > 5) {
      snaps.approximated("angle", text, "Penpa+ turns text only in steps of 45°.");
    }
    add(
        stored(
            point,
            string(text.text()),
            ink.style(),
            isLong ? Numbers.LONG : size.mode(),
            text.angle()),
        text,
        snaps);
  }

  private Numbers.Size nearestSize(double font, boolean cornerToo) {
    return numbers.sizes.stream()
        .filter(size -> cornerToo || !size.mode().equals(Numbers.CORNER))
        .min(Comparator.comparingDouble(size -> Math.abs(size.font() - font)))
        .orElseThrow();
  }

  private boolean add(Stored stored, Figure figure, Snaps snaps) {
    Item item = stored.item();
    // The app looks a Tapa clue's point up by its key, and so fails on a second one.
    boolean onlyFirst =
        stored.element() == Element.NUMBER_S || Numbers.mode(item).equals(Numbers.TAPA);
    boolean added =
        onlyFirst
            ? layer.add(stored.element(), item)
            : (keptFree.contains(item.point()) && layer.add(Element.NUMBER, item.asSecond()))
                || layer.stack(Element.NUMBER, item);
    if (!added) {
      snaps.crowded(figure);
    }
    return true;
  }

  private static JsonNode string(String text) {
    return JsonNodeFactory.instance.stringNode(text);
  }
}
