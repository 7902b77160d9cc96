package io.github.pangrid.codec;

import io.github.pangrid.geometry.Decimals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads JSON values as leniently as the apps' JavaScript does. */
public final class Lenient {
  private static final Pattern LEADING_NUMBER =
      Pattern.compile("\\s*[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  private Lenient() {}

  /** Any value as text; empty for null, an object or a missing value. */
  public static String text(JsonNode node) {
    if (node.isString() || node.isMissingNode()) {
      return node.stringValue("");
    }
    if (node.isArray()) {
      return String.join(",", texts(node));
    }
    if (node.isDouble()) {
      double value = node.doubleValue();
      if (Math.abs(value) < 1e9 && Decimals.round(value, 4) == value) {
        return Decimals.of(value);
      }
      return Double.isFinite(value) ? Double.toString(value) : "null";
    }
    return node.isNumber() || node.isBoolean() ? node.asString() : "";
  }

  public static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    for (JsonNode item : items(array)) {
      texts.add(text(item));
    }
    return texts;
  }

  /** A number, or the number that a text such as {@code 1.5px} starts with. */
  public static double number(JsonNode node, double fallback) {
    if (node.isNumber()) {
      return node.numberValue().doubleValue();
    }
    return node.isString() ? number(node.stringValue(), fallback) : fallback;
  }

  public static double number(String text, double fallback) {
    Integer whole = Decimals.integer(text);
    if (whole != null) {
      return whole;
    } else if (text.isEmpty()) {
      return fallback;
    }
    Matcher number = LEADING_NUMBER.matcher(text);
    return number.lookingAt() ? Double.parseDouble(number.group()) : fallback;
  }

  public static int integer(JsonNode node, int fallback) {
    return (int) number(node, fallback);
  }

  /** A number other than zero, which scripts treat as absent. */
  public static double nonZero(JsonNode node, double fallback) {
    double value = number(node, 0);
    return value == 0 ? fallback : value;
  }

  public static boolean isTruthy(JsonNode node) {
    if (node.isBoolean()) {
      return node.booleanValue();
    }
    return node.isNumber() ? number(node, 0) != 0 : node.isContainer() || !text(node).isEmpty();
  }

  /** Whether it is truthy, and no empty list or object. */
  public static boolean hasContent(JsonNode node) {
    return node.isContainer() ? !node.isEmpty() : isTruthy(node);
  }

  /** An array's items; none for any other value. */
  public static Collection<JsonNode> items(JsonNode array) {
    return array.isArray() ? array.values() : List.of();
  }

  /** The first of these fields that is there and not null. */
  public static JsonNode first(JsonNode object, String... keys) {
    for (String key : keys) {
      if (object.hasNonNull(key)) {
        return object.path(key);
      }
    }
    return MissingNode.getInstance();
  }
}
