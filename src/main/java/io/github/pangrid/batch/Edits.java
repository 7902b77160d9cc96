package io.github.pangrid.batch;

import io.github.pangrid.explain.WrittenRules;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a setter changes in a puzzle that has been read. A new rules text is not among it, since
 * that takes part in the reading.
 *
 * @param texts in place of the puzzle's own
 * @param solution as it was typed; null for none
 */
public record Edits(
    Map<Metadata.Field, String> texts,
    boolean writeRules,
    @Nullable String solution,
    boolean solve,
    boolean noSolution) {
  /** With every edit. */
  public Puzzle applied(Puzzle read, Consumer<Warning> warnings) {
    Puzzle puzzle = worded(read, warnings);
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

  /** With the edits of its texts alone. */
  public Puzzle worded(Puzzle read, Consumer<Warning> warnings) {
    Metadata metadata = read.metadata();
    for (Map.Entry<Metadata.Field, String> text : texts.entrySet()) {
      metadata = metadata.with(text.getKey(), text.getValue());
    }
    Puzzle titled = texts.isEmpty() ? read : read.toBuilder().metadata(metadata).build();
    return writeRules ? WrittenRules.addedTo(titled, warnings) : titled;
  }
}
