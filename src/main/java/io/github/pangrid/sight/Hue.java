package io.github.pangrid.sight;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Named;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A colour as rules name it. Its words are in {@code phrases.txt}. */
public enum Hue implements Named {
  RED(0),
  ORANGE(28),
  YELLOW(52),
  GREEN(110),
  TEAL(178),
  BLUE(215),
  PURPLE(280),
  PINK(320),
  GREY(0),
  BLACK(0);

  /** The furthest, in degrees round the colour wheel, that a colour may be from its name. */
  private static final double REACH = 48;

  private final int degrees;

  Hue(int degrees) {
    this.degrees = degrees;
  }

  public static Hue of(Color color) {
    return nearest(color, List.of(values())).orElse(GREY);
  }

  /**
   * Whether a solver would take two colours for the same. Tools lighten colours in their own ways,
   * so only a clear change of hue or depth counts.
   */
  public static boolean areAlike(Color one, Color other) {
    int distance = one.distance(other);
    return (Sketch.isWhite(one) || Sketch.isWhite(other))
        ? distance <= 12
        : distance <= 24 || (distance <= 100 && of(one) == of(other));
  }

  /** The name that these rules give the colour, or else the usual one. */
  public static Function<Color, Hue> namedBy(String rules) {
    Set<Hue> named = namedIn(rules.toLowerCase(Locale.ROOT));
    return color -> nearest(color, named).orElse(of(color));
  }

  /** Of these names, the one that suits the colour best, if any suits it. */
  public static Optional<Hue> nearest(Color color, Collection<Hue> names) {
    Color seen = color.onWhite();
    double angle = angleOf(seen);
    Hue nearest = null;
    double least = Math.nextUp(REACH);
    for (Hue hue : names) {
      double distance = hue.distance(seen, angle);
      if (distance < least) {
        nearest = hue;
        least = distance;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** The colours that a text names. */
  public static Set<Hue> namedIn(String text) {
    Set<Hue> named = EnumSet.noneOf(Hue.class);
    for (Hue hue : values()) {
      if (Topic.of(hue.id()).isMentionedIn(text)) {
        named.add(hue);
      }
    }
    return named;
  }

  public double distance(Color color) {
    return distance(color.onWhite(), angleOf(color.onWhite()));
  }

  private double distance(Color seen, double angle) {
    if (this == GREY || this == BLACK) {
      return !seen.isGrey() ? 180 : (this == BLACK) == (seen.green() < 64) ? 0 : 40;
    }
    return Double.isNaN(angle) ? 180 : Math.abs(Math.IEEEremainder(angle - degrees, 360));
  }

  /** On the colour wheel; NaN for white, grey and black. */
  private static double angleOf(Color seen) {
    return seen.isGrey() || seen.distance(Color.WHITE) < 12
        ? Double.NaN
        : Math.toDegrees(
            Math.atan2(
                Math.sqrt(3) * (seen.green() - seen.blue()),
                2 * seen.red() - seen.green() - seen.blue()));
  }
}
