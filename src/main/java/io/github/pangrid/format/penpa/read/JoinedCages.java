package io.github.pangrid.format.penpa.read;

import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The killer tool cannot cross a corner, so setters join two cages there with a short slash, which
 * SudokuPad's importer understands.
 */
record JoinedCages(ObjectLayer layer, Points points) {
  private static final Set<Integer> BACKSLASHES = Set.of(5, 6, 7, 8, 0);

  /** Replaces each group of joined killer cages with one cage. */
  void merge() {
    List<Item> cages = layer.take(Element.KILLER_CAGE, any -> true);
    Map<Integer, List<Integer>> links = links(cages);
    Set<Integer> seen = new HashSet<>();
    for (int first = 0; first < cages.size(); first++) {
      List<Item> group = new ArrayList<>();
      for (Deque<Integer> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); ) {
        int place = open.remove();
        if (seen.add(place)) {
          group.add(cages.get(place));
          open.addAll(links.getOrDefault(place, List.of()));
        }
      }
      joined(group).forEach(cage -> layer.add(Element.KILLER_CAGE, cage));
    }
  }

  /** By a cage's place in the list, the places of those that it is joined to. */
  private Map<Integer, List<Integer>> links(List<Item> cages) {
    Map<Integer, List<Integer>> links = new HashMap<>();
    Map<Integer, Integer> owners = new HashMap<>();
    for (int place = 0; place < cages.size(); place++) {
      for (int cell : cages.get(place).points()) {
        owners.put(cell, place);
      }
    }
    for (Item slash : layer.all(Element.SYMBOL)) {
      if (!slash.name().equals("frameline") || points.spot(slash.point()) != Spot.VERTEX) {
        continue;
      }
      boolean back = BACKSLASHES.contains(slash.variant(0));
      double angle = points.header().onScreen(back ? 45 : 135);
      Point vertex = points.position(slash.point());
      Integer one = owners.get(points.nearest(vertex.step(0.7, angle), Points.CELLS));
      Integer other = owners.get(points.nearest(vertex.step(-0.7, angle), Points.CELLS));
      if (one != null && other != null) {
        links.computeIfAbsent(one, unused -> new ArrayList<>()).add(other);
        links.computeIfAbsent(other, unused -> new ArrayList<>()).add(one);
      }
    }
    return links;
  }

  /** Pieces stay apart if several have a sum, or if one outline round them would look different. */
  private List<Item> joined(List<Item> pieces) {
    if (pieces.size() < 2) {
      return pieces;
    }
    CageOutlines outlines = new CageOutlines(points);
    Set<Integer> cells = new TreeSet<>();
    Set<List<Integer>> lines = new HashSet<>();
    pieces.forEach(piece -> cells.addAll(piece.points()));
    if (!cells.stream().allMatch(cell -> points.spot(cell) == Spot.CELL)) {
      return pieces;
    }
    pieces.forEach(piece -> lines.addAll(outlines.lines(piece.points())));
    long labels =
        pieces.stream()
            .map(piece -> Collections.min(piece.points(), Comparator.comparing(points::position)))
            .filter(first -> layer.get(Element.NUMBER_S, outlines.labelPoint(first)) != null)
            .count();
    return labels <= 1 && lines.equals(outlines.lines(cells))
        ? List.of(Item.path(List.copyOf(cells), null))
        : pieces;
  }
}
