package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    return read(root, custom, zeroIsEmpty, notes);
  }

  private static Puzzle read(JsonNode root, boolean custom, boolean zeroIsEmpty, Notes notes) {
    int rows = (int) Lenient.nonZero(root.path(custom ? "height" : "size"), USUAL_SIZE);
    int cols = (int) Lenient.nonZero(root.path(custom ? "width" : "size"), USUAL_SIZE);
    int least = custom ? Lenient.integer(root.path("minDigit"), 1) : 1;
    int most = custom ? (int) Lenient.nonZero(root.path("maxDigit"), USUAL_SIZE) : rows;
    Limit.BOARD_SIDE.check(Math.max(Math.max(rows, cols), (long) most - least));
    Collection<JsonNode> constraints = Lenient.items(root.path("constraints"));
    List<JsonNode> enabled =
        constraints.stream().filter(each -> !Dormant.isDisabled(each)).toList();
    Grid grid = withRegions(Grid.square(rows, cols), enabled);
    Draft draft = new Draft(grid, new DigitRange(least, most), notes);
    if (!custom) {
      draft.add(Groups.wholeBoard(grid), Style.NONE, Design.NONE);
    }
    enabled.forEach(constraint -> ConstraintReader.read(constraint, zeroIsEmpty, draft));
    draft.joinCages();
    draft.lowerDiagonals();
    Puzzle.Builder puzzle =
        Puzzle.builder(grid)
            .metadata(metadata(root).withTags(Dormant.tags(constraints)))
            .extras(Dormant.extras(constraints))
            .fog(draft.fog.fog());
    new CellReader(root, grid, zeroIsEmpty).addTo(puzzle, draft, notes);
    puzzle.annotations(draft.annotations.stream().distinct().toList()).marks(draft.marks());
    boolean usualDigits = least == 1 && most == Groups.digitCount(puzzle.build());
    return puzzle.grid(usualDigits ? grid : grid.withDigits(draft.digits.names())).build();
  }

  /**
   * The board's own regions are the first that the solver heeds, or else the first that are drawn.
   */
  private static Grid withRegions(Grid grid, List<JsonNode> constraints) {
    return constraints.stream()
        .filter(each -> ConstraintType.of(each).equals(Optional.of(ConstraintType.REGIONS)))
        .sorted(Comparator.comparing(each -> Lenient.isTruthy(each.path("solverIgnored"))))
        .map(each -> new PlaceIds(grid).divided(each.path("regions")))
        .filter(divided -> !divided.regions().isEmpty())
        .findFirst()
        .orElse(grid);
  }

  private static Metadata metadata(JsonNode root) {
    return Metadata.NONE
        .with(Metadata.Field.TITLE, Lenient.text(root.path("name")))
        .with(Metadata.Field.AUTHOR, Lenient.text(root.path("author")))
        .with(Metadata.Field.RULES, Lenient.text(root.path("comment")))
        .with(Metadata.Field.SUCCESS_MESSAGE, Lenient.text(root.at("/messages/completion")));
  }
}
