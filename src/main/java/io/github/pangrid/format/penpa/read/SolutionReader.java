package io.github.pangrid.format.penpa.read;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads an answer layer as a solution, or as a solver's progress. */
final class SolutionReader {
  private final Board board;
  private final Map<Cell, String> givens;
  private final Version version;
  private final TextStyles numbers;
  private final Notes notes;
  private Style look = Style.NONE;

  private record DigitLook(double font, Color color) {}

  SolutionReader(Board board, Map<Cell, String> givens, Version version, Notes notes) {
    this.board = board;
    this.givens = givens;
    this.version = version;
    this.notes = notes;
    numbers = new TextStyles(board.points(), version);
  }

  /** How the digits of the last layer that had any look. */
  Style look() {
    return look.minus(Look.usual(Look.SOLUTION));
  }

  Solution read(ObjectLayer layer, boolean inProgress) {
    if (layer.isEmpty()) {
      return Solution.NONE;
    }
    Map<Cell, String> digits = takeDigits(layer);
    if (!inProgress && !digits.isEmpty()) {
      givens.forEach(digits::putIfAbsent);
    }
    // The app shows small digits beside a cell's own, where pencil marks would be hidden.
    Predicate<Cell> open = cell -> !givens.containsKey(cell) && !digits.containsKey(cell);
    Solution.Builder solution =
        Solution.builder()
            .digits(digits)
            .shading(Surfaces.take(layer, board))
            .pencilMarks(
                inProgress
                    ? new PencilMarks(takeCenterMarks(layer, open), takeCornerMarks(layer, open))
                    : PencilMarks.NONE)
            .lines(takeSegments(layer, Element.LINE))
            .edges(takeSegments(layer, Element.EDGE))
            .walls(takeSegments(layer, Element.WALL));
    if (layer.isEmpty()) {
      return solution.build();
    }
    Map<Boolean, List<Mark>> rest =
        new MarkReader(layer, board.points(), version, new Junctions(layer), notes)
            .read().stream()
                .collect(
                    Collectors.partitioningBy(
                        mark -> mark.figure() instanceof Symbol && mark.layer() != Layer.GRID));
    return solution
        .symbols(requireNonNull(rest.get(true)))
        .marks(requireNonNull(rest.get(false)))
        .build();
  }

  /** A digit that looks unlike most of them stays behind too, as the mark that shows how. */
  private Map<Cell, String> takeDigits(ObjectLayer layer) {
    Map<Cell, String> digits = new HashMap<>();
    Map<DigitLook, List<Item>> byLook = new LinkedHashMap<>();
    List<Item> plain = new ArrayList<>();
    for (Item number : layer.all(Element.NUMBER)) {
      Optional<Cell> cell = board.cell(number.point());
      String digit = numbers.digit(number);
      if (cell.isPresent() && !digit.isBlank() && digits.putIfAbsent(cell.get(), digit) == null) {
        DigitLook own =
            new DigitLook(
                numbers.size(TextStyles.mode(number)).font(),
                numbers.ink(TextStyles.style(number)).letters().fill());
        boolean repeatsGiven = digit.equals(givens.get(cell.get()));
        (repeatsGiven ? plain : byLook.computeIfAbsent(own, unused -> new ArrayList<>()))
            .add(number);
      }
    }

    byLook.entrySet().stream()
        .max(Comparator.comparingInt(group -> group.getValue().size()))
        .ifPresent(
            most -> {
              look =
                  Style.NONE
                      .with(Style.FONT_SIZE, most.getKey().font())
                      .with(Style.TEXT_COLOR, most.getKey().color());
              plain.addAll(most.getValue());
            });
    plain.forEach(number -> layer.remove(Element.NUMBER, number.key()));
    return byLook.isEmpty() ? new HashMap<>() : digits;
  }

  private Map<Cell, List<String>> takeCenterMarks(ObjectLayer layer, Predicate<Cell> open) {
    Map<Cell, List<String>> marks = new HashMap<>();
    layer.take(
        Element.NUMBER,
        number -> {
          String text = TextStyles.text(number);
          Optional<Cell> cell = board.cell(number.point()).filter(open);
          boolean small =
              TextStyles.mode(number).equals(TextStyles.MEDIUM)
                  || TextStyles.mode(number).equals(TextStyles.SMALL);
          return small
              && cell.isPresent()
              && text.matches("\\p{Alnum}+")
              && marks.putIfAbsent(cell.get(), List.of(text.split("", text.length()))) == null;
        });
    return marks;
  }

  /** Digits that fill a cell's corners in the usual order. Others keep their places, as marks. */
  private Map<Cell, List<String>> takeCornerMarks(ObjectLayer layer, Predicate<Cell> open) {
    Map<Cell, List<String>> marks = new HashMap<>();
    for (Cell cell :
        layer.has(Element.NUMBER_S) && board.grid().isSquare()
            ? board.grid().cells().stream().filter(open).toList()
            : List.<Cell>of()) {
      List<String> digits = new ArrayList<>();
      for (int place = 0; place < 8 && place == digits.size(); place++) {
        Item corner =
            layer.get(
                Element.NUMBER_S,
                Integer.toString(
                    board
                        .points()
                        .nearest(Lettering.cornerPlace(cell.center(), place), Points.ANY)));
        if (corner != null && !TextStyles.text(corner).isBlank()) {
          digits.add(TextStyles.text(corner));
          layer.remove(Element.NUMBER_S, corner.key());
        }
      }
      marks.put(cell, digits);
    }
    return marks;
  }

  private List<Segment> takeSegments(ObjectLayer layer, Element element) {
    List<Segment> segments = new ArrayList<>();
    layer.take(
        element,
        line -> {
          int times =
              line.style() == LineStyles.ANSWER
                  ? 1
                  : line.style() == LineStyles.DOUBLE && element != Element.WALL ? 2 : 0;
          boolean plain =
              line.points().size() == 2
                  && (line.colors().isEmpty()
                      || line.colors().get(0).equals(LineStyles.ANSWER_COLOR));
          return plain
              && segments.addAll(Collections.nCopies(times, board.points().segment(line.points())));
        });
    return segments;
  }
}
