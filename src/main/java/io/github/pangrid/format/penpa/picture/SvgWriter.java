package io.github.pangrid.format.penpa.picture;

import io.github.pangrid.codec.Percent;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a picture as a short SVG in a {@code data:} URL, with an element for each figure. */
final class SvgWriter {
  static final String URL_START = "data:image/svg+xml,";

  /** Units to a cell. */
  static final int UNIT = 100;

  /** From the middle of the digits down to their baseline, in font sizes. */
  static final double BASELINE = 0.36;

  /** What every element inherits. */
  static final Map<String, String> INHERITED =
      new TreeMap<>(
          Map.of(
              "xmlns", "http://www.w3.org/2000/svg",
              "fill", "none",
              "font-family", "Helvetica,Arial,sans-serif",
              "text-anchor", "middle",
              "preserveAspectRatio", "none",
              "xml:space", "preserve"));

  /** XML has no way to write control characters or half a surrogate pair. */
  private static final Pattern UNWRITABLE = Pattern.compile("[\\x00-\\x1f\\p{Cs}\\ufffe\\uffff]");

  private static final Pattern UNFIT_FOR_URL = Pattern.compile("[%#]|[^\\x20-\\x7e]++");

  private static final int FEW_STEPS = 8;

  private final StringBuilder svg = new StringBuilder();

  private SvgWriter() {}

  /** The part within {@code view}, for a bitmap with so many pixels to a cell. */
  static String url(Map<Sheet, List<Figure>> sheets, Box view, double perCell) {
    SvgWriter writer = new SvgWriter().open("svg");
    INHERITED.forEach(writer::put);
    writer
        .put("width", Long.toString(Math.round(view.width() * perCell)))
        .put("height", Long.toString(Math.round(view.height() * perCell)))
        .put("viewBox", lengths(List.of(view.left(), view.top(), view.width(), view.height())))
        .append(">");
    sheets.forEach(
        (sheet, figures) -> {
          writer.open("g").put("id", sheet.id()).append(">");
          figures.forEach(writer::figure);
          writer.append("</g>");
        });
    writer.append("</svg>");
    return URL_START
        + UNFIT_FOR_URL.matcher(writer.svg).replaceAll(run -> Percent.encode(run.group()));
  }

  private void figure(Figure figure) {
    if (figure instanceof Text text) {
      text(text);
    } else if (figure instanceof Shape shape) {
      shape(shape);
    } else if (figure instanceof Image image) {
      image(image);
    } else if (figure instanceof Path path && path.head() == null) {
      path(path);
    } else {
      append("<g class='arrow'>");
      Outlines.withoutHead((Path) figure).forEach(this::path);
      append("</g>");
    }
  }

  private void path(Path path) {
    Paint paint = path.paint();
    open("path").paint(paint);
    if (paint.hasStroke()) {
      putUnless(paint.cap() == Paint.Cap.BUTT, "stroke-linecap", paint.cap().id());
      putUnless(paint.join() == Paint.Join.MITER, "stroke-linejoin", paint.join().id());
    }
    putUnless(!paint.evenOdd(), "fill-rule", "evenodd");
    // Only long paths weigh on a link.
    Outline coarse =
        path.outline().steps().size() <= FEW_STEPS
            ? path.outline()
            : path.outline().map(point -> new Point(coarse(point.x()), coarse(point.y())));
    put("d", PathData.format(coarse, UNIT)).append("/>");
  }

  private void shape(Shape shape) {
    Point center = shape.center();
    if (shape.form() == Shape.Form.RECTANGLE) {
      open("rect").paint(shape.paint());
      putUnless(shape.radius() == 0, "rx", length(shape.radius()));
      box(
          center.x() - shape.width() / 2,
          center.y() - shape.height() / 2,
          shape.width(),
          shape.height());
    } else {
      open("ellipse").paint(shape.paint());
      put("rx", length(shape.width() / 2)).put("ry", length(shape.height() / 2));
      put("cx", length(center.x())).put("cy", length(center.y()));
    }
    turn(shape.angle(), center).append("/>");
  }

  private void image(Image image) {
    open("image").put("preserveAspectRatio", "none").put("opacity", Decimals.of(image.opacity()));
    box(image.corner().x(), image.corner().y(), image.width(), image.height());
    put("href", escaped(image.url())).append("/>");
  }

  private void text(Text text) {
    open("text").paint(text.paint()).put("font-size", length(text.size()));
    if (text.paint().hasStroke()) {
      put("paint-order", "stroke").put("stroke-linejoin", "round");
    }
    putUnless(text.align() == Text.Align.MIDDLE, "text-anchor", text.align().id());
    turn(text.angle(), text.at()).append(">");
    List<String> lines = Lettering.lines(text);
    for (int i = 0; i < lines.size(); i++) {
      double drop = Lettering.lineDrop(text, i, lines.size()) + BASELINE * text.size();
      double width =
          Lettering.estimatedWidth(Text.of(lines.get(i), text.at(), text.size(), text.color()));
      open("tspan").put("x", length(text.at().x())).put("y", length(text.at().y() + drop));
      if (text.maxWidth() > 0 && width > text.maxWidth()) {
        put("textLength", length(text.maxWidth())).put("lengthAdjust", "spacingAndGlyphs");
      }
      append(">" + escaped(lines.get(i)) + "</tspan>");
    }
    append("</text>");
  }

  private SvgWriter paint(Paint paint) {
    putUnless(!paint.hasFill(), "fill", paint.fill().toString());
    if (paint.hasStroke()) {
      put("stroke", paint.stroke().toString()).put("stroke-width", length(paint.width()));
    }
    putUnless(paint.dash().isEmpty(), "stroke-dasharray", lengths(paint.dash()));
    return putUnless(paint.dashOffset() == 0, "stroke-dashoffset", length(paint.dashOffset()));
  }

  private void box(double left, double top, double width, double height) {
    put("width", length(width)).put("height", length(height));
    put("x", length(left)).put("y", length(top));
  }

  private SvgWriter turn(double angle, Point pivot) {
    String turn =
        "rotate(" + Decimals.of(angle) + " " + lengths(List.of(pivot.x(), pivot.y())) + ")";
    return putUnless(angle == 0, "transform", turn);
  }

  private SvgWriter open(String element) {
    return append("<" + element);
  }

  private SvgWriter putUnless(boolean usual, String name, String value) {
    return usual ? this : put(name, value);
  }

  /** In single quotes, which the link's JSON need not escape. */
  private SvgWriter put(String name, String value) {
    return append(" " + name + "='" + value + "'");
  }

  private SvgWriter append(String markup) {
    svg.append(markup);
    return this;
  }

  private static String escaped(String text) {
    return UNWRITABLE
        .matcher(text)
        .replaceAll(" ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("'", "&apos;");
  }

  private static String lengths(List<Double> cells) {
    return cells.stream().map(SvgWriter::length).collect(Collectors.joining(" "));
  }

  private static String length(double cells) {
    return Decimals.of(Decimals.round(cells, 5) * UNIT);
  }

  /** To a tenth of the finest pixel. */
  private static double coarse(double cells) {
    return Decimals.round(cells, 3);
  }
}
