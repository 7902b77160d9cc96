package io.github.pangrid.model;

import java.util.HexFormat;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An sRGB colour. Each part is from 0 to 255, and an alpha of 255 is opaque. */
public record Color(int red, int green, int blue, int alpha) {
  public static final Color BLACK = rgb(0x000000);
  public static final Color WHITE = rgb(0xffffff);
  public static final Color CLEAR = new Color(0, 0, 0, 0);

  public Color {
    if (((red | green | blue | alpha) & ~0xff) != 0) {
      throw new IllegalArgumentException("each part of a colour must be from 0 to 255");
    }
  }

  /** An opaque colour from {@code 0xrrggbb}. */
  public static Color rgb(int rgb) {
    return new Color(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff, 255);
  }

  /** Reads {@code #rgb}, {@code #rgba}, {@code #rrggbb} or {@code #rrggbbaa}. */
  public static Optional<Color> parse(String hex) {
    int digits = hex.length() - 1;
    if (!hex.startsWith("#") || !(digits == 3 || digits == 4 || digits == 6 || digits == 8)) {
      return Optional.empty();
    }
    int[] parts = {0, 0, 0, 255};
    int each = digits > 4 ? 2 : 1;
    for (int i = 0; i < digits / each; i++) {
      char high = hex.charAt(1 + i * each);
      char low = hex.charAt((i + 1) * each);
      if (!HexFormat.isHexDigit(high) || !HexFormat.isHexDigit(low)) {
        return Optional.empty();
      }
      parts[i] = HexFormat.fromHexDigit(high) * 16 + HexFormat.fromHexDigit(low);
    }
    return Optional.of(new Color(parts[0], parts[1], parts[2], parts[3]));
  }

  public boolean isClear() {
    return alpha == 0;
  }

  public boolean isOpaque() {
    return alpha == 255;
  }

  /** Whether it looks grey or black on white paper: without a hue, and not white. */
  public boolean isGrey() {
    Color seen = onWhite();
    int darkest = Math.min(seen.red, Math.min(seen.green, seen.blue));
    return darkest < 245 && Math.max(seen.red, Math.max(seen.green, seen.blue)) - darkest < 24;
  }

  public Color opaque() {
    return new Color(red, green, blue, 255);
  }

  /** This colour with its alpha multiplied by {@code opacity}, from 0 to 1. */
  public Color faded(double opacity) {
    return new Color(red, green, blue, (int) Math.round(alpha * Math.max(0, Math.min(1, opacity))));
  }

  /** What this colour looks like on white paper. */
  public Color onWhite() {
    return isOpaque() ? this : over(WHITE);
  }

  /** What this colour looks like on an opaque one. */
  public Color over(Color ground) {
    return new Color(
        mixed(red, ground.red), mixed(green, ground.green), mixed(blue, ground.blue), 255);
  }

  /** The most transparent colour that looks like this one on white paper. */
  public Color seeThrough() {
    Color seen = onWhite();
    int depth = 255 - Math.min(seen.red, Math.min(seen.green, seen.blue));
    IntUnaryOperator deepened = part -> 255 - Math.round((255 - part) * 255f / depth);
    return depth == 0
        ? CLEAR
        : new Color(
            deepened.applyAsInt(seen.red),
            deepened.applyAsInt(seen.green),
            deepened.applyAsInt(seen.blue),
            depth);
  }

  /** How unlike two colours look on white: the largest difference of a part, from 0 to 255. */
  public int distance(Color other) {
    Color one = onWhite();
    Color two = other.onWhite();
    return Math.max(
        Math.abs(one.red - two.red),
        Math.max(Math.abs(one.green - two.green), Math.abs(one.blue - two.blue)));
  }

  private int mixed(int part, int ground) {
    return ground + Math.round((part - ground) * alpha / 255f);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Color color && packed() == color.packed();
  }

  @Override
  public int hashCode() {
    return packed();
  }

  private int packed() {
    return red << 24 | green << 16 | blue << 8 | alpha;
  }

  /** {@code #rrggbb}, or {@code #rrggbbaa} where it is not opaque. */
  @Override
  public String toString() {
    String hex = HexFormat.of().toHexDigits(packed());
    return "#" + (isOpaque() ? hex.substring(0, 6) : hex);
  }
}
