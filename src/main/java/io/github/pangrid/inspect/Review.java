package io.github.pangrid.inspect;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.recognise.Recognition;
import io.github.pangrid.recognise.Rulesets;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.SolutionCode;
import io.github.pangrid.rules.TileSearch;
import io.github.pangrid.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A solution set against a whole puzzle: its clues, and the drawing of which nothing can be said.
 *
 * @param contradicted clues that look standard, but that the puzzle's own solution breaks
 * @param checked the types of the clues that were tested
 * @param decided false if there was nothing to test, or the search for the tiles' moves gave up
 * @param digits the solution, with the givens
 * @param unexplained the sentences of the rules that no clue covers
 */
public record Review(
    List<Finding> violations,
    List<Finding> unchecked,
    List<Finding> contradicted,
    List<String> checked,
    TileSearch tiles,
    boolean decided,
    Map<Cell, String> digits,
    List<String> unexplained) {

  /** Whether it holds a solution, or a given in every cell. */
  public static boolean hasDigitsToCheck(Puzzle puzzle) {
    return !puzzle.solution().isEmpty() || puzzle.givens().size() >= puzzle.grid().cells().size();
  }

  /** Whether it has a genre's rules, and no digits to fill in. */
  public static boolean isPencilPuzzle(Puzzle puzzle) {
    return GenreTable.stated(puzzle).isPresent() && Groups.toFill(puzzle).isEmpty();
  }

  /** Only the puzzle's own solution, and never {@code solution}, decides what a drawing means. */
  public static Review of(Puzzle puzzle, Solution solution) {
    Map<Cell, String> digits = Groups.withGivens(puzzle, solution.digits());
    if (solution.digits().isEmpty()
        && !isPencilPuzzle(puzzle)
        && !digits.keySet().containsAll(puzzle.grid().cells())) {
      throw new PangridException(
          solution.isEmpty()
              ? "the puzzle holds no solution to check"
              : "the puzzle's solution has no digits, and only digits can be checked");
    }
    Verdict verdict = Verdict.of(puzzle, digits);
    List<Finding> violations = new ArrayList<>(verdict.violations());
    violations.addAll(Rulesets.bentCycleCages(puzzle));
    List<Finding> contradicted = Recognition.of(puzzle, Dialect.USUAL, null).contradictions();
    List<Finding> unchecked = new ArrayList<>(verdict.unchecked());
    Set<List<Cell>> named =
        Stream.concat(contradicted.stream(), violations.stream())
            .map(Finding::cells)
            .collect(Collectors.toSet());
    unchecked.removeIf(finding -> finding.type().equals("cage") && named.contains(finding.cells()));
    unchecked.addAll(unknownParts(puzzle));
    boolean tilesMove = puzzle.clues(Tile.class).isEmpty() || !verdict.tiles().moves().isEmpty();
    boolean decided = !violations.isEmpty() || (tilesMove && !verdict.checked().isEmpty());
    return new Review(
        violations,
        unchecked,
        contradicted,
        verdict.checked(),
        verdict.tiles(),
        decided,
        digits,
        Unexplained.in(puzzle));
  }

  static String notUnderstood(List<String> sentences) {
    return sentences.size()
        + (sentences.size() == 1 ? " sentence of the rules is" : " sentences of the rules are")
        + " not understood";
  }

  static List<Finding> unknownParts(Puzzle puzzle) {
    List<Finding> parts = new ArrayList<>();
    List<Mark> loose = puzzle.marks().stream().filter(mark -> mark.of().isEmpty()).toList();
    if (!loose.isEmpty()) {
      List<Cell> cells =
          loose.stream()
              .flatMap(mark -> Footprint.cellsOf(puzzle.grid(), mark.figure()).stream())
              .distinct()
              .sorted()
              .toList();
      parts.add(
          Finding.unchecked(
              "drawing",
              cells,
              "The meaning of "
                  + loose.size()
                  + (loose.size() == 1 ? " mark" : " marks")
                  + " is not known."));
    }
    puzzle.unread().forEach(message -> parts.add(Finding.unchecked("unread", List.of(), message)));
    return parts;
  }

  /** Whether nothing is broken, and the tiles, if any, are known to move. */
  public boolean isValid() {
    return decided && violations.isEmpty();
  }

  /** The verdict in one line, which says how far it reaches. */
  public String summary() {
    if (!violations.isEmpty()) {
      return unexplained.isEmpty()
          ? "not valid"
          : "not valid as read: " + notUnderstood(unexplained);
    } else if (!decided) {
      return tiles.findings().isEmpty()
          ? "nothing could be checked: pangrid knows none of this puzzle's rules"
          : "could not decide";
    }
    String tested =
        checked.stream()
            .map(type -> Catalogue.traits(type).name())
            .collect(Collectors.joining(", "));
    if (!checked.contains("latin")) {
      return "little could be checked ("
          + tested
          + "), and none of that is broken"
          + (unexplained.isEmpty() ? "" : "; " + notUnderstood(unexplained));
    }
    return unchecked.isEmpty() && contradicted.isEmpty() && unexplained.isEmpty()
        ? "valid"
        : "valid as far as it could be checked ("
            + tested
            + "), but "
            + (unexplained.isEmpty() ? "some of it could not be" : notUnderstood(unexplained));
  }

  /** Throws {@link PangridException} if the description cannot be followed. */
  public String code(String description, Grid grid, Consumer<Warning> warnings) {
    return new SolutionCode(grid, digits, tiles).of(description, warnings);
  }

  /** By the puzzle's own description, which fails no check. Empty where there is no code. */
  public String ownCode(Puzzle puzzle, Consumer<Warning> warnings) {
    String description = puzzle.metadata().get(Metadata.Field.SOLUTION_CODE);
    try {
      return description.isEmpty() || !violations.isEmpty()
          ? ""
          : code(description, puzzle.grid(), warnings);
    } catch (PangridException unclear) {
      warnings.accept(new Warning("code", "There is no code, since " + unclear.getMessage() + "."));
      return "";
    }
  }
}
