package io.github.pangrid.solve;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.sat4j.specs.TimeoutException;

/**
 * The tile mover's rules as a formula for a SAT solver. Trying orders one by one takes exponential
 * time to find that two tiles block each other among twenty that do not; a solver learns it once.
 */
public final class TileFormula {
  private static final int MOST_TILES = 50;
  private static final int MOST_STEPS = 25;

  private final List<Tile> tiles;
  private final Formula formula;

  /** By tile, the variable that says it has to move. One that does not is off the board. */
  private final int[] moves;

  /** By two tiles, the literal that says that the first moves earlier. */
  private final int[][] earlier;

  /** By tile and number of steps, the variable of each cell in which it may then be. */
  private final List<List<Map<Cell, Integer>>> places = new ArrayList<>();

  /** By turn, the variable of each number that the tile of that turn may have. */
  private final List<Map<Integer, Integer>> turns = new ArrayList<>();

  private long budget;

  /** For known digits. Each question spends dead ends from {@code budget}. */
  public TileFormula(List<Tile> tiles, Set<Cell> open, Digits digits, int budget) {
    this(tiles, open, new Formula(), (cell, digit) -> Formula.constant(digits.at(cell) == digit));
    this.budget = budget;
    addTurns();
  }

  /** {@code holds} gives the literal that says that a cell holds a digit. */
  private TileFormula(
      List<Tile> tiles, Set<Cell> open, Formula formula, ToIntBiFunction<Cell, Integer> holds) {
    this.tiles = tiles;
    this.formula = formula;
    moves = IntStream.range(0, tiles.size()).map(tile -> formula.variable()).toArray();
    earlier = new int[tiles.size()][tiles.size()];
    addOrder();
    for (int tile = 0; tile < tiles.size(); tile++) {
      addPath(tile, open, holds);
    }
    for (int tile = 0; tile < tiles.size(); tile++) {
      addBlocking(tile);
    }
  }

  /** Requires digits on which all of a puzzle's tiles can move, or says why it cannot. */
  static Optional<Finding> require(Puzzle puzzle, Board board) {
    List<Tile> tiles = tilesOf(puzzle);
    if (tiles.isEmpty()) {
      return Optional.empty();
    }
    Set<Cell> open = openCells(puzzle);
    Optional<String> obstacle = obstacle(tiles, board.cells().containsAll(open));
    if (obstacle.isEmpty()) {
      IntStream.of(new TileFormula(tiles, open, board.formula, board::holds).moves)
          .forEach(board.formula::clause);
    }
    return obstacle.map(
        reason ->
            Finding.unchecked(
                "tile",
                tiles.stream().map(Tile::cell).toList(),
                "The tiles were not moved: " + reason + "."));
  }

  public static List<Tile> tilesOf(Puzzle puzzle) {
    return puzzle.clues(Tile.class).stream().distinct().toList();
  }

  /** Those that are no walls. */
  public static Set<Cell> openCells(Puzzle puzzle) {
    Set<Cell> open = new HashSet<>(puzzle.grid().cells());
    puzzle.clues(Shading.class).stream()
        .filter(shading -> shading.meaning().equals(Shading.WALL))
        .forEach(wall -> wall.cells().forEach(open::remove));
    return open;
  }

  /** Why no formula can be made, if so. */
  public static Optional<String> obstacle(List<Tile> tiles, boolean digitsEverywhere) {
    if (!digitsEverywhere) {
      return Optional.of("the solution lacks digits on which they might stop");
    }
    boolean tooMany =
        tiles.size() > MOST_TILES || tiles.stream().anyMatch(tile -> tile.steps() > MOST_STEPS);
    return tooMany
        ? Optional.of(
            "the search takes at most " + MOST_TILES + " tiles of " + MOST_STEPS + " steps")
        : Optional.empty();
  }

  private void addOrder() {
    for (int last = 0; last < tiles.size(); last++) {
      for (int middle = 0; middle < last; middle++) {
        earlier[middle][last] = formula.variable();
        earlier[last][middle] = -earlier[middle][last];
        for (int first = 0; first < middle; first++) {
          formula.clause(earlier[first][middle], earlier[middle][last], earlier[last][first]);
          formula.clause(earlier[middle][first], earlier[last][middle], earlier[first][last]);
        }
      }
    }
  }

  /** A tile ends on its number, and reaches each cell of its way from a neighbour. */
  private void addPath(int tile, Set<Cell> open, ToIntBiFunction<Cell, Integer> holds) {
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
                      || !open.contains(cell)
                      || (isEnd && holds.applyAsInt(cell, length) == Formula.FALSE));
      Map<Cell, Integer> here = new TreeMap<>();
      ways.forEach(
          (cell, from) -> {
            int variable = formula.variable();
            here.put(cell, variable);
            formula.implies(variable, from);
            formula.clause(-variable, isEnd ? holds.applyAsInt(cell, length) : Formula.TRUE);
            path.stream()
                .filter(before -> before.containsKey(cell))
                .forEach(before -> formula.clause(-variable, -requireNonNull(before.get(cell))));
          });
      path.add(here);
    }
    formula.implies(moves[tile], path.get(length).values());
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
                        formula.clause(
                            -variable,
                            crosses.computeIfAbsent(cell, unused -> formula.variable()))));
    IntStream.range(0, tiles.size())
        .filter(other -> other != tile)
        .forEach(
            other ->
                crosses.forEach(
                    (cell, variable) -> {
                      if (cell.equals(tiles.get(other).cell())) {
                        formula.clause(-variable, earlier[other][tile]);
                      }
                      Integer end = ends(other).get(cell);
                      if (end != null) {
                        formula.clause(-variable, -end, earlier[tile][other]);
                      }
                    }));
  }

  /** The tile that takes a turn has taken none yet, and is earlier than all that have not. */
  private void addTurns() {
    List<List<Integer>> taken =
        tiles.stream().<List<Integer>>map(tile -> new ArrayList<>()).toList();
    for (int turn = 0; turn < tiles.size(); turn++) {
      int[] done = IntStream.range(0, tiles.size()).map(tile -> formula.variable()).toArray();
      Map<Integer, List<Integer>> byNumber = new TreeMap<>();
      for (int tile = 0; tile < tiles.size(); tile++) {
        formula.implies(done[tile], taken.get(tile));
        int takes = formula.variable();
        taken.get(tile).forEach(before -> formula.clause(-takes, -before));
        taken.get(tile).add(takes);
        byNumber.computeIfAbsent(tiles.get(tile).steps(), unused -> new ArrayList<>()).add(takes);
        for (int other = 0; other < tiles.size(); other++) {
          if (other != tile) {
            formula.clause(-takes, done[other], earlier[tile][other]);
          }
        }
      }
      Map<Integer, Integer> numbers = new HashMap<>();
      byNumber.forEach(
          (number, takers) -> {
            int taking = formula.variable();
            numbers.put(number, taking);
            formula.implies(taking, takers);
          });
      turns.add(numbers);
    }
  }

  /** Whether these tiles can all move, in an order that starts with tiles of these numbers. */
  public boolean works(List<Tile> moving, List<Integer> firstNumbers) throws TimeoutException {
    IntStream inTurn =
        IntStream.range(0, firstNumbers.size())
            .map(turn -> requireNonNull(turns.get(turn).get(firstNumbers.get(turn))));
    int[] assumed =
        IntStream.concat(moving.stream().mapToInt(tile -> moves[tiles.indexOf(tile)]), inTurn)
            .toArray();
    if (budget <= 0) {
      throw new TimeoutException();
    }
    long before = formula.deadEnds();
    try {
      return formula.isSatisfiableWithin((int) budget, assumed);
    } finally {
      budget -= formula.deadEnds() - before;
    }
  }

  /** The moves that the latest question found, if it asked for all tiles and they worked. */
  public List<Solution.Move> moves() {
    return IntStream.range(0, tiles.size())
        .boxed()
        .sorted((one, other) -> one.equals(other) ? 0 : formula.holds(earlier[one][other]) ? -1 : 1)
        .map(tile -> new Solution.Move(tiles.get(tile).cell(), path(tile)))
        .toList();
  }

  private List<Cell> path(int tile) {
    Deque<Cell> path = new ArrayDeque<>();
    for (int step = tiles.get(tile).steps(); step > 0; step--) {
      path.addFirst(
          places.get(tile).get(step).entrySet().stream()
              .filter(
                  place ->
                      formula.holds(place.getValue())
                          && (path.isEmpty()
                              || path.getFirst().neighbors().contains(place.getKey())))
              .findFirst()
              .orElseThrow()
              .getKey());
    }
    return List.copyOf(path);
  }
}
