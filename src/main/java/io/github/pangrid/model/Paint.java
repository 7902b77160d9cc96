package io.github.pangrid.model;

import java.util.Collections;
import java.util.List;

/**
 * How an outline is filled and stroked. A part that is {@linkplain Color#CLEAR clear} is not drawn.
 *
 * @param width of the stroke, which is centred on the outline
 * @param dash lengths drawn and left out in turn; empty for a solid stroke
 * @param evenOdd whether overlapping runs cut holes in the fill
 */
public record Paint(
    Color fill,
    Color stroke,
    double width,
    List<Double> dash,
    double dashOffset,
    Cap cap,
    Join join,
    boolean evenOdd) {

  /** Settings that have no effect are reset, so that paints that look alike are equal. */
  public Paint {
    width = Lengths.size(width);
    if (stroke.isClear() || width == 0) {
      stroke = Color.CLEAR;
      width = 0;
      dash = List.of();
      cap = Cap.ROUND;
      join = Join.ROUND;
    }
    if (fill.isClear()) {
      fill = Color.CLEAR;
      evenOdd = false;
    }
    dash = dash.isEmpty() ? List.of() : visibleDashes(dash);
    dashOffset = dash.isEmpty() ? 0 : Lengths.of(dashOffset);
  }

  public enum Cap implements Named {
    ROUND,
    BUTT,
    SQUARE
  }

  public enum Join implements Named {
    ROUND,
    MITER,
    BEVEL
  }

  private static List<Double> visibleDashes(List<Double> dash) {
    List<Double> lengths = dash.stream().map(Lengths::size).toList();
    return Collections.max(lengths) == 0 ? List.of() : lengths;
  }

  public static Paint of(Color fill, Color stroke, double width) {
    return new Paint(fill, stroke, width, List.of(), 0, Cap.ROUND, Join.ROUND, false);
  }

  public static Paint filled(Color fill) {
    return of(fill, Color.CLEAR, 0);
  }

  public static Paint stroked(Color stroke, double width) {
    return of(Color.CLEAR, stroke, width);
  }

  public boolean hasFill() {
    return !fill.isClear();
  }

  public boolean hasStroke() {
    return width > 0;
  }

  public boolean isVisible() {
    return hasFill() || hasStroke();
  }

  public Paint withColors(Color newFill, Color newStroke) {
    return new Paint(newFill, newStroke, width, dash, dashOffset, cap, join, evenOdd);
  }

  public Paint withWidth(double newWidth) {
    return new Paint(fill, stroke, newWidth, dash, dashOffset, cap, join, evenOdd);
  }

  public Paint withDash(List<Double> newDash, double offset) {
    return new Paint(fill, stroke, width, newDash, offset, cap, join, evenOdd);
  }

  public Paint withEnds(Cap newCap, Join newJoin) {
    return new Paint(fill, stroke, width, dash, dashOffset, newCap, newJoin, evenOdd);
  }
}
