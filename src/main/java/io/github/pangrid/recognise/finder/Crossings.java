package io.github.pangrid.recognise.finder;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.sight.Sighting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where two lines cross in a cell, a tool may store them as two that turn away from each other. The
 * picture is the same, and a solver reads straight on.
 */
final class Crossings {
  /** More lines than this are no puzzle, and are not set against each other. */
  private static final int MOST_LINES = 200;

  private Crossings() {}

  /** The clues are all lines. */
  static List<Sighting> straightened(List<Sighting> drawn) {
    List<Sighting> lines = new ArrayList<>(drawn);
    for (int later = 1; later < lines.size() && lines.size() <= MOST_LINES; later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        Sighting one = lines.get(earlier);
        Sighting other = lines.get(later);
        List<List<Cell>> crossed =
            one.clue().type().equals(other.clue().type())
                ? crossed(one.clue().cells(), other.clue().cells())
                : List.of();
        if (!crossed.isEmpty()) {
          Line.Kind kind = ((Line) one.clue()).kind();
          lines.set(
              earlier,
              Sighting.of(new Line(kind, crossed.get(0), null), one.pieces(), other.pieces()));
          lines.set(
              later,
              Sighting.of(new Line(kind, crossed.get(1), null), other.pieces(), one.pieces()));
        }
      }
    }
    return lines;
  }

  /** The two lines with their tails exchanged; none if that straightens no turn. */
  private static List<List<Cell>> crossed(List<Cell> one, List<Cell> drawn) {
    List<Cell> back = new ArrayList<>(drawn);
    Collections.reverse(back);
    for (List<Cell> other : List.of(drawn, back)) {
      for (int i = 1; i < one.size() - 1; i++) {
        int j = other.indexOf(one.get(i));
        if (j > 0
            && j < other.size() - 1
            && !isStraight(one.get(i - 1), one.get(i), one.get(i + 1))
            && isStraight(one.get(i - 1), one.get(i), other.get(j + 1))
            && !isStraight(other.get(j - 1), one.get(i), other.get(j + 1))) {
          return List.of(spliced(one, i, other, j), spliced(other, j, one, i));
        }
      }
    }
    return List.of();
  }

  private static boolean isStraight(Cell from, Cell via, Cell to) {
    return to.equals(via.plus(via.row() - from.row(), via.col() - from.col()));
  }

  private static List<Cell> spliced(List<Cell> head, int end, List<Cell> tail, int start) {
    return Stream.concat(head.stream().limit(end), tail.stream().skip(start)).toList();
  }
}
