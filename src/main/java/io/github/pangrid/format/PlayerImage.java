package io.github.pangrid.format;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The one image that SudokuPad's player stretches over its view, as the last part of a layer. */
public final class PlayerImage {
  private static final String ADDRESS = "bgimage";
  private static final String OPACITY = "bgimageopacity";
  private static final String LAYER = "bgimagetarget";

  /** Its keys in the metadata. */
  public static final List<String> KEYS = List.of(ADDRESS, OPACITY, LAYER);

  private static final String UNSAFE =
      "An image is left out, since its address is a script or a local file and no picture on the"
          + " web.";
  private static final double USUAL_OPACITY = 0.2;

  private PlayerImage() {}

  /** What the player shows round a drawing: a sixteenth of a cell more, out to quarters. */
  public static Box view(Box drawing) {
    Box padded = drawing.grown(0.06);
    return new Box(
        Math.floor(padded.left() * 4) / 4,
        Math.floor(padded.top() * 4) / 4,
        Math.ceil(padded.right() * 4) / 4,
        Math.ceil(padded.bottom() * 4) / 4);
  }

  /** Whether the metadata has an image that the link's settings keep out of sight. */
  public static boolean isHidden(Map<String, JsonNode> metadata, PlayerSettings settings) {
    JsonNode layer = metadata.getOrDefault(LAYER, MissingNode.getInstance());
    return metadata.containsKey(ADDRESS)
        && settings.hidesImageIn(Stratum.of(layer, Stratum.BACKGROUND));
  }

  /** Moves the image from the metadata to its place among the marks, which span {@code drawing}. */
  public static void take(
      Map<String, JsonNode> metadata,
      List<Mark> marks,
      Supplier<Box> drawing,
      boolean hasFog,
      Notes notes) {
    String url = Lenient.text(PlayerFields.take(metadata, ADDRESS));
    double opacity = Lenient.number(PlayerFields.take(metadata, OPACITY), USUAL_OPACITY);
    Stratum stratum = Stratum.of(PlayerFields.take(metadata, LAYER), Stratum.BACKGROUND);
    if (!WebAddress.isSafe(url)) {
      notes.cannotHold("image", UNSAFE);
    } else if (!url.isBlank()) {
      Box view = view(drawing.get());
      Point corner = new Point(view.left(), view.top());
      Mark image =
          stratum.mark(
              new Image(url, corner, view.width(), view.height(), opacity, Image.KEEP_ALL),
              "",
              hasFog);
      Stratum written = Stratum.of(image);
      long below =
          marks.stream().takeWhile(mark -> Stratum.of(mark).compareTo(written) <= 0).count();
      marks.add((int) below, image);
    }
  }

  /** Takes all images out of the marks, and returns the one that the link can hold. */
  public static Optional<Mark> choose(List<Mark> marks, Target target, Losses losses) {
    Mark chosen = null;
    for (Mark mark : marks) {
      if (!(mark.figure() instanceof Image image)) {
        continue;
      }
      if (!WebAddress.isSafe(image.url())) {
        losses.dropped("image", List.of(), UNSAFE);
      } else if (chosen == null) {
        chosen = mark;
      } else {
        losses.dropped("image", List.of(), target.name() + " holds only one image.");
      }
    }
    marks.removeIf(mark -> mark.figure() instanceof Image);
    return Optional.ofNullable(chosen);
  }

  /** Writes the image, and reports it unless it just fills the view. */
  public static void write(Mark mark, Puzzle puzzle, Box view, ObjectNode metadata, Losses losses) {
    Image image = (Image) mark.figure();
    metadata
        .put(ADDRESS, image.url())
        .put(OPACITY, image.opacity())
        .put(LAYER, Stratum.of(mark).id());
    if (!view.equals(Box.of(image)) || image.clearAbove() != Image.KEEP_ALL) {
      losses.approximated(
          "image",
          List.of(),
          "The image is stretched over the whole puzzle, with all its pixels, so it may not line"
              + " up.");
    }
    boolean coversOthers =
        puzzle.marks().stream()
            .dropWhile(other -> !other.equals(mark))
            .anyMatch(
                other ->
                    !(other.figure() instanceof Image) && Stratum.of(other) == Stratum.of(mark));
    if (coversOthers) {
      losses.approximated(
          "image", List.of(), "SudokuPad paints the image over the other drawing of its layer.");
    }
  }
}
