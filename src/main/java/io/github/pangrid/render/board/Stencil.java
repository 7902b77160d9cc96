package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Paint;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts ink out of the file where it must not show. A clip or a cover would leave it there to be
 * found.
 */
record Stencil(Area hidden) {
  /** So much of a sliver may be on the wrong side, where ink ends on the stencil's edge. */
  private static final double SLACK = 0.002;

  /** Hides all of a box but one part. */
  static Stencil keeping(Area part, Box whole) {
    return new Stencil(without(AwtShapes.of(whole), part));
  }

  List<Ink> cut(Ink ink) {
    Box reach = ink.bounds().grown(SLACK);
    boolean wide = reach.width() > 4 * SLACK && reach.height() > 4 * SLACK;
    if (!hidden.intersects(AwtShapes.of(wide ? reach.grown(-2 * SLACK) : reach))) {
      return List.of(ink);
    }
    if (hidden.contains(AwtShapes.of(reach))) {
      return List.of();
    }
    if (ink instanceof Ink.Picture picture) {
      return List.of(erased(picture));
    }
    if (ink instanceof Ink.Run run) {
      return run.drawn().stream().flatMap(letters -> cut(letters).stream()).toList();
    }
    Ink.Drawing drawing = (Ink.Drawing) ink;
    Paint paint = drawing.paint();
    Shape shape = AwtShapes.of(drawing);
    List<Ink> shown = new ArrayList<>();
    if (paint.hasFill()) {
      shown.addAll(outside(shape, paint.fill()));
    }
    if (paint.hasStroke()) {
      shown.addAll(outside(AwtShapes.pen(paint).createStrokedShape(shape), paint.stroke()));
    }
    return shown;
  }

  private List<Ink> outside(Shape shape, Color color) {
    return AwtShapes.drawn(without(shape, hidden), Paint.filled(color));
  }

  private static Area without(Shape shape, Area part) {
    Area area = new Area(shape);
    area.subtract(part);
    return area;
  }

  private Ink erased(Ink.Picture picture) {
    BufferedImage pixels = Bitmaps.recolored(picture, pixel -> pixel).pixels();
    Box box = picture.bounds();
    Graphics2D canvas = pixels.createGraphics();
    canvas.scale(pixels.getWidth() / box.width(), pixels.getHeight() / box.height());
    canvas.translate(-box.left(), -box.top());
    canvas.setComposite(AlphaComposite.Clear);
    canvas.fill(hidden);
    canvas.dispose();
    return new Ink.Picture(pixels, box);
  }
}
