package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Shapes and arrows as a line's path data, and back. Within a layer the app paints arrows, then
 * lines, then shapes, so one that belongs between two lines must be a line too. So must an ellipse.
 */
final class ShapesAsLines {
  private static final String NUMBER = "(-?[\\d.]{1,12})";
  private static final Pattern SHAPE =
      Pattern.compile("M# #m# #h#a# # 0 0 1 \\S+ \\S+v#a[^Z]{1,200}Z".replace("#", NUMBER));
  private static final Pattern TURN =
      Pattern.compile("rotate\\(# \\S+ \\S+\\)".replace("#", NUMBER));

  private ShapesAsLines() {}

  /** From its centre to the start of its top side, and once round. */
  static void putShape(Shape shape, Coordinates coords, ObjectNode line) {
    boolean ellipse = shape.form() == Shape.Form.ELLIPSE;
    double radiusX = ellipse ? shape.width() / 2 : shape.radius();
    double radiusY = ellipse ? shape.height() / 2 : shape.radius();
    double across = shape.width() - 2 * radiusX;
    double down = shape.height() - 2 * radiusY;
    Point center = coords.toApp(shape.center());
    String arc = "a" + pixels(radiusX, radiusY) + " 0 0 1 ";
    String middle = pixels(center.x(), center.y());
    String start = "M" + middle + "m" + pixels(-across / 2, -shape.height() / 2);
    String top = "h" + pixels(across) + arc + pixels(radiusX, radiusY);
    String right = "v" + pixels(down) + arc + pixels(-radiusX, radiusY);
    String bottom = "h" + pixels(-across) + arc + pixels(-radiusX, -radiusY);
    String left = "v" + pixels(-down) + arc + pixels(radiusX, -radiusY);
    line.put("d", start + top + right + bottom + left + "Z");
    if (shape.angle() != 0) {
      line.put("transform", "rotate(" + Decimals.of(shape.angle()) + " " + middle + ")");
    }
  }

  private static String pixels(double cells) {
    return Decimals.of(cells * Coordinates.PIXELS_PER_CELL);
  }

  private static String pixels(double x, double y) {
    return pixels(x) + " " + pixels(y);
  }

  static Optional<Shape> shape(JsonNode line, Coordinates coords, Paint paint) {
    Matcher data = SHAPE.matcher(Lenient.text(line.path("d")));
    Matcher turn = TURN.matcher(Lenient.text(line.path("transform")));
    boolean turned = turn.matches();
    if (!data.matches() || turned != line.has("transform")) {
      return Optional.empty();
    }
    double[] n =
        IntStream.rangeClosed(1, 8)
            .mapToDouble(i -> Lenient.number(data.group(i), 0) / Coordinates.PIXELS_PER_CELL)
            .toArray();
    Shape.Form form = n[4] == 0 && n[7] == 0 ? Shape.Form.ELLIPSE : Shape.Form.RECTANGLE;
    Point center = coords.fromApp(new Point(n[0], n[1]));
    double width = Math.abs(n[4] + 2 * n[5]);
    double height = Math.abs(n[7] + 2 * n[6]);
    double angle = turned ? Lenient.number(turn.group(1), 0) : 0;
    return Optional.of(new Shape(form, center, width, height, Math.abs(n[5]), angle, paint));
  }

  /** The shaft, a lift of the pen to the true end, and the barbs. */
  static Path of(Path arrow) {
    List<Path> parts = Outlines.withoutHead(arrow);
    List<Point> points = arrow.outline().points();
    Outline end = Outline.through(List.of(points.get(points.size() - 1)));
    return new Path(
        Outline.of(List.of(parts.get(0).outline(), end, parts.get(1).outline())), arrow.paint());
  }

  /** The arrow that a path stands for, or the path itself. */
  static Path arrow(Path path) {
    Outline outline = path.outline();
    List<Outline> runs = outline.isPolyline() ? List.of() : outline.runs();
    if (runs.size() != 3
        || runs.get(1).steps().size() != 1
        || runs.get(2).points().size() != 3
        || runs.get(0).steps().size() < 2) {
      return path;
    }
    List<Point> shaft = runs.get(0).points();
    List<Point> barbs = runs.get(2).points();
    Point tip = barbs.get(1);
    if (!tip.equals(shaft.get(shaft.size() - 1))) {
      return path;
    }
    shaft.set(shaft.size() - 1, runs.get(1).points().get(0));
    double turn = Math.IEEEremainder(tip.angleTo(barbs.get(2)) - tip.angleTo(barbs.get(0)), 360);
    double length = Decimals.round(barbs.get(0).distance(tip), 3);
    Head head = new Head(length, Math.round(Math.abs(turn)), /* filled= */ false, 0);
    return new Path(Outline.through(shaft), path.paint(), head);
  }
}
