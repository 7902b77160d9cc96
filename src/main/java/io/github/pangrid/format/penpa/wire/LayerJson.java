package io.github.pangrid.format.penpa.wire;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.tiling.Spot;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** A layer to and from its two JSON objects: the things themselves, and their custom colours. */
public record LayerJson(Points points, Predicate<Item> shown, boolean customColors, Notes notes) {
  private static final List<String> KEYS =
      Stream.of(Element.values()).map(element -> element.key).toList();

  public ObjectLayer read(JsonNode objects, JsonNode colors) {
    ObjectLayer layer = new ObjectLayer();
    for (Element element : Element.values()) {
      JsonNode collection = objects.path(element.key);
      JsonNode tints = colors.path(element.key);
      // Deleted paths stay as empty lists, since colours go by position.
      for (int i = 0; element.isList() && i < collection.size(); i++) {
        Color color = color(tints.path(i));
        add(layer, element, Item.path(path(collection.path(i)), color));
      }
      for (Map.Entry<String, JsonNode> entry : collection.properties()) {
        String key = entry.getKey();
        boolean severalColors = element == Element.SURFACE && entry.getValue().isArray();
        List<Color> custom =
            severalColors ? colors(tints.path(key)) : Item.listOf(color(tints.path(key)));
        add(layer, element, new Item(pointsOf(key), key.endsWith("E"), entry.getValue(), custom));
      }
    }
    reportUnknown(objects);
    mergeFreeLines(layer, Element.FREE_LINE, Element.LINE);
    mergeFreeLines(layer, Element.FREE_EDGE, Element.EDGE);
    return layer;
  }

  /** A later release, or a fork, may have collections of its own. */
  private void reportUnknown(JsonNode objects) {
    for (String key : objects.propertyNames()) {
      if (!KEYS.contains(key) && !key.startsWith("command_") && !objects.path(key).isEmpty()) {
        notes.cannotHold(key, "The objects of the unknown kind \"" + key + "\" are left out.");
      }
    }
  }

  /** The one or two points of a key, the smaller first. */
  public static List<Integer> pointsOf(String key) {
    int comma = key.indexOf(',');
    int last = point(key.substring(comma + 1, key.length() - (key.endsWith("E") ? 1 : 0)));
    if (comma < 0) {
      return List.of(last);
    }
    int first = point(key.substring(0, comma));
    return List.of(Math.min(first, last), Math.max(first, last));
  }

  private static int point(String number) {
    return requireNonNullElse(Decimals.integer(number), Points.NONE);
  }

  static List<Integer> path(JsonNode points) {
    return Lenient.items(points).stream()
        .map(point -> Lenient.integer(point, Points.NONE))
        .toList();
  }

  private static List<Color> colors(JsonNode css) {
    return Lenient.texts(css).stream()
        .map(each -> CssColor.parse(each).orElse(Color.CLEAR))
        .toList();
  }

  private @Nullable Color color(JsonNode css) {
    return customColors && css.isString() ? CssColor.parse(css.stringValue()).orElse(null) : null;
  }

  public void add(ObjectLayer layer, Element element, Item item) {
    if (item.points().isEmpty()) {
      return;
    }
    if (!hasPlace(element, item)) {
      notes.cannotHold(
          element.key,
          element.one
              + " lies where pangrid knows no place for it on this board, and is left out.");
    } else if (!shown.test(item)) {
      notes.cannotHold(
          element.key, element.one + " outside the area that Penpa+ shows is left out.");
    } else {
      layer.add(element, item);
    }
  }

  private boolean hasPlace(Element element, Item item) {
    for (int point : item.points()) {
      Spot spot = points.spot(point);
      if (spot == null || (element == Element.CAGE && spot != Spot.CORNER)) {
        return false;
      }
    }
    return true;
  }

  /** The app cuts the free lines of old links into pieces, which yield to those already there. */
  private void mergeFreeLines(ObjectLayer layer, Element free, Element into) {
    for (Item line : layer.take(free, any -> true)) {
      line.pieces(points).forEach(piece -> layer.add(into, piece));
    }
  }

  static String objects(ObjectLayer layer) {
    return write(
        layer,
        item ->
            item.value().isMissingNode()
                ? Json.array(item.points(), IntNode::valueOf)
                : item.value());
  }

  static String customColors(ObjectLayer layer) {
    return write(layer, LayerJson::css);
  }

  /** Every collection is written, since the app stops drawing at one that is missing. */
  private static String write(ObjectLayer layer, Function<Item, JsonNode> value) {
    ObjectNode json = Json.object();
    for (Element element : Element.values()) {
      if (element.isList()) {
        json.set(element.key, Json.array(layer.all(element), value));
      } else {
        ObjectNode collection = json.putObject(element.key);
        layer.all(element).forEach(item -> collection.set(item.key(), value.apply(item)));
        collection.removeIf(JsonNode::isNull);
      }
    }
    return Json.write(json);
  }

  private static JsonNode css(Item item) {
    ArrayNode all = Json.strings(item.colors());
    return switch (all.size()) {
      case 0 -> NullNode.getInstance();
      case 1 -> all.path(0);
      default -> all;
    };
  }
}
