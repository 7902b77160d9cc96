package io.github.pangrid.model;

/** Rows and columns of cells round a square board, which hold outside clues. */
public record Margin(int top, int right, int bottom, int left) {
  public static final Margin NONE = new Margin(0, 0, 0, 0);

  public Margin {
    if ((top | right | bottom | left) < 0) {
      throw new IllegalArgumentException("a margin cannot be negative");
    }
  }
}
