package io.github.pangrid.render.board;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything on a board as paths, shapes, texts and images, in named groups from the bottom up. */
final class BoardFigures {
  private static final double REGION_WIDTH = 0.052;
  private static final double FRAME_WIDTH = 0.076;
  private static final double SMALLEST_SUM = 0.24;

  /** How a group takes part in the picture. */
  enum Role {
    /** The empty board, which fog never hides. */
    BOARD,
    CLUES,
    /** Its colours are the picture's own, and mean nothing. */
    ANSWER
  }

  /** A figure, and how it behaves in fog. */
  record Part(Figure figure, Mark.InFog fog) {}

  record Group(String name, Role role, List<Part> parts) {}

  private final List<Group> groups = new ArrayList<>();

  private BoardFigures() {}

  static List<Group> of(Puzzle puzzle, Settings settings, List<Cell> fogged, Losses losses) {
    BoardFigures board = new BoardFigures();
    List<Mark> marks =
        Symbols.expand(new Depiction(withReadableSums(puzzle)).stack(annotation -> true));
    for (Layer layer : Layer.values()) {
      board.addBelow(layer, puzzle, settings.solution(), fogged);
      board.groups.add(
          new Group(
              layer.id(),
              Role.CLUES,
              marks.stream()
                  .filter(mark -> mark.layer() == layer)
                  .map(mark -> new Part(mark.figure(), mark.fog()))
                  .toList()));
    }
    if (settings.solution()) {
      board.addSolution(puzzle, settings.traced(), losses);
    }
    return board.groups;
  }

  /** The tools size sums for a screen that zooms. */
  private static Puzzle withReadableSums(Puzzle puzzle) {
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    annotations.replaceAll(
        annotation -> {
          double size = Catalogue.look(puzzle, annotation).get(Style.FONT_SIZE);
          boolean small =
              (annotation.clue() instanceof Cage || annotation.clue() instanceof Tile)
                  && size > 0
                  && size < SMALLEST_SUM;
          return small
              ? annotation.withStyle(annotation.style().with(Style.FONT_SIZE, SMALLEST_SUM))
              : annotation;
        });
    return puzzle.toBuilder().annotations(annotations).build();
  }

  private void addBelow(Layer layer, Puzzle puzzle, boolean solved, List<Cell> fogged) {
    Grid grid = puzzle.grid();
    if (layer == Layer.LINES && solved) {
      add("solution-shading", Role.CLUES, new SolutionFigures(puzzle).shading());
    } else if (layer == Layer.GRID) {
      add("grid-lines", Role.BOARD, BoardLines.thin(grid));
      add("frame", Role.BOARD, weighted(BoardLines.frame(grid), grid, FRAME_WIDTH));
    } else if (layer == Layer.OVERLAY) {
      add("regions", Role.BOARD, weighted(BoardLines.regions(grid), grid, REGION_WIDTH));
      add("grid-dots", Role.BOARD, BoardLines.dots(grid));
    } else if (layer == Layer.TOP) {
      add("givens", Role.CLUES, Look.of(puzzle, Look.GIVENS).digits(grid, puzzle.givens()));
      // SudokuPad shows them through its fog, where their absence would betray a given.
      Set<Cell> filled = new HashSet<>(puzzle.givens().keySet());
      fogged.forEach(filled::remove);
      add(
          "pencil-marks",
          Role.BOARD,
          Lettering.pencilMarks(
              grid, Lettering.outside(filled, puzzle.pencilMarks()), Color.BLACK));
    }
  }

  private static List<Path> weighted(List<Figure> lines, Grid grid, double width) {
    Paint pen = Paint.stroked(Color.BLACK, width);
    return lines.stream()
        .map(
            line ->
                new Path(
                    ((Path) line).outline(),
                    grid.isSquare() ? pen.withEnds(Paint.Cap.SQUARE, Paint.Join.MITER) : pen))
        .toList();
  }

  private void addSolution(Puzzle puzzle, @Nullable Cell traced, Losses losses) {
    SolutionFigures answers = new SolutionFigures(puzzle);
    if (puzzle.solution().isEmpty()) {
      losses.dropped("solution", List.of(), "The puzzle holds no solution to show.");
    } else {
      add(
          "solution",
          Role.ANSWER,
          Stream.concat(answers.drawing().stream(), answers.digits().stream()).toList());
      add("moves", Role.ANSWER, answers.moves(losses));
    }
    if (traced != null) {
      add("cycles", Role.ANSWER, answers.trace(traced));
    }
  }

  private void add(String name, Role role, List<? extends Figure> figures) {
    groups.add(
        new Group(
            name,
            role,
            figures.stream()
                .map(
                    figure ->
                        new Part(
                            figure, role == Role.BOARD ? Mark.InFog.ABOVE : Mark.InFog.COVERED))
                .toList()));
  }
}
