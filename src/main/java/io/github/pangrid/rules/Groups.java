package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Groups of cells in which no digit may repeat. */
public final class Groups {
  private Groups() {}

  /** For each place in a region, the cell at that place in every region. */
  public static List<List<Cell>> disjoint(Grid grid) {
    List<List<Cell>> groups = new ArrayList<>();
    for (List<Cell> region : grid.regions()) {
      for (int place = 0; place < region.size(); place++) {
        if (place == groups.size()) {
          groups.add(new ArrayList<>());
        }
        groups.get(place).add(region.get(place));
      }
    }
    groups.forEach(Collections::sort);
    return groups;
  }

  /** The cells whose digit is also in another cell of the group. */
  public static List<Cell> repeats(List<Cell> group, Map<Cell, String> digits) {
    Map<String, Cell> seen = new HashMap<>();
    Set<Cell> repeats = new TreeSet<>();
    for (Cell cell : group) {
      String digit = digits.get(cell);
      Cell earlier = digit == null ? null : seen.putIfAbsent(digit, cell);
      if (earlier != null) {
        repeats.add(earlier);
        repeats.add(cell);
      }
    }
    return List.copyOf(repeats);
  }

  public static boolean anyRepeats(List<List<Cell>> groups, Map<Cell, String> digits) {
    return groups.stream().anyMatch(group -> !repeats(group, digits).isEmpty());
  }
}
