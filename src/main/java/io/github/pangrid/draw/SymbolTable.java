package io.github.pangrid.draw;

import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads {@code symbols.txt}, whose head explains its notation. */
final class SymbolTable {
  /** The variant whose parts lie under every drawing of its family. */
  static final int ALWAYS = -1;

  private static final double PIXELS_PER_CELL = 38;

  private final Map<String, Map<Integer, List<SymbolPart>>> families = new LinkedHashMap<>();
  private final Map<String, String> paints = new HashMap<>();
  private List<String[]> heading = List.of();

  private SymbolTable() {}

  static Map<String, Map<Integer, List<SymbolPart>>> load() {
    SymbolTable table = new SymbolTable();
    Resources.text(SymbolTable.class, "symbols.txt")
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .forEach(table::read);

    return table.families;
  }

  private static String[] words(String text) {
    return Arrays.stream(text.split(" ", -1))
        .filter(word -> !word.isEmpty())
        .toArray(String[]::new);
  }

  private void read(String line) {
    String[] words = words(line);
    if (words[0].equals("paint")) {
      paints.put(words[1], words[2]);
    } else if (!line.startsWith(" ")) {
      heading = Arrays.stream(words).map(word -> word.split(",", -1)).toList();
    } else {
      String[] halves = line.split(":", 2);
      for (String[] family : heading) {
        readVariants(family, words(halves[0]), halves[1]);
      }
    }
  }

  private void readVariants(String[] family, String[] variants, String drawing) {
    String[] range =
        variants[0].equals("always") ? new String[] {"" + ALWAYS} : variants[0].split("-", -1);
    int first = Integer.parseInt(range[0]);
    double scale = family.length > 2 ? Double.parseDouble(family[2]) : 1;
    for (int variant = first; variant <= Integer.parseInt(range[range.length - 1]); variant++) {
      double angle =
          variants.length > 1 ? number(variants, 2) + number(variants, 3) * (variant - first) : 0;
      String usualPaint =
          family.length == 1 ? "black" : family[1].replace("%", Integer.toString(variant));
      List<SymbolPart> parts = new ArrayList<>();
      for (String part : drawing.split(";", -1)) {
        parts.add(part(part, usualPaint).scaledAndTurned(scale, angle));
      }
      families.computeIfAbsent(family[0], unused -> new TreeMap<>()).put(variant, parts);
    }
  }

  private SymbolPart part(String text, String usualPaint) {
    String[] halves = text.split(" in ", 2);
    String name = halves.length > 1 ? halves[1].strip() : usualPaint;
    String[] inks = paints.getOrDefault(name, name).split("/", -1);
    Paint paint =
        Paint.of(color(inks[0]), color(inks[1]), Double.parseDouble(inks[2]) / PIXELS_PER_CELL)
            .withEnds(Paint.Cap.BUTT, Paint.Join.MITER);
    if (inks.length > 3) {
      paint = paint.withDash(List.of(Double.parseDouble(inks[3]) / PIXELS_PER_CELL), 0);
    }
    return new SymbolPart(
        figure(halves[0].strip(), paint), paint, inks[0].endsWith("*"), inks[1].endsWith("*"));
  }

  private static Color color(String ink) {
    return ink.equals("-") ? Color.CLEAR : Color.parse("#" + ink.replace("*", "")).orElseThrow();
  }

  private static Figure figure(String text, Paint paint) {
    String[] words = words(text);
    return switch (words[0]) {
      case "circle" -> Shape.circle(point(words, 2), 2 * number(words, 1), paint);
      case "box" ->
          Shape.box(point(words, 3), number(words, 1), number(words, 2), paint)
              .rounded(number(words, 5));
      case "polygon" ->
          new Path(star(words, (int) number(words, 1), number(words, 2), number(words, 3)), paint);
      case "star" ->
          new Path(star(words, 2 * (int) number(words, 1), number(words, 3), 270), paint);
      case "arrow" -> new Path(arrow(words), paint);
      case "text" ->
          Text.of(words[1], point(words, 3), number(words, 2), Color.BLACK)
              .squeezed(number(words, 5));
      default -> new Path(PathData.parse(text, 1), paint);
    };
  }

  /** Corners at two distances in turn; a polygon's two are the same. */
  private static Outline star(String[] words, int corners, double inner, double firstAngle) {
    return Outline.around(
        IntStream.range(0, corners)
            .mapToObj(
                i ->
                    point(words, 4)
                        .step(
                            i % 2 == 0 ? number(words, 2) : inner,
                            firstAngle + 360.0 * i / corners))
            .toList());
  }

  private static Outline arrow(String[] words) {
    double tail = number(words, 1);
    double tip = number(words, 2);
    double shaft = number(words, 3);
    double neck = tip - number(words, 4);
    double barb = number(words, 5);
    Point axis = new Point(0, number(words, 6));
    return Outline.around(
        List.of(
            axis.plus(tail, -shaft),
            axis.plus(neck, -shaft),
            axis.plus(neck, -barb),
            axis.plus(tip, 0),
            axis.plus(neck, barb),
            axis.plus(neck, shaft),
            axis.plus(tail, shaft)));
  }

  private static Point point(String[] words, int index) {
    return new Point(number(words, index), number(words, index + 1));
  }

  private static double number(String[] words, int index) {
    return index < words.length ? Double.parseDouble(words[index]) : 0;
  }
}
