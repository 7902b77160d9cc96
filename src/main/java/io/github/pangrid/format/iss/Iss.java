package io.github.pangrid.format.iss;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a link to the Interactive Sudoku Solver, which holds rules and no drawing or text. */
public final class Iss implements Descriptor, PuzzleWriter {
  private static final Target TARGET = new Target("iss", "ISS");
  private static final String ADDRESS = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";
  private static final String NO_DRAWING = "ISS has no drawing, and what this means is not known.";

  @Override
  public String displayName() {
    return TARGET.name();
  }

  @Override
  public Written write(Puzzle puzzle, Losses losses) {
    TARGET.requireSquare(puzzle.grid());
    Script script = new Script(new Board(puzzle));
    BoardWords.shape(script);
    writeGivens(script, losses);
    puzzle.clues(Clue.class).forEach(clue -> write(script, clue, losses));
    reportBoard(script.board(), losses);
    reportTheRest(puzzle, losses);
    // Of the letters in a script, only this one means something in an address.
    return new Written(
        ADDRESS + script.text().replace("=", "%3D"),
        puzzle.solution().isEmpty() ? AnswerCheck.NONE : AnswerCheck.GONE);
  }

  private static void writeGivens(Script script, Losses losses) {
    Board board = script.board();
    board
        .puzzle()
        .givens()
        .forEach(
            (cell, digit) ->
                board
                    .valueOf(digit)
                    .filter(unused -> board.grid().contains(cell))
                    .ifPresentOrElse(
                        value -> script.allow(cell, List.of(value)),
                        () ->
                            losses.dropped(
                                "given",
                                List.of(cell),
                                "ISS takes as givens only the puzzle's digits, on the board.")));
  }

  private static void write(Script script, Clue clue, Losses losses) {
    if (!Words.write(script, clue)) {
      losses.dropped(clue.type(), clue.cells(), whyNot(clue));
    } else if (clue instanceof Cage cage && !cage.label().isEmpty()) {
      losses.dropped(
          "cage",
          cage.cells(),
          "ISS forbids repeats in the cage, but has no place for a label that is no sum.");
    }
  }

  private static String whyNot(Clue clue) {
    if ((clue instanceof Shading shading && shading.meaning().isEmpty())
        || (clue instanceof Cage cage && cage.sum() == null && !cage.unique())) {
      return NO_DRAWING;
    }
    return Words.has(clue.type())
        ? "ISS has no word for such a "
            + Catalogue.nameOf(clue)
            + " clue on this board: it lacks a number, lies outside, or has an unusual form."
        : "ISS has no word for \""
            + Catalogue.nameOf(clue)
            + "\", and solves the puzzle without it.";
  }

  private static void reportBoard(Board board, Losses losses) {
    Grid grid = board.grid();
    if (board.isRenumbered()) {
      losses.approximated(
          "digits",
          List.of(),
          "ISS has the numbers from 1 up in place of " + String.join(", ", board.digits()) + ".");
    }
    if (!grid.holes().isEmpty()) {
      losses.approximated(
          "holes", grid.holes(), "ISS has no holes, so each holds a given that no rule counts.");
    }
    if (!grid.regions().isEmpty() && !board.puzzle().has(Global.DISTINCT_REGIONS)) {
      losses.dropped("regions", List.of(), "ISS has regions only where no digit repeats in them.");
    }
  }

  private static void reportTheRest(Puzzle puzzle, Losses losses) {
    Grid grid = puzzle.grid();
    Set<String> clues =
        puzzle.annotations().stream().map(Annotation::id).collect(Collectors.toSet());
    puzzle.marks().stream()
        .filter(mark -> mark.of().isEmpty() || !clues.contains(mark.of()))
        .forEach(
            mark -> losses.dropped("drawing", Footprint.cellsOf(grid, mark.figure()), NO_DRAWING));
    puzzle
        .pencilMarks()
        .cells()
        .forEach(cell -> losses.dropped("pencil-marks", List.of(cell), "ISS has no pencil marks."));
    if (puzzle.fog() != null) {
      losses.dropped("fog", List.of(), "ISS has no fog, and shows every clue.");
    }
    List<String> unexplained = Unexplained.in(puzzle);
    if (!unexplained.isEmpty()) {
      losses.dropped(
          "rules",
          List.of(),
          "ISS has no rules text, and no clue covers this: " + String.join(" ", unexplained));
    } else if (!puzzle.metadata().rules().isEmpty()) {
      losses.setting(
          "rules", "ISS has no place for the rules text, which says no more than the clues.");
    }
    if (!puzzle.solution().isEmpty()) {
      losses.setting("solution", "ISS has no place for the solution, and finds its own.");
    }
    if (!puzzle.progress().isEmpty()) {
      losses.setting("progress", "ISS has no place for a solver's progress.");
    }
    // Unlike the other tools, ISS knows the digits.
    TARGET.reportLeftovers(
        puzzle.toBuilder().grid(grid.withDigits(List.of())).build(),
        Set.of(Metadata.Field.RULES),
        losses);
  }
}
