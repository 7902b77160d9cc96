package io.github.pangrid.inspect;

import io.github.pangrid.constraint.Finding;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.recognise.Rulesets;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TileSearch;
import io.github.pangrid.solve.DigitSearch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A search for a puzzle's solutions, with all that limits what it proves.
 *
 * @param found at most two; the first has its tiles' moves
 * @param decided false if time ran out
 * @param orders the working orders of the tiles, if there is just one solution
 */
public record Solving(
    List<Solution> found,
    boolean decided,
    Stored stored,
    List<String> orders,
    List<String> unexplained,
    List<Finding> unchecked) {
  public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(10);

  /** How the puzzle's own solution compares with the first that was found. */
  public enum Stored implements Named {
    SAME,
    DIFFERENT,
    NONE
  }

  /** Throws {@link PangridException} if there are no digits to find, or too many. */
  public static Solving of(Puzzle puzzle, Duration timeout) {
    DigitSearch search = DigitSearch.of(puzzle, timeout);
    List<Solution> found =
        new ArrayList<>(search.solutions().stream().map(Solution::ofDigits).toList());
    List<Finding> unchecked = new ArrayList<>(search.unchecked());
    List<String> orders = List.of();
    if (search.decided() && found.size() == 1) {
      TileSearch tiles = TileSearch.of(puzzle, found.get(0).digits());
      found.set(0, found.get(0).toBuilder().moves(tiles.moves()).build());
      // A list that was cut short could pass for a unique order.
      orders = tiles.findings().isEmpty() ? tiles.orders() : List.of();
      unchecked.addAll(tiles.findings());
    }
    unchecked.addAll(Rulesets.bentCycleCages(puzzle));
    unchecked.addAll(Review.unknownParts(puzzle));
    return new Solving(
        found,
        search.decided(),
        compared(puzzle, search),
        orders,
        Unexplained.in(puzzle),
        unchecked);
  }

  private static Stored compared(Puzzle puzzle, DigitSearch search) {
    Solution own = puzzle.solution();
    if (own.digits().isEmpty() || (search.solutions().isEmpty() && !search.decided())) {
      return Stored.NONE;
    }
    boolean same =
        search.solutions().stream()
            .limit(1)
            .anyMatch(
                digits ->
                    Stream.concat(Stream.of(own), own.alternatives().stream())
                        .anyMatch(answer -> agrees(answer, digits, puzzle.grid())));
    return same ? Stored.SAME : Stored.DIFFERENT;
  }

  private static boolean agrees(Solution answer, Map<Cell, String> digits, Grid grid) {
    return !answer.digits().isEmpty()
        && answer.empty().stream().noneMatch(digits::containsKey)
        && answer.digits().entrySet().stream()
            .filter(entry -> grid.contains(entry.getKey()))
            .allMatch(entry -> entry.getValue().equalsIgnoreCase(digits.get(entry.getKey())));
  }

  /**
   * The puzzle with its solution, if it had none and just one is found. Says why where it is not.
   */
  public static Puzzle into(Puzzle puzzle, Consumer<Warning> warnings) {
    if (!puzzle.solution().isEmpty()) {
      return puzzle;
    }
    Solving solving;
    try {
      solving = of(puzzle, USUAL_TIMEOUT);
    } catch (PangridException refusal) {
      warnings.accept(new Warning("solve", "No solution is added: " + refusal.getMessage() + "."));
      return puzzle;
    }
    if (!solving.isUnique()) {
      warnings.accept(new Warning("solve", "No solution is added: " + solving.summary() + "."));
    } else if (solving.isAsRead()) {
      warnings.accept(
          new Warning(
              "solve",
              "The added solution may not be the setter's, since "
                  + solving.doubt()
                  + ". Check it before you publish."));
    }
    solving
        .unexplained()
        .forEach(
            sentence ->
                warnings.accept(
                    new Warning("unexplained", "This rule is not understood: " + sentence)));
    return solving.isUnique()
        ? puzzle.toBuilder().solution(solving.found().get(0)).build()
        : puzzle;
  }

  public boolean isUnique() {
    return decided && found.size() == 1;
  }

  /** Whether the setter's puzzle may ask more, or something else, than what was solved. */
  public boolean isAsRead() {
    return !unexplained.isEmpty() || !unchecked.isEmpty();
  }

  private String doubt() {
    return unexplained.isEmpty()
        ? "some clues or drawing could not be used"
        : Review.notUnderstood(unexplained);
  }

  /** The cells in which the two solutions differ; none unless there are two. */
  public List<Cell> differing() {
    return found.size() < 2
        ? List.of()
        : found.get(0).digits().keySet().stream()
            .filter(
                cell ->
                    !Objects.equals(
                        found.get(0).digits().get(cell), found.get(1).digits().get(cell)))
            .toList();
  }

  /** The verdict in one line, which says how far it reaches. */
  public String summary() {
    if (!decided) {
      return "undecided, since time ran out"
          + (found.isEmpty() ? "" : " after one solution")
          + (isAsRead() ? "; also, " + doubt() : "");
    }
    String verdict = List.of("no solution", "one solution", "several solutions").get(found.size());
    if (!isAsRead()) {
      return verdict;
    }
    return verdict
        + " as read: "
        + doubt()
        + (isUnique() ? "" : ", so the puzzle may well be sound");
  }
}
