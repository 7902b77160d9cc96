package io.github.pangrid.report;

import io.github.pangrid.model.Named;

/** What became of a puzzle's solution in the output. */
public enum AnswerCheck implements Named {
  /** The output holds all of it. */
  WHOLE,
  /** The output holds a part of it. */
  WEAKER,
  /** The puzzle has a solution, and the output has none. */
  GONE,
  /** There was no solution to hold, or the output is a picture. */
  NONE
}
