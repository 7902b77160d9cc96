package io.github.pangrid.model.tiling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A lattice's numbered points and cells, before it is turned and placed. */
final class Plan {
  /** By number. A number whose point repeats an earlier one stays unused, as null. */
  final List<@Nullable Spot> spots = new ArrayList<>();

  final List<Offset> places = new ArrayList<>();
  final Map<Integer, List<Offset>> outlines = new HashMap<>();
  final List<Integer> usualCells = new ArrayList<>();

  /** A cell's corners in the order of their points, where that is not the order of its outline. */
  final Map<Integer, List<Offset>> cornerOrders = new HashMap<>();

  int add(@Nullable Spot spot, Offset place) {
    spots.add(spot);
    places.add(place);
    return places.size() - 1;
  }

  /** After one unused number, a point towards each corner of each cell of the usual board. */
  Plan withCornerPoints() {
    add(null, new Offset(0, 0));
    for (int cell : usualCells) {
      Offset middle = places.get(cell);
      for (Offset corner :
          cornerOrders.getOrDefault(cell, outlines.getOrDefault(cell, List.of()))) {
        add(
            Spot.CORNER,
            middle.plus(0.75 * (corner.x() - middle.x()), 0.75 * (corner.y() - middle.y())));
      }
    }
    return this;
  }

  /** Makes the usual board of the cells whose offset from cell {@code origin} passes the test. */
  Plan boardAround(int origin, BiPredicate<Double, Double> inside) {
    Offset from = places.get(origin);
    for (int i = 0; i < spots.size(); i++) {
      Offset place = places.get(i);
      if (spots.get(i) == Spot.CELL && inside.test(place.x() - from.x(), place.y() - from.y())) {
        usualCells.add(i);
      }
    }
    return this;
  }
}
