package io.github.pangrid.inspect;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;

/** Remembers which colours {@linkplain Hue#areAlike are alike}. */
final class Tints {
  private static final int SLOT_BITS = 10;

  /** The last pair that was asked about in each slot, since every pixel asks. */
  private final long[] pairs = new long[1 << SLOT_BITS];

  private final boolean[] answers = new boolean[pairs.length];

  boolean areAlike(int rgb, int otherRgb) {
    if (rgb == otherRgb) {
      return true;
    }
    long pair = (long) rgb << 24 | otherRgb;
    int slot = (int) ((pair * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
    if (pairs[slot] != pair) {
      pairs[slot] = pair;
      answers[slot] = Hue.areAlike(Color.rgb(rgb), Color.rgb(otherRgb));
    }
    return answers[slot];
  }
}
