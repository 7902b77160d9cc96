package io.github.pangrid.render;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.BoardLines;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.Lettering;
import io.github.pangrid.notation.Look;
import io.github.pangrid.notation.Symbols;
import io.github.pangrid.report.internal.Losses;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Everything on a board as paths, shapes, texts and images, in named groups from the bottom up. */
final class BoardFigures {
  private BoardFigures() {}

  static Map<String, List<Figure>> of(Puzzle puzzle, Showing showing, Losses losses) {
    Grid grid = puzzle.grid();
    List<Mark> marks = Symbols.expand(new Depiction(puzzle).stack(annotation -> true));
    Map<String, List<Figure>> groups = new LinkedHashMap<>();
    for (Layer layer : Layer.values()) {
      if (layer == Layer.LINES && showing.solution()) {
        groups.put("solution-shading", new Answers(puzzle).shading());
      } else if (layer == Layer.GRID) {
        groups.put(
            "grid-lines",
            Stream.concat(BoardLines.thin(grid).stream(), BoardLines.frame(grid).stream())
                .toList());
      } else if (layer == Layer.OVERLAY) {
        groups.put(
            "regions",
            Stream.concat(BoardLines.regions(grid).stream(), BoardLines.dots(grid).stream())
                .toList());
      } else if (layer == Layer.TOP) {
        groups.put(
            "givens",
            List.copyOf(Lettering.digits(grid, puzzle.givens(), Look.of(puzzle, Look.GIVENS))));
        groups.put(
            "pencil-marks",
            List.copyOf(Lettering.pencilMarks(grid, puzzle.pencilMarks(), Color.BLACK)));
      }
      groups.put(
          layer.id(),
          marks.stream()
              .filter(mark -> mark.layer() == layer && mark.fog() != Mark.InFog.ONLY)
              .map(Mark::figure)
              .toList());
    }
    if (showing.solution()) {
      addSolution(puzzle, showing, groups, losses);
    }
    groups.values().removeIf(List::isEmpty);
    return groups;
  }

  private static void addSolution(
      Puzzle puzzle, Showing showing, Map<String, List<Figure>> groups, Losses losses) {
    Answers answers = new Answers(puzzle);
    if (puzzle.solution().isEmpty()) {
      losses.dropped("solution", List.of(), "The puzzle holds no solution to show.");
    } else {
      groups.put(
          "solution",
          Stream.concat(answers.drawing().stream(), answers.digits().stream()).toList());
      groups.put("moves", answers.moves(losses));
    }
    if (showing.traced() != null) {
      groups.put("cycles", answers.trace(showing.traced()));
    }
  }
}
