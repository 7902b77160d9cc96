package io.github.pangrid.sight;

import io.github.pangrid.model.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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

  /**
   * Each group of lines that branch off one another, as one walk that goes out along each branch
   * and back. A group of more than {@code mostCells} is left out.
   */
  public static List<Course> trees(List<Course> lines, int mostCells) {
    if (lines.size() > Sketch.DEEPEST_PILE) {
      return List.of();
    }
    List<Course> left = new ArrayList<>(lines);
    List<Course> trees = new ArrayList<>();
    while (!left.isEmpty()) {
      Course tree = left.remove(0);
      for (int i = 0; i < left.size(); i++) {
        Optional<Course> grafted = grafted(tree, left.get(i));
        if (grafted.isPresent()) {
          tree = grafted.get();
          left.remove(i);
          i = -1;
        }
        if (tree.cells().size() > mostCells * mostCells) {
          return List.of();
        }
      }
      trees.add(tree);
    }
    trees.removeIf(tree -> Set.copyOf(tree.cells()).size() > mostCells);
    return trees;
  }

  private static Optional<Course> grafted(Course tree, Course line) {
    return Stream.of(
            List.of(tree, line),
            List.of(tree, line.reversed()),
            List.of(line, tree),
            List.of(line, tree.reversed()))
        .filter(both -> both.get(0).cells().contains(both.get(1).first()))
        .findFirst()
        .map(both -> both.get(0).withDetour(both.get(1)));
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
