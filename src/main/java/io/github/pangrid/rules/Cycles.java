package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cycle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The cycles that a row or a column makes when each digit names the next position in it. */
public final class Cycles {
  private final Digits digits;

  public Cycles(Map<Cell, String> solution) {
    this(new Digits(solution));
  }

  Cycles(Digits digits) {
    this.digits = digits;
  }

  /** The cells from {@code start} on until the cycle closes; none if it never comes back. */
  public List<Cell> through(Cell start, boolean horizontal) {
    Set<Cell> cycle = new LinkedHashSet<>();
    Cell cell = start;
    while (digits.hasNumber(cell) && cycle.add(cell)) {
      cell =
          horizontal
              ? new Cell(cell.row(), digits.at(cell))
              : new Cell(digits.at(cell), cell.col());
    }
    return cell.equals(start) ? List.copyOf(cycle) : List.of();
  }

  List<Finding> judge(Cycle clue) {
    List<Finding> findings = new ArrayList<>();
    for (boolean horizontal : new boolean[] {true, false}) {
      if (horizontal ? clue.direction().isHorizontal() : clue.direction().isVertical()) {
        findings.addAll(
            clue.rule() == Cycle.Rule.ORDER
                ? orders(clue, horizontal)
                : complete(clue, horizontal));
      }
    }
    return findings;
  }

  private List<Finding> orders(Cycle clue, boolean horizontal) {
    return clue.cells().stream()
        .filter(cell -> through(cell, horizontal).size() != digits.at(cell))
        .map(
            cell ->
                Finding.broken(
                    clue.type(),
                    List.of(cell),
                    describe(cell, horizontal) + ", but its digit is " + digits.at(cell) + "."))
        .toList();
  }

  private List<Finding> complete(Cycle clue, boolean horizontal) {
    Cell first = clue.cells().get(0);
    return Set.copyOf(through(first, horizontal)).equals(Set.copyOf(clue.cells()))
        ? List.of()
        : List.of(
            Finding.broken(
                clue.type(),
                clue.cells(),
                describe(first, horizontal) + ", so the cage is not one complete cycle."));
  }

  private String describe(Cell cell, boolean horizontal) {
    List<Cell> cycle = through(cell, horizontal);
    String name = (horizontal ? "horizontal" : "vertical") + " cycle";
    return cycle.isEmpty()
        ? cell + " lies on no " + name
        : "The "
            + name
            + " of "
            + cell
            + " is "
            + cycle.stream().map(Cell::toString).collect(Collectors.joining(" → "))
            + ", of order "
            + cycle.size();
  }
}
