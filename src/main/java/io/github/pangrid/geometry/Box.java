package io.github.pangrid.geometry;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Tiling;
import java.util.Collection;
import java.util.List;

/** An upright rectangle, for measuring. */
public record Box(double left, double top, double right, double bottom) {
  public static Box around(Collection<Point> points) {
    double left = Double.MAX_VALUE;
    double top = Double.MAX_VALUE;
    double right = -Double.MAX_VALUE;
    double bottom = -Double.MAX_VALUE;
    for (Point point : points) {
      left = Math.min(left, point.x());
      top = Math.min(top, point.y());
      right = Math.max(right, point.x());
      bottom = Math.max(bottom, point.y());
    }
    return new Box(left, top, right, bottom);
  }

  /** The board proper. */
  public static Box of(Grid grid) {
    Tiling tiling = grid.tiling();
    if (tiling == null || tiling.faces().isEmpty()) {
      return new Box(0, 0, grid.cols(), grid.rows());
    }
    return around(tiling.faces().stream().flatMap(face -> face.outline().stream()).toList());
  }

  /** A figure's ink. The width of text is an estimate, and a symbol counts as its middle. */
  public static Box of(Figure figure) {
    if (figure instanceof Path path) {
      double barbs = path.head() == null ? 0 : path.head().length();
      return around(path.outline().points()).grown(path.paint().width() / 2 + barbs / 2);
    }
    if (figure instanceof Shape shape) {
      Box upright =
          new Box(-shape.width() / 2, -shape.height() / 2, shape.width() / 2, shape.height() / 2);
      return upright.placed(shape.center(), shape.angle()).grown(shape.paint().width() / 2);
    }
    if (figure instanceof Text text) {
      return ofText(text);
    }
    if (figure instanceof Image image) {
      return around(List.of(image.corner(), image.corner().plus(image.width(), image.height())));
    }
    return around(List.of(((Symbol) figure).at()));
  }

  private static Box ofText(Text text) {
    double width = Lettering.estimatedWidth(text);
    double left = -width * Lettering.shareBeforeAnchor(text);
    double half = text.size() * Lettering.LINE_PITCH * Lettering.lines(text).size() / 2;
    return new Box(left, -half, left + width, half).placed(text.at(), text.angle());
  }

  private Box placed(Point at, double angle) {
    if (angle == 0) {
      return moved(at.x(), at.y());
    }
    return around(
        corners().stream()
            .map(corner -> corner.turned(angle, Point.ORIGIN).plus(at.x(), at.y()))
            .toList());
  }

  public List<Point> corners() {
    return List.of(
        new Point(left, top),
        new Point(right, top),
        new Point(right, bottom),
        new Point(left, bottom));
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public Point center() {
    return new Point((left + right) / 2, (top + bottom) / 2);
  }

  public Box grown(double by) {
    return new Box(left - by, top - by, right + by, bottom + by);
  }

  public Box moved(double dx, double dy) {
    return new Box(left + dx, top + dy, right + dx, bottom + dy);
  }

  /** The part that both have. Its width or height is negative if there is none. */
  public Box within(Box other) {
    return new Box(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  public Box with(Box other) {
    return new Box(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  public boolean contains(Point point) {
    return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
  }

  public boolean overlaps(Box other) {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
}
