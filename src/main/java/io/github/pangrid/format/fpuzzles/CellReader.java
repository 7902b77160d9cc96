package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Candidates;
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
          "c",
          "cArray",
          "highlight",
          "highlightArray",
          "centerPencilMarks",
          "cornerPencilMarks",
          "givenPencilMarks",
          "candidates",
          "parity",
          "extreme");

  private final int size;
  private final Notes notes;

  /** Only those that have a field: most have none. */
  private final Map<Cell, JsonNode> cells = new LinkedHashMap<>();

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
        cells.put(cell, content);
        reportUnknownFields(content);
      }
    }
    if (rows.size() > size || rows.valueStream().anyMatch(row -> row.size() > size)) {
      notes.cannotHold(
          "grid",
          "The grid is larger than its size of "
              + size
              + ", and the cells beyond that are left out.");
    }
  }

  private void reportUnknownFields(JsonNode content) {
    for (String key : content.propertyNames()) {
      if (!KEYS.contains(key) && Lenient.hasContent(content.path(key))) {
        notes.cannotHold("grid", "A cell's field \"" + key + "\" is unknown, and is left out.");
      }
    }
  }

  /** A cell's region is its usual box if it is absent, and none if it is null. */
  Grid grid(Ruling.Lines lines) {
    Grid usual = Grid.sudoku(size);
    Map<Integer, List<Cell>> regions = new HashMap<>();
    for (int box = 0; box < size; box++) {
      for (Cell cell : usual.regions().get(box)) {
        JsonNode region = cells.getOrDefault(cell, MissingNode.getInstance()).path("region");
        if (!region.isNull()) {
          regions
              .computeIfAbsent(Lenient.integer(region, box), unused -> new ArrayList<>())
              .add(cell);
        }
      }
    }
    Ruling ruling = usual.ruling();
    return usual
        .withRegions(List.copyOf(regions.values()))
        .withRuling(
            new Ruling(lines, ruling.frame(), ruling.dots(), ruling.coversMargin(), Set.of()));
  }

  Map<Cell, String> givens() {
    return values(true);
  }

  /**
   * Digits that are not givens are the solution if they fill the grid, and else someone's progress.
   */
  void addEntries(Puzzle.Builder puzzle, Solution stated) {
    Map<Cell, String> entered = values(false);
    Map<Cell, String> all = givens();
    all.putAll(entered);
    boolean isAnswer =
        !entered.isEmpty()
            && all.size() == size * size
            && (stated.isEmpty() || stated.digits().equals(all));
    Solution.Builder progress = Solution.builder().shading(shading("highlight"));
    puzzle.solution(isAnswer ? Solution.ofDigits(all) : stated);
    puzzle.progress(progress.digits(isAnswer ? Map.of() : entered).build());
  }

  /** The givens, or the digits that someone entered. An entered 0 is an empty cell. */
  Map<Cell, String> values(boolean given) {
    Map<Cell, String> values = new HashMap<>();
    cells.forEach(
        (cell, content) -> {
          JsonNode value = content.path("value");
          if (Lenient.isTruthy(content.path("given")) == given
              && !Lenient.text(value).isBlank()
              && (given || Lenient.isTruthy(value))) {
            values.put(cell, Lenient.text(value));
          }
        });
    return values;
  }

  PencilMarks pencilMarks() {
    return new PencilMarks(lists("centerPencilMarks"), lists("cornerPencilMarks"));
  }

  private Map<Cell, List<String>> lists(String key) {
    Map<Cell, List<String>> lists = new LinkedHashMap<>();
    cells.forEach(
        (cell, content) -> {
          if (!content.path(key).isEmpty()) {
            lists.put(cell, Lenient.texts(content.path(key)));
          }
        });
    return lists;
  }

  List<Candidates> candidates() {
    return lists("givenPencilMarks").entrySet().stream()
        .map(each -> new Candidates(each.getKey(), each.getValue()))
        .toList();
  }

  /** The markers of one kind that old links keep in their cells. */
  List<Cell> marked(String kind) {
    List<Cell> marked = new ArrayList<>();
    cells.forEach(
        (cell, content) -> {
          if (Lenient.text(content.path("parity")).equalsIgnoreCase(kind)
              || Lenient.text(content.path("extreme")).equalsIgnoreCase(kind)) {
            marked.add(cell);
          }
        });
    return marked;
  }

  /** The setter's colours under {@code c}, or the solver's under {@code highlight}. */
  List<Shading> shading(String key) {
    Map<List<Color>, List<Cell>> groups = new LinkedHashMap<>();
    cells.forEach(
        (cell, content) -> {
          JsonNode several = content.path(key + "Array");
          if (!several.isEmpty() || content.has(key)) {
            Collection<JsonNode> listed =
                several.isEmpty() ? List.of(content.path(key)) : Lenient.items(several);
            groups
                .computeIfAbsent(
                    listed.stream().map(this::color).toList(), unused -> new ArrayList<>())
                .add(cell);
          }
        });
    groups.remove(List.of(Color.WHITE));
    return groups.entrySet().stream()
        .filter(group -> !group.getKey().isEmpty())
        .map(group -> new Shading(group.getValue(), group.getKey(), ""))
        .toList();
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
