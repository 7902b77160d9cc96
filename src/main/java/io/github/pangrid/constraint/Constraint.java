package io.github.pangrid.constraint;

import io.github.pangrid.model.Cell;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The few primitives over digits in which every rule is stated. They name no engine. */
public sealed interface Constraint {
  boolean holds(Digits digits);

  /** Brings in an {@link Unseen} unknown, which has one of these values. */
  record Among(Cell unknown, List<Integer> values) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      return digits.hasNumber(unknown) && values.contains(digits.at(unknown));
    }
  }

  /**
   * The cells that agree in an unknown hang together, side to side.
   *
   * @param reach how many steps may be needed from the first of them to any other
   */
  record Connected(List<Cell> cells, Unseen part, int reach) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      Set<Cell> left = new HashSet<>(cells);
      Set<Integer> seen = new HashSet<>();
      return cells.stream()
          .filter(left::contains)
          .allMatch(
              first -> {
                int value = digits.at(part.of(first));
                Deque<Cell> front = new ArrayDeque<>(List.of(first));
                while (!front.isEmpty()) {
                  Cell cell = front.remove();
                  if (left.contains(cell) && digits.at(part.of(cell)) == value) {
                    left.remove(cell);
                    front.addAll(cell.neighbors());
                  }
                }
                return seen.add(value);
              });
    }
  }

  /** No two of the cells hold one digit or letter. */
  record Distinct(List<Cell> cells) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      return Groups.repeats(cells, digits.entries()).isEmpty();
    }
  }

  /** The numbers that a few cells may hold together. It asks nothing while one of them has none. */
  record Table(List<Cell> cells, Predicate<int[]> allows) implements Constraint {
    public static Table of(Cell cell, IntPredicate allows) {
      return new Table(List.of(cell), row -> allows.test(row[0]));
    }

    public static Table of(Cell one, Cell other, BiPredicate<Integer, Integer> allows) {
      return new Table(List.of(one, other), row -> allows.test(row[0], row[1]));
    }

    @Override
    public boolean holds(Digits digits) {
      return !digits.hasNumbers(cells) || allows.test(digits.along(cells));
    }
  }

  /** Any two of the cells' numbers pass a test, which does not mind their order. */
  record AnyTwo(List<Cell> cells, BiPredicate<Integer, Integer> allows) implements Constraint {
    public Stream<Table> tables() {
      return IntStream.range(0, cells.size())
          .boxed()
          .flatMap(
              i -> cells.stream().limit(i).map(earlier -> Table.of(earlier, cells.get(i), allows)));
    }

    @Override
    public boolean holds(Digits digits) {
      return tables().allMatch(table -> table.holds(digits));
    }
  }

  /** A constraint that one number, made from the digits, has a given value. */
  sealed interface Total extends Constraint {
    long total();

    long found(Digits digits);

    @Override
    default boolean holds(Digits digits) {
      return found(digits) == total();
    }
  }

  /** The cells' numbers, each times its weight, add up to the total. */
  record Sum(Map<Cell, Long> weights, long total) implements Total {
    public static Sum of(List<Cell> cells, long total) {
      return new Sum(Map.of(), total).plus(cells, 1);
    }

    /** The two groups have one sum. */
    public static Sum same(List<Cell> one, List<Cell> other) {
      return of(one, 0).plus(other, -1);
    }

    public Sum plus(List<Cell> cells, long weight) {
      Map<Cell, Long> more = new HashMap<>(weights);
      cells.forEach(cell -> more.merge(cell, weight, Long::sum));
      return new Sum(more, total);
    }

    @Override
    public long found(Digits digits) {
      return weights.entrySet().stream()
          .mapToLong(term -> term.getValue() * digits.at(term.getKey()))
          .sum();
    }
  }

  /**
   * A machine that reads the cells in turn, with a few numbers of memory that start at 0. It ends
   * with the total in the first of them.
   */
  record Scan(List<Cell> cells, int memory, Step step, long total) implements Total {
    /** Changes the memory for the digit at a place, counted from 0. */
    public interface Step {
      void read(int[] memory, int place, int digit);
    }

    @Override
    public long found(Digits digits) {
      int[] state = new int[memory];
      for (int place = 0; place < cells.size(); place++) {
        step.read(state, place, digits.at(cells.get(place)));
      }
      return state[0];
    }
  }

  /** No two of the sums are equal. Their totals play no part. */
  record Unequal(List<Sum> sums) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      return sums.stream().map(sum -> sum.found(digits)).distinct().count() == sums.size();
    }
  }

  /** Each of the cells' numbers is among them as often as it says. */
  record Census(List<Cell> cells) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      List<Integer> numbers = cells.stream().map(digits::at).toList();
      return numbers.stream().allMatch(number -> Collections.frequency(numbers, number) == number);
    }
  }

  /** What is in one of the groups is in both. */
  record Alike(List<Cell> one, List<Cell> other) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      return Stream.of(one, other)
              .map(group -> group.stream().map(digits::at).collect(Collectors.toSet()))
              .distinct()
              .count()
          == 1;
    }
  }

  /** At least so many of the cells hold the digit. */
  record Count(List<Cell> cells, String digit, int least) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      return cells.stream().map(digits.entries()::get).filter(digit::equals).count() >= least;
    }
  }

  /**
   * The {@linkplain Digits#cycle cycle} through a cell is just these members; or without any, has
   * as many as the cell's digit says.
   */
  record Orbit(Cell start, boolean horizontal, Set<Cell> members) implements Constraint {
    @Override
    public boolean holds(Digits digits) {
      List<Cell> cycle = digits.cycle(start, horizontal);
      return members.isEmpty()
          ? cycle.size() == digits.at(start)
          : Set.copyOf(cycle).equals(members);
    }
  }
}
