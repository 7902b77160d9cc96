package io.github.pangrid.solve;

import io.github.pangrid.model.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Encodes cells without repeats as a choice among sets of digits, as a killer's solver lists them.
 */
final class Combinations {
  /** With more sets than this, the clauses cost more than they save. */
  private static final int MOST_SETS = 150;

  private static final int MOST_TRIES = 20_000;

  private final Board board;
  private final List<Cell> cells;
  private final int[] values;
  private final List<int[]> sets = new ArrayList<>();
  private int tries;

  private Combinations(Board board, List<Cell> cells) {
    this.board = board;
    this.cells = cells;
    values = board.valuesOf(cells);
  }

  /**
   * The sets in which any two digits go together, and that pass a test. Empty if they are too many.
   */
  static Optional<Combinations> of(
      Board board,
      List<Cell> cells,
      BiPredicate<Integer, Integer> together,
      Predicate<int[]> allows) {
    Combinations all = new Combinations(board, cells);
    return all.extend(new int[cells.size()], 0, 0, together, allows)
        ? Optional.of(all)
        : Optional.empty();
  }

  private boolean extend(
      int[] set,
      int filled,
      int from,
      BiPredicate<Integer, Integer> together,
      Predicate<int[]> allows) {
    if (filled == set.length && allows.test(set) && suitsEachCell(set)) {
      sets.add(set.clone());
    }
    for (int i = from; filled < set.length && i <= values.length - (set.length - filled); i++) {
      set[filled] = values[i];
      boolean fits = true;
      for (int earlier = 0; earlier < filled; earlier++) {
        fits &= together.test(set[earlier], values[i]);
      }
      if (fits && !extend(set, filled + 1, i + 1, together, allows)) {
        return false;
      }
    }
    return ++tries <= MOST_TRIES && sets.size() <= MOST_SETS;
  }

  private boolean suitsEachCell(int[] set) {
    return cells.stream()
        .allMatch(
            cell -> IntStream.of(set).anyMatch(value -> board.holds(cell, value) != Formula.FALSE));
  }

  /** Requires one of the sets, and returns its sum. */
  Choice require() {
    Formula formula = board.formula;
    List<Integer> chosen =
        sets.stream().map(set -> sets.size() == 1 ? Formula.TRUE : formula.variable()).toList();
    formula.implies(Formula.TRUE, chosen);
    Set<Cell> rivals = board.seenByAll(cells);
    for (int value : values) {
      List<Integer> with = new ArrayList<>();
      List<Integer> without = new ArrayList<>();
      for (int i = 0; i < sets.size(); i++) {
        (Arrays.binarySearch(sets.get(i), value) >= 0 ? with : without).add(chosen.get(i));
      }
      int used =
          with.isEmpty() || without.isEmpty()
              ? Formula.constant(!with.isEmpty())
              : formula.variable();
      List<Integer> places = board.places(cells, value);
      formula.implies(used, places);
      places.forEach(place -> formula.clause(-place, used));
      formula.implies(used, with);
      formula.implies(-used, without);
      with.forEach(set -> formula.clause(-set, used));
      without.forEach(set -> formula.clause(-set, -used));
      board.places(rivals, value).forEach(rival -> formula.clause(-used, -rival));
    }
    Map<Integer, List<Integer>> bySum = new TreeMap<>();
    for (int i = 0; i < sets.size(); i++) {
      bySum
          .computeIfAbsent(IntStream.of(sets.get(i)).sum(), unused -> new ArrayList<>())
          .add(chosen.get(i));
    }
    List<Integer> sums =
        bySum.values().stream()
            .map(each -> bySum.size() == 1 ? Formula.TRUE : formula.anyOf(each))
            .toList();
    formula.atMost(1, sums);
    return new Choice(
        bySum.keySet().stream().mapToInt(sum -> sum).toArray(),
        sums.stream().mapToInt(sum -> sum).toArray());
  }
}
