package io.github.pangrid.format.penpa.write;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.layer.Editor;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a solution, or a solver's progress, as an answer layer. */
public record SolutionWriter(Puzzle puzzle, Editor editor, Losses losses) {

  /** As its author drew it. */
  public ObjectLayer asDrawn(Solution solution) {
    Look look = Look.of(puzzle, Look.SOLUTION);
    Map<Cell, String> digits = new TreeMap<>(solution.digits());
    solution.marks().forEach(mark -> showsDigit(mark, solution).ifPresent(digits::remove));
    int ink = editor.texts().nearestInk(Paint.filled(look.get(Style.TEXT_COLOR))).style();
    String mode = editor.texts().digitMode(look.get(Style.FONT_SIZE));
    return layer(solution.toBuilder().digits(digits).build(), ink, mode);
  }

  /** As a solver would enter it: digits in a colour that counts, and any grey as dark shading. */
  ObjectLayer asEntered(Solution solution, boolean exactShading) {
    boolean oneColorIsAll =
        solution.shading().size() == 1 && solution.toBuilder().shading(List.of()).build().isEmpty();
    List<Shading> shading = new ArrayList<>();
    for (Shading each : solution.shading()) {
      boolean dark = !exactShading && (oneColorIsAll || each.colors().get(0).isGrey());
      shading.add(dark ? new Shading(each.cells(), List.of(Color.BLACK), "") : each);
    }
    List<Mark> marks =
        solution.marks().stream().filter(mark -> showsDigit(mark, solution).isEmpty()).toList();
    return layer(
        solution.toBuilder().shading(shading).marks(marks).build(),
        TextStyles.BLUE,
        TextStyles.NORMAL);
  }

  /** The cell whose digit this mark shows in a look of its own. */
  private Optional<Cell> showsDigit(Mark mark, Solution solution) {
    double large = editor.texts().size(TextStyles.LARGE).font();
    return mark.figure() instanceof Text text && text.size() >= large
        ? puzzle
            .grid()
            .cellAt(text.at())
            .filter(cell -> text.text().equals(solution.digits().get(cell)))
        : Optional.empty();
  }

  private ObjectLayer layer(Solution solution, int ink, String mode) {
    Draft draft = new Draft(editor, Set.of());
    ObjectLayer layer = draft.layer;
    Board board = editor.board();
    for (Map.Entry<Cell, String> digit : solution.digits().entrySet()) {
      if (!digit.getValue().equalsIgnoreCase(puzzle.givens().get(digit.getKey()))) {
        layer.addText(board.number(digit.getKey()), digit.getValue(), ink, mode);
      }
    }
    for (Shading shading : solution.shading()) {
      shading.cells().forEach(cell -> Surfaces.add(layer, board.number(cell), shading.colors()));
    }
    addSegments(layer, Element.LINE, solution.lines());
    addSegments(layer, Element.EDGE, solution.edges());
    addSegments(layer, Element.WALL, solution.walls());
    PencilMarks pencilMarks =
        Lettering.outside(
            Groups.withGivens(puzzle, solution.digits()).keySet(), solution.pencilMarks());
    for (Map.Entry<Cell, List<String>> digits : pencilMarks.center().entrySet()) {
      String size = digits.getValue().size() > 5 ? TextStyles.SMALL : TextStyles.MEDIUM;
      String text = String.join("", digits.getValue());
      layer.stack(Element.NUMBER, TextStyles.item(board.number(digits.getKey()), text, ink, size));
    }
    Color color = editor.texts().ink(ink).letters().fill();
    List<Mark> corners =
        Lettering.pencilMarks(puzzle.grid(), new PencilMarks(Map.of(), pencilMarks.corner()), color)
            .stream()
            .map(text -> new Mark(text, Layer.OVERLAY))
            .toList();
    List<Mark> marks =
        Stream.concat(solution.symbols().stream(), solution.marks().stream()).toList();
    new MarkWriter(draft, editor, Set.of()).write(corners, marks);
    draft.flaws().forEach(flaw -> flaw.report(puzzle.grid(), losses));
    return layer;
  }

  private void addSegments(ObjectLayer layer, Element element, List<Segment> segments) {
    for (Segment segment : segments) {
      List<Integer> ends = editor.board().ends(segment);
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
