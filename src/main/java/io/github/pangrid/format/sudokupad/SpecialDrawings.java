package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Drawings that the app recognises by their exact sizes and colours, and treats specially. */
final class SpecialDrawings {
  static final String DIAGONAL_COLOR = "#34BBE6";

  private static final Set<String> ARROW_COLORS = Set.of("#000000", "#cfcfcf", "#a1a1a1");
  private static final Set<Double> DOT_SIZES = Set.of(0.25, 0.3, 0.35);

  private SpecialDrawings() {}

  private static String color(JsonNode part, String key) {
    return Lenient.text(part.path(key)).toLowerCase(Locale.ROOT);
  }

  private static double number(JsonNode part, String key) {
    return Lenient.number(part.path(key), 0);
  }

  /** A thin blue line from corner to corner, which the app checks for repeats. */
  static Optional<Diagonal> diagonal(JsonNode line, Coordinates coords) {
    double thickness = number(line, "thickness");
    if (line.path("wayPoints").size() != 2
        || (thickness != 1 && thickness != 2)
        || !color(line, "color").equalsIgnoreCase(DIAGONAL_COLOR)) {
      return Optional.empty();
    }
    Set<Point> ends = Set.copyOf(coords.points(line.path("wayPoints")));
    return mainDiagonals(coords.grid()).stream()
        .filter(diagonal -> Set.copyOf(ends(diagonal)).equals(ends))
        .findFirst();
  }

  static List<Diagonal> mainDiagonals(Grid grid) {
    int size = grid.rows();
    return size != grid.cols() || size < 2
        ? List.of()
        : List.of(
            new Diagonal(new Cell(1, 1), new Cell(size, size)),
            new Diagonal(new Cell(1, size), new Cell(size, 1)));
  }

  static List<Point> ends(Diagonal diagonal) {
    double outward = diagonal.rises() ? 0.5 : -0.5;
    return List.of(
        diagonal.from().center().plus(outward, -0.5), diagonal.to().center().plus(-outward, 0.5));
  }

  static List<Area> windoku() {
    return Stream.of(new Cell(2, 2), new Cell(2, 6), new Cell(6, 2), new Cell(6, 6))
        .map(first -> new Area(Area.Kind.EXTRA_REGION, Cell.block(first, first.plus(2, 2))))
        .toList();
  }

  /** Four grey 3×3 squares in windoku's places, which the app checks for repeats. */
  static boolean hasWindoku(JsonNode underlays, Coordinates coords) {
    List<Point> centers =
        Lenient.items(underlays).stream()
            .filter(part -> number(part, "width") == 3 && number(part, "height") == 3)
            .filter(part -> color(part, "backgroundColor").equals("#cfcfcf"))
            .map(part -> coords.point(part.path("center")))
            .sorted()
            .toList();
    return centers.equals(windoku().stream().map(area -> area.cells().get(4).center()).toList());
  }

  /** A dot on an edge, whose text does not gain the usual four pixels. */
  static boolean isDot(JsonNode shape) {
    String fill = color(shape, "backgroundColor");
    JsonNode center = shape.path("center");
    boolean onEdge =
        (Lenient.number(center.path(0), 0) + Lenient.number(center.path(1), 0)) % 1 == 0.5;
    return onEdge
        && DOT_SIZES.contains(number(shape, "width"))
        && DOT_SIZES.contains(number(shape, "height"))
        && Lenient.isTruthy(shape.path("rounded"))
        && color(shape, "borderColor").equals("#000000")
        && (fill.equals("#000000") || fill.equals("#ffffff"));
  }

  /** The cells in which the arrows end that the app draws together with their bulbs. */
  static Set<Cell> sumArrowEnds(JsonNode arrows, Coordinates coords) {
    Set<Cell> ends = new HashSet<>();
    for (JsonNode arrow : Lenient.items(arrows)) {
      List<Point> points = coords.points(arrow.path("wayPoints"));
      if (points.size() > 1
          && ARROW_COLORS.contains(color(arrow, "color"))
          && number(arrow, "headLength") == 0.3
          && List.of(2.0, 3.0, 5.0).contains(number(arrow, "thickness"))) {
        ends.add(Cell.containing(points.get(0)));
        ends.add(Cell.containing(points.get(points.size() - 1)));
      }
    }
    return ends;
  }

  /** Such a bulb moves down among the arrows, and its text is not drawn. */
  static boolean isBulb(JsonNode shape, Set<Cell> arrowEnds, Coordinates coords) {
    double width = number(shape, "width");
    double height = number(shape, "height");
    double border = number(shape, "borderSize");
    if (border < 3
        || border > 10
        || border % 1 != 0
        || Math.min(width, height) < 0.6
        || Math.max(width, height) > 2.9
        || !Lenient.isTruthy(shape.path("rounded"))
        || !ARROW_COLORS.contains(color(shape, "borderColor"))) {
      return false;
    }
    Point center = coords.point(shape.path("center"));
    Point first = center.plus(-Math.floor(width) / 2, -Math.floor(height) / 2);
    Cell from = Cell.containing(first);
    return from.center().equals(first)
        && Cell.block(from, from.plus((int) height, (int) width)).stream()
            .anyMatch(arrowEnds::contains);
  }
}
