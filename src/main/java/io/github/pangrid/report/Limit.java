package io.github.pangrid.report;

/** The sizes past which pangrid refuses a puzzle. Real puzzles stay far below them. */
public enum Limit {
  INPUT_BYTES(8 << 20, "one puzzle's link or file may have at most 8 MiB"),
  PAYLOAD_BYTES(16 << 20, "a decoded payload may have at most 16 MiB"),
  JSON_DEPTH(64, "JSON may be nested at most 64 deep"),
  BOARD_SIDE(200, "a board may have at most 200 × 200 cells"),
  ELEMENTS(
      200_000,
      "a puzzle may have at most 200,000 annotations and marks, and a path as many points"),
  PICTURE_PIXELS(40_000_000, "a picture may have at most 40 megapixels");

  private final int maximum;
  private final String rule;

  Limit(int maximum, String rule) {
    this.maximum = maximum;
    this.rule = rule;
  }

  public int maximum() {
    return maximum;
  }

  /** Throws a {@link PangridException} that names this limit if {@code amount} is past it. */
  public void check(long amount) {
    if (amount > maximum) {
      throw refusal();
    }
  }

  /** The error for an input that is past this limit. */
  public PangridException refusal() {
    return new PangridException("over the limit: " + rule);
  }
}
