package io.github.pangrid.constraint;

import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.model.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One thing that a clue asks of the digits, with what to tell a setter if they fail it. */
public sealed interface Demand {
  /** Nothing if the digits meet it. {@code type} is the clue's. */
  Stream<Finding> judge(String type, Digits digits);

  static Demand of(
      List<Cell> cells,
      List<? extends Constraint> constraints,
      Function<Digits, String> complaint) {
    return new Holds(List.copyOf(constraints), digits -> cells, complaint);
  }

  static Demand of(List<Cell> cells, Constraint constraint, Function<Digits, String> complaint) {
    return of(cells, List.of(constraint), complaint);
  }

  static Demand noRepeats(List<Cell> group, String place) {
    Function<Digits, List<Cell>> repeats = digits -> Groups.repeats(group, digits.entries());
    return new Holds(
        List.of(new Distinct(group)),
        repeats,
        digits ->
            "The digit "
                + digits.entries().get(repeats.apply(digits).get(0))
                + " repeats in "
                + place
                + ".");
  }

  /** Nothing can be said of a clue, for this reason. */
  static List<Demand> open(List<Cell> cells, String reason) {
    return List.of(new Open(cells, reason));
  }

  static List<Demand> unknown(List<Cell> cells) {
    return open(cells, "Its meaning is not known.");
  }

  /** Demands that make sense only with a number in each of these cells. */
  static List<Demand> onNumbers(List<Cell> cells, List<Demand> demands) {
    return List.of(
        new IfNumbers(
            cells, demands, new Open(cells, "The solution has no number in some of its cells.")));
  }

  static List<Demand> onNumbers(
      List<Cell> cells,
      List<? extends Constraint> constraints,
      Function<Digits, String> complaint) {
    return onNumbers(cells, List.of(of(cells, constraints, complaint)));
  }

  /** The complaint lists the digits and then their fault, such as "do not rise". */
  static List<Demand> onNumbers(
      List<Cell> cells, List<? extends Constraint> constraints, String fault) {
    return onNumbers(
        cells,
        constraints,
        digits -> "The digits " + Arrays.toString(digits.along(cells)) + " " + fault + ".");
  }

  /** All the constraints hold. */
  record Holds(
      List<Constraint> constraints,
      Function<Digits, List<Cell>> culprits,
      Function<Digits, String> complaint)
      implements Demand {
    @Override
    public Stream<Finding> judge(String type, Digits digits) {
      return constraints.stream().allMatch(constraint -> constraint.holds(digits))
          ? Stream.empty()
          : Stream.of(Finding.broken(type, culprits.apply(digits), complaint.apply(digits)));
    }
  }

  /**
   * Constraints on {@link Unseen} unknowns, which one search must meet with all others of their
   * sort.
   */
  record Searched(List<Cell> cells, List<Constraint> constraints) implements Demand {
    @Override
    public Stream<Finding> judge(String type, Digits digits) {
      return Stream.empty();
    }
  }

  /** What cannot be stated as constraints, and why. */
  record Open(List<Cell> cells, String reason) implements Demand {
    @Override
    public Stream<Finding> judge(String type, Digits digits) {
      return Stream.of(Finding.unchecked(type, cells, reason));
    }
  }

  record IfNumbers(List<Cell> needed, List<Demand> then, Open otherwise) implements Demand {
    @Override
    public Stream<Finding> judge(String type, Digits digits) {
      return digits.hasNumbers(needed)
          ? then.stream().flatMap(demand -> demand.judge(type, digits))
          : otherwise.judge(type, digits);
    }
  }

  /** Tables pass over letters, so this says which of the cells hold one. */
  record NoLetters(List<Cell> cells) implements Demand {
    @Override
    public Stream<Finding> judge(String type, Digits digits) {
      List<Cell> letters = cells.stream().filter(digits::hasLetter).toList();
      return letters.isEmpty()
          ? Stream.empty()
          : Stream.of(Finding.unchecked(type, letters, "These cells hold no number."));
    }
  }
}
