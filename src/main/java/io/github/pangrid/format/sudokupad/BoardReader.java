package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the cells and regions, and tells the board proper from a margin of cells round it. */
final class BoardReader {
  /**
   * The metadata that tells a board's margin and holes where its regions do not. The app ignores
   * it.
   */
  static final String SHAPE_KEY = "board";

  private BoardReader() {}

  static Grid grid(JsonNode root, JsonNode shape, Ruling.Lines lines, Notes notes) {
    int rows = root.path("cells").size();
    int cols = 0;
    for (JsonNode row : Lenient.items(root.path("cells"))) {
      cols = Math.max(cols, Lenient.items(row).size());
    }
    Limit.BOARD_SIDE.check(Math.max(rows, cols));
    if (rows == 0 || cols == 0) {
      throw new PangridException("this SudokuPad puzzle has no cells");
    }
    Grid whole = Grid.square(rows, cols);
    List<JsonNode> lists = new ArrayList<>(Lenient.items(root.path("regions")));
    Lenient.items(root.path("cages")).stream()
        .filter(CageReader::isRegion)
        .forEach(cage -> lists.add(cage.path("cells")));
    Set<Cell> covered = new HashSet<>();
    List<List<Cell>> listed = lists.stream().map(new Coordinates(whole)::cells).toList();
    listed.forEach(covered::addAll);
    if (covered.removeIf(cell -> !whole.contains(cell))) {
      notes.cannotHold("regions", "A region's cells outside the grid are left out.");
    }
    Grid grid = stated(whole, shape).orElseGet(() -> inside(whole, covered));
    Margin margin = grid.margin();
    List<List<Cell>> regions =
        listed.stream()
            .map(
                cells ->
                    cells.stream()
                        .filter(whole::contains)
                        .map(cell -> cell.plus(-margin.top(), -margin.left()))
                        .toList())
            .toList();
    // The app draws no frame of its own, but regions that fill the board make one.
    boolean framed = covered.size() == grid.cells().size();
    boolean coversMargin = !margin.equals(Margin.NONE);
    Ruling ruling = new Ruling(lines, framed, /* dots= */ false, coversMargin, Set.of());
    return grid.withRegions(regions).withRuling(ruling);
  }

  private static Optional<Grid> stated(Grid whole, JsonNode shape) {
    int most = whole.rows() + whole.cols();
    int[] sides =
        Lenient.items(shape.path("margin")).stream()
            .mapToInt(side -> Math.min(most, Math.max(0, Lenient.integer(side, 0))))
            .toArray();
    if (sides.length != 4
        || sides[0] + sides[2] >= whole.rows()
        || sides[1] + sides[3] >= whole.cols()) {
      return Optional.empty();
    }
    Grid board =
        Grid.square(whole.rows() - sides[0] - sides[2], whole.cols() - sides[1] - sides[3])
            .withMargin(new Margin(sides[0], sides[1], sides[2], sides[3]));
    Set<Cell> holes = new HashSet<>(new Coordinates(board).cells(shape.path("holes")));
    holes.removeIf(cell -> !board.contains(cell));
    return Optional.of(board.withHoles(holes));
  }

  /** Adds the board's shape to the metadata, unless it would be read right without. */
  static void stateShape(Grid grid, ObjectNode metadata) {
    Margin margin = grid.margin();
    Cell last = grid.lastWithMargin().plus(margin.top(), margin.left());
    Grid whole = Grid.square(last.row(), last.col());
    Set<Cell> covered = new HashSet<>();
    inRegions(grid).forEach(cell -> covered.add(cell.plus(margin.top(), margin.left())));
    if (!grid.holes().isEmpty() || !inside(whole, covered).margin().equals(margin)) {
      ObjectNode shape = metadata.putObject(SHAPE_KEY);
      ArrayNode sides = shape.putArray("margin");
      sides.add(margin.top()).add(margin.right()).add(margin.bottom()).add(margin.left());
      Json.putFilled(shape, "holes", new Coordinates(grid).pairs(List.copyOf(grid.holes())));
    }
  }

  /** Whether the regions divide the board, and none of them repeats one of these digits. */
  static boolean mayHoldDistinct(Grid grid, Map<Cell, String> digits) {
    return grid.regions().stream().anyMatch(region -> region.size() < grid.rows() * grid.cols())
        && !Groups.anyRepeats(grid.regions(), digits);
  }

  /** The cells that lie in a region. */
  static Set<Cell> inRegions(Grid grid) {
    Set<Cell> cells = new HashSet<>(2 * grid.rows() * grid.cols());
    grid.regions().forEach(cells::addAll);
    return cells;
  }

  /** The regions' bounds are the board, unless they are too small or too empty to be one. */
  private static Grid inside(Grid whole, Set<Cell> covered) {
    if (covered.isEmpty() || covered.size() == whole.rows() * whole.cols()) {
      return whole;
    }
    Box bounds = Box.around(covered.stream().map(Cell::center).toList()).grown(0.5);
    double area = bounds.width() * bounds.height();
    if (area < 0.3 * whole.rows() * whole.cols() || covered.size() < area / 2) {
      return whole;
    }
    int right = whole.cols() - (int) bounds.right();
    int bottom = whole.rows() - (int) bounds.bottom();
    Margin margin = new Margin((int) bounds.top(), right, bottom, (int) bounds.left());
    return Grid.square((int) bounds.height(), (int) bounds.width()).withMargin(margin);
  }

  /** Every value is a given, whatever the cell's {@code given} says. */
  static Puzzle.Builder withCells(JsonNode root, Coordinates coords, @Nullable Fog fog) {
    Map<Cell, String> givens = new HashMap<>();
    Map<Cell, List<String>> center = new HashMap<>();
    Map<Cell, List<String>> corner = new HashMap<>();
    Cell first = coords.grid().firstWithMargin();
    for (Cell cell : coords.allCells()) {
      JsonNode content =
          root.path("cells").path(cell.row() - first.row()).path(cell.col() - first.col());
      if (!content.isEmpty()) {
        givens.put(cell, Lenient.text(content.path("value")));
        center.put(cell, Lenient.texts(content.path("centremarks")));
        corner.put(cell, Lenient.texts(content.path("pencilMarks")));
      }
    }
    givens.values().removeIf(String::isBlank);
    return Puzzle.builder(coords.grid())
        .givens(givens)
        .pencilMarks(PlayerFields.shown(new PencilMarks(center, corner), givens, fog))
        .fog(fog);
  }
}
