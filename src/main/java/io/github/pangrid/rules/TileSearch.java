package io.github.pangrid.rules;

import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.solve.TileFormula;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.sat4j.specs.TimeoutException;

/**
 * Whether a puzzle's tiles can all move, for one set of digits.
 *
 * @param moves one working order; empty if none was found
 * @param orders the tiles' numbers in each working order, the lowest {@link #MOST_ORDERS} of them
 */
public record TileSearch(List<Solution.Move> moves, List<String> orders, List<Finding> findings) {
  private static final int MOST_ORDERS = 100;

  /** How many dead ends a search may meet. Counting them, and not time, keeps it repeatable. */
  private static final int BUDGET = 200_000;

  private static final String TYPE = "tile";

  public static TileSearch of(Puzzle puzzle, Map<Cell, String> solution) {
    return of(puzzle, solution, BUDGET);
  }

  static TileSearch of(Puzzle puzzle, Map<Cell, String> solution, int budget) {
    List<Tile> tiles = TileFormula.tilesOf(puzzle);
    if (tiles.isEmpty()) {
      return new TileSearch(List.of(), List.of(), List.of());
    }
    Set<Cell> open = TileFormula.openCells(puzzle);
    Digits digits = new Digits(solution);
    Optional<String> obstacle = TileFormula.obstacle(tiles, digits.hasNumbers(open));
    if (obstacle.isPresent()) {
      return undecided(tiles, obstacle.get());
    }
    for (Tile tile : tiles) {
      // A solver is slow to see that more tiles want a number than there are cells with it.
      List<Tile> alike = tiles.stream().filter(other -> other.steps() == tile.steps()).toList();
      if (alike.size() > open.stream().filter(cell -> digits.at(cell) == tile.steps()).count()) {
        return stuck(alike, "too few open cells hold a " + tile.steps());
      }
    }
    TileFormula formula = new TileFormula(tiles, open, digits, budget);
    try {
      return formula.works(tiles, List.of())
          ? withOrders(tiles, formula)
          : explained(tiles, formula);
    } catch (TimeoutException e) {
      return undecided(tiles, "the search gave up after " + budget + " dead ends");
    }
  }

  private static TileSearch undecided(List<Tile> tiles, String reason) {
    return new TileSearch(
        List.of(),
        List.of(),
        List.of(
            Finding.unchecked(
                TYPE,
                cells(tiles),
                "Could not decide whether the tiles can move: " + reason + ".")));
  }

  private static TileSearch stuck(List<Tile> tiles, String reason) {
    return new TileSearch(
        List.of(),
        List.of(),
        List.of(Finding.broken(TYPE, cells(tiles), "These tiles are stuck: " + reason + ".")));
  }

  private static List<Cell> cells(List<Tile> tiles) {
    return tiles.stream().map(Tile::cell).toList();
  }

  /** Names the tiles that cannot move even alone, or else the fewest that hinder each other. */
  private static TileSearch explained(List<Tile> tiles, TileFormula formula) {
    List<Tile> tangled = new ArrayList<>(tiles);
    try {
      List<Tile> lame = new ArrayList<>();
      for (Tile tile : tiles) {
        if (!formula.works(List.of(tile), List.of())) {
          lame.add(tile);
        }
      }
      if (!lame.isEmpty()) {
        return stuck(lame, "no path of the right length leads to the right digit");
      }
      for (Tile tile : tiles) {
        if (!formula.works(
            tangled.stream().filter(other -> !other.equals(tile)).toList(), List.of())) {
          tangled.remove(tile);
        }
      }
    } catch (TimeoutException e) {
      return stuck(tangled, "no order lets them all move");
    }
    return stuck(tangled, "they block each other in every order");
  }

  private static TileSearch withOrders(List<Tile> tiles, TileFormula formula) {
    List<Solution.Move> moves = formula.moves();
    List<List<Integer>> orders = new ArrayList<>();
    List<Finding> findings = List.of();
    try {
      addOrders(tiles, formula, new ArrayList<>(), orders);
      // The moves that are shown should spell the first order.
      moves = formula.works(tiles, orders.get(0)) ? formula.moves() : moves;
    } catch (TimeoutException e) {
      findings =
          List.of(
              Finding.unchecked(
                  TYPE,
                  cells(tiles),
                  "The tiles can move, but the search gave up before it had listed every order."));
    }
    return new TileSearch(
        moves,
        orders.stream()
            .map(order -> order.stream().map(String::valueOf).collect(Collectors.joining()))
            .toList(),
        findings);
  }

  /** Adds the orders that begin with {@code start}, which is known to work. */
  private static void addOrders(
      List<Tile> tiles, TileFormula formula, List<Integer> start, List<List<Integer>> orders)
      throws TimeoutException {
    List<Integer> left = new ArrayList<>(tiles.stream().map(Tile::steps).toList());
    start.forEach(left::remove);
    if (left.isEmpty()) {
      orders.add(List.copyOf(start));
    }
    Set<Integer> choices = new TreeSet<>(left);
    for (int number : choices) {
      start.add(number);
      if (orders.size() < MOST_ORDERS && (choices.size() == 1 || formula.works(tiles, start))) {
        addOrders(tiles, formula, start, orders);
      }
      start.remove(start.size() - 1);
    }
  }
}
