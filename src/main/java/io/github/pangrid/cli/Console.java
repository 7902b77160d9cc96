package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Cell;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The process's streams and variables, which tests replace. Results go out as bytes, and all text
 * is UTF-8.
 *
 * @param terminal whether a person is watching
 */
record Console(
    InputStream in,
    StandardOutput out,
    PrintWriter err,
    Map<String, String> environment,
    boolean terminal) {
  private static final int MOST_CELLS_NAMED = 12;

  Console(
      InputStream in,
      OutputStream out,
      PrintWriter err,
      Map<String, String> environment,
      boolean terminal) {
    this(in, new StandardOutput(out), err, environment, terminal);
  }

  void print(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }

  /** Prints a result that is meant for a person. */
  void say(String line) throws IOException {
    print(harmless(line));
  }

  void note(String message) {
    eraseLine();
    err.println(harmless(message));
    err.flush();
  }

  /** Takes a progress bar off the screen. */
  void eraseLine() {
    if (terminal) {
      err.print("\r" + " ".repeat(Progress.WIDTH) + "\r");
      err.flush();
    }
  }

  /** Puzzles hold other people's text, which must not be able to steer the terminal. */
  private static String harmless(String text) {
    return text.replaceAll("[\\p{Cntrl}\\x80-\\x9f]", " ");
  }

  void warn(Warning warning) {
    note("warning: " + warning.message());
  }

  static String describe(Loss loss) {
    return loss.kind().id()
        + ": "
        + loss.what()
        + (loss.count() > 1 ? " ×" + loss.count() : "")
        + at(loss.cells())
        + ": "
        + loss.message();
  }

  static String describe(Finding finding) {
    return finding.type() + at(finding.cells()) + ": " + finding.message();
  }

  /** The first few cells in brackets, after a space; nothing if there are none. */
  static String at(List<Cell> cells) {
    String named =
        cells.stream()
            .limit(MOST_CELLS_NAMED)
            .map(Cell::toString)
            .collect(Collectors.joining(", "));
    return cells.isEmpty() ? "" : " (" + named + (cells.size() > MOST_CELLS_NAMED ? ", …)" : ")");
  }
}
