package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.model.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.MissingNode;

/**
 * One object of a layer.
 *
 * @param second whether it is the second number or symbol on its point, whose key ends in {@code E}
 * @param value as stored; missing for a path
 * @param colors custom ones: one, or for a cell of several colours one each, clear where it has
 *     none
 */
public record Item(List<Integer> points, boolean second, JsonNode value, List<Color> colors) {
  /** The two levels of a symbol: under the lines, and over them. */
  public static final int UNDER = 1;

  public static final int OVER = 2;

  public static Item symbol(
      int point, JsonNode variant, String name, int level, @Nullable Color color) {
    return at(point, Json.array().add(variant).add(name).add(level), color);
  }

  public static Item at(int point, JsonNode value, @Nullable Color color) {
    return new Item(List.of(point), false, value, listOf(color));
  }

  /** The app takes two orders of the ends for two segments, so the smaller comes first. */
  public static Item between(List<Integer> ends, int style, @Nullable Color color) {
    List<Integer> ordered =
        ends.get(0) > ends.get(ends.size() - 1) ? List.of(ends.get(1), ends.get(0)) : ends;
    return new Item(ordered, false, IntNode.valueOf(style), listOf(color));
  }

  public static Item path(List<Integer> points, @Nullable Color color) {
    return new Item(points, false, MissingNode.getInstance(), listOf(color));
  }

  /** The colour as a custom one; null if it is the usual one. */
  public static @Nullable Color custom(Color color, Color usual) {
    return color.equals(usual) ? null : color;
  }

  public static List<Color> listOf(@Nullable Color color) {
    return color == null ? List.of() : List.of(color);
  }

  public int point() {
    return points.get(0);
  }

  public int last() {
    return points.get(points.size() - 1);
  }

  public boolean isSegment() {
    return points.size() == 2;
  }

  /** A line cut into its shortest pieces. */
  public List<Item> pieces(Points on) {
    List<Item> pieces = new ArrayList<>();
    on.pieces(point(), last()).forEach(ends -> pieces.add(between(ends, style(), color())));
    return pieces;
  }

  /** A number is stored as its text, its ink and its mode. */
  public String text() {
    return Lenient.text(value.path(0));
  }

  public int ink() {
    return Lenient.integer(value.path(1), TextStyles.BLACK);
  }

  public String mode() {
    return Lenient.text(value.path(2));
  }

  /** A symbol is stored as its variant, its name and its level. */
  public int variant(int fallback) {
    return Lenient.integer(value.path(0), fallback);
  }

  public String name() {
    return Lenient.text(value.path(1));
  }

  /** The style of a line, or the number of a surface's colour. */
  public int style() {
    return Lenient.integer(value, 0);
  }

  public @Nullable Color color() {
    return colors.isEmpty() ? null : colors.get(0);
  }

  public Color colorOr(Color usual) {
    return colors.isEmpty() ? usual : colors.get(0);
  }

  public Item asSecond() {
    return new Item(points, true, value, colors);
  }

  public String key() {
    String first = Integer.toString(point());
    if (points.size() > 1) {
      return first + ',' + last();
    }
    return second ? first + 'E' : first;
  }
}
