package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Reads cosmetic lines and symbols as marks. */
final class CosmeticReader {
  /** The app's "background" lies under every clue, and its "grid" under the grid lines. */
  private static final Map<String, Layer> LAYERS =
      Map.of(
          "background",
          Layer.BACKGROUND,
          "default",
          Layer.LINES,
          "grid",
          Layer.CAGES,
          "foreground",
          Layer.OVERLAY);

  /** A symbol nearer than this to a grid line lies over it, unless it names a layer. */
  private static final double NEAR_A_LINE = 0.25;

  /** The app's export to SudokuPad gives text 60 pixels to a cell of 64. */
  static final double FONT_PER_SIZE = 60 / 64.0;

  private CosmeticReader() {}

  static Mark line(JsonNode points, JsonNode style) {
    List<Point> listed = Lenient.items(points).stream().map(CosmeticReader::point).toList();
    List<Point> course = listed.size() == 1 ? List.of(listed.get(0), listed.get(0)) : listed;
    boolean alongGrid =
        IntStream.range(1, course.size())
            .anyMatch(i -> isOnGridLine(course.get(i - 1), course.get(i)));
    Color color = Design.color(style.path("color"), "#ff6666");
    Paint pen = Paint.stroked(color, Design.size(style.path("thickness"), 0.15));
    Path path = new Path(Outline.through(Outlines.cornersOnly(course)), pen);
    return new Mark(path, layer(style.path("layer"), alongGrid));
  }

  private static boolean isOnGridLine(Point from, Point to) {
    return (from.x() % 1 == 0 && from.x() == to.x()) || (from.y() % 1 == 0 && from.y() == to.y());
  }

  /**
   * @param symbol {@code [x, y, index, layer]}, or an object that holds its own parameters
   */
  static Mark symbol(JsonNode symbol, JsonNode allParameters) {
    boolean packed = symbol.isArray();
    Point at =
        packed
            ? new Point(Lenient.number(symbol.path(0), 0), Lenient.number(symbol.path(1), 0))
            : point(symbol.path("position"));
    JsonNode parameters =
        packed ? allParameters.path(Lenient.integer(symbol.path(2), 0)) : symbol.path("params");
    boolean nearLine =
        Math.min(Math.abs(Math.IEEEremainder(at.x(), 1)), Math.abs(Math.IEEEremainder(at.y(), 1)))
            < NEAR_A_LINE;
    return new Mark(
        figure(at, parameters), layer(packed ? symbol.path(3) : symbol.path("layer"), nearLine));
  }

  private static Figure figure(Point at, JsonNode parameters) {
    Function<String, Double> size = key -> Design.size(parameters.path(key), 0.5);
    Paint paint =
        Paint.of(
            Design.color(parameters.path("fill"), "#000"),
            Design.color(parameters.path("stroke"), "#000"),
            Design.size(parameters.path("strokeWidth"), 0));
    double angle = Lenient.number(parameters.path("angle"), 0);
    String type = Lenient.text(parameters.path("type"));
    return switch (type) {
      case "rectangle" ->
          Shape.box(at, size.apply("width"), size.apply("height"), paint).turned(angle);
      case "ellipse" ->
          new Shape(
              Shape.Form.ELLIPSE, at, 2 * size.apply("rx"), 2 * size.apply("ry"), 0, angle, paint);
      case "text" -> {
        // The app sets a text on one line.
        String text = FogLabels.unescape(Lenient.text(parameters.path("text"))).replace('\n', ' ');
        yield new Text(
            text, at, size.apply("size") * FONT_PER_SIZE, paint, Text.Align.MIDDLE, angle, 0);
      }
      case "arrow" -> {
        double half = size.apply("length") / 2;
        Outline shaft = Outline.through(List.of(at.step(-half, angle), at.step(half, angle)));
        yield new Path(
            shaft, Paint.stroked(paint.stroke(), paint.width()), Head.open(size.apply("headSize")));
      }
      default -> throw new IllegalArgumentException("its type \"" + type + "\" is unknown");
    };
  }

  private static Point point(JsonNode point) {
    return new Point(Lenient.number(point.path("x"), 0), Lenient.number(point.path("y"), 0));
  }

  private static Layer layer(JsonNode name, boolean onGrid) {
    return LAYERS.getOrDefault(Lenient.text(name), onGrid ? Layer.OVERLAY : Layer.LINES);
  }
}
