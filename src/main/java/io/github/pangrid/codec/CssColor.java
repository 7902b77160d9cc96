package io.github.pangrid.codec;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Color;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the colours that links hand to a browser. */
public final class CssColor {
  private static final Pattern FUNCTION =
      Pattern.compile("(rgba?|hsla?|oklch|color-mix)\\((.*)\\)");
  private static final Pattern MIX =
      Pattern.compile(
          "in [^,]+,\\s*(.+?)(?:\\s+([\\d.]+)%)?\\s*,\\s*([^,()]+?|\\w+\\([^()]*\\))(?:\\s+([\\d.]+)%)?");
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,/]+");
  private static final int LONGEST = 200;

  private CssColor() {}

  /** The names are read on first use, since links seldom have one. */
  private static final class Names {
    static final ResourceBundle HEX =
        ResourceBundle.getBundle("io.github.pangrid.codec.css-colors", Locale.ROOT);
  }

  /** Empty if a browser would ignore it. {@code none} is clear. */
  public static Optional<Color> parse(String css) {
    String text = css.strip().toLowerCase(Locale.ROOT);
    if (text.startsWith("#") || text.isEmpty() || text.length() > LONGEST) {
      return Color.parse(text);
    }
    if (text.equals("none") || text.equals("transparent")) {
      return Optional.of(Color.CLEAR);
    }
    Matcher function = FUNCTION.matcher(text);
    if (!function.matches()) {
      return Names.HEX.containsKey(text)
          ? Color.parse("#" + Names.HEX.getString(text))
          : Optional.empty();
    }
    if (function.group(1).equals("color-mix")) {
      return mix(function.group(2));
    }
    String[] parts = SEPARATOR.split(function.group(2).strip(), -1);
    if (parts.length < 3 || parts.length > 4) {
      return Optional.empty();
    }
    Color color =
        switch (function.group(1)) {
          case "rgb", "rgba" ->
              of(share(parts[0], 255), share(parts[1], 255), share(parts[2], 255));
          case "hsl", "hsla" ->
              hsl(Lenient.number(parts[0], 0), share(parts[1], 100), share(parts[2], 100));
          default ->
              oklch(share(parts[0], 1), share(parts[1], 0.4) * 0.4, Lenient.number(parts[2], 0));
        };
    return Optional.of(parts.length == 4 ? color.faded(share(parts[3], 1)) : color);
  }

  /** Mixes in sRGB whatever space is asked for, which is near enough for a tint. */
  private static Optional<Color> mix(String arguments) {
    Matcher mix = MIX.matcher(arguments);
    if (!mix.matches()) {
      return Optional.empty();
    }
    double share =
        mix.group(2) != null
            ? Lenient.number(mix.group(2), 50) / 100
            : 1 - Lenient.number(requireNonNullElse(mix.group(4), ""), 50) / 100;
    return parse(mix.group(1))
        .flatMap(one -> parse(mix.group(3)).map(other -> mix(one, other, share)));
  }

  private static Color mix(Color one, Color other, double share) {
    double first = one.alpha() * share;
    double second = other.alpha() * (1 - share);
    double whole = Math.max(1, first + second) * 255;
    return of(
            (one.red() * first + other.red() * second) / whole,
            (one.green() * first + other.green() * second) / whole,
            (one.blue() * first + other.blue() * second) / whole)
        .faded((first + second) / 255);
  }

  private static double share(String part, double whole) {
    return Lenient.number(part, 0) / (part.endsWith("%") ? 100 : whole);
  }

  private static Color hsl(double hue, double saturation, double lightness) {
    double reach = saturation * Math.min(lightness, 1 - lightness);
    DoubleUnaryOperator channel =
        phase -> {
          double turn = ((phase + hue / 30) % 12 + 12) % 12;
          return lightness - reach * Math.max(-1, Math.min(1, Math.min(turn - 3, 9 - turn)));
        };
    return of(channel.applyAsDouble(0), channel.applyAsDouble(8), channel.applyAsDouble(4));
  }

  /** By the matrices of the CSS Color 4 specification. */
  private static Color oklch(double lightness, double chroma, double hue) {
    double a = chroma * Math.cos(Math.toRadians(hue));
    double b = chroma * Math.sin(Math.toRadians(hue));
    double l = Math.pow(lightness + 0.3963378 * a + 0.2158038 * b, 3);
    double m = Math.pow(lightness - 0.1055613 * a - 0.0638542 * b, 3);
    double s = Math.pow(lightness - 0.0894842 * a - 1.2914855 * b, 3);
    return of(
        gamma(4.0767417 * l - 3.3077116 * m + 0.2309699 * s),
        gamma(-1.2684380 * l + 2.6097574 * m - 0.3413194 * s),
        gamma(-0.0041961 * l - 0.7034186 * m + 1.7076147 * s));
  }

  private static double gamma(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }

  private static Color of(double red, double green, double blue) {
    return new Color(level(red), level(green), level(blue), 255);
  }

  private static int level(double share) {
    return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
  }
}
