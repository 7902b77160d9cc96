package io.github.pangrid.format.penpa.read;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.Junctions;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Tiling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes from the question what the model has a word for: givens, regions, shading and the like. */
final class ClueReader {
  private static final Pattern GIVEN = Pattern.compile("\\d{1,3}|[A-Za-z]");

  private final ObjectLayer layer;
  private final TextStyles numbers;
  private final Junctions junctions;
  private Board board;

  ClueReader(ObjectLayer layer, Board board, TextStyles numbers, Junctions junctions) {
    this.layer = layer;
    this.board = board;
    this.numbers = numbers;
    this.junctions = junctions;
  }

  Puzzle.Builder take() {
    takeErasedEdges();
    board = board.with(board.grid().withRegions(takeRegions()));
    List<Annotation> annotations = new ArrayList<>();
    Surfaces.take(layer, board).forEach(shading -> annotations.add(new Annotation(shading)));
    annotations.addAll(takeThermometers());
    annotations.addAll(takeArrows());
    annotations.addAll(
        CageOutlines.existOn(board.header())
            ? new CageReader(layer, board, numbers).take()
            : List.of());
    return withGivens(Puzzle.builder(board.grid())).annotations(annotations);
  }

  private Puzzle.Builder withGivens(Puzzle.Builder puzzle) {
    Map<Cell, String> givens = new HashMap<>();
    List<String> modes = new ArrayList<>();
    layer.take(
        Element.NUMBER,
        number -> {
          String digit = numbers.digit(number);
          Optional<Cell> cell = board.cell(number.point()).filter(board.grid()::contains);
          boolean given =
              TextStyles.style(number) == TextStyles.BLACK
                  && GIVEN.matcher(digit).matches()
                  && cell.isPresent();
          return given
              && givens.putIfAbsent(cell.orElseThrow(), digit) == null
              && modes.add(TextStyles.mode(number));
        });
    String usualMode =
        Collections.frequency(modes, TextStyles.LARGE) * 2 > modes.size()
            ? TextStyles.LARGE
            : TextStyles.NORMAL;
    Style look =
        Style.NONE
            .with(Style.FONT_SIZE, numbers.size(usualMode).font())
            .minus(Look.usual(Look.GIVENS));
    return puzzle.givens(givens).styles(Map.of(Look.GIVENS, givens.isEmpty() ? Style.NONE : look));
  }

  private void takeErasedEdges() {
    Grid grid = board.grid();
    Set<Segment> erased = new HashSet<>();
    layer.take(
        Element.ERASED_EDGE,
        item -> item.points().size() < 2 || erased.add(board.points().segment(item.points())));
    if (!erased.isEmpty()) {
      erased.retainAll(
          grid.cells().stream()
              .flatMap(cell -> Boundary.sidesOf(grid, cell).stream())
              .collect(Collectors.toSet()));
      Ruling ruling = grid.ruling();
      board =
          board.with(
              grid.withRuling(
                  new Ruling(ruling.lines(), ruling.frame(), ruling.dots(), false, erased)));
    }
  }

  /**
   * A region is an area with thick lines all round it. Thick lines that end inside one stay lines.
   */
  private List<List<Cell>> takeRegions() {
    Points points = board.points();
    Map<Segment, Item> thick = new HashMap<>();
    layer.take(
        Element.EDGE,
        edge -> {
          boolean isThick =
              edge.points().size() == 2
                  && edge.style() == LineStyles.THICK
                  && edge.colorOr(Color.BLACK).equals(Color.BLACK);
          if (isThick) {
            points
                .pieces(edge.point(), edge.last())
                .forEach(
                    piece ->
                        thick.put(
                            points.segment(piece), Item.between(piece, LineStyles.THICK, null)));
          }
          return isThick;
        });
    if (thick.isEmpty()) {
      return List.of();
    }
    Set<Segment> frame = BoardLines.frameSides(board.grid());
    List<List<Cell>> regions = new ArrayList<>();
    Set<Segment> outlines = new HashSet<>();
    for (List<Cell> area : Boundary.areas(board.grid(), thick.keySet())) {
      Set<Segment> sides = Boundary.sides(board.grid(), area);
      if (sides.stream().allMatch(side -> thick.containsKey(side) || frame.contains(side))
          && !sides.equals(frame)) {
        regions.add(area);
        outlines.addAll(sides);
      }
    }
    thick.forEach(
        (side, edge) -> {
          if (!outlines.contains(side) && !layer.add(Element.EDGE, edge)) {
            layer.add(Element.LINE, edge);
          }
        });
    return regions;
  }

  private List<Annotation> takeThermometers() {
    List<Annotation> thermometers = new ArrayList<>();
    layer.take(
        Element.THERMO,
        path -> {
          List<Cell> cells = board.cells(path.points());
          Color color = path.colorOr(LineStyles.THERMO);
          double scale = board.header().kind() == Tiling.Kind.TRIANGLE ? 0.65 : 1;
          Style style =
              Style.NONE
                  .with(Style.COLOR, color)
                  .with(Style.FILL, color)
                  .with(Style.WIDTH, 0.4 * scale)
                  .with(Style.SIZE, 0.8 * scale)
                  .with(Style.TRIM, junctions.thermoGap(path) * scale);
          return !cells.isEmpty()
              && thermometers.add(
                  new Annotation(new Line(Line.Kind.THERMOMETER, cells, null)).withStyle(style));
        });
    return thermometers;
  }

  /** Arrows from one cell share its bulb. */
  private List<Annotation> takeArrows() {
    Map<List<Object>, List<Item>> byBulb = new LinkedHashMap<>();
    layer.take(
        Element.ARROW,
        path ->
            board.cells(path.points()).size() > 1
                && byBulb
                    .computeIfAbsent(
                        List.of(path.point(), path.colorOr(LineStyles.ARROW)),
                        unused -> new ArrayList<>())
                    .add(path));
    List<Annotation> arrows = new ArrayList<>();
    for (List<Item> paths : byBulb.values()) {
      List<List<Cell>> lines = paths.stream().map(path -> board.cells(path.points())).toList();
      Color color = paths.get(0).colorOr(LineStyles.ARROW);
      double width = board.header().inCells(3);
      double gap = paths.stream().mapToDouble(junctions::arrowGap).max().orElse(0);
      Style style =
          Style.NONE
              .with(Style.COLOR, color)
              .with(Style.BORDER, color)
              .with(Style.WIDTH, width)
              .with(Style.BORDER_WIDTH, width)
              .with(Style.TRIM, (gap > 0 ? gap : -0.22) - width);
      arrows.add(new Annotation(new Arrow(lines.get(0).subList(0, 1), lines)).withStyle(style));
    }
    return arrows;
  }
}
