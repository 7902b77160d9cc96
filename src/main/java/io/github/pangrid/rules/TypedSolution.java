package io.github.pangrid.rules;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A solution as a person types it: row by row, with {@code .} for an empty cell and {@code ?} for
 * any digit.
 */
public final class TypedSolution {
  private static final Pattern SEPARATOR =
      Pattern.compile("[\\s,;/|]+", Pattern.UNICODE_CHARACTER_CLASS);

  private TypedSolution() {}

  /**
   * Takes one character a cell, or entries with separators between them; margins may be included.
   */
  public static Solution parse(String text, Grid grid) {
    List<String> words = SEPARATOR.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    List<String> letters =
        String.join("", words).codePoints().mapToObj(Character::toString).toList();
    List<List<Cell>> layouts =
        grid.isSquare()
            ? List.of(
                grid.cells(),
                Cell.block(new Cell(1, 1), new Cell(grid.rows(), grid.cols())),
                Cell.block(grid.firstWithMargin(), grid.lastWithMargin()))
            : List.of(grid.cells());
    for (List<String> entries : List.of(words, letters)) {
      for (List<Cell> cells : layouts) {
        if (cells.size() == entries.size()) {
          return solution(entries, cells, grid);
        }
      }
    }
    throw new PangridException(
        "the solution has "
            + letters.size()
            + " characters, but the board has "
            + grid.cells().size()
            + " cells. Put commas between the entries if any is longer than one character");
  }

  /** The reverse of {@link #parse}. */
  public static String format(Map<Cell, String> digits, Grid grid) {
    List<String> entries =
        grid.cells().stream().map(cell -> digits.getOrDefault(cell, ".")).toList();
    return String.join(entries.stream().allMatch(entry -> entry.length() == 1) ? "" : ",", entries);
  }

  /** The puzzle with this solution in place of its own, and a warning for each rule it breaks. */
  public static Puzzle into(Puzzle puzzle, String text, Consumer<Warning> warnings) {
    Solution typed = parse(text, puzzle.grid());
    for (Finding broken : Verdict.of(puzzle, typed.digits()).violations()) {
      warnings.accept(
          new Warning("solution", "The solution breaks a rule: " + Catalogue.describe(broken)));
    }
    return puzzle.toBuilder().solution(typed).build();
  }

  private static Solution solution(List<String> entries, List<Cell> cells, Grid grid) {
    Map<Cell, String> digits = new TreeMap<>();
    List<Cell> any = new ArrayList<>();
    List<Cell> empty = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      switch (entries.get(i)) {
        case "?" -> any.add(cells.get(i));
        case "." -> empty.add(cells.get(i));
        default -> digits.put(cells.get(i), entries.get(i));
      }
    }
    if (digits.isEmpty()) {
      throw new PangridException("the solution has no digit");
    }
    empty.removeIf(cell -> !grid.contains(cell));
    return Solution.builder().digits(digits).any(any).empty(empty).build();
  }
}
