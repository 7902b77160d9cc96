package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.format.CssColor;
import io.github.pangrid.format.Json;
import io.github.pangrid.format.Loose;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** The top level of a payload. What no part of the reader takes out of it is kept as extras. */
final class Fields {
  private final Map<String, JsonNode> rest = new TreeMap<>();

  Fields(JsonNode root) {
    root.properties().forEach(field -> rest.put(field.getKey(), field.getValue()));
  }

  JsonNode take(String key) {
    return PlayerFields.take(rest, key);
  }

  List<JsonNode> takeList(String key) {
    return new ArrayList<>(Loose.items(take(key)));
  }

  /** Without the keys that say nothing, which scripts write freely. */
  Map<String, JsonNode> rest() {
    rest.values().removeIf(value -> value.isNull() || (value.isContainer() && value.isEmpty()));
    return rest;
  }

  static Cell cell(JsonNode name) {
    Optional<Cell> cell = Cell.parse(Loose.text(name));
    if (cell.isEmpty() || cell.get().isNumbered()) {
      throw new IllegalArgumentException(Json.write(name) + " is no cell");
    }
    return cell.get();
  }

  static List<Cell> cells(JsonNode names) {
    List<Cell> cells = new ArrayList<>();
    Loose.items(names).forEach(name -> cells.add(cell(name)));
    return cells;
  }

  /** A colour, or where it is missing or unreadable the app's default. */
  static Color color(JsonNode object, String key, Color fallback) {
    return CssColor.parse(Loose.text(object.path(key))).orElse(fallback);
  }

  /** Reads each object, and reports one that makes no sense without giving up on the rest. */
  static void each(
      Collection<JsonNode> objects, String key, Notes notes, Consumer<JsonNode> reader) {
    for (JsonNode object : objects) {
      try {
        reader.accept(object);
      } catch (IllegalArgumentException e) {
        notes.cannotHold(key, "One " + key + " is left out: " + e.getMessage() + ".");
      }
    }
  }
}
