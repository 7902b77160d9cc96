package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.inspect.LinkLimits;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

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
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}\\x80-\\x9f]");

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
    return CONTROL.matcher(text).replaceAll(" ");
  }

  void warn(Warning warning) {
    note("warning: " + warning.message());
  }

  /** The line that tells a setter what a link is good for. */
  static String summary(Format format, Output link) {
    List<String> passed = LinkLimits.passedBy(link.text().length());
    return format
        + ": "
        + link.text().length()
        + " characters, answer check: "
        + link.answerCheck().id()
        + (passed.isEmpty() ? "" : "; too long for " + String.join(", ", passed));
  }
}
