package io.github.pangrid.render.board;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.model.Color;
import io.github.pangrid.render.paint.Ink;
import java.util.Set;

/**
 * Keeps the house's lines near one weight on paper, whatever the size of a board's cells: borders
 * bold, and grid lines grey.
 *
 * @param masked whether white ink hides a part of the lines, which it would not if they grew
 */
public record LineWeights(boolean masked) {
  /** In millimetres. The widths are meant for cells of this size. */
  private static final double USUAL_CELL = 12;

  private static final double BOLDER = 1.25;
  private static final Color GRID_LINE = Color.rgb(0x606060);

  /** A wider frame would touch the cages and sums inside it. */
  private static final double MOST_GROWTH = 1.4;

  private static final Set<Double> WIDTHS =
      Set.of(BoardLines.THIN, BoardFigures.REGION_WIDTH, BoardFigures.FRAME_WIDTH);

  Ink at(double cellSize, Ink ink) {
    if (ink instanceof Ink.Drawing line
        && !line.paint().hasFill()
        && line.paint().stroke().equals(Color.BLACK)
        && WIDTHS.contains(line.paint().width())) {
      boolean thin = line.paint().width() == BoardLines.THIN;
      double growth =
          Math.min((thin ? 1 : BOLDER) * USUAL_CELL / cellSize, masked ? 1 : MOST_GROWTH);
      return new Ink.Drawing(
          line.outline(),
          line.paint()
              .withWidth(line.paint().width() * growth)
              .withColors(Color.CLEAR, thin ? GRID_LINE : Color.BLACK));
    }
    return ink;
  }
}
