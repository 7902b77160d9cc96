package io.github.pangrid.format.sudokumaker;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Json;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.sudokumaker.drawing.Pile;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the cells: their givens and colours, and for editing the solution and the setter's notes.
 */
final class CellWriter {
  /** A longer entry would run over its cell. */
  private static final int LONGEST_VALUE = 2;

  private final Puzzle puzzle;
  private final Board board;
  private final boolean forEditing;
  private final Losses losses;
  private final Map<Cell, ObjectNode> cells = new LinkedHashMap<>();
  private final ObjectNode export = Json.object();

  CellWriter(Puzzle puzzle, Board board, boolean forEditing, Losses losses) {
    this.puzzle = puzzle;
    this.board = board;
    this.forEditing = forEditing;
    this.losses = losses;
    board.grid().cells().forEach(cell -> cells.put(cell, Json.object()));
  }

  private ObjectNode at(Cell cell) {
    return requireNonNull(cells.get(cell));
  }

  private boolean fits(Cell cell, String value) {
    return board.holds(cell) && !value.isBlank() && value.length() <= LONGEST_VALUE;
  }

  /** Returns the givens that no cell can hold, and the puzzle's pencil marks, as drawing. */
  List<Mark> writeGivens() {
    Map<Cell, String> drawn = new TreeMap<>();
    puzzle
        .givens()
        .forEach(
            (cell, value) -> {
              if (fits(cell, value)) {
                at(cell).put("given", true).set("value", Json.digit(value));
              } else {
                drawn.put(cell, value);
              }
            });
    Look look = Look.of(puzzle, Look.GIVENS);
    if (drawn.size() < puzzle.givens().size() && Hue.of(look.get(Style.TEXT_COLOR)) != Hue.BLACK) {
      losses.approximated(
          "color", puzzle.givens().keySet(), "Sudoku Maker shows all givens in black.");
    }
    reportUncovered();
    if (!drawn.isEmpty()) {
      losses.drawingOnly(
          "given",
          drawn.keySet(),
          "Givens outside the grid, and long ones, are only text in Sudoku Maker.");
    }
    return Stream.concat(
            look.digits(puzzle.grid(), drawn).stream(), Lettering.pencilMarks(puzzle).stream())
        .map(text -> new Mark(text, Layer.TOP))
        .toList();
  }

  private void reportUncovered() {
    Pile onTop = new Pile();
    Symbols.expand(puzzle.marks()).stream()
        .filter(mark -> mark.layer() == Layer.TOP && Pile.isOpaque(mark))
        .forEach(onTop::add);
    List<Cell> covered = puzzle.givens().keySet().stream().filter(onTop::reaches).toList();
    if (!covered.isEmpty()) {
      losses.approximated(
          "given", covered, "Sudoku Maker shows these givens over the drawing that lay on them.");
    }
  }

  /** Writes shading as colour marks, if these have its colours and are not needed for notes. */
  boolean shade(Shading shading) {
    boolean written = (!forEditing || puzzle.progress().shading().isEmpty()) && color(shading);
    if (written) {
      export.put("showColorMarks", true);
    }
    return written;
  }

  private boolean color(Shading shading) {
    List<Integer> bits = shading.colors().stream().map(CellReader.COLORS::indexOf).toList();
    boolean fits =
        !bits.contains(-1)
            && bits.equals(List.copyOf(new TreeSet<>(bits)))
            && shading.cells().stream()
                .allMatch(cell -> board.holds(cell) && !at(cell).has("colors"));
    if (fits) {
      shading.cells().forEach(cell -> at(cell).put("colors", DigitRange.mask(bits)));
    }
    return fits;
  }

  /** Adds the solution and the notes, if they may be shown, and puts the cells into the link. */
  AnswerCheck finish(ObjectNode root) {
    AnswerCheck check = forEditing ? writeSolutionAndNotes() : withhold();
    root.set("cells", Json.array().addAll(cells.values()));
    if (!export.isEmpty()) {
      root.putObject("export").set("sudokuPad", export);
    }
    return check;
  }

  private AnswerCheck withhold() {
    if (!puzzle.progress().isEmpty()) {
      losses.setting(
          "progress",
          "Entered digits, pencil marks and colours are written only into a link for editing.");
    }
    if (puzzle.solution().isEmpty()) {
      return AnswerCheck.NONE;
    }
    losses.dropped(
        "solution",
        List.of(),
        "Sudoku Maker shows a solution to all who open the link, so only a link for editing holds"
            + " it.");
    return AnswerCheck.GONE;
  }

  /**
   * What digits in cells cannot say is typed into the export's options. Entered digits then keep
   * their cells.
   */
  private AnswerCheck writeSolutionAndNotes() {
    DigitCheck check = new DigitCheck(puzzle, SudokuMaker.TARGET, losses);
    Map<Cell, String> entered = puzzle.progress().digits();
    if (!check.isWritten()) {
      // A board full of entered digits would pass for the solution.
      boolean full = Groups.withGivens(puzzle, entered).keySet().containsAll(cells.keySet());
      writeNotes(full ? Map.of() : entered);
      return check.result();
    }
    check.reportOutside(board::holds);
    List<String> entries = cells.keySet().stream().map(check::entry).toList();
    boolean typable =
        entries.stream().allMatch(entry -> entry.codePointCount(0, entry.length()) == 1);
    boolean allGiven =
        cells.keySet().stream()
            .allMatch(cell -> at(cell).has("value") || check.entry(cell).equals(DigitCheck.EMPTY));
    boolean typed = typable && (allGiven || !entered.isEmpty() || entries.contains(DigitCheck.ANY));
    if (typed) {
      export.putObject("solution").put("type", "string").put("value", String.join("", entries));
    }
    if (!typed || entered.isEmpty()) {
      showSolution(check, typed);
    }
    writeNotes(typed ? entered : Map.of());
    return check.result();
  }

  private void showSolution(DigitCheck check, boolean typed) {
    List<Cell> lost = new ArrayList<>();
    cells.forEach(
        (cell, content) -> {
          String entry = check.entry(cell);
          if (!entry.equals(DigitCheck.ANY) && !entry.equals(DigitCheck.EMPTY)) {
            content.putIfAbsent("value", Json.digit(entry));
          } else if (!content.has("value")) {
            export.put("useIncompleteGridAsSolution", true);
            lost.addAll(entry.equals(DigitCheck.ANY) && !typed ? List.of(cell) : List.of());
          }
        });
    if (!lost.isEmpty()) {
      check.weaken();
      losses.dropped(
          "solution",
          lost,
          "Any entry is right in these cells, but Sudoku Maker takes them for empty ones.");
    }
  }

  private void writeNotes(Map<Cell, String> entered) {
    Solution notes = puzzle.progress();
    boolean whole =
        entered.equals(notes.digits())
            && notes.toBuilder()
                .digits(Map.of())
                .pencilMarks(PencilMarks.NONE)
                .shading(List.of())
                .build()
                .isEmpty();
    for (Map.Entry<Cell, String> digit : entered.entrySet()) {
      if (board.holds(digit.getKey())) {
        at(digit.getKey()).putIfAbsent("value", Json.digit(digit.getValue()));
      } else {
        whole = false;
      }
    }
    whole &= writePencilMarks("candidates", notes.pencilMarks().center());
    whole &= writePencilMarks("cornerPencilMarks", notes.pencilMarks().corner());
    for (Shading shading : notes.shading()) {
      whole &= color(shading);
    }
    if (!whole) {
      losses.setting(
          "progress",
          "Sudoku Maker has no place for some of what was entered, such as lines, or notes under a"
              + " digit.");
    }
  }

  /** Returns whether all were written. The app discards those of a cell that has a digit. */
  private boolean writePencilMarks(String key, Map<Cell, List<String>> marks) {
    List<Cell> fitting =
        marks.keySet().stream()
            .filter(cell -> board.holds(cell) && !at(cell).has("value"))
            .filter(
                cell ->
                    requireNonNull(marks.get(cell)).stream()
                        .allMatch(digit -> digit.matches("[0-9]")))
            .toList();
    fitting.forEach(
        cell ->
            at(cell)
                .put(
                    key,
                    DigitRange.mask(
                        requireNonNull(marks.get(cell)).stream().map(Integer::valueOf).toList())));
    return fitting.size() == marks.size();
  }
}
