package io.github.pangrid.clue.variant;

import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Constraint.Total;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Variant.Sums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares totals whose values the puzzle does not give. */
public final class Comparisons {
  /** Each two that must differ are a constraint, so their number is kept in bounds. */
  private static final int MOST_DISTINCT = 64;

  private Comparisons() {}

  public static List<Demand> of(List<Total> totals, Sums.Kind kind) {
    if (kind == Sums.Kind.DISTINCT_SUMS && totals.stream().allMatch(Sum.class::isInstance)) {
      return unequal(totals.stream().map(Sum.class::cast).toList());
    } else if (kind == Sums.Kind.DISTINCT_SUMS && totals.size() > MOST_DISTINCT) {
      return Demand.open(
          List.of(), "More than " + MOST_DISTINCT + " totals are not compared with each other.");
    }
    List<Demand> demands = new ArrayList<>();
    for (int i = 1; i < totals.size(); i++) {
      Total later = totals.get(i);
      for (Total earlier : totals.subList(kind == Sums.Kind.DISTINCT_SUMS ? 0 : i - 1, i)) {
        demands.addAll(
            Demand.onNumbers(
                Stream.concat(scan(earlier).cells().stream(), scan(later).cells().stream())
                    .toList(),
                List.of(compared(earlier, later, kind)),
                digits ->
                    "The totals "
                        + earlier.found(digits)
                        + " and "
                        + later.found(digits)
                        + switch (kind) {
                          case EQUAL_SUMS -> " should be equal.";
                          case DISTINCT_SUMS -> " should differ.";
                          case RISING_SUMS -> " should rise.";
                        }));
      }
    }
    return demands;
  }

  private static List<Demand> unequal(List<Sum> sums) {
    Function<Digits, List<Sum>> twins =
        digits ->
            sums.stream()
                .collect(
                    Collectors.groupingBy(
                        sum -> sum.found(digits), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .findFirst()
                .orElseThrow();
    return Demand.onNumbers(
        cellsOf(sums),
        List.of(
            new Demand.Holds(
                List.of(new Constraint.Unequal(sums)),
                twins.andThen(Comparisons::cellsOf),
                digits ->
                    "The total "
                        + twins.apply(digits).get(0).found(digits)
                        + " comes more than once.")));
  }

  private static List<Cell> cellsOf(List<Sum> sums) {
    return sums.stream()
        .flatMap(sum -> sum.weights().keySet().stream())
        .distinct()
        .sorted()
        .toList();
  }

  private static Constraint compared(Total one, Total other, Sums.Kind kind) {
    if (one instanceof Sum first && other instanceof Sum second) {
      Map<Cell, Long> weights = new HashMap<>(second.weights());
      first.weights().forEach((cell, weight) -> weights.merge(cell, -weight, Long::sum));
      Sum difference = new Sum(weights, 0);
      return kind == Sums.Kind.EQUAL_SUMS
          ? difference
          : compared(scan(Sum.of(List.of(), 0)), scan(difference), kind);
    }
    Scan first = scan(one);
    Scan second = scan(other);
    int split = first.cells().size();
    List<Cell> cells = Stream.concat(first.cells().stream(), second.cells().stream()).toList();
    // The last place of the memory keeps the first total while the second is taken.
    int kept = Math.max(first.memory(), second.memory());
    Scan.Step step =
        (memory, place, digit) -> {
          (place < split ? first : second)
              .step()
              .read(memory, place < split ? place : place - split, digit);
          int total = memory[0];
          boolean holds =
              switch (kind) {
                case EQUAL_SUMS -> total == memory[kept];
                case DISTINCT_SUMS -> total != memory[kept];
                case RISING_SUMS -> total > memory[kept];
              };
          if (place == cells.size() - 1) {
            Arrays.fill(memory, 0);
            memory[0] = holds ? 1 : 0;
          } else if (place == split - 1) {
            Arrays.fill(memory, 0);
            memory[kept] = total;
          }
        };
    return new Scan(cells, kept + 1, step, 1);
  }

  private static Scan scan(Total total) {
    if (!(total instanceof Sum sum)) {
      return (Scan) total;
    }
    List<Cell> cells = List.copyOf(new TreeSet<>(sum.weights().keySet()));
    int[] weights =
        cells.stream().mapToInt(cell -> sum.weights().getOrDefault(cell, 0L).intValue()).toArray();
    return new Scan(cells, 1, (memory, place, digit) -> memory[0] += weights[place] * digit, 0);
  }
}
