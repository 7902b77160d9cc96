package io.github.pangrid.rules;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Cell;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A solution's entries, and the numbers among them. */
final class Digits {
  private final Map<Cell, String> entries = new HashMap<>();
  private final Map<Cell, Integer> numbers = new HashMap<>();

  Digits(Map<Cell, String> entries) {
    entries.forEach(
        (cell, entry) -> {
          this.entries.put(cell, plain(entry));
          if (!entry.isEmpty()
              && entry.length() < 5
              && entry.chars().allMatch(letter -> letter >= '0' && letter <= '9')) {
            numbers.put(cell, Integer.valueOf(entry));
          }
        });
  }

  /** A letter is one digit in either case. */
  static String plain(String entry) {
    return entry.toUpperCase(Locale.ROOT);
  }

  Map<Cell, String> entries() {
    return entries;
  }

  boolean hasNumber(Cell cell) {
    return numbers.containsKey(cell);
  }

  boolean hasNumbers(Collection<Cell> cells) {
    return numbers.keySet().containsAll(cells);
  }

  int at(Cell cell) {
    return requireNonNull(numbers.get(cell));
  }

  int[] along(List<Cell> cells) {
    return cells.stream().mapToInt(this::at).toArray();
  }

  int sum(List<Cell> cells) {
    return IntStream.of(along(cells)).sum();
  }
}
