package io.github.pangrid.draw;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.Set;

/** The part of a board that fog hides at the start. */
public final class Fogged {
  private Fogged() {}

  /** In reading order, those of the margin included. None if the puzzle has no fog. */
  public static List<Cell> cells(Puzzle puzzle) {
    Fog fog = puzzle.fog();
    if (fog == null) {
      return List.of();
    }
    Grid grid = puzzle.grid();
    Set<Cell> lit = Set.copyOf(fog.lit());
    List<Cell> all =
        grid.isSquare() ? Cell.block(grid.firstWithMargin(), grid.lastWithMargin()) : grid.cells();
    return all.stream().filter(cell -> !lit.contains(cell)).toList();
  }
}
