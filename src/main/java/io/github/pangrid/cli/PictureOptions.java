package io.github.pangrid.cli;

import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Cell;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a command draws its puzzles. */
final class PictureOptions {
  @Option(names = "--with-solution", description = "Fill the solution in, with the tiles' moves.")
  boolean withSolution;

  @Option(
      names = "--trace",
      paramLabel = "CELL",
      description = "Fill the solution in, and draw the two cycles of a cell such as r6c1.")
  @Nullable Cell trace;

  WriteOptions options() {
    WriteOptions options = WriteOptions.DEFAULTS.withSolutionShown(withSolution);
    return trace == null ? options : options.withTrace(trace);
  }
}
