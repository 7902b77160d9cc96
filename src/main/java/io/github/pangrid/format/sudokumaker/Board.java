package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * A puzzle's board as the app has it: a whole rectangle, without holes or a margin.
 *
 * @param hasDots whether any two neighbours have a white or a black dot between them
 * @param hasLetters whether any have an X or a V
 */
record Board(
    PlaceIds ids,
    DigitRange digits,
    int usualWhisper,
    boolean hasDots,
    boolean hasLetters,
    boolean isSudoku) {
  static Board of(Puzzle puzzle) {
    Grid grid = Grid.square(puzzle.grid().rows(), puzzle.grid().cols());
    DigitRange digits = DigitRange.of(puzzle);
    List<Pair.Kind> pairs = puzzle.clues(Pair.class).stream().map(Pair::kind).toList();
    return new Board(
        new PlaceIds(grid),
        digits,
        LineEntry.usualWhisper(Groups.digitCount(puzzle)),
        pairs.contains(Pair.Kind.DIFFERENCE) || pairs.contains(Pair.Kind.RATIO),
        pairs.contains(Pair.Kind.XV),
        grid.rows() == grid.cols()
            && digits.equals(new DigitRange(1, grid.rows()))
            && puzzle.clues(Latin.class).contains(Groups.wholeBoard(grid)));
  }

  Grid grid() {
    return ids.grid();
  }

  boolean holds(Cell cell) {
    return grid().contains(cell);
  }

  void writeSize(ObjectNode root) {
    if (isSudoku) {
      root.put("type", "sudoku").put("size", grid().rows());
    } else {
      root.put("type", "custom").put("width", grid().cols()).put("height", grid().rows());
      root.put("minDigit", digits.least()).put("maxDigit", digits.most());
    }
  }
}
