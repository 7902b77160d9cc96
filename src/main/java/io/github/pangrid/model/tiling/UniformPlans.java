package io.github.pangrid.model.tiling;

import static io.github.pangrid.model.tiling.Offset.ROOT2;
import static io.github.pangrid.model.tiling.Offset.ROOT3;
import static io.github.pangrid.model.tiling.Offset.at;
import static io.github.pangrid.model.tiling.Offset.polar;
import static io.github.pangrid.model.tiling.Offset.ring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The lattices that repeat a unit of a few polygons. Each tiling has a dual, whose cells lie on its
 * vertices and whose vertices lie on its cells, so one table serves both.
 */
final class UniformPlans {
  private static final double H = ROOT3 / 2;

  private final Plan plan = new Plan();
  private final Map<Long, Integer> numbers = new HashMap<>();
  private final boolean dual;

  private UniformPlans(boolean dual) {
    this.dual = dual;
  }

  /** A polygon of the unit: its middle, and from there its corners and the middles of its sides. */
  private record Polygon(Offset middle, List<Offset> corners, List<Offset> sides) {}

  private static Polygon square(Offset middle, double firstCorner, double firstSide) {
    return new Polygon(middle, ring(ROOT2 / 2, firstCorner, 4), ring(0.5, firstSide, 4));
  }

  private static Polygon triangle(Offset middle, double firstCorner, double firstSide) {
    return new Polygon(middle, ring(ROOT3 / 3, firstCorner, 3), ring(ROOT3 / 6, firstSide, 3));
  }

  private static Polygon rhombus(Offset middle, double axis, double... sides) {
    List<Offset> corners =
        List.of(
            polar(H, axis), polar(0.5, axis + 90), polar(H, axis + 180), polar(0.5, axis + 270));
    return new Polygon(middle, corners, at(0.5, sides));
  }

  static Plan cube(int size) {
    UniformPlans cube = new UniformPlans(false);
    for (int j = 0; j < size; j++) {
      for (int i = 0; i < size; i++) {
        double down = i - j / 2.0 + 0.25;
        cube.lay(
            true,
            List.of(
                List.of(rhombus(new Offset((i - j) * H, -(i + j + 1) / 2.0), 0, 30, 150, 210, 330)),
                List.of(rhombus(new Offset(-(j + 0.5) * H, down), 60, 30, 90, 210, 270)),
                List.of(rhombus(new Offset((j + 0.5) * H, down), -60, 330, 90, 150, 270))));
      }
    }
    return cube.finish();
  }

  static Plan truncatedSquare(int size, boolean dual) {
    UniformPlans tiling = new UniformPlans(dual);
    int across = size + 2;
    int down = 2 * size + 2;
    for (int unit = 0; unit < across * down; unit++) {
      // The dual is numbered column by column.
      int i = dual ? unit / down : unit % across;
      int j = dual ? unit % down : unit / across;
      Offset first = new Offset(2 * i + j % 2, j);
      Offset second = first.plus(1, 0);
      double octagonRadius = ROOT2 / 2 / Math.cos(Math.toRadians(22.5));
      tiling.lay(
          isInner(i, across) && isInner(j, down),
          List.of(
              List.of(new Polygon(first, ring(octagonRadius, 22.5, 8), ring(ROOT2 / 2, 0, 8))),
              List.of(new Polygon(second, ring(ROOT2 - 1, 45, 4), ring(1 - ROOT2 / 2, 0, 4)))));
      if (dual) {
        second.plusEach(ring(0.5, 0, 4)).forEach(place -> tiling.add(Spot.EDGE, place, false));
      }
    }
    return tiling.finish();
  }

  static Plan snubSquare(int size, boolean dual) {
    return repeat(
        size,
        dual,
        (i, j) -> {
          Offset hub = new Offset(i * (1 + H) + j / 2.0, j * (1 + H) - i / 2.0);
          return List.of(
              List.of(square(hub, 45, 0)),
              List.of(
                  triangle(hub.plus(0.5 + ROOT3 / 6, 0), 0, 60),
                  triangle(hub.plus(0, 0.5 + ROOT3 / 6), 90, 30),
                  triangle(hub.plus(0.5, 0.5 + ROOT3 / 3), 30, 90)),
              List.of(square(hub.plus(0.75 + ROOT3 / 4, 0.25 + ROOT3 / 4), 15, 60)),
              List.of(triangle(hub.plus(0.5 + ROOT3 / 3, -0.5), 60, 0)));
        });
  }

  static Plan rhombitrihexagonal(int size, boolean dual) {
    double reach = 0.5 + H;
    return repeat(
        size,
        dual,
        (i, j) -> {
          Offset hub = new Offset(ROOT3 * reach * i, reach * (2 * j - i % 2));
          return List.of(
              List.of(new Polygon(hub, ring(1, 0, 6), ring(H, 30, 6))),
              List.of(square(hub.plus(0, -reach), 45, 0)),
              List.of(triangle(hub.plus(0.5 + ROOT3 / 6, -reach), 0, 180)),
              List.of(triangle(hub.plus(-0.5 - ROOT3 / 6, -reach), 180, 0)),
              List.of(square(hub.plus(reach * H, -reach / 2), 15, -30)),
              List.of(square(hub.plus(-reach * H, -reach / 2), -15, 30)));
        });
  }

  private static Plan repeat(
      int size, boolean dual, BiFunction<Integer, Integer, List<List<Polygon>>> unit) {
    UniformPlans tiling = new UniformPlans(dual);
    int side = size + 2;
    for (int j = 0; j < side; j++) {
      for (int i = 0; i < side; i++) {
        tiling.lay(isInner(i, side) && isInner(j, side), unit.apply(i, j));
      }
    }
    return tiling.finish();
  }

  private static boolean isInner(int index, int count) {
    return index > 0 && index < count - 1;
  }

  /** Numbers a unit's middles, corners and sides. The polygons of one group take turns. */
  private void lay(boolean onUsualBoard, List<List<Polygon>> groups) {
    for (List<Polygon> group : groups) {
      for (Polygon polygon : group) {
        int number = add(dual ? Spot.VERTEX : Spot.CELL, polygon.middle(), onUsualBoard);
        if (!dual) {
          plan.outlines.put(number, polygon.middle().plusEach(polygon.corners()));
        }
      }
    }
    inTurns(
        groups,
        Polygon::corners,
        (polygon, place) -> {
          int number = add(dual ? Spot.CELL : Spot.VERTEX, place, onUsualBoard);
          if (dual) {
            plan.outlines
                .computeIfAbsent(number, unused -> new ArrayList<>())
                .add(polygon.middle());
          }
        });
    inTurns(groups, Polygon::sides, (polygon, place) -> add(Spot.EDGE, place, false));
  }

  private static void inTurns(
      List<List<Polygon>> groups,
      Function<Polygon, List<Offset>> ring,
      BiConsumer<Polygon, Offset> visit) {
    for (List<Polygon> group : groups) {
      for (int i = 0; i < ring.apply(group.get(0)).size(); i++) {
        for (Polygon polygon : group) {
          visit.accept(polygon, polygon.middle().plus(ring.apply(polygon).get(i)));
        }
      }
    }
  }

  /** Returns the number that stands for the place, which is an earlier one if it has been met. */
  private int add(Spot spot, Offset place, boolean onUsualBoard) {
    Integer earlier = numbers.putIfAbsent(place.key(), plan.places.size());
    int number = plan.add(earlier == null ? spot : null, place);
    if (earlier == null && spot == Spot.CELL && onUsualBoard) {
      plan.usualCells.add(number);
    }
    return earlier == null ? number : earlier;
  }

  /** The outline runs clockwise. The points start with the two corners that were met first. */
  private void putInOrder(int cell, List<Offset> outline) {
    Offset first = outline.get(0);
    Offset second = outline.get(1);
    outline.sort(Comparator.comparingDouble(plan.places.get(cell)::angleTo));
    List<Offset> order = new ArrayList<>(outline);
    Collections.rotate(order, -order.indexOf(first));
    if (!order.get(1).equals(second)) {
      Collections.reverse(order.subList(1, order.size()));
    }
    plan.cornerOrders.put(cell, order);
  }

  private Plan finish() {
    if (dual) {
      plan.outlines.values().removeIf(outline -> outline.size() < 3);
      plan.outlines.forEach(this::putInOrder);
    }
    return plan;
  }
}
