package io.github.pangrid.cli;

import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a setter changes on the way. The rules take part in recognition; the rest comes after. */
final class Edits {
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

  @Option(names = "--solve", description = Subcommand.SOLVE)
  boolean solve;

  @Option(names = "--write-rules", description = Subcommand.WRITE_RULES)
  boolean writeRules;

  @Option(names = "--no-solution", description = "Leave no trace of the answer.")
  boolean noSolution;

  /** The option that adds a solution, if one was given. */
  Optional<String> solutionOption() {
    return solution != null
        ? Optional.of("--solution")
        : Optional.of("--solve").filter(unused -> solve);
  }

  Puzzle applied(Puzzle read, Consumer<Warning> warnings) {
    Metadata texts = read.metadata();
    texts = title == null ? texts : texts.with(Metadata.Field.TITLE, title);
    texts = author == null ? texts : texts.with(Metadata.Field.AUTHOR, author);
    Puzzle puzzle =
        title == null && author == null ? read : read.toBuilder().metadata(texts).build();
    puzzle = writeRules ? MissingRules.addedTo(puzzle) : puzzle;
    if (solution != null) {
      puzzle = TypedSolution.into(puzzle, solution, warnings);
    }
    if (solve) {
      puzzle = Solving.into(puzzle, warnings);
    }
    if (noSolution && puzzle.fog() != null) {
      warnings.accept(Spoilers.UNCHECKED_FOG);
    }
    return noSolution ? Spoilers.removed(puzzle) : puzzle;
  }
}
