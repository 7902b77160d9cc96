package io.github.pangrid.model;

/**
 * Where a mark lies in the stack, from the bottom up. The thin grid lines and the frame lie under
 * {@link #GRID} and the regions' outlines over it; givens lie between the last two layers.
 */
public enum Layer implements Named {
  BACKGROUND,
  UNDERLAY,
  LINES,
  CAGES,
  GRID,
  OVERLAY,
  TOP;

  /** Clues that sit on the grid lines stay on top; on lower layers, marks cover annotations. */
  public boolean paintsAnnotationsLast() {
    return compareTo(OVERLAY) >= 0;
  }
}
