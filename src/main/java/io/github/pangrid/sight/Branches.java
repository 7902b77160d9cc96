package io.github.pangrid.sight;

import io.github.pangrid.model.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows lines outwards from their bulbs, through the lines that branch off or carry on. */
public final class Branches {
  /** More generations of branches than any real clue has. */
  private static final int DEEPEST = 12;

  private Branches() {}

  /**
   * Each way from a bulb to a tip. The {@code rooted} start in a bulb, and the {@code loose} do
   * not.
   */
  public static List<Course> grown(List<Course> rooted, List<Course> loose) {
    Set<Course> ways = new LinkedHashSet<>(rooted);
    List<Course> left = new ArrayList<>(loose);
    List<Course> newest = rooted;
    for (int depth = 0; depth < DEEPEST && !newest.isEmpty() && !left.isEmpty(); depth++) {
      Map<Cell, List<Course>> through = new HashMap<>();
      for (Course way : newest) {
        for (Cell cell : way.cells().subList(1, way.cells().size())) {
          through.computeIfAbsent(cell, unused -> new ArrayList<>()).add(way);
        }
      }
      List<Course> grown = new ArrayList<>();
      left.removeIf(
          branch ->
              attach(branch, through, ways, grown)
                  || (!branch.isHeaded() && attach(branch.reversed(), through, ways, grown)));
      ways.addAll(grown);
      newest = grown;
    }
    return List.copyOf(ways);
  }

  private static boolean attach(
      Course branch, Map<Cell, List<Course>> through, Set<Course> ways, List<Course> grown) {
    List<Course> trunks = through.getOrDefault(branch.first(), List.of());
    for (Course trunk : trunks.subList(0, Math.min(trunks.size(), Sketch.DEEPEST_PILE))) {
      boolean atTip = trunk.last().equals(branch.first());
      if (trunk.paint().stroke().equals(branch.paint().stroke())
          && Math.abs(trunk.paint().width() - branch.paint().width()) < 0.02
          && !(atTip && trunk.isHeaded())) {
        if (atTip) {
          ways.remove(trunk);
        }
        return grown.add(trunk.branchingInto(branch));
      }
    }
    return false;
  }
}
