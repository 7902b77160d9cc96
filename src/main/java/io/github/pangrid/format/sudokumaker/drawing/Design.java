package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Look;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * How the app draws one type of constraint: the fields of its {@code style}, for both directions.
 *
 * @param above the highest layer of marks that it is painted over
 * @param fixed what the app decides, whatever the style says
 */
public record Design(Layer above, Style fixed, List<Field> fields) {
  /** Dots and quadruples, which lie on the grid lines, and the rules that are not drawn. */
  public static final Design NONE = new Design(Layer.OVERLAY, Style.NONE, List.of());

  public static final Design DIAGONAL = of(pen("", "#34bbe6", 0.02));
  public static final Design SHADE = of(shade());
  public static final Design PARITY = of(shade(), new Size("size", Style.SIZE, 0.8, 1));
  public static final Design EXTRA_REGION = of(shade(), new Size("offset", Style.INSET, 0.1, 1));
  public static final Design THERMOMETER =
      of(pen("", "#cccccc", 0.3))
          .and(new Ink("color", Style.FILL, "#cccccc"), new Size("bulbRadius", Style.SIZE, 0.4, 2));
  public static final Design CAGE =
      new Design(
          Layer.LINES,
          Style.NONE,
          List.of(black("text/color", Style.TEXT_COLOR), black("cage/color", Style.COLOR)));
  public static final Design BETWEEN =
      of(pen("lines/", "#aaaaaa", 0.1)).and(ends("endPoints/", "#ffffff80", "#aaaaaa", 0.02, 1));
  public static final Design DOUBLE_ARROW =
      of(pen("lines/", "#aaaaaa", 0.05)).and(ends("endPoints/", "#ffffff", "#aaaaaa", 0.02, 1));

  /** A diamond's size is its diagonal. */
  public static final Design LOCKOUT =
      of(pen("lines/", "#aabeef", 0.1))
          .and(ends("endPoints/", "#e7e6ff80", "#0000ff80", 0.05, Math.sqrt(0.5)));

  public static final Design ARROW =
      of(pen("arrow/", "#aaaaaa", 0.05))
          .and(new Size("arrow/headSize", Style.HEAD, 0.35, 1))
          .and(ends("bulb/", "#ffffff", "#aaaaaa", 0.02, 1));

  /** The app draws every outside clue as a bare number. */
  public static final Design OUTSIDE =
      of(black("color", Style.TEXT_COLOR)).fixing(Style.NONE.with(Style.BORDER, Color.CLEAR));

  public static final Design LITTLE_KILLER =
      of(black("text/color", Style.TEXT_COLOR), black("arrow/color", Style.COLOR))
          .fixing(OUTSIDE.fixed);

  /** A place in the style. Where two fields share one, the first is written. */
  interface Field {
    /** Keys with slashes between them. */
    String path();

    Style read(JsonNode value, Style soFar);

    JsonNode write(Look look);
  }

  private record Ink(String path, Style.Key<Color> key, String usual) implements Field {
    @Override
    public Style read(JsonNode value, Style soFar) {
      return soFar.with(key, color(value, usual));
    }

    @Override
    public JsonNode write(Look look) {
      return StringNode.valueOf(look.get(key).toString());
    }
  }

  private record Size(String path, Style.Key<Double> key, double usual, double scale)
      implements Field {
    @Override
    public Style read(JsonNode value, Style soFar) {
      return soFar.with(key, size(value, usual) * scale);
    }

    @Override
    public JsonNode write(Look look) {
      return DoubleNode.valueOf(unscaled(Math.max(0, look.get(key)), scale));
    }
  }

  public static Design line(String color) {
    return of(pen("", color, 0.15));
  }

  public static Design tint(String color) {
    return of(new Ink("color", Style.FILL, color))
        .fixing(
            Style.NONE
                .with(Style.COLOR, Color.CLEAR)
                .with(Style.INSET, 0.0)
                .with(Style.LAYER, Layer.UNDERLAY));
  }

  private static Design of(Field... fields) {
    return new Design(Layer.UNDERLAY, Style.NONE, List.of(fields));
  }

  private Design and(Field... more) {
    return new Design(above, fixed, Stream.concat(fields.stream(), Stream.of(more)).toList());
  }

  private Design fixing(Style look) {
    return new Design(above, look, fields);
  }

  private static Field shade() {
    return new Ink("color", Style.FILL, "#00000033");
  }

  private static Field black(String path, Style.Key<Color> key) {
    return new Ink(path, key, "#000000");
  }

  private static Field[] pen(String at, String color, double thickness) {
    return new Field[] {
      new Ink(at + "color", Style.COLOR, color),
      new Size(at + "thickness", Style.WIDTH, thickness, 1)
    };
  }

  private static Field[] ends(String at, String fill, String rim, double rimWidth, double scale) {
    return new Field[] {
      new Size(at + "size", Style.SIZE, 0.8, scale),
      new Size(at + "size", Style.GAP, 0.8, 0.5),
      new Ink(at + "fill", Style.FILL, fill),
      new Ink(at + "stroke/color", Style.BORDER, rim),
      new Size(at + "stroke/thickness", Style.BORDER_WIDTH, rimWidth, 1)
    };
  }

  public static Color color(JsonNode css, String usual) {
    return CssColor.parse(Lenient.text(css)).or(() -> Color.parse(usual)).orElseThrow();
  }

  public static double size(JsonNode number, double usual) {
    return Math.abs(Lenient.number(number, usual));
  }

  /** The shortest number that gives this length when it is scaled. */
  public static double unscaled(double length, double scale) {
    return IntStream.rangeClosed(2, 4)
        .mapToDouble(places -> Decimals.round(length / scale, places))
        .filter(number -> Decimals.round(number * scale, 4) == length)
        .findFirst()
        .orElse(Decimals.round(length / scale, 6));
  }

  /** With the app's defaults for what the style leaves out. */
  public Style read(JsonNode style) {
    Style look = fixed;
    for (Field field : fields) {
      look = field.read(style.at("/" + field.path()), look);
    }
    return look;
  }

  /** What is left of a look once it is written. */
  public Look shown(Look look, Style usual) {
    return new Look(read(write(look)).over(usual));
  }

  /** Every field is written, since the app cannot draw from a part of a style. */
  public ObjectNode write(Look look) {
    ObjectNode style = Json.object();
    for (Field field : fields) {
      JsonPointer place = JsonPointer.compile("/" + field.path());
      style
          .withObject(place.head())
          .putIfAbsent(place.last().getMatchingProperty(), field.write(look));
    }
    return style;
  }
}
