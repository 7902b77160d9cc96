package io.github.pangrid.format.penpa.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The points of a square board, which has two hidden rows of cells on every side of its area. */
public final class SquarePoints implements Points {
  private static final int HIDDEN = 2;

  /** For each cell in turn, a run of points at these steps from its middle. */
  @SuppressWarnings("ArrayRecordComponent") // A private constant, read for every point.
  private record Block(Spot spot, int first, double... steps) {
    int perCell() {
      return steps.length / 2;
    }
  }

  private static final List<Block> BLOCKS =
      List.of(
          new Block(Spot.CELL, 0, 0, 0),
          new Block(Spot.VERTEX, 1, 0.5, 0.5),
          new Block(Spot.EDGE, 2, 0, 0.5),
          new Block(Spot.EDGE, 3, 0.5, 0),
          new Block(Spot.CORNER, 4, -0.25, -0.25, 0.25, -0.25, -0.25, 0.25, 0.25, 0.25),
          new Block(Spot.SIDE, 8, 0, -0.3, 0.3, 0, -0.3, 0, 0, 0.3));

  private final Header header;
  private final int width;
  private final int cells;
  private final Point middle;
  // Where a step to the right, and one down, go on the screen.
  private final Point across;
  private final Point down;

  /** {@code corner} is where the area's top-left corner is seen. */
  public SquarePoints(Header header, Point corner) {
    Limit.BOARD_SIDE.check(Math.max(header.nx(), header.ny()));
    if (header.nx() < 1 || header.ny() < 1 || header.rotation() % 90 != 0) {
      throw new PangridException(
          "this Penpa+ puzzle has no possible board: %s×%s, turned by %s°"
              .formatted(header.nx(), header.ny(), header.rotation()));
    }
    this.header = header;
    width = header.nx() + 2 * HIDDEN;
    cells = width * (header.ny() + 2 * HIDDEN);
    across = Point.ORIGIN.step(1, header.onScreen(0));
    down = Point.ORIGIN.step(1, header.onScreen(90));
    boolean onItsSide = across.x() == 0;
    middle =
        corner.plus(
            (onItsSide ? header.ny() : header.nx()) / 2.0,
            (onItsSide ? header.nx() : header.ny()) / 2.0);
  }

  @Override
  public Header header() {
    return header;
  }

  /** The area without the hidden rows, as it is seen. */
  public Box area() {
    return Box.around(List.of(seen(0, 0), seen(header.nx(), header.ny())));
  }

  private Point seen(double x, double y) {
    double dx = x - header.nx() / 2.0;
    double dy = y - header.ny() / 2.0;
    return middle.plus(dx * across.x() + dy * down.x(), dx * across.y() + dy * down.y());
  }

  private Block block(int number) {
    int run = number / cells;
    return BLOCKS.get(run < 4 ? run : run < 8 ? 4 : 5);
  }

  @Override
  public @Nullable Spot spot(int number) {
    return number < 0 || number >= 12 * cells ? null : block(number).spot();
  }

  @Override
  public Point position(int number) {
    Block block = block(number);
    int offset = number - block.first() * cells;
    int cell = offset / block.perCell();
    int row = cell / width;
    int step = 2 * (offset % block.perCell());
    return seen(
        cell % width - HIDDEN + 0.5 + block.steps()[step],
        row - HIDDEN + 0.5 + block.steps()[step + 1]);
  }

  @Override
  public int nearest(Point place, Set<Spot> kinds) {
    double dx = place.x() - middle.x();
    double dy = place.y() - middle.y();
    // From the middle of the first hidden cell, as stored.
    double x = dx * across.x() + dy * across.y() + header.nx() / 2.0 + HIDDEN - 0.5;
    double y = dx * down.x() + dy * down.y() + header.ny() / 2.0 + HIDDEN - 0.5;
    int nearest = NONE;
    double least = Double.MAX_VALUE;
    for (Block block : BLOCKS) {
      int count = kinds.contains(block.spot()) ? block.perCell() : 0;
      for (int i = 0; i < count; i++) {
        double col = x - block.steps()[2 * i];
        double row = y - block.steps()[2 * i + 1];
        double offX = col - Math.round(col);
        double offY = row - Math.round(row);
        long cell = Math.round(row) * width + Math.round(col);
        if (offX * offX + offY * offY < least - 1e-9
            && Math.round(col) >= 0
            && Math.round(col) < width
            && cell >= 0
            && cell < cells) {
          least = offX * offX + offY * offY;
          nearest = block.first() * cells + (int) cell * block.perCell() + i;
        }
      }
    }
    return nearest;
  }

  @Override
  public List<Point> corners(int cell) {
    return spot(cell) == Spot.CELL
        ? Box.around(List.of(position(cell))).grown(0.5).corners()
        : List.of();
  }
}
