package io.github.pangrid.model;

import static io.github.pangrid.model.Requirements.require;

import java.util.List;

/**
 * What some digits must come to: a measure of them passes a test.
 *
 * @param numbers those that the test needs
 * @param denied whether the test must fail
 */
public record Condition(Measure measure, Test test, List<Integer> numbers, boolean denied) {
  private static final int LARGEST = 999_999_999;

  public Condition {
    numbers = Sorted.list(numbers);
    require(
        numbers.stream().allMatch(number -> number >= -LARGEST && number <= LARGEST),
        "a number may have at most nine digits");
    require(
        switch (test) {
          case LISTED -> !numbers.isEmpty();
          case AT_LEAST, AT_MOST -> numbers.size() == 1;
          case MULTIPLE_OF -> numbers.size() == 1 && numbers.get(0) > 0;
          case PRIME, SQUARE, ODD, EVEN -> numbers.isEmpty();
        },
        "the test " + test.id() + " cannot have the numbers " + numbers);
  }

  /** The measure is one of these numbers. */
  public static Condition of(Measure measure, Integer... numbers) {
    return new Condition(measure, Test.LISTED, List.of(numbers), false);
  }

  /** One whole number that some digits give. A ratio or a mean that is not whole passes no test. */
  public enum Measure implements Named {
    SUM,
    PRODUCT,
    MEAN,
    /** The largest less the smallest. */
    DIFFERENCE,
    /** The largest divided by the smallest. */
    RATIO,
    /** The largest less the sum of the others. */
    LEAD,
    /** The last less the first. */
    RISE,
    /** The digits read in order as one number. */
    NUMBER,
    /** The smallest and the largest read as one number: 7 and 2 are the pair 27. */
    PAIR,
    ODD_COUNT,
    EVEN_COUNT,
    /** How many different digits there are. */
    VARIETY
  }

  /** What is asked of the measure. */
  public enum Test implements Named {
    LISTED,
    AT_LEAST,
    AT_MOST,
    MULTIPLE_OF,
    PRIME,
    SQUARE,
    ODD,
    EVEN
  }

  /** The condition that holds just where this one fails. */
  public Condition opposite() {
    return new Condition(measure, test, numbers, !denied);
  }
}
