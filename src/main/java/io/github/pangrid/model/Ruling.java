package io.github.pangrid.model;

import java.util.Set;

/**
 * How the empty board is drawn.
 *
 * @param frame whether a thick line runs round the board
 * @param dots whether each vertex has a dot
 * @param coversMargin whether the thin lines go on through the margin
 * @param erased the cell sides on which neither a thin line nor the frame is drawn
 */
public record Ruling(
    Lines lines, boolean frame, boolean dots, boolean coversMargin, Set<Segment> erased) {
  public static final Ruling USUAL = new Ruling(Lines.SOLID, true, false, false, Set.of());

  public Ruling {
    erased = Sorted.set(erased);
  }

  /** The thin lines between cells. */
  public enum Lines implements Named {
    SOLID,
    DASHED,
    NONE
  }
}
