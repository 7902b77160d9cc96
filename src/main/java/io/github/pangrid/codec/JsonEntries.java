package io.github.pangrid.codec;

import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/**
 * Takes JSON apart that lists things: an array, an object with an array of {@code puzzles}, or
 * values one after another.
 */
public final class JsonEntries {
  private static final int MOST_ENTRIES = 100_000;

  /**
   * One of the things listed.
   *
   * @param text a string's value, or any other value's JSON
   * @param error why the JSON ends here; empty if it does not
   */
  public record Entry(int line, String text, String error) {}

  private final String json;
  private final JsonParser parser;
  private final List<Entry> entries = new ArrayList<>();

  private JsonEntries(String json, JsonParser parser) {
    this.json = json;
    this.parser = parser;
  }

  public static List<Entry> of(String json) {
    try (JsonParser parser =
        Json.FACTORY.createParser(ObjectReadContext.empty(), json.toCharArray())) {
      return new JsonEntries(json, parser).all();
    }
  }

  private List<Entry> all() {
    try {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.START_ARRAY) {
          addElements();
        } else {
          addValue();
        }
      }
    } catch (JacksonException e) {
      entries.add(
          new Entry(
              parser.currentLocation().getLineNr(),
              "",
              "the JSON is cut short or not valid here, and nothing after it is read"));
    }
    return entries;
  }

  private void addElements() {
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      addValue();
    }
  }

  private void addValue() {
    if (entries.size() >= MOST_ENTRIES) {
      throw new PangridException(
          "over the limit: a JSON array may list at most 100,000 puzzles, and JSON Lines any"
              + " number");
    }
    int line = parser.currentTokenLocation().getLineNr();
    int start = (int) parser.currentTokenLocation().getCharOffset();
    if (!parser.currentToken().isStructStart()) {
      entries.add(new Entry(line, parser.getString(), ""));
    } else if (!addedItsPuzzles()) {
      int end = (int) parser.currentLocation().getCharOffset();
      entries.add(new Entry(line, json.substring(start, end), ""));
    }
  }

  /** Goes to the end of an array or object. */
  private boolean addedItsPuzzles() {
    if (parser.isExpectedStartArrayToken()) {
      parser.skipChildren();
      return false;
    }
    int before = entries.size();
    for (String key; (key = parser.nextName()) != null; ) {
      if (parser.nextToken() == JsonToken.START_ARRAY && key.equals("puzzles")) {
        addElements();
      } else {
        parser.skipChildren();
      }
    }
    return entries.size() > before;
  }
}
