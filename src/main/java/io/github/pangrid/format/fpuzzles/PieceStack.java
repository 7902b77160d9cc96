package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.fpuzzles.Tiers.Piece;
import io.github.pangrid.format.fpuzzles.Tiers.Tier;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lists the pieces of the marks from the bottom up, and between them what the board itself shows.
 */
final class PieceStack {
  private static final double BROAD = 0.25;

  /** A dark line that is thinner than this looks like the app's grid lines. */
  private static final double FINE = 0.045;

  private final Puzzle puzzle;
  private final Depiction depiction;
  private final Sieve sieve;
  private final Pieces parts;
  private final List<Piece> pieces = new ArrayList<>();

  /**
   * The spots at which cosmetics hide the app's grid: wholly, or as a line that may just cross it.
   */
  private final BitSet covered = new BitSet();

  private final BitSet crossed = new BitSet();

  private PieceStack(Puzzle puzzle, Canvas canvas, Losses losses) {
    this.puzzle = puzzle;
    depiction = new Depiction(puzzle);
    sieve = canvas.sieve();
    parts = new Pieces(canvas, losses);
  }

  static List<Piece> of(Puzzle puzzle, List<Mark> marks, Canvas canvas, Losses losses) {
    PieceStack stack = new PieceStack(puzzle, canvas, losses);
    for (Layer layer : Layer.values()) {
      stack.addBelow(layer);
      marks.stream().filter(mark -> mark.layer() == layer).forEach(stack::add);
    }
    return stack.pieces;
  }

  private void add(Mark mark) {
    Figure figure = mark.figure();
    List<Figure> itsParts = parts.of(figure);
    itsParts.forEach(
        part ->
            pieces.add(
                new Piece(
                    part, isLabel(part) ? pieces.get(pieces.size() - 1).tier() : Tier.of(part))));
    reportLostInGrid(figure);
    reportTorn(figure, itsParts);
    if (mark.layer().compareTo(Layer.OVERLAY) < 0 && !(figure instanceof Text)) {
      Paint paint = Paints.of(figure);
      if (Ground.hides(paint.fill()) && paint.fill().distance(Color.BLACK) > 24) {
        IntStream.of(sieve.underFill(figure)).forEach(covered::set);
      }
      if (Ground.hides(paint.stroke())) {
        boolean broad =
            paint.width()
                > (itsParts.stream().allMatch(Path.class::isInstance) ? 2 * BROAD : BROAD);
        IntStream.of(sieve.underStroke(figure))
            .forEach((broad || Sketch.isWhite(paint.stroke()) ? covered : crossed)::set);
      }
    }
  }

  /** Whether it is a text that the shape before it can hold, and that is then painted with that. */
  private boolean isLabel(Figure figure) {
    return figure instanceof Text text
        && !pieces.isEmpty()
        && pieces.get(pieces.size() - 1).figure() instanceof Shape shape
        && CosmeticWriter.isLabel(text, shape, parts.canvas());
  }

  /** A plain killer cage's label lies under all cosmetics, and needs no place among them. */
  private void addCageLabel(Annotation annotation) {
    Clue clue = annotation.clue();
    if (Catalogue.of(clue).asCage(clue).isEmpty()) {
      return;
    }
    Look look = Catalogue.look(puzzle, annotation);
    boolean raised = look.get(Style.LAYER) == Layer.OVERLAY;
    if (raised
        || !(clue instanceof Clue.Cage cage
            && cage.unique()
            && look.get(Style.COLOR).equals(Color.BLACK))) {
      depiction.of(annotation).stream()
          .map(Mark::figure)
          .filter(Text.class::isInstance)
          .forEach(label -> pieces.add(new Piece(label, raised ? Tier.RAISED_CAGE : Tier.CAGE)));
    }
  }

  /**
   * Pieces beyond the app's reach are moved in one by one, which gives a small figure another
   * shape.
   */
  private void reportTorn(Figure figure, List<Figure> itsParts) {
    Box reach = parts.canvas().reach().grown(Canvas.UNSEEN_MOVE);
    Box box = Box.of(figure);
    if (itsParts.size() > 1
        && Math.max(box.width(), box.height()) < 1.5
        && !CosmeticWriter.isMask(figure)
        && itsParts.stream()
            .anyMatch(
                part ->
                    part instanceof Shape shape
                        && !reach.contains(shape.center())
                        && shape.center().distance(box.center()) > Canvas.UNSEEN_MOVE)) {
      parts
          .losses()
          .dropped(
              "mark",
              Footprint.cellsOf(puzzle.grid(), figure),
              "A figure outside the grid loses its shape, since f-puzzles cannot reach all of it.");
    }
  }

  private void reportLostInGrid(Figure figure) {
    Grid grid = puzzle.grid();
    if (grid.ruling().lines() == Ruling.Lines.SOLID
        || !(figure instanceof Path line)
        || line.paint().width() >= FINE
        || line.paint().stroke().distance(Color.BLACK) > 100) {
      return;
    }
    List<Cell> cells =
        sides(line).stream()
            .filter(side -> isVertex(side.from()) && isVertex(side.to()))
            .flatMap(side -> side.cellsBeside().stream())
            .toList();
    if (!cells.isEmpty()) {
      parts
          .losses()
          .dropped(
              "mark",
              cells,
              "A thin line between these cells cannot be told from the grid lines that f-puzzles"
                  + " always draws.");
    }
  }

  private static boolean isVertex(Point point) {
    return point.distance(new Point(Math.rint(point.x()), Math.rint(point.y()))) < 0.01;
  }

  private void addBelow(Layer layer) {
    Grid grid = puzzle.grid();
    if (layer == Layer.CAGES) {
      puzzle.annotations().forEach(this::addCageLabel);
    } else if (layer == Layer.GRID) {
      redraw(BoardLines.thin(grid));
      redraw(BoardLines.frame(grid));
    } else if (layer == Layer.OVERLAY) {
      redraw(BoardLines.regions(grid));
      BoardLines.dots(grid).forEach(dots -> add(new Mark(dots, layer)));
    } else if (layer == Layer.TOP) {
      Look.of(puzzle, Look.GIVENS)
          .digits(grid, puzzle.givens())
          .forEach(digit -> pieces.add(new Piece(digit, Tier.DIGIT)));
    }
  }

  /** Draws the sides of cells again that are hidden by what belongs under them. */
  private void redraw(List<Figure> lines) {
    if (covered.isEmpty() && crossed.isEmpty()) {
      return;
    }
    for (Figure line : lines) {
      Paint paint = Paints.of(line);
      List<Segment> hidden = sides((Path) line).stream().filter(this::isHidden).toList();
      for (Figure again : BoardLines.joined(hidden, Paint.stroked(paint.stroke(), paint.width()))) {
        parts.of(again).forEach(bar -> pieces.add(new Piece(bar)));
      }
    }
  }

  private static List<Segment> sides(Path line) {
    List<Segment> sides = new ArrayList<>();
    for (List<Point> run : Outlines.flattened(line.outline())) {
      for (int i = 1; i < run.size(); i++) {
        Point from = run.get(i - 1);
        for (int done = 0; done < Math.round(from.distance(run.get(i))); done++) {
          sides.add(new Segment(from.toward(run.get(i), done), from.toward(run.get(i), done + 1)));
        }
      }
    }
    return sides;
  }

  private boolean isHidden(Segment side) {
    Point middle = side.middle();
    int[] spots =
        sieve.under(
            Shape.box(middle, 1, 0.1, Paint.filled(Color.BLACK))
                .turned(side.from().angleTo(side.to())));
    return IntStream.of(spots).anyMatch(covered::get)
        || IntStream.of(spots).filter(crossed::get).count() > 0.55 * spots.length;
  }
}
