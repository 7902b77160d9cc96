package io.github.pangrid.report;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Named;
import java.util.List;

/**
 * Something in a puzzle that did not reach the output as it was.
 *
 * @param what a short, stable name for the subject: an annotation's type, {@code fog}, and so on
 * @param count how many such things there are
 * @param cells where they lie, as far as they have a place
 * @param message a sentence for the setter
 */
public record Loss(Kind kind, String what, int count, List<Cell> cells, String message) {
  public Loss {
    cells = List.copyOf(cells);
  }

  /** How much was lost, from least to most. */
  public enum Kind implements Named {
    /** No part of the puzzle: a video link, contest mode. */
    SETTING,
    /** It looks right, but the target does not know what it means. */
    DRAWING_ONLY,
    /** Visible, but different: the nearest colour, symbol or point. */
    APPROXIMATED,
    /** Gone. */
    DROPPED;

    /** Whether a solver may now face another puzzle. A strict conversion refuses such a loss. */
    public boolean changesPuzzle() {
      return this == APPROXIMATED || this == DROPPED;
    }
  }
}
