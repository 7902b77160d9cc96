package io.github.pangrid.web;

import io.github.pangrid.batch.Intake;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A pasted puzzle and its setter's edits. Every route gets its puzzle here, so that links,
 * pictures, verdicts and booklets all show the same one.
 */
record Draft(String text, Query edits, Intake intake) {
  private static final Map<String, Metadata.Field> TEXTS =
      Map.of(
          "title", Metadata.Field.TITLE,
          "author", Metadata.Field.AUTHOR,
          "code", Metadata.Field.SOLUTION_CODE);

  Draft(Request request, Intake intake) {
    this(request.text(), request.query(), intake);
  }

  /** With every edit. */
  Puzzle puzzle(Consumer<Warning> warnings) throws IOException {
    Puzzle worded = withOwnSolution(warnings);
    Puzzle typed =
        edits
            .text("solution")
            .map(digits -> TypedSolution.into(worded, digits, warnings))
            .orElse(worded);
    Puzzle puzzle = edits.flag("solve") ? Solving.into(typed, warnings) : typed;
    if (!edits.flag("no-solution")) {
      return puzzle;
    }
    if (puzzle.fog() != null) {
      warnings.accept(Spoilers.UNCHECKED_FOG);
    }
    return Spoilers.removed(puzzle);
  }

  /** With the edits of its texts alone. Digits that are on trial must not decide what it means. */
  Puzzle withOwnSolution(Consumer<Warning> warnings) throws IOException {
    Intake chosen = edits.choosing(intake);
    Puzzle read =
        edits.text("rules").map(chosen::withRules).orElse(chosen).readText(text.strip(), warnings);
    Metadata metadata = read.metadata();
    for (Map.Entry<String, Metadata.Field> each : TEXTS.entrySet()) {
      Metadata.Field field = each.getValue();
      metadata = metadata.with(field, edits.text(each.getKey()).orElse(metadata.get(field)));
    }
    Puzzle titled = read.toBuilder().metadata(metadata).build();
    return edits.flag("write-rules") ? MissingRules.addedTo(titled) : titled;
  }

  /** Whether the link that it came from now opens something else. */
  boolean departsFromItsLink() {
    return Stream.of("title", "author", "rules", "solution")
        .anyMatch(name -> edits.text(name).isPresent());
  }
}
