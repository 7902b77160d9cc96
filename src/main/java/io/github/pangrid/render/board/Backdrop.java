package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import java.awt.Shape;
import java.util.List;

/** The fills painted so far, which tell what a text will stand on. */
final class Backdrop {
  private static final int DARK = 70;

  /** Coloured text is lost on a ground that black would still stand out from. */
  private static final int DARK_FOR_COLOR = 100;

  private static final double HALO = 0.11;

  private record Fill(Shape shape, Color color) {}

  private final SpatialIndex<Fill> fills = new SpatialIndex<>();

  void paint(Ink ink) {
    if (ink instanceof Ink.Drawing drawing && drawing.paint().hasFill()) {
      fills.add(drawing.bounds(), new Fill(AwtShapes.of(drawing), drawing.paint().fill()));
    }
  }

  /** The colours behind its four quarters. */
  List<Color> behind(Ink ink) {
    Box box = ink.bounds();
    return box.corners().stream().map(corner -> at(corner.midway(box.center()))).toList();
  }

  private Color at(Point point) {
    Color seen = Color.WHITE;
    for (Fill fill : fills.at(point)) {
      seen = fill.shape().contains(point.x(), point.y()) ? fill.color().over(seen) : seen;
    }
    return seen;
  }

  /** Dark text on a dark backdrop turns white, or gains a halo where its colour may matter. */
  Ink legible(Ink ink) {
    paint(ink);
    if (!(ink instanceof Ink.Run run)
        || run.paint().hasStroke()
        || lightness(run.paint().fill()) > DARK) {
      return ink;
    }
    int darkest = run.paint().fill().isGrey() ? DARK : DARK_FOR_COLOR;
    long dark = behind(run).stream().filter(color -> lightness(color) <= darkest).count();
    if (dark == 4 && run.paint().fill().isGrey()) {
      return run.painted(Paint.filled(Color.WHITE));
    }
    return dark > 1 ? haloed(run) : run;
  }

  static Ink.Run haloed(Ink.Run run) {
    return run.painted(Paint.of(run.paint().fill(), Color.WHITE, HALO * run.size()));
  }

  /** As seen on white paper, from 0 to 255. */
  static int lightness(Color color) {
    Color seen = color.onWhite();
    return (299 * seen.red() + 587 * seen.green() + 114 * seen.blue()) / 1000;
  }
}
