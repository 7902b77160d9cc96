package io.github.pangrid.solve;

import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sat4j.specs.TimeoutException;

/**
 * What a search for a puzzle's digits found.
 *
 * @param solutions at most two, with the givens
 * @param decided false if time ran out before it was known whether there are none, one or more
 * @param unchecked the clues that could not be used
 */
public record DigitSearch(
    List<Map<Cell, String>> solutions, boolean decided, List<Finding> unchecked) {
  /** Cells times digits. A 32×32 sudoku is within it. */
  static final int MOST_CANDIDATES = 40_000;

  /** The puzzle's own solution plays no part. */
  public static DigitSearch of(Puzzle puzzle, Duration timeout) {
    return of(puzzle, timeout, 2);
  }

  static DigitSearch of(Puzzle puzzle, Duration timeout, int most) {
    long start = System.nanoTime();
    Statement statement = Statement.of(puzzle);
    // A layout that hangs together is slow to find, and the usual solver keeps it over its
    // restarts.
    Formula formula =
        statement.all(Constraint.Connected.class).isEmpty()
            ? Formula.guessingDigits()
            : new Formula();
    Board board = Encoding.of(statement, formula);
    TileFormula.require(puzzle, board).ifPresent(statement.unchecked::add);
    List<Map<Cell, String>> solutions = new ArrayList<>();
    try {
      while (solutions.size() < most
          && formula.isSatisfiableWithin(timeout.minusNanos(System.nanoTime() - start))) {
        Map<Cell, String> digits = new TreeMap<>();
        List<Integer> changes = new ArrayList<>();
        for (Cell cell : statement.cells) {
          int value = board.at(cell).valueIn(formula);
          digits.put(cell, puzzle.givens().getOrDefault(cell, statement.entryOf(value)));
          changes.add(-board.holds(cell, value));
        }
        solutions.add(digits);
        formula.implies(Formula.TRUE, changes);
      }
      return new DigitSearch(solutions, true, statement.unchecked);
    } catch (TimeoutException e) {
      return new DigitSearch(solutions, false, statement.unchecked);
    }
  }
}
