package io.github.pangrid.inspect;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
import java.util.Comparator;
import java.util.List;

/**
 * A puzzle set against what was made of it, whose board may have been padded.
 *
 * @param shift how many rows and columns further on the puzzle lies in that board
 * @param differences with their cells as the first puzzle names them
 */
public record Comparison(Cell shift, List<Difference> differences) {
  public static Comparison of(Puzzle puzzle, Puzzle made) {
    return Padding.likeliestShifts(puzzle, made).stream()
        .map(shift -> new Comparison(shift, new Diff(puzzle, made, shift).differences()))
        .min(Comparator.comparingInt(each -> each.differences().size()))
        .orElseThrow();
  }
}
