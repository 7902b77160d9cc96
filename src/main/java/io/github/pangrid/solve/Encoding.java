package io.github.pangrid.solve;

import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.AnyTwo;
import io.github.pangrid.constraint.Constraint.Count;
import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.constraint.Constraint.Orbit;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.model.Cell;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Turns each primitive into clauses. */
final class Encoding {
  private final Statement statement;
  private final Board board;
  private final Formula formula;
  private final SumEncoding sums;

  /** By group and value, the literal that says that the group holds it. */
  private final Map<List<Cell>, Map<Integer, Integer>> presence = new HashMap<>();

  private Encoding(Statement statement, Board board) {
    this.statement = statement;
    this.board = board;
    formula = board.formula;
    sums = new SumEncoding(board);
  }

  static Board of(Statement statement, Formula formula) {
    Board board = new Board(statement, formula);
    Encoding encoding = new Encoding(statement, board);
    // Sums come first, since their totals leave the fewest sets of digits.
    encoding.sums.requireAll(statement.all(Sum.class));
    statement.constraints.forEach(encoding::add);
    return board;
  }

  private void add(Constraint constraint) {
    if (constraint instanceof Table table) {
      add(table);
    } else if (constraint instanceof AnyTwo anyTwo) {
      add(anyTwo);
    } else if (constraint instanceof Scan scan) {
      add(scan);
    } else if (constraint instanceof Count count) {
      List<Integer> elsewhere =
          board.places(count.cells(), statement.valueOf(count.digit())).stream()
              .map(place -> -place)
              .toList();
      formula.atMost(elsewhere.size() - count.least(), elsewhere);
    } else if (constraint instanceof Constraint.Connected connected) {
      new ConnectionEncoding(board, connected).require();
    } else if (constraint instanceof Constraint.Unequal unequal) {
      sums.requireUnequal(unequal.sums());
    } else if (constraint instanceof Constraint.Census census) {
      add(census);
    } else if (constraint instanceof Constraint.Alike alike) {
      add(alike);
    } else if (constraint instanceof Orbit orbit) {
      add(orbit);
    } else if (!(constraint instanceof Distinct || constraint instanceof Sum)) {
      throw new IllegalStateException("no encoding for " + constraint);
    }
  }

  private void add(Table table) {
    if (board.cells().containsAll(table.cells())) {
      TableEncoding.require(
          formula, board.along(table.cells()), row -> hasLetter(row) || table.allows().test(row));
    }
  }

  private static boolean hasLetter(int[] row) {
    for (int value : row) {
      if (Statement.isLetter(value)) {
        return true;
      }
    }
    return false;
  }

  private void add(AnyTwo anyTwo) {
    List<Cell> cells = anyTwo.cells();
    anyTwo.tables().forEach(this::add);
    if (cells.size() > 2
        && IntStream.of(board.valuesOf(cells))
            .noneMatch(value -> anyTwo.allows().test(value, value))) {
      Combinations.of(board, cells, anyTwo.allows(), set -> true).ifPresent(Combinations::require);
    }
  }

  private void add(Scan scan) {
    Diagram diagram =
        new Diagram(
            formula,
            board.along(scan.cells()),
            IntBuffer.allocate(scan.memory()),
            (state, place, digit) -> {
              int[] memory = state.array().clone();
              scan.step().read(memory, place, digit);
              return IntBuffer.wrap(memory);
            },
            state -> state.get(0) == scan.total());
    if (board
        .distinctParts(scan.cells())
        .equals(List.of(scan.cells().stream().sorted().toList()))) {
      diagram.forbidRepeats(board.valuesOf(scan.cells()));
    }
    diagram.require();
  }

  /** The numbers that are used add up to the number of cells, which a search is slow to see. */
  private void add(Constraint.Census census) {
    List<Choice> used = new ArrayList<>();
    for (int number : board.valuesOf(census.cells())) {
      List<Integer> places = board.places(census.cells(), number);
      formula.atMost(number, places);
      if (number > 0) {
        List<Choice> shares =
            new ArrayList<>(places.stream().map(place -> Choice.zeroOr(1, place)).toList());
        used.add(Choice.zeroOr(number, formula.anyOf(places)));
        shares.add(0, used.get(used.size() - 1));
        new Diagram(
                formula,
                shares,
                0,
                (owed, place, share) ->
                    place == 0
                        ? Integer.valueOf(share)
                        : share > owed ? null : Integer.valueOf(owed - share),
                owed -> owed == 0)
            .require();
      }
    }
    sums.requireTotal(used, Collections.nCopies(used.size(), 1L), census.cells().size());
  }

  private void add(Constraint.Alike alike) {
    Map<Integer, Integer> one = presence.computeIfAbsent(alike.one(), this::presenceIn);
    Map<Integer, Integer> other = presence.computeIfAbsent(alike.other(), this::presenceIn);
    one.forEach((value, there) -> formula.clause(-there, other.getOrDefault(value, Formula.FALSE)));
    other.forEach((value, there) -> formula.clause(-there, one.getOrDefault(value, Formula.FALSE)));
  }

  private Map<Integer, Integer> presenceIn(List<Cell> group) {
    Map<Integer, Integer> literals = new TreeMap<>();
    IntStream.of(board.valuesOf(group))
        .forEach(value -> literals.put(value, formula.anyOf(board.places(group, value))));
    if (board.distinctParts(group).size() == 1) {
      formula.atMost(group.size(), literals.values());
      formula.atMost(
          literals.size() - group.size(), literals.values().stream().map(there -> -there).toList());
    }
    return literals;
  }

  /** Follows the digits from the start, which they must first reach again after the right steps. */
  private void add(Orbit orbit) {
    Cell start = orbit.start();
    Set<Cell> members = orbit.members();
    IntUnaryOperator hasLength =
        steps ->
            members.isEmpty()
                ? board.holds(start, steps)
                : Formula.constant(steps == members.size());
    int longest =
        members.isEmpty() ? IntStream.of(board.at(start).values()).max().orElse(0) : members.size();
    formula.clause(-hasLength.applyAsInt(0));
    Map<Cell, Integer> places = Map.of(start, Formula.TRUE);
    for (int steps = 1; steps <= longest; steps++) {
      int ends = hasLength.applyAsInt(steps);
      Map<Cell, Integer> next = new TreeMap<>();
      places.forEach(
          (cell, here) -> {
            for (int digit : board.at(cell).values()) {
              Cell to =
                  orbit.horizontal() ? new Cell(cell.row(), digit) : new Cell(digit, cell.col());
              boolean open =
                  board.cells().contains(to) && (members.isEmpty() || members.contains(to));
              int arrives =
                  to.equals(start)
                      ? ends
                      : open
                          ? next.computeIfAbsent(to, unused -> formula.variable())
                          : Formula.FALSE;
              formula.clause(-here, -board.holds(cell, digit), arrives);
            }
          });
      next.values().forEach(there -> formula.clause(-there, -ends));
      places = next;
    }
  }
}
