package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.format.JsonRow;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;

/**
 * One puzzle of a batch.
 *
 * @param named holds the row's {@code id}, as it was given
 * @param error why the row cannot be read; empty if it can
 */
record BatchRow(int line, JsonRow named, String input, String error) {

  /** A link, whose id is its line number, or a JSON object with a link or a puzzle. */
  static BatchRow of(int line, String text) {
    JsonRow numbered = new JsonRow().put("id", Integer.toString(line));
    if (!text.startsWith("{")) {
      return new BatchRow(line, numbered, text, "");
    }
    try {
      Limit.INPUT_BYTES.check(text.length());
      JsonRow row = JsonRow.parse(text);
      String input = row.text("link").isEmpty() ? row.text("puzzle") : row.text("link");
      return new BatchRow(
          line,
          row.text("id").isEmpty() ? numbered : new JsonRow().copy("id", row),
          input,
          input.isEmpty() ? "the row has neither a \"link\" nor a \"puzzle\"" : "");
    } catch (PangridException e) {
      return new BatchRow(line, numbered, "", Errors.describe(e));
    }
  }

  String id() {
    return named.text("id");
  }

  JsonRow result(boolean ok, Format format) {
    return new JsonRow().copy("id", named).put("ok", ok).put("to", format.id());
  }
}
