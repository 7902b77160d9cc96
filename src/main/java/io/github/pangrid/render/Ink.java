package io.github.pangrid.render;

import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.notation.Box;

/** What a back end paints. Places and lengths are in millimetres on the page. */
sealed interface Ink {
  record Drawing(Outline outline, Paint paint) implements Ink {}

  /**
   * One line of text.
   *
   * @param middle of its baseline
   * @param squeeze 1 for its natural width
   */
  record Run(String text, Point middle, double size, double squeeze, double angle, Paint paint)
      implements Ink {}

  /** An image from a {@code data:} URL. */
  record Picture(String url, Box box, double opacity) implements Ink {}
}
