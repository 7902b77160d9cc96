package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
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
  public static Item at(int point, JsonNode value, @Nullable Color color) {
    return new Item(List.of(point), false, value, listOf(color));
  }

  /** The app takes two orders of the ends for two segments, so the smaller comes first. */
  public static Item between(List<Integer> ends, int style, @Nullable Color color) {
    List<Integer> ordered =
        ends.get(0) > ends.get(ends.size() - 1) ? List.of(ends.get(1), ends.get(0)) : ends;
    return new Item(ordered, false, JsonNodeFactory.instance.numberNode(style), listOf(color));
  }

  public static Item path(List<Integer> points, @Nullable Color color) {
    return new Item(points, false, MissingNode.getInstance(), listOf(color));
  }

  private static List<Color> listOf(@Nullable Color color) {
    return color == null ? List.of() : List.of(color);
  }

  public int point() {
    return points.get(0);
  }

  public int last() {
    return points.get(points.size() - 1);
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
    return points.size() > 1 ? first + ',' + last() : second ? first + 'E' : first;
  }
}
