package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.Shadings;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Style;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Reads the cells: their digits, pencil marks and colours. */
final class CellReader {
  /** The colour marks, by their bit. The app paints nothing for the first. */
  static final List<Color> COLORS =
      IntStream.of(
              0xffffff, 0xec6688, 0xf6ab76, 0xfde967, 0xd3f284, 0x7dcb88, 0x81e1f7, 0x8197e4,
              0xb569cc, 0xf376ed, 0xd1d1d1, 0xa0a0a0, 0x606060, 0xe900a7, 0xff9207, 0xa1e301,
              0x00ced3, 0x3793fc, 0x9840ff)
          .mapToObj(Color::rgb)
          .toList();

  private final Map<Cell, JsonNode> cells = new LinkedHashMap<>();
  private final Grid grid;
  private final JsonNode export;
  private final Map<Cell, String> givens = new HashMap<>();
  private final Map<Cell, String> entered = new HashMap<>();

  CellReader(JsonNode root, Grid grid, boolean zeroIsEmpty) {
    for (Cell cell : grid.cells()) {
      JsonNode content = root.path("cells").path(cells.size());
      cells.put(cell, content);
      String value = Lenient.text(content.path("value"));
      if (!value.isEmpty() && !(zeroIsEmpty && value.equals("0"))) {
        (Lenient.isTruthy(content.path("given")) ? givens : entered).put(cell, value);
      }
    }
    export = root.at("/export/sudokuPad");
    this.grid = grid;
  }

  /**
   * Digits that are not given are the solution if they fill the board, and else the setter's notes.
   */
  void addTo(Puzzle.Builder puzzle, Draft draft, Notes notes) {
    if (cells.values().stream()
        .anyMatch(cell -> bits(cell.path("colors")).anyMatch(bit -> bit >= COLORS.size()))) {
      notes.cannotHold("colors", "A cell's colour mark is unknown, and is left out.");
    }
    List<Shading> shading = shading();
    boolean colorsAreClues = Lenient.isTruthy(export.path("showColorMarks"));
    if (colorsAreClues) {
      Style lowest = Style.NONE.with(Style.SHAPE_LAYER, layerOfColors(draft.marks()));
      shading.forEach(clue -> draft.annotations.add(new Annotation(clue).withStyle(lowest)));
    } else if (!shading.isEmpty()) {
      notes.warn(
          "colors",
          "The cells' colour marks are kept as the setter's notes and not shown, as in Sudoku"
              + " Maker's own export.");
    }
    Map<Cell, String> all = new HashMap<>(givens);
    all.putAll(entered);
    boolean solved =
        !entered.isEmpty()
            && (all.size() == cells.size()
                || Lenient.isTruthy(export.path("useIncompleteGridAsSolution")));
    Solution typed = typedSolution(notes);
    solved &= typed.isEmpty() || typed.digits().equals(all);
    if (!typed.isEmpty()) {
      puzzle.solution(typed);
    } else if (solved) {
      List<Cell> open = cells.keySet().stream().filter(cell -> !all.containsKey(cell)).toList();
      puzzle.solution(Solution.builder().digits(all).empty(open).build());
    }
    PencilMarks marks =
        new PencilMarks(pencilMarks("candidates"), pencilMarks("cornerPencilMarks"));
    Solution.Builder progress =
        Solution.builder()
            .digits(solved ? Map.of() : entered)
            .pencilMarks(Lettering.outside(givens.keySet(), marks))
            .shading(colorsAreClues ? List.of() : shading);
    puzzle.givens(givens).progress(progress.build());
  }

  /** Colour marks lie under all drawing. */
  static Layer layerOfColors(List<Mark> marks) {
    return marks.stream().anyMatch(mark -> mark.layer() == Layer.BACKGROUND)
        ? Layer.BACKGROUND
        : Layer.UNDERLAY;
  }

  /** The solution that the setter typed into the export's options, in place of the board's. */
  private Solution typedSolution(Notes notes) {
    String text = Lenient.text(export.at("/solution/value")).strip();
    return Lenient.text(export.at("/solution/type")).equals("string")
        ? DigitCheck.fitted(DigitCheck.entries(text), grid, givens, notes)
        : Solution.NONE;
  }

  private Map<Cell, List<String>> pencilMarks(String key) {
    Map<Cell, List<String>> marks = new HashMap<>();
    cells.forEach(
        (cell, content) ->
            marks.put(cell, bits(content.path(key)).mapToObj(Integer::toString).toList()));
    return marks;
  }

  private List<Shading> shading() {
    Map<Cell, List<Color>> colors = new LinkedHashMap<>();
    cells.forEach(
        (cell, content) -> {
          IntStream known = bits(content.path("colors")).filter(bit -> bit < COLORS.size());
          colors.put(cell, known.mapToObj(COLORS::get).toList());
        });
    return Shadings.of(colors);
  }

  /** The numbers of the bits that are set. */
  private static IntStream bits(JsonNode mask) {
    return BitSet.valueOf(new long[] {(long) Lenient.number(mask, 0)}).stream();
  }
}
