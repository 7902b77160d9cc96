package io.github.pangrid.recognise;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.RulesText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Nine boxes of the digits 1 to 9 on a 7×7 board, which share the cells on their borders. */
final class Squishdoku {
  private static final int SIDE = 7;
  private static final List<String> DIGITS = List.of("123456789".split(""));

  private Squishdoku() {}

  static Puzzle applied(Puzzle puzzle, RulesText rules) {
    Grid grid = puzzle.grid();
    if (grid.rows() != SIDE
        || grid.cols() != SIDE
        || !grid.digits().isEmpty()
        || !rules.states("squishdoku")) {
      return puzzle;
    }
    List<Clue> boxes = new ArrayList<>();
    for (int box = 0; box < DIGITS.size(); box++) {
      Cell first = new Cell(1 + box / 3 * 2, 1 + box % 3 * 2);
      boxes.add(new Clue.Area(Clue.Area.Kind.EXTRA_REGION, Cell.block(first, first.plus(2, 2))));
    }
    boxes.removeAll(puzzle.clues(Clue.Area.class));
    Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
    return Groups.anyRepeats(boxes.stream().map(Clue::cells).toList(), digits)
            || !DIGITS.containsAll(digits.values())
        ? puzzle
        : Recognition.with(puzzle.toBuilder().grid(grid.withDigits(DIGITS)).build(), boxes);
  }
}
