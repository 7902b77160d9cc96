package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Boundary;
import io.github.pangrid.rules.Groups;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Infers the rules that have no drawing of their own. */
final class BoardRulesInText {
  private BoardRulesInText() {}

  /**
   * Sudoku's own rules, where the board and the text are a sudoku's and no digit says otherwise.
   */
  static List<Clue> sudoku(Puzzle puzzle, RulesText rules, Dialect dialect, boolean regionsAreNew) {
    Grid grid = puzzle.grid();
    boolean hasLatin = !puzzle.clues(Latin.class).isEmpty();
    if ((dialect.statesSudokuRules() && !(regionsAreNew && hasLatin))
        || grid.rows() != grid.cols()
        || !grid.holes().isEmpty()) {
      return List.of();
    }
    Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
    boolean boxed =
        DrawnRegions.areSudokuRegions(grid.regions(), grid)
            && !Groups.anyRepeats(grid.regions(), digits);
    boolean hasOtherAnswer = puzzle.solution().hasDrawing() && puzzle.solution().digits().isEmpty();
    boolean evident =
        boxed
            && !hasOtherAnswer
            && (rules.isEmpty()
                || hasLatin
                || grid.regions().equals(Grid.sudoku(grid.rows()).regions()));
    Latin board = Groups.wholeBoard(grid);
    boolean hasGaps =
        !puzzle.solution().digits().isEmpty() && !digits.keySet().containsAll(board.cells());
    if (!(evident || rules.states(board)) || hasGaps || Groups.anyRepeats(board.groups(), digits)) {
      return List.of();
    }
    return Stream.<Clue>concat(
            hasLatin ? Stream.empty() : Stream.of(board),
            boxed ? Stream.of(Clue.Global.DISTINCT_REGIONS) : Stream.empty())
        .toList();
  }

  /** The rules about the whole board that the text states and the puzzle does not yet have. */
  static List<Clue.Global> globals(Puzzle puzzle, RulesText rules) {
    return stated(puzzle, rules).stream().filter(rule -> !puzzle.has(rule)).toList();
  }

  static List<Clue.Global> stated(Puzzle puzzle, RulesText rules) {
    if (rules.isEmpty() || rules.states("lies")) {
      return List.of();
    }
    Set<String> types =
        puzzle.annotations().stream().map(Annotation::type).collect(Collectors.toSet());
    boolean allDots = rules.states("all-dots");
    List<Clue.Global> found = new ArrayList<>();
    for (Clue.Global rule : Clue.Global.values()) {
      boolean stated =
          switch (rule) {
            case DISTINCT_REGIONS -> false;
            case NON_CONSECUTIVE ->
                rules.states(rule)
                    || (allDots && rules.states("difference") && types.contains("difference"))
                    || rules.states("all-white-dots");
            case NEGATIVE_RATIO ->
                rules.states(rule)
                    || (allDots
                        && rules.states("ratio")
                        && (types.contains("ratio") || types.contains("difference")));
            case NEGATIVE_XV -> rules.states(rule) && rules.states("xv");
            case DISJOINT_GROUPS -> rules.states(rule) && puzzle.has(Clue.Global.DISTINCT_REGIONS);
            default -> rules.states(rule);
          };
      if (stated) {
        found.add(rule);
      }
    }
    return found;
  }

  /**
   * Whether the rules say that digits may not repeat on shaded cells, and these make whole regions.
   */
  static List<Clue> extraRegions(List<Clue> clues, RulesText rules, Grid grid) {
    List<Clue> regions = new ArrayList<>();
    if (clues.stream().noneMatch(Area.class::isInstance)
        && clues.stream().anyMatch(Shading.class::isInstance)
        && rules.states(Area.Kind.EXTRA_REGION.id())) {
      for (Clue clue : clues.stream().filter(Shading.class::isInstance).toList()) {
        List<List<Cell>> parts = Boundary.pieces(grid, clue.cells());
        if (parts.stream().allMatch(part -> part.size() == grid.rows())) {
          parts.forEach(part -> regions.add(new Area(Area.Kind.EXTRA_REGION, part)));
        }
      }
    }
    return regions;
  }
}
