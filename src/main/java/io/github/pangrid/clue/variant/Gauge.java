package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes a measure of some digits one at a time, in two places of a scan's memory.
 *
 * @param cap a product or a number that grows past this stays there, which keeps the states few
 */
record Gauge(Measure measure, int cap) {
  private static final int NOT_WHOLE = Integer.MIN_VALUE;
  private static final int NO_CAP = 1_000_000_000;
  private static final int LONGEST_NUMBER = 4;

  /** The digits of these cells meet the condition. */
  static Demand demand(List<Cell> cells, Condition condition, Surroundings around) {
    boolean bounded =
        List.of(Condition.Test.LISTED, Condition.Test.AT_LEAST, Condition.Test.AT_MOST)
            .contains(condition.test());
    Gauge gauge =
        new Gauge(
            condition.measure(),
            bounded
                ? condition.numbers().stream().mapToInt(Math::abs).max().orElseThrow() + 1
                : NO_CAP);
    return gauge.demand(
        cells, cells.size(), gauge.constraint(cells, condition), Phrasing.of(condition), around);
  }

  /** The bulb's digits, read as one number, are the measure of the cells. */
  static Demand demand(List<Cell> bulb, Measure measure, List<Cell> measured, Surroundings around) {
    int largest = around.digitSet().numbers().max().orElse(0);
    // Modifier cells may raise what the bulb counts as.
    Gauge gauge =
        new Gauge(measure, (int) Math.min(NO_CAP - 1, (largest + 1) * Math.pow(10, bulb.size())));
    List<Cell> cells = Stream.concat(measured.stream(), bulb.stream()).toList();
    Scan.Step step =
        (memory, place, digit) -> {
          if (place < measured.size()) {
            gauge.read(memory, place, digit);
            return;
          }
          if (place == measured.size()) {
            settle(memory, 1, gauge.result(memory, measured.size()));
          }
          memory[2] = memory[2] * 10 + digit;
          if (place == cells.size() - 1) {
            settle(memory, 0, memory[1] == memory[2] ? 1 : 0);
          }
        };
    return gauge.demand(
        cells,
        measured.size(),
        new Scan(cells, 3, step, 1),
        "end with the " + Phrasing.of(measure) + " of the others",
        around);
  }

  private Demand demand(
      List<Cell> cells, int count, Constraint constraint, String asked, Surroundings around) {
    return canTake(count, around.digitSet().numbers().max().orElse(0))
        ? Demand.onNumbers(cells, List.of(constraint), "should " + asked).get(0)
        : new Demand.Open(
            cells,
            "The " + Phrasing.of(measure) + " of so many or so large digits is not worked out.");
  }

  private boolean canTake(int count, int largest) {
    return switch (measure) {
      case PRODUCT -> cap < NO_CAP || Math.pow(largest, count) < NO_CAP;
      case PAIR -> largest < 10;
      case NUMBER -> count <= LONGEST_NUMBER && largest < 10;
      case VARIETY -> largest < Integer.SIZE;
      case SUM, MEAN, DIFFERENCE, RATIO, LEAD, RISE, ODD_COUNT, EVEN_COUNT -> true;
    };
  }

  private Constraint constraint(List<Cell> cells, Condition condition) {
    if (measure == Measure.SUM
        && condition.test() == Condition.Test.LISTED
        && condition.numbers().size() == 1
        && !condition.denied()) {
      return Sum.of(cells, condition.numbers().get(0));
    }
    Scan.Step step =
        (memory, place, digit) -> {
          read(memory, place, digit);
          if (place == cells.size() - 1) {
            settle(
                memory,
                0,
                passes(result(memory, cells.size()), condition) != condition.denied() ? 1 : 0);
          }
        };
    return cells.size() != 2
        ? new Scan(cells, 3, step, 1)
        : new Table(
            cells,
            row -> {
              int[] memory = new int[3];
              step.read(memory, 0, row[0]);
              step.read(memory, 1, row[1]);
              return memory[0] == 1;
            });
  }

  /** Forgets all but one value. */
  private static void settle(int[] memory, int index, int value) {
    Arrays.fill(memory, 0);
    memory[index] = value;
  }

  private void read(int[] memory, int place, int digit) {
    memory[2] =
        switch (measure) {
          case DIFFERENCE, RATIO, PAIR -> place == 0 ? digit : Math.min(memory[2], digit);
          case LEAD -> place == 0 ? digit : Math.max(memory[2], digit);
          case RISE -> place == 0 ? digit : memory[2];
          default -> 0;
        };
    memory[1] =
        switch (measure) {
          case SUM, MEAN, LEAD -> memory[1] + digit;
          case PRODUCT -> capped(place == 0 ? digit : (long) memory[1] * digit);
          case NUMBER -> capped(memory[1] * 10L + digit);
          case DIFFERENCE, RATIO, PAIR -> place == 0 ? digit : Math.max(memory[1], digit);
          case RISE -> digit;
          case ODD_COUNT -> memory[1] + (digit & 1);
          case EVEN_COUNT -> memory[1] + 1 - (digit & 1);
          case VARIETY -> memory[1] | (1 << digit);
        };
  }

  private int capped(long value) {
    return (int) Math.max(-cap, Math.min(cap, value));
  }

  private int result(int[] memory, int count) {
    return switch (measure) {
      case SUM, PRODUCT, NUMBER, ODD_COUNT, EVEN_COUNT -> memory[1];
      case DIFFERENCE, RISE -> memory[1] - memory[2];
      case PAIR -> 10 * memory[2] + memory[1];
      case LEAD -> 2 * memory[2] - memory[1];
      case MEAN -> quotient(memory[1], count);
      case RATIO -> quotient(memory[1], memory[2]);
      case VARIETY -> Integer.bitCount(memory[1]);
    };
  }

  private static int quotient(int dividend, int divisor) {
    return divisor != 0 && dividend % divisor == 0 ? dividend / divisor : NOT_WHOLE;
  }

  private static boolean passes(int value, Condition condition) {
    List<Integer> numbers = condition.numbers();
    int root = (int) Math.sqrt(value);
    return value != NOT_WHOLE
        && switch (condition.test()) {
          case LISTED -> numbers.contains(value);
          case AT_LEAST -> value >= numbers.get(0);
          case AT_MOST -> value <= numbers.get(0);
          case MULTIPLE_OF -> value % numbers.get(0) == 0;
          case PRIME ->
              value > 1 && IntStream.rangeClosed(2, root).allMatch(factor -> value % factor != 0);
          case SQUARE -> root * root == value;
          case ODD -> value % 2 != 0;
          case EVEN -> value % 2 == 0;
        };
  }
}
