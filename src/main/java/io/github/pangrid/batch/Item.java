package io.github.pangrid.batch;

import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * One puzzle among many, not yet read.
 *
 * @param named holds its {@code id}, as it was given
 * @param place where a person finds it, such as {@code line 7}
 * @param input a link, or a puzzle's text
 * @param error why it cannot be read; empty if it may be
 */
public record Item(JsonRow named, String place, String input, PageFacts page, String error) {
  public static final String PAGE = "fromPage";

  /** Takes items one by one. */
  public interface Sink {
    void accept(Item item) throws IOException;

    default void acceptAll(List<Item> items) throws IOException {
      for (Item item : items) {
        accept(item);
      }
    }
  }

  public static Item of(String id, String place, String input) {
    return new Item(new JsonRow().put("id", id), place, input, PageFacts.NONE, "");
  }

  /** A row of JSON Lines: one with a link or a puzzle, or one that is a puzzle itself. */
  static Item ofRow(String id, String place, String text) {
    Item whole = of(id, place, text);
    try {
      Limit.INPUT_BYTES.check(text.length());
      JsonRow row = JsonRow.parse(text);
      if (!row.has("link") && Stream.of("grid", "cells", "formatVersion").anyMatch(row::has)) {
        return whole;
      }
      String input =
          Stream.concat(
                  Stream.of("link", "puzzle"),
                  row.keys().stream().filter(key -> Role.of(key) == Role.PUZZLE))
              .map(row::text)
              .filter(value -> !value.isEmpty())
              .findFirst()
              .orElse("");
      return new Item(
          row.text("id").isEmpty() ? whole.named : new JsonRow().copy("id", row),
          place,
          input,
          row.has(PAGE) ? PageFacts.of(JsonRow.parse(row.text(PAGE))) : PageFacts.NONE,
          input.isEmpty() ? "the row has neither a \"link\" nor a \"puzzle\"" : "");
    } catch (PangridException e) {
      return whole.failed(e);
    }
  }

  /** The row that {@link #ofRow} reads. */
  public JsonRow row() {
    JsonRow row = new JsonRow().put("link", input);
    return page.equals(PageFacts.NONE) ? row : row.put(PAGE, page.row());
  }

  public String id() {
    return named.text("id");
  }

  Item failed(PangridException cause) {
    return failed(String.valueOf(cause.getMessage()));
  }

  Item failed(String reason) {
    return new Item(named, place, input, page, reason);
  }

  /** Named by the start of its link. */
  public Item atItsLink() {
    return input.isEmpty() ? this : at(shortened(input));
  }

  static String shortened(String link) {
    return link.length() <= 64 ? link : link.substring(0, 60) + "…";
  }

  Item inFile(String name) {
    return place.startsWith("line ") ? at(name + ", " + place) : this;
  }

  private Item at(String otherPlace) {
    return new Item(named, otherPlace, input, page, error);
  }

  /** This as one of several that stood in the same place, counted from 0. */
  Item part(int index, String link, PageFacts facts) {
    return new Item(
        index == 0 ? named : new JsonRow().put("id", id() + "-" + (index + 1)),
        index == 0 ? place : place + ", link " + (index + 1),
        link,
        facts,
        "");
  }
}
