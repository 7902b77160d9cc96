package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts annotations in an order that is the same whether a link stated a clue or only drew it. */
final class AnnotationOrder {
  private AnnotationOrder() {}

  static Puzzle applied(Puzzle puzzle) {
    List<Annotation> sorted = new ArrayList<>(puzzle.annotations());
    sorted.sort(
        Comparator.comparingInt(AnnotationOrder::rank)
            .thenComparing(AnnotationOrder::place, Recognition::compare));
    return puzzle.toBuilder().annotations(sorted).build();
  }

  private static int rank(Annotation annotation) {
    Clue clue = annotation.clue();
    int kinds = Clue.Global.values().length;
    if (clue instanceof Latin) {
      return -1;
    }
    if (clue instanceof Clue.Global rule) {
      return rule.ordinal();
    }
    if (clue instanceof Diagonal) {
      return kinds;
    }
    if (clue instanceof Cage || clue instanceof Tile) {
      return kinds + (clue instanceof Cage ? 1 : 2);
    }
    if (clue instanceof Cycle) {
      return kinds + 3;
    }
    return kinds + (clue instanceof Area && !annotation.drawn() ? 5 : 4);
  }

  /** The clues that lie over each other keep the order that they came in. */
  private static List<Cell> place(Annotation annotation) {
    Clue clue = annotation.clue();
    return clue instanceof Diagonal
            || clue instanceof Cage
            || clue instanceof Tile
            || clue instanceof Cycle
        ? clue.cells()
        : List.of();
  }
}
