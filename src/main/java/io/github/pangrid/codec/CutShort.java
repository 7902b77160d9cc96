package io.github.pangrid.codec;

/** A payload that ends too soon. */
public final class CutShort {
  public static final String MESSAGE =
      "the link looks cut short: its payload ends before the puzzle does";

  private CutShort() {}
}
