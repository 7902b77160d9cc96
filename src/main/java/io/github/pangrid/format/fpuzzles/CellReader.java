package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.Shadings;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads the {@code grid} of cells: regions, digits, pencil marks and colours. */
final class CellReader {
  private static final Set<String> KEYS =
      Set.of(
          "value",
          "given",
          "region",
          Words.SHADING,
          "cArray",
          "highlight",
          "highlightArray",
          "centerPencilMarks",
          "cornerPencilMarks",
          Words.CANDIDATES,
          "candidates",
          "parity",
          "extreme");

  private final int size;
  private final Notes notes;
  private final Map<Cell, String> givens = new HashMap<>();
  private final Map<Cell, String> entered = new HashMap<>();

  /** By a field's key, its values in the cells that have it, in reading order. */
  private final Map<String, Map<Cell, JsonNode>> fieldsByKey = new HashMap<>();

  CellReader(LinkFields fields, Notes notes) {
    this.notes = notes;
    JsonNode rows = fields.take("grid");
    size = Lenient.integer(fields.take("size"), rows.size());
    Limit.BOARD_SIDE.check(size);
    if (size < 1
        || rows.size() < size
        || IntStream.range(0, size).anyMatch(row -> rows.path(row).size() < size)) {
      throw new PangridException(
          "this f-puzzles puzzle has the size " + size + ", but no grid of that size");
    }
    for (Cell cell : Grid.square(size, size).cells()) {
      JsonNode content = rows.path(cell.row() - 1).path(cell.col() - 1);
      if (!content.isEmpty()) {
        read(cell, content);
      }
    }
    if (rows.size() > size || rows.valueStream().anyMatch(row -> row.size() > size)) {
      String larger = "The grid is larger than its size of " + size;
      notes.cannotHold("grid", larger + ", and the cells beyond that are left out.");
    }
  }

  private void read(Cell cell, JsonNode content) {
    JsonNode value = content.path("value");
    boolean given = Lenient.isTruthy(content.path("given"));
    // An entered 0 is an empty cell.
    if (!Lenient.text(value).isBlank() && (given || Lenient.isTruthy(value))) {
      (given ? givens : entered).put(cell, Lenient.text(value));
    }
    for (String key : content.propertyNames()) {
      fieldsByKey
          .computeIfAbsent(key, unused -> new LinkedHashMap<>())
          .put(cell, content.path(key));
      if (!KEYS.contains(key) && Lenient.hasContent(content.path(key))) {
        notes.cannotHold("grid", "A cell's field \"" + key + "\" is unknown, and is left out.");
      }
    }
  }

  Grid grid(Ruling.Lines lines) {
    Grid usual = Grid.sudoku(size);
    Grid grid = fieldsByKey.containsKey("region") ? usual.withRegions(regions(usual)) : usual;
    return lines == Ruling.Lines.SOLID
        ? grid
        : grid.withRuling(
            new Ruling(
                lines, /* frame= */ true, /* dots= */ false, /* coversMargin= */ false, Set.of()));
  }

  /** A cell's region is its usual box if it is absent, and none if it is null. */
  private List<List<Cell>> regions(Grid usual) {
    Map<Integer, List<Cell>> regions = new HashMap<>();
    for (int box = 0; box < size; box++) {
      for (Cell cell : usual.regions().get(box)) {
        JsonNode region = field(cell, "region");
        if (!region.isNull()) {
          int number = Lenient.integer(region, box);
          regions.computeIfAbsent(number, unused -> new ArrayList<>()).add(cell);
        }
      }
    }
    return List.copyOf(regions.values());
  }

  Map<Cell, String> givens() {
    return givens;
  }

  /**
   * Digits that are not givens are the solution if they fill the grid, and else someone's progress.
   */
  void addEntries(Puzzle.Builder puzzle, Solution stated) {
    Map<Cell, String> all = new HashMap<>(givens);
    all.putAll(entered);
    boolean isAnswer =
        !entered.isEmpty()
            && all.size() == size * size
            && (stated.isEmpty() || stated.digits().equals(all));
    Solution.Builder progress = Solution.builder().shading(shading("highlight"));
    puzzle.solution(isAnswer ? Solution.ofDigits(all) : stated);
    puzzle.progress(progress.digits(isAnswer ? Map.of() : entered).build());
  }

  PencilMarks pencilMarks() {
    return new PencilMarks(lists("centerPencilMarks"), lists("cornerPencilMarks"));
  }

  private JsonNode field(Cell cell, String key) {
    return fieldsByKey.getOrDefault(key, Map.of()).getOrDefault(cell, MissingNode.getInstance());
  }

  /** The cells that have any of these fields, in reading order. */
  private Set<Cell> having(String... keys) {
    Set<Cell> cells = new TreeSet<>();
    for (String key : keys) {
      cells.addAll(fieldsByKey.getOrDefault(key, Map.of()).keySet());
    }
    return cells;
  }

  Map<Cell, List<String>> lists(String key) {
    Map<Cell, List<String>> lists = new LinkedHashMap<>();
    having(key).forEach(cell -> lists.put(cell, Lenient.texts(field(cell, key))));
    lists.keySet().removeIf(cell -> field(cell, key).isEmpty());
    return lists;
  }

  /** The markers of one kind that old links keep in their cells. */
  Set<Cell> marked(String kind) {
    Set<Cell> cells = having("parity", "extreme");
    cells.removeIf(cell -> !says(cell, "parity", kind) && !says(cell, "extreme", kind));
    return cells;
  }

  private boolean says(Cell cell, String key, String word) {
    return Lenient.text(field(cell, key)).equalsIgnoreCase(word);
  }

  /** The setter's colours under {@code c}, or the solver's under {@code highlight}. */
  List<Shading> shading(String key) {
    Map<Cell, List<Color>> colors = new LinkedHashMap<>();
    for (Cell cell : having(key, key + "Array")) {
      JsonNode several = field(cell, key + "Array");
      Collection<JsonNode> listed =
          several.isEmpty() ? List.of(field(cell, key)) : Lenient.items(several);
      colors.put(cell, listed.stream().map(this::color).toList());
    }
    colors.values().removeIf(List.of(Color.WHITE)::equals);
    return Shadings.of(colors);
  }

  /** Old links give a number, which counts through the first nine of the palette. */
  private Color color(JsonNode color) {
    int index = color.isInt() ? color.intValue() : -1;
    Optional<Color> known =
        CssColor.parse(index >= 0 && index < 9 ? Words.PALETTE.get(index) : Lenient.text(color));
    if (known.isEmpty() && Lenient.hasContent(color)) {
      notes.cannotHold(
          "color", "A cell's colour " + Json.write(color) + " is unknown, and is left out.");
    }
    return known.orElse(Color.WHITE);
  }
}
