package io.github.pangrid.model;

import java.util.List;

/**
 * Fog that hides the board until correct digits light it.
 *
 * @param lit the cells that are clear from the start
 * @param digitsLightNeighbors whether a correct digit lights the 3×3 block round it
 */
public record Fog(List<Cell> lit, boolean digitsLightNeighbors, List<Trigger> triggers) {
  public Fog {
    lit = Sorted.list(lit);
    triggers = List.copyOf(triggers);
  }

  /** The triggers that say what {@link #digitsLightNeighbors} does. */
  public static List<Trigger> usualTriggers(Grid grid) {
    return grid.cells().stream()
        .map(
            cell ->
                new Trigger(
                    List.of(cell),
                    Cell.block(cell.plus(-1, -1), cell.plus(1, 1)).stream()
                        .filter(grid::reaches)
                        .toList()))
        .toList();
  }

  /** Once all of {@code solved} are right, {@code lights} are lit. */
  public record Trigger(List<Cell> solved, List<Cell> lights) {
    public Trigger {
      solved = Sorted.list(solved);
      lights = Sorted.list(lights);
    }
  }
}
