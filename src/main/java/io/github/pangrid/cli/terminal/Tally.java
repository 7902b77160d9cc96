package io.github.pangrid.cli.terminal;

import io.github.pangrid.archive.Result;
import io.github.pangrid.batch.InOrder;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Prints an archive command's results as they come, and counts them. */
public final class Tally implements InOrder.Sink<Result>, AutoCloseable {
  private final Console console;
  private final Set<String> unremarkable;
  private final Progress progress;
  private final Map<String, Integer> counts = new TreeMap<>();
  private boolean failed;

  /** The statuses that are {@code unremarkable} are only counted. */
  public Tally(Console console, String task, int steps, String... unremarkable) {
    this.console = console;
    this.unremarkable = Set.of(unremarkable);
    progress = new Progress(console, task, steps);
  }

  @Override
  public void accept(Result result) throws IOException {
    counts.merge(result.status(), 1, Integer::sum);
    failed |= result.failed();
    progress.step();
    if (!unremarkable.contains(result.status())) {
      console.eraseLine();
      String detail = result.detail().isEmpty() ? "" : ": " + result.detail();
      console.say(
          String.format(Locale.ROOT, "%-9s %s", result.status(), result.subject() + detail));
      console.out().flush();
    }
    result.warnings().forEach(warning -> console.warn(result.subject(), warning));
  }

  public int status() {
    return failed ? Exit.FAILED : Exit.DONE;
  }

  @Override
  public void close() {
    progress.close();
    StringJoiner summary = new StringJoiner(", ").setEmptyValue("no puzzles");
    counts.forEach((status, count) -> summary.add(count + " " + status));
    console.note(summary.toString());
  }
}
