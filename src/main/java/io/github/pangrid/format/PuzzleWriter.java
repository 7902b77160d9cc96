package io.github.pangrid.format;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;

/** Writes one format from the model alone. It keeps no state between calls. */
public interface PuzzleWriter {
  /** The output, and how much of the solution is in it. */
  record Written(String text, AnswerCheck answerCheck) {}

  Written write(Puzzle puzzle, Losses losses);

  /** The puzzle as this format takes it, which is what its link must give back. */
  default Puzzle understood(Puzzle puzzle) {
    return puzzle;
  }
}
