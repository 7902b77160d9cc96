package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Shadings;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;

/** The colours of shaded cells. */
public final class Surfaces {
  /** By id, from 1. */
  private static final List<Color> PALETTE =
      Stream.of(
              0x444444, 0xb3ffb3, 0xcccccc, 0x000000, 0xc0e0ff, 0xffa3a3, 0xffffa3, 0x999999,
              0xffb3ff, 0xffcc80, 0xcc99ff, 0xeecab1)
          .map(Color::rgb)
          .toList();

  private static final Set<Integer> DARK = Set.of(1, 3, 4, 8);

  /** The id under a custom colour. It is not dark, so a solver may still shade the cell. */
  private static final int CUSTOM = 5;

  private Surfaces() {}

  /** Whether the answer check counts this as a shaded cell. */
  public static boolean isDark(@Nullable Item surface) {
    return surface != null && DARK.contains(surface.style());
  }

  /** None if it is invisible. */
  public static List<Color> colors(Item surface) {
    List<Color> colors = new ArrayList<>();
    for (JsonNode id :
        surface.value().isArray() ? Lenient.items(surface.value()) : List.of(surface.value())) {
      int index = Lenient.integer(id, 0) - 1;
      int place = colors.size();
      Color custom = place < surface.colors().size() ? surface.colors().get(place) : Color.CLEAR;
      colors.add(
          custom.isClear() && index >= 0 && index < PALETTE.size() ? PALETTE.get(index) : custom);
    }
    return colors.stream().allMatch(Color::isClear) ? List.of() : colors;
  }

  private static Item item(int cell, List<Color> colors) {
    ArrayNode ids = Json.array(colors, color -> IntNode.valueOf(id(color)));
    List<Color> custom = PALETTE.containsAll(colors) ? List.of() : colors;
    return new Item(List.of(cell), false, ids.size() == 1 ? ids.path(0) : ids, custom);
  }

  private static int id(Color color) {
    if (PALETTE.contains(color)) {
      return PALETTE.indexOf(color) + 1;
    }
    return color.isClear() ? 0 : CUSTOM;
  }

  /** Takes the surfaces that lie on the grid, grouped by colour. */
  public static List<Shading> take(ObjectLayer layer, Board board) {
    Map<Cell, List<Color>> shaded = new TreeMap<>();
    for (Item item : layer.take(Element.SURFACE, each -> board.cell(each.point()).isPresent())) {
      shaded.put(board.cell(item.point()).orElseThrow(), colors(item));
    }
    return Shadings.of(shaded);
  }

  /** Two tints make a tint, through which the picture under them still shows. */
  private static Color laid(Color over, Color under) {
    Color seen = over.over(under.onWhite());
    return under.isOpaque() ? seen : seen.seeThrough();
  }

  /** A cell has one surface, so a colour laid over another is mixed with it. */
  public static void add(ObjectLayer layer, int cell, List<Color> colors) {
    Item below = layer.remove(Element.SURFACE, Integer.toString(cell));
    Color over = colors.get(0);
    List<Color> under = below == null ? List.of() : colors(below);
    boolean covers = under.isEmpty() || colors.size() > 1 || over.isOpaque();
    List<Color> mixed = under.stream().map(color -> laid(over, color)).toList();
    layer.add(Element.SURFACE, item(cell, covers ? colors : mixed));
  }
}
