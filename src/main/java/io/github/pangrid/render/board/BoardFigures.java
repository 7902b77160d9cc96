package io.github.pangrid.render.board;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything on a board as paths, shapes, texts and images, in named groups from the bottom up. */
final class BoardFigures {
  static final double REGION_WIDTH = 0.052;
  static final double FRAME_WIDTH = 0.076;
  private static final double SMALLEST_SUM = 0.24;

  private static final Map<String, String> KINDS =
      Map.of("givens", "given", "solution", "solution", "solution-shading", "solution");

  /** How a group takes part in the picture. */
  enum Role {
    /** The empty board, which fog never hides. */
    BOARD,
    CLUES,
    /** Its colours are the picture's own, and mean nothing. */
    ANSWER
  }

  /** A figure, the group and the kind of clue that it belongs to, and how it behaves in fog. */
  record Part(String group, String kind, Role role, Figure figure, Mark.InFog fog) {}

  private final List<Part> parts = new ArrayList<>();

  private BoardFigures() {}

  static List<Part> of(Puzzle puzzle, Settings settings, List<Cell> fogged, Losses losses) {
    BoardFigures board = new BoardFigures();
    List<Mark> stack = marksByKind(puzzle);
    List<Mark> marks = settings.uniform() ? new HouseRuling(puzzle, stack).applied() : stack;
    for (Layer layer : Layer.values()) {
      board.addBelow(layer, puzzle, fogged);
      List<Mark> onLayer = marks.stream().filter(mark -> mark.layer() == layer).toList();
      if (layer == Layer.UNDERLAY && settings.solution()) {
        board.addWithShading(onLayer, new SolutionFigures(puzzle).shading());
      } else {
        board.add(onLayer);
      }
    }
    if (settings.solution()) {
      board.addSolution(puzzle, settings.traced(), losses);
    }
    return board.parts;
  }

  /** An answer's shading lies over the puzzle's own, and under its circles and other signs. */
  private void addWithShading(List<Mark> marks, List<Figure> shading) {
    int tints = Depiction.afterLast(marks, Depiction::isTint);
    add(marks.subList(0, tints));
    add("solution-shading", Role.CLUES, shading);
    add(marks.subList(tints, marks.size()));
  }

  /** All of the drawing. In these marks, {@link Mark#of} is the type of a clue. */
  private static List<Mark> marksByKind(Puzzle puzzle) {
    Depiction depiction = new Depiction(puzzle);
    List<Mark> depicted = new ArrayList<>();
    Map<String, String> types = new HashMap<>();
    for (Annotation annotation : puzzle.annotations()) {
      depiction
          .of(withReadableSum(puzzle, annotation))
          .forEach(mark -> depicted.add(mark.drawing(annotation.type())));
      types.put(annotation.id(), annotation.id().isEmpty() ? "" : annotation.type());
    }
    return Depiction.stack(
        depicted,
        puzzle.marks().stream()
            .map(mark -> mark.drawing(types.getOrDefault(mark.of(), "")))
            .toList());
  }

  /** The tools size sums for a screen that zooms. */
  private static Annotation withReadableSum(Puzzle puzzle, Annotation annotation) {
    double size = Catalogue.look(puzzle, annotation).get(Style.FONT_SIZE);
    boolean caged = Catalogue.traits(annotation.type()).look().equals(AreaMarks.CAGE);
    return caged && size > 0 && size < SMALLEST_SUM
        ? annotation.withStyle(annotation.style().with(Style.FONT_SIZE, SMALLEST_SUM))
        : annotation;
  }

  private void addBelow(Layer layer, Puzzle puzzle, List<Cell> fogged) {
    Grid grid = puzzle.grid();
    if (layer == Layer.GRID) {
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
      PencilMarks shown = Lettering.outside(filled, puzzle.pencilMarks());
      add("pencil-marks", Role.BOARD, Lettering.pencilMarks(grid, shown, Color.BLACK));
    }
  }

  /** The pen for a frame or a region's outline. */
  static Paint border(Grid grid, double width) {
    Paint pen = Paint.stroked(Color.BLACK, width);
    return grid.isSquare() ? pen.withEnds(Paint.Cap.SQUARE, Paint.Join.MITER) : pen;
  }

  private static List<Figure> weighted(List<Figure> lines, Grid grid, double width) {
    return lines.stream().map(line -> Paints.repainted(line, border(grid, width))).toList();
  }

  private void addSolution(Puzzle puzzle, @Nullable Cell traced, Losses losses) {
    SolutionFigures answers = new SolutionFigures(puzzle);
    if (puzzle.solution().isEmpty()) {
      losses.dropped("solution", List.of(), "The puzzle holds no solution to show.");
    } else {
      add("solution", Role.ANSWER, answers.drawing());
      add("solution", Role.ANSWER, answers.digits());
      add("moves", Role.ANSWER, answers.moves(losses));
    }
    if (traced != null) {
      add("cycles", Role.ANSWER, answers.trace(traced));
    }
  }

  private void add(List<Mark> marks) {
    for (Mark mark : Symbols.expand(marks)) {
      parts.add(new Part(mark.layer().id(), mark.of(), Role.CLUES, mark.figure(), mark.fog()));
    }
  }

  private void add(String name, Role role, List<? extends Figure> figures) {
    Mark.InFog fog = role == Role.BOARD ? Mark.InFog.ABOVE : Mark.InFog.COVERED;
    figures.forEach(
        figure -> parts.add(new Part(name, KINDS.getOrDefault(name, ""), role, figure, fog)));
  }
}
