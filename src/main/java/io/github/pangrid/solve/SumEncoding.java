package io.github.pangrid.solve;

import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.model.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Encodes sums. Cells without repeats become one term, since few sets of digits reach a total. */
final class SumEncoding {
  /** A longer sum that the houses imply says too little to be worth its clauses. */
  private static final int LONGEST_IMPLIED = 6;

  private record Part(List<Cell> cells, long weight, long least, long most) {}

  private final Board board;
  private final Map<List<Cell>, Optional<Choice>> totals = new HashMap<>();
  private final Set<Sum> required = new HashSet<>();

  SumEncoding(Board board) {
    this.board = board;
  }

  void requireAll(List<Sum> sums) {
    sums.forEach(this::require);
    List<List<Cell>> houses = sums.isEmpty() ? List.of() : board.houses();
    for (int first = 0; first < houses.size(); first++) {
      // Rows, columns and boxes are listed in order, so a run of them is a band of the board.
      Sum band = Sum.of(List.of(), 0);
      for (List<Cell> house : houses.subList(first, houses.size())) {
        if (house.stream().anyMatch(band.weights()::containsKey)) {
          break;
        }
        band =
            new Sum(
                band.plus(house, 1).weights(),
                band.total() + IntStream.of(board.valuesOf(house)).sum());
        Sum rest = remainder(band, sums);
        if (rest.weights().size() <= LONGEST_IMPLIED
            && rest.weights().size() < band.weights().size()) {
          require(rest);
        }
      }
    }
  }

  /** What is left of a band's sum without the sums that lie mostly in it: its innies and outies. */
  private Sum remainder(Sum band, List<Sum> sums) {
    Map<Cell, Long> weights = new HashMap<>(band.weights());
    long total = band.total();
    for (Sum sum : sums) {
      for (long sign : new long[] {1, -1}) {
        long shortening = 0;
        for (Map.Entry<Cell, Long> term : sum.weights().entrySet()) {
          long weight = weights.getOrDefault(term.getKey(), 0L);
          shortening += Math.abs(weight) - Math.abs(weight - sign * term.getValue());
        }
        if (shortening > 0) {
          sum.weights().forEach((cell, weight) -> weights.merge(cell, -sign * weight, Long::sum));
          total -= sign * sum.total();
        }
      }
    }
    weights.values().removeIf(weight -> weight == 0);
    return new Sum(weights, total);
  }

  private void require(Sum sum) {
    if (!required.add(sum)) {
      return;
    }
    List<Part> parts = partsOf(sum);
    long slackBelow = parts.stream().mapToLong(Part::most).sum() - sum.total();
    long slackAbove = sum.total() - parts.stream().mapToLong(Part::least).sum();
    List<Choice> terms = new ArrayList<>();
    List<Long> weights = new ArrayList<>();
    for (Part part : parts) {
      LongPredicate fits =
          share -> share >= part.most() - slackBelow && share <= part.least() + slackAbove;
      for (Choice term : termsOf(part, fits)) {
        terms.add(term);
        weights.add(part.weight());
      }
    }
    requireTotal(terms, weights, sum.total());
  }

  void requireUnequal(List<Sum> sums) {
    Map<Integer, List<Integer>> byTotal = new TreeMap<>();
    for (Sum sum : sums) {
      Choice total = totalOf(sum);
      IntStream.of(total.values())
          .forEach(
              value ->
                  byTotal.computeIfAbsent(value, unused -> new ArrayList<>()).add(total.is(value)));
    }
    byTotal.values().forEach(takers -> board.formula.atMost(1, takers));
  }

  private Choice totalOf(Sum sum) {
    List<Part> parts = partsOf(sum);
    long least = parts.stream().mapToLong(Part::least).sum();
    long most = parts.stream().mapToLong(Part::most).sum();
    board.formula.spend(Math.max(Math.abs(least), Math.abs(most)));
    Choice total =
        Choice.among(IntStream.rangeClosed((int) least, (int) most).toArray(), board.formula);
    List<Choice> terms = new ArrayList<>();
    List<Long> weights = new ArrayList<>();
    for (Part part : parts) {
      for (Choice term : termsOf(part, share -> true)) {
        terms.add(term);
        weights.add(part.weight());
      }
    }
    terms.add(total);
    weights.add(-1L);
    requireTotal(terms, weights, 0);
    return total;
  }

  private List<Part> partsOf(Sum sum) {
    Map<Long, List<Cell>> byWeight = new TreeMap<>();
    sum.weights()
        .forEach(
            (cell, weight) ->
                byWeight.computeIfAbsent(weight, unused -> new ArrayList<>()).add(cell));
    byWeight.remove(0L);
    List<Part> parts = new ArrayList<>();
    byWeight.forEach(
        (weight, cells) ->
            board.distinctParts(cells).forEach(each -> parts.add(part(each, weight))));
    return parts;
  }

  private Part part(List<Cell> cells, long weight) {
    int[] values = board.valuesOf(cells);
    long low = weight * IntStream.of(values).limit(cells.size()).sum();
    long high = weight * IntStream.of(values).skip(Math.max(0, values.length - cells.size())).sum();
    return new Part(cells, weight, Math.min(low, high), Math.max(low, high));
  }

  /** Every sum must hold, so the bounds that one sets on a part are good for the others too. */
  private List<Choice> termsOf(Part part, LongPredicate fits) {
    List<Cell> cells = part.cells();
    Optional<Choice> total =
        cells.size() == 1
            ? Optional.empty()
            : totals.computeIfAbsent(
                cells,
                unused ->
                    Combinations.of(
                            board,
                            cells,
                            (a, b) -> true,
                            set -> fits.test(part.weight() * IntStream.of(set).sum()))
                        .map(Combinations::require));
    return total.map(List::of).orElseGet(() -> board.along(cells));
  }

  void requireTotal(List<Choice> terms, List<Long> weights, long total) {
    if (terms.size() == 2) {
      TableEncoding.require(
          board.formula,
          terms.get(0),
          terms.get(1),
          row -> weights.get(0) * row[0] + weights.get(1) * row[1] == total);
      return;
    }
    // What the terms from each place on can add at least, and at most.
    long[] least = new long[terms.size() + 1];
    long[] most = new long[terms.size() + 1];
    for (int place = terms.size() - 1; place >= 0; place--) {
      long weight = weights.get(place);
      long[] shares =
          IntStream.of(terms.get(place).values()).mapToLong(value -> weight * value).toArray();
      least[place] = least[place + 1] + LongStream.of(shares).min().orElse(0);
      most[place] = most[place + 1] + LongStream.of(shares).max().orElse(0);
    }
    new Diagram(
            board.formula,
            terms,
            total,
            (owed, place, value) -> {
              long left = owed - weights.get(place) * value;
              return left < least[place + 1] || left > most[place + 1] ? null : Long.valueOf(left);
            },
            owed -> owed == 0)
        .require();
  }
}
