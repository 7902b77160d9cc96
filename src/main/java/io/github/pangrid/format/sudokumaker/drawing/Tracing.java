package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.List;

/** Tells whether two drawings put ink of the same colours in the same places. */
final class Tracing {
  /** How far ink may move, in cells, and how far apart it is sampled. */
  private static final double SLACK = 0.1;

  /** A drawing with more samples than this is no single clue. */
  private static final int MOST_SAMPLES = 3000;

  /**
   * @param what a text, or the way that ink was laid
   * @param size of the pen or the font
   */
  private record Sample(String what, Point at, Color color, double size) {
    boolean isLike(Sample other) {
      return at.distance(other.at) <= SLACK
          && what.equals(other.what)
          && Math.abs(size - other.size) <= SLACK
          && Hue.areAlike(color, other.color);
    }
  }

  private final List<Sample> samples = new ArrayList<>();

  Tracing(List<Mark> marks) {
    for (Mark mark : Symbols.expand(marks)) {
      if (mark.figure() instanceof Text text) {
        samples.add(
            new Sample("text " + text.text(), Box.of(text).center(), text.color(), text.size()));
      } else if (mark.figure() instanceof Shape shape) {
        trace(new Path(Outlines.of(shape), shape.paint()));
      } else if (mark.figure() instanceof Path path) {
        Outlines.withoutHead(path).forEach(this::trace);
      }
    }
  }

  private void trace(Path path) {
    Paint paint = path.paint();
    boolean filled = paint.hasFill() && !Sketch.isWhite(paint.fill().onWhite());
    boolean stroked = paint.hasStroke() && !paint.stroke().equals(paint.fill());
    for (List<Point> run : Outlines.flattened(path.outline())) {
      for (int i = 1; i < run.size(); i++) {
        double length = run.get(i - 1).distance(run.get(i));
        for (double done = 0;
            done < length + SLACK && samples.size() <= MOST_SAMPLES;
            done += SLACK) {
          Point at = run.get(i - 1).toward(run.get(i), Math.min(done, length));
          if (filled) {
            samples.add(new Sample("fill", at, paint.fill(), 0));
          }
          if (stroked) {
            samples.add(
                new Sample(
                    paint.dash().isEmpty() ? "line" : "dashes", at, paint.stroke(), paint.width()));
          }
        }
      }
    }
  }

  /** Whether all of this drawing's ink is in the other too. */
  boolean isWithin(Tracing other) {
    return samples.size() <= MOST_SAMPLES
        && samples.stream().allMatch(sample -> other.samples.stream().anyMatch(sample::isLike));
  }
}
