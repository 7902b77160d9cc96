package io.github.pangrid.format.sudokupad;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Grid;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The app knows one grid's rows and columns, and any other rule against repeats only as hidden
 * cages. This finds the rules that such cages spell out.
 */
final class HiddenGroups {
  private final Grid grid;
  private final Set<List<Cell>> groups;
  private final List<Annotation> rules = new ArrayList<>();
  private final Set<List<Cell>> explained = new HashSet<>();

  /** Each group is in reading order. */
  HiddenGroups(Grid grid, Collection<List<Cell>> groups) {
    this.grid = grid;
    this.groups = new LinkedHashSet<>(groups);
    findLatinBlocks();
    List<List<Cell>> disjoint = Groups.disjoint(grid);
    if (disjoint.size() > 1 && disjoint.get(0).size() > 1 && this.groups.containsAll(disjoint)) {
      explain(new Annotation(Clue.Global.DISJOINT_GROUPS), disjoint);
    }
    findDiagonals();
  }

  List<Annotation> rules() {
    return rules;
  }

  boolean explains(List<Cell> group) {
    return explained.contains(group);
  }

  private void explain(Annotation rule, List<List<Cell>> its) {
    rules.add(rule);
    explained.addAll(its);
  }

  /** A block starts where a row and a column start in one cell. */
  private void findLatinBlocks() {
    Map<Cell, List<List<Cell>>> columns =
        runs(1, 0).collect(Collectors.groupingBy(run -> run.get(0)));
    for (List<Cell> row : runs(0, 1).sorted(Comparator.comparing(run -> run.get(0))).toList()) {
      for (List<Cell> column : columns.getOrDefault(row.get(0), List.of())) {
        Latin block = new Latin(row.get(0), row.get(0).plus(column.size() - 1, row.size() - 1));
        if (groups.containsAll(block.groups())) {
          explain(new Annotation(block), block.groups());
        }
      }
    }
  }

  private Stream<List<Cell>> runs(int rows, int cols) {
    return groups.stream().filter(group -> isRun(group, rows, cols));
  }

  private void findDiagonals() {
    for (List<Cell> group : groups) {
      if (group.size() == Math.min(grid.rows(), grid.cols())
          && (isRun(group, 1, 1) || isRun(group, 1, -1))) {
        Diagonal diagonal = new Diagonal(group.get(0), group.get(group.size() - 1));
        explain(new Annotation(diagonal).undrawn(), List.of(group));
      }
    }
  }

  private static boolean isRun(List<Cell> cells, int rows, int cols) {
    return cells.size() > 1
        && IntStream.range(1, cells.size())
            .allMatch(i -> cells.get(i - 1).plus(rows, cols).equals(cells.get(i)));
  }
}
