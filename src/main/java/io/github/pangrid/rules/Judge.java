package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests one set of digits against clues, one clue at a time. Tiles go to {@link TileSearch}. */
public final class Judge {
  private final Grid grid;
  private final Digits digits;
  private final BoardRules board;
  private final LineRules lines;
  private final SpotRules spots;

  /** The puzzle gives the board, and the other clues on which a rule may depend. */
  public Judge(Puzzle puzzle, Map<Cell, String> solution) {
    grid = puzzle.grid();
    digits = new Digits(Groups.withGivens(puzzle, solution));
    board = new BoardRules(puzzle, digits);
    lines = new LineRules(grid, digits, Groups.digitCount(puzzle));
    spots = new SpotRules(grid, digits, Set.copyOf(puzzle.clues(Marker.class)));
  }

  /** Nothing if the digits satisfy the clue. */
  public List<Finding> judge(Clue clue) {
    if (clue instanceof Latin latin) {
      return board.repeats(clue, latin.groups(), "a row or a column");
    } else if (clue instanceof Clue.Global rule) {
      return board.judge(rule);
    } else if (clue instanceof Diagonal
        || (clue instanceof Area area && area.kind() == Area.Kind.EXTRA_REGION)) {
      return board.repeats(clue, List.of(clue.cells()), "the " + clue.type().replace('-', ' '));
    } else if (clue instanceof Cage cage) {
      return judgeCage(cage);
    } else if (clue instanceof Outside outside) {
      return judgeOutside(outside);
    } else if (!hasKnownRule(clue)) {
      return unchecked(clue, "Its meaning is not known.");
    } else if (!digits.hasNumbers(clue.cells())) {
      return unchecked(clue, "The solution has no number in some of its cells.");
    } else if (clue instanceof Area indexer) {
      return board.judgeIndexer(indexer);
    } else if (clue instanceof Cycle cycle) {
      return new Cycles(digits).judge(cycle);
    }
    return broken(clue, clue.cells(), fault(clue));
  }

  private boolean hasKnownRule(Clue clue) {
    return !(clue instanceof Unknown
        || clue instanceof Shading
        || clue instanceof Tile
        || (clue instanceof Line line && !lines.applies(line))
        || (clue instanceof Pair pair && pair.kind() == Pair.Kind.XV && pair.value() == null));
  }

  private Optional<String> fault(Clue clue) {
    if (clue instanceof Line line) {
      return lines.fault(line);
    } else if (clue instanceof Arrow arrow) {
      return arrowFault(arrow);
    } else if (clue instanceof Pair pair) {
      return spots.fault(pair);
    } else if (clue instanceof Quadruple quadruple) {
      return spots.fault(quadruple);
    } else if (clue instanceof Marker marker) {
      return spots.fault(marker);
    } else if (clue instanceof Candidates candidates) {
      int digit = digits.at(candidates.cell());
      return SpotRules.unless(
          candidates.digits().contains(Integer.toString(digit)),
          digit + " is not among " + candidates.digits() + ".");
    } else if (clue instanceof Clone clone) {
      return SpotRules.unless(
          Arrays.equals(digits.along(clone.original()), digits.along(clone.copy())),
          "The two parts hold different digits.");
    }
    throw new IllegalStateException("no rule for " + clue.type());
  }

  private Optional<String> arrowFault(Arrow arrow) {
    long total =
        IntStream.of(digits.along(arrow.bulb()))
            .asLongStream()
            .reduce(0, (number, digit) -> number * 10 + digit);
    return arrow.lines().stream()
        .map(line -> digits.sum(line.subList(1, line.size())))
        .filter(sum -> sum != total)
        .findFirst()
        .map(sum -> "The arrow's digits add up to " + sum + ", not " + total + ".");
  }

  private List<Finding> judgeCage(Cage cage) {
    List<Finding> findings =
        new ArrayList<>(
            board.repeats(cage, cage.unique() ? List.of(cage.cells()) : List.of(), "the cage"));
    if (cage.sum() == null) {
      findings.addAll(
          cage.unique() && cage.label().isEmpty()
              ? List.of()
              : unchecked(cage, "What it or its label means is not known."));
    } else if (digits.hasNumbers(cage.cells())) {
      int sum = digits.sum(cage.cells());
      findings.addAll(
          broken(
              cage,
              cage.cells(),
              SpotRules.unless(
                  sum == cage.sum(),
                  "The cage's digits add up to " + sum + ", not " + cage.sum() + ".")));
    } else {
      findings.addAll(unchecked(cage, "The solution has no number in some of its cells."));
    }
    return findings;
  }

  private List<Finding> judgeOutside(Outside clue) {
    List<Cell> seen = grid.ray(clue.cell(), clue.direction());
    if (clue.value() == null || seen.isEmpty() || !digits.hasNumbers(seen)) {
      return unchecked(
          clue,
          clue.value() == null
              ? "It has no number."
              : "The solution has no number in some of the cells that it sees.");
    }
    return broken(
        clue,
        Stream.concat(Stream.of(clue.cell()), seen.stream()).toList(),
        spots.fault(clue, clue.value(), seen));
  }

  private static List<Finding> broken(Clue clue, List<Cell> cells, Optional<String> fault) {
    return fault.map(message -> Finding.broken(clue.type(), cells, message)).stream().toList();
  }

  private static List<Finding> unchecked(Clue clue, String reason) {
    return List.of(Finding.unchecked(clue.type(), clue.cells(), reason));
  }
}
