package io.github.pangrid.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Small digits in the middle and in the corners of cells. */
public record PencilMarks(Map<Cell, List<String>> center, Map<Cell, List<String>> corner) {
  public static final PencilMarks NONE = new PencilMarks(Map.of(), Map.of());

  public PencilMarks {
    center = withoutEmpty(center);
    corner = withoutEmpty(corner);
  }

  private static Map<Cell, List<String>> withoutEmpty(Map<Cell, List<String>> marks) {
    Map<Cell, List<String>> copy = new TreeMap<>();
    marks.forEach(
        (cell, digits) -> {
          if (!digits.isEmpty()) {
            copy.put(cell, List.copyOf(digits));
          }
        });
    return Collections.unmodifiableMap(copy);
  }

  public boolean isEmpty() {
    return center.isEmpty() && corner.isEmpty();
  }

  public Set<Cell> cells() {
    Set<Cell> cells = new TreeSet<>(center.keySet());
    cells.addAll(corner.keySet());
    return cells;
  }
}
