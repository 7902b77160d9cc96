package io.github.pangrid;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.rules.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Finds a puzzle's solutions by trying every sudoku that fits its givens. */
public final class Solutions {
  private final Puzzle puzzle;
  private final int most;
  private final Map<Cell, Set<Cell>> peers = new HashMap<>();
  private final List<Map<Cell, String>> found = new ArrayList<>();

  private Solutions(Puzzle puzzle, int most) {
    this.puzzle = puzzle;
    this.most = most;
    List<List<Cell>> groups = new ArrayList<>(puzzle.grid().regions());
    puzzle.clues(Latin.class).forEach(block -> groups.addAll(block.groups()));
    puzzle.clues(Diagonal.class).forEach(diagonal -> groups.add(diagonal.cells()));
    groups.forEach(
        group ->
            group.forEach(
                cell -> peers.computeIfAbsent(cell, unused -> new HashSet<>()).addAll(group)));
  }

  public static List<Map<Cell, String>> of(Puzzle puzzle) {
    return ofPlainSudoku(puzzle, Integer.MAX_VALUE).stream()
        .filter(digits -> Verdict.of(puzzle, digits).violations().isEmpty())
        .toList();
  }

  /** Heeds only rows, columns, regions and diagonals. */
  public static List<Map<Cell, String>> ofPlainSudoku(Puzzle puzzle, int most) {
    Solutions search = new Solutions(puzzle, most);
    search.fill(new HashMap<>(puzzle.givens()));
    return search.found;
  }

  private void fill(Map<Cell, String> digits) {
    Optional<Cell> tightest =
        puzzle.grid().cells().stream()
            .filter(cell -> !digits.containsKey(cell))
            .min(Comparator.comparingInt(cell -> -taken(cell, digits).cardinality()));
    if (tightest.isEmpty()) {
      found.add(new TreeMap<>(digits));
      return;
    }
    BitSet taken = taken(tightest.get(), digits);
    for (int digit = taken.nextClearBit(1);
        digit <= puzzle.grid().rows() && found.size() < most;
        digit = taken.nextClearBit(digit + 1)) {
      digits.put(tightest.get(), Integer.toString(digit));
      fill(digits);
      digits.remove(tightest.get());
    }
  }

  private BitSet taken(Cell cell, Map<Cell, String> digits) {
    BitSet taken = new BitSet();
    for (Cell peer : peers.get(cell)) {
      taken.set(Integer.parseInt(digits.getOrDefault(peer, "0")));
    }
    taken.clear(0);
    return taken;
  }
}
