package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Reads Sudoku Maker's links and files. The code of its custom constraints is never run. */
final class SudokuMakerReader implements PuzzleReader {

  private static final int USUAL_SIZE = 9;

  @Override
  public boolean accepts(Document document) {
    return document.json().has("formatVersion");
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    JsonNode root = Lenient.first(document.requireJson(), "puzzle", "sudoku");
    if (!root.isObject()) {
      throw new PangridException("this is no Sudoku Maker puzzle: it has no \"puzzle\"");
    }
    String kind = Lenient.text(root.path("type"));
    if (!Set.of("", "sudoku", "custom").contains(kind)) {
      throw new PangridException(
          "this Sudoku Maker puzzle is of the unknown type \"" + kind + "\"");
    }
    boolean custom = kind.equals("custom");
    boolean zeroIsEmpty = Lenient.text(document.json().path("formatVersion")).equals("1.0.0");
    Grid grid = grid(root, custom);
    Draft draft = new Draft(grid, notes);
    if (!custom) {
      draft.add(Groups.wholeBoard(grid), Style.NONE);
    }
    for (JsonNode constraint : Lenient.items(root.path("constraints"))) {
      ConstraintReader.read(constraint, zeroIsEmpty, draft);
    }
    Puzzle.Builder puzzle =
        Puzzle.builder(draft.grid).metadata(metadata(root)).fog(draft.fog.fog());
    new CellReader(root, grid, zeroIsEmpty).addTo(puzzle, draft, notes);
    return puzzle
        .annotations(draft.annotations.stream().distinct().toList())
        .marks(draft.marks)
        .build();
  }

  private static Grid grid(JsonNode root, boolean custom) {
    int rows = (int) Lenient.nonZero(root.path(custom ? "height" : "size"), USUAL_SIZE);
    int cols = (int) Lenient.nonZero(root.path(custom ? "width" : "size"), USUAL_SIZE);
    int least = custom ? Lenient.integer(root.path("minDigit"), 1) : 1;
    int most = custom ? (int) Lenient.nonZero(root.path("maxDigit"), USUAL_SIZE) : rows;
    Limit.BOARD_SIDE.check(Math.max(Math.max(rows, cols), (long) most - least));
    boolean usual = least == 1 && most == Math.max(rows, cols);
    return Grid.square(rows, cols)
        .withDigits(
            usual
                ? List.of()
                : IntStream.rangeClosed(least, most).mapToObj(Integer::toString).toList());
  }

  private static Metadata metadata(JsonNode root) {
    return Metadata.NONE
        .with(Metadata.Field.TITLE, Lenient.text(root.path("name")))
        .with(Metadata.Field.AUTHOR, Lenient.text(root.path("author")))
        .with(Metadata.Field.RULES, Lenient.text(root.path("comment")))
        .with(Metadata.Field.SUCCESS_MESSAGE, Lenient.text(root.at("/messages/completion")));
  }
}
