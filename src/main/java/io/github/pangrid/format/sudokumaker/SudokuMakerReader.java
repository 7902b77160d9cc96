package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Reads Sudoku Maker's links and files. The code of its custom constraints is never run. */
public final class SudokuMakerReader implements PuzzleReader {
  private static final int GIVENS = 0;
  private static final int REGIONS = 1;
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
    Ids ids = new Ids(grid);
    Findings found = new Findings(grid, notes);
    FogReader fog = new FogReader(ids, notes);
    if (!custom) {
      found.add(Groups.wholeBoard(grid), Style.NONE);
    }
    int digitCount =
        grid.digits().isEmpty() ? Math.max(grid.rows(), grid.cols()) : grid.digits().size();
    for (JsonNode constraint : Lenient.items(root.path("constraints"))) {
      int type = Lenient.integer(constraint.path("type"), -1);
      if (Lenient.isTruthy(constraint.path("disabled")) || type == GIVENS) {
        continue;
      }
      found.begin(constraint);
      if (zeroIsEmpty && type != 501 && type / 100 == 5) {
        dropZeroClues(constraint);
      }
      try {
        if (type == REGIONS) {
          grid = withRegions(grid, constraint, found);
        } else {
          new ConstraintReader(constraint, ids, digitCount, found, fog).read();
        }
      } catch (IllegalArgumentException e) {
        found.leaveOut(String.valueOf(e.getMessage()));
      }
      Limit.ELEMENTS.check((long) found.annotations.size() + found.marks.size());
    }
    Puzzle.Builder puzzle = Puzzle.builder(grid).metadata(metadata(root)).fog(fog.fog());
    new CellReader(root, grid, zeroIsEmpty).addTo(puzzle, found, notes);
    return puzzle
        .annotations(found.annotations.stream().distinct().toList())
        .marks(found.marks)
        .build();
  }

  private static void dropZeroClues(JsonNode constraint) {
    if (constraint.path("clues") instanceof ArrayNode clues) {
      clues.removeIf(clue -> !Lenient.isTruthy(clue.path("value")));
    }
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

  /** A board has one set of regions. Those of a second are outlined, and are extra regions. */
  private static Grid withRegions(Grid grid, JsonNode constraint, Findings found) {
    if (!constraint.path("regions").isArray()) {
      throw new IllegalArgumentException("it does not say which cells its regions have");
    }
    Map<Integer, List<Cell>> numbered = new TreeMap<>();
    List<Cell> cells = grid.cells();
    for (int id = 0; id < cells.size(); id++) {
      numbered
          .computeIfAbsent(
              Math.max(-1, Lenient.integer(constraint.path("regions").path(id), -1)),
              unused -> new ArrayList<>())
          .add(cells.get(id));
    }
    numbered.remove(-1);
    Grid divided = grid.withRegions(List.copyOf(numbered.values()));
    boolean binding = !numbered.isEmpty() && !Lenient.isTruthy(constraint.path("solverIgnored"));
    if (grid.regions().isEmpty()) {
      if (binding) {
        found.add(Global.DISTINCT_REGIONS, Style.NONE);
      }
      return divided;
    }
    BoardLines.regions(divided).forEach(lines -> found.draw(new Mark(lines, Layer.GRID)));
    divided
        .regions()
        .forEach(
            region ->
                found.add(
                    new Area(Area.Kind.EXTRA_REGION, region),
                    Style.NONE.with(Style.FILL, Color.CLEAR)));
    return grid;
  }

  private static Metadata metadata(JsonNode root) {
    return new Metadata(
        Map.of(
            Metadata.Field.TITLE,
            Lenient.text(root.path("name")),
            Metadata.Field.AUTHOR,
            Lenient.text(root.path("author")),
            Metadata.Field.RULES,
            Lenient.text(root.path("comment")),
            Metadata.Field.SUCCESS_MESSAGE,
            Lenient.text(root.at("/messages/completion"))),
        List.of());
  }
}
