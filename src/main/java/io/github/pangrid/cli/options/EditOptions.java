package io.github.pangrid.cli.options;

import io.github.pangrid.batch.Edits;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.model.Metadata;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a setter changes on the way. The rules take part in recognition; the rest comes after. */
public final class EditOptions {
  public static final String SOLVE =
      "Add the solution where a puzzle has none and just one is found.";
  public static final String WRITE_RULES =
      "Add a sentence to the rules for each kind of clue that they do not explain.";

  @Option(names = "--title", paramLabel = "TEXT", description = "Set the title.")
  @Nullable String title;

  @Option(names = "--author", paramLabel = "TEXT", description = "Set the author.")
  @Nullable String author;

  @Option(
      names = "--rules",
      paramLabel = "TEXT",
      description = "Set the rules text, and read the drawing by it.")
  @Nullable String rules;

  @Option(
      names = "--solution",
      paramLabel = "DIGITS",
      description = "Set the solution, row by row, so that the link checks answers.")
  @Nullable String solution;

  @Option(names = "--solve", description = SOLVE)
  boolean solve;

  @Option(names = "--write-rules", description = WRITE_RULES)
  boolean writeRules;

  @Option(names = "--no-solution", description = "Leave no trace of the answer.")
  boolean noSolution;

  public Intake withRules(Intake intake) {
    return rules == null ? intake : intake.withRules(rules);
  }

  public Edits edits() {
    if (noSolution && (solution != null || solve)) {
      throw new IllegalArgumentException(
          "Give either " + (solution != null ? "--solution" : "--solve") + " or --no-solution.");
    }
    Map<Metadata.Field, String> texts = new HashMap<>();
    if (title != null) {
      texts.put(Metadata.Field.TITLE, title);
    }
    if (author != null) {
      texts.put(Metadata.Field.AUTHOR, author);
    }
    return new Edits(texts, writeRules, solution, solve, noSolution);
  }
}
