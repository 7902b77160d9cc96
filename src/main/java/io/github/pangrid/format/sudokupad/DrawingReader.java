package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Stratum;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads a puzzle's lines, arrows, underlays and overlays as marks, in the order of painting. */
final class DrawingReader {
  private static final Pattern HIDING_STYLE =
      Pattern.compile("display *+: *+none|visibility *+: *+hidden");

  private final JsonNode root;
  private final Coordinates coords;
  private final PartReader parts;
  private final boolean hasFog;
  private final List<Mark> marks = new ArrayList<>();
  private final List<Diagonal> diagonals = new ArrayList<>();
  private Box extent;

  DrawingReader(JsonNode root, Coordinates coords, PartReader parts, boolean hasFog) {
    this.root = root;
    this.coords = coords;
    this.parts = parts;
    this.hasFog = hasFog;
    extent = coords.bounds();
  }

  List<Mark> read(boolean arrowsAboveLines) {
    if (arrowsAboveLines) {
      readLines();
    }
    for (JsonNode arrow : Lenient.items(root.path("arrows"))) {
      parts.arrow(arrow).forEach(figure -> add(figure, arrow, Stratum.ARROWS));
    }
    Set<Cell> arrowEnds = SpecialDrawings.sumArrowEnds(root.path("arrows"), coords);
    Predicate<JsonNode> isBulb = part -> SpecialDrawings.isBulb(part, arrowEnds, coords);
    List<JsonNode> underlays = placed("underlays");
    List<JsonNode> overlays = placed("overlays");
    Stream.concat(underlays.stream(), overlays.stream())
        .filter(isBulb)
        .forEach(bulb -> add(parts.box(bulb), bulb, Stratum.ARROWS));
    if (!arrowsAboveLines) {
      readLines();
    }
    underlays.stream().filter(isBulb.negate()).forEach(part -> readShape(part, Stratum.UNDERLAY));
    overlays.stream().filter(isBulb.negate()).forEach(part -> readShape(part, Stratum.OVERLAY));
    // One order for all that look alike, and the one in which they will be written.
    return Stratum.groups(marks).values().stream()
        .flatMap(group -> PaintOrder.of(group).all().stream())
        .toList();
  }

  /** The diagonals that the app makes rules of. They are not among the marks. */
  List<Diagonal> diagonals() {
    return diagonals;
  }

  /** The board and all that is drawn, invisible boxes too. */
  Box extent() {
    return extent;
  }

  /** Whether the browser is told not to show a line or a shape. */
  static boolean isHidden(JsonNode part) {
    return Lenient.text(part.path("display")).equals("none")
        || Lenient.text(part.path("visibility")).equals("hidden")
        || (part.has("style") && HIDING_STYLE.matcher(Lenient.text(part.path("style"))).find());
  }

  private List<JsonNode> placed(String key) {
    return Lenient.items(root.path(key)).stream()
        .filter(part -> Coordinates.isPair(part.path("center")) && !isHidden(part))
        .toList();
  }

  private void readLines() {
    for (JsonNode line : Lenient.items(root.path("lines"))) {
      Optional<Diagonal> diagonal = SpecialDrawings.diagonal(line, coords);
      if (diagonal.isPresent()) {
        diagonals.add(diagonal.get());
      } else if (!isHidden(line)) {
        parts.line(line).forEach(figure -> add(figure, line, Stratum.ARROWS));
      }
    }
  }

  private void readShape(JsonNode part, Stratum usual) {
    Figure box = parts.box(part);
    if (!part.has("text")) {
      extent = extent.with(Box.of(box));
    }
    add(box, part, usual);
    if (!Lenient.text(part.path("text")).isEmpty() && part.has("width") && part.has("height")) {
      add(parts.text(part, usual == Stratum.UNDERLAY || !SpecialDrawings.isDot(part)), part, usual);
    }
  }

  private void add(Figure figure, JsonNode part, Stratum usual) {
    if (Symbols.isVisible(figure)) {
      extent = extent.with(Box.of(figure));
      Stratum stratum = Stratum.of(part.path("target"), usual);
      marks.add(stratum.mark(figure, Lenient.text(part.path("mask")), hasFog));
    }
  }
}
