package io.github.pangrid.format.iss;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.Variant.Neighbours.Reach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The board itself, and the rules about all of it. */
final class BoardWords {
  private static final Set<Pair.Kind> DOTS = Set.of(Pair.Kind.DIFFERENCE, Pair.Kind.RATIO);
  private static final Set<Pair.Kind> XV = Set.of(Pair.Kind.XV);

  private BoardWords() {}

  static void addTo(Words words) {
    words.add("latin", Latin.class, BoardWords::latin);
    words.add("diagonal", Diagonal.class, BoardWords::diagonal);
    add(words, Global.DISTINCT_REGIONS, BoardWords::regions);
    add(words, Global.DISJOINT_GROUPS, BoardWords::disjointGroups);
    add(words, Global.ANTI_KNIGHT, script -> apart(script, "AntiKnight", Reach.KNIGHT));
    add(words, Global.ANTI_KING, script -> apart(script, "AntiKing", Reach.KING));
    add(words, Global.NON_CONSECUTIVE, BoardWords::nonConsecutive);
    add(words, Global.NEGATIVE_RATIO, BoardWords::negativeRatio);
    add(words, Global.NEGATIVE_XV, BoardWords::negativeXv);
    add(
        words,
        Global.DUTCH_FLATMATES,
        script -> script.board().hasOneToNine() && script.say("DutchFlatmates"));
    add(words, Global.SAME_DIGITS, BoardWords::sameDigits);
    words.add(
        "chaos-construction",
        Partition.class,
        (script, rule) ->
            rule.together().isEmpty()
                && rule.apart().isEmpty()
                && script.board().hasOneToNine()
                && script.say("ChaosConstruction"));
  }

  private static void add(Words words, Global rule, Predicate<Script> word) {
    words.add(rule.type(), Global.class, (script, unused) -> word.test(script));
  }

  /** The size and the digits, and what ISS must not assume. */
  static void shape(Script script) {
    Board board = script.board();
    Grid grid = board.grid();
    List<Integer> range = board.range();
    String size = grid.rows() + "x" + grid.cols();
    String digits = range.get(0) + "-" + range.get(range.size() - 1);
    if (!board.isSudoku()) {
      script.say("Shape", size, digits, "Raw");
    } else if (digits.equals("1-" + Math.max(grid.rows(), grid.cols()))) {
      script.say("Shape", size);
    } else {
      script.say("Shape", size, digits);
    }
    if (board.isSudoku() && !board.hasUsualBoxes()) {
      script.say("NoBoxes");
    }
    if (board.values().size() < range.size()) {
      grid.cells().forEach(cell -> script.allow(cell, board.values()));
    }
    // A hole that was left free would multiply the solutions.
    grid.holes().forEach(hole -> script.allow(hole, range.subList(0, 1)));
  }

  private static boolean latin(Script script, Latin block) {
    Board board = script.board();
    return board.isSudoku() || allDifferent(script, block.groups());
  }

  private static boolean allDifferent(Script script, List<List<Cell>> groups) {
    for (List<Cell> group : groups) {
      List<Cell> cells = group.stream().filter(script.board().grid()::contains).toList();
      if (cells.size() > 1) {
        script.say("AllDifferent", cells);
      }
    }
    return true;
  }

  private static boolean regions(Script script) {
    Board board = script.board();
    if (!board.hasSudokuRegions()) {
      return allDifferent(script, board.grid().regions());
    }
    return board.hasUsualBoxes()
        || script.say(
            "Jigsaw",
            board.grid().cells().stream()
                .map(cell -> Script.place(board.regionOf(cell)))
                .collect(Collectors.joining()));
  }

  /** ISS compares only the regions that it knows as such. */
  private static boolean sameDigits(Script script) {
    Board board = script.board();
    return (board.hasSudokuRegions() || (board.isSudoku() && board.grid().regions().isEmpty()))
        && script.say("RegionSameValues");
  }

  private static boolean disjointGroups(Script script) {
    return script.board().hasUsualBoxes()
        ? script.say("DisjointSets")
        : allDifferent(script, Groups.disjoint(script.board().grid()));
  }

  private static boolean diagonal(Script script, Diagonal diagonal) {
    Grid grid = script.board().grid();
    boolean isLong = grid.rows() == grid.cols() && diagonal.cells().size() == grid.rows();
    return (script.board().isSudoku() && isLong)
        ? script.say("Diagonal", diagonal.rises() ? 1 : -1)
        : script.say("AllDifferent", diagonal.cells());
  }

  private static boolean apart(Script script, String name, Reach reach) {
    return script.board().isSudoku()
        ? script.say(name)
        : script.relate(name, (a, b) -> !a.equals(b), script.board().groups(reach));
  }

  private static boolean nonConsecutive(Script script) {
    Board board = script.board();
    if (isStrictKropki(board)) {
      return script.say("StrictKropki");
    }
    return (board.isSudoku() && marks(board, DOTS).isEmpty())
        ? script.say("AntiConsecutive")
        : unmarked(script, DOTS, "not-consecutive", (a, b) -> Math.abs(a - b) != 1);
  }

  private static boolean negativeRatio(Script script) {
    return isStrictKropki(script.board())
        ? script.say("StrictKropki")
        : unmarked(script, DOTS, "not-double", (a, b) -> a != 2 * b && b != 2 * a);
  }

  private static boolean negativeXv(Script script) {
    return knowsAll(script.board(), XV)
        ? script.say("StrictXV")
        : unmarked(script, XV, "not-5-or-10", (a, b) -> a + b != 5 && a + b != 10);
  }

  /** ISS has one word for the two negative rules together, and none for either alone. */
  private static boolean isStrictKropki(Board board) {
    return board.puzzle().has(Global.NON_CONSECUTIVE)
        && board.puzzle().has(Global.NEGATIVE_RATIO)
        && knowsAll(board, DOTS);
  }

  /** A strict rule of ISS spares only the marks that it has words for. */
  private static boolean knowsAll(Board board, Set<Pair.Kind> kinds) {
    return board.isSudoku()
        && marks(board, kinds).stream().allMatch(pair -> CellWords.nameOf(pair).isPresent());
  }

  private static List<Pair> marks(Board board, Set<Pair.Kind> kinds) {
    return board.puzzle().clues(Pair.class).stream()
        .filter(pair -> kinds.contains(pair.kind()))
        .toList();
  }

  private static boolean unmarked(
      Script script, Set<Pair.Kind> kinds, String label, BiPredicate<Integer, Integer> allows) {
    List<List<Cell>> edges = new ArrayList<>(script.board().groups(Reach.SIDE));
    marks(script.board(), kinds).forEach(pair -> edges.remove(pair.cells()));
    return script.relate(label, allows, chained(edges));
  }

  /** Edges that follow each other in a line make one run, which halves the link. */
  private static List<List<Cell>> chained(List<List<Cell>> edges) {
    List<List<Cell>> runs = new ArrayList<>();
    Map<List<Cell>, List<Cell>> byNextEdge = new HashMap<>();
    for (List<Cell> edge : edges) {
      Cell from = edge.get(0);
      Cell to = edge.get(1);
      List<Cell> run = byNextEdge.remove(edge);
      if (run == null) {
        run = new ArrayList<>(List.of(from));
        runs.add(run);
      }
      run.add(to);
      byNextEdge.put(List.of(to, to.plus(to.row() - from.row(), to.col() - from.col())), run);
    }
    return runs;
  }
}
