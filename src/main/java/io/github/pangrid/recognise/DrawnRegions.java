package io.github.pangrid.recognise;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.sight.RulesText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds a sudoku's regions where a link has only thick lines. */
final class DrawnRegions {
  private static final int MOST_DIGITS = 9;

  private DrawnRegions() {}

  /**
   * A board without regions gains those into which its thick black lines cut it, if they are a
   * sudoku's.
   */
  static Puzzle applied(Puzzle puzzle, RulesText rules) {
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
    if (!(areSudokuRegions(areas, grid) || areStatedRegions(areas, grid, rules))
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

  /** Where the rules speak of them, a board may have any that the digits can fill. */
  static boolean areStatedRegions(List<List<Cell>> regions, Grid grid, RulesText rules) {
    long boxes =
        regions.stream()
            .filter(region -> region.size() > 2 && region.size() <= MOST_DIGITS)
            .count();
    boolean fit =
        (boxes == regions.size() && grid.rows() <= MOST_DIGITS)
            || (2 * boxes > regions.size() && rules.mentions("outlined region"));
    return regions.size() > 1 && fit && rules.states(Clue.Global.DISTINCT_REGIONS);
  }

  static boolean areSudokuRegions(List<List<Cell>> regions, Grid grid) {
    return grid.rows() == grid.cols()
        && regions.size() == grid.rows()
        && regions.stream().allMatch(region -> region.size() == grid.rows());
  }
}
