package io.github.pangrid;

import io.github.pangrid.inspect.Difference;
import io.github.pangrid.report.Loss;
import java.util.List;
import java.util.Set;

/** Sets what {@code diff} finds missing after a round trip against the loss report. */
public final class Unreported {
  private Unreported() {}

  public static List<Difference> among(List<Difference> differences, Output output) {
    // A padded board moves every address, and says so.
    boolean padded = Samples.losses(output).contains("approximated grid");
    return differences.stream()
        .filter(each -> !padded && each.side() != Difference.Side.B)
        .filter(each -> output.losses().stream().noneMatch(loss -> explains(loss, each)))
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
