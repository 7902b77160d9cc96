package io.github.pangrid.format.penpa.read;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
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
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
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
record ClueReader(ObjectLayer layer, Editor editor, Junctions junctions) {
  private static final Pattern GIVEN = Pattern.compile("\\d{1,3}|[A-Za-z]");

  /** About the size of a cage's label. */
  private static final double LABEL = 0.2;

  Puzzle.Builder take() {
    Grid ruled = withErasedEdges(editor.board().grid());
    Grid grid = ruled.withRegions(takeRegions(ruled));
    List<Annotation> annotations = new ArrayList<>();
    Surfaces.take(layer, editor.board()).forEach(each -> annotations.add(new Annotation(each)));
    for (Item path : layer.take(Element.THERMO, each -> !cells(each).isEmpty())) {
      annotations.add(thermometer(path));
    }
    annotations.addAll(takeArrows());
    if (editor.header().hasCages()) {
      // The cage tools have no such line, so it outlines something else.
      List<Item> bold = layer.take(Element.CAGE, line -> line.style() == LineStyles.MEDIUM);
      List<Annotation> cages = new CageReader(layer, editor).take();
      List<Segment> bands = cages.isEmpty() ? List.of() : bands();
      cages.forEach(cage -> annotations.add(overBands(cage, bands)));
      bold.forEach(line -> layer.add(Element.CAGE, line));
    }
    return withGivens(grid).annotations(annotations);
  }

  private List<Segment> bands() {
    return layer.all(Element.LINE).stream()
        .filter(line -> line.isSegment() && editor.lines().paint(line).width() > LABEL)
        .map(line -> editor.points().segment(line.points()))
        .toList();
  }

  /** The app paints cages over its lines, which matters where a wide one would hide a label. */
  private Annotation overBands(Annotation cage, List<Segment> bands) {
    Point label = editor.board().grid().center(cage.clue().cells().get(0)).plus(-0.3, -0.3);
    boolean crossed = cage.drawn() && bands.stream().anyMatch(band -> band.distance(label) < LABEL);
    return crossed ? cage.withStyle(cage.style().with(Style.LAYER, Layer.OVERLAY)) : cage;
  }

  private List<Cell> cells(Item path) {
    return editor.board().cells(path.points());
  }

  private Puzzle.Builder withGivens(Grid grid) {
    Map<Cell, String> givens = new HashMap<>();
    int large = 0;
    for (Item number : layer.all(Element.NUMBER)) {
      String digit = editor.texts().digit(number);
      Optional<Cell> cell = editor.board().cell(number.point()).filter(grid::contains);
      boolean free = cell.isPresent() && !givens.containsKey(cell.get());
      if (free && number.ink() == TextStyles.BLACK && GIVEN.matcher(digit).matches()) {
        givens.put(cell.get(), digit);
        large += number.mode().equals(TextStyles.LARGE) ? 1 : 0;
        layer.remove(Element.NUMBER, number.key());
      }
    }
    String usualMode = large * 2 > givens.size() ? TextStyles.LARGE : TextStyles.NORMAL;
    Style font = Style.NONE.with(Style.FONT_SIZE, editor.texts().size(usualMode).font());
    Style look = givens.isEmpty() ? Style.NONE : font.minus(Look.usual(Look.GIVENS));
    return Puzzle.builder(grid).givens(givens).styles(Map.of(Look.GIVENS, look));
  }

  private Grid withErasedEdges(Grid grid) {
    Set<Segment> erased = new HashSet<>();
    layer
        .take(Element.ERASED_EDGE, Item::isSegment)
        .forEach(edge -> erased.add(editor.points().segment(edge.points())));
    if (erased.isEmpty()) {
      return grid;
    }
    erased.retainAll(
        grid.cells().stream()
            .flatMap(cell -> Boundary.sidesOf(grid, cell).stream())
            .collect(Collectors.toSet()));
    Ruling ruling = grid.ruling();
    return grid.withRuling(
        new Ruling(
            ruling.lines(), ruling.frame(), ruling.dots(), /* coversMargin= */ false, erased));
  }

  private static boolean isThick(Item edge) {
    return edge.isSegment()
        && edge.style() == LineStyles.THICK
        && edge.colorOr(Color.BLACK).equals(Color.BLACK);
  }

  /**
   * A region is an area with thick lines all round it. Thick lines that end inside one stay lines.
   */
  private List<List<Cell>> takeRegions(Grid grid) {
    Points points = editor.points();
    Map<Segment, Item> thick = new HashMap<>();
    List<Item> edges = layer.all(Element.EDGE);
    for (Item edge : layer.take(Element.EDGE, ClueReader::isThick)) {
      edge.pieces(points).forEach(piece -> thick.put(points.segment(piece.points()), piece));
    }
    if (thick.isEmpty()) {
      return List.of();
    }
    Set<Segment> frame = BoardLines.frameSides(grid);
    List<List<Cell>> regions = new ArrayList<>();
    Set<Segment> outlines = new HashSet<>();
    for (List<Cell> area : Boundary.areas(grid, thick.keySet())) {
      Set<Segment> sides = Boundary.sides(grid, area);
      if (sides.stream().allMatch(side -> thick.containsKey(side) || frame.contains(side))
          && !sides.equals(frame)) {
        regions.add(area);
        outlines.addAll(sides);
      }
    }
    // The rest keep the order in which they are painted.
    layer.take(Element.EDGE, edge -> true);
    for (Item edge : edges) {
      for (Item piece : isThick(edge) ? edge.pieces(points) : List.of(edge)) {
        boolean isRegions = isThick(piece) && outlines.contains(points.segment(piece.points()));
        if (!isRegions && !layer.place(Element.EDGE, piece)) {
          layer.add(Element.LINE, piece);
        }
      }
    }
    return regions;
  }

  private Annotation thermometer(Item path) {
    Color color = path.colorOr(LineStyles.THERMO);
    Annotation thermometer = new Annotation(new Line(Line.Kind.THERMOMETER, cells(path), null));
    if (color.isClear()) {
      return thermometer.undrawn();
    }
    double scale = editor.header().is("tri") ? 0.65 : 1;
    Style style =
        Style.NONE
            .with(Style.COLOR, color)
            .with(Style.FILL, color)
            .with(Style.WIDTH, LineStyles.THERMO_WIDTH * scale)
            .with(Style.SIZE, 0.8 * scale)
            .with(Style.TRIM, junctions.thermoGap(path) * scale);
    return thermometer.withStyle(style);
  }

  /** Arrows of one colour from one cell share its bulb. */
  private List<Annotation> takeArrows() {
    Map<List<Object>, List<Item>> byBulb = new LinkedHashMap<>();
    for (Item path : layer.take(Element.ARROW, each -> cells(each).size() > 1)) {
      List<Object> bulb = List.of(path.point(), path.colorOr(LineStyles.ARROW));
      byBulb.computeIfAbsent(bulb, unused -> new ArrayList<>()).add(path);
    }
    return byBulb.values().stream().map(this::arrow).toList();
  }

  private Annotation arrow(List<Item> paths) {
    List<List<Cell>> lines = paths.stream().map(this::cells).toList();
    Color color = paths.get(0).colorOr(LineStyles.ARROW);
    double width = editor.lines().arrowWidth;
    double gap = paths.stream().mapToDouble(junctions::arrowGap).max().orElse(0);
    Style style =
        Style.NONE
            .with(Style.COLOR, color)
            .with(Style.BORDER, color)
            .with(Style.WIDTH, width)
            .with(Style.BORDER_WIDTH, width)
            .with(Style.TRIM, (gap > 0 ? gap : -0.22) - width);
    return new Annotation(new Arrow(lines.get(0).subList(0, 1), lines)).withStyle(style);
  }
}
