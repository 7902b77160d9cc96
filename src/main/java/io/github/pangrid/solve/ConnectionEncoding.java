package io.github.pangrid.solve;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.model.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Encodes that equal cells hang together. The first cell with each value is a root, and every other
 * has an equal neighbour that is fewer steps from it.
 */
final class ConnectionEncoding {
  private final Board board;
  private final Formula formula;
  private final Constraint.Connected rule;

  /** By cell and number of steps, the literal that says that its root is no further away. */
  private final Map<Cell, int[]> within = new HashMap<>();

  ConnectionEncoding(Board board, Constraint.Connected rule) {
    this.board = board;
    this.rule = rule;
    formula = board.formula;
  }

  void require() {
    formula.spend((long) rule.cells().size() * rule.reach());
    for (Cell cell : rule.cells()) {
      within.put(
          cell,
          IntStream.rangeClosed(0, rule.reach())
              .map(steps -> steps == rule.reach() ? Formula.TRUE : formula.variable())
              .toArray());
    }
    Map<Integer, Integer> seenBefore = new HashMap<>();
    for (Cell cell : rule.cells()) {
      int[] steps = requireNonNull(within.get(cell));
      Choice choice = partOf(cell);
      for (int value : choice.values()) {
        int seen = seenBefore.getOrDefault(value, Formula.FALSE);
        formula.clause(-choice.is(value), -seen, -steps[0]);
        formula.clause(-choice.is(value), seen, steps[0]);
        seenBefore.put(value, formula.anyOf(List.of(seen, choice.is(value))));
      }
      formula.implies(
          -steps[0],
          cell.neighbors().stream()
              .filter(within::containsKey)
              .map(other -> leansOn(cell, other))
              .toList());
      IntStream.range(1, steps.length)
          .forEach(count -> formula.clause(-steps[count - 1], steps[count]));
    }
  }

  private Choice partOf(Cell cell) {
    return board.at(rule.part().of(cell));
  }

  /** A literal under which the neighbour is equal, and nearer to the root. */
  private int leansOn(Cell cell, Cell neighbour) {
    int leans = formula.variable();
    for (int value : partOf(cell).values()) {
      formula.clause(-leans, -partOf(cell).is(value), partOf(neighbour).is(value));
    }
    for (int value : partOf(neighbour).values()) {
      formula.clause(-leans, -partOf(neighbour).is(value), partOf(cell).is(value));
    }
    int[] own = requireNonNull(within.get(cell));
    int[] theirs = requireNonNull(within.get(neighbour));
    formula.clause(-leans, -own[0]);
    IntStream.range(1, own.length)
        .forEach(steps -> formula.clause(-leans, -own[steps], theirs[steps - 1]));
    return leans;
  }
}
