package io.github.pangrid.recognise;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts annotations in an order that is the same whether a link stated a clue or only drew it. */
final class AnnotationOrder {
  /** These come first. The others may lie over each other, so they keep the order they came in. */
  private static final List<Class<?>> SORTED =
      List.of(Latin.class, Global.class, Diagonal.class, Cage.class, Tile.class, Cycle.class);

  private AnnotationOrder() {}

  static Puzzle applied(Puzzle puzzle) {
    List<Annotation> sorted = new ArrayList<>(puzzle.annotations());
    sorted.sort(
        Comparator.comparingInt(AnnotationOrder::rank)
            .thenComparing(each -> each.clue() instanceof Global rule ? rule.ordinal() : 0)
            .thenComparing(AnnotationOrder::place, Groups::compare));
    return sorted.equals(puzzle.annotations())
        ? puzzle
        : puzzle.toBuilder().annotations(sorted).build();
  }

  static boolean comesFirst(Clue clue) {
    return SORTED.contains(clue.getClass());
  }

  /** A hidden area is the last of all. */
  private static int rank(Annotation annotation) {
    int rank = SORTED.indexOf(annotation.clue().getClass());
    return rank >= 0
        ? rank
        : SORTED.size() + (annotation.clue() instanceof Area && !annotation.drawn() ? 1 : 0);
  }

  private static List<Cell> place(Annotation annotation) {
    Clue clue = annotation.clue();
    return SORTED.indexOf(clue.getClass()) >= SORTED.indexOf(Diagonal.class)
        ? clue.cells()
        : List.of();
  }
}
