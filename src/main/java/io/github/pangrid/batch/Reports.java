package io.github.pangrid.batch;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.inspect.LinkLimits;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.inspect.Summary;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The JSON that the commands print and the local page gets. */
public final class Reports {
  private Reports() {}

  /** Each tool's link also goes to {@code links}. */
  public static JsonRow info(Puzzle puzzle, Consumer<Output> links) {
    Grid grid = puzzle.grid();
    return new JsonRow()
        .put("title", puzzle.metadata().title())
        .put("author", puzzle.metadata().author())
        .put("rules", puzzle.metadata().rules())
        .put("genre", GenreTable.idOf(puzzle))
        .put(
            "grid",
            new JsonRow()
                .put("kind", grid.kind())
                .put("rows", grid.rows())
                .put("cols", grid.cols())
                .put("cells", grid.cells().size())
                .put("regions", grid.regions().size()))
        .put("givens", puzzle.givens().size())
        .putRows(
            "annotations",
            Summary.annotations(puzzle),
            count ->
                new JsonRow()
                    .put("type", count.type())
                    .put("count", count.count())
                    .put("inferred", count.inferred()))
        .put("marks", Summary.looseMarks(puzzle))
        .putTexts("unexplained", Unexplained.in(puzzle))
        .put("fog", puzzle.fog() != null)
        .putTexts("solution", Summary.solutionParts(puzzle.solution()))
        .putRows(
            "targets",
            Formats.tools(),
            format -> target(puzzle, format, WriteOptions.DEFAULTS, links));
  }

  /** A link and its losses, or why there is none. */
  public static JsonRow target(
      Puzzle puzzle, Format format, WriteOptions options, Consumer<Output> links) {
    JsonRow row = new JsonRow().put("to", format.id());
    try {
      Output link = Pangrid.write(puzzle, format, options);
      links.accept(link);
      return row.put("ok", true)
          .put("output", link.text())
          .put("length", link.text().length())
          .putTexts("tooLongFor", LinkLimits.passedBy(link.text().length()))
          .put("answerCheck", link.answerCheck().id())
          .putRows("losses", link.losses(), JsonRow::of);
    } catch (PangridException refusal) {
      return row.put("ok", false).put("error", String.valueOf(refusal.getMessage()));
    }
  }

  /** {@code code} is empty if there is none. */
  public static JsonRow of(Review review, String code, List<Warning> warnings) {
    List<JsonRow> unchecked = new ArrayList<>();
    review.contradicted().forEach(finding -> unchecked.add(of(finding).put("contradicted", true)));
    review.unchecked().forEach(finding -> unchecked.add(of(finding).put("contradicted", false)));
    JsonRow row =
        new JsonRow()
            .put("valid", review.isValid())
            .put("decided", review.decided())
            .put("summary", review.summary())
            .putRows("violations", review.violations(), Reports::of)
            .putRows("unchecked", unchecked, each -> each)
            .putTexts("unexplained", review.unexplained())
            .putRows("moves", review.tiles().moves(), Reports::of)
            .putTexts("orders", review.tiles().orders())
            .putRows("warnings", warnings, JsonRow::of);
    return code.isEmpty() ? row : row.put("code", code);
  }

  /** Adds the fields of a solved puzzle to a row. */
  public static JsonRow withSolving(
      JsonRow row, Solving solving, Grid grid, List<Warning> warnings) {
    Optional<Solution> first = solving.found().stream().findFirst();
    return row.put("ok", true)
        .putOrNull("solutions", solving.decided() ? solving.found().size() : null)
        .putOrNull(
            "solution",
            first.map(solution -> TypedSolution.format(solution.digits(), grid)).orElse(null))
        .put("stored", solving.stored().id())
        .put("summary", solving.summary())
        .putTexts("differing", solving.differing())
        .putTexts("unexplained", solving.unexplained())
        .putRows("unchecked", solving.unchecked(), Reports::of)
        .putRows("moves", first.map(Solution::moves).orElse(List.of()), Reports::of)
        .putTexts("orders", solving.orders())
        .putRows("warnings", warnings, JsonRow::of);
  }

  private static JsonRow of(Solution.Move move) {
    return new JsonRow().put("tile", move.tile().toString()).putTexts("path", move.path());
  }

  private static JsonRow of(Finding finding) {
    return new JsonRow()
        .put("type", finding.type())
        .putTexts("cells", finding.cells())
        .put("message", finding.message());
  }

  public static JsonRow of(Difference difference) {
    return new JsonRow()
        .put("part", difference.part().id())
        .put("what", difference.what())
        .put("in", difference.side().id())
        .putTexts("cells", difference.cells())
        .put("message", difference.message());
  }
}
