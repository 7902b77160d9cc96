package io.github.pangrid.render.board;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Gives the house's weights to the frames, borders, grid lines and digits that a setter drew by
 * hand, and a frame to a plain board that has none.
 */
final class HouseRuling {
  /** In cells. A line between these is a border; a thinner one is a grid line. */
  private static final double THINNEST_BORDER = 0.035;

  private static final double THICKEST_BORDER = 0.16;

  /** How far a line may lie from a grid line, as one that is drawn just outside the board does. */
  private static final double SLACK = 0.04;

  private static final int DARK = 70;
  private static final Pattern WEIGHT_TALK =
      Pattern.compile("(?i)\\b(thick|bold|heavy|walls?\\b|dick|fett)");

  private final Puzzle puzzle;
  private final Grid grid;
  private final List<Mark> marks;

  /** The sides of cells that frames run along: the board's, or those of the sudokus on it. */
  private final Set<Segment> frame = new HashSet<>();

  private final Set<Segment> regions;

  /** A black line along the sides of cells. */
  private record Rule(Mark mark, Outline outline, Paint paint, Set<Segment> sides) {
    boolean isBorder() {
      return paint.width() >= THINNEST_BORDER;
    }

    Mark drawnWith(Paint pen) {
      return mark.withFigure(new Figure.Path(outline, pen));
    }
  }

  HouseRuling(Puzzle puzzle, List<Mark> marks) {
    this.puzzle = puzzle;
    this.marks = marks;
    grid = puzzle.grid();
    regions = BoardLines.regionSides(grid);
    Set<Cell> sudokus = new HashSet<>();
    puzzle.clues(Clue.Latin.class).forEach(block -> sudokus.addAll(block.cells()));
    frame.addAll(
        grid.ruling().frame() || sudokus.isEmpty() || !grid.isSquare()
            ? Boundary.frame(grid)
            : Boundary.sides(grid, sudokus));
  }

  List<Mark> applied() {
    if (!grid.isSquare()) {
      return marks;
    }
    List<Rule> rules = marks.stream().flatMap(mark -> ruleOf(mark).stream()).toList();
    Map<Mark, Mark> changed = new HashMap<>();
    boolean bordersDiffer = bordersDiffer(rules);
    for (Rule rule : rules) {
      if (!rule.isBorder()) {
        changed.put(rule.mark(), rule.drawnWith(Paint.stroked(Color.BLACK, BoardLines.THIN)));
      } else if (!bordersDiffer || frame.containsAll(rule.sides())) {
        changed.put(
            rule.mark(), rule.drawnWith(BoardFigures.border(grid, BoardFigures.REGION_WIDTH)));
      }
    }
    digits().forEach(mark -> changed.put(mark, asGiven(mark)));
    List<Mark> styled =
        new ArrayList<>(marks.stream().map(mark -> changed.getOrDefault(mark, mark)).toList());
    if (!grid.ruling().frame() && wantsFrame(rules)) {
      Paint pen = BoardFigures.border(grid, BoardFigures.FRAME_WIDTH);
      BoardLines.joined(frame, pen)
          .forEach(line -> styled.add(0, new Mark(line, Layer.GRID, Mark.InFog.ABOVE, "")));
    }
    return styled;
  }

  /** Then their weights may be clues, as where walls stand among boxes. */
  private boolean bordersDiffer(List<Rule> rules) {
    List<Rule> inner =
        rules.stream().filter(rule -> rule.isBorder() && !frame.containsAll(rule.sides())).toList();
    return regions.isEmpty()
        ? inner.stream().map(rule -> rule.paint().width()).distinct().count() > 1
        : WEIGHT_TALK.matcher(puzzle.metadata().rules()).find()
            || inner.stream().anyMatch(rule -> !regions.containsAll(rule.sides()));
  }

  /** One that is drawn all round already, or a plain ruled board that nothing masks. */
  private boolean wantsFrame(List<Rule> rules) {
    Set<Segment> drawn = new HashSet<>(regions);
    rules.stream().filter(Rule::isBorder).forEach(rule -> drawn.addAll(rule.sides()));
    Ruling ruling = grid.ruling();
    return drawn.containsAll(frame)
        || (ruling.lines() == Ruling.Lines.SOLID
            && !ruling.dots()
            && ruling.erased().isEmpty()
            && puzzle.clues(Genre.class).isEmpty()
            && rules.stream().noneMatch(Rule::isBorder)
            && marks.stream().noneMatch(HouseRuling::masks));
  }

  private static boolean masks(Mark mark) {
    Paint paint = Paints.of(mark.figure());
    return mark.of().isEmpty()
        && !(mark.figure() instanceof Figure.Text)
        && paint.isVisible()
        && Sketch.isWhite(paint.fill())
        && Sketch.isWhite(paint.stroke());
  }

  private static Optional<Rule> ruleOf(Mark mark) {
    if (mark.figure() instanceof Figure.Path path && path.head() == null) {
      return ruleOf(mark, path.outline(), path.paint());
    }
    return mark.figure() instanceof Figure.Shape shape
        ? ruleOf(mark, Outlines.of(shape), shape.paint())
        : Optional.empty();
  }

  private static Optional<Rule> ruleOf(Mark mark, Outline outline, Paint paint) {
    if (!paint.hasStroke()
        || paint.hasFill()
        || !paint.dash().isEmpty()
        || paint.width() > THICKEST_BORDER
        || Palette.hasHue(paint.stroke())
        || Backdrop.lightness(paint.stroke()) > DARK
        || outline.steps().stream().anyMatch(step -> step.verb() == Outline.Verb.CURVE)
        || outline.points().stream()
            .anyMatch(point -> point.distance(nearestCorner(point)) > SLACK * Math.sqrt(2))) {
      return Optional.empty();
    }
    Outline snapped = outline.map(HouseRuling::nearestCorner);
    Set<Segment> sides = new HashSet<>();
    for (List<Point> run : Outlines.flattened(snapped)) {
      for (int i = 1; i < run.size(); i++) {
        Point end = run.get(i);
        if (run.get(i - 1).x() != end.x() && run.get(i - 1).y() != end.y()) {
          return Optional.empty();
        }
        for (Point from = run.get(i - 1); !from.equals(end); from = from.toward(end, 1)) {
          sides.add(new Segment(from, from.toward(end, 1)));
        }
      }
    }
    return sides.isEmpty() ? Optional.empty() : Optional.of(new Rule(mark, snapped, paint, sides));
  }

  private static Point nearestCorner(Point point) {
    return new Point(Math.rint(point.x()), Math.rint(point.y()));
  }

  /** Plain numbers in the middles of cells, if they are all of one size near a given's. */
  private List<Mark> digits() {
    Set<Point> held =
        marks.stream()
            .map(Mark::figure)
            .filter(
                figure ->
                    figure instanceof Figure.Symbol
                        || (figure instanceof Figure.Shape shape && shape.width() < 1))
            .map(figure -> Box.of(figure).center())
            .collect(Collectors.toSet());
    List<Mark> numbers =
        marks.stream()
            .filter(
                mark ->
                    mark.of().isEmpty()
                        && mark.figure() instanceof Figure.Text text
                        && isPlainNumber(text)
                        && !held.contains(text.at()))
            .toList();
    return numbers.stream().map(mark -> ((Figure.Text) mark.figure()).size()).distinct().count()
            == 1
        ? numbers
        : List.of();
  }

  private boolean isPlainNumber(Figure.Text text) {
    Cell cell = Cell.containing(text.at());
    return text.text().matches("\\d\\d?")
        && text.size() >= 0.55
        && text.size() <= 0.9
        && text.align() == Figure.Text.Align.MIDDLE
        && grid.contains(cell)
        && cell.center().equals(text.at());
  }

  private Mark asGiven(Mark mark) {
    Figure.Text text = (Figure.Text) mark.figure();
    double size = Look.of(puzzle, Look.GIVENS).get(Style.FONT_SIZE);
    return mark.withFigure(
        new Figure.Text(
            text.text(),
            text.at(),
            size,
            text.paint(),
            text.align(),
            text.angle(),
            text.maxWidth()));
  }
}
