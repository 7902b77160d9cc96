package io.github.pangrid.constraint;

import io.github.pangrid.model.Cell;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A clue that a solution breaks, or one about which nothing can be said.
 *
 * @param type the clue's, or {@code given}, {@code digits} or {@code drawing}
 */
public record Finding(Kind kind, String type, List<Cell> cells, String message) {
  private static final int MOST_CELLS_NAMED = 12;

  public Finding {
    cells = List.copyOf(cells);
  }

  public enum Kind {
    BROKEN,
    UNCHECKED
  }

  public static Finding broken(String type, List<Cell> cells, String message) {
    return new Finding(Kind.BROKEN, type, cells, message);
  }

  public static Finding unchecked(String type, List<Cell> cells, String message) {
    return new Finding(Kind.UNCHECKED, type, cells, message);
  }

  /** The first few cells in brackets, after a space; nothing if there are none. */
  public static String at(List<Cell> cells) {
    String named =
        cells.stream()
            .limit(MOST_CELLS_NAMED)
            .map(Cell::toString)
            .collect(Collectors.joining(", "));
    return cells.isEmpty() ? "" : " (" + named + (cells.size() > MOST_CELLS_NAMED ? ", …)" : ")");
  }

  public boolean isBroken() {
    return kind == Kind.BROKEN;
  }
}
