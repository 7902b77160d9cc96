package io.github.pangrid.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Mark} shows. More kinds may be added. */
public sealed interface Figure {

  /** A line or an area of any form, and with a head an arrow. */
  record Path(Outline outline, Paint paint, @Nullable Head head) implements Figure {
    public Path {
      boolean pointsSomewhere =
          outline.isPolyline() && !outline.isClosed() && outline.steps().size() > 1;
      if (head != null && !pointsSomewhere) {
        throw new IllegalArgumentException(
            "an arrow head needs an open path of two or more points");
      }
    }

    public Path(Outline outline, Paint paint) {
      this(outline, paint, null);
    }
  }

  /**
   * The head at the end of a path.
   *
   * @param length of each barb
   * @param angle between the barbs
   * @param notch how far the back of a filled head is cut in, as a share of its length
   */
  record Head(double length, double angle, boolean filled, double notch) {
    public Head {
      length = Lengths.size(length);
      angle = Lengths.of(angle);
      notch = filled ? Lengths.of(notch) : 0;
    }

    /** Two barbs at a right angle. */
    public static Head open(double length) {
      return new Head(length, 90, false, 0);
    }
  }

  /**
   * A rectangle or an ellipse, measured to the middle of its stroke. A rectangle whose corners make
   * it a circle is held as an ellipse.
   *
   * @param radius of a rectangle's corners
   */
  record Shape(
      Form form,
      Point center,
      double width,
      double height,
      double radius,
      double angle,
      Paint paint)
      implements Figure {
    public Shape {
      width = Lengths.size(width);
      height = Lengths.size(height);
      double roundest = Lengths.of(Math.min(width, height) / 2);
      radius = Math.min(Lengths.size(radius), roundest);
      if (width == height && radius == roundest) {
        form = Form.ELLIPSE;
      }
      radius = form == Form.ELLIPSE ? 0 : radius;
      angle = form == Form.ELLIPSE && width == height ? 0 : Lengths.angle(angle);
    }

    public enum Form implements Named {
      RECTANGLE,
      ELLIPSE
    }

    public static Shape circle(Point center, double diameter, Paint paint) {
      return new Shape(Form.ELLIPSE, center, diameter, diameter, 0, 0, paint);
    }

    public static Shape box(Point center, double width, double height, Paint paint) {
      return new Shape(Form.RECTANGLE, center, width, height, 0, 0, paint);
    }

    public boolean isCircle() {
      return form == Form.ELLIPSE && width == height;
    }

    public Shape turned(double degrees) {
      return new Shape(form, center, width, height, radius, angle + degrees, paint);
    }

    public Shape rounded(double cornerRadius) {
      return new Shape(form, center, width, height, cornerRadius, angle, paint);
    }

    public Shape painted(Paint other) {
      return new Shape(form, center, width, height, radius, angle, other);
    }
  }

  /**
   * Plain text of one or more lines.
   *
   * @param at half-way up the digits, and at the start, middle or end of the text
   * @param size of the font
   * @param paint the fill is the letters' colour, and the stroke a halo behind them
   * @param maxWidth wider text is squeezed; 0 for no limit
   */
  record Text(
      String text, Point at, double size, Paint paint, Align align, double angle, double maxWidth)
      implements Figure {
    public Text {
      size = Lengths.size(size);
      paint = Paint.of(paint.fill(), paint.stroke(), paint.width());
      angle = Lengths.angle(angle);
      maxWidth = Lengths.size(maxWidth);
    }

    public enum Align implements Named {
      MIDDLE,
      START,
      END
    }

    public static Text of(String text, Point at, double size, Color color) {
      return new Text(text, at, size, Paint.filled(color), Align.MIDDLE, 0, 0);
    }

    public Color color() {
      return paint.fill();
    }

    public Text painted(Paint other) {
      return new Text(text, at, size, other, align, angle, maxWidth);
    }

    public Text aligned(Align other) {
      return new Text(text, at, size, paint, other, angle, maxWidth);
    }

    public Text turned(double degrees) {
      return new Text(text, at, size, paint, align, angle + degrees, maxWidth);
    }

    public Text squeezed(double limit) {
      return new Text(text, at, size, paint, align, angle, limit);
    }
  }

  /**
   * A pictogram from the symbol table, such as a star or a ship.
   *
   * @param variants which of the family's drawings; some families show several at once
   * @param text for the families that hold a clue's text; empty in the others
   * @param color replaces the symbol's main colour
   * @param scale 1 for the size that it has on a square board
   * @param angle turns it, before {@code mirrored} swaps left and right
   */
  record Symbol(
      String name,
      List<Integer> variants,
      Point at,
      String text,
      @Nullable Color color,
      double scale,
      double angle,
      boolean mirrored)
      implements Figure {
    public Symbol {
      variants = List.copyOf(variants);
      scale = Lengths.size(scale);
      angle = Lengths.angle(angle);
    }

    public static Symbol of(String name, int variant, Point at) {
      return new Symbol(name, List.of(variant), at, "", null, 1, 0, false);
    }
  }

  /**
   * A picture, by its address or as a {@code data:} URL.
   *
   * @param corner its top left
   * @param width 0 for the picture's own, as is {@code height}
   * @param clearAbove pixels whose red, green and blue are all above this are left out
   */
  record Image(
      String url, Point corner, double width, double height, double opacity, int clearAbove)
      implements Figure {
    /** The {@code clearAbove} that leaves nothing out. */
    public static final int KEEP_ALL = 255;

    public Image {
      width = Lengths.size(width);
      height = Lengths.size(height);
      opacity = Lengths.of(Math.max(0, Math.min(1, opacity)));
    }
  }
}
