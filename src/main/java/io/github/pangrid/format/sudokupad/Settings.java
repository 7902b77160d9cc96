package io.github.pangrid.format.sudokupad;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.format.Json;
import io.github.pangrid.format.Loose;
import io.github.pangrid.model.Ruling;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The {@code ?setting-…} parameters of a link. They are no part of its payload, but change the
 * picture.
 */
final class Settings {
  /** Where a puzzle's extras keep those that do not. */
  static final String KEY = "query";

  private static final String PREFIX = "setting-";
  private static final Pattern SAFE = Pattern.compile("[\\w%.~-]*");

  private final Map<String, String> parameters = new TreeMap<>();

  Settings(Map<String, String> parameters) {
    parameters.forEach(
        (name, value) -> {
          if (name.startsWith(PREFIX) || name.endsWith("font")) {
            this.parameters.put(name, value);
          }
        });
  }

  boolean take(String name) {
    String value = parameters.remove(PREFIX + name);
    return value != null && Set.of("", "1", "t", "true").contains(value.toLowerCase(Locale.ROOT));
  }

  Ruling.Lines takeLines() {
    boolean dashed = take("dashedgrid");
    return take("nogrid") ? Ruling.Lines.NONE : dashed ? Ruling.Lines.DASHED : Ruling.Lines.SOLID;
  }

  ObjectNode rest() {
    ObjectNode rest = Json.object();
    parameters.forEach(rest::put);
    return rest;
  }

  /** The end of a link, from its {@code ?} on; empty if there is nothing to set. */
  static String query(Ruling.Lines lines, JsonNode kept) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    if (lines != Ruling.Lines.SOLID) {
      query.add(PREFIX + (lines == Ruling.Lines.NONE ? "nogrid" : "dashedgrid") + "=1");
    }
    kept.properties()
        .forEach(each -> query.add(safe(each.getKey()) + "=" + safe(Loose.text(each.getValue()))));
    return query.toString();
  }

  private static String safe(String text) {
    return SAFE.matcher(text).matches() ? text : URLEncoder.encode(text, UTF_8);
  }
}
