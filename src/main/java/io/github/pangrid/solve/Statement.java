package io.github.pangrid.solve;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All that a puzzle's clues ask of its digits, and what they ask that cannot be stated. */
final class Statement {
  /** Letters are numbered from here, so that each entry is one number. */
  private static final int FIRST_LETTER = 1_000_000;

  final List<Constraint> constraints = new ArrayList<>();
  final List<Finding> unchecked = new ArrayList<>();

  /** What each cell with a digit may hold, in reading order. */
  final Map<Cell, int[]> candidates = new TreeMap<>();

  /** The cells that have a digit. The other candidates are those of unseen unknowns. */
  final List<Cell> cells;

  private final List<String> letters = new ArrayList<>();

  /** For the search for digits. */
  static Statement of(Puzzle puzzle) {
    List<Cell> toFill = Groups.toFill(puzzle);
    if (toFill.isEmpty()) {
      throw new PangridException(
          GenreTable.stated(puzzle).isPresent()
              ? "the puzzle has no digits to find: pangrid does not solve pencil puzzles"
              : "the puzzle has no digits to find, as far as pangrid can tell: it knows no rule on"
                  + " rows, columns or regions here. If it is a sudoku, say so in the rules");
    }
    Surroundings around = new Surroundings(puzzle);
    List<String> digits = around.digitSet().digits();
    if ((long) toFill.size() * digits.size() > DigitSearch.MOST_CANDIDATES) {
      throw new PangridException(
          "the board is too large to solve: %d cells of %d digits make more than %d candidates"
              .formatted(toFill.size(), digits.size(), DigitSearch.MOST_CANDIDATES));
    }
    Statement statement = new Statement(toFill, digits, puzzle.givens());
    for (Clue clue : puzzle.clues(Clue.class)) {
      Catalogue.demands(clue, around).forEach(demand -> statement.add(clue.type(), demand));
    }
    return statement;
  }

  Statement(List<Cell> toFill, List<String> digits, Map<Cell, String> known) {
    int[] values = digits.stream().mapToInt(this::valueOf).sorted().distinct().toArray();
    toFill.forEach(cell -> candidates.put(cell, values));
    known.forEach((cell, entry) -> candidates.put(cell, new int[] {valueOf(entry)}));
    cells = List.copyOf(candidates.keySet());
  }

  void add(List<Constraint> more) {
    for (Constraint constraint : more) {
      if (constraint instanceof Constraint.Among among) {
        candidates.put(
            among.unknown(),
            among.values().stream().mapToInt(value -> value).sorted().distinct().toArray());
      } else {
        constraints.add(constraint);
      }
    }
  }

  private void add(String type, Demand demand) {
    if (demand instanceof Demand.Holds holds) {
      add(holds.constraints());
    } else if (demand instanceof Demand.Searched searched) {
      add(searched.constraints());
    } else if (demand instanceof Demand.Open open) {
      unchecked.add(Finding.unchecked(type, open.cells(), open.reason()));
    } else if (demand instanceof Demand.IfNumbers either) {
      if (either.needed().stream()
          .allMatch(cell -> candidates.containsKey(cell) && !mayBeLetter(cell))) {
        either.then().forEach(each -> add(type, each));
      } else {
        add(type, either.otherwise());
      }
    } else {
      List<Cell> lettered =
          ((Demand.NoLetters) demand).cells().stream().filter(this::mayBeLetter).toList();
      if (!lettered.isEmpty()) {
        unchecked.add(Finding.unchecked(type, lettered, "These cells may hold letters."));
      }
    }
  }

  private boolean mayBeLetter(Cell cell) {
    int[] values = candidates.get(cell);
    return values != null && isLetter(values[values.length - 1]);
  }

  static boolean isLetter(int value) {
    return value >= FIRST_LETTER;
  }

  int valueOf(String entry) {
    if (Digits.isNumber(entry)) {
      return Integer.parseInt(entry);
    }
    if (!letters.contains(Digits.plain(entry))) {
      letters.add(Digits.plain(entry));
    }
    return FIRST_LETTER + letters.indexOf(Digits.plain(entry));
  }

  String entryOf(int value) {
    return isLetter(value) ? letters.get(value - FIRST_LETTER) : Integer.toString(value);
  }

  <C extends Constraint> List<C> all(Class<C> primitive) {
    return constraints.stream().filter(primitive::isInstance).map(primitive::cast).toList();
  }
}
