package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.model.Cell;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;

/** The process's streams, which tests replace. Results go out as bytes, and all text is UTF-8. */
record Console(InputStream in, OutputStream out, PrintWriter err) {
  private static final int MOST_CELLS_NAMED = 8;

  void print(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }

  /** Puzzles hold other people's text, which must not be able to steer the terminal. */
  void note(String message) {
    err.println(message.replaceAll("[\\p{Cntrl}\\x80-\\x9f]", " "));
    err.flush();
  }

  void warn(Warning warning) {
    note("warning: " + warning.message());
  }

  static String describe(Loss loss) {
    List<Cell> cells = loss.cells();
    String named =
        cells.stream()
            .limit(MOST_CELLS_NAMED)
            .map(Cell::toString)
            .collect(Collectors.joining(", "));
    return loss.kind().id()
        + ": "
        + loss.what()
        + (loss.count() > 1 ? " ×" + loss.count() : "")
        + (cells.isEmpty() ? "" : " (" + named + (cells.size() > MOST_CELLS_NAMED ? ", …)" : ")"))
        + ": "
        + loss.message();
  }
}
