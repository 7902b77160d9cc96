package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes Sudoku Maker links, in format 1.5.0.
 *
 * @param forEditing whether the solution and the setter's notes are written, which the app shows
 */
record SudokuMakerWriter(boolean forEditing) implements PuzzleWriter {
  /** The types that the app paints under all of its drawing but that of the background. */
  private static final Set<ConstraintType> IN_BACKGROUND =
      EnumSet.of(
          ConstraintType.ODD,
          ConstraintType.EXTRA_REGION,
          ConstraintType.ROW_INDEXER,
          ConstraintType.COLUMN_INDEXER);

  @Override
  public Written write(Puzzle puzzle, Losses losses) {
    SudokuMaker.TARGET.requireSquare(puzzle.grid());
    Board board = Board.of(puzzle);
    // The version must come first: the app ignores a payload that starts in any other way.
    ObjectNode document = Json.object().put("formatVersion", "1.5.0");
    ObjectNode root = document.putObject("puzzle");
    writeTexts(puzzle.metadata(), root);
    board.writeSize(root);
    CellWriter cells = new CellWriter(puzzle, board, forEditing, losses);
    ArrayNode constraints = constraints(puzzle, board, cells, losses);
    AnswerCheck answerCheck = cells.finish(root);
    root.set("constraints", constraints);
    reportLeftovers(puzzle, board, losses);
    String payload =
        LzString.compress(Json.write(document))
            .replace("=", "")
            .replace('/', '-')
            .replace("+", "%2B");
    return new Written("https://sudokumaker.app/?puzzle=" + payload, answerCheck);
  }

  private static void writeTexts(Metadata texts, ObjectNode root) {
    root.put("name", texts.title()).put("author", texts.author());
    Json.putFilled(root, "comment", texts.rules());
    String success = texts.get(Metadata.Field.SUCCESS_MESSAGE);
    if (!success.isEmpty()) {
      root.putObject("messages").put("completion", success);
    }
  }

  /** Within each of its layers, the app paints them in this order. */
  private ArrayNode constraints(Puzzle puzzle, Board board, CellWriter cells, Losses losses) {
    GridWriter grid = new GridWriter(puzzle, board, losses);
    ClueWriter clues = new ClueWriter(puzzle, board, cells);
    List<Mark> marks =
        new ArrayList<>(grid.drawnAmong(FogWriter.drawable(clues.write(losses), puzzle, losses)));
    marks.addAll(cells.writeGivens());
    List<ObjectNode> known = clues.constraints.list(/* cosmeticCages= */ false);
    boolean cluesInBackground =
        known.stream()
            .flatMap(each -> ConstraintType.of(each).stream())
            .anyMatch(IN_BACKGROUND::contains);
    CosmeticWriter cosmetics = new CosmeticWriter(marks, puzzle.grid(), cluesInBackground, losses);

    ArrayNode constraints = Json.array().add(ConstraintType.GIVENS.blank());
    grid.regions().ifPresent(constraints::add);
    constraints.addAll(cosmetics.beforeClues()).addAll(known).addAll(cosmetics.afterClues());
    constraints.addAll(clues.constraints.list(/* cosmeticCages= */ true));
    constraints.addAll(FogWriter.constraints(puzzle, board, losses));
    // What a setter switched off may be a sketch of the answer.
    if (forEditing) {
      constraints.addAll(Dormant.putAside(puzzle));
    } else if (!Dormant.putAside(puzzle).isEmpty()) {
      losses.setting(
          "extras", "Constraints that are switched off are written only into a link for editing.");
    }
    Target.tags(puzzle).forEach(tag -> constraints.add(Dormant.tag(tag)));
    return constraints;
  }

  private static void reportLeftovers(Puzzle puzzle, Board board, Losses losses) {
    Grid grid = puzzle.grid();
    boolean knowsDigits = grid.digits().equals(board.digits().names());
    SudokuMaker.TARGET.reportLeftovers(
        knowsDigits ? puzzle.toBuilder().grid(grid.withDigits(List.of())).build() : puzzle,
        PlayerFields.TEXTS,
        losses);
    if (board.digits().most() > DigitRange.HIGHEST) {
      losses.drawingOnly(
          "digits",
          List.of(),
          "Sudoku Maker is made for digits up to 9. It opens this puzzle, but higher digits cannot"
              + " be typed.");
    }
  }
}
