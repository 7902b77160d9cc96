package io.github.pangrid.model;

import java.util.Collection;
import java.util.List;

/** What a clue asks of its parts when it is made. */
final class Requirements {
  private Requirements() {}

  static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }

  static List<Cell> atLeastOne(Collection<Cell> cells) {
    require(!cells.isEmpty(), "it needs at least one cell");
    return List.copyOf(cells);
  }

  static List<Cell> inReadingOrder(List<Cell> cells) {
    return atLeastOne(Sorted.list(cells));
  }
}
