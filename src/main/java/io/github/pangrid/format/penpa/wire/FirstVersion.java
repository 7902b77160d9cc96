package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.SquarePoints;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.MissingNode;

/** Reads the links of 2019: numbered slots, each keyed by places on a grid of its own. */
final class FirstVersion {
  /**
   * How a slot's keys count: row by row, {@code split} to a cell's side, from ({@code x}, {@code
   * y}), with {@code split * nx + extra} in a row. A segment runs from there by ({@code dx}, {@code
   * dy}).
   */
  private record Slot(
      int id, Element element, int split, int extra, double x, double y, double dx, double dy) {}

  private static final List<Slot> SLOTS =
      List.of(
          new Slot(0, Element.SURFACE, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(1, Element.LINE, 1, -1, 0.5, 0.5, 1, 0),
          new Slot(2, Element.LINE, 1, 0, 0.5, 0.5, 0, 1),
          new Slot(3, Element.LINE, 1, -1, 0.5, 0.5, 1, 1),
          new Slot(4, Element.LINE, 1, -1, 1.5, 0.5, -1, 1),
          new Slot(5, Element.EDGE, 1, 0, 0, 0, 1, 0),
          new Slot(6, Element.EDGE, 1, 1, 0, 0, 0, 1),
          new Slot(7, Element.EDGE, 1, 0, 0, 0, 1, 1),
          new Slot(8, Element.EDGE, 1, 0, 1, 0, -1, 1),
          new Slot(9, Element.WALL, 1, 0, 0, 0.5, 1, 0),
          new Slot(10, Element.WALL, 1, 0, 0.5, 0, 0, 1),
          new Slot(11, Element.NUMBER, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(12, Element.NUMBER_S, 2, 0, 0.25, 0.25, 0, 0),
          new Slot(13, Element.NUMBER, 2, 1, 0, 0, 0, 0),
          new Slot(14, Element.CAGE, 2, -1, 0.25, 0.25, 0.5, 0),
          new Slot(15, Element.CAGE, 2, 0, 0.25, 0.25, 0, 0.5),
          new Slot(16, Element.SYMBOL, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(17, Element.SYMBOL, 2, 1, 0, 0, 0, 0),
          new Slot(18, Element.LINE, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(19, Element.EDGE, 1, 1, 0, 0, 0, 0),
          new Slot(20, Element.THERMO, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(21, Element.ARROW, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(22, Element.DIRECTION, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(23, Element.SQUARE_FRAME, 1, 0, 0.5, 0.5, 0, 0),
          new Slot(24, Element.ERASED_EDGE, 1, 0, 0, 0, 1, 0),
          new Slot(25, Element.ERASED_EDGE, 1, 1, 0, 0, 0, 1));

  /** By old variant, today's. */
  private static final Map<String, List<Integer>> RENUMBERED =
      Map.of(
          "kakuro", List.of(0, 1, 1, 2, 3, 4, 5, 6),
          "firefly", List.of(0, 3, 4, 1, 2, 5),
          "inequality", List.of(0, 1, 3, 4, 2, 5, 7, 8, 6));

  /** By today's arm of a cross, the old one. */
  private static final List<Integer> CROSS_ARMS = List.of(2, 3, 0, 1);

  private static final int HALF_STEP_SYMBOLS = 17;

  private final SquarePoints area;
  private final LayerJson layers;

  private FirstVersion(SquarePoints area, Notes notes) {
    this.area = area;
    layers = new LayerJson(area, item -> true, /* customColors= */ false, notes);
  }

  static PenpaFile read(String body, PenpaFile.Mode mode, Notes notes) {
    String[] lines = body.split("\n", -1);
    String[] fields = lines[0].split(",", -1);
    if (lines.length < 2 || fields.length < 10) {
      throw new PangridException(
          "the Penpa+ puzzle looks cut short: its first lines are incomplete");
    }
    int[] sizes =
        IntStream.range(0, 7).map(i -> Math.max(0, (int) Lenient.number(fields[i], 0))).toArray();
    Header header = new Header("square", sizes[0], sizes[1], sizes[2], 0, false, false);
    SquarePoints area = new SquarePoints(header, Point.ORIGIN);
    List<Integer> cells =
        insideMargins(header, sizes[3], sizes[4], sizes[5], sizes[6]).stream()
            .map(cell -> area.nearest(cell.center(), Points.CELLS))
            .toList();
    List<String> settings =
        Stream.of(fields).skip(7).limit(3).map(field -> field.replaceAll("\\D", "")).toList();
    FirstVersion reader = new FirstVersion(area, notes);
    boolean hasAnswer =
        mode != PenpaFile.Mode.SOLVE && lines.length > 2 && lines[2].startsWith("[");
    return new PenpaFile(
        mode,
        GridSettings.ruled(Board.of(header, cells), settings),
        Viewport.around(area.area().grown(0.5), area),
        Metadata.NONE,
        reader.layer(PenpaText.parse(lines[1], 1)),
        hasAnswer ? reader.layer(PenpaText.parse(lines[2], 2)) : new ObjectLayer(),
        "",
        List.of(),
        Version.UNSTATED,
        MissingNode.getInstance(),
        Map.of(Extras.TOOL, InputTool.SHADING));
  }

  private static List<Cell> insideMargins(Header header, int top, int bottom, int left, int right) {
    if ((long) top + bottom > header.ny() || (long) left + right > header.nx()) {
      throw new PangridException(
          "this Penpa+ puzzle has no possible board: its margins are wider than its %s×%s cells"
              .formatted(header.nx(), header.ny()));
    }
    return Cell.block(
        new Cell(1 + top, 1 + left), new Cell(header.ny() - bottom, header.nx() - right));
  }

  private ObjectLayer layer(JsonNode slots) {
    ObjectLayer layer = new ObjectLayer();
    for (Slot slot : SLOTS) {
      JsonNode content = slots.path(slot.id());
      for (JsonNode path : slot.element().isList() ? Lenient.items(content) : List.<JsonNode>of()) {
        List<Integer> points =
            LayerJson.path(path).stream().map(key -> point(slot, key, 0)).toList();
        layers.add(layer, slot.element(), Item.path(points, null));
      }
      for (Map.Entry<String, JsonNode> entry : content.properties()) {
        Item item = item(slot, LayerJson.pointsOf(entry.getKey()), entry.getValue());
        boolean taken = layer.get(slot.element(), item.key()) != null && item.value().isArray();
        layers.add(layer, slot.element(), taken ? item.asSecond() : item);
      }
    }
    return layer;
  }

  private Item item(Slot slot, List<Integer> keys, JsonNode value) {
    int key = keys.get(0);
    int style = Lenient.integer(value, 0);
    if (keys.size() == 2) {
      return Item.between(List.of(point(slot, key, 0), point(slot, keys.get(1), 0)), style, null);
    }
    if (slot.dx() == 0 && slot.dy() == 0) {
      JsonNode today = value instanceof ArrayNode parts ? updated(parts, slot) : value;
      return Item.at(point(slot, key, 0), today, null);
    }
    return style == LineStyles.CROSS
        ? Item.at(point(slot, key, 0.5), value, null)
        : Item.between(List.of(point(slot, key, 0), point(slot, key, 1)), style, null);
  }

  /** The point that lies this share of the way along the key's segment. */
  private int point(Slot slot, int key, double along) {
    int inRow = Math.max(1, slot.split() * area.header().nx() + slot.extra());
    int row = key / inRow;
    if (key < 0 || row > 3 * area.header().ny()) {
      return Points.NONE;
    }
    double step = 1.0 / slot.split();
    double x = slot.x() + key % inRow * step + slot.dx() * along;
    return area.at(new Point(x, slot.y() + row * step + slot.dy() * along), Points.ANY);
  }

  private static JsonNode updated(ArrayNode parts, Slot slot) {
    String first = Lenient.text(parts.path(0));
    String name = Lenient.text(parts.path(1));
    int variant = Lenient.integer(parts.path(0), -1);
    List<Integer> renumbered = RENUMBERED.getOrDefault(name, List.of());
    if (slot.element() == Element.NUMBER
        && Lenient.text(parts.path(2)).equals(TextStyles.WITH_ARROW)
        && first.matches("(?s).*_[ULRD]")) {
      int last = first.length() - 1;
      parts.set(0, first.substring(0, last) + "ULRD".indexOf(first.charAt(last)));
    } else if (name.equals("cross")) {
      JsonNode old = parts.path(0);
      parts.set(
          0, Json.array(CROSS_ARMS, arm -> IntNode.valueOf(Lenient.integer(old.path(arm), 0))));
    } else if (name.startsWith("battleship_") && variant >= 7) {
      parts.set(0, 2);
    } else if (variant >= 0
        && variant < renumbered.size()
        && (!name.equals("inequality") || slot.id() == HALF_STEP_SYMBOLS)) {
      parts.set(0, renumbered.get(variant).intValue());
    }
    return parts;
  }
}
