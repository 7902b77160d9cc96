package io.github.pangrid.format.penpa.write;

import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.report.internal.Losses;
import java.util.List;

/**
 * How the app's nearest element differs from a figure.
 *
 * @param spoils whether a solver may no longer read the same clue
 */
record Flaw(String what, boolean spoils, Figure figure, String message) {
  void report(Grid grid, Losses losses) {
    List<Cell> cells = Footprint.cellsOf(grid, figure);
    if (spoils) {
      losses.dropped(what, cells, message);
    } else {
      losses.approximated(what, cells, message);
    }
  }
}
