package io.github.pangrid.geometry;

import org.jspecify.annotations.Nullable;

/** Numbers as text, the same in every locale and never with an exponent. */
public final class Decimals {
  private Decimals() {}

  /** At most four decimals, and no zeros after the last. */
  public static String of(double value) {
    return value == (int) value
        ? Integer.toString((int) value)
        : append(new StringBuilder(8), value).toString();
  }

  static StringBuilder append(StringBuilder text, double value) {
    long scaled = Math.round(Math.abs(value) * 10_000);
    if (value < 0 && scaled > 0) {
      text.append('-');
    }
    text.append(scaled / 10_000);
    int rest = (int) (scaled % 10_000);
    if (rest > 0) {
      text.append('.');
    }
    for (int unit = 1000; rest > 0; unit /= 10) {
      text.append((char) ('0' + rest / unit));
      rest %= unit;
    }
    return text;
  }

  public static double round(double value, int places) {
    double unit = 1;
    for (int place = 0; place < places; place++) {
      unit *= 10;
    }
    return Math.round(value * unit) / unit;
  }

  /** The whole number that is written exactly so; null for {@code 07}, {@code 7.0} or a word. */
  public static @Nullable Integer integer(String text) {
    int first = text.startsWith("-") ? 1 : 0;
    if (text.length() == first
        || text.length() > 9
        || (text.charAt(first) == '0' && text.length() > 1)) {
      return null;
    }
    return isDigits(text.substring(first)) ? Integer.valueOf(text) : null;
  }

  /** Whether it has nothing but the digits 0 to 9, and at least one. */
  public static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
