package io.github.pangrid.batch;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.report.Warning;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** The line that tells what became of one item in one format. */
public record BatchRow(Item item, Format format) {
  /** For a request that is about one puzzle, or one booklet. */
  public static BatchRow single(Format format) {
    return new BatchRow(Item.of("1", "", ""), format);
  }

  private JsonRow start(boolean ok) {
    return new JsonRow().copy("id", item.named()).put("ok", ok).put("to", format.id());
  }

  public JsonRow failed(String error) {
    return start(false).put("error", error);
  }

  /** With the link, the SVG, the puzzle as an object, or a PNG or PDF in base64. */
  public JsonRow holding(Output output, List<Warning> warnings) {
    JsonRow row = start(true);
    if (format == Format.JSON) {
      row.put("output", JsonRow.parse(output.text()));
    } else if (format.isText()) {
      row.put("output", output.text());
    } else {
      row.put("output", Base64.getEncoder().encodeToString(output.bytes()));
    }
    return withReport(row, output, warnings);
  }

  public JsonRow saved(Path file, Output output, List<Warning> warnings) {
    return withReport(start(true).put("output", file.toString()), output, warnings);
  }

  /** Of an output that was made, and is withheld for its losses. */
  public JsonRow refused(String error, Output output, List<Warning> warnings) {
    return withReport(failed(error), output, warnings);
  }

  private static JsonRow withReport(JsonRow row, Output output, List<Warning> warnings) {
    return row.put("answerCheck", output.answerCheck().id())
        .putRows("losses", output.losses(), JsonRow::of)
        .putRows("warnings", warnings, JsonRow::of);
  }
}
