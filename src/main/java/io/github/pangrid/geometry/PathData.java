package io.github.pangrid.geometry;

import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Outline.Step;
import io.github.pangrid.model.Outline.Verb;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes SVG path data. Arcs and quadratic curves become cubic ones. */
public final class PathData {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");

  private final String data;
  private final double unit;
  private final Matcher number;
  private final List<Step> steps = new ArrayList<>();
  private int position;
  private double x;
  private double y;
  private double startX;
  private double startY;
  // The last control point, which the smooth commands mirror.
  private double controlX;
  private double controlY;

  private PathData(String data, double unit) {
    this.data = data;
    this.unit = unit;
    number = NUMBER.matcher(data);
  }

  /**
   * Reads path data that has {@code unit} units to a cell.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  public static Outline parse(String data, double unit) {
    return new PathData(data, unit).read();
  }

  public static String format(Outline outline, double unit) {
    StringBuilder text = new StringBuilder();
    for (Step step : outline.steps()) {
      char separator = "MLCZ".charAt(step.verb().ordinal());
      if (step.points().isEmpty()) {
        text.append(separator);
      }
      for (Point point : step.points()) {
        Decimals.append(text.append(separator), point.x() * unit);
        Decimals.append(text.append(' '), point.y() * unit);
        separator = ' ';
      }
    }
    return text.toString();
  }

  private Outline read() {
    char command = 0;
    char previous = 0;
    while (skipSeparators()) {
      if (Character.isLetter(data.charAt(position))) {
        command = data.charAt(position++);
      } else if (command == 'M' || command == 'm') {
        command = command == 'M' ? 'L' : 'l';
      } else if (command == 0 || previous == 'Z') {
        throw malformed();
      }
      char absolute = Character.toUpperCase(command);
      step(absolute, previous, command == absolute ? 0 : x, command == absolute ? 0 : y);
      previous = absolute;
      Limit.ELEMENTS.check(steps.size());
    }
    return new Outline(steps);
  }

  private void step(char command, char previous, double dx, double dy) {
    boolean smooth =
        command == 'S' ? previous == 'C' || previous == 'S' : previous == 'Q' || previous == 'T';
    double mirrorX = smooth ? 2 * x - controlX : x;
    double mirrorY = smooth ? 2 * y - controlY : y;
    switch (command) {
      case 'M' -> {
        straight(Verb.MOVE, dx + next(), dy + next());
        startX = x;
        startY = y;
      }
      case 'L' -> straight(Verb.LINE, dx + next(), dy + next());
      case 'H' -> straight(Verb.LINE, dx + next(), y);
      case 'V' -> straight(Verb.LINE, x, dy + next());
      case 'C' ->
          cubic(dx + next(), dy + next(), dx + next(), dy + next(), dx + next(), dy + next());
      case 'S' -> cubic(mirrorX, mirrorY, dx + next(), dy + next(), dx + next(), dy + next());
      case 'Q' -> quadratic(dx + next(), dy + next(), dx + next(), dy + next());
      case 'T' -> quadratic(mirrorX, mirrorY, dx + next(), dy + next());
      case 'A' ->
          arc(next(), next(), Math.toRadians(next()), flag(), flag(), dx + next(), dy + next());
      case 'Z' -> {
        steps.add(Step.CLOSE);
        x = startX;
        y = startY;
      }
      default -> throw malformed();
    }
  }

  private void straight(Verb verb, double toX, double toY) {
    x = toX;
    y = toY;
    steps.add(new Step(verb, List.of(point(x, y))));
  }

  private void cubic(double x1, double y1, double x2, double y2, double toX, double toY) {
    steps.add(new Step(Verb.CURVE, List.of(point(x1, y1), point(x2, y2), point(toX, toY))));
    controlX = x2;
    controlY = y2;
    x = toX;
    y = toY;
  }

  private void quadratic(double x1, double y1, double toX, double toY) {
    cubic((x + 2 * x1) / 3, (y + 2 * y1) / 3, (toX + 2 * x1) / 3, (toY + 2 * y1) / 3, toX, toY);
    controlX = x1;
    controlY = y1;
  }

  /** Finds the arc in a space where its ellipse is the unit circle. */
  private void arc(
      double radiusX,
      double radiusY,
      double tilt,
      boolean large,
      boolean clockwise,
      double toX,
      double toY) {
    if (radiusX == 0 || radiusY == 0 || (toX == x && toY == y)) {
      straight(Verb.LINE, toX, toY);
      return;
    }
    double cos = Math.cos(tilt);
    double sin = Math.sin(tilt);
    double halfX = ((x - toX) * cos + (y - toY) * sin) / 2 / Math.abs(radiusX);
    double halfY = ((y - toY) * cos - (x - toX) * sin) / 2 / Math.abs(radiusY);
    double half = Math.hypot(halfX, halfY);
    double grow = Math.max(1, half);
    double aside = Math.sqrt(Math.max(0, 1 / (half * half) - 1)) * (large == clockwise ? -1 : 1);
    double angle = Math.atan2(halfY + aside * halfX, halfX - aside * halfY);
    double smallSweep = 2 * Math.asin(half / grow);
    double sweep = (large ? 2 * Math.PI - smallSweep : smallSweep) * (clockwise ? 1 : -1);
    double[] axes = {
      cos * Math.abs(radiusX),
      sin * Math.abs(radiusX),
      -sin * Math.abs(radiusY),
      cos * Math.abs(radiusY)
    };
    int pieces = (int) Math.ceil(Math.abs(sweep) / (Math.PI / 2) - 1e-6);
    double reach = 4 / 3.0 * Math.tan(sweep / pieces / 4);
    for (int piece = 0; piece < pieces; piece++) {
      double[] from = onEllipse(axes, grow, angle);
      double[] leave = onEllipse(axes, grow * reach, angle + Math.PI / 2);
      angle += sweep / pieces;
      double[] to = onEllipse(axes, grow, angle);
      double[] enter = onEllipse(axes, grow * reach, angle + Math.PI / 2);
      double endX = x - from[0] + to[0];
      double endY = y - from[1] + to[1];
      cubic(x + leave[0], y + leave[1], endX - enter[0], endY - enter[1], endX, endY);
    }
  }

  private static double[] onEllipse(double[] axes, double scale, double angle) {
    double along = scale * Math.cos(angle);
    double across = scale * Math.sin(angle);
    return new double[] {axes[0] * along + axes[2] * across, axes[1] * along + axes[3] * across};
  }

  private Point point(double atX, double atY) {
    return new Point(atX / unit, atY / unit);
  }

  private double next() {
    if (!skipSeparators() || !number.region(position, data.length()).lookingAt()) {
      throw malformed();
    }
    position = number.end();
    return Double.parseDouble(number.group());
  }

  /** An arc's flags need no separator after them. */
  private boolean flag() {
    if (!skipSeparators() || "01".indexOf(data.charAt(position)) < 0) {
      throw malformed();
    }
    return data.charAt(position++) == '1';
  }

  private boolean skipSeparators() {
    while (position < data.length()
        && (data.charAt(position) <= ' ' || data.charAt(position) == ',')) {
      position++;
    }
    return position < data.length();
  }

  private IllegalArgumentException malformed() {
    return new IllegalArgumentException("the path data is malformed at character " + position);
  }
}
