package io.github.pangrid.web;

import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checking and solving. Each verdict comes with a picture of the digits that it speaks of. */
record SolutionRoutes(Intake intake) {
  JsonRow check(Request request) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = new Draft(request, intake).withOwnSolution(warnings::add);
    Optional<Solution> typed = typed(request, puzzle);
    if (typed.isEmpty() && !Review.hasDigitsToCheck(puzzle)) {
      throw new PangridException("the puzzle holds no solution: type one to check, or solve it");
    }
    Solution solution = typed.orElse(puzzle.solution());
    Review review = Review.of(puzzle, solution);
    Stream<Finding> findings =
        Stream.of(review.violations(), review.unchecked(), review.contradicted())
            .flatMap(List::stream);
    return Reports.of(review, review.ownCode(puzzle, warnings::add), warnings)
        .put("ok", true)
        .put("whole", isWhole(review))
        .put("names", Names.ofClues())
        .put("picture", picture(puzzle, solution, cellsOf(findings)));
  }

  /** Whether the verdict covers a sudoku's own rules, and every other. */
  private static boolean isWhole(Review review) {
    return review.checked().contains("latin")
        && Stream.of(review.unchecked(), review.contradicted(), review.unexplained())
            .allMatch(List::isEmpty);
  }

  /** A typed solution counts as the stored one. */
  JsonRow solve(Request request) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle read = new Draft(request, intake).withOwnSolution(warnings::add);
    Solving solving = Solving.of(read, Solving.USUAL_TIMEOUT);
    Solution found = solving.found().stream().findFirst().orElse(Solution.NONE);
    Optional<Solution> typed = typed(request, read);
    List<Cell> unlike = unlike(typed.orElse(read.solution()), found);
    Stream<Cell> marked =
        Stream.of(
                unlike.stream(),
                solving.differing().stream(),
                cellsOf(solving.unchecked().stream()))
            .flatMap(cells -> cells);
    Solving.Stored stored = solving.stored();
    if (typed.isPresent() && !found.isEmpty()) {
      stored = unlike.isEmpty() ? Solving.Stored.SAME : Solving.Stored.DIFFERENT;
    }
    return Reports.withSolving(new JsonRow(), solving, read.grid(), warnings)
        .put("stored", stored.id())
        .putTexts("unlikeStored", unlike)
        .put("unsolved", typed.isEmpty() && read.solution().isEmpty())
        .put("asRead", solving.isAsRead())
        .put("picture", picture(read, found, marked));
  }

  private static Optional<Solution> typed(Request request, Puzzle puzzle) {
    return request.query().text("solution").map(text -> TypedSolution.parse(text, puzzle.grid()));
  }

  private static List<Cell> unlike(Solution stored, Solution found) {
    return stored.digits().entrySet().stream()
        .filter(
            entry ->
                !entry
                    .getValue()
                    .equalsIgnoreCase(
                        found.digits().getOrDefault(entry.getKey(), entry.getValue())))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static Stream<Cell> cellsOf(Stream<Finding> findings) {
    return findings.flatMap(finding -> finding.cells().stream());
  }

  private static JsonRow picture(Puzzle puzzle, Solution shown, Stream<Cell> marked) {
    return Boards.picture(
        puzzle.toBuilder().solution(shown).build(), !shown.isEmpty(), true, marked.toList());
  }
}
