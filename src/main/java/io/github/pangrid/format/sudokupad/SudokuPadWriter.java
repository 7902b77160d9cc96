package io.github.pangrid.format.sudokupad;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.PlayerImage;
import io.github.pangrid.format.PlayerSettings;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes SudokuPad links, always in plain JSON: the compact notation corrupts some texts. */
final class SudokuPadWriter implements PuzzleWriter {

  @Override
  public Written write(Puzzle puzzle, Losses losses) {
    Grid grid = puzzle.grid();
    Words.TARGET.requireSquare(grid);
    Coordinates coords = new Coordinates(grid);
    ObjectNode root = Words.TARGET.safeExtras(puzzle, losses);
    JsonNode query = root.path(PlayerSettings.KEY);
    root.remove(PlayerSettings.KEY);
    ObjectNode metadata =
        root.path("metadata") instanceof ObjectNode kept ? kept : root.putObject("metadata");
    writeTexts(puzzle.metadata(), metadata);
    BoardReader.stateShape(grid, metadata);
    Json.putFilled(metadata, "tags", Json.strings(Target.tags(puzzle)));
    AnswerCheck answerCheck = writeSolution(puzzle, coords, metadata, losses);
    root.put("cellSize", 50).set("cells", cells(puzzle, coords));

    RuleWriter rules = new RuleWriter(puzzle, root);
    rules.writeFlagsAndRegions(metadata);
    List<Mark> marks = new ArrayList<>(boardLines(grid));
    List<Mark> drawnClues = RuleWriter.WORDS.write(rules, puzzle, losses);
    marks.addAll(Symbols.expand(Depiction.stack(drawnClues, puzzle.marks())));
    Optional<Mark> image = PlayerImage.choose(marks, Words.TARGET, losses);
    if (image.isPresent()) {
      Box view = widenView(image.get(), marks, coords, root);
      PlayerImage.write(image.get(), puzzle, view, metadata, losses);
    }
    new DrawingWriter(root, coords, puzzle.fog() != null, losses).write(marks);
    if (puzzle.fog() != null) {
      root.set("foglight", coords.pairs(puzzle.fog().lit()));
      PlayerFields.writeTriggers(puzzle.fog(), grid, root);
    }
    Words.TARGET.reportLeftovers(puzzle, PlayerFields.TEXTS, losses);

    if (!puzzle.progress().isEmpty()) {
      losses.dropped(
          "progress",
          puzzle.progress().digits().keySet(),
          "A SudokuPad link cannot hold what a solver has entered.");
    }
    Ruling.Lines lines = needsOwnLines(grid) ? Ruling.Lines.NONE : grid.ruling().lines();
    return new Written(
        "https://sudokupad.app/scl" + packed(root) + PlayerSettings.query(puzzle, lines, query),
        answerCheck);
  }

  /** The app keeps saved progress under the id, so it comes from the content. */
  private static String packed(ObjectNode root) {
    root.remove("id");
    String content = Json.write(root);
    byte[] bytes = content.getBytes(UTF_8);
    long hash = 0;
    for (Checksum checksum : List.of(new CRC32(), new CRC32C())) {
      checksum.update(bytes);
      hash = hash << 32 | checksum.getValue();
    }
    String json = "{\"id\":\"pangrid-" + Long.toHexString(hash) + "\"," + content.substring(1);
    // Servers and chat apps merge two slashes into one.
    return LzString.compress(json).replace("//", "/%2F");
  }

  private static void writeTexts(Metadata texts, ObjectNode metadata) {
    Json.putFilled(metadata, "title", texts.title());
    Json.putFilled(metadata, "author", texts.author());
    Json.putFilled(metadata, "rules", texts.rules());
    Json.putFilled(metadata, "msgcorrect", texts.get(Metadata.Field.SUCCESS_MESSAGE));
  }

  private static AnswerCheck writeSolution(
      Puzzle puzzle, Coordinates coords, ObjectNode metadata, Losses losses) {
    DigitCheck check = new DigitCheck(puzzle, Words.TARGET, losses);
    if (check.isWritten()) {
      check.reportMixedCase();
      metadata.put(
          "solution", String.join("", coords.allCells().stream().map(check::playerEntry).toList()));
    }
    return check.result();
  }

  private static ArrayNode cells(Puzzle puzzle, Coordinates coords) {
    ArrayNode rows = Json.array();
    ArrayNode row = rows;
    int firstCol = coords.grid().firstWithMargin().col();
    for (Cell cell : coords.allCells()) {
      row = cell.col() == firstCol ? rows.addArray() : row;
      ObjectNode content = row.addObject();
      String given = puzzle.givens().get(cell);
      if (given != null) {
        content.set("value", Json.digit(given));
      }
      putDigits(content, "centremarks", puzzle.pencilMarks().center().get(cell));
      putDigits(content, "pencilMarks", puzzle.pencilMarks().corner().get(cell));
    }
    return rows;
  }

  private static void putDigits(ObjectNode content, String key, @Nullable List<String> digits) {
    if (digits != null) {
      content.set(key, Json.array(digits, Json::digit));
    }
  }

  /** The app rules every cell or none. */
  private static boolean needsOwnLines(Grid grid) {
    Ruling ruling = grid.ruling();
    return !grid.holes().isEmpty()
        || !ruling.erased().isEmpty()
        || !(ruling.coversMargin() || grid.margin().equals(Margin.NONE));
  }

  private static List<Mark> boardLines(Grid grid) {
    List<Figure> figures = new ArrayList<>(needsOwnLines(grid) ? BoardLines.thin(grid) : List.of());
    if (!BoardReader.inRegions(grid).containsAll(grid.cells())) {
      figures.addAll(BoardLines.frame(grid));
    }
    figures.addAll(BoardLines.dots(grid));
    return figures.stream()
        .map(figure -> new Mark(figure, Layer.GRID, Mark.InFog.ABOVE, ""))
        .toList();
  }

  /** The app stretches an image over its view, which a clear box widens. Returns that view. */
  private static Box widenView(Mark image, List<Mark> marks, Coordinates coords, ObjectNode root) {
    Box content = Box.of(image.figure()).grown(-0.125);
    if (content.width() > 0 && content.height() > 0) {
      root.withArrayProperty("underlays")
          .addObject()
          .put("class", "board-position")
          .put("backgroundColor", "#FFFFFF00")
          .put("width", content.width())
          .put("height", content.height())
          .set("center", coords.pair(content.center()));
    }
    Stream<Box> drawn = marks.stream().map(mark -> Box.of(mark.figure()));
    return PlayerImage.view(drawn.reduce(coords.bounds().with(content), Box::with));
  }
}
