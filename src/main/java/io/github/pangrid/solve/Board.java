package io.github.pangrid.solve;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.model.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The unknown digit of each cell, and the groups of cells in which none repeats. */
final class Board {
  final Formula formula;
  private final Map<Cell, Choice> choices = new LinkedHashMap<>();
  private final List<List<Cell>> groups = new ArrayList<>();

  /** By cell, the numbers of the groups that it is in. */
  private final Map<Cell, BitSet> memberships = new HashMap<>();

  Board(Statement statement, Formula formula) {
    this.formula = formula;
    Map<Cell, int[]> candidates = new TreeMap<>(statement.candidates);
    candidates.keySet().forEach(cell -> memberships.put(cell, new BitSet()));
    for (Distinct distinct : statement.all(Distinct.class)) {
      List<Cell> group = distinct.cells().stream().filter(candidates::containsKey).toList();
      formula.spend(group.size());
      group.forEach(cell -> groupsOf(cell).set(groups.size()));
      groups.add(group);
    }
    groups.forEach(group -> strikeOutKnown(group, candidates));
    candidates.forEach((cell, values) -> choices.put(cell, Choice.among(values, formula)));
    groups.forEach(this::forbidRepeats);
  }

  /** Fewer candidates make every later encoding smaller. A clash is left for the solver to find. */
  private static void strikeOutKnown(List<Cell> group, Map<Cell, int[]> candidates) {
    Set<Integer> known =
        group.stream()
            .map(candidates::get)
            .filter(values -> values.length == 1)
            .map(values -> values[0])
            .collect(Collectors.toSet());
    for (Cell cell : known.isEmpty() ? List.<Cell>of() : group) {
      int[] left =
          IntStream.of(candidates.get(cell)).filter(value -> !known.contains(value)).toArray();
      if (left.length > 0) {
        candidates.put(cell, left);
      }
    }
  }

  private void forbidRepeats(List<Cell> group) {
    int[] values = valuesOf(group);
    if (values.length < group.size()) {
      formula.clause();
    }
    for (int value : values) {
      List<Integer> places = places(group, value);
      if (places.size() == 2) {
        formula.clause(-places.get(0), -places.get(1));
      } else {
        formula.atMost(1, places);
      }
      if (values.length == group.size()) {
        formula.implies(Formula.TRUE, places);
      }
    }
  }

  /** The cells that have a digit, in reading order. */
  Set<Cell> cells() {
    return choices.keySet();
  }

  Choice at(Cell cell) {
    return requireNonNull(choices.get(cell));
  }

  List<Choice> along(List<Cell> cells) {
    return cells.stream().map(this::at).toList();
  }

  /** The literal that says that a cell holds this value. */
  int holds(Cell cell, int value) {
    Choice choice = choices.get(cell);
    return choice == null ? Formula.FALSE : choice.is(value);
  }

  List<Integer> places(Collection<Cell> cells, int value) {
    List<Integer> literals = new ArrayList<>();
    for (Cell cell : cells) {
      int literal = holds(cell, value);
      if (literal != Formula.FALSE) {
        literals.add(literal);
      }
    }
    return literals;
  }

  /** What any of the cells may hold, rising. */
  int[] valuesOf(Collection<Cell> cells) {
    Set<Integer> values = new TreeSet<>();
    for (Cell cell : cells) {
      for (int value : at(cell).values()) {
        values.add(value);
      }
    }
    return values.stream().mapToInt(value -> value).toArray();
  }

  /** The groups that hold each of their values once, as a row does. */
  List<List<Cell>> houses() {
    return groups.stream()
        .filter(group -> group.size() > 2 && valuesOf(group).length == group.size())
        .toList();
  }

  private BitSet groupsOf(Cell cell) {
    return requireNonNull(memberships.get(cell));
  }

  /** The other cells that differ from all of these. */
  Set<Cell> seenByAll(List<Cell> cells) {
    Set<Cell> seen = new TreeSet<>();
    groupsOf(cells.get(0)).stream().forEach(group -> seen.addAll(groups.get(group)));
    seen.removeIf(other -> cells.contains(other) || !seesAll(other, cells));
    return seen;
  }

  private boolean seesAll(Cell cell, List<Cell> others) {
    return others.stream().allMatch(other -> groupsOf(cell).intersects(groupsOf(other)));
  }

  /** Splits cells into a few parts in which no digit repeats, the largest first. */
  List<List<Cell>> distinctParts(Collection<Cell> cells) {
    List<List<Cell>> parts = new ArrayList<>();
    Set<Cell> left = new TreeSet<>(cells);
    while (!left.isEmpty()) {
      List<Cell> part = new ArrayList<>();
      BitSet near = new BitSet();
      left.forEach(cell -> near.or(groupsOf(cell)));
      near.stream()
          .mapToObj(group -> groups.get(group).stream().filter(left::contains).toList())
          .max(Comparator.comparingInt(List::size))
          .ifPresent(part::addAll);
      for (Cell cell : left) {
        if (!part.contains(cell) && seesAll(cell, part)) {
          part.add(cell);
        }
      }
      part.forEach(left::remove);
      parts.add(part.stream().sorted().toList());
    }
    return parts;
  }
}
