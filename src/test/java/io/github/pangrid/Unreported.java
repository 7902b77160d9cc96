package io.github.pangrid;

import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Sets what {@code diff} finds missing after a round trip against the loss report. */
public final class Unreported {
  private Unreported() {}

  /** What {@code back}, which was read from {@code output}, lacks without a loss that says so. */
  public static List<Difference> between(Puzzle puzzle, Puzzle back, Output output) {
    if (!Samples.losses(output).contains("approximated grid")) {
      return unexplained(puzzle, back, output.losses());
    }
    // Padding moves every address, so the board is looked for at each place where it fits.
    Grid padded = back.grid();
    Cell furthest =
        new Cell(padded.rows() - puzzle.grid().rows(), padded.cols() - puzzle.grid().cols());
    List<Loss> others =
        output.losses().stream().filter(loss -> !loss.what().equals("grid")).toList();
    return Cell.block(new Cell(0, 0), furthest).stream()
        .map(offset -> new Shift(offset.row(), offset.col()))
        .map(shift -> unexplained(onto(padded, puzzle, shift), back, shift.of(others)))
        .min(Comparator.comparingInt(List::size))
        .orElseThrow();
  }

  private static Puzzle onto(Grid padded, Puzzle puzzle, Shift shift) {
    Grid grid =
        Grid.square(padded.rows(), padded.cols())
            .withMargin(puzzle.grid().margin())
            .withRegions(shift.of(puzzle.grid().regions()));
    return Puzzle.builder(grid)
        .metadata(puzzle.metadata())
        .givens(shift.of(puzzle.givens()))
        .annotations(shift.of(puzzle.annotations()))
        .styles(puzzle.styles())
        .marks(shift.of(puzzle.marks()))
        .fog(shift.of(puzzle.fog()))
        .solution(shift.of(puzzle.solution()))
        .build();
  }

  private static List<Difference> unexplained(Puzzle puzzle, Puzzle back, List<Loss> losses) {
    return Diff.between(puzzle, back).stream()
        .filter(each -> each.side() != Difference.Side.B)
        .filter(each -> losses.stream().noneMatch(loss -> explains(loss, each)))
        .toList();
  }

  private static boolean explains(Loss loss, Difference difference) {
    boolean changes = loss.kind().changesPuzzle();
    return switch (difference.part()) {
      case TEXT -> loss.what().equals(difference.what());
      case FOG, SOLUTION -> changes && loss.what().equals(difference.part().id());
      case ANNOTATIONS ->
          loss.what().equals(difference.what())
              || isAboutTheBoard(loss, difference)
              || (changes && isNear(loss, difference));
      case GRID -> isAboutTheBoard(loss, difference) || loss.what().equals(difference.what() + "s");
      case GIVENS, DRAWING -> changes && isNear(loss, difference);
    };
  }

  private static boolean isAboutTheBoard(Loss loss, Difference difference) {
    return Set.of("sudoku", "latin", "distinct-regions").contains(loss.what())
        && Set.of("latin", "distinct-regions", "region").contains(difference.what());
  }

  private static boolean isNear(Loss loss, Difference difference) {
    if (Set.of("solution", "fog", "progress").contains(loss.what())) {
      return false;
    }
    return loss.cells().isEmpty()
        || difference.cells().isEmpty()
        || difference.cells().stream()
            .anyMatch(
                cell ->
                    loss.cells().stream()
                        .anyMatch(other -> cell.center().distance(other.center()) < 1.5));
  }
}
