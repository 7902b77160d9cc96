package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Writes texts, the discs behind them and the symbols that hold text, as numbers. */
final class TextWriter {

  private static final JsonNode BLANK = StringNode.valueOf("");

  /** A centred text that is wider than this would be squeezed past reading. */
  private static final double WIDEST = 1.5;

  private final ObjectLayer layer;
  private final Points points;
  private final TextStyles styles;
  private final Set<Integer> keptFree;

  /** By point, blank numbers whose discs wait for a text. */
  private final Map<Integer, List<Stored>> discs = new TreeMap<>();

  private final Map<Stored, Fitting> fittingsOfDiscs = new HashMap<>();

  record Stored(Element element, Item item) {}

  /**
   * On the points in {@code keptFree} texts come second, so that a solver can still enter a digit.
   */
  TextWriter(ObjectLayer layer, Editor editor, Set<Integer> keptFree) {
    this.layer = layer;
    this.keptFree = keptFree;
    points = editor.points();
    styles = editor.texts();
  }

  private static Stored stored(int point, JsonNode text, int style, String mode, double angle) {
    return new Stored(TextStyles.element(mode), TextStyles.item(point, text, style, mode, angle));
  }

  private TextStyles.Drawn draw(Stored stored) {
    return styles.draw(stored.item(), stored.element());
  }

  /** The blank number whose disc is exactly this shape. */
  Optional<Stored> withDisc(Shape shape) {
    int point = points.at(shape.center(), Points.ANY);
    return styles.inks.stream()
        .filter(ink -> point != Points.NONE && ink.disc().equals(shape.paint()))
        .flatMap(
            ink ->
                TextStyles.WITH_DISCS.stream()
                    .map(mode -> stored(point, BLANK, ink.style(), mode, 0)))
        .filter(blank -> shape.equals(draw(blank).disc()))
        .findFirst();
  }

  void keep(Stored blank, Fitting fitting) {
    fittingsOfDiscs.put(blank, fitting);
    discs.computeIfAbsent(blank.item().point(), unused -> new ArrayList<>()).add(blank);
  }

  /** Writes the discs that no text took. */
  void finish() {
    discs.values().stream()
        .flatMap(List::stream)
        .forEach(
            blank ->
                add(
                    blank,
                    requireNonNull(draw(blank).disc()),
                    requireNonNull(fittingsOfDiscs.get(blank))));
  }

  void write(Symbol symbol, Fitting fitting) {
    int point = fitting.point(symbol.at(), symbol);
    if (point == Points.NONE) {
      return;
    }
    String mode = requireNonNull(TextStyles.SYMBOL_MODES.get(symbol.name()));
    List<? extends JsonNode> texts =
        switch (mode) {
          case TextStyles.CANDIDATES -> List.of(SymbolKinds.flags(symbol.variants(), 9));
          case TextStyles.WITH_ARROW ->
              IntStream.range(0, styles.arrows().size())
                  .mapToObj(ending -> StringNode.valueOf(symbol.text() + "_" + ending))
                  .toList();
          default -> List.of(StringNode.valueOf(symbol.text()));
        };
    for (JsonNode text : texts) {
      if (writeExactly(symbol, point, text, mode, symbol.angle(), fitting)) {
        return;
      }
    }
    Symbols.expand(symbol).stream()
        .filter(Text.class::isInstance)
        .forEach(part -> write((Text) part, fitting));
    fitting.changed(
        "symbol",
        symbol,
        "Penpa+ cannot draw this " + symbol.name() + " here, so only its text is written.");
  }

  void write(Text text, Fitting fitting) {
    boolean isLong = text.align() == Text.Align.START;
    Point shift = isLong ? styles.longShift(text) : Point.ORIGIN;
    int point = points.at(text.at().plus(-shift.x(), -shift.y()), Points.ANY);
    String mode = isLong ? TextStyles.LONG : nearest(styles.sizes, text).mode();
    if (writeExactly(text, point, StringNode.valueOf(text.text()), mode, text.angle(), fitting)) {
      return;
    }
    List<String> lines = Lettering.lines(text);
    for (int i = 0; i < lines.size(); i++) {
      Point at = text.at().step(Lettering.lineDrop(text, i, lines.size()), text.angle() + 90);
      if (!lines.get(i).isBlank()) {
        Text line =
            new Text(lines.get(i), at, text.size(), text.paint(), text.align(), text.angle(), 0);
        writeNearest(line.squeezed(text.maxWidth()), fitting);
      }
    }
  }

  /** Tries each style: first those that also draw a disc that waits on the point. */
  private boolean writeExactly(
      Figure figure, int point, JsonNode text, String mode, double angle, Fitting fitting) {
    if (point == Points.NONE) {
      return false;
    }
    List<Stored> waiting = discs.getOrDefault(point, new ArrayList<>());
    for (Stored blank : waiting) {
      Stored both = stored(point, text, blank.item().ink(), mode, angle);
      if (draw(both).equals(new TextStyles.Drawn(draw(blank).disc(), figure))) {
        waiting.remove(blank);
        add(both, figure, fitting);
        return true;
      }
    }
    for (TextStyles.Ink ink : styles.inks) {
      Stored alone = stored(point, text, ink.style(), mode, angle);
      if (draw(alone).equals(new TextStyles.Drawn(null, figure))) {
        add(alone, figure, fitting);
        return true;
      }
    }
    return false;
  }

  private void writeNearest(Text text, Fitting fitting) {
    double width = Lettering.estimatedWidth(text);
    boolean isLong = width > WIDEST;
    double before = Lettering.shareBeforeAnchor(text);
    double along = isLong ? 0.2 - before * width : (0.5 - before) * width;
    int point = fitting.point(text.at().step(along, text.angle()), text);
    if (point == Points.NONE) {
      return;
    }
    boolean cornerIsFree =
        points.isForSmallText(point) && layer.get(Element.NUMBER_S, point) == null;
    TextStyles.Size size =
        cornerIsFree && text.size() < 0.38 && text.text().length() < 4
            ? styles.size(TextStyles.CORNER)
            : nearest(styles.sizesInCells(), text);
    TextStyles.Ink ink = styles.nearestInk(text.paint());
    fitting.size(text.size(), isLong ? styles.longFont() : size.font(), text);
    fitting.color(text.color(), ink.letters().fill(), text);
    if (Math.abs(Math.IEEEremainder(text.angle(), 45)) > 5) {
      fitting.changed("angle", text, "Penpa+ turns text only in steps of 45°.");
    }
    String mode = isLong ? TextStyles.LONG : size.mode();
    JsonNode letters = StringNode.valueOf(text.text());
    add(stored(point, letters, ink.style(), mode, text.angle()), text, fitting);
  }

  private static TextStyles.Size nearest(List<TextStyles.Size> sizes, Text text) {
    return Collections.min(
        sizes, Comparator.comparingDouble(size -> Math.abs(size.font() - text.size())));
  }

  private void add(Stored stored, Figure figure, Fitting fitting) {
    Item item = stored.item();
    // The app looks a Tapa clue's point up by its key, and so fails on a second one.
    boolean onlyFirst = stored.element() == Element.NUMBER_S || item.mode().equals(TextStyles.TAPA);
    boolean asSecond =
        !onlyFirst
            && (keptFree.contains(item.point())
                ? layer.get(Element.NUMBER, item.asSecond().key()) == null
                : layer.get(Element.NUMBER, item.key()) != null);
    if (!layer.add(stored.element(), asSecond ? item.asSecond() : item)) {
      fitting.crowded(figure);
    }
  }
}
