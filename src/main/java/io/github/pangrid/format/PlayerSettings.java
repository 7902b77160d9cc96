package io.github.pangrid.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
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
 * The {@code ?setting-…} parameters of a SudokuPad address. They are no part of its payload, but
 * change the picture.
 */
public final class PlayerSettings {
  /** Where a puzzle's extras keep those that do not. */
  public static final String KEY = "query";

  static final String PREFIX = "setting-";
  private static final String LETTER_TOOL = "toolletter";
  private static final Pattern SAFE = Pattern.compile("[\\w%.~-]*");

  private final Map<String, String> parameters = new TreeMap<>();

  public PlayerSettings(Map<String, String> parameters) {
    parameters.forEach(
        (name, value) -> {
          if (name.startsWith(PREFIX) || name.endsWith("font")) {
            this.parameters.put(name, value);
          }
        });
  }

  private boolean isOn(String name) {
    String value = parameters.get(PREFIX + name);
    return value != null && Set.of("", "1", "t", "true").contains(value.toLowerCase(Locale.ROOT));
  }

  public boolean take(String name) {
    boolean on = isOn(name);
    parameters.remove(PREFIX + name);
    return on;
  }

  boolean hidesImageIn(Stratum stratum) {
    return isOn("hidebgimage")
        || (stratum == Stratum.BACKGROUND && (isOn("hidecolours") || isOn("hidecolors")));
  }

  /** The letter keys need no keeping where they will be turned on anyway. */
  public void takeLetterTool(Puzzle puzzle) {
    if (isOn(LETTER_TOOL) && needsLetters(puzzle)) {
      take(LETTER_TOOL);
    }
  }

  private static boolean needsLetters(Puzzle puzzle) {
    for (Map.Entry<Cell, String> entry : puzzle.solution().digits().entrySet()) {
      if (DigitCheck.isLetter(entry.getValue()) && !puzzle.givens().containsKey(entry.getKey())) {
        return true;
      }
    }
    return false;
  }

  public Ruling.Lines takeLines() {
    boolean dashed = take("dashedgrid");
    if (take("nogrid")) {
      return Ruling.Lines.NONE;
    }
    return dashed ? Ruling.Lines.DASHED : Ruling.Lines.SOLID;
  }

  public ObjectNode rest() {
    ObjectNode rest = Json.object();
    parameters.forEach(rest::put);
    return rest;
  }

  /** The end of a link, from its {@code ?} on; empty if there is nothing to set. */
  public static String query(Puzzle puzzle, Ruling.Lines lines, JsonNode kept) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    if (lines != Ruling.Lines.SOLID) {
      query.add(PREFIX + (lines == Ruling.Lines.NONE ? "nogrid" : "dashedgrid") + "=1");
    }
    if (needsLetters(puzzle) && !kept.has(PREFIX + LETTER_TOOL)) {
      query.add(PREFIX + LETTER_TOOL + "=1");
    }
    kept.properties()
        .forEach(
            each -> query.add(safe(each.getKey()) + "=" + safe(Lenient.text(each.getValue()))));
    return query.toString();
  }

  private static String safe(String text) {
    return SAFE.matcher(text).matches() ? text : URLEncoder.encode(text, UTF_8);
  }
}
