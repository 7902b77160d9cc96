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

  int add(@Nullable Spot spot, Offset place) {
    spots.add(spot);
    places.add(place);
    return places.size() - 1;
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
