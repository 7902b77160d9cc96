package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;

/** Conditions in English, for messages and for rules. */
final class Phrasing {
  private Phrasing() {}

  /** What digits must do, such as "not have a sum of 5 or 10". */
  static String of(Condition condition) {
    String numbers = Naming.listed(condition.numbers(), "or");
    if (condition.measure() == Measure.PAIR && condition.test() == Condition.Test.LISTED) {
      return (condition.denied() ? "not " : "") + "be one of the pairs " + numbers;
    }
    String test =
        switch (condition.test()) {
          case LISTED -> "of " + numbers;
          case AT_LEAST -> "of at least " + numbers;
          case AT_MOST -> "of at most " + numbers;
          case MULTIPLE_OF -> "that is a multiple of " + numbers;
          case SQUARE -> "that is a perfect square";
          case PRIME, ODD, EVEN -> "that is " + condition.test().id();
        };
    return (condition.denied() ? "not " : "") + "have a " + of(condition.measure()) + " " + test;
  }

  /** The same for the rules, in which a number that the clue shows is left to it. */
  static String rule(Condition condition, String label) {
    if (!condition.numbers().isEmpty() && label.equals(Naming.listed(condition.numbers(), "or"))) {
      return "must " + of(condition).replace(label, "the number shown");
    }
    return "must " + of(condition);
  }

  static String of(Measure measure) {
    return switch (measure) {
      case SUM, PRODUCT, MEAN, DIFFERENCE, RATIO, RISE -> measure.id();
      case LEAD -> "lead of the largest over the rest";
      case PAIR -> "pair of the smallest and the largest";
      case NUMBER -> "multi-digit number";
      case ODD_COUNT -> "count of odd digits";
      case EVEN_COUNT -> "count of even digits";
      case VARIETY -> "count of different digits";
    };
  }
}
