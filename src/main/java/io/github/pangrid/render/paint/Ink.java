package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.text.TextLine;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;

/** What a painter paints. It is measured in cells on a board, and in millimetres on a page. */
public sealed interface Ink {
  Box bounds();

  /** This ink scaled, and then moved by {@code origin}. */
  Ink placed(Point origin, double scale);

  private static Point placed(Point point, Point origin, double scale) {
    return origin.plus(point.x() * scale, point.y() * scale);
  }

  private static Box placed(Box box, Point origin, double scale) {
    return Box.around(box.corners().stream().map(corner -> placed(corner, origin, scale)).toList());
  }

  private static Paint scaled(Paint paint, double scale) {
    return paint
        .withWidth(paint.width() * scale)
        .withDash(
            paint.dash().stream().map(dash -> dash * scale).toList(), paint.dashOffset() * scale);
  }

  record Drawing(Outline outline, Paint paint) implements Ink {

    public Drawing colored(Color fill, Color stroke) {
      return new Drawing(outline, paint.withColors(fill, stroke));
    }

    @Override
    public Box bounds() {
      return Box.around(outline.points()).grown(paint.width() / 2);
    }

    @Override
    public Ink placed(Point origin, double scale) {
      return new Drawing(
          outline.map(point -> Ink.placed(point, origin, scale)), scaled(paint, scale));
    }
  }

  /**
   * One line of text.
   *
   * @param at on its baseline
   * @param anchor the share of its width that lies before {@code at}
   * @param squeeze 1 for its natural width
   * @param paint its stroke is a halo behind the letters
   */
  record Run(
      TextLine line,
      Point at,
      double anchor,
      double size,
      double squeeze,
      double angle,
      Paint paint)
      implements Ink {
    /** The height of digits and capitals, in font sizes. */
    public static final double CAP_HEIGHT = 0.73;

    public static Run from(Point start, TextLine line, double size, Color color) {
      return new Run(line, start, 0, size, 1, 0, Paint.filled(color));
    }

    public Run painted(Paint other) {
      return new Run(line, at, anchor, size, squeeze, angle, other);
    }

    public Run anchored(double share) {
      return new Run(line, at, share, size, squeeze, angle, paint);
    }

    /** From the line's own measures to the page's. */
    AffineTransform transform() {
      AffineTransform transform = AffineTransform.getTranslateInstance(at.x(), at.y());
      transform.rotate(Math.toRadians(angle));
      transform.scale(size * squeeze, size);
      transform.translate(-anchor * line.width(), 0);
      return transform;
    }

    Shape outline(TextLine.Span span) {
      return transform().createTransformedShape(span.outline());
    }

    Shape outline() {
      Path2D outline = new Path2D.Double();
      line.spans().forEach(span -> outline.append(outline(span), false));
      return outline;
    }

    /** A span's letters as drawings: the halo, then the fill. */
    List<Ink> drawn(TextLine.Span span) {
      Shape letters = outline(span);
      return Stream.of(Paint.stroked(paint.stroke(), paint.width()), Paint.filled(paint.fill()))
          .filter(Paint::isVisible)
          .flatMap(part -> AwtShapes.drawn(letters, part).stream())
          .toList();
    }

    public List<Ink> drawn() {
      return line.spans().stream().flatMap(span -> drawn(span).stream()).toList();
    }

    /** Of the letters as they really are, without the halo. */
    @Override
    public Box bounds() {
      Shape outline = outline();
      return outline.getPathIterator(null).isDone()
          ? Box.around(List.of(at))
          : AwtShapes.bounds(outline);
    }

    @Override
    public Ink placed(Point origin, double scale) {
      Point moved = Ink.placed(at, origin, scale);
      return new Run(line, moved, anchor, size * scale, squeeze, angle, scaled(paint, scale));
    }
  }

  record Picture(BufferedImage pixels, Box bounds) implements Ink {
    @Override
    public Ink placed(Point origin, double scale) {
      return new Picture(pixels, Ink.placed(bounds, origin, scale));
    }
  }
}
