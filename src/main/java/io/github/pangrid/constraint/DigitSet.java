package io.github.pangrid.constraint;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The digits from which a board's cells are filled. */
public record DigitSet(List<String> digits) {
  public DigitSet {
    digits = digits.stream().map(Digits::plain).distinct().toList();
  }

  /**
   * Links seldom state their digits. These are then the entries, if a row has room for just so
   * many, or else the first customary set that has them all.
   */
  public static DigitSet of(Puzzle puzzle, Map<Cell, String> entries) {
    if (!puzzle.grid().digits().isEmpty()) {
      return new DigitSet(puzzle.grid().digits());
    }
    int count = Groups.digitCount(puzzle);
    Set<String> seen = new TreeSet<>();
    Groups.toFill(puzzle).stream()
        .map(entries::get)
        .filter(Objects::nonNull)
        .forEach(entry -> seen.add(Digits.plain(entry)));
    Stream<IntFunction<String>> customs =
        Stream.of(
            i -> Integer.toString(i + 1),
            Integer::toString,
            i -> Digits.plain(Integer.toString(i + 1, Character.MAX_RADIX)),
            i -> Digits.plain(Integer.toString(i, Character.MAX_RADIX)),
            i -> Character.toString('A' + i));
    List<List<String>> usual =
        customs.map(custom -> IntStream.range(0, count).mapToObj(custom).toList()).toList();
    return new DigitSet(
        usual.stream()
            .filter(set -> set.containsAll(seen))
            .findFirst()
            .orElse(seen.size() == count ? List.copyOf(seen) : usual.get(0)));
  }

  /** Without the letters. */
  public IntStream numbers() {
    return digits.stream().filter(Digits::isNumber).mapToInt(Integer::parseInt);
  }
}
