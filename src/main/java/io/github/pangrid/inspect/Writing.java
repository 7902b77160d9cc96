package io.github.pangrid.inspect;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.inspect.Scene.Coat;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One line of text in a painting. */
final class Writing {
  private static final Pattern BLANK = Pattern.compile("[\\s\\u00a0\\ufe0e\\ufe0f]");
  private static final int SAMPLES_ACROSS = 3;
  private static final int FAINTEST = 20;

  final Coat coat;
  final Text line;

  /** The part of its box that is sure to hold ink. */
  final Box core;

  private final Painting painting;
  private final int depth;

  /** Of some pixels spread over it, those where it stood out as it was written. */
  private final List<Integer> contrasting = new ArrayList<>();

  Writing(Coat coat, Text line, Painting painting) {
    this.coat = coat;
    this.line = line;
    this.painting = painting;
    depth = painting.depth();
    core = Box.of(line).grown(-0.2 * line.size());
    boolean haloed =
        line.paint().hasStroke() && line.paint().stroke().distance(line.color()) > FAINTEST;
    for (int i = 0; i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
      int row = i / SAMPLES_ACROSS;
      Point point =
          new Point(
              core.left() + core.width() * (i % SAMPLES_ACROSS) / (SAMPLES_ACROSS - 1),
              core.top() + core.height() * row / (SAMPLES_ACROSS - 1));
      int pixel = painting.easel().pixelAt(point);
      Color ground = Color.rgb(painting.rgbAt(pixel));
      if (haloed || line.color().over(ground).distance(ground) > FAINTEST) {
        contrasting.add(pixel);
      }
    }
  }

  /**
   * Each line as a text of its own, anchored in its middle, since tools break and anchor text
   * differently.
   */
  static List<Text> lines(Text text) {
    List<String> lines = Lettering.lines(text);
    Point middle = Box.of(text).center();
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                new Text(
                    BLANK.matcher(lines.get(i)).replaceAll(""),
                    middle.step(Lettering.lineDrop(text, i, lines.size()), text.angle() + 90),
                    text.size(),
                    text.paint(),
                    Text.Align.MIDDLE,
                    text.angle(),
                    text.maxWidth()))
        .filter(line -> !line.text().isEmpty())
        .toList();
  }

  /** The share of it that stands out from its ground, and that nothing opaque has covered. */
  double shareSeen() {
    return contrasting.stream().filter(pixel -> !painting.isCoveredSince(depth, pixel)).count()
        / (double) (SAMPLES_ACROSS * SAMPLES_ACROSS);
  }
}
