package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.WebAddress;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The background image, which the app places in pixels from the corner of its canvas. */
public final class Backdrop {
  private Backdrop() {}

  public static Mark read(JsonNode json, Viewport view, Points points) {
    Box canvas = view.box(points);
    ToDoubleFunction<String> cells =
        key -> points.header().inCells(Lenient.number(json.path(key), 0));
    Point corner =
        new Point(
            canvas.left() + cells.applyAsDouble("x"), canvas.top() + cells.applyAsDouble("y"));
    double width = Math.abs(cells.applyAsDouble("width"));
    double height = Math.abs(cells.applyAsDouble("height"));
    double opacity = Lenient.number(json.path("opacity"), 100) / 100;
    boolean masked = Lenient.isTruthy(json.path("mask_white"));
    int clearAbove =
        masked ? Lenient.integer(json.path("threshold"), Image.KEEP_ALL) : Image.KEEP_ALL;
    boolean onTop = !json.has("foreground") || Lenient.isTruthy(json.path("foreground"));
    Image image =
        new Image(Lenient.text(json.path("url")), corner, width, height, opacity, clearAbove);
    return new Mark(image, onTop ? Layer.TOP : Layer.BACKGROUND);
  }

  /** The first image that is safe to open; missing if there is none. */
  public static JsonNode write(List<Mark> marks, Viewport view, Points points, Losses losses) {
    JsonNode json = MissingNode.getInstance();
    for (Mark mark : marks) {
      if (!(mark.figure() instanceof Image image)) {
        continue;
      }
      if (!WebAddress.isSafe(image.url())) {
        losses.dropped(
            "image",
            List.of(),
            "The image's address is a script or a local file, and is left out.");
      } else if (json.isObject()) {
        losses.dropped("image", List.of(), "Penpa+ holds only one image.");
      } else {
        json = write(image, mark.layer(), view, points);
      }
    }
    return json;
  }

  private static JsonNode write(Image image, Layer layer, Viewport view, Points points) {
    Box canvas = view.box(points);
    DoubleUnaryOperator pixels = cells -> Decimals.round(cells * points.header().cellSize(), 3);
    ObjectNode json =
        Json.object()
            .put("url", image.url())
            .put("x", pixels.applyAsDouble(image.corner().x() - canvas.left()))
            .put("y", pixels.applyAsDouble(image.corner().y() - canvas.top()))
            .put("opacity", Decimals.round(image.opacity() * 100, 2))
            .put("foreground", layer.compareTo(Layer.GRID) >= 0)
            .put("mask_white", image.clearAbove() < Image.KEEP_ALL)
            .put("threshold", image.clearAbove());
    if (image.width() > 0) {
      json.put("width", pixels.applyAsDouble(image.width()));
    }
    return image.height() > 0 ? json.put("height", pixels.applyAsDouble(image.height())) : json;
  }
}
