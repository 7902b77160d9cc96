package io.github.pangrid.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The process's streams and variables, which tests replace. Results go out as bytes, and all text
 * is UTF-8.
 *
 * @param terminal whether a person is watching
 */
public record Console(
    InputStream in,
    StandardOutput out,
    PrintWriter err,
    Map<String, String> environment,
    boolean terminal) {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}\\x80-\\x9f]");

  public Console(
      InputStream in,
      OutputStream out,
      PrintWriter err,
      Map<String, String> environment,
      boolean terminal) {
    this(in, new StandardOutput(out), err, environment, terminal);
  }

  public void print(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }

  /** Prints a result that is meant for a person. */
  public void say(String line) throws IOException {
    print(harmless(line));
  }

  public void note(String message) {
    eraseLine();
    err.println(harmless(message));
    err.flush();
  }

  /** Takes a progress bar off the screen. */
  public void eraseLine() {
    if (terminal) {
      err.print("\r" + " ".repeat(Progress.WIDTH) + "\r");
      err.flush();
    }
  }

  /** Puzzles hold other people's text, which must not be able to steer the terminal. */
  private static String harmless(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  public void warn(Warning warning) {
    note("warning: " + warning.message());
  }

  /** Of one puzzle among many. */
  public void warn(String place, Warning warning) {
    note("warning: " + place + ": " + warning.message());
  }
}
