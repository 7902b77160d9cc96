package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Point;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An SVG {@code transform}, in cells: x becomes a·x + c·y + e, and y becomes b·x + d·y + f. */
record Transform(double a, double b, double c, double d, double e, double f) {
  private static final Transform IDENTITY = new Transform(1, 0, 0, 1, 0, 0);
  private static final Pattern STEP = Pattern.compile("([a-zA-Z]{1,9})\\s*+\\(([^()]*+)\\)");
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");

  static List<Double> numbers(String list) {
    return SEPARATOR
        .splitAsStream(list.strip())
        .filter(word -> !word.isEmpty())
        .map(word -> Lenient.number(word, 0))
        .toList();
  }

  static Transform parse(String text) {
    Transform whole = IDENTITY;
    for (Matcher step = STEP.matcher(text); step.find(); ) {
      whole = whole.after(step(step.group(1), numbers(step.group(2))));
    }
    return whole;
  }

  private static Transform step(String name, List<Double> numbers) {
    double[] n = Arrays.copyOf(numbers.stream().mapToDouble(each -> each).toArray(), 6);
    double cos = Math.cos(Math.toRadians(n[0]));
    double sin = Math.sin(Math.toRadians(n[0]));
    return switch (name) {
      case "translate" -> shift(n[0], n[1]);
      case "scale" -> new Transform(n[0], 0, 0, numbers.size() > 1 ? n[1] : n[0], 0, 0);
      case "rotate" ->
          shift(n[1], n[2])
              .after(new Transform(cos, sin, -sin, cos, 0, 0))
              .after(shift(-n[1], -n[2]));
      case "skewX" -> new Transform(1, 0, sin / cos, 1, 0, 0);
      case "skewY" -> new Transform(1, sin / cos, 0, 1, 0, 0);
      case "matrix" -> shift(n[4], n[5]).after(new Transform(n[0], n[1], n[2], n[3], 0, 0));
      default -> IDENTITY;
    };
  }

  private static Transform shift(double x, double y) {
    return new Transform(
        1, 0, 0, 1, x / Coordinates.PIXELS_PER_CELL, y / Coordinates.PIXELS_PER_CELL);
  }

  private Transform after(Transform first) {
    return new Transform(
        a * first.a + c * first.b,
        b * first.a + d * first.b,
        a * first.c + c * first.d,
        b * first.c + d * first.d,
        a * first.e + c * first.f + e,
        b * first.e + d * first.f + f);
  }

  Point apply(Point point) {
    return new Point(a * point.x() + c * point.y() + e, b * point.x() + d * point.y() + f);
  }

  double scale() {
    return Math.sqrt(Math.abs(a * d - b * c));
  }

  double angle() {
    return Math.toDegrees(Math.atan2(b, a));
  }
}
