package io.github.pangrid.web;

import io.github.pangrid.batch.Intake;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A pasted puzzle and its setter's edits. Every route gets its puzzle here, so that links,
 * pictures, verdicts and booklets all show the same one.
 */
record Draft(String text, Query query, Intake intake) {
  Draft(Request request, Intake intake) {
    this(request.text(), request.query(), intake);
  }

  /** With every edit. */
  Puzzle puzzle(Consumer<Warning> warnings) throws IOException {
    return query.edits().applied(read(warnings), warnings);
  }

  /** With the edits of its texts alone. Digits that are on trial must not decide what it means. */
  Puzzle withOwnSolution(Consumer<Warning> warnings) throws IOException {
    return query.edits().worded(read(warnings), warning -> {});
  }

  private Puzzle read(Consumer<Warning> warnings) throws IOException {
    Intake chosen = query.choosing(intake);
    return query
        .text("rules")
        .map(chosen::withRules)
        .orElse(chosen)
        .readText(text.strip(), warnings);
  }

  /** Whether the link that it came from now opens something else. */
  boolean departsFromItsLink() {
    return Stream.of("title", "author", "rules", "genre", "solution")
        .anyMatch(name -> query.text(name).isPresent());
  }
}
