package io.github.pangrid.batch;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.report.Warning;
import java.util.Base64;
import java.util.List;

/** The line that tells what became of one item in one format. */
public record BatchRow(Item item, Format format) {
  private JsonRow start(boolean ok) {
    return new JsonRow().copy("id", item.named()).put("ok", ok).put("to", format.id());
  }

  public JsonRow done() {
    return start(true);
  }

  public JsonRow failed(String error) {
    return start(false).put("error", error);
  }

  /** With the link, the SVG, the puzzle as an object, or a PNG or PDF in base64. */
  public JsonRow holding(Output output) {
    if (format == Format.JSON) {
      return done().put("output", JsonRow.parse(output.text()));
    }
    return done()
        .put(
            "output",
            format.isText() ? output.text() : Base64.getEncoder().encodeToString(output.bytes()));
  }

  public static JsonRow withReport(JsonRow row, Output output, List<Warning> warnings) {
    return row.put("answerCheck", output.answerCheck().id())
        .putRows("losses", output.losses(), JsonRow::of)
        .putRows("warnings", warnings, JsonRow::of);
  }
}
