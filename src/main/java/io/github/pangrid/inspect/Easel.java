package io.github.pangrid.inspect;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The pixels on which two pictures are compared.
 *
 * @param corner of the top left pixel, on the board
 */
record Easel(Point corner, int width, int height, double perCell) {
  private static final int FINEST = 32;
  private static final int LONGEST_SIDE = 2000;

  /** How many pixels may be painted over, counting each figure's box. */
  private static final double MOST_WORK = 1e9;

  /** How far outside the board ink is still looked at, in cells. */
  private static final int REACH = 20;

  /**
   * Large enough for the board and the figures' boxes, and coarser where there is much to paint.
   */
  static Easel around(Box board, List<Box> figures) {
    Box limit = board.grown(REACH);
    List<Box> parts = figures.stream().filter(limit::overlaps).map(limit::within).toList();
    Box all = parts.stream().reduce(board, Box::with).grown(0.25);
    double work = parts.stream().mapToDouble(box -> box.width() * box.height()).sum();
    double perCell =
        Math.min(
            FINEST,
            Math.min(
                LONGEST_SIDE / Math.max(all.width(), all.height()), Math.sqrt(MOST_WORK / work)));
    // No grid line may run between two pixels, where rounding would decide which one it takes.
    Point corner =
        new Point(Math.floor(all.left()) - 0.5 / perCell, Math.floor(all.top()) - 0.5 / perCell);
    return new Easel(
        corner,
        (int) Math.ceil((all.right() - corner.x()) * perCell),
        (int) Math.ceil((all.bottom() - corner.y()) * perCell),
        perCell);
  }

  /** The same pixels, for a board on which everything lies further right and down. */
  Easel moved(Point by) {
    return new Easel(corner.plus(by.x(), by.y()), width, height, perCell);
  }

  /** The nearest pixel. They are numbered row by row. */
  int pixelAt(Point point) {
    return row(point.y()) * width + column(point.x());
  }

  int column(double x) {
    return (int) Math.max(0, Math.min(width - 1, (x - corner.x()) * perCell));
  }

  int row(double y) {
    return (int) Math.max(0, Math.min(height - 1, (y - corner.y()) * perCell));
  }

  /** Whether a pixel within so many cells of this one passes the test. */
  boolean anyNear(int pixel, double distance, IntPredicate test) {
    int reach = (int) Math.ceil(distance * perCell);
    int row = pixel / width;
    int column = pixel % width;
    for (int y = Math.max(0, row - reach); y <= Math.min(height - 1, row + reach); y++) {
      for (int x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) {
        if (test.test(y * width + x)) {
          return true;
        }
      }
    }
    return false;
  }

  Point middleOf(int pixel) {
    int row = pixel / width;
    return corner.plus((pixel % width + 0.5) / perCell, (row + 0.5) / perCell);
  }
}
