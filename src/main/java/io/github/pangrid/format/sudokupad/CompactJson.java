package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Color;
import io.github.pangrid.report.PangridException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads the app's compact notation: JSON with short bare keys, single quotes and bare colours. */
final class CompactJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final Map<String, String> LONG_KEYS =
      Map.ofEntries(
          Map.entry("a", "arrows"),
          Map.entry("c", "color"),
          Map.entry("c1", "borderColor"),
          Map.entry("c2", "backgroundColor"),
          Map.entry("ca", "cages"),
          Map.entry("ce", "cells"),
          Map.entry("cs", "cellSize"),
          Map.entry("ct", "center"),
          Map.entry("d", "duration"),
          Map.entry("d2", "d"),
          Map.entry("dur", "duration"),
          Map.entry("fs", "fontSize"),
          Map.entry("h", "height"),
          Map.entry("hl", "headLength"),
          Map.entry("l", "lines"),
          Map.entry("o", "overlays"),
          Map.entry("r", "rounded"),
          Map.entry("re", "regions"),
          Map.entry("t", "title"),
          Map.entry("te", "text"),
          Map.entry("th", "thickness"),
          Map.entry("u", "underlays"),
          Map.entry("v", "value"),
          Map.entry("vd", "videos"),
          Map.entry("w", "width"),
          Map.entry("wp", "wayPoints"));
  private static final Pattern CELLS_KEY = Pattern.compile("[{,]ce:\\[");

  private final String text;
  private int position;
  private int values;

  private CompactJson(String text) {
    this.text = text;
  }

  static boolean looksLike(String text) {
    return text.startsWith("{") && CELLS_KEY.matcher(text).find();
  }

  static JsonNode parse(String text) {
    CompactJson reader = new CompactJson(text.strip());
    JsonNode tree = reader.value(1, /* afterColon= */ false);
    if (reader.position < reader.text.length()) {
      throw reader.malformed();
    }
    return tree;
  }

  private JsonNode value(int depth, boolean afterColon) {
    char first = peek();
    Json.checkSize(++values, first == '{' || first == '[' ? depth : 0);
    return switch (first) {
      case '{' -> object(depth);
      case '[' -> array(depth);
      case '\'', '"' -> NODES.stringNode(quoted());
      default -> literal(bare(), afterColon);
    };
  }

  private JsonNode object(int depth) {
    ObjectNode object = Json.object();
    position++;
    if (take('}')) {
      return object;
    }
    do {
      String key = peek() == '\'' || peek() == '"' ? quoted() : bare();
      expect(':');
      JsonNode value = value(depth + 1, /* afterColon= */ true);
      // Older links kept a path's "d" under the key that now means a video's duration.
      boolean isPath =
          key.equals("d")
              && value.isString()
              && Lenient.text(value).stripLeading().toUpperCase(Locale.ROOT).startsWith("M");
      object.set(isPath ? key : LONG_KEYS.getOrDefault(key, key), value);
    } while (take(','));
    expect('}');
    return object;
  }

  /** An empty slot is an empty object, so even {@code []} holds one. */
  private JsonNode array(int depth) {
    ArrayNode array = Json.array();
    position++;
    do {
      Json.checkSize(++values, 0);
      boolean empty = peek() == ',' || peek() == ']';
      Json.add(array, empty ? Json.object() : value(depth + 1, /* afterColon= */ false));
    } while (take(','));
    expect(']');
    return array;
  }

  private JsonNode literal(String word, boolean afterColon) {
    if (afterColon && word.length() == 6 && Color.parse("#" + word).isPresent()) {
      return NODES.stringNode("#" + word);
    }
    return switch (word) {
      case "t", "true" -> NODES.booleanNode(true);
      case "f", "false" -> NODES.booleanNode(false);
      case "null" -> NODES.nullNode();
      case "#0" -> NODES.stringNode("#000000");
      case "#F" -> NODES.stringNode("#FFFFFF");
      default -> number(word);
    };
  }

  private JsonNode number(String word) {
    Integer small = Decimals.integer(word);
    if (small != null) {
      return NODES.numberNode(small.intValue());
    }
    try {
      // A solution of digits arrives as one long number, which a double would round.
      return Decimals.isDigits(word)
          ? NODES.stringNode(word)
          : NODES.numberNode(Double.parseDouble(word));
    } catch (NumberFormatException e) {
      throw malformed();
    }
  }

  private String bare() {
    int start = position;
    while (",:]}".indexOf(peek()) < 0) {
      position++;
    }
    return text.substring(start, position).strip();
  }

  private String quoted() {
    char quote = next();
    StringBuilder string = new StringBuilder();
    for (char letter; (letter = next()) != quote; ) {
      string.append(letter == '\\' ? escaped() : letter);
    }
    return string.toString();
  }

  private char escaped() {
    char letter = next();
    if (letter == 'u') {
      String hex = "" + next() + next() + next() + next();
      if (!hex.chars().allMatch(HexFormat::isHexDigit)) {
        throw malformed();
      }
      return (char) HexFormat.fromHexDigits(hex);
    }
    int control = "nrtbf".indexOf(letter);
    return control < 0 ? letter : "\n\r\t\b\f".charAt(control);
  }

  private char peek() {
    if (position >= text.length()) {
      throw new PangridException("the SudokuPad puzzle looks cut short: its text ends too early");
    }
    return text.charAt(position);
  }

  private char next() {
    char letter = peek();
    position++;
    return letter;
  }

  private boolean take(char wanted) {
    boolean found = peek() == wanted;
    position += found ? 1 : 0;
    return found;
  }

  private void expect(char wanted) {
    if (!take(wanted)) {
      throw malformed();
    }
  }

  private PangridException malformed() {
    return new PangridException(
        "the SudokuPad puzzle is corrupt near character " + position + " of its compact text");
  }
}
