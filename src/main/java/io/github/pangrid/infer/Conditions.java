package io.github.pangrid.infer;

import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Condition.Test;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the condition in a gist that a saying has matched. */
final class Conditions {
  private static final int LONGEST_LABEL = 8;
  private static final Pattern BOUND = Pattern.compile("([<>]=?|[≤≥]) ?\\d{1,4}");

  private Conditions() {}

  /** Where the gist gives no number, the label does. Empty if that is none either. */
  static Optional<Condition> of(Gist gist, String label) {
    return undenied(gist, label).map(each -> gist.has("not") ? each.opposite() : each);
  }

  private static Optional<Condition> undenied(Gist gist, String label) {
    if (gist.has("pairs")) {
      return Optional.of(
          new Condition(Measure.PAIR, Test.LISTED, gist.after("pairs").numbers(), false));
    } else if (gist.has("consecutive") && !gist.first("ratio", "double").isEmpty()) {
      return ratio(gist)
          .map(
              ratio ->
                  pairs(
                      (low, high) ->
                          high == low + 1
                              || (high % low == 0 && ratio.numbers().contains(high / low))));
    } else if (gist.has("remainder")) {
      return gist.numbers().stream()
          .findFirst()
          .filter(divisor -> divisor > 1)
          .map(
              divisor ->
                  new Condition(
                      Measure.DIFFERENCE,
                      Test.MULTIPLE_OF,
                      List.of(divisor),
                      gist.has("different")));
    } else if (gist.has("count")) {
      return tested(measure(gist), gist.after("odd", "even", "different"), label);
    } else if (gist.has("parity")
        || gist.has("alternate")
        || (gist.has("odd") && gist.has("even"))) {
      return Optional.of(
          new Condition(Measure.SUM, gist.has("same") ? Test.EVEN : Test.ODD, List.of(), false));
    } else if (gist.has("divisor")) {
      return Optional.of(Condition.of(Measure.RATIO, 1, 2, 3, 4, 5, 6, 7, 8, 9));
    } else if (gist.has("consecutive")) {
      return Optional.of(Condition.of(Measure.DIFFERENCE, 1));
    }
    return gist.first("ratio", "double", "triple").isEmpty()
        ? tested(measure(gist), gist, label)
        : ratio(gist);
  }

  /** What one digit must be. */
  static Optional<Condition> ofDigit(Gist gist) {
    return tested(Measure.SUM, gist, "");
  }

  /** The two digits that the gist names, or two of the parity that it names. */
  static Condition bannedPairs(Gist gist) {
    List<Integer> named = gist.numbers();
    int parity = gist.has("odd") ? 1 : 0;
    return (named.size() == 2
            ? Condition.of(Measure.PAIR, 10 * Collections.min(named) + Collections.max(named))
            : Condition.of(Measure.ODD_COUNT, 2 * parity))
        .opposite();
  }

  private static Condition pairs(BiPredicate<Integer, Integer> allows) {
    return new Condition(
        Measure.PAIR,
        Test.LISTED,
        IntStream.rangeClosed(11, 99)
            .filter(pair -> pair / 10 <= pair % 10 && allows.test(pair / 10, pair % 10))
            .boxed()
            .toList(),
        false);
  }

  static Measure measure(Gist gist) {
    if (gist.has("count") && !gist.has("different")) {
      return gist.first("odd", "even").equals("odd") ? Measure.ODD_COUNT : Measure.EVEN_COUNT;
    }
    return switch (gist.first(
        "sum", "product", "mean", "different", "twodigit", "threedigit", "read")) {
      case "sum" -> Measure.SUM;

      case "mean" -> Measure.MEAN;
      case "product" -> Measure.PRODUCT;
      case "different" -> Measure.VARIETY;
      case "twodigit", "threedigit", "read" -> Measure.NUMBER;
      default -> gist.has("rise") ? Measure.RISE : Measure.DIFFERENCE;
    };
  }

  private static Optional<Condition> tested(Measure measure, Gist gist, String label) {
    Matcher bound = BOUND.matcher(label);
    if (bound.matches()
        && gist.numbers().isEmpty()
        && gist.first("multiple", "atleast", "atmost").isEmpty()) {
      return tested(measure, Lexicon.gist(label), "");
    }
    Integer shown = label.length() > LONGEST_LABEL ? null : Decimals.integer(label);
    List<Integer> numbers =
        gist.numbers().isEmpty() && shown != null ? List.of(shown) : gist.numbers();
    String word =
        gist.first(
            "atleast", "atmost", "above", "below", "multiple", "prime", "perfect", "odd", "even");
    Test test =
        switch (word) {
          case "atleast", "above" -> Test.AT_LEAST;
          case "atmost", "below" -> Test.AT_MOST;
          case "multiple" -> Test.MULTIPLE_OF;
          case "prime" -> Test.PRIME;
          case "perfect" -> Test.SQUARE;
          case "odd" -> Test.ODD;
          case "even" -> Test.EVEN;
          // "Only 3 different digits" allows fewer.
          default -> gist.has("only") && measure == Measure.VARIETY ? Test.AT_MOST : Test.LISTED;
        };
    if (test.compareTo(Test.PRIME) >= 0) {
      return Optional.of(new Condition(measure, test, List.of(), false));
    }
    int strict = word.equals("above") ? 1 : word.equals("below") ? -1 : 0;
    boolean fits =
        test == Test.LISTED ? !numbers.isEmpty() : numbers.size() == 1 && numbers.get(0) > 0;
    return fits
        ? Optional.of(
            new Condition(
                measure, test, numbers.stream().map(number -> number + strict).toList(), false))
        : Optional.empty();
  }

  /**
   * Each ratio is "double", "triple", one number, or two of which one is 1. A long list has single
   * numbers.
   */
  private static Optional<Condition> ratio(Gist gist) {
    List<Integer> numbers = gist.has("ratio") ? gist.numbers() : List.of();
    boolean listed = numbers.size() > 3 && Set.copyOf(numbers).size() == numbers.size();
    List<Integer> ratios =
        new ArrayList<>(numbers.stream().filter(number -> listed || number != 1).toList());
    boolean whole =
        numbers.size() == 2 * ratios.size()
            || (numbers.size() == ratios.size() && (numbers.size() == 1 || gist.has("or")));
    Stream.of("double", "triple")
        .filter(gist::has)
        .forEach(word -> ratios.add(word.equals("double") ? 2 : 3));
    return whole
            && !ratios.isEmpty()
            && gist.first("atleast", "atmost", "above", "below", "multiple").isEmpty()
        ? Optional.of(new Condition(Measure.RATIO, Test.LISTED, ratios, false))
        : Optional.empty();
  }

  /** The groups of digits, if there are so many, or for 0 any number of them. */
  static Optional<List<List<Integer>>> groups(Gist gist, int count) {
    // A lone digit is a group only at the end, as in "and the digit 5".
    String last = gist.tokens().get(gist.tokens().size() - 1);
    Stream<String> lone = Stream.of(last).filter(token -> count > 0 && token.length() == 1);
    List<List<Integer>> groups =
        Stream.concat(gist.tokens().stream().filter(token -> token.length() > 1), lone)
            .filter(Gist::isNumber)
            .map(token -> token.chars().map(digit -> digit - '0').boxed().toList())
            .toList();
    List<Integer> all = groups.stream().flatMap(List::stream).toList();
    return Optional.of(groups)
        .filter(
            each ->
                each.size() > 1
                    && (count == 0 || each.size() == count)
                    && Set.copyOf(all).size() == all.size());
  }
}
