package io.github.pangrid.rules;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What each kind of line asks of its digits. */
public final class LineRules {
  private final Digits digits;
  private final int digitCount;
  private final Map<Cell, Integer> regions = new HashMap<>();

  LineRules(Grid grid, Digits digits, int digitCount) {
    this.digits = digits;
    this.digitCount = digitCount;
    for (int i = 0; i < grid.regions().size(); i++) {
      for (Cell cell : grid.regions().get(i)) {
        regions.putIfAbsent(cell, i);
      }
    }
  }

  /** The least difference on a whisper that has no value of its own. */
  public static int usualWhisper(int digitCount) {
    return (digitCount + 1) / 2;
  }

  /** Whether the line's rule makes sense on this board. */
  boolean applies(Line line) {
    return switch (line.kind()) {
      case ENTROPIC -> digitCount % 3 == 0;
      case REGION_SUM -> regions.keySet().containsAll(line.cells());
      default -> true;
    };
  }

  /** What is wrong with the line's digits, if anything. */
  Optional<String> fault(Line line) {
    int[] along = digits.along(line.cells());
    return holds(line, along)
        ? Optional.empty()
        : Optional.of("The digits " + Arrays.toString(along) + " " + complaint(line) + ".");
  }

  private boolean holds(Line line, int[] along) {
    // A loop lists one cell twice.
    int[] sorted =
        IntStream.of(digits.along(line.cells().stream().distinct().toList())).sorted().toArray();
    int last = along.length - 1;
    int low = Math.min(along[0], along[last]);
    int high = Math.max(along[0], along[last]);
    IntStream inner = IntStream.range(1, last).map(i -> along[i]);
    return switch (line.kind()) {
      case THERMOMETER -> steps(along).allMatch(step -> step > 0);
      case SLOW_THERMOMETER -> steps(along).allMatch(step -> step >= 0);
      case PALINDROME -> IntStream.range(0, last).allMatch(i -> along[i] == along[last - i]);
      case BETWEEN -> inner.allMatch(digit -> digit > low && digit < high);
      case DOUBLE_ARROW -> inner.sum() == low + high;
      case LOCKOUT ->
          high - low >= digitCount / 2 && inner.allMatch(digit -> digit < low || digit > high);
      case RENBAN -> steps(sorted).allMatch(step -> step == 1);
      case NABNER -> steps(sorted).allMatch(step -> step > 1);
      case WHISPER -> steps(along).allMatch(step -> Math.abs(step) >= leastDifference(line));
      case PARITY -> steps(along).allMatch(step -> step % 2 != 0);
      case SEQUENCE -> steps(along).distinct().count() < 2;
      case ENTROPIC -> takeTurns(along, digit -> (digit - 1) * 3 / digitCount);
      case MODULAR -> takeTurns(along, digit -> digit % 3);
      case REGION_SUM -> Set.copyOf(regionSums(line.cells())).size() == 1;
      case ZIPPER -> zips(along);
    };
  }

  private String complaint(Line line) {
    return switch (line.kind()) {
      case THERMOMETER -> "do not rise from the bulb";
      case SLOW_THERMOMETER -> "fall on the way from the bulb";
      case PALINDROME -> "do not read the same both ways";
      case BETWEEN -> "do not all lie between those at the ends";
      case DOUBLE_ARROW -> "do not add up to as much between the ends as at them";
      case LOCKOUT ->
          "need ends at least " + digitCount / 2 + " apart, with the rest outside their range";
      case RENBAN -> "are no run of consecutive digits";
      case NABNER -> "include two that are equal or consecutive";
      case WHISPER -> "include neighbours that differ by less than " + leastDifference(line);
      case PARITY -> "are not odd and even in turn";
      case SEQUENCE -> "do not change by equal steps";
      case ENTROPIC -> "are not low, middle and high in turn";
      case MODULAR -> "repeat a remainder by 3 within three cells";
      case REGION_SUM -> "do not have one sum in every region";
      case ZIPPER -> "do not have one sum at each distance from the middle";
    };
  }

  private int leastDifference(Line line) {
    return requireNonNullElse(line.value(), usualWhisper(digitCount));
  }

  private static IntStream steps(int[] along) {
    return IntStream.range(1, along.length).map(i -> along[i] - along[i - 1]);
  }

  /** Whether no class of digits comes twice within three cells. */
  private static boolean takeTurns(int[] along, IntUnaryOperator classOf) {
    int[] classes = IntStream.of(along).map(classOf).toArray();
    return IntStream.range(1, classes.length)
        .allMatch(i -> classes[i] != classes[i - 1] && (i < 2 || classes[i] != classes[i - 2]));
  }

  private static boolean zips(int[] along) {
    int last = along.length - 1;
    return IntStream.rangeClosed(0, last / 2)
            .map(i -> i == last - i ? along[i] : along[i] + along[last - i])
            .distinct()
            .count()
        == 1;
  }

  /** One sum for each visit to a region. A loop's first and last visit are one. */
  private List<Integer> regionSums(List<Cell> cells) {
    List<Integer> sums = new ArrayList<>();
    int sum = 0;
    for (int i = 0; i < cells.size(); i++) {
      sum += digits.at(cells.get(i));
      if (i == cells.size() - 1
          || !Objects.equals(regions.get(cells.get(i)), regions.get(cells.get(i + 1)))) {
        sums.add(sum);
        sum = 0;
      }
    }
    if (sums.size() > 1 && cells.get(0).equals(cells.get(cells.size() - 1))) {
      int closing = sums.remove(sums.size() - 1) - digits.at(cells.get(0));
      sums.set(0, sums.get(0) + closing);
    }
    return sums;
  }
}
