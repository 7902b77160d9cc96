package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.format.FogLabels;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.sight.Sketch;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes marks as cosmetics. The app paints all rectangles, then circles, lines and text, and all
 * of them over its grid lines and constraints.
 */
record CosmeticWriter(ObjectNode root, Canvas canvas, Losses losses) {
  private static final String CLEAR = "#00000000";

  /** A shape that moved further would come apart from the others that it makes a drawing with. */
  private static final double FURTHEST_SHAPE = 0.3;

  private static final double SMALLEST_FONT = 0.1;

  static String color(Color color) {
    return color.isClear() ? CLEAR : color.toString().toUpperCase(Locale.ROOT);
  }

  /** Whether a mark is just what one of the app's cosmetics reads as. */
  static boolean isCosmetic(Mark mark) {
    return mark.figure() instanceof Image
        || (mark.layer() == Layer.OVERLAY && isPlain(mark.figure()));
  }

  private static boolean isPlain(Figure figure) {
    if (figure instanceof Shape shape) {
      return shape.radius() == 0
          && (!shape.paint().hasStroke() || shape.paint().width() == CosmeticReader.RIM);
    }
    return figure instanceof Text text
        ? text.maxWidth() == 0
        : figure instanceof Path path && path.head() == null;
  }

  /** The figures are {@linkplain Pieces pieces}, in the order of painting. */
  void write(List<Figure> figures) {
    for (Text text : canvas.crowded(figures)) {
      losses.dropped(
          "text",
          Footprint.cellsOf(canvas.grid(), text),
          "f-puzzles has little room outside its grid, so texts there run into each other.");
    }
    ObjectNode unlabelled = null;
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      if (figure instanceof Path path) {
        line(path);
      } else if (figure instanceof Text text
          && !(unlabelled != null && label((Shape) figures.get(i - 1), text, unlabelled))) {
        text(text);
      }
      unlabelled = figure instanceof Shape shape ? plain(shape) : null;
    }
  }

  private @Nullable ObjectNode plain(Shape shape) {
    // The app reads a size of 0 as its default.
    if (shape.width() * shape.height() == 0) {
      return null;
    }
    String key = shape.form() == Shape.Form.ELLIPSE ? "circle" : "rectangle";
    ObjectNode object = placed(key, shape, shape.center(), shape.angle());
    if (object != null) {
      putShape(object, shape.paint().fill(), shape.paint().stroke(), shape.width(), shape.height());
    }
    return object;
  }

  static void putShape(ObjectNode object, Color fill, Color rim, double width, double height) {
    object.put("baseC", color(fill)).put("outlineC", color(rim)).put("fontC", color(Color.BLACK));
    object.put("width", width).put("height", height);
  }

  static boolean isLabel(Text text, Shape shape, Canvas canvas) {
    Text drawn = CosmeticReader.label(shape, text.text(), text.color(), canvas.size());
    return text.equals(drawn.turned(shape.isCircle() ? text.angle() : shape.angle()));
  }

  /** Puts the text into the shape before it, if the app would then draw it as it is. */
  private boolean label(Shape shape, Text text, ObjectNode object) {
    if (!isLabel(text, shape, canvas)) {
      return false;
    }
    object.put("value", FogLabels.escape(text.text())).put("fontC", color(text.color()));
    if (text.angle() != 0) {
      object.put("angle", text.angle());
    }
    return true;
  }

  private void text(Text text) {
    if (text.paint().hasStroke() && text.color().distance(Color.WHITE) < 12) {
      losses.dropped(
          "text",
          Footprint.cellsOf(canvas.grid(), text),
          "f-puzzles has no outlined letters, so these look like any others.");
    }
    List<String> lines = Lettering.lines(text);
    double natural = Lettering.estimatedWidth(text.squeezed(0));
    double size =
        text.size()
            * (natural > Lettering.estimatedWidth(text) * 1.1 ? text.maxWidth() / natural : 1);
    if (size < text.size() / 1.5) {
      reportShrunk(text, size);
    }
    for (int i = 0; i < lines.size(); i++) {
      double width = Lettering.estimatedWidth(Text.of(lines.get(i), text.at(), size, text.color()));
      Point at =
          text.at()
              .step((0.5 - Lettering.shareBeforeAnchor(text)) * width, text.angle())
              .step(Lettering.lineDrop(text, i, lines.size()), text.angle() + 90);
      ObjectNode object = lines.get(i).isBlank() ? null : placed("text", text, at, text.angle());
      if (object != null) {
        Color ink = text.paint().hasFill() ? text.color() : text.paint().stroke();
        object
            .put("value", FogLabels.escape(lines.get(i)))
            .put("fontC", color(ink))
            .put("size", Decimals.round(size / CosmeticReader.FONT_PER_SIZE, 4));
      }
    }
  }

  private void reportShrunk(Text text, double size) {
    List<Cell> cells = Footprint.cellsOf(canvas.grid(), text);
    String cause = "f-puzzles cannot make letters narrow, so a long text is ";
    if (size < SMALLEST_FONT) {
      losses.dropped("text", cells, cause + "too small to read.");
    } else {
      losses.approximated("text", cells, cause + "smaller.");
    }
  }

  private void line(Path path) {
    ObjectNode line = root.withArrayProperty("line").addObject();
    line.putArray("lines")
        .add(canvas.names(path.outline().points().stream().map(Cell::containing).toList()));
    line.put("outlineC", color(path.paint().stroke()))
        .put("width", TwinWriter.lineWidth(path.paint().width()));
  }

  /** Outside the grid, white has only the lines of a margin to hide, and the app draws none. */
  static boolean isMask(Figure figure) {
    return !(figure instanceof Text) && Paints.colorsOf(figure).stream().allMatch(Sketch::isWhite);
  }

  private @Nullable ObjectNode placed(String key, Figure figure, Point at, double angle) {
    if (!canvas
        .reach()
        .grown(figure instanceof Text ? Canvas.FURTHEST_MOVE : FURTHEST_SHAPE)
        .contains(at)) {
      if (!isMask(figure)) {
        losses.dropped(
            "mark",
            Footprint.cellsOf(canvas.grid(), figure),
            "f-puzzles has no room for drawing more than one cell outside its grid.");
      }
      return null;
    }
    boolean ofALine =
        figure instanceof Shape bar && bar.form() == Shape.Form.RECTANGLE && bar.angle() % 90 != 0;
    if (ofALine && !isMask(figure) && !canvas.reach().grown(0.15).contains(at)) {
      losses.dropped(
          "mark",
          Footprint.cellsOf(canvas.grid(), figure),
          "A slanted line outside the grid is broken up, since f-puzzles cannot reach all of it.");
    } else if (!canvas.reach().grown(Canvas.UNSEEN_MOVE).contains(at)) {
      losses.approximated(
          "mark",
          Footprint.cellsOf(canvas.grid(), figure),
          "Drawing outside the grid is moved in to where f-puzzles can reach.");
    }
    ObjectNode object =
        root.withArrayProperty(key).addObject().set("cells", canvas.names(canvas.cellsAround(at)));
    return angle == 0 ? object : object.put("angle", angle);
  }
}
