package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.batch.PageFacts;
import io.github.pangrid.book.BookRow;
import io.github.pangrid.book.BookTable;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.link.Repair;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** What each puzzle in a text is, and why the others cannot be read. */
final class ListRoute {
  private static final int MOST_REMEMBERED = 4000;

  private final Intake intake;

  /** Rows by their inputs' digests, so that mending one line does not read all the others again. */
  private final Map<String, String> remembered = new ConcurrentHashMap<>();

  ListRoute(Intake intake) {
    this.intake = intake;
  }

  /**
   * A puzzle of the text, not yet read.
   *
   * @param input a text that the other routes take
   * @param edits the other cells of its row in a book's table
   */
  private record Unread(String place, String input, JsonRow edits, Reading reading) {
    JsonRow addedTo(JsonRow row) {
      return row.put("place", place).put("input", input).put("edits", edits);
    }
  }

  private interface Reading {
    Puzzle read(Consumer<Warning> warnings) throws IOException;
  }

  JsonRow list(Request request) throws IOException {
    List<Warning> passedOver = new ArrayList<>();
    List<Unread> puzzles = puzzlesIn(request.text(), passedOver);
    List<JsonRow> rows =
        ParallelReading.of(
            puzzles.stream().map(Unread::input).toList(),
            index -> listed(puzzles.get(index)),
            (index, failure) ->
                puzzles.get(index).addedTo(Refusals.ofReading(puzzles.get(index).input(), failure)),
            request.progress());
    return new JsonRow()
        .put("ok", true)
        .putRows("warnings", passedOver, JsonRow::of)
        .putRows("puzzles", rows, row -> row)
        .put("names", Names.ofClues())
        .put("genres", Names.ofGenres());
  }

  private List<Unread> puzzlesIn(String text, List<Warning> passedOver) throws IOException {
    List<BookRow> table =
        BookTable.isOne(text)
            ? BookTable.read(
                Path.of("the table"),
                new ByteArrayInputStream(text.getBytes(UTF_8)),
                note -> passedOver.add(new Warning("input", note)))
            : List.of();
    if (!table.isEmpty()) {
      Paste.requireFew(table.size());
      return table.stream().map(this::unread).toList();
    }
    Paste paste = Paste.of(text, intake);
    passedOver.addAll(paste.passedOver());
    return paste.items().stream().map(this::unread).toList();
  }

  private Unread unread(Item item) {
    String input = item.page().equals(PageFacts.NONE) ? item.input() : item.row().toString();
    return new Unread(item.place(), input, new JsonRow(), warnings -> intake.read(item, warnings));
  }

  /** Its link is never taken for the name of a file, as it is on the command line. */
  private Unread unread(BookRow row) {
    Map<String, String> cells = new TreeMap<>(row.cells());
    String link = Objects.toString(cells.remove("link"), "");
    JsonRow edits = new JsonRow();
    cells.forEach(edits::put);
    Reading reading =
        warnings -> {
          if (!row.error().isEmpty() || link.isEmpty()) {
            throw new PangridException(row.error().isEmpty() ? "the row has no link" : row.error());
          }
          return intake.readText(link, warnings);
        };
    return new Unread(row.place(), link, edits, reading);
  }

  private JsonRow listed(Unread unread) throws IOException {
    if (remembered.size() > MOST_REMEMBERED) {
      remembered.clear();
    }
    String name = Digest.of(unread.input());
    String row = remembered.get(name);
    if (row == null) {
      row = facts(unread.reading()).toString();
      remembered.put(name, row);
    }
    return unread.addedTo(JsonRow.parse(row));
  }

  private static JsonRow facts(Reading reading) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = reading.read(warnings::add);
    warnings.removeIf(Repair::isOne);
    return new JsonRow()
        .put("ok", true)
        .put("key", key(puzzle))
        .put("title", puzzle.metadata().title())
        .put("author", puzzle.metadata().author())
        .put("rules", puzzle.metadata().rules())
        .put("code", puzzle.metadata().get(Metadata.Field.SOLUTION_CODE))
        .put("size", puzzle.grid().describe())
        .put("genre", GenreTable.idOf(puzzle))
        .put("fog", puzzle.fog() != null)
        .putRows("warnings", warnings, JsonRow::of);
  }

  /** The same for one puzzle, however its link was spelled. The page files edits under it. */
  private static String key(Puzzle puzzle) {
    Puzzle bare = puzzle.toBuilder().sources(List.of()).build();
    return Digest.of(Pangrid.write(bare, Format.JSON).text());
  }
}
