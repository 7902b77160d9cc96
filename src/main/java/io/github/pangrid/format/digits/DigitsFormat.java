package io.github.pangrid.format.digits;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Fogged;
import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.DigitText;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** A classic sudoku as its 16, 36 or 81 cells, in one line or as a grid of lines. */
public final class DigitsFormat implements Descriptor, PuzzleReader, PuzzleWriter {
  private static final Target TARGET = new Target("digits", "A digit string");

  @Override
  public String displayName() {
    return "digits";
  }

  @Override
  public boolean accepts(Document document) {
    return DigitText.cellsOf(document.payload().body()).length() >= 10;
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    String cells = DigitText.cellsOf(document.payload().body());
    int size = DigitText.sizeOf(cells.length());
    if (size == 0) {
      throw new PangridException(
          "a digit string has 16, 36 or 81 cells, and this has " + cells.length());
    }
    Grid grid = Grid.sudoku(size);
    Map<Cell, String> givens = new HashMap<>();
    for (int i = 0; i < cells.length(); i++) {
      int digit = Character.digit(cells.charAt(i), 10);
      Cell cell = new Cell(i / size + 1, i % size + 1);
      if (digit > size) {
        throw new PangridException(
            cell + " holds a " + digit + ", which a " + grid.describe() + " sudoku has not");
      }
      if (digit > 0) {
        givens.put(cell, Integer.toString(digit));
      }
    }
    return Puzzle.builder(grid)
        .givens(givens)
        .annotations(
            List.of(
                new Annotation(Groups.wholeBoard(grid)), new Annotation(Global.DISTINCT_REGIONS)))
        .build();
  }

  @Override
  public Written write(Puzzle puzzle, Losses losses) {
    Grid grid = puzzle.grid();
    if (!grid.isSquare()
        || grid.rows() != grid.cols()
        || !DigitText.SIZES.contains(grid.rows())
        || !grid.holes().isEmpty()) {
      throw new PangridException(
          "a digit string holds a 4×4, 6×6 or 9×9 sudoku, and this is a %s board%s"
              .formatted(grid.describe(), grid.holes().isEmpty() ? "" : " with holes"));
    }
    Map<Cell, String> givens = new HashMap<>();
    String range =
        "A digit string holds only the digits from 1 to " + grid.rows() + ", on the board.";
    for (Map.Entry<Cell, String> given : puzzle.givens().entrySet()) {
      if (grid.contains(given.getKey()) && given.getValue().matches("[1-" + grid.rows() + "]")) {
        givens.put(given.getKey(), given.getValue());
      } else {
        losses.dropped("given", List.of(given.getKey()), range);
      }
    }
    reportTheRest(puzzle, losses);
    return new Written(
        grid.cells().stream()
            .map(cell -> givens.getOrDefault(cell, "."))
            .collect(Collectors.joining()),
        puzzle.solution().isEmpty() ? AnswerCheck.NONE : AnswerCheck.GONE);
  }

  private static void reportTheRest(Puzzle puzzle, Losses losses) {
    Grid grid = puzzle.grid();
    List<Clue> implied = List.of(Groups.wholeBoard(grid), Global.DISTINCT_REGIONS);
    List<Clue> clues = puzzle.clues(Clue.class);
    BiConsumer<String, List<Cell>> drop =
        (what, cells) -> losses.dropped(what, cells, "A digit string holds the givens alone.");
    clues.stream()
        .filter(clue -> !implied.contains(clue))
        .forEach(clue -> drop.accept(clue.type(), clue.cells()));
    puzzle.marks().forEach(mark -> drop.accept("drawing", Footprint.cellsOf(grid, mark.figure())));
    puzzle.pencilMarks().cells().forEach(cell -> drop.accept("pencil-marks", List.of(cell)));
    if (puzzle.fog() != null) {
      drop.accept("fog", Fogged.cells(puzzle));
    }
    if (!puzzle.metadata().rules().isEmpty()) {
      drop.accept("rules", List.of());
    }
    if (!puzzle.solution().isEmpty()) {
      drop.accept("solution", List.of());
    }
    if (!clues.containsAll(implied) || !grid.regions().equals(Grid.sudoku(grid.rows()).regions())) {
      losses.approximated(
          "regions",
          List.of(),
          "A digit string is read as a sudoku with the usual boxes, which this is not.");
    }
    if (!puzzle.progress().isEmpty()) {
      losses.setting("progress", "A digit string has no place for a solver's progress.");
    }
    TARGET.reportLeftovers(puzzle, Set.of(Metadata.Field.RULES), losses);
  }
}
