package io.github.pangrid.sight;

import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Whether two figures leave the same ink, to within 0.02 of a cell. */
public final class Likeness {
  private static final double SLACK = 0.0201;

  private Likeness() {}

  public static boolean holds(Figure one, Figure other) {
    if (one instanceof Path first && other instanceof Path second) {
      return first.equals(second)
          || (first.paint().equals(second.paint())
              && Objects.equals(first.head(), second.head())
              && sameCourse(first, second));
    } else if (one instanceof Shape first && other instanceof Shape second) {
      return first.form() == second.form()
          && first.paint().equals(second.paint())
          && first.angle() == second.angle()
          && Math.abs(first.radius() - second.radius()) <= SLACK
          && first.center().distance(second.center())
                  + Math.max(
                          Math.abs(first.width() - second.width()),
                          Math.abs(first.height() - second.height()))
                      / 2
              <= SLACK;
    }
    return one instanceof Text first
        && other instanceof Text second
        && first.at().distance(second.at()) <= SLACK
        && Lettering.estimatedWidth(first) == Lettering.estimatedWidth(second)
        && new Text(
                first.text(),
                second.at(),
                first.size(),
                first.paint(),
                first.align(),
                first.angle(),
                second.maxWidth())
            .equals(second);
  }

  private static boolean sameCourse(Path one, Path other) {
    if (!one.outline().isPolyline() || !other.outline().isPolyline()) {
      return false;
    }
    List<Point> first = Outlines.cornersOnly(Outlines.flattened(one.outline()).get(0));
    List<Point> second = Outlines.cornersOnly(Outlines.flattened(other.outline()).get(0));
    int last = first.size() - 1;
    return first.size() == second.size()
        && (IntStream.rangeClosed(0, last)
                .allMatch(i -> first.get(i).distance(second.get(i)) <= SLACK)
            || (one.head() == null
                && IntStream.rangeClosed(0, last)
                    .allMatch(i -> first.get(i).distance(second.get(last - i)) <= SLACK)));
  }
}
