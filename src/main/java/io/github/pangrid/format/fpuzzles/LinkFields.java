package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The top level of a payload. What no part of the reader takes out of it is kept as extras. */
final class LinkFields {
  private final Map<String, JsonNode> rest = new TreeMap<>();
  final Notes notes;

  LinkFields(JsonNode root, Notes notes) {
    this.notes = notes;
    root.forEachEntry(rest::put);
  }

  JsonNode take(String key) {
    return PlayerFields.take(rest, key);
  }

  JsonNode peek(String key) {
    return rest.getOrDefault(key, MissingNode.getInstance());
  }

  List<JsonNode> takeList(String key) {
    JsonNode list = take(key);
    if (!list.isArray() && Lenient.hasContent(list)) {
      notes.cannotHold(key, "The field \"" + key + "\" is no list, and is left out.");
    }
    return List.copyOf(Lenient.items(list));
  }

  List<String> takeTexts(String key) {
    return takeList(key).stream().map(Lenient::text).toList();
  }

  /**
   * What is left together with these, but for the keys that say nothing, which scripts write
   * freely.
   */
  Map<String, JsonNode> restWith(Map<String, JsonNode> more) {
    rest.putAll(more);
    rest.values().removeIf(value -> value.isNull() || (value.isContainer() && value.isEmpty()));
    return rest;
  }

  static Cell cell(JsonNode name) {
    return Cell.parse(Lenient.text(name))
        .filter(cell -> !cell.isNumbered())
        .orElseThrow(() -> new IllegalArgumentException(Json.write(name) + " is no cell"));
  }

  static List<Cell> cells(JsonNode names) {
    List<Cell> cells = new ArrayList<>();
    items(names).forEach(name -> cells.add(cell(name)));
    return cells;
  }

  /** The items of a list that may be absent, but not something else. */
  static Collection<JsonNode> items(JsonNode list) {
    if (!list.isArray() && Lenient.hasContent(list)) {
      throw new IllegalArgumentException("its cells are not in a list");
    }
    return Lenient.items(list);
  }

  /** The lists of cells that an object's lines run through. */
  static Collection<JsonNode> lines(JsonNode object) {
    if (!object.has("lines") && !object.isEmpty()) {
      throw new IllegalArgumentException("it has no \"lines\"");
    }
    return items(object.path("lines"));
  }

  /** A colour, or where it is missing or unreadable the app's default. */
  static Color color(JsonNode object, String key, Color fallback) {
    return CssColor.parse(Lenient.text(object.path(key))).orElse(fallback);
  }

  /** Reads each object, and reports one that makes no sense without giving up on the rest. */
  void read(List<JsonNode> objects, String key, Consumer<JsonNode> reader) {
    for (JsonNode object : objects) {
      try {
        reader.accept(object);
      } catch (IllegalArgumentException e) {
        notes.cannotHold(key, "One " + Words.nameOf(key) + " is left out: " + e.getMessage() + ".");
      }
    }
  }
}
