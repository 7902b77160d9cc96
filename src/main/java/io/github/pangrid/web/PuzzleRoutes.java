package io.github.pangrid.web;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.BatchRow;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.explain.WrittenRules;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One puzzle's links and files. */
record PuzzleRoutes(Intake intake, LargeJobs largeJobs) {
  /** One batch row. A puzzle that cannot be read or written is a failed row. */
  JsonRow convert(Request request) throws IOException {
    Format format = request.query().format();
    WriteOptions options = request.query().writing();
    BatchRow row = BatchRow.single(format);
    try {
      List<Warning> warnings = new ArrayList<>();
      Puzzle puzzle = new Draft(request, intake).puzzle(warnings::add);
      Supplier<Output> writing = () -> Pangrid.write(puzzle, format, options);
      Output output = format.isText() ? writing.get() : largeJobs.run(writing);
      return row.holding(output, warnings);
    } catch (PangridException e) {
      return row.failed(Refusals.describe(e));
    }
  }

  JsonRow info(Request request) throws IOException {
    Query query = request.query();
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = new Draft(request, intake).puzzle(warnings::add);
    Set<Cell> named = new HashSet<>();
    Consumer<Output> links = link -> link.losses().forEach(loss -> named.addAll(loss.cells()));
    return Reports.info(puzzle, links)
        .put("ok", true)
        .put("solverTarget", target(puzzle, Format.ISS, links))
        .putRows("editorTargets", query.editors(), tool -> target(puzzle, tool, links))
        .put("tools", Names.ofTools())
        .put("names", Names.ofClues())
        .put("genres", Names.ofGenres())
        .put("heading", GenreText.heading(puzzle))
        .put("statedGenre", GenreTable.stated(puzzle).map(Genre::name).orElse(""))
        .put("pencilPuzzle", Review.isPencilPuzzle(puzzle))
        .put("writtenRules", WrittenRules.addedTo(puzzle, warning -> {}).metadata().rules())
        .putRows("warnings", warnings, JsonRow::of)
        .put(
            "picture",
            Boards.picture(puzzle, query.flag("with-solution"), query.flag("reveal-fog"), named));
  }

  /** A link that is not for solvers, in the form of those that are. */
  private static JsonRow target(Puzzle puzzle, Format tool, Consumer<Output> links) {
    return Reports.target(puzzle, tool, WriteOptions.DEFAULTS.withEditable(true), links);
  }
}
