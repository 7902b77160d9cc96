package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** A board with the signs in each of its places: what a body's streams fill, and are made from. */
final class Sheet {
  final int rows;
  final int cols;

  /** In the order in which they came, which is what numbers a link's curves. */
  private final Map<Place, List<Sign>> signs = new LinkedHashMap<>();

  Sheet(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  void put(Place place, Sign sign) {
    signs.computeIfAbsent(place, unused -> new ArrayList<>(1)).add(sign);
  }

  List<Sign> at(Place place) {
    return signs.getOrDefault(place, List.of());
  }

  Optional<Sign> at(Place place, Sign sort) {
    return at(place).stream().filter(sort::isSortOf).findFirst();
  }

  void forEach(BiConsumer<Place, Sign> action) {
    signs.forEach((place, here) -> here.forEach(sign -> action.accept(place, sign)));
  }

  List<Place> placesOf(Sign sort) {
    return signs.keySet().stream().filter(place -> at(place, sort).isPresent()).toList();
  }

  /** The rooms that its borders close, in the order of their first cells. */
  List<List<Cell>> rooms() {
    Set<Segment> borders =
        placesOf(Sort.named("border").sign()).stream()
            .map(Place::cells)
            .map(pair -> Segment.edgeBetween(pair.get(0), pair.get(1)))
            .collect(Collectors.toSet());
    return Boundary.areas(Grid.square(rows, cols), borders);
  }

  /** A room's number stands in the top cell of its leftmost column. */
  static Place headOf(List<Cell> room) {
    return Place.of(
        Collections.min(room, Comparator.comparingInt(Cell::col).thenComparingInt(Cell::row)));
  }
}
