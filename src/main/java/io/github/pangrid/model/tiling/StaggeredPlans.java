package io.github.pangrid.model.tiling;

import static io.github.pangrid.model.tiling.Offset.ROOT3;
import static io.github.pangrid.model.tiling.Offset.at;
import static io.github.pangrid.model.tiling.Offset.ring;

import java.util.List;
import java.util.stream.IntStream;

/** The lattices whose every second row is shifted by half a cell. */
final class StaggeredPlans {
  private static final double ROW_HEIGHT = ROOT3 / 2;
  private static final double RADIUS = 1 / ROOT3;
  private static final double SLACK = 0.01;
  private static final List<Offset> BASE = List.of(new Offset(0, 0));

  private StaggeredPlans() {}

  /** A run of numbers: these points for each base point in turn. Only cells have an outline. */
  private record Block(Spot spot, List<Offset> points, List<Offset> outline) {
    Block(Spot spot, List<Offset> points) {
      this(spot, points, List.of());
    }
  }

  static Plan hex(int size) {
    int side = 3 * size + 1;
    Plan plan =
        lay(
            side,
            ROW_HEIGHT,
            new Block(Spot.CELL, BASE, ring(RADIUS, 210, 6)),
            new Block(Spot.VERTEX, at(RADIUS, 90)),
            new Block(Spot.VERTEX, at(RADIUS, 150)),
            new Block(Spot.EDGE, at(0.5, 120)),
            new Block(Spot.EDGE, at(0.5, 60)),
            new Block(Spot.EDGE, at(0.5, 0)),
            new Block(Spot.SIDE, at(1 / 3.0, 240, 300, 180, 0, 120, 60)),
            new Block(Spot.CORNER, at(1 / 3.0, 210, 270, 330, 150, 90, 30)));
    int middle = (side * side + 3 * size * (size % 2)) / 2;
    return plan.boardAround(
        middle,
        (dx, dy) -> {
          double rows = Math.abs(dy) / ROW_HEIGHT;
          return Math.max(rows, Math.abs(dx) + rows / 2) < size - SLACK;
        });
  }

  static Plan triangle(int size) {
    int side = 4 * size / 3 + 4;
    Plan plan =
        lay(
            side,
            ROW_HEIGHT,
            new Block(Spot.VERTEX, BASE),
            new Block(Spot.CELL, at(RADIUS, 90), ring(RADIUS, 270, 3)),
            new Block(Spot.CELL, at(RADIUS, 150), ring(RADIUS, 210, 3)),
            new Block(Spot.EDGE, at(0.5, 120)),
            new Block(Spot.EDGE, at(0.5, 60)),
            new Block(Spot.EDGE, at(0.5, 0)),
            new Block(Spot.SIDE, at(0.32, 240, 300, 180, 0, 120, 60)),
            new Block(Spot.CORNER, at(0.32, 210, 330, 270, 90, 150, 30)));
    int top = side * side + 5 * side / 2 - 1;
    return plan.boardAround(
        top, (dx, dy) -> dy + RADIUS < size * ROW_HEIGHT && Math.abs(dx) * ROOT3 < dy + RADIUS);
  }

  static Plan pyramid(int size) {
    int side = size + 4;
    List<Offset> brick = steps(-0.5, -0.5, 0, -0.5, 0.5, -0.5, 0.5, 0.5, 0, 0.5, -0.5, 0.5);
    Plan plan =
        lay(
            side,
            1,
            new Block(Spot.CELL, BASE, brick),
            new Block(Spot.VERTEX, steps(0.5, -0.5)),
            new Block(Spot.VERTEX, steps(0.5, 0.5)),
            new Block(Spot.EDGE, steps(0.5, 0)),
            new Block(Spot.EDGE, steps(-0.25, 0.5, 0.25, 0.5)),
            new Block(Spot.CORNER, steps(-0.25, -0.25, 0.25, -0.25, -0.25, 0.25, 0.25, 0.25)),
            // A vertex is also a corner of the brick whose side it halves.
            new Block(Spot.CORNER, steps(0.5, -0.75)),
            new Block(Spot.CORNER, steps(0.5, 0.75)));
    return plan.boardAround(
        5 * side / 2, (dx, dy) -> dy < size - SLACK && Math.abs(dx) < dy / 2 + SLACK);
  }

  private static List<Offset> steps(double... xy) {
    return IntStream.range(0, xy.length / 2)
        .mapToObj(i -> new Offset(xy[2 * i], xy[2 * i + 1]))
        .toList();
  }

  private static Plan lay(int side, double rowHeight, Block... blocks) {
    Plan plan = new Plan();
    for (Block block : blocks) {
      for (int base = 0; base < side * side; base++) {
        int row = base / side;
        Offset origin = new Offset(base % side + row % 2 / 2.0, row * rowHeight);
        for (Offset step : block.points()) {
          Offset place = origin.plus(step);
          int number = plan.add(block.spot(), place);
          if (block.spot() == Spot.CELL) {
            plan.outlines.put(number, place.plusEach(block.outline()));
          }
        }
      }
    }
    return plan;
  }
}
