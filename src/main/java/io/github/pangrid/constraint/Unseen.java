package io.github.pangrid.constraint;

import io.github.pangrid.model.Cell;
import java.util.Collection;
import java.util.List;

/**
 * What a solver finds besides the digits. Each unknown has an address of its own, far below the
 * board, so that every constraint can speak of it as it does of a cell.
 */
public enum Unseen {
  /** 1 in a modifier cell, and otherwise 0. */
  MODIFIED,
  /** What the cell's digit counts as. */
  VALUE,
  /** By row, the digit in its modifier cell. */
  MODIFIED_DIGIT,
  /** 1 in a shaded cell, and otherwise 0. */
  SHADED,
  /** The number of the cell's region. */
  REGION,
  /** The cell's region and digit as one number. */
  REGION_AND_DIGIT,
  /** A total that a clue does not show. */
  TOTAL;

  private static final int ROWS_APART = 1 << 20;

  public Cell of(Cell cell) {
    return cell.plus((ordinal() + 1) * ROWS_APART, 0);
  }

  public List<Cell> of(Collection<Cell> cells) {
    return cells.stream().map(this::of).toList();
  }
}
