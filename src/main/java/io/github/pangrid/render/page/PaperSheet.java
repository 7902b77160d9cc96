package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import org.jspecify.annotations.Nullable;

/**
 * Paper and its margins, in millimetres.
 *
 * @param margin null for the usual one
 * @param gutter what the margin at the spine has more; null unless the pages face each other
 */
public record PaperSheet(
    double width, double height, @Nullable Double margin, @Nullable Double gutter) {
  private static final double SMALLEST_AREA = 40;

  public PaperSheet {
    double taken = 2 * (margin == null ? usualMargin(width, height) : margin);
    if (Math.min(width - (gutter == null ? 0 : gutter), height) - taken < SMALLEST_AREA) {
      throw new IllegalArgumentException("the margins must leave at least 40 × 40 mm of the paper");
    }
  }

  private static double usualMargin(double width, double height) {
    return Math.min(width, height) / 14;
  }

  boolean isBound() {
    return gutter != null;
  }

  /** The first page is a right-hand one. */
  public boolean isLeft(int page) {
    return isBound() && page % 2 == 0;
  }

  /** What lies within the margins of a page, by its number from 1. */
  public Box area(int page) {
    double edge = margin == null ? usualMargin(width, height) : margin;
    double spine = edge + (gutter == null ? 0 : gutter);
    return isLeft(page)
        ? new Box(edge, edge, width - spine, height - edge)
        : new Box(spine, edge, width - edge, height - edge);
  }
}
