package io.github.pangrid.rules;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the clues that stand in one place ask of the digits near them. Each says what is wrong. */
final class SpotRules {
  private final Grid grid;
  private final Digits digits;
  private final Set<Marker> markers;

  SpotRules(Grid grid, Digits digits, Set<Marker> markers) {
    this.grid = grid;
    this.digits = digits;
    this.markers = markers;
  }

  static Optional<String> unless(boolean holds, String message) {
    return holds ? Optional.empty() : Optional.of(message);
  }

  static boolean inRatio(int one, int other, int ratio) {
    return one == other * ratio || other == one * ratio;
  }

  Optional<String> fault(Pair pair) {
    int one = digits.at(pair.first());
    int other = digits.at(pair.second());
    String both = one + " and " + other;
    int value = requireNonNullElse(pair.value(), pair.kind() == Pair.Kind.RATIO ? 2 : 1);
    return switch (pair.kind()) {
      case DIFFERENCE ->
          unless(Math.abs(one - other) == value, both + " do not differ by " + value + ".");
      case RATIO ->
          unless(inRatio(one, other, value), both + " are not in the ratio 1:" + value + ".");
      case XV -> unless(one + other == value, both + " do not add up to " + value + ".");
      case INEQUALITY -> unless(one < other, one + " is not less than " + other + ".");
    };
  }

  Optional<String> fault(Quadruple quadruple) {
    List<String> missing = new ArrayList<>(quadruple.digits());
    quadruple.cells().forEach(cell -> missing.remove(digits.entries().get(cell)));
    return unless(missing.isEmpty(), "The four cells lack " + String.join(" and ", missing) + ".");
  }

  Optional<String> fault(Marker marker) {
    int digit = digits.at(marker.cell());
    Stream<Cell> others =
        marker.cell().neighbors().stream()
            .filter(
                cell ->
                    grid.contains(cell)
                        && digits.hasNumber(cell)
                        && !markers.contains(new Marker(marker.kind(), cell)));
    return switch (marker.kind()) {
      case ODD -> unless(digit % 2 == 1, digit + " is not odd.");
      case EVEN -> unless(digit % 2 == 0, digit + " is not even.");
      case MINIMUM ->
          unless(
              others.allMatch(cell -> digits.at(cell) > digit),
              digit + " is not less than all its neighbours.");
      case MAXIMUM ->
          unless(
              others.allMatch(cell -> digits.at(cell) < digit),
              digit + " is not greater than all its neighbours.");
    };
  }

  /** {@code seen} holds the cells that the clue looks along. */
  Optional<String> fault(Outside clue, int value, List<Cell> seen) {
    int[] along = digits.along(seen);
    int first = along[0];
    boolean reaches = first >= 1 && first <= along.length;
    int found =
        switch (clue.kind()) {
          case LITTLE_KILLER -> IntStream.of(along).sum();
          case SANDWICH -> sandwich(along);
          case X_SUM -> IntStream.of(along).limit(first).sum();
          case SKYSCRAPER -> skyscrapers(along);
          case NUMBERED_ROOM -> reaches ? along[first - 1] : 0;
        };
    return unless(
        found == value,
        "The digits " + Arrays.toString(along) + " give " + found + ", not " + value + ".");
  }

  /** The sum between the lowest and the highest digit. */
  private static int sandwich(int[] along) {
    int lowest = 0;
    int highest = 0;
    for (int i = 0; i < along.length; i++) {
      lowest = along[i] < along[lowest] ? i : lowest;
      highest = along[i] > along[highest] ? i : highest;
    }
    return IntStream.range(Math.min(lowest, highest) + 1, Math.max(lowest, highest))
        .map(i -> along[i])
        .sum();
  }

  private static int skyscrapers(int[] along) {
    int seen = 0;
    int tallest = -1;
    for (int height : along) {
      seen += height > tallest ? 1 : 0;
      tallest = Math.max(tallest, height);
    }
    return seen;
  }
}
