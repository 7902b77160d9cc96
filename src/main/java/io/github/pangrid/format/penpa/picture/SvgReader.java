package io.github.pangrid.format.penpa.picture;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Percent;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * Reads the figures of an SVG such as {@link SvgWriter} writes. One that holds anything else is not
 * read at all, so that it stays an image and nothing in it is lost.
 */
final class SvgReader {
  private static final String PAINT = "fill stroke stroke-width stroke-dasharray stroke-dashoffset";

  /** The attributes that are understood, by element. */
  private static final Map<String, Set<String>> KNOWN =
      Map.of(
          "svg", names(String.join(" ", SvgWriter.INHERITED.keySet()), "width height viewBox"),
          "g", names("id class"),
          "path", names(PAINT, "stroke-linecap stroke-linejoin fill-rule d"),
          "rect", names(PAINT, "x y width height rx transform"),
          "ellipse", names(PAINT, "cx cy rx ry transform"),
          "image", names("x y width height opacity preserveAspectRatio href"),
          "text", names(PAINT, "font-size paint-order stroke-linejoin text-anchor transform"),
          "tspan", names("x y textLength lengthAdjust"));

  private static final Pattern TURN = Pattern.compile("rotate\\((\\S+) (\\S+) (\\S+)\\)");

  /** How far an element's pivot may be from its middle, by rounding. */
  private static final double OFF_PIVOT = 0.01;

  /** From the SVG's origin to the board's. */
  private final Point shift;

  private SvgReader(Point shift) {
    this.shift = shift;
  }

  private static Set<String> names(String... lists) {
    return Set.of(String.join(" ", lists).split(" ", -1));
  }

  /**
   * The figures as they lie when the SVG is shown in {@code place}, which must be of its own size
   * within {@code slack}.
   */
  static Optional<SortedMap<Sheet, List<Figure>>> read(String url, Box place, double slack) {
    if (!url.startsWith(SvgWriter.URL_START)) {
      return Optional.empty();
    }
    try {
      String markup = Percent.decode(url.substring(SvgWriter.URL_START.length()));
      List<Element> roots = Jsoup.parse(markup, Parser.xmlParser()).children();
      require(roots.size() == 1 && roots.get(0).tagName().equals("svg"));
      Element svg = roots.get(0);
      SvgWriter.INHERITED.forEach((name, value) -> require(svg.attr(name).equals(value)));
      List<Element> all = svg.getAllElements();
      Limit.ELEMENTS.check(all.size());
      all.forEach(SvgReader::requireKnown);
      List<Double> view = lengths(svg.attr("viewBox"));
      require(
          view.size() == 4
              && Math.hypot(view.get(2) - place.width(), view.get(3) - place.height()) < slack);
      Point shift = new Point(place.left() - view.get(0), place.top() - view.get(1));
      return Optional.of(
          new SvgReader(shift.distance(Point.ORIGIN) < slack ? Point.ORIGIN : shift).sheets(svg));
    } catch (IllegalArgumentException notUnderstood) {
      return Optional.empty();
    }
  }

  private static void require(boolean understood) {
    if (!understood) {
      throw new IllegalArgumentException("the SVG holds more than plain figures");
    }
  }

  private static void requireKnown(Element element) {
    Set<String> known = KNOWN.get(element.tagName());
    require(
        known != null
            && element.attributes().asList().stream()
                .map(Attribute::getKey)
                .allMatch(known::contains)
            && (element.tagName().equals("tspan")
                ? element.childrenSize() == 0
                : element.ownText().isEmpty()));
  }

  private SortedMap<Sheet, List<Figure>> sheets(Element svg) {
    SortedMap<Sheet, List<Figure>> sheets = new TreeMap<>();
    for (Element group : svg.children()) {
      Sheet sheet = named(Sheet.values(), group.id());
      require(group.tagName().equals("g") && sheets.tailMap(sheet).isEmpty());
      sheets.put(sheet, new ArrayList<>(group.children().stream().map(this::figure).toList()));
    }
    return sheets;
  }

  private Figure figure(Element element) {
    return switch (element.tagName()) {
      case "path" -> path(element);
      case "g" -> arrow(element);
      case "rect" -> rectangle(element);
      case "ellipse" -> ellipse(element);
      case "text" -> text(element);
      case "image" -> image(element);
      default -> throw new IllegalArgumentException("a " + element.tagName() + " is out of place");
    };
  }

  private Path path(Element path) {
    Paint paint = paint(path);
    return new Path(
        PathData.parse(path.attr("d"), SvgWriter.UNIT)
            .map(point -> point.plus(shift.x(), shift.y())),
        new Paint(
            paint.fill(),
            paint.stroke(),
            paint.width(),
            paint.dash(),
            paint.dashOffset(),
            named(Paint.Cap.values(), attribute(path, "stroke-linecap", "butt")),
            named(Paint.Join.values(), attribute(path, "stroke-linejoin", "miter")),
            path.attr("fill-rule").equals("evenodd")));
  }

  /** Measures the head, and leads the shaft on to where {@link Outlines#withoutHead} found it. */
  private Path arrow(Element group) {
    require(group.hasClass("arrow") && group.childrenSize() == 2);
    Path shaft = path(group.child(0));
    Path head = path(group.child(1));
    List<Point> course = shaft.outline().points();
    List<Point> corners = head.outline().points();
    boolean filled = head.paint().hasFill();
    require(course.size() > 1 && corners.size() == (filled ? 4 : 3));
    Point tip = corners.get(1);
    Point back = corners.get(0).midway(corners.get(2));
    course.remove(course.size() - 1);
    Point before = course.get(course.size() - 1);
    double beyond = filled ? 0 : Math.min(shaft.paint().width(), tip.distance(before));
    course.add(tip.toward(before, -beyond));
    double spread = Math.atan2(back.distance(corners.get(0)), back.distance(tip));
    double depth = back.distance(tip);
    double notch = filled && depth > 0 ? 1 - tip.distance(corners.get(3)) / depth : 0;
    return new Path(
        Outline.through(course),
        shaft.paint(),
        new Head(
            Decimals.round(tip.distance(corners.get(0)), 3),
            (double) Math.round(2 * Math.toDegrees(spread)),
            filled,
            Decimals.round(notch, 2)));
  }

  private Shape rectangle(Element rect) {
    double width = length(rect, "width");
    double height = length(rect, "height");
    Point center = shift.plus(length(rect, "x") + width / 2, length(rect, "y") + height / 2);
    return Shape.box(center, width, height, paint(rect))
        .rounded(length(rect, "rx"))
        .turned(angle(rect, center));
  }

  private Shape ellipse(Element ellipse) {
    Point center = point(ellipse, "cx", "cy");
    return new Shape(
        Shape.Form.ELLIPSE,
        center,
        2 * length(ellipse, "rx"),
        2 * length(ellipse, "ry"),
        0,
        angle(ellipse, center),
        paint(ellipse));
  }

  private Text text(Element text) {
    List<Element> lines = text.children();
    require(!lines.isEmpty());
    double size = length(text, "font-size");
    Point baseline = Point.mean(lines.stream().map(line -> point(line, "x", "y")).toList());
    Point at = baseline.plus(0, -SvgWriter.BASELINE * size);
    return new Text(
        lines.stream().map(Element::wholeText).collect(Collectors.joining("\n")),
        at,
        size,
        paint(text),
        named(Text.Align.values(), attribute(text, "text-anchor", "middle")),
        angle(text, at),
        lines.stream().mapToDouble(line -> length(line, "textLength")).max().orElse(0));
  }

  private Image image(Element element) {
    Image image =
        new Image(
            element.attr("href"),
            point(element, "x", "y"),
            length(element, "width"),
            length(element, "height"),
            Double.parseDouble(attribute(element, "opacity", "1")),
            Image.KEEP_ALL);
    require(Picture.canHold(image));
    return image;
  }

  private static Paint paint(Element element) {
    return Paint.of(
            color(element, "fill"), color(element, "stroke"), length(element, "stroke-width"))
        .withDash(lengths(element.attr("stroke-dasharray")), length(element, "stroke-dashoffset"));
  }

  private static Color color(Element element, String name) {
    return CssColor.parse(attribute(element, name, "none"))
        .orElseThrow(IllegalArgumentException::new);
  }

  /** How far an element is turned about its own middle. */
  private double angle(Element element, Point middle) {
    if (!element.hasAttr("transform")) {
      return 0;
    }
    Matcher turn = TURN.matcher(element.attr("transform"));
    require(
        turn.matches()
            && shift.plus(length(turn.group(2)), length(turn.group(3))).distance(middle)
                < OFF_PIVOT);
    return Double.parseDouble(turn.group(1));
  }

  private Point point(Element element, String x, String y) {
    return shift.plus(length(element, x), length(element, y));
  }

  private static <T extends Named> T named(T[] values, String id) {
    return Named.find(values, id).orElseThrow(IllegalArgumentException::new);
  }

  private static String attribute(Element element, String name, String usual) {
    return element.hasAttr(name) ? element.attr(name) : usual;
  }

  private static List<Double> lengths(String list) {
    return list.isEmpty()
        ? List.of()
        : Stream.of(list.split(" ", -1)).map(SvgReader::length).toList();
  }

  private static double length(Element element, String name) {
    return length(attribute(element, name, "0"));
  }

  private static double length(String units) {
    return Double.parseDouble(units) / SvgWriter.UNIT;
  }
}
