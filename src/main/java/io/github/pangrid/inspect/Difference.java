package io.github.pangrid.inspect;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Named;
import java.util.List;

/**
 * One way in which two puzzles differ.
 *
 * @param what a clue's type, a text's name, or the part's own name
 * @param side which of the two has it
 */
public record Difference(Part part, String what, Side side, List<Cell> cells, String message) {
  public Difference {
    cells = List.copyOf(cells);
  }

  public enum Part implements Named {
    TEXT,
    GRID,
    GIVENS,
    ANNOTATIONS,
    DRAWING,
    FOG,
    SOLUTION
  }

  public enum Side implements Named {
    A,
    B,
    /** Both have it, but not alike. */
    BOTH;

    String only() {
      return "only in " + name();
    }
  }
}
