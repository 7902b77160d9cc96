package io.github.pangrid.format;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a tool that checks only digits can do with a puzzle's solution. */
public final class DigitCheck {
  /** The entry of a cell in which anything is right. */
  public static final String ANY = "?";

  /** The entry of a cell that must stay empty. */
  public static final String EMPTY = ".";

  private static final Set<String> NO_DIGIT = Set.of("0", EMPTY, ANY);
  private static final String SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz";
  private static final String LETTERS = SMALL_LETTERS + SMALL_LETTERS.toUpperCase(Locale.ROOT);
  private static final String ENTERABLE = "0123456789" + SMALL_LETTERS + EMPTY + ANY;

  private final Puzzle puzzle;
  private final Target target;
  private final Losses losses;
  private final Solution solution;
  private final Set<Cell> any;
  private final Set<Cell> empty;
  private final List<Latin> blocks;
  private AnswerCheck result;

  /** Reports every part of the solution that is not a digit. */
  public DigitCheck(Puzzle puzzle, Target target, Losses losses) {
    this.puzzle = puzzle;
    this.target = target;
    this.losses = losses;
    Solution whole = puzzle.solution();
    solution =
        Stream.concat(Stream.of(whole), whole.alternatives().stream())
            .filter(each -> !each.digits().isEmpty())
            .findFirst()
            .orElse(whole);
    any = Set.copyOf(solution.any());
    empty = Set.copyOf(solution.empty());
    blocks = puzzle.clues(Latin.class);
    result = whole.isEmpty() ? AnswerCheck.NONE : AnswerCheck.WHOLE;
    if (!whole.isEmpty() && solution.digits().isEmpty()) {
      result = AnswerCheck.GONE;
      losses.dropped(
          "solution",
          List.of(),
          target.name()
              + " checks only digits, and this solution has none: the answer check is lost.");
    } else if (reportContradiction(puzzle.givens(), solution, losses)) {
      result = AnswerCheck.GONE;
    } else if (whole.hasDrawing() || !whole.alternatives().isEmpty()) {
      weaken();
      losses.dropped(
          "solution",
          List.of(),
          target.name()
              + " checks one set of digits: the solution's shading, lines, symbols and alternatives"
              + " are left out.");
    }
    if (!whole.moves().isEmpty() || !whole.pencilMarks().isEmpty()) {
      losses.setting(
          "solution",
          target.name()
              + " has no place for the solution's tile moves and pencil marks, which no check"
              + " needs.");
    }
  }

  /** Whether the solution contradicts a given, in which case its check is reported as dropped. */
  public static boolean reportContradiction(
      Map<Cell, String> givens, Solution solution, Losses losses) {
    List<Cell> contradicted = contradictedGivens(givens, solution);
    if (!contradicted.isEmpty()) {
      losses.dropped(
          "solution",
          contradicted,
          "The solution contradicts a given, so nobody could pass the answer check: it is left"
              + " out.");
    }
    return !contradicted.isEmpty();
  }

  public static List<Cell> contradictedGivens(Map<Cell, String> givens, Solution solution) {
    return givens.keySet().stream()
        .filter(solution.digits()::containsKey)
        .filter(
            cell -> !requireNonNull(givens.get(cell)).equalsIgnoreCase(solution.digits().get(cell)))
        .toList();
  }

  /** The entries of a solution that has one character for each cell. */
  public static List<String> entries(String text) {
    List<String> entries = new ArrayList<>();
    text.codePoints().forEach(letter -> entries.add(Character.toString(letter)));
    return entries;
  }

  /** A solution from one entry for each cell of a square grid, with its margin or without. */
  public static Solution fitted(
      List<String> entries, Grid grid, Map<Cell, String> givens, Notes notes) {
    List<Cell> all = Cell.block(grid.firstWithMargin(), grid.lastWithMargin());
    List<Cell> board = Cell.block(new Cell(1, 1), new Cell(grid.rows(), grid.cols()));
    if (entries.size() == board.size() && board.size() < all.size()) {
      notes.warn(
          "solution",
          misfit(entries, all)
              + ", and is read as that of the "
              + grid.describe()
              + " board among them.");
    }
    return read(
        casedAs(givens, entries), entries.size() == board.size() ? board : all, grid, notes);
  }

  private static String misfit(List<String> entries, List<Cell> cells) {
    return "The solution has " + entries.size() + " entries for " + cells.size() + " cells";
  }

  /** SudokuPad needs an answer in small letters, even where the givens are capitals. */
  private static List<String> casedAs(Map<Cell, String> givens, List<String> entries) {
    String letters = String.join("", givens.values());
    boolean capitals =
        letters.chars().anyMatch(Character::isUpperCase)
            && letters.chars().noneMatch(Character::isLowerCase);
    return capitals
        ? entries.stream()
            .map(entry -> isLetter(entry) ? entry.toUpperCase(Locale.ROOT) : entry)
            .toList()
        : entries;
  }

  /** A solution from one entry for each cell. One that is all {@code 0} or all blank is none. */
  public static Solution read(List<String> entries, List<Cell> cells, Grid grid, Notes notes) {
    if (entries.stream().allMatch(entry -> entry.isBlank() || NO_DIGIT.contains(entry))) {
      return Solution.NONE;
    }
    if (entries.size() != cells.size()) {
      notes.cannotHold(
          "solution", misfit(entries, cells) + ", so nobody could pass its check. It is left out.");
      return Solution.NONE;
    }
    Map<Cell, String> digits = new TreeMap<>();
    List<Cell> any = new ArrayList<>();
    List<Cell> empty = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      String entry = entries.get(i);
      if (entry.equals(ANY)) {
        any.add(cells.get(i));
      } else if (!entry.isBlank() && !entry.equals(EMPTY)) {
        digits.put(cells.get(i), entry);
      } else if (grid.contains(cells.get(i))) {
        empty.add(cells.get(i));
      }
    }
    return Solution.builder().digits(digits).any(any).empty(empty).build();
  }

  public boolean isWritten() {
    return result == AnswerCheck.WHOLE || result == AnswerCheck.WEAKER;
  }

  /**
   * A digit, {@link #ANY} or {@link #EMPTY}. A cell of a sudoku that the solution skips takes any.
   */
  public String entry(Cell cell) {
    String digit = solution.digits().get(cell);
    if (digit != null) {
      return digit;
    }
    if (any.contains(cell)) {
      return ANY;
    } else if (empty.contains(cell)) {
      return EMPTY;
    } else if (puzzle.grid().contains(cell) && puzzle.givens().containsKey(cell)) {
      return puzzle.givens().get(cell);
    }
    boolean needsDigit = blocks.stream().anyMatch(block -> block.covers(cell));
    return needsDigit && puzzle.grid().contains(cell) ? ANY : EMPTY;
  }

  /**
   * The entry as SudokuPad's player must be given it. It turns givens and keys into small letters,
   * and then compares exactly. Where a solver could never match the entry, anything is accepted.
   */
  public String playerEntry(Cell cell) {
    String entry = entry(cell);
    String small = entry.toLowerCase(Locale.ROOT);
    boolean given = puzzle.givens().containsKey(cell);
    if (small.length() == 1 && (given || ENTERABLE.contains(small))) {
      return small;
    }
    weaken();
    losses.approximated(
        "solution",
        List.of(cell),
        small.length() > 1
            ? "SudokuPad checks one character a cell, so it accepts anything where the answer is"
                + " longer."
            : "SudokuPad's solvers can enter only 0 to 9 and A to Z, so it accepts anything where"
                + " the answer is another sign.");
    return ANY;
  }

  /** Whether this is one of the letters that SudokuPad's solvers can enter. */
  static boolean isLetter(String entry) {
    return entry.length() == 1 && LETTERS.contains(entry);
  }

  /** Reports an answer that has a letter both small and as a capital. */
  public void reportMixedCase() {
    Set<String> entries = new HashSet<>(solution.digits().values());
    if (entries.stream().anyMatch(entry -> isLetter(entry) && entries.contains(otherCase(entry)))) {
      weaken();
      losses.dropped(
          "solution",
          List.of(),
          "SudokuPad does not tell small letters from capitals, and this answer has both.");
    }
  }

  /** Reports the digits in cells that the tool's grid does not have. */
  public void reportOutside(Predicate<Cell> inGrid) {
    List<Cell> outside =
        puzzle.solution().digits().keySet().stream()
            .filter(cell -> !inGrid.test(cell) && !puzzle.givens().containsKey(cell))
            .toList();
    if (!outside.isEmpty()) {
      weaken();
      losses.dropped(
          "solution",
          outside,
          target.name()
              + " has no cells outside its grid, so the answer's digits there are left out.");
    }
  }

  private static String otherCase(String letter) {
    String small = letter.toLowerCase(Locale.ROOT);
    return small.equals(letter) ? letter.toUpperCase(Locale.ROOT) : small;
  }

  public void weaken() {
    result = AnswerCheck.WEAKER;
  }

  public AnswerCheck result() {
    return result;
  }
}
