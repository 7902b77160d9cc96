package io.github.pangrid.web;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.BatchRow;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.batch.PageFacts;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.render.Pictures;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import io.github.pangrid.report.internal.Resources;
import io.github.pangrid.rules.TypedSolution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JSON routes. Each takes pasted text, which is never the name of a file. */
final class Api {
  private static final int MOST_PUZZLES = 1000;
  private static final List<String> EXAMPLES =
      List.of("classic", "every-clue", "tile-mover", "cycles", "fog", "loop");
  private static final Map<String, Format> EXAMPLE_TOOLS =
      Map.of("loop", Format.PENPA, "fog", Format.SUDOKUPAD);

  private final Intake intake;

  /** Booklets and pixels take turns, which leaves a core and the heap to everything else. */
  private final Semaphore largeJobs = new Semaphore(1, true);

  Api(Intake intake) {
    this.intake = intake;
  }

  /** One batch row. A puzzle that cannot be read or written is a failed row. */
  JsonRow convert(String text, Query query) throws IOException {
    Format format = query.format();
    WriteOptions options = query.writing();
    BatchRow row = new BatchRow(Item.of("1", "", text), format);
    try {
      List<Warning> warnings = new ArrayList<>();
      Puzzle puzzle = edited(text, query, warnings);
      Output output =
          format.isText()
              ? Pangrid.write(puzzle, format, options)
              : inTurn(() -> Pangrid.write(puzzle, format, options));
      return BatchRow.withReport(row.holding(output), output, warnings);
    } catch (PangridException e) {
      return row.failed(Errors.describe(e));
    }
  }

  private Puzzle edited(String text, Query query, List<Warning> warnings) throws IOException {
    return query.edited(query.reading(intake).readText(text, warnings::add), warnings::add);
  }

  JsonRow info(String text, Query query) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = edited(text, query, warnings);
    Set<Cell> named = new TreeSet<>();
    JsonRow info =
        Reports.info(puzzle, link -> link.losses().forEach(loss -> named.addAll(loss.cells())));

    JsonRow tools = new JsonRow();
    Reports.TOOLS.forEach(tool -> tools.put(tool.id(), tool.displayName()));
    return info.put("ok", true)
        .put("tools", tools)
        .put("names", names())
        .put("heading", GenreText.heading(puzzle))
        .put("statedGenre", GenreTable.stated(puzzle).map(Genre::name).orElse(""))
        .put("genres", genres())
        .putRows("warnings", warnings, JsonRow::of)
        .put("picture", picture(puzzle, query, named));
  }

  /** Each kind of clue's name for people, by its type. */
  private static JsonRow names() {
    JsonRow names = new JsonRow();
    Catalogue.types().forEach(type -> names.put(type, Catalogue.traits(type).name()));
    return names;
  }

  /** Each genre's name for people, by its id. */
  private static JsonRow genres() {
    JsonRow titles = new JsonRow();
    GenreTable.rows().forEach(row -> titles.put(row.id(), row.title()));
    return titles;
  }

  /** The board, with the outlines of the cells that losses name. */
  private static JsonRow picture(Puzzle puzzle, Query query, Set<Cell> named) {
    Pictures.Board board = Pictures.board(puzzle, query.board());
    JsonRow outlines = new JsonRow();
    for (Cell cell : named) {
      if (puzzle.grid().isSquare() || puzzle.grid().contains(cell)) {
        outlines.put(
            cell.toString(), PathData.format(Outline.around(puzzle.grid().corners(cell)), 1));
      }
    }
    Box view = board.view();
    String viewBox =
        Stream.of(view.left(), view.top(), view.width(), view.height())
            .map(Decimals::of)
            .collect(Collectors.joining(" "));
    return new JsonRow().put("svg", board.svg()).put("viewBox", viewBox).put("cells", outlines);
  }

  JsonRow check(String text, Query query) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = query.reading(intake).readText(text, warnings::add);
    Optional<Solution> typed =
        query.text("solution").map(digits -> TypedSolution.parse(digits, puzzle.grid()));
    if (typed.isEmpty() && !Review.hasDigitsToCheck(puzzle)) {
      throw new PangridException("the puzzle holds no solution: type one to check");
    }
    Review review = Review.of(puzzle, typed.orElse(puzzle.solution()));
    return Reports.of(review, review.ownCode(puzzle, warnings::add), warnings)
        .put("ok", true)
        .put("names", names());
  }

  /** Each row's {@code input} is a text that the other routes take. */
  JsonRow list(String text) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    List<Item> items = items(text, intake, warnings);
    return new JsonRow()
        .put("ok", true)
        .putRows("warnings", warnings, JsonRow::of)
        .putRows("puzzles", items, this::listed)
        .put("genres", genres());
  }

  private JsonRow listed(Item item) {
    String input = item.page().equals(PageFacts.NONE) ? item.input() : item.row().toString();
    JsonRow row = new JsonRow().put("place", item.place()).put("input", input);
    try {
      Puzzle puzzle = intake.read(item, warning -> {});
      return row.put("ok", true)
          .put("title", puzzle.metadata().title())
          .put("author", puzzle.metadata().author())
          .put("size", puzzle.grid().describe())
          .put("genre", GenreTable.idOf(puzzle));
    } catch (PangridException e) {
      return row.put("ok", false).put("error", Errors.describe(e));
    }
  }

  /** A puzzle that cannot be read is left out, with a warning. */
  JsonRow print(String text, Query query) throws IOException {
    Booklet booklet = query.booklet();
    List<Puzzle> puzzles = new ArrayList<>();
    List<Warning> warnings = new ArrayList<>();
    Intake chosen = query.choosing(intake);
    for (Item item : items(text, chosen, warnings)) {
      try {
        puzzles.add(chosen.read(item, warning -> {}));
      } catch (PangridException e) {
        warnings.add(new Warning("input", item.place() + " is left out: " + e.getMessage()));
      }
    }
    Output book = inTurn(() -> booklet.print(puzzles));
    return BatchRow.withReport(
        new BatchRow(Item.of("1", "", ""), Format.PDF).holding(book), book, warnings);
  }

  /** The lines of a message round one link are no failed puzzles. */
  private static List<Item> items(String text, Intake intake, List<Warning> warnings)
      throws IOException {
    boolean oneLink = Pasted.json(text).isEmpty() && Pasted.puzzles(text).count() == 1;
    List<Item> items = new ArrayList<>();
    intake
        .withNotes(note -> warnings.add(new Warning("input", note)))
        .eachInText(
            text,
            item -> {
              items.add(item);
              if (items.size() > MOST_PUZZLES) {
                throw new PangridException(
                    "over the limit: the page takes at most 1,000 puzzles at a time, and the"
                        + " command line any number");
              }
            });
    boolean message =
        oneLink
            && items.stream().allMatch(item -> item.page().equals(PageFacts.NONE))
            && items.stream().noneMatch(item -> item.input().matches("[0-9.]{16,81}"));
    return message || items.isEmpty() ? List.of(Item.of("1", "the text", text)) : items;
  }

  JsonRow examples() {
    return new JsonRow().put("ok", true).putRows("examples", EXAMPLES, Api::example);
  }

  private static JsonRow example(String name) {
    Puzzle puzzle = Pangrid.read(Resources.text(Api.class, "examples/" + name + "/puzzle.json"));
    Format tool = EXAMPLE_TOOLS.getOrDefault(name, Format.FPUZZLES);
    WriteOptions bare = WriteOptions.DEFAULTS.withBoardOnly(true);
    return new JsonRow()
        .put("title", puzzle.metadata().title())
        .put("input", Pangrid.write(puzzle, tool).text())
        .put("svg", Pangrid.write(puzzle, Format.SVG, bare).text());
  }

  private Output inTurn(Supplier<Output> job) {
    largeJobs.acquireUninterruptibly();
    try {
      return job.get();
    } finally {
      largeJobs.release();
    }
  }
}
