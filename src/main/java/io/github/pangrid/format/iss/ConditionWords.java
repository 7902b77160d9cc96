package io.github.pangrid.format.iss;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Variant.Neighbours;
import io.github.pangrid.model.Variant.Relation;
import io.github.pangrid.model.Variant.Total;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The clues that carry a {@link Condition}: any on one cell or two, and a sum or a mean on more.
 */
final class ConditionWords {
  private ConditionWords() {}

  static void addTo(Words words) {
    words.add(
        "total",
        Total.class,
        (script, clue) ->
            write(script, clue.condition(), List.of(VariantWords.eachOnce(clue.cells()))));
    words.add(
        "relation",
        Relation.class,
        (script, clue) -> write(script, clue.condition(), neighbours(clue)));
    words.add("neighbours", Neighbours.class, ConditionWords::everywhere);
  }

  private static List<List<Cell>> neighbours(Relation clue) {
    List<Cell> cells = clue.cells();
    return clue.form().isPath()
        ? LineWords.stretches(cells, clue.span())
        : cells.stream()
            .flatMap(
                cell ->
                    cell.neighbors().stream()
                        .filter(other -> other.compareTo(cell) > 0 && cells.contains(other))
                        .map(other -> List.of(cell, other)))
            .toList();
  }

  private static boolean everywhere(Script script, Neighbours rule) {
    Board board = script.board();
    List<List<Cell>> groups = new ArrayList<>(board.groups(rule.reach()));
    for (Clue clue : board.puzzle().clues(Clue.class)) {
      if (rule.unless().contains(clue.type())) {
        (clue instanceof Relation relation ? neighbours(relation) : List.of(clue.cells()))
            .forEach(spared -> groups.remove(spared.stream().sorted().toList()));
      }
    }
    return board.isSudoku() && write(script, rule.condition(), groups);
  }

  /** The groups are all of one size. */
  private static boolean write(Script script, Condition condition, List<List<Cell>> groups) {
    int size = groups.isEmpty() ? 2 : groups.get(0).size();
    Condition.Measure measure = condition.measure();
    if (size == 1) {
      return groups.stream()
          .allMatch(group -> script.allow(group.get(0), digit -> holds(condition, digit)));
    }
    if (size == 2) {
      return script.relate(measure.id(), (a, b) -> holds(condition, a, b), groups);
    }
    if (measure != Condition.Measure.SUM && measure != Condition.Measure.MEAN) {
      return false;
    }
    int divisor = measure == Condition.Measure.MEAN ? size : 1;
    List<Integer> sums =
        IntStream.rangeClosed(0, size * Collections.max(script.board().range()))
            .filter(
                sum ->
                    (sum % divisor == 0 && passes(condition, sum / divisor)) != condition.denied())
            .boxed()
            .toList();
    return groups.stream()
        .allMatch(
            group ->
                sums.size() == 1
                    ? script.say("Sum", sums.get(0), group)
                    : script.anyOf(sums, (branch, sum) -> branch.say("Sum", sum, group)));
  }

  private static boolean holds(Condition condition, int... digits) {
    IntSummaryStatistics all = IntStream.of(digits).summaryStatistics();
    double measured =
        switch (condition.measure()) {
          case SUM -> all.getSum();
          case MEAN -> all.getAverage();
          case PRODUCT -> IntStream.of(digits).reduce(1, (product, digit) -> product * digit);
          case DIFFERENCE -> all.getMax() - all.getMin();
          case RATIO -> (double) all.getMax() / all.getMin();
          case LEAD -> 2L * all.getMax() - all.getSum();
          case RISE -> digits[digits.length - 1] - digits[0];
          case NUMBER -> IntStream.of(digits).reduce(0, (number, digit) -> 10 * number + digit);
          case PAIR -> 10 * all.getMin() + all.getMax();
          case ODD_COUNT -> IntStream.of(digits).map(digit -> digit % 2).sum();
          case EVEN_COUNT -> IntStream.of(digits).map(digit -> 1 - digit % 2).sum();
          case VARIETY -> Set.copyOf(IntStream.of(digits).boxed().toList()).size();
        };
    return (measured % 1 == 0 && passes(condition, (int) measured)) != condition.denied();
  }

  private static boolean passes(Condition condition, int number) {
    return switch (condition.test()) {
      case LISTED -> condition.numbers().contains(number);
      case AT_LEAST -> number >= condition.numbers().get(0);
      case AT_MOST -> number <= condition.numbers().get(0);
      case MULTIPLE_OF -> number % condition.numbers().get(0) == 0;
      case PRIME ->
          number > 1 && IntStream.range(2, number).noneMatch(factor -> number % factor == 0);
      case SQUARE -> Math.sqrt(number) % 1 == 0;
      case ODD -> number % 2 != 0;
      case EVEN -> number % 2 == 0;
    };
  }
}
