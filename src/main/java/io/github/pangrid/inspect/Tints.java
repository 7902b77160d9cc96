package io.github.pangrid.inspect;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;

/** Tells whether a solver would take two colours for the same. */
final class Tints {
  private static final int SLOT_BITS = 10;

  /** The last pair that was asked about in each slot, since every pixel asks. */
  private final long[] pairs = new long[1 << SLOT_BITS];

  private final boolean[] answers = new boolean[pairs.length];

  /** Tools lighten colours in their own ways, so only a clear change of hue or depth counts. */
  static boolean areAlike(Color one, Color other) {
    int distance = one.distance(other);
    return (Sketch.isWhite(one) || Sketch.isWhite(other))
        ? distance <= 12
        : distance <= 24 || (distance <= 100 && Hue.of(one) == Hue.of(other));
  }

  boolean areAlike(int rgb, int otherRgb) {
    if (rgb == otherRgb) {
      return true;
    }
    long pair = (long) rgb << 24 | otherRgb;
    int slot = (int) ((pair * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
    if (pairs[slot] != pair) {
      pairs[slot] = pair;
      answers[slot] = areAlike(Color.rgb(rgb), Color.rgb(otherRgb));
    }
    return answers[slot];
  }
}
