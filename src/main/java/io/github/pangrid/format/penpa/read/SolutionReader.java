package io.github.pangrid.format.penpa.read;

import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.Junctions;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Reads an answer layer as a solution, or as a solver's progress. */
final class SolutionReader {
  private final Board board;
  private final Map<Cell, String> givens;
  private final Editor editor;
  private final Notes notes;
  private Style look = Style.NONE;

  SolutionReader(Editor editor, Map<Cell, String> givens, Notes notes) {
    this.editor = editor;
    this.givens = givens;
    this.notes = notes;
    board = editor.board();
  }

  /** How the digits of the last layer that had any look. */
  Style look() {
    return look.minus(Look.usual(Look.SOLUTION));
  }

  Solution solution(ObjectLayer layer) {
    Map<Cell, String> digits = takeDigits(layer);
    if (!digits.isEmpty()) {
      givens.forEach(digits::putIfAbsent);
    }
    return withDrawing(Solution.builder().digits(digits), layer);
  }

  Solution progress(ObjectLayer layer) {
    if (layer.isEmpty()) {
      return Solution.NONE;
    }
    Map<Cell, String> digits = takeDigits(layer);
    // The app shows small digits beside a cell's own, where pencil marks would be hidden.
    Predicate<Cell> open = cell -> !givens.containsKey(cell) && !digits.containsKey(cell);
    PencilMarks marks = new PencilMarks(takeCenterMarks(layer, open), takeCornerMarks(layer, open));
    return withDrawing(Solution.builder().digits(digits).pencilMarks(marks), layer);
  }

  private Solution withDrawing(Solution.Builder solution, ObjectLayer layer) {
    solution
        .shading(Surfaces.take(layer, board))
        .lines(takeSegments(layer, Element.LINE))
        .edges(takeSegments(layer, Element.EDGE))
        .walls(takeSegments(layer, Element.WALL));
    List<Mark> rest = new MarkReader(layer, editor, new Junctions(layer), notes).read();
    Predicate<Mark> isSymbol =
        mark -> mark.figure() instanceof Symbol && mark.layer() != Layer.GRID;
    solution.symbols(rest.stream().filter(isSymbol).toList());
    return solution.marks(rest.stream().filter(isSymbol.negate()).toList()).build();
  }

  /** A digit that looks unlike most of them stays behind too, as the mark that shows how. */
  private Map<Cell, String> takeDigits(ObjectLayer layer) {
    Map<Cell, String> digits = new HashMap<>();
    Map<List<Object>, List<Item>> byLook = new LinkedHashMap<>();

    for (Item number : layer.all(Element.NUMBER)) {
      Optional<Cell> cell = board.cell(number.point());
      String digit = editor.texts().digit(number);
      if (cell.isEmpty() || digit.isBlank() || digits.containsKey(cell.get())) {
        continue;
      }
      digits.put(cell.get(), digit);
      if (digit.equals(givens.get(cell.get()))) {
        layer.remove(Element.NUMBER, number.key());
      } else {
        byLook
            .computeIfAbsent(List.of(fontOf(number), colorOf(number)), unused -> new ArrayList<>())
            .add(number);
      }
    }
    if (byLook.isEmpty()) {
      return new HashMap<>();
    }
    List<Item> most = Collections.max(byLook.values(), Comparator.comparingInt(List::size));
    look =
        Style.NONE
            .with(Style.FONT_SIZE, fontOf(most.get(0)))
            .with(Style.TEXT_COLOR, colorOf(most.get(0)));
    most.forEach(number -> layer.remove(Element.NUMBER, number.key()));
    return digits;
  }

  private double fontOf(Item number) {
    return editor.texts().size(number.mode()).font();
  }

  private Color colorOf(Item number) {
    return editor.texts().ink(number.ink()).letters().fill();
  }

  private Map<Cell, List<String>> takeCenterMarks(ObjectLayer layer, Predicate<Cell> open) {
    Map<Cell, List<String>> marks = new HashMap<>();
    for (Item number : layer.all(Element.NUMBER)) {
      String text = number.text();
      Optional<Cell> cell = board.cell(number.point()).filter(open);
      boolean small = Set.of(TextStyles.MEDIUM, TextStyles.SMALL).contains(number.mode());
      if (small
          && cell.isPresent()
          && !marks.containsKey(cell.get())
          && text.matches("\\p{Alnum}+")) {
        marks.put(cell.get(), List.of(text.split("", text.length())));
        layer.remove(Element.NUMBER, number.key());
      }
    }
    return marks;
  }

  /** Digits that fill a cell's corners in the usual order. Others keep their places, as marks. */
  private Map<Cell, List<String>> takeCornerMarks(ObjectLayer layer, Predicate<Cell> open) {
    Map<Cell, List<String>> marks = new HashMap<>();
    if (!layer.has(Element.NUMBER_S) || !board.grid().isSquare()) {
      return marks;
    }
    for (Cell cell : board.grid().cells().stream().filter(open).toList()) {
      List<String> digits = new ArrayList<>();
      for (int place = 0; place < 8 && place == digits.size(); place++) {
        int point = board.points().nearest(Lettering.cornerPlace(cell.center(), place), Points.ANY);
        Item corner = layer.get(Element.NUMBER_S, point);
        if (corner != null && !corner.text().isBlank()) {
          digits.add(corner.text());
          layer.remove(Element.NUMBER_S, corner.key());
        }
      }
      marks.put(cell, digits);
    }
    return marks;
  }

  private List<Segment> takeSegments(ObjectLayer layer, Element element) {
    List<Segment> segments = new ArrayList<>();
    for (Item line : layer.all(element)) {
      boolean doubled = line.style() == LineStyles.DOUBLE && element != Element.WALL;
      boolean plain = line.colorOr(LineStyles.ANSWER_COLOR).equals(LineStyles.ANSWER_COLOR);
      if (line.isSegment() && plain && (doubled || line.style() == LineStyles.ANSWER)) {
        segments.addAll(
            Collections.nCopies(doubled ? 2 : 1, board.points().segment(line.points())));
        layer.remove(element, line.key());
      }
    }
    return segments;
  }
}
