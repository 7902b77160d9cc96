package io.github.pangrid.rules;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.constraint.Digits;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/**
 * The tile mover's rules as a formula for a SAT solver. Trying orders one by one takes exponential
 * time to find that two tiles block each other among twenty that do not; a solver learns it once.
 */
final class TileFormula {
  private final List<Tile> tiles;
  private final ISolver solver = SolverFactory.newDefault();

  /** By tile, the variable that says it has to move. One that does not is off the board. */
  private final int[] moves;

  /** By two tiles, the literal that says that the first moves earlier. */
  private final int[][] earlier;

  /** By tile and number of steps, the variable of each cell in which it may then be. */
  private final List<List<Map<Cell, Integer>>> places = new ArrayList<>();

  /** By turn, the variable of each number that the tile of that turn may have. */
  private final List<Map<Integer, Integer>> turns = new ArrayList<>();

  private int variables;
  private long budget;

  /** Each question spends dead ends from {@code budget}. */
  TileFormula(List<Tile> tiles, Predicate<Cell> isOpen, Digits digits, int budget) {
    this.tiles = tiles;
    this.budget = budget;
    moves = IntStream.range(0, tiles.size()).map(tile -> ++variables).toArray();
    earlier = new int[tiles.size()][tiles.size()];
    addOrder();
    for (int tile = 0; tile < tiles.size(); tile++) {
      addPath(tile, isOpen, digits);
    }
    for (int tile = 0; tile < tiles.size(); tile++) {
      addBlocking(tile);
    }
    addTurns();
  }

  private void clause(int... literals) {
    try {
      solver.newVar(variables);
      solver.addClause(new VecInt(literals));
    } catch (ContradictionException e) {
      throw new IllegalStateException("a board on which no tile has to move always works", e);
    }
  }

  private void implies(int cause, Collection<Integer> anyOf) {
    clause(IntStream.concat(IntStream.of(-cause), anyOf.stream().mapToInt(each -> each)).toArray());
  }

  private void addOrder() {
    for (int last = 0; last < tiles.size(); last++) {
      for (int middle = 0; middle < last; middle++) {
        earlier[middle][last] = ++variables;
        earlier[last][middle] = -variables;
        for (int first = 0; first < middle; first++) {
          clause(earlier[first][middle], earlier[middle][last], earlier[last][first]);
          clause(earlier[middle][first], earlier[last][middle], earlier[first][last]);
        }
      }
    }
  }

  /** A tile ends on its number, and reaches each cell of its way from a neighbour. */
  private void addPath(int tile, Predicate<Cell> isOpen, Digits digits) {
    Cell start = tiles.get(tile).cell();
    int length = tiles.get(tile).steps();
    List<Map<Cell, Integer>> path = new ArrayList<>(List.of(Map.of(start, moves[tile])));
    for (int step = 1; step <= length; step++) {
      Map<Cell, List<Integer>> ways = new TreeMap<>();
      path.get(step - 1)
          .forEach(
              (from, variable) ->
                  from.neighbors()
                      .forEach(
                          cell ->
                              ways.computeIfAbsent(cell, unused -> new ArrayList<>())
                                  .add(variable)));
      boolean isEnd = step == length;
      ways.keySet()
          .removeIf(
              cell ->
                  cell.equals(start)
                      || !isOpen.test(cell)
                      || (isEnd && !(digits.hasNumber(cell) && digits.at(cell) == length)));
      Map<Cell, Integer> here = new TreeMap<>();
      ways.forEach(
          (cell, from) -> {
            here.put(cell, ++variables);
            implies(variables, from);
            path.stream()
                .filter(before -> before.containsKey(cell))
                .forEach(before -> clause(-variables, -requireNonNull(before.get(cell))));
          });
      path.add(here);
    }
    implies(moves[tile], path.get(length).values());
    places.add(path);
  }

  private Map<Cell, Integer> ends(int tile) {
    return places.get(tile).get(tiles.get(tile).steps());
  }

  /** A tile crosses another's start only after that one has moved, and its end only before. */
  private void addBlocking(int tile) {
    Map<Cell, Integer> crosses = new TreeMap<>();
    places.get(tile).stream()
        .skip(1)
        .forEach(
            step ->
                step.forEach(
                    (cell, variable) ->
                        clause(-variable, crosses.computeIfAbsent(cell, unused -> ++variables))));
    IntStream.range(0, tiles.size())
        .filter(other -> other != tile)
        .forEach(
            other ->
                crosses.forEach(
                    (cell, variable) -> {
                      if (cell.equals(tiles.get(other).cell())) {
                        clause(-variable, earlier[other][tile]);
                      }
                      Integer end = ends(other).get(cell);
                      if (end != null) {
                        clause(-variable, -end, earlier[tile][other]);
                      }
                    }));
  }

  /** The tile that takes a turn has taken none yet, and is earlier than all that have not. */
  private void addTurns() {
    List<List<Integer>> taken =
        tiles.stream().<List<Integer>>map(tile -> new ArrayList<>()).toList();
    for (int turn = 0; turn < tiles.size(); turn++) {
      int[] done = IntStream.range(0, tiles.size()).map(tile -> ++variables).toArray();
      Map<Integer, List<Integer>> byNumber = new TreeMap<>();
      for (int tile = 0; tile < tiles.size(); tile++) {
        implies(done[tile], taken.get(tile));
        int takes = ++variables;
        taken.get(tile).forEach(before -> clause(-takes, -before));
        taken.get(tile).add(takes);
        byNumber.computeIfAbsent(tiles.get(tile).steps(), unused -> new ArrayList<>()).add(takes);
        for (int other = 0; other < tiles.size(); other++) {
          if (other != tile) {
            clause(-takes, done[other], earlier[tile][other]);
          }
        }
      }
      Map<Integer, Integer> numbers = new HashMap<>();
      byNumber.forEach(
          (number, takers) -> {
            numbers.put(number, ++variables);
            implies(variables, takers);
          });
      turns.add(numbers);
    }
  }

  /** Whether these tiles can all move, in an order that starts with tiles of these numbers. */
  boolean works(List<Tile> moving, List<Integer> firstNumbers) throws TimeoutException {
    VecInt assumed = new VecInt();
    moving.forEach(tile -> assumed.push(moves[tiles.indexOf(tile)]));
    for (int turn = 0; turn < firstNumbers.size(); turn++) {
      assumed.push(requireNonNull(turns.get(turn).get(firstNumbers.get(turn))));
    }
    if (budget <= 0) {
      throw new TimeoutException();
    }
    solver.setTimeoutOnConflicts((int) budget);
    long before = conflicts();
    try {
      return solver.isSatisfiable(assumed);
    } finally {
      budget -= conflicts() - before;
    }
  }

  private long conflicts() {
    return solver.getStat().getOrDefault("conflicts", 0).longValue();
  }

  /** The moves that the latest question found, if it asked for all tiles and they worked. */
  List<Solution.Move> moves() {
    return IntStream.range(0, tiles.size())
        .boxed()
        .sorted((one, other) -> one.equals(other) ? 0 : holds(earlier[one][other]) ? -1 : 1)
        .map(tile -> new Solution.Move(tiles.get(tile).cell(), path(tile)))
        .toList();
  }

  private boolean holds(int literal) {
    return solver.model(Math.abs(literal)) == (literal > 0);
  }

  private List<Cell> path(int tile) {
    Deque<Cell> path = new ArrayDeque<>();
    for (int step = tiles.get(tile).steps(); step > 0; step--) {
      path.addFirst(
          places.get(tile).get(step).entrySet().stream()
              .filter(
                  place ->
                      holds(place.getValue())
                          && (path.isEmpty()
                              || path.getFirst().neighbors().contains(place.getKey())))
              .findFirst()
              .orElseThrow()
              .getKey());
    }
    return List.copyOf(path);
  }
}
