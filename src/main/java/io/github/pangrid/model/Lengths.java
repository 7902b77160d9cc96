package io.github.pangrid.model;

/** Lengths and angles are held to four decimals, so that what is written reads back as equal. */
final class Lengths {
  private static final double FARTHEST = 10_000;

  private static final int OFFSET = 100_000_000;

  private Lengths() {}

  static double of(double value) {
    if (!(Math.abs(value) <= FARTHEST)) {
      throw new IllegalArgumentException(
          "the length or coordinate " + value + " is over the limit of 10,000 cells");
    }
    // Adding first makes the cast round, at a third of the cost of Math.round.
    return ((int) (value * 10_000 + (OFFSET + 0.5)) - OFFSET) / 10_000.0;
  }

  static double size(double value) {
    if (value < 0) {
      throw new IllegalArgumentException("the size " + value + " is negative");
    }
    return of(value);
  }

  /** The same direction, above -180 and up to 180. */
  static double angle(double degrees) {
    double turned = of(Math.IEEEremainder(degrees, 360));
    return turned == -180 ? 180 : turned;
  }
}
