package io.github.pangrid.solve;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An unknown that takes just one of some values, with a literal for each.
 *
 * @param values rising
 */
@SuppressWarnings(
    "ArrayRecordComponent") // They are read in the innermost loops, and never changed.
record Choice(int[] values, int[] literals) {
  static Choice among(int[] values, Formula formula) {
    int[] literals =
        IntStream.of(values)
            .map(value -> values.length == 1 ? Formula.TRUE : formula.variable())
            .toArray();
    formula.clause(literals);
    formula.atMost(1, IntStream.of(literals).boxed().toList());
    return new Choice(values, literals);
  }

  static Choice zeroOr(int value, int literal) {
    return new Choice(new int[] {0, value}, new int[] {-literal, literal});
  }

  int size() {
    return values.length;
  }

  int is(int value) {
    int index = Arrays.binarySearch(values, value);
    return index < 0 ? Formula.FALSE : literals[index];
  }

  /** In the formula's latest solution. */
  int valueIn(Formula formula) {
    return IntStream.of(values).filter(value -> formula.holds(is(value))).findFirst().orElseThrow();
  }
}
