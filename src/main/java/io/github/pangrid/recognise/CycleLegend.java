package io.github.pangrid.recognise;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cycle.Direction;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Which colours, and which cells by name, the rules give a horizontal or a vertical cycle. */
final class CycleLegend {
  private static final Topic CYCLES = Topic.of(Ruleset.CYCLES.id());
  private static final Topic PLACE = Topic.of("place");

  final Map<Hue, Direction> colors = new EnumMap<>(Hue.class);
  final Map<Cell, Direction> cells = new TreeMap<>();

  /** The colours that a cell is said to have, which its drawing may lack. */
  final Map<Cell, List<Hue>> saidColors = new TreeMap<>();

  private final Grid grid;

  CycleLegend(List<String> sentences, Grid grid) {
    this.grid = grid;
    for (String sentence : sentences) {
      if (CYCLES.finds("respectively", sentence)) {
        pairOff(sentence);
      } else {
        read(CYCLES.matcher("two-ways", sentence).replaceAll("two-ways"));
      }
    }
  }

  /** "Green and blue cells give horizontal and vertical orders respectively." */
  private void pairOff(String sentence) {
    List<String> clauses =
        RulesText.clauses(CYCLES.matcher("respectively", sentence).replaceAll(","));
    List<Hue> hues = clauses.stream().flatMap(clause -> huesIn(clause).stream()).toList();
    List<Direction> directions =
        clauses.stream().flatMap(clause -> directionIn(clause).stream()).toList();
    for (int i = 0; hues.size() == directions.size() && i < hues.size(); i++) {
      colors.putIfAbsent(hues.get(i), directions.get(i));
    }
  }

  /** A direction goes to the cells named before it, or else to the colours of its clause. */
  private void read(String sentence) {
    boolean several = huesIn(sentence).size() > 1 && directionsIn(sentence).count() > 1;
    List<Cell> named = new ArrayList<>();
    for (String clause : several ? RulesText.clauses(sentence) : List.of(sentence)) {
      named.addAll(cellsIn(clause));
      Optional<Direction> direction = directionIn(clause);
      if (direction.isEmpty()) {
        if (CYCLES.finds("also", clause)) {
          cellsIn(clause).forEach(cell -> saidColors.put(cell, huesIn(clause)));
        }
        continue;
      }
      boolean ofCells = direction.get() == Direction.BOTH || CYCLES.finds("order", sentence);
      if (ofCells && !CYCLES.finds("cage", clause)) {
        named.stream().filter(grid::contains).forEach(cell -> cells.put(cell, direction.get()));
      }
      if (direction.get() != Direction.BOTH || (named.isEmpty() && isTwoWays(clause))) {
        huesIn(clause).forEach(hue -> colors.putIfAbsent(hue, direction.get()));
      }
      named.clear();
    }
  }

  private static Stream<Direction> directionsIn(String sentence) {
    return RulesText.clauses(sentence).stream().flatMap(clause -> directionIn(clause).stream());
  }

  private static boolean isTwoWays(String clause) {
    return clause.contains("two-ways");
  }

  /** None where it speaks of one direction or the other. */
  private static Optional<Direction> directionIn(String clause) {
    boolean horizontal = CYCLES.finds("horizontal", clause);
    boolean vertical = CYCLES.finds("vertical", clause);
    if (horizontal != vertical && !isTwoWays(clause)) {
      return Optional.of(CycleCells.direction(horizontal, vertical));
    }
    return isTwoWays(clause)
            || CYCLES.finds("both", clause)
            || (horizontal && CYCLES.finds("also", clause))
        ? Optional.of(Direction.BOTH)
        : Optional.empty();
  }

  private static List<Hue> huesIn(String text) {
    return List.copyOf(Hue.namedIn(" " + text + " "));
  }

  private List<Cell> cellsIn(String text) {
    return Stream.concat(
            PLACE.matcher("cell", text).results().map(CycleLegend::numbered),
            PLACE.matcher("corner", text).results().map(corner -> corner(corner.group())))
        .toList();
  }

  private static Cell numbered(MatchResult cell) {
    return new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
  }

  private Cell corner(String words) {
    return new Cell(
        PLACE.finds("top", words) ? 1 : grid.rows(), PLACE.finds("left", words) ? 1 : grid.cols());
  }
}
