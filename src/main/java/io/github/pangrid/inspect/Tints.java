package io.github.pangrid.inspect;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.HashMap;
import java.util.Map;

/** Tells whether a solver would take two colours for the same. */
final class Tints {
  private final Map<Long, Boolean> known = new HashMap<>();

  /** Tools lighten colours in their own ways, so only a clear change of hue or depth counts. */
  static boolean areAlike(Color one, Color other) {
    int distance = one.distance(other);
    return Sketch.isWhite(one) || Sketch.isWhite(other)
        ? distance <= 12
        : distance <= 24 || (distance <= 100 && Hue.of(one) == Hue.of(other));
  }

  boolean areAlike(int rgb, int otherRgb) {
    return rgb == otherRgb
        || known.computeIfAbsent(
            (long) rgb << 24 | otherRgb, unused -> areAlike(Color.rgb(rgb), Color.rgb(otherRgb)));
  }
}
