package io.github.pangrid.format.sudokumaker;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Puzzle;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The digits of a board, which in the app are always a run of numbers. */
record DigitRange(int least, int most) {
  /** The highest digit that the app's editor offers. */
  static final int HIGHEST = 9;

  /** The highest digit that has a bit in the app's masks. */
  private static final int HIGHEST_BIT = 30;

  /** Digits that are no run of numbers are counted from 1. */
  static DigitRange of(Puzzle puzzle) {
    List<String> digits = puzzle.grid().digits();
    int count = Groups.digitCount(puzzle);
    if (digits.isEmpty()) {
      boolean ruled = !puzzle.clues(Latin.class).isEmpty() || puzzle.has(Global.DISTINCT_REGIONS);
      return new DigitRange(1, ruled && count <= HIGHEST_BIT ? count : Math.min(count, HIGHEST));
    }
    int first = requireNonNullElse(Decimals.integer(digits.get(0)), 1);
    DigitRange run = new DigitRange(first, first + count - 1);
    return first >= 0 && run.most > 0 && run.names().equals(digits)
        ? run
        : new DigitRange(1, count);
  }

  /** A bit for each number. */
  static int mask(Collection<Integer> numbers) {
    return numbers.stream().mapToInt(number -> 1 << number).reduce(0, (one, other) -> one | other);
  }

  /** The numbers that have a bit. */
  static List<Integer> numbers(int mask) {
    return IntStream.rangeClosed(0, HIGHEST_BIT)
        .filter(bit -> (mask >> bit & 1) == 1)
        .boxed()
        .toList();
  }

  static boolean hasBit(int number) {
    return number >= 0 && number <= HIGHEST_BIT;
  }

  int count() {
    return most - least + 1;
  }

  List<String> names() {
    return IntStream.rangeClosed(least, most).mapToObj(Integer::toString).toList();
  }

  /** The masks of the groups that take turns on such a line; none if these digits have no such. */
  List<Integer> groups(Line.Kind kind) {
    boolean hasThirds = least == 1 && most % 3 == 0;
    if (most > HIGHEST_BIT || (kind == Line.Kind.ENTROPIC && !hasThirds)) {
      return List.of();
    }
    Function<Integer, Integer> group =
        digit ->
            switch (kind) {
              case ENTROPIC -> (digit - 1) * 3 / most;
              case PARITY -> digit % 2;
              default -> digit % 3;
            };
    return IntStream.rangeClosed(least, most)
        .boxed()
        .collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(DigitRange::mask)
        .toList();
  }
}
