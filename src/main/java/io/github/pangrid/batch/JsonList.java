package io.github.pangrid.batch;

import io.github.pangrid.codec.JsonEntries;
import io.github.pangrid.link.Pasted;
import java.util.List;
import java.util.stream.IntStream;

/** A JSON file as items: one puzzle, or a list of rows, links or puzzles. */
final class JsonList {
  private JsonList() {}

  static List<Item> items(Item whole) {
    String json = Pasted.unframed(whole.input().strip());
    List<JsonEntries.Entry> entries = JsonEntries.of(json);
    // What is wrong with a single puzzle is for its reader to say.
    if (entries.size() == 1 && json.startsWith("{")) {
      String text = entries.get(0).text();
      if (text.isEmpty() || (text.length() == json.strip().length() && !isARow(text))) {
        return List.of(whole);
      }
    }
    return IntStream.range(0, entries.size()).mapToObj(i -> item(i + 1, entries.get(i))).toList();
  }

  private static boolean isARow(String json) {
    Item row = Item.ofRow("", "", json);
    return row.error().isEmpty() && !row.input().equals(json);
  }

  private static Item item(int number, JsonEntries.Entry entry) {
    String id = Integer.toString(number);
    String place = "line " + entry.line() + ", entry " + number;
    return entry.text().startsWith("{")
        ? Item.ofRow(id, place, entry.text())
        : Item.of(id, place, entry.text()).failed(entry.error());
  }
}
