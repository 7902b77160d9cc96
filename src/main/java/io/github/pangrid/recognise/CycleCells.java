package io.github.pangrid.recognise;

import io.github.pangrid.clue.CycleEntry;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.model.Style;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds the coloured cells whose digit is the order of a cycle: by their arrows, or by the rules
 * text.
 */
final class CycleCells {
  private final Puzzle puzzle;
  private final boolean isCyclePuzzle;
  private final Map<Cell, Set<String>> arrows = new HashMap<>();
  private final CycleLegend legend;

  CycleCells(Puzzle puzzle, RulesText rules, boolean isCyclePuzzle) {
    this.puzzle = puzzle;
    this.isCyclePuzzle = isCyclePuzzle;
    for (Mark mark : puzzle.marks()) {
      Optional<Cell> cell = arrowIn(mark);
      if (cell.isPresent() && mark.figure() instanceof Text arrow) {
        arrows.computeIfAbsent(cell.get(), unused -> new HashSet<>()).add(arrow.text());
      }
    }
    legend =
        new CycleLegend(
            isCyclePuzzle ? rules.statements(Topic.of(Ruleset.CYCLES.id())) : List.of(),
            puzzle.grid());
    // Once one cell has its arrow, a coloured cell without one is something else.
    if (isCyclePuzzle && legend.colors.isEmpty() && arrows.isEmpty()) {
      legend.colors.putAll(
          Map.of(Hue.GREEN, Cycle.Direction.HORIZONTAL, Hue.BLUE, Cycle.Direction.VERTICAL));
    }
  }

  static Cycle.Direction direction(boolean horizontal, boolean vertical) {
    if (horizontal == vertical) {
      return Cycle.Direction.BOTH;
    }
    return horizontal ? Cycle.Direction.HORIZONTAL : Cycle.Direction.VERTICAL;
  }

  /** The cell in whose lower corner this mark is a small direction arrow. */
  private static Optional<Cell> arrowIn(Mark mark) {
    if (!(mark.figure() instanceof Text text
        && text.size() < 0.4
        && (text.text().equals("↔") || text.text().equals("↕")))) {
      return Optional.empty();
    }
    Cell cell = Cell.containing(text.at());
    return text.at().distance(cell.center().plus(text.text().equals("↔") ? -0.28 : 0.28, 0.28))
            < 0.12
        ? Optional.of(cell)
        : Optional.empty();
  }

  private Optional<Cycle.Direction> directionOf(Cell cell, List<Color> colors) {
    if (legend.cells.containsKey(cell)) {
      return Optional.of(legend.cells.get(cell));
    }
    Set<String> drawn = arrows.get(cell);
    if (drawn != null) {
      return Optional.of(direction(drawn.contains("↔"), drawn.contains("↕")));
    }
    return Stream.concat(
            colors.stream().flatMap(color -> Hue.nearest(color, legend.colors.keySet()).stream()),
            legend.saidColors.getOrDefault(cell, List.of()).stream()
                .filter(legend.colors::containsKey))
        .map(legend.colors::get)
        .reduce((one, other) -> one == other ? one : Cycle.Direction.BOTH);
  }

  /** Each such cell becomes a cycle in its own colour. One of several colours keeps its shading. */
  Puzzle recognised() {
    if (!isCyclePuzzle && arrows.isEmpty()) {
      return puzzle;
    }
    Map<Cell, Annotation> cycles = new TreeMap<>();
    Map<String, Set<Cell>> untied = new HashMap<>();
    List<Annotation> annotations = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      if (!(annotation.clue() instanceof Shading shading && shading.meaning().isEmpty())) {
        annotations.add(annotation);
        continue;
      }
      List<Cell> rest = new ArrayList<>(shading.cells());
      Color tint = annotation.drawn() ? shading.colors().get(0) : shading.colors().get(0).onWhite();
      Color fill = shading.colors().size() > 1 ? Color.WHITE : tint;
      for (Cell cell : shading.cells()) {
        Optional<Cycle.Direction> direction = directionOf(cell, shading.colors());
        if (direction.isPresent()
            && cycles.putIfAbsent(cell, cycle(cell, direction.get(), fill)) == null
            && shading.colors().size() == 1) {
          rest.remove(cell);
          untied.computeIfAbsent(annotation.id(), unused -> new HashSet<>()).add(cell);
        }
      }
      if (!rest.isEmpty()) {
        annotations.add(annotation.withClue(new Shading(rest, shading.colors(), "")));
      }
    }
    Stream.concat(legend.cells.keySet().stream(), arrows.keySet().stream())
        .filter(cell -> isCyclePuzzle && puzzle.grid().contains(cell))
        .forEach(
            cell ->
                cycles.putIfAbsent(
                    cell, cycle(cell, directionOf(cell, List.of()).orElseThrow(), Color.WHITE)));
    puzzle.clues(Cycle.class).stream()
        .filter(known -> known.rule() == Cycle.Rule.ORDER)
        .forEach(known -> known.cells().forEach(cycles::remove));
    annotations.addAll(cycles.values());
    List<Mark> marks =
        puzzle.marks().stream()
            .filter(
                mark ->
                    arrowIn(mark).filter(cycles::containsKey).isEmpty()
                        && (mark.of().isEmpty()
                            || !untied
                                .getOrDefault(mark.of(), Set.of())
                                .contains(Cell.containing(Box.of(mark.figure()).center()))))
            .toList();
    return puzzle.toBuilder().annotations(annotations).marks(marks).build();
  }

  private static Annotation cycle(Cell cell, Cycle.Direction direction, Color fill) {
    Style style =
        fill.equals(CycleEntry.usualColor(direction))
            ? Style.NONE
            : Style.NONE.with(Style.FILL, fill);
    return new Annotation(
        new Cycle(List.of(cell), Cycle.Rule.ORDER, direction), style, true, true, "");
  }
}
