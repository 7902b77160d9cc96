package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Style;
import tools.jackson.databind.JsonNode;

/** Reads a constraint's {@code style}, with the app's defaults for what it leaves out. */
record StyleReader(JsonNode style) {
  static Color color(JsonNode css, String usual) {
    return CssColor.parse(Lenient.text(css)).or(() -> Color.parse(usual)).orElseThrow();
  }

  static double size(JsonNode number, double usual) {
    return Math.abs(Lenient.number(number, usual));
  }

  private static Style pen(JsonNode line, String color, double thickness) {
    return Style.NONE
        .with(Style.COLOR, color(line.path("color"), color))
        .with(Style.WIDTH, size(line.path("thickness"), thickness));
  }

  Style line(String color) {
    return pen(style, color, 0.15);
  }

  Style diagonal() {
    return pen(style, "#34bbe6", 0.02);
  }

  Style shade() {
    return fill("#00000033");
  }

  private Style fill(String color) {
    return Style.NONE.with(Style.FILL, color(style.path("color"), color));
  }

  Style parity() {
    return shade().with(Style.SIZE, size(style.path("size"), 0.8));
  }

  Style extraRegion() {
    return shade().with(Style.INSET, size(style.path("offset"), 0.1));
  }

  Style tint(String color) {
    return fill(color)
        .with(Style.COLOR, Color.CLEAR)
        .with(Style.INSET, 0.0)
        .with(Style.LAYER, Layer.UNDERLAY);
  }

  Style thermometer() {
    return pen(style, "#cccccc", 0.3)
        .over(fill("#cccccc"))
        .with(Style.SIZE, 2 * size(style.path("bulbRadius"), 0.4));
  }

  Style cage() {
    return Style.NONE
        .with(Style.COLOR, color(style.at("/cage/color"), "#000"))
        .with(Style.TEXT_COLOR, color(style.at("/text/color"), "#000"));
  }

  /** The app draws every outside clue as a bare number. */
  Style outside() {
    JsonNode text = style.has("text") ? style.path("text") : style;
    return Style.NONE
        .with(Style.TEXT_COLOR, color(text.path("color"), "#000"))
        .with(Style.COLOR, color(style.at("/arrow/color"), "#000"))
        .with(Style.BORDER, Color.CLEAR);
  }

  Style withCircles(double thickness) {
    return pen(style.path("lines"), "#aaaaaa", thickness)
        .over(ends(style.path("endPoints"), "#fff", "#aaaaaa", 1));
  }

  /** A diamond's size is its diagonal. */
  Style lockout() {
    return pen(style.path("lines"), "#aabeef", 0.1)
        .over(ends(style.path("endPoints"), "#e7e6ff80", "#0000ff80", Math.sqrt(0.5)));
  }

  Style arrow() {
    return pen(style.path("arrow"), "#aaaaaa", 0.05)
        .over(ends(style.path("bulb"), "#fff", "#aaaaaa", 1))
        .with(Style.HEAD, size(style.at("/arrow/headSize"), 0.35));
  }

  private static Style ends(JsonNode ends, String fill, String rim, double scale) {
    double size = size(ends.path("size"), 0.8);
    return Style.NONE
        .with(Style.SIZE, size * scale)
        .with(Style.GAP, size / 2)
        .with(Style.FILL, color(ends.path("fill"), fill))
        .with(Style.BORDER, color(ends.at("/stroke/color"), rim))
        .with(Style.BORDER_WIDTH, size(ends.at("/stroke/thickness"), 0.02));
  }
}
