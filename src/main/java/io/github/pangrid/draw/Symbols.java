package io.github.pangrid.draw;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Expands named symbols into paths, shapes and text, for every target that lacks them. */
public final class Symbols {
  private Symbols() {}

  /** Read on first use, since most puzzles have no symbol. */
  private static final class Loaded {
    static final Map<String, Map<Integer, List<SymbolPart>>> TABLE = SymbolTable.load();
  }

  /** The names of all families, in the table's order. */
  public static Set<String> names() {
    return Collections.unmodifiableSet(Loaded.TABLE.keySet());
  }

  /** A family's variants; none if there is no such family. */
  public static List<Integer> variants(String name) {
    List<Integer> variants = new ArrayList<>(Loaded.TABLE.getOrDefault(name, Map.of()).keySet());
    variants.remove(Integer.valueOf(SymbolTable.ALWAYS));
    return variants;
  }

  public static boolean hasVariant(String name, int variant) {
    return variant != SymbolTable.ALWAYS
        && Loaded.TABLE.getOrDefault(name, Map.of()).containsKey(variant);
  }

  /** The same marks, with each symbol replaced by its parts. */
  public static List<Mark> expand(List<Mark> marks) {
    List<Mark> expanded = new ArrayList<>(marks.size());
    for (Mark mark : marks) {
      if (mark.figure() instanceof Symbol symbol) {
        expand(symbol).forEach(part -> expanded.add(mark.withFigure(part)));
      } else {
        expanded.add(mark);
      }
    }
    return expanded;
  }

  public static List<Figure> expand(Symbol symbol) {
    Map<Integer, List<SymbolPart>> family = Loaded.TABLE.getOrDefault(symbol.name(), Map.of());
    List<SymbolPart> parts = new ArrayList<>(family.getOrDefault(SymbolTable.ALWAYS, List.of()));
    symbol.variants().forEach(variant -> parts.addAll(family.getOrDefault(variant, List.of())));
    List<Figure> figures = new ArrayList<>(parts.size());
    for (SymbolPart part : parts) {
      Figure figure = part.drawnFor(symbol);
      if (isVisible(figure)) {
        figures.add(figure);
      }
    }
    return figures;
  }

  /** A symbol of one part as that figure. One of several stays as it is, and is never a clue. */
  public static Figure plain(Figure figure) {
    if (!(figure instanceof Symbol symbol)) {
      return figure;
    }
    if (symbol.name().equals("quadruple")) {
      return Text.of(symbol.text(), symbol.at(), 0.3, Color.BLACK);
    }
    List<Figure> parts = expand(symbol);
    if (parts.size() == 1
        && symbol.name().startsWith("arrow_")
        && parts.get(0) instanceof Path dart
        && dart.outline().points().size() == 7) {
      List<Point> corners = dart.outline().points();
      return new Path(
          Outline.through(List.of(corners.get(0).midway(corners.get(6)), corners.get(3))),
          Paint.stroked(dart.paint().fill(), 0.04),
          Head.open(0.15));
    }
    return parts.size() == 1 ? parts.get(0) : figure;
  }

  /** Whether a figure leaves any ink. */
  public static boolean isVisible(Figure figure) {
    if (figure instanceof Text text) {
      return !text.text().isBlank() && text.size() > 0 && text.paint().isVisible();
    }
    if (figure instanceof Shape shape) {
      return shape.paint().isVisible() && shape.width() > 0 && shape.height() > 0;
    }
    return !(figure instanceof Path path) || path.paint().isVisible();
  }
}
