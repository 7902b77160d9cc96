package io.github.pangrid.recognise;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.sight.RulesText;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Infers the rules that have no drawing of their own. */
final class BoardRulesInText {
  private BoardRulesInText() {}

  /**
   * Sudoku's own rules, where the board and the text are a sudoku's and no digit says otherwise.
   */
  static List<Clue> sudoku(Puzzle puzzle, RulesText rules, Dialect dialect, boolean regionsAreNew) {
    Grid grid = puzzle.grid();
    boolean hasLatin = !puzzle.clues(Latin.class).isEmpty();
    if ((dialect.sudokuRules() == Dialect.SudokuRules.STATED && !(regionsAreNew && hasLatin))
        || grid.rows() != grid.cols()
        || !grid.holes().isEmpty()) {
      return List.of();
    }
    Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
    boolean boxed =
        (DrawnRegions.areSudokuRegions(grid.regions(), grid)
                || (rules.states(Groups.wholeBoard(grid))
                    && DrawnRegions.areStatedRegions(grid.regions(), grid, rules)))
            && !Groups.anyRepeats(grid.regions(), digits);
    boolean hasOtherAnswer = puzzle.solution().hasDrawing() && puzzle.solution().digits().isEmpty();
    boolean evident =
        boxed
            && !hasOtherAnswer
            && (rules.isEmpty()
                || hasLatin
                || grid.regions().equals(Grid.sudoku(grid.rows()).regions()));
    Latin board = Groups.wholeBoard(grid);
    boolean hasGaps =
        !puzzle.solution().digits().isEmpty() && !digits.keySet().containsAll(board.cells());
    if (!(evident || rules.states(board)) || hasGaps || Groups.anyRepeats(board.groups(), digits)) {
      return List.of();
    }
    return Stream.<Clue>concat(
            hasLatin ? Stream.empty() : Stream.of(board),
            boxed ? Stream.of(Clue.Global.DISTINCT_REGIONS) : Stream.empty())
        .toList();
  }

  /** The rules about the whole board that the text states and the puzzle does not yet have. */
  static List<Clue.Global> globals(Puzzle puzzle, RulesText rules) {
    return stated(puzzle, rules).stream().filter(rule -> !puzzle.has(rule)).toList();
  }

  static List<Clue.Global> stated(Puzzle puzzle, RulesText rules) {
    if (rules.isEmpty() || rules.states("lies")) {
      return List.of();
    }
    return Stream.of(Clue.Global.values())
        .filter(rule -> Catalogue.of(rule).isStated(rules, puzzle))
        .toList();
  }
}
