package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.Runs;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Reads one line, arrow, underlay or overlay as the figures that the app draws for it. */
record PartReader(Coordinates coords, Notes notes, boolean halvesAlphaToo) {
  /** Text that the app would draw less than this off its centre is taken as centred. */
  static final double TEXT_SLACK = 0.06;

  private static final Set<String> OPAQUE_FILLS =
      Set.of("#000000", "#CFCFCF", "#FFFFFF", "none", "");
  private static final Pattern WITH_ALPHA =
      Pattern.compile("\\s*(#....(....)?|rgba|transparent)\\s*");
  private static final Pattern SPACES = Pattern.compile("[ \\t\\r]+");
  private static final double USUAL_FONT = 16;

  List<Figure> line(JsonNode line) {
    double thickness = Lenient.number(Lenient.first(line, "thickness", "stroke-width"), 1);
    boolean doubled = line.path("thickness").isNumber() && thickness == 1;
    Color fill = color(line.path("fill"), Color.CLEAR);
    Color stroke = color(Lenient.first(line, "stroke", "color"), Color.CLEAR);
    double width = Coordinates.inCells(doubled ? 2 : Math.max(0, thickness));
    Paint paint = attributed(Paint.of(fill, stroke, width), line, 1);
    List<Point> points = coords.points(line.path("wayPoints"));
    String data = Lenient.text(line.path("d"));
    if (!paint.isVisible() || (points.size() < 2 && (data.isBlank() || !points.isEmpty()))) {
      notes.invisible("lines", "A line without a colour or without two points", "");
      return List.of();
    }
    if (!points.isEmpty()) {
      return List.of(transformed(new Path(Outline.through(points), paint), line));
    }
    Optional<Shape> shape = ShapesAsLines.shape(line, coords, paint);
    if (shape.isPresent()) {
      return List.of(shape.get());
    }
    try {
      Outline outline = PathData.parse(data, Coordinates.PIXELS_PER_CELL).map(coords::fromApp);
      return List.of(ShapesAsLines.arrow(transformed(new Path(outline, paint), line)));
    } catch (IllegalArgumentException e) {
      notes.cannotHold("lines", "A line is left out, since " + e.getMessage() + ".");
      return List.of();
    }
  }

  List<Figure> arrow(JsonNode arrow) {
    List<Point> points = coords.points(arrow.path("wayPoints"));
    double thickness = Coordinates.inCells(Math.max(0, Lenient.number(arrow.path("thickness"), 1)));
    Color color =
        color(arrow.path("color"), Color.CLEAR).faded(Lenient.number(arrow.path("opacity"), 1));
    Paint paint = Paint.stroked(color, thickness).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
    if (points.size() < 2 || !paint.isVisible()) {
      notes.invisible("arrows", "An arrow without a colour or without two points", "");
      return List.of();
    }
    Head head =
        new Head(
            Decimals.round(Math.abs(Lenient.nonZero(arrow.path("headLength"), 5 * thickness)), 3),
            Math.round(Lenient.number(arrow.path("headAngle"), 90)),
            Lenient.text(arrow.path("headStyle")).equals("fill"),
            Lenient.number(arrow.path("headIndent"), 0));
    return List.of(new Path(Outline.through(points), paint, head));
  }

  /** The box of an underlay or overlay, even an invisible one. */
  Figure box(JsonNode part) {
    String fill = Lenient.text(part.path("backgroundColor"));
    String border = Lenient.text(part.path("borderColor"));
    boolean bordered = !border.isEmpty() && !border.equals("none") && !border.equals(fill);
    double thickness = Lenient.nonZero(part.path("thickness"), bordered ? 2 : 0);
    double rim = Coordinates.inCells(Math.abs(Lenient.nonZero(part.path("borderSize"), thickness)));
    boolean solid =
        OPAQUE_FILLS.contains(fill) || (!halvesAlphaToo && WITH_ALPHA.matcher(fill).matches());
    Paint plain =
        Paint.of(
            fill.isEmpty() ? Color.CLEAR : color(part.path("backgroundColor"), Color.BLACK),
            bordered ? color(part.path("borderColor"), Color.CLEAR) : Color.CLEAR,
            rim);
    double width = Math.max(0, Decimals.round(Lenient.number(part.path("width"), 0), 4) - rim);
    double height = Math.max(0, Decimals.round(Lenient.number(part.path("height"), 0), 4) - rim);
    double roundest = Math.min(width, height) * Coordinates.PIXELS_PER_CELL;
    double radius =
        Lenient.isTruthy(part.path("rounded"))
            ? Lenient.number(part.path("roundedRadius"), roundest)
            : Lenient.number(part.path("rx"), 0);
    Point center = coords.point(part.path("center"));
    Shape shape =
        Shape.box(center, width, height, attributed(plain, part, solid ? 1 : 0.5))
            .rounded(Coordinates.inCells(Math.max(0, radius)))
            .turned(Lenient.number(part.path("angle"), 0));
    if (part.has("pathLength") && !shape.paint().dash().isEmpty()) {
      shape = withDashesMeasuredBy(Lenient.number(part.path("pathLength"), 0), shape);
    }
    return part.has("transform") && !Lenient.isTruthy(part.path("angle"))
        ? transformed(new Path(Outlines.of(shape), shape.paint()), part)
        : shape;
  }

  private static Shape withDashesMeasuredBy(double pixels, Shape shape) {
    double pathLength = Coordinates.inCells(pixels);
    double length = Runs.length(Outlines.flattened(Outlines.of(shape)).get(0));
    return shape.painted(withDashesScaled(shape.paint(), pathLength > 0 ? length / pathLength : 1));
  }

  private static Paint withDashesScaled(Paint paint, double scale) {
    List<Double> dashes = paint.dash().stream().map(dash -> dash * scale).toList();
    return paint.withDash(dashes, paint.dashOffset() * scale);
  }

  /** The text of an underlay or overlay, which may be empty. */
  Text text(JsonNode part, boolean withBonus) {
    String words = shown(Lenient.text(part.path("text")));
    double font = Lenient.number(part.path("fontSize"), Double.NaN);
    double bonus = withBonus ? Coordinates.FONT_BONUS : 0;
    double size = Coordinates.inCells(Double.isNaN(font) ? USUAL_FONT : Math.max(0, font + bonus));
    double drop =
        textDrop(Lenient.number(part.path("height"), 0), size, words) + size * baselineShift(part);
    boolean hasTextColor = Lenient.isTruthy(part.path("textColor"));
    Color halo =
        part.hasNonNull("stroke-width") && !hasTextColor
            ? color(Lenient.first(part, "textStroke", "stroke"), Color.WHITE)
            : Color.CLEAR;
    double opacity = Lenient.number(part.path("opacity"), 1);
    JsonNode ink = hasTextColor ? part.path("textColor") : Lenient.first(part, "color", "fill");
    Color color = color(ink, Color.BLACK).faded(opacity);
    Paint paint = Paint.of(color, halo.faded(opacity), length(part, "stroke-width"));
    String anchor = Lenient.text(Lenient.first(part, "textAnchor", "text-anchor"));
    Text.Align align = Named.find(Text.Align.values(), anchor).orElse(Text.Align.MIDDLE);
    double angle = Lenient.number(part.path("angle"), 0);
    Point at =
        coords.point(part.path("center")).step(Math.abs(drop) < TEXT_SLACK ? 0 : drop, 90 + angle);
    if (part.has("transform") && angle == 0) {
      Transform transform = Transform.parse(Lenient.text(part.path("transform")));
      Point moved = moved(at, transform);
      return new Text(words, moved, size * transform.scale(), paint, align, transform.angle(), 0);
    }
    return new Text(words, at, size, paint, align, angle, length(part, "maxWidth"));
  }

  /** A browser runs spaces into one. */
  private static String shown(String text) {
    return Decimals.isDigits(text)
        ? text
        : Emoji.fromApp(FogLabels.unescape(text))
            .lines()
            .map(line -> SPACES.matcher(line).replaceAll(" ").strip().replace('\u00a0', ' '))
            .collect(Collectors.joining("\n"));
  }

  private static double length(JsonNode part, String key) {
    return Coordinates.inCells(Math.abs(Lenient.number(part.path(key), 0)));
  }

  private Point moved(Point point, Transform transform) {
    return coords.fromApp(transform.apply(coords.toApp(point)));
  }

  /** How far below the centre of its box the app puts the middle of a text's digits. */
  static double textDrop(double boxHeight, double size, String text) {
    return text.contains("\n") ? 0.96 * size - 0.44 * boxHeight : 0.06 * boxHeight - 0.09 * size;
  }

  private static double baselineShift(JsonNode part) {
    return switch (Lenient.text(part.path("dominant-baseline"))) {
      case "alphabetic", "auto" -> -0.27;
      case "central" -> 0.09;
      case "hanging", "text-before-edge" -> 0.5;
      default -> 0;
    };
  }

  /** Any other key of a part becomes an SVG attribute. These are the ones that change its paint. */
  private static Paint attributed(Paint paint, JsonNode part, double opacity) {
    double overall = Lenient.number(part.path("opacity"), 1);
    double ofFill = opacity < 1 ? opacity : Lenient.number(part.path("fill-opacity"), 1);
    double ofStroke = opacity < 1 ? opacity : Lenient.number(part.path("stroke-opacity"), 1);
    List<Double> dashes =
        part.has("stroke-dasharray")
            ? Transform.numbers(Lenient.text(part.path("stroke-dasharray"))).stream()
                .map(dash -> Coordinates.inCells(Math.abs(dash)))
                .toList()
            : List.of();
    return new Paint(
        paint.fill().faded(overall * ofFill),
        paint.stroke().faded(overall * ofStroke),
        paint.width(),
        dashes,
        Coordinates.inCells(Lenient.number(part.path("stroke-dashoffset"), 0)),
        part.has("stroke-linecap")
            ? Named.find(Paint.Cap.values(), Lenient.text(part.path("stroke-linecap")))
                .orElse(Paint.Cap.BUTT)
            : Paint.Cap.ROUND,
        part.has("stroke-linejoin")
            ? Named.find(Paint.Join.values(), Lenient.text(part.path("stroke-linejoin")))
                .orElse(Paint.Join.MITER)
            : Paint.Join.ROUND,
        Lenient.text(part.path("fill-rule")).equals("evenodd"));
  }

  private Path transformed(Path path, JsonNode part) {
    if (!part.has("transform")) {
      return path;
    }
    Transform transform = Transform.parse(Lenient.text(part.path("transform")));
    boolean keepsWidth = Lenient.text(part.path("vector-effect")).equals("non-scaling-stroke");
    double scale = keepsWidth ? 1 : transform.scale();
    Outline outline = path.outline().map(point -> moved(point, transform));
    Paint paint = path.paint().withWidth(path.paint().width() * scale);
    return new Path(outline, withDashesScaled(paint, scale));
  }

  /** A browser ignores a colour that it cannot read, and so do we. It may know more functions. */
  Color color(JsonNode css, Color fallback) {
    String text = Lenient.text(css);
    Optional<Color> color = CssColor.parse(text);
    if (color.isEmpty() && (text.contains("(") || text.equalsIgnoreCase("currentColor"))) {
      notes.cannotHold(
          "color", "The colour \"" + text + "\" cannot be worked out, and is left out.");
    } else if (color.isEmpty() && !text.isBlank()) {
      notes.warn("color", "\"" + text + "\" is no colour, so the usual one stands for it.");
    }
    return color.orElse(fallback);
  }
}
