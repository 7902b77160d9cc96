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
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** A layer to and from its two JSON objects: the things themselves, and their custom colours. */
public final class LayerJson {
  private static final List<String> KEYS =
      Stream.of(Element.values()).map(element -> element.key).toList();

  private final Points points;
  private final Predicate<Item> shown;
  private final boolean customColors;
  private final Notes notes;

  LayerJson(Points points, Predicate<Item> shown, boolean customColors, Notes notes) {
    this.points = points;
    this.shown = shown;
    this.customColors = customColors;
    this.notes = notes;
  }

  public ObjectLayer read(JsonNode objects, JsonNode colors) {
    ObjectLayer layer = new ObjectLayer();
    for (Element element : Element.values()) {
      JsonNode collection = objects.path(element.key);
      JsonNode tints = colors.path(element.key);
      // Deleted paths stay as empty lists, since colours go by position.
      for (int i = 0; element.isList() && i < collection.size(); i++) {
        List<Integer> path =
            Lenient.items(collection.path(i)).stream()
                .map(point -> Lenient.integer(point, Points.NONE))
                .toList();
        add(
            layer,
            element,
            new Item(path, false, MissingNode.getInstance(), colors(tints.path(i), false)));
      }
      for (Map.Entry<String, JsonNode> entry : collection.properties()) {
        JsonNode value = entry.getValue();
        List<Color> custom =
            colors(tints.path(entry.getKey()), element == Element.SURFACE && value.isArray());
        add(
            layer,
            element,
            new Item(pointsOf(entry.getKey()), entry.getKey().endsWith("E"), value, custom));
      }
    }
    reportUnknown(objects);
    mergeFreeLines(layer, Element.FREE_LINE, Element.LINE, points);
    mergeFreeLines(layer, Element.FREE_EDGE, Element.EDGE, points);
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
    int last =
        requireNonNullElse(
            Decimals.integer(key.substring(comma + 1, key.length() - (key.endsWith("E") ? 1 : 0))),
            Points.NONE);
    if (comma < 0) {
      return List.of(last);
    }
    int first = requireNonNullElse(Decimals.integer(key.substring(0, comma)), Points.NONE);
    return List.of(Math.min(first, last), Math.max(first, last));
  }

  private List<Color> colors(JsonNode css, boolean several) {
    if (several) {
      return Lenient.items(css).stream()
          .map(each -> CssColor.parse(Lenient.text(each)).orElse(Color.CLEAR))
          .toList();
    }
    return customColors && css.isString()
        ? CssColor.parse(css.stringValue()).stream().toList()
        : List.of();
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
    for (int number : item.points()) {
      Spot spot = points.spot(number);
      if (spot == null || (element == Element.CAGE && spot != Spot.CORNER)) {
        return false;
      }
    }
    return true;
  }

  /** The app cuts the free lines of old links into pieces, which yield to those already there. */
  static void mergeFreeLines(ObjectLayer layer, Element free, Element into, Points points) {
    layer.take(
        free,
        item -> {
          points
              .pieces(item.point(), item.last())
              .forEach(piece -> layer.add(into, Item.between(piece, item.style(), item.color())));
          return true;
        });
  }

  /** Every collection is written, since the app stops drawing at one that is missing. */
  public static ObjectNode write(ObjectLayer layer, boolean colors) {
    ObjectNode json = Json.object();
    for (Element element : Element.values()) {
      if (element.isList()) {
        json.set(
            element.key,
            Json.array(
                layer.all(element),
                item ->
                    colors
                        ? css(item)
                        : Json.array(item.points(), JsonNodeFactory.instance::numberNode)));
      } else {
        ObjectNode collection = json.putObject(element.key);
        layer.all(element).stream()
            .filter(item -> !colors || !item.colors().isEmpty())
            .forEach(item -> collection.set(item.key(), colors ? css(item) : item.value()));
      }
    }
    return json;
  }

  private static JsonNode css(Item item) {
    ArrayNode all = Json.strings(item.colors());
    return all.isEmpty()
        ? JsonNodeFactory.instance.nullNode()
        : all.size() == 1 ? all.path(0) : all;
  }
}
