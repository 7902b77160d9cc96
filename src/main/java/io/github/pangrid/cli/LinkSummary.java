package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.inspect.LinkLimits;
import java.util.List;

/** The line that tells a setter what a link is good for. */
final class LinkSummary {
  private LinkSummary() {}

  static String of(Format format, Output link) {
    List<String> passed = LinkLimits.passedBy(link.text().length());
    return format
        + ": "
        + link.text().length()
        + " characters, answer check: "
        + link.answerCheck().id()
        + (passed.isEmpty() ? "" : "; too long for " + String.join(", ", passed));
  }
}
