package io.github.pangrid.clue.hidden;

import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.AnyTwo;
import io.github.pangrid.constraint.Constraint.Count;
import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Unseen;
import io.github.pangrid.model.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Restates one clue's demands for the values of modifier cells. What may not repeat is still
 * digits.
 *
 * @param scale how many times its value each unknown holds
 * @param clear whether it is known what the clue makes of values
 * @param valued the cells that have a value
 */
record OnValues(List<Cell> cells, int scale, boolean clear, Set<Cell> valued) {
  List<Demand> of(List<Demand> demands) {
    return demands.stream().map(this::of).toList();
  }

  private Demand of(Demand demand) {
    if (demand instanceof Demand.IfNumbers either) {
      return new Demand.IfNumbers(either.needed(), of(either.then()), either.otherwise());
    }
    if (!(demand instanceof Demand.Holds holds)
        || holds.constraints().stream().allMatch(OnValues::isOfDigits)) {
      return demand;
    }
    List<Constraint> restated =
        holds.constraints().stream().map(this::of).flatMap(Optional::stream).toList();
    return clear && restated.size() == holds.constraints().size()
        ? new Demand.Searched(cells, restated)
        : new Demand.Open(cells, "What it makes of the modifier cells is not known.");
  }

  private static boolean isOfDigits(Constraint constraint) {
    return constraint instanceof Distinct
        || constraint instanceof Count
        || constraint instanceof Constraint.Alike
        || constraint instanceof Constraint.Orbit;
  }

  /** Of fractions, just sums can be stated. */
  private Optional<Constraint> of(Constraint constraint) {
    if (constraint instanceof Sum sum && valued.containsAll(sum.weights().keySet())) {
      Map<Cell, Long> weights = new HashMap<>();
      sum.weights().forEach((cell, weight) -> weights.put(Unseen.VALUE.of(cell), weight));
      return Optional.of(new Sum(weights, sum.total() * scale));
    } else if (constraint instanceof Constraint.Unequal unequal) {
      List<Sum> sums =
          unequal.sums().stream().flatMap(sum -> of(sum).stream()).map(Sum.class::cast).toList();
      return Optional.<Constraint>of(new Constraint.Unequal(sums))
          .filter(unused -> sums.size() == unequal.sums().size());
    } else if (scale == 1 && constraint instanceof Table table) {
      return valuesOf(table.cells()).map(values -> new Table(values, table.allows()));
    } else if (scale == 1 && constraint instanceof AnyTwo anyTwo) {
      return valuesOf(anyTwo.cells()).map(values -> new AnyTwo(values, anyTwo.allows()));
    } else if (scale == 1 && constraint instanceof Scan scan) {
      return valuesOf(scan.cells())
          .map(values -> new Scan(values, scan.memory(), scan.step(), scan.total()));
    }
    return Optional.of(constraint).filter(OnValues::isOfDigits);
  }

  private Optional<List<Cell>> valuesOf(List<Cell> digits) {
    return Optional.of(digits).filter(valued::containsAll).map(Unseen.VALUE::of);
  }
}
