package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Outline.Step;
import io.github.pangrid.model.Outline.Verb;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Outlines as the JDK's shapes, which can be cut and rasterised, and back. */
public final class AwtShapes {
  /** SVG's default, which the other painters follow. */
  static final float MITER_LIMIT = 4;

  private AwtShapes() {}

  public static Path2D of(Outline outline, boolean evenOdd) {
    Path2D path = new Path2D.Double(evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
    for (Step step : outline.steps()) {
      double[] at = coordinates(step);
      switch (step.verb()) {
        case MOVE -> path.moveTo(at[0], at[1]);
        case LINE -> path.lineTo(at[0], at[1]);
        case CURVE -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        case CLOSE -> path.closePath();
      }
    }
    return path;
  }

  static double[] coordinates(Step step) {
    double[] at = new double[2 * step.points().size()];
    Arrays.setAll(
        at, i -> i % 2 == 0 ? step.points().get(i / 2).x() : step.points().get(i / 2).y());
    return at;
  }

  public static Shape of(Ink.Drawing drawing) {
    return of(drawing.outline(), drawing.paint().evenOdd());
  }

  public static Rectangle2D of(Box box) {
    return new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height());
  }

  public static Box bounds(Shape shape) {
    Rectangle2D box = shape.getBounds2D();
    return new Box(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
  }

  public static BasicStroke pen(Paint paint) {
    int cap =
        switch (paint.cap()) {
          case ROUND -> BasicStroke.CAP_ROUND;
          case BUTT -> BasicStroke.CAP_BUTT;
          case SQUARE -> BasicStroke.CAP_SQUARE;
        };
    int join =
        switch (paint.join()) {
          case ROUND -> BasicStroke.JOIN_ROUND;
          case MITER -> BasicStroke.JOIN_MITER;
          case BEVEL -> BasicStroke.JOIN_BEVEL;
        };
    float[] dashes = paint.dash().isEmpty() ? null : dashes(paint);
    return new BasicStroke((float) paint.width(), cap, join, MITER_LIMIT, dashes, dashPhase(paint));
  }

  static float[] dashes(Paint paint) {
    float[] dashes = new float[paint.dash().size()];
    for (int i = 0; i < dashes.length; i++) {
      dashes[i] = paint.dash().get(i).floatValue();
    }
    return dashes;
  }

  /** The offset as Java and PDF want it: never negative. */
  static float dashPhase(Paint paint) {
    double period = 2 * paint.dash().stream().mapToDouble(Double::doubleValue).sum();
    return period == 0 ? 0 : (float) ((paint.dashOffset() % period + period) % period);
  }

  /** The shape in this paint, or nothing if it is empty. */
  public static List<Ink> drawn(Shape shape, Paint paint) {
    List<Step> steps = new ArrayList<>();
    double[] at = new double[6];
    Point pen = Point.ORIGIN;
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int kind = path.currentSegment(at);
      Point first = new Point(at[0], at[1]);
      Point second = new Point(at[2], at[3]);
      Step step =
          switch (kind) {
            case PathIterator.SEG_MOVETO -> new Step(Verb.MOVE, List.of(first));
            case PathIterator.SEG_LINETO -> new Step(Verb.LINE, List.of(first));
            case PathIterator.SEG_QUADTO ->
                new Step(
                    Verb.CURVE,
                    List.of(
                        Point.mean(List.of(pen, first, first)),
                        Point.mean(List.of(second, first, first)),
                        second));
            case PathIterator.SEG_CUBICTO ->
                new Step(Verb.CURVE, List.of(first, second, new Point(at[4], at[5])));
            default -> Step.CLOSE;
          };
      steps.add(step);
      pen = step.points().isEmpty() ? pen : step.points().get(step.points().size() - 1);
    }
    return steps.isEmpty() ? List.of() : List.of(new Ink.Drawing(new Outline(steps), paint));
  }
}
