package io.github.pangrid.clue.entry;

import io.github.pangrid.constraint.DigitSet;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a clue's rule or drawing may need to know of the puzzle round it. */
public final class Surroundings {
  private final Puzzle puzzle;
  private final int digitCount;
  private final Map<Class<?>, Set<Clue>> families = new HashMap<>();
  private final Map<Cell, List<Cell>> regions = new HashMap<>();
  private final Map<Variant.Form, Set<Cell>> formed = new EnumMap<>(Variant.Form.class);
  private final Map<Cell, String> entries;
  private @Nullable DigitSet digitSet;
  private @Nullable Set<Cell> borrowed;

  public Surroundings(Puzzle puzzle) {
    this(puzzle, puzzle.givens());
  }

  /** The entries show which digits are in use, if the puzzle does not say. */
  public Surroundings(Puzzle puzzle, Map<Cell, String> entries) {
    this.puzzle = puzzle;
    this.entries = entries;
    digitCount = Groups.digitCount(puzzle);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public Grid grid() {
    return puzzle.grid();
  }

  public int digitCount() {
    return digitCount;
  }

  public DigitSet digitSet() {
    if (digitSet == null) {
      digitSet = DigitSet.of(puzzle, entries);
    }
    return digitSet;
  }

  /** The puzzle's clues of one family, looked up once. */
  public <C extends Clue> List<C> family(Class<C> family) {
    return members(family).stream().map(family::cast).toList();
  }

  private Set<Clue> members(Class<? extends Clue> family) {
    return families.computeIfAbsent(family, unused -> new LinkedHashSet<>(puzzle.clues(family)));
  }

  /** Whether variants of this form lie on all these cells, and so say what their drawing means. */
  public boolean hasVariants(Variant.Form form, List<Cell> cells) {
    return formed
        .computeIfAbsent(
            form,
            unused ->
                family(Variant.Formed.class).stream()
                    .filter(each -> each.form() == form)
                    .flatMap(each -> each.cells().stream())
                    .collect(Collectors.toSet()))
        .containsAll(cells);
  }

  /** Whether clues that the rules made of another's drawing lie on all these cells. */
  public boolean hasBorrowers(List<Cell> cells) {
    if (borrowed == null) {
      borrowed =
          puzzle.annotations().stream()
              .filter(each -> each.inferred() && !each.isShown())
              .flatMap(each -> each.clue().cells().stream())
              .collect(Collectors.toSet());
    }
    return borrowed.containsAll(cells);
  }

  public boolean has(Clue clue) {
    return members(clue.getClass()).contains(clue);
  }

  /** The rows and columns, and then the regions if no digit repeats in those. */
  public List<List<Cell>> houses() {
    List<List<Cell>> houses = new ArrayList<>();
    family(Clue.Latin.class).forEach(block -> houses.addAll(block.groups()));
    if (has(Clue.Global.DISTINCT_REGIONS)) {
      houses.addAll(grid().regions());
    }
    return houses;
  }

  /** The first region that holds the cell; empty if none does. */
  public List<Cell> regionOf(Cell cell) {
    if (regions.isEmpty()) {
      grid().regions().forEach(region -> region.forEach(each -> regions.putIfAbsent(each, region)));
    }
    return regions.getOrDefault(cell, List.of());
  }
}
