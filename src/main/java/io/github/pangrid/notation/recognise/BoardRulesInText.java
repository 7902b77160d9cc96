package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.notation.BoardLines;
import io.github.pangrid.notation.Boundary;
import io.github.pangrid.notation.Outlines;
import io.github.pangrid.rules.Groups;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Infers the rules that have no drawing of their own, and the regions that are only thick lines.
 */
final class BoardRulesInText {
  private BoardRulesInText() {}

  /**
   * A board without regions gains those into which its thick black lines cut it, if they are a
   * sudoku's.
   */
  static Puzzle withDrawnRegions(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    if (!grid.regions().isEmpty() || grid.rows() != grid.cols() || grid.rows() < 4) {
      return puzzle;
    }
    Set<Segment> thick = new HashSet<>();
    for (Mark mark : puzzle.marks()) {
      if (mark.figure() instanceof Path path
          && path.paint().stroke().equals(Color.BLACK)
          && path.paint().dash().isEmpty()
          && path.paint().width() >= BoardLines.THICK - 0.02) {
        Outlines.flattened(path.outline()).forEach(run -> addEdges(run, grid.rows(), thick));
      }
    }
    List<List<Cell>> areas = thick.isEmpty() ? List.of() : Boundary.areas(grid, thick);
    if (!areSudokuRegions(areas, grid)
        || !(grid.ruling().frame() || thick.containsAll(Boundary.frame(grid)))) {
      return puzzle;
    }
    Ruling ruling = grid.ruling();
    return puzzle.toBuilder()
        .grid(
            grid.withRegions(areas)
                .withRuling(
                    new Ruling(
                        ruling.lines(),
                        true,
                        ruling.dots(),
                        ruling.coversMargin(),
                        ruling.erased())))
        .build();
  }

  private static void addEdges(List<Point> run, int size, Set<Segment> edges) {
    for (int i = 1; i < run.size(); i++) {
      Segment line = new Segment(run.get(i - 1), run.get(i));
      Point from = line.from();
      boolean level = from.y() == line.to().y();
      int length =
          from.x() % 1 == 0 && from.y() % 1 == 0 && (level || from.x() == line.to().x())
              ? (int) Math.min(size + 2, from.distance(line.to()))
              : 0;
      for (int step = 0; step < length; step++) {
        edges.add(
            new Segment(from.step(step, level ? 0 : 90), from.step(step + 1, level ? 0 : 90)));
      }
    }
  }

  private static boolean areSudokuRegions(List<List<Cell>> regions, Grid grid) {
    return grid.rows() == grid.cols()
        && regions.size() == grid.rows()
        && regions.stream().allMatch(region -> region.size() == grid.rows());
  }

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
        areSudokuRegions(grid.regions(), grid) && !Groups.anyRepeats(grid.regions(), digits);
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

  /**
   * The rules that the text states and the puzzle does not yet have. {@code clues} are all that it
   * has.
   */
  static List<Clue> globals(Puzzle puzzle, RulesText rules, List<Clue> clues) {
    if (rules.isEmpty() || rules.states("lies")) {
      return List.of();
    }
    Set<String> types = clues.stream().map(Clue::type).collect(Collectors.toSet());
    boolean allDots = rules.states("all-dots");
    List<Clue> found = new ArrayList<>();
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
      if (stated && !puzzle.has(rule)) {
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
