package io.github.pangrid;

import io.github.pangrid.inspect.Difference;
import io.github.pangrid.inspect.ReadBack;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Losses;

/** Checks a writer from outside, by reading its link back. */
final class Verification {
  private Verification() {}

  /** Adds a {@code dropped} loss for each difference that the writer's own losses do not cover. */
  static void report(Puzzle puzzle, String link, Losses losses) {
    for (Difference difference : ReadBack.unreported(puzzle, Pangrid.read(link), losses.all())) {
      losses.dropped(
          difference.what(),
          difference.cells(),
          "Read back, the link " + difference.asChange() + ".");
    }
  }
}
