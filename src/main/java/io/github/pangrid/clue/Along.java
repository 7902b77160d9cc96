package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.AnyTwo;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of one line, and the ways in which rules speak of them. */
record Along(Line line, Surroundings around) {
  int digitCount() {
    return around.digitCount();
  }

  List<Demand> asks(String fault, Stream<? extends Constraint> constraints) {
    return Demand.onNumbers(line.cells(), constraints.toList(), fault);
  }

  private Cell at(int place) {
    return line.cells().get(place);
  }

  private int last() {
    return line.cells().size() - 1;
  }

  List<Cell> ends() {
    return List.of(at(0), at(last()));
  }

  List<Cell> inner() {
    return IntStream.range(1, last()).mapToObj(this::at).toList();
  }

  /** How many cells it has. A loop lists one twice. */
  long length() {
    return line.cells().stream().distinct().count();
  }

  Stream<Table> neighbours(BiPredicate<Integer, Integer> allows) {
    return apart(1, allows);
  }

  private Stream<Table> apart(int steps, BiPredicate<Integer, Integer> allows) {
    return IntStream.rangeClosed(steps, last())
        .mapToObj(i -> Table.of(at(i - steps), at(i), allows));
  }

  Stream<Table> threes(Predicate<int[]> allows) {
    return IntStream.rangeClosed(2, last())
        .mapToObj(i -> new Table(line.cells().subList(i - 2, i + 1), allows));
  }

  Stream<AnyTwo> anyTwo(BiPredicate<Integer, Integer> allows) {
    return Stream.of(new AnyTwo(line.cells().stream().distinct().toList(), allows));
  }

  /** No class of digits comes twice within three cells. */
  Stream<Table> takeTurns(IntUnaryOperator classOf) {
    BiPredicate<Integer, Integer> differ = (a, b) -> classOf.applyAsInt(a) != classOf.applyAsInt(b);
    return Stream.concat(apart(1, differ), apart(2, differ));
  }

  /** The test is given how far a digit lies inside the range of the ends: 0 on its edge. */
  Stream<Table> depths(IntPredicate allows) {
    Predicate<int[]> fits =
        row ->
            allows.test(
                Math.min(row[0] - Math.min(row[1], row[2]), Math.max(row[1], row[2]) - row[0]));
    return inner().stream().map(cell -> new Table(List.of(cell, at(0), at(last())), fits));
  }

  Stream<Table> mirrored(BiPredicate<Integer, Integer> allows) {
    return IntStream.range(0, (last() + 1) / 2)
        .mapToObj(i -> Table.of(at(i), at(last() - i), allows));
  }

  /** The cells at each distance from the middle. */
  List<List<Cell>> rings() {
    return IntStream.rangeClosed(0, last() / 2)
        .mapToObj(i -> i == last() - i ? List.of(at(i)) : List.of(at(i), at(last() - i)))
        .toList();
  }

  boolean liesInRegions() {
    return line.cells().stream().noneMatch(cell -> around.regionOf(cell).isEmpty());
  }

  /** The cells of each visit to a region. A loop's first and last visit are one. */
  List<List<Cell>> visits() {
    List<List<Cell>> visits = new ArrayList<>();
    for (int i = 0; i <= last(); i++) {
      if (i == 0 || !around.regionOf(at(i)).equals(around.regionOf(at(i - 1)))) {
        visits.add(new ArrayList<>());
      }
      visits.get(visits.size() - 1).add(at(i));
    }
    if (visits.size() > 1 && at(0).equals(at(last()))) {
      List<Cell> closing = visits.remove(visits.size() - 1);
      visits.get(0).addAll(closing.subList(0, closing.size() - 1));
    }
    return visits;
  }

  static Stream<Sum> oneSum(List<List<Cell>> groups) {
    return groups.stream().skip(1).map(group -> Sum.same(groups.get(0), group));
  }
}
