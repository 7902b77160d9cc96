package io.github.pangrid.format.penpa.write;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a solution, or a solver's progress, as an answer layer. */
public final class SolutionWriter {
  private final Puzzle puzzle;
  private final Board board;
  private final Version version;
  private final TextStyles numbers;
  private final Losses losses;

  public SolutionWriter(Puzzle puzzle, Board board, Version version, Losses losses) {
    this.puzzle = puzzle;
    this.board = board;
    this.version = version;
    this.losses = losses;
    numbers = new TextStyles(board.points(), version);
  }

  /** As its author drew it. */
  public ObjectLayer asDrawn(Solution solution) {
    Look look = Look.of(puzzle, Look.SOLUTION);
    Map<Cell, String> digits = new TreeMap<>(solution.digits());
    solution.marks().forEach(mark -> showsDigit(mark, solution).ifPresent(digits::remove));
    int ink = numbers.nearestInk(Paint.filled(look.get(Style.TEXT_COLOR))).style();
    return layer(
        solution.toBuilder().digits(digits).build(),
        ink,
        numbers.digitMode(look.get(Style.FONT_SIZE)));
  }

  /** As a solver would enter it: digits in a colour that counts, and any grey as dark shading. */
  ObjectLayer asEntered(Solution solution, boolean exactShading) {
    boolean oneColorIsAll =
        solution.shading().size() == 1 && solution.toBuilder().shading(List.of()).build().isEmpty();
    List<Shading> shading =
        solution.shading().stream()
            .map(
                each ->
                    !exactShading && (oneColorIsAll || each.colors().get(0).isGrey())
                        ? new Shading(each.cells(), List.of(Color.BLACK), "")
                        : each)
            .toList();
    List<Mark> marks =
        solution.marks().stream().filter(mark -> showsDigit(mark, solution).isEmpty()).toList();
    return layer(
        solution.toBuilder().shading(shading).marks(marks).build(),
        TextStyles.BLUE,
        TextStyles.NORMAL);
  }

  /** The cell whose digit this mark shows in a look of its own. */
  private Optional<Cell> showsDigit(Mark mark, Solution solution) {
    return mark.figure() instanceof Text text
            && text.size() >= numbers.size(TextStyles.LARGE).font()
        ? puzzle
            .grid()
            .cellAt(text.at())
            .filter(cell -> text.text().equals(solution.digits().get(cell)))
        : Optional.empty();
  }

  private ObjectLayer layer(Solution solution, int ink, String mode) {
    ObjectLayer layer = new ObjectLayer();
    solution
        .digits()
        .forEach(
            (cell, digit) -> {
              if (!digit.equalsIgnoreCase(puzzle.givens().get(cell))) {
                layer.add(Element.NUMBER, TextStyles.item(board.number(cell), digit, ink, mode));
              }
            });
    solution
        .shading()
        .forEach(
            shading ->
                shading
                    .cells()
                    .forEach(cell -> Surfaces.add(layer, board.number(cell), shading.colors())));
    addSegments(layer, Element.LINE, solution.lines());
    addSegments(layer, Element.EDGE, solution.edges());
    addSegments(layer, Element.WALL, solution.walls());
    PencilMarks pencilMarks =
        Lettering.outside(
            Groups.withGivens(puzzle, solution.digits()).keySet(), solution.pencilMarks());
    pencilMarks
        .center()
        .forEach(
            (cell, digits) ->
                layer.stack(
                    Element.NUMBER,
                    TextStyles.item(
                        board.number(cell),
                        String.join("", digits),
                        ink,
                        digits.size() > 5 ? TextStyles.SMALL : TextStyles.MEDIUM)));
    List<Mark> corners =
        Lettering.pencilMarks(
                puzzle.grid(),
                new PencilMarks(Map.of(), pencilMarks.corner()),
                numbers.ink(ink).letters().fill())
            .stream()
            .map(text -> new Mark(text, Layer.OVERLAY))
            .toList();
    new MarkWriter(layer, board, version, Set.of(), losses)
        .write(
            corners,
            Stream.concat(solution.symbols().stream(), solution.marks().stream()).toList());
    return layer;
  }

  private void addSegments(ObjectLayer layer, Element element, List<Segment> segments) {
    for (Segment segment : segments) {
      List<Integer> ends = board.ends(segment);
      if (ends.isEmpty()) {
        losses.dropped(
            "solution",
            List.of(),
            "A line of the solution does not join two of Penpa+'s points, and is left out.");
      } else if (!layer.add(element, Item.between(ends, LineStyles.ANSWER, null))) {
        Item doubled = Item.between(ends, LineStyles.DOUBLE, null);
        layer.remove(element, doubled.key());
        layer.add(element, doubled);
      }
    }
  }
}
