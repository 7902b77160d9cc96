package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Things on a board, filed by the cells that they touch, so that finding them takes no search. */
final class SpatialIndex<T> {
  /** A thing with a longer side is kept in a list that is always looked through. */
  private static final int LONGEST = 16;

  private record Item<T>(int order, Box box, T thing) {}

  private final Map<Cell, List<Item<T>>> small = new HashMap<>();
  private final List<Item<T>> large = new ArrayList<>();
  private int count;

  void add(Box box, T thing) {
    Item<T> item = new Item<>(count++, box, thing);
    if (box.width() > LONGEST || box.height() > LONGEST) {
      large.add(item);
    } else {
      Cell.block(
              Cell.containing(new Point(box.left(), box.top())),
              Cell.containing(new Point(box.right(), box.bottom())))
          .forEach(cell -> small.computeIfAbsent(cell, unused -> new ArrayList<>()).add(item));
    }
  }

  /** Those whose boxes hold the point, in the order in which they were added. */
  List<T> at(Point point) {
    return Stream.concat(
            large.stream(), small.getOrDefault(Cell.containing(point), List.of()).stream())
        .filter(item -> item.box().contains(point))
        .sorted(Comparator.comparingInt(Item::order))
        .map(Item::thing)
        .toList();
  }
}
