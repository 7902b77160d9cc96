package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the {@code grid} of cells: regions, digits, pencil marks and colours. */
final class CellWriter {
  private final Canvas canvas;
  private final Losses losses;
  private final Map<Cell, ObjectNode> cells = new HashMap<>();

  CellWriter(ObjectNode root, Canvas canvas, Losses losses) {
    this.canvas = canvas;
    this.losses = losses;
    ArrayNode rows = root.put("size", canvas.size()).putArray("grid");
    ArrayNode row = rows;
    for (Cell cell : canvas.cells()) {
      row = cell.col() + canvas.left() == 1 ? rows.addArray() : row;
      cells.put(cell, row.addObject());
    }
  }

  /** Returns the marks for what lies in the ring outside, where there are no cells to hold it. */
  List<Mark> write(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    List<Figure> rest = new ArrayList<>(writeRegions(grid));
    Map<Cell, String> outside = new TreeMap<>(puzzle.givens());
    for (Cell cell : canvas.cells()) {
      String digit = outside.remove(cell);
      if (digit != null) {
        writeValue(cell, digit).put("given", true);
      }
    }
    rest.addAll(Look.of(puzzle, Look.GIVENS).digits(grid, outside));
    PencilMarks marks = Lettering.outside(outside.keySet(), writeMarks(puzzle.pencilMarks()));
    rest.addAll(Lettering.pencilMarks(grid, marks, Color.BLACK));
    writeProgress(puzzle);
    return rest.stream().map(figure -> new Mark(figure, Layer.OVERLAY)).toList();
  }

  /** The app drops the number 0, but keeps the text. */
  private ObjectNode writeValue(Cell cell, String digit) {
    ObjectNode content = requireNonNull(cells.get(cell));
    return digit.equals("0")
        ? content.put("value", digit)
        : content.set("value", Json.digit(digit));
  }

  /** Returns those that found no cell. */
  private PencilMarks writeMarks(PencilMarks marks) {
    Map<Cell, List<String>> center = new HashMap<>(marks.center());
    Map<Cell, List<String>> corner = new HashMap<>(marks.corner());
    center.entrySet().removeIf(each -> put(each.getKey(), "centerPencilMarks", each.getValue()));
    corner.entrySet().removeIf(each -> put(each.getKey(), "cornerPencilMarks", each.getValue()));
    return new PencilMarks(center, corner);
  }

  /** Adds digits to a list of the cell's, and says whether there is such a cell. */
  boolean put(Cell cell, String key, List<String> digits) {
    ObjectNode content = cells.get(cell);
    if (content != null) {
      content.withArrayProperty(key).addAll(Json.array(digits, Json::digit));
    }
    return content != null;
  }

  private void writeProgress(Puzzle puzzle) {
    Solution progress = puzzle.progress();
    Map<Cell, String> lost = new HashMap<>(progress.digits());
    for (Cell cell : canvas.cells()) {
      if (lost.containsKey(cell) && !puzzle.givens().containsKey(cell)) {
        writeValue(cell, lost.remove(cell));
      }
    }
    lost.entrySet().removeAll(puzzle.givens().entrySet());
    PencilMarks marks = writeMarks(progress.pencilMarks());
    List<Shading> shading = new ArrayList<>(progress.shading());
    shading.removeIf(each -> shade(each, "highlight"));
    if (!progress.toBuilder().digits(lost).pencilMarks(marks).shading(shading).build().isEmpty()) {
      losses.dropped(
          "progress",
          lost.keySet(),
          "Of what a solver has entered, f-puzzles holds only digits, pencil marks and its own"
              + " colours.");
    }
  }

  static boolean arePaletteColors(List<Color> colors) {
    return colors.stream().map(CosmeticWriter::color).allMatch(Words.PALETTE::contains);
  }

  /** Colours the cells under {@code c} or {@code highlight}, if all colours are in the palette. */
  boolean shade(Shading shading, String key) {
    List<String> colors = shading.colors().stream().map(CosmeticWriter::color).toList();
    if (!arePaletteColors(shading.colors()) || !cells.keySet().containsAll(shading.cells())) {
      return false;
    }
    for (Cell cell : shading.cells()) {
      ObjectNode content = requireNonNull(cells.get(cell)).put(key, colors.get(0));
      if (colors.size() > 1) {
        content.set(key + "Array", Json.strings(colors));
      }
    }
    return true;
  }

  /** A cell has one region. Returns the outlines of those that overlap an earlier one. */
  private List<Figure> writeRegions(Grid grid) {
    Map<Cell, Integer> numbers = new HashMap<>();
    List<List<Cell>> drawnOnly = new ArrayList<>();
    int count = 0;
    for (List<Cell> region : grid.regions()) {
      if (canvas.holds(region) && region.stream().noneMatch(numbers::containsKey)) {
        for (Cell cell : region) {
          numbers.put(cell, count);
        }
        count++;
      } else {
        drawnOnly.add(region);
        losses.drawingOnly(
            "regions",
            region,
            "f-puzzles gives a cell one region, so a region that overlaps another is only drawn.");
      }
    }
    // The board's other cells share a region where padding would otherwise run into them.
    for (Cell cell : canvas.isExact() ? List.<Cell>of() : grid.cells()) {
      numbers.putIfAbsent(cell, count);
    }
    List<List<Cell>> boxes = Grid.sudoku(canvas.size()).regions();
    for (int box = 0; box < boxes.size(); box++) {
      for (Cell place : boxes.get(box)) {
        Cell cell = place.plus(-canvas.top(), -canvas.left());
        if (!Objects.equals(numbers.get(cell), box)) {
          requireNonNull(cells.get(cell)).put("region", numbers.get(cell));
        }
      }
    }
    return BoardLines.regions(grid.withRegions(drawnOnly));
  }
}
