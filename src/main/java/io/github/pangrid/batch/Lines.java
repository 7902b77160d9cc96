package io.github.pangrid.batch;

import io.github.pangrid.codec.TextInput;
import io.github.pangrid.report.Limit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text's lines, counted, and with a look ahead. */
final class Lines {
  private final TextInput input;
  private final List<String> ahead = new ArrayList<>();
  private int taken;

  Lines(TextInput input) {
    this.input = input;
  }

  /** The line so many after the next one, or null past the end. */
  @Nullable String peek(int index) throws IOException {
    for (String line; ahead.size() <= index && (line = input.line()) != null; ) {
      // Files that were joined keep their byte order marks.
      ahead.add(line.startsWith("\ufeff") ? line.substring(1) : line);
    }
    return index < ahead.size() ? ahead.get(index) : null;
  }

  /** The next lines as one text. They have all been looked at. */
  String joined(int count) {
    return String.join("\n", ahead.subList(0, count));
  }

  void skip(int count) {
    ahead.subList(0, count).clear();
    taken += count;
  }

  /** An item that is named for the line so many after the next one. */
  Item item(int index, String text) {
    int number = taken + index + 1;
    return Item.of(Integer.toString(number), "line " + number, text);
  }

  /** All that is left, as one text. */
  String rest() throws IOException {
    StringBuilder text = new StringBuilder();
    for (String line; (line = peek(0)) != null; skip(1)) {
      Limit.INPUT_BYTES.check((long) text.length() + line.length());
      text.append(line).append('\n');
    }
    return text.toString();
  }
}
