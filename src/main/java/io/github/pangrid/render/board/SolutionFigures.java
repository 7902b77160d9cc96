package io.github.pangrid.render.board;

import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.rules.TileSearch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A solution as marks: its digits and drawing, the tiles' paths, and a cell's two cycles. */
final class SolutionFigures {
  private static final Color GREEN = Color.rgb(0x208020);
  private static final List<Color> PATH_COLORS =
      Stream.of(0xd55e00, 0x0072b2, 0x009e73, 0xb0458f, 0xb38600, 0x5b4bc4, 0x7a4a21)
          .map(Color::rgb)
          .toList();

  /**
   * How far below and to the right of its cells' middles each path runs: clear of the digits, and
   * of the tiles' numbers at the top left.
   */
  private static final double[] LANES = {0.33, 0.43, 0.38};

  private static final int PIECES_PER_ARC = 12;

  private final Puzzle puzzle;
  private final Solution solution;
  private final Map<Cell, String> digits;

  SolutionFigures(Puzzle puzzle) {
    this.puzzle = puzzle;
    solution = puzzle.solution();
    digits = Groups.withGivens(puzzle, solution.digits());
  }

  /** It lies under the grid's lines, as the puzzle's own shading does. */
  List<Figure> shading() {
    Depiction depiction = new Depiction(puzzle);
    return solution.shading().stream()
        .flatMap(shading -> depiction.of(new Annotation(shading)).stream())
        .map(Mark::figure)
        .toList();
  }

  List<Figure> drawing() {
    List<Figure> figures = new ArrayList<>();
    for (List<Segment> segments : List.of(solution.lines(), solution.edges(), solution.walls())) {
      Set<Segment> single = new LinkedHashSet<>();
      List<Segment> doubled = segments.stream().filter(segment -> !single.add(segment)).toList();
      doubled.forEach(single::remove);
      figures.addAll(BoardLines.joined(single, Paint.stroked(GREEN, 0.09)));
      doubled.forEach(segment -> figures.addAll(doubleLine(segment)));
    }
    Symbols.expand(Stream.concat(solution.symbols().stream(), solution.marks().stream()).toList())
        .forEach(mark -> figures.add(mark.figure()));
    return figures;
  }

  private static List<Figure> doubleLine(Segment segment) {
    double across = segment.from().angleTo(segment.to()) + 90;
    return Stream.of(-0.1, 0.1)
        .map(side -> List.of(segment.from().step(side, across), segment.to().step(side, across)))
        .<Figure>map(ends -> new Path(Outline.through(ends), Paint.stroked(GREEN, 0.07)))
        .toList();
  }

  List<Text> digits() {
    Map<Cell, String> entered = new TreeMap<>(solution.digits());
    entered.keySet().removeAll(puzzle.givens().keySet());
    List<Text> texts =
        new ArrayList<>(Look.of(puzzle, Look.SOLUTION).digits(puzzle.grid(), entered));
    PencilMarks shown = Lettering.outside(puzzle.givens().keySet(), solution.pencilMarks());
    texts.addAll(Lettering.pencilMarks(puzzle.grid(), shown, GREEN));
    return texts;
  }

  /** Each path starts at a disc that holds its place in the order. */
  List<Figure> moves(Losses losses) {
    List<Solution.Move> moves = solution.moves().isEmpty() ? searched(losses) : solution.moves();
    List<Figure> paths = new ArrayList<>();
    List<Figure> discs = new ArrayList<>();
    Map<Cell, Integer> crossings = new HashMap<>();
    for (int i = 0; i < moves.size(); i++) {
      List<Cell> cells = new ArrayList<>(moves.get(i).path());
      cells.add(0, moves.get(i).tile());
      int taken = 0;
      for (Cell cell : cells) {
        taken |= crossings.getOrDefault(cell, 0);
      }
      int lane = Integer.numberOfTrailingZeros(~taken) % LANES.length;
      cells.forEach(cell -> crossings.merge(cell, 1 << lane, (one, other) -> one | other));

      List<Point> course =
          puzzle.grid().centers(cells).stream()
              .map(center -> center.plus(LANES[lane], LANES[lane]))
              .toList();
      Color color = PATH_COLORS.get(i % PATH_COLORS.size());
      if (course.size() > 1) {
        // It stops short of any disc in its last cell.
        paths.add(arrow(Outlines.shortened(course, 0, 0.2), color));
      }
      discs.add(Shape.circle(course.get(0), 0.24, Paint.filled(color)));
      discs.add(Text.of(Integer.toString(i + 1), course.get(0), 0.18, Color.WHITE).squeezed(0.2));
    }
    paths.addAll(discs);
    return paths;
  }

  private static Path arrow(List<Point> course, Color color) {
    return new Path(
        Outline.through(course), Paint.stroked(color, 0.035), new Head(0.17, 50, true, 0.2));
  }

  private List<Solution.Move> searched(Losses losses) {
    TileSearch search = TileSearch.of(puzzle, digits);
    if (search.moves().isEmpty()) {
      for (Finding finding : search.findings()) {
        losses.dropped("moves", finding.cells(), "No moves are drawn. " + finding.message());
      }
    }
    return search.moves();
  }

  List<Figure> trace(Cell cell) {
    if (!puzzle.grid().isSquare() || !puzzle.grid().contains(cell)) {
      throw new PangridException(
          cell + " cannot be traced: it is not on this " + puzzle.grid().describe() + " board");
    }
    List<Figure> figures = new ArrayList<>();
    for (boolean horizontal : new boolean[] {true, false}) {
      List<Cell> cycle = new Digits(digits).cycle(cell, horizontal);
      if (cycle.isEmpty()) {
        throw new PangridException(
            cell
                + " cannot be traced: the solution's digits make no "
                + (horizontal ? "horizontal" : "vertical")
                + " cycle through it");
      }
      for (int i = 0; i < cycle.size(); i++) {
        List<Point> course = arc(cycle.get(i), cycle.get((i + 1) % cycle.size()), horizontal);
        figures.add(arrow(course, PATH_COLORS.get(horizontal ? 0 : 3)));
      }
    }
    return figures;
  }

  /** It bows to its left, so that the ways out and back lie on either side of the digits. */
  private static List<Point> arc(Cell from, Cell to, boolean horizontal) {
    double along = from.equals(to) ? (horizontal ? 0 : 90) : from.center().angleTo(to.center());
    double inset = from.equals(to) ? -0.2 : 0.12;
    Point start = from.center().step(inset, along).step(0.3, along - 90);
    Point end = to.center().step(-inset, along).step(0.3, along - 90);
    double bow = Math.min(0.32, 0.12 + 0.04 * start.distance(end));
    List<Point> arc = new ArrayList<>();
    for (int i = 0; i <= PIECES_PER_ARC; i++) {
      double share = i / (double) PIECES_PER_ARC;
      Point onChord = start.toward(end, share * start.distance(end));
      arc.add(onChord.step(4 * bow * share * (1 - share), along - 90));
    }
    return arc;
  }
}
