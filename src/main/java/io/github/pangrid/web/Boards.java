package io.github.pangrid.web;

import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.Pictures;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.text.Fonts;
import java.util.Collection;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The board as the page shows it: bare, in colour, and with places for marking cells. */
final class Boards {
  private Boards() {}

  static JsonRow picture(
      Puzzle puzzle, boolean solutionShown, boolean fogRevealed, Collection<Cell> marked) {
    return picture(puzzle, solutionShown, fogRevealed, marked, new Cell(0, 0));
  }

  /** Each marked cell keeps its name, though it lies {@code shift} further on in this puzzle. */
  static JsonRow picture(
      Puzzle puzzle,
      boolean solutionShown,
      boolean fogRevealed,
      Collection<Cell> marked,
      Cell shift) {
    Settings settings =
        new Settings(true, null, 0, solutionShown, null, fogRevealed, false, Fonts.BUNDLED);
    Pictures.Board board = Pictures.board(puzzle, settings);
    JsonRow outlines = new JsonRow();
    for (Cell cell : new TreeSet<>(marked)) {
      Cell here = cell.plus(shift.row(), shift.col());
      if (puzzle.grid().isSquare() || puzzle.grid().contains(here)) {
        outlines.put(
            cell.toString(), PathData.format(Outline.around(puzzle.grid().corners(here)), 1));
      }
    }
    Box view = board.view();
    String viewBox =
        Stream.of(view.left(), view.top(), view.width(), view.height())
            .map(Decimals::of)
            .collect(Collectors.joining(" "));
    return new JsonRow().put("svg", board.svg()).put("viewBox", viewBox).put("cells", outlines);
  }
}
