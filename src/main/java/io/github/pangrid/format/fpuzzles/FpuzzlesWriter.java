package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Fogged;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.PlayerImage;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** Writes f-puzzles links. They are never percent-encoded, since the app would not undo it. */
final class FpuzzlesWriter implements PuzzleWriter {
  /**
   * Without these keys or a drawn cage, the site's own rules accept just what the stored answer
   * would.
   */
  private static final List<String> BEYOND_ITS_RULES =
      List.of("foglight", "highlightConflicts", "line", "circle", "rectangle", "text");

  @Override
  public Written write(Puzzle puzzle, Losses losses) {
    Words.TARGET.requireSquare(puzzle.grid());
    List<Mark> outside = new Depiction(puzzle).stack(each -> each.clue() instanceof Outside);
    Canvas canvas = Canvas.of(puzzle, Symbols.expand(outside));
    Puzzle arranged = Layering.arranged(puzzle, canvas, losses);
    List<Annotation> sorted = ArrowOrder.sorted(arranged.annotations());
    ArrowOrder.reportHiddenHeads(sorted, losses);
    return link(arranged.toBuilder().annotations(sorted).build(), canvas, losses);
  }

  private static Written link(Puzzle puzzle, Canvas canvas, Losses losses) {
    String address = address(puzzle, canvas, losses);
    ObjectNode root = Json.object();
    CellWriter cells = new CellWriter(root, canvas, losses);
    writeTextsAndExtras(puzzle, root, losses);
    CosmeticWriter cosmetics = new CosmeticWriter(root, canvas, losses);
    cosmetics.write(padding(canvas, losses));
    ClueWriter clues = new ClueWriter(puzzle, root, canvas, cells, losses);
    List<Mark> drawnClues = ClueWriter.WORDS.write(clues, puzzle, losses);
    List<Mark> marks = new ArrayList<>(Symbols.expand(Depiction.stack(drawnClues, puzzle.marks())));
    marks.addAll(cells.write(puzzle));
    writeImage(puzzle, marks, root, losses);
    cosmetics.write(Tiers.kept(PieceStack.of(puzzle, marks, canvas, losses), canvas, losses));
    writeFog(puzzle, canvas, root, losses);
    writeBoardRules(puzzle, canvas, root, losses);
    AnswerCheck answerCheck = writeSolution(puzzle, canvas, root, losses);
    if (canvas.size() <= Canvas.LARGEST) {
      reportIgnoredOnSite(puzzle, root, losses);
    }
    Words.TARGET.reportLeftovers(puzzle, PlayerFields.TEXTS, losses);

    return new Written(address + LzString.compress(Json.write(root)), answerCheck);
  }

  private static boolean isSudoku(Puzzle puzzle, Canvas canvas) {
    return canvas.isExact() && puzzle.clues(Latin.class).contains(Groups.wholeBoard(puzzle.grid()));
  }

  /** The format has room for larger sudokus than its own site, and SudokuPad opens them. */
  private static String address(Puzzle puzzle, Canvas canvas, Losses losses) {
    if (canvas.size() <= Canvas.LARGEST) {
      return "https://f-puzzles.com/?load=";
    }
    if (!isSudoku(puzzle, canvas)) {
      throw new PangridException(
          "f-puzzles cannot hold a %s board: its largest is 16×16. Use sudokupad or penpa"
              .formatted(puzzle.grid().describe()));
    }
    losses.setting(
        "size",
        "f-puzzles.com opens grids up to 16×16, so this link opens the f-puzzles data in"
            + " SudokuPad.");
    return "https://sudokupad.app/fpuzzles";
  }

  private static void writeTextsAndExtras(Puzzle puzzle, ObjectNode root, Losses losses) {
    Metadata texts = puzzle.metadata();
    ObjectNode extras = Words.TARGET.safeExtras(puzzle, losses);
    ObjectNode inCages =
        extras.remove(FpuzzlesReader.CAGE_METADATA) instanceof ObjectNode kept
            ? kept
            : Json.object();
    extras.properties().forEach(extra -> root.putIfAbsent(extra.getKey(), extra.getValue()));
    List<String> tags = Target.tags(puzzle);
    if (!tags.isEmpty()) {
      root.withObjectProperty("metadata").set("tags", Json.strings(tags));
    }
    Json.putFilled(root, "title", texts.title());
    Json.putFilled(root, "author", texts.author());
    Json.putFilled(root, "ruleset", texts.rules());
    Json.putFilled(root, "successMessage", texts.get(Metadata.Field.SUCCESS_MESSAGE));
    Json.putFilled(inCages, "msgcorrect", texts.get(Metadata.Field.SUCCESS_MESSAGE));
    // Only an invisible cage on a real cell is accepted by both f-puzzles and SudokuPad.
    String clear = CosmeticWriter.color(Color.CLEAR);
    for (String key : inCages.propertyNames()) {
      ObjectNode cage = root.withArrayProperty("cage").addObject();
      cage.put("value", key + ": " + Lenient.text(inCages.path(key)));
      cage.put("outlineC", clear).put("fontC", clear).putArray("cells").add("R1C1");
    }
  }

  /** White over the cells that the board does not have. */
  private static List<Figure> padding(Canvas canvas, Losses losses) {
    Grid grid = canvas.grid();
    List<Cell> spare = canvas.cells().stream().filter(cell -> !grid.contains(cell)).toList();
    if (spare.isEmpty()) {
      return List.of();
    }
    losses.approximated(
        "grid",
        List.of(),
        "f-puzzles has only whole square grids, so the board is padded to %s×%<s with blank cells."
            .formatted(canvas.size()));
    List<Cell> blank = spare.stream().filter(cell -> !isRuled(cell, grid)).toList();
    return blank.isEmpty()
        ? List.of()
        : new Pieces(canvas, losses)
            .of(new Path(Boundary.outline(grid, blank, 0.03), Paint.filled(Color.WHITE)));
  }

  private static boolean isRuled(Cell cell, Grid grid) {
    return grid.ruling().coversMargin()
        && grid.ruling().lines() != Ruling.Lines.NONE
        && grid.reaches(cell)
        && !grid.holes().contains(cell);
  }

  private static void writeImage(Puzzle puzzle, List<Mark> marks, ObjectNode root, Losses losses) {
    Optional<Mark> image = PlayerImage.choose(marks, Words.TARGET, losses);
    if (image.isPresent()) {
      Box view = PlayerImage.view(FpuzzlesReader.extent(puzzle.grid(), puzzle.marks()));
      PlayerImage.write(image.get(), puzzle, view, root.withObjectProperty("metadata"), losses);
      losses.drawingOnly(
          "image",
          List.of(),
          "f-puzzles.com shows no image: it appears only when the link is opened in SudokuPad.");
    }
  }

  private static void writeFog(Puzzle puzzle, Canvas canvas, ObjectNode root, Losses losses) {
    Fog fog = puzzle.fog();
    if (fog != null) {
      List<Cell> outside = new ArrayList<>(fog.lit());
      for (Fog.Trigger trigger : fog.triggers()) {
        outside.addAll(trigger.solved());
        outside.addAll(trigger.lights());
      }
      outside.removeIf(canvas::holds);
      if (!outside.isEmpty() || !canvas.holdsMargin()) {
        losses.approximated(
            "fog",
            outside,
            "f-puzzles has no cells outside its grid, so fog there does not lift as it did.");
      }
      // An empty list would be dropped when the puzzle is saved again; this cell lights nothing.
      root.set(
          "foglight", fog.lit().isEmpty() ? Json.array().add("R0C0") : canvas.names(fog.lit()));
      PlayerFields.writeTriggers(
          fog, puzzle.grid().withMargin(new Margin(canvas.top(), 0, 0, canvas.left())), root);
    }
  }

  private static void writeBoardRules(
      Puzzle puzzle, Canvas canvas, ObjectNode root, Losses losses) {
    Grid grid = puzzle.grid();
    if (!isSudoku(puzzle, canvas)) {
      root.withObjectProperty("metadata").put(Words.NO_ROWS_AND_COLUMNS, true);
    }
    if (!isSudoku(puzzle, canvas)
        || (Groups.areFillable(grid) && !puzzle.has(Clue.Global.DISTINCT_REGIONS))) {
      root.put("highlightConflicts", false);
      losses.drawingOnly(
          "sudoku",
          List.of(),
          "f-puzzles takes every puzzle for a sudoku. Its conflict marks are turned off, and its"
              + " solver will be wrong.");
    }
    Ruling ruling = grid.ruling();
    if (ruling.coversMargin() && ruling.lines() != Ruling.Lines.NONE && !canvas.holdsMargin()) {
      losses.approximated(
          "margin",
          List.of(),
          "f-puzzles has no cells outside its grid: they lose their lines, and nothing can be"
              + " entered there.");
    }
    if (!ruling.erased().isEmpty()) {
      losses.dropped(
          "grid-lines",
          ruling.erased().stream()
              .flatMap(side -> side.cellsBeside().stream())
              .filter(grid::contains)
              .toList(),
          "f-puzzles draws the grid lines that were erased beside these cells.");
    }
    if (ruling.lines() != Ruling.Lines.SOLID) {
      losses.approximated(
          "grid-lines", List.of(), "f-puzzles always draws every grid line, and draws it solid.");
    }
  }

  private static void reportForeignDigits(Puzzle puzzle, Canvas canvas, Losses losses) {
    List<String> typable =
        IntStream.rangeClosed(1, canvas.size()).mapToObj(Integer::toString).toList();
    if (!typable.containsAll(puzzle.solution().digits().values())) {
      losses.drawingOnly(
          "digits",
          List.of(),
          "f-puzzles.com takes only the digits 1 to "
              + canvas.size()
              + ", so this answer passes only when the link is opened in SudokuPad.");
    }
  }

  /** The format holds any number. Other entries are of use only to SudokuPad. */
  private static String entry(Cell cell, DigitCheck check) {
    return Decimals.integer(check.entry(cell)) == null
        ? check.playerEntry(cell)
        : check.entry(cell);
  }

  /** What the link holds for SudokuPad, and its own site passes over. */
  private static void reportIgnoredOnSite(Puzzle puzzle, ObjectNode root, Losses losses) {
    if (root.has("foglight")) {
      losses.dropped(
          "fog",
          Fogged.cells(puzzle),
          "f-puzzles.com has no fog, and shows every clue. Give solvers a SudokuPad link.");
    }
    boolean drawnCages =
        root.path("cage")
            .valueStream()
            .anyMatch(cage -> !CageReader.isInstruction(Lenient.text(cage.path("value"))));
    if (root.has("solution") && (drawnCages || BEYOND_ITS_RULES.stream().anyMatch(root::has))) {
      losses.drawingOnly(
          "solution",
          List.of(),
          "f-puzzles.com ignores the stored answer, and judges by the rules that it knows. The"
              + " answer is checked when the link is opened in SudokuPad.");
    }
  }

  private static AnswerCheck writeSolution(
      Puzzle puzzle, Canvas canvas, ObjectNode root, Losses losses) {
    DigitCheck check = new DigitCheck(puzzle, Words.TARGET, losses);
    if (check.isWritten()) {
      check.reportMixedCase();
      root.set("solution", Json.array(canvas.cells(), cell -> Json.digit(entry(cell, check))));
      reportForeignDigits(puzzle, canvas, losses);
      check.reportOutside(canvas::holds);
    }
    return check.result();
  }
}
