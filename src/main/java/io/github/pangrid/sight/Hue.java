package io.github.pangrid.sight;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Named;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** A colour as rules name it. Its words are in {@code phrases.txt}. */
public enum Hue implements Named {
  RED(0, 0),
  ORANGE(28, 28),
  YELLOW(52, 52),
  GREEN(105, 125),
  TEAL(178, 178),
  BLUE(205, 220),
  PURPLE(280, 280),
  PINK(320, 320),
  GREY(0, 0),
  BLACK(0, 0);

  /** The furthest, in degrees round the colour wheel, that a colour may be from its name. */
  private static final double REACH = 48;

  /** How much nearer to pink a pale colour seems than its place on the wheel says. */
  private static final double PALLOR = 10;

  private static final List<Hue> ALL = List.of(values());

  private final double middle;
  private final double spread;

  /** Its stretch of the colour wheel, in degrees. */
  Hue(int from, int to) {
    middle = (from + to) / 2.0;
    spread = (to - from) / 2.0;
  }

  public static Hue of(Color color) {
    return nearest(color, ALL).orElse(GREY);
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

  /**
   * The name of one among a board's colours. A name that suits no other as well comes first, which
   * tells pink from lavender. Failing that, it is the nearest, unless another colour suits that
   * much better.
   */
  public static Optional<Hue> nameOf(Color color, Collection<Color> colors, Collection<Hue> names) {
    BiPredicate<Hue, Integer> suits =
        (hue, slack) ->
            colors.stream().allMatch(other -> hue.distance(other) > hue.distance(color) - slack);
    return nearest(color, names.stream().filter(hue -> suits.test(hue, 1)).toList())
        .or(
            () ->
                nearest(color, names)
                    .filter(
                        hue ->
                            suits.test(
                                hue, names.size() == 1 && hue.distance(color) < 30 ? 30 : 15)));
  }

  /** 1 if the words are for a light colour, as "pale" and "peach" are, -1 for a dark one, or 0. */
  public static int toneIn(String words) {
    return Boolean.compare(
        Topic.of("line").finds("light", words), Topic.of("line").finds("dark", words));
  }

  /** From 0 for black to 255 for white. */
  public static int lightness(Color color) {
    Color seen = color.onWhite();
    return (seen.red() + seen.green() + seen.blue()) / 3;
  }

  /** The colours that a text names. */
  public static Set<Hue> namedIn(String text) {
    Set<Hue> named = EnumSet.noneOf(Hue.class);
    for (Hue hue : ALL) {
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
    if (Double.isNaN(angle)) {
      return 180;
    }
    double distance = Math.max(0, Math.abs(Math.IEEEremainder(angle - middle, 360)) - spread);
    return this == PINK ? Math.max(0, distance - pallor(seen, angle)) : distance;
  }

  /** A pale red is often called pink, and a deep magenta seldom. */
  private static double pallor(Color seen, double angle) {
    int lightness = lightness(seen);
    if (lightness > 160 && Math.abs(angle) < 10) {
      return 2 * PALLOR;
    } else if (lightness > 190) {
      return PALLOR;
    }
    return lightness < 140 ? -PALLOR : 0;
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
