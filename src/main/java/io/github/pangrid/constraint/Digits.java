package io.github.pangrid.constraint;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A solution's entries, and the numbers among them. */
public final class Digits {
  private final Map<Cell, String> entries = new HashMap<>();
  private final Map<Cell, Integer> numbers = new HashMap<>();

  public Digits(Map<Cell, String> entries) {
    entries.forEach(
        (cell, entry) -> {
          this.entries.put(cell, plain(entry));
          if (isNumber(entry)) {
            numbers.put(cell, Integer.valueOf(entry));
          }
        });
  }

  public static boolean isNumber(String entry) {
    return entry.length() < 5 && Decimals.isDigits(entry);
  }

  /** A letter is one digit in either case. */
  public static String plain(String entry) {
    return entry.toUpperCase(Locale.ROOT);
  }

  public Map<Cell, String> entries() {
    return entries;
  }

  boolean hasNumber(Cell cell) {
    return numbers.containsKey(cell);
  }

  public boolean hasNumbers(Collection<Cell> cells) {
    return numbers.keySet().containsAll(cells);
  }

  boolean hasLetter(Cell cell) {
    return entries.containsKey(cell) && !hasNumber(cell);
  }

  /** Such as "3 and 4". */
  public String named(List<Cell> cells) {
    return cells.stream().map(entries::get).collect(Collectors.joining(" and "));
  }

  public int at(Cell cell) {
    return requireNonNull(numbers.get(cell));
  }

  public int[] along(List<Cell> cells) {
    int[] digits = new int[cells.size()];
    for (int i = 0; i < digits.length; i++) {
      digits[i] = at(cells.get(i));
    }
    return digits;
  }

  /**
   * The cells from {@code start} on, when each digit names the next position in the row or the
   * column, until they come back to it; none if they never do.
   */
  public List<Cell> cycle(Cell start, boolean horizontal) {
    Set<Cell> cycle = new LinkedHashSet<>();
    Cell cell = start;
    while (hasNumber(cell) && cycle.add(cell)) {
      cell = horizontal ? new Cell(cell.row(), at(cell)) : new Cell(at(cell), cell.col());
    }
    return cell.equals(start) ? List.copyOf(cycle) : List.of();
  }
}
