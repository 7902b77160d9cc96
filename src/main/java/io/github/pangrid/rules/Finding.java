package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import java.util.List;

/**
 * A clue that a solution breaks, or one about which nothing can be said.
 *
 * @param type the clue's, or {@code given}, {@code digits} or {@code drawing}
 */
public record Finding(Kind kind, String type, List<Cell> cells, String message) {
  public Finding {
    cells = List.copyOf(cells);
  }

  public enum Kind {
    BROKEN,
    UNCHECKED
  }

  static Finding broken(String type, List<Cell> cells, String message) {
    return new Finding(Kind.BROKEN, type, cells, message);
  }

  static Finding unchecked(String type, List<Cell> cells, String message) {
    return new Finding(Kind.UNCHECKED, type, cells, message);
  }

  public boolean isBroken() {
    return kind == Kind.BROKEN;
  }
}
