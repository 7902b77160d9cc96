package io.github.pangrid.format.sudokupad;

import static io.github.pangrid.format.Defaults.putUnless;
import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Stratum;
import io.github.pangrid.geometry.Cover;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Writes marks as lines, arrows, underlays and overlays, undoing what the app does to each. */
record DrawingWriter(ObjectNode root, Coordinates coords, boolean hasFog, Losses losses) {

  /** The marks are paths, shapes and texts. */
  void write(List<Mark> marks) {
    Stratum.groups(marks)
        .forEach(
            (stratum, group) -> {
              write(stratum, PaintOrder.of(group));
              reportRisenTexts(group);
            });
  }

  /** Within a stratum, the app paints texts over all lines. */
  private void reportRisenTexts(List<Mark> marks) {
    List<Figure> figures = new ArrayList<>();
    for (Mark mark : marks) {
      if (!figures.isEmpty() || mark.figure() instanceof Text) {
        figures.add(mark.figure());
      }
    }
    if (figures.stream().noneMatch(Path.class::isInstance)) {
      return;
    }
    Cover cover = new Cover(new Sieve(coords.bounds().grown(1)));
    for (int i = figures.size() - 1; i >= 0; i--) {
      if (figures.get(i) instanceof Path path) {
        cover.add(path);
      } else if (figures.get(i) instanceof Text text && cover.over(text) != Cover.Share.LITTLE) {
        losses.approximated(
            "text",
            Footprint.cellsOf(coords.grid(), text),
            "SudokuPad puts text on top of the lines that run across it.");
      }
    }
  }

  private void write(Stratum stratum, PaintOrder order) {
    order.arrows().forEach(mark -> arrow(mark, stratum));
    order.lines().forEach(mark -> lines(mark, stratum));
    shapes(order.shapes(), stratum);
  }

  private ObjectNode part(String list, Mark mark, Stratum stratum, Stratum usual) {
    ObjectNode part = root.withArrayProperty(list).addObject();
    if (stratum != usual) {
      part.put("target", stratum.id());
    }
    if (hasFog && !stratum.fogged && mark.fog() != Mark.InFog.ABOVE) {
      part.put("mask", mark.fog() == Mark.InFog.ONLY ? Stratum.WHERE_FOGGED : Stratum.WHERE_LIT);
    }
    return part;
  }

  private void arrow(Mark mark, Stratum stratum) {
    Path path = (Path) mark.figure();
    ObjectNode arrow = part("arrows", mark, stratum, Stratum.ARROWS);
    Head head = requireNonNull(path.head());
    arrow.set("wayPoints", Json.array(path.outline().points(), coords::pair));
    arrow
        .put("color", strokeColor(path.paint().stroke()))
        .put("thickness", Coordinates.inPixels(path.paint().width()))
        .put("headLength", head.length());
    putUnless(arrow, "headAngle", head.angle(), 90);
    if (head.filled()) {
      arrow.put("headStyle", "fill").put("headIndent", head.notch());
    }
  }

  private void lines(Mark mark, Stratum stratum) {
    if (mark.figure() instanceof Shape shape) {
      ShapesAsLines.putShape(shape, coords, line(shape.paint(), mark, stratum));
      return;
    }
    Path path = (Path) mark.figure();
    boolean onePath = path.head() != null && !path.head().filled() && path.paint().dash().isEmpty();
    for (Path piece : onePath ? List.of(ShapesAsLines.of(path)) : Outlines.withoutHead(path)) {
      ObjectNode line = line(piece.paint(), mark, stratum);
      Outline outline = piece.outline();
      if (outline.isPolyline() && !outline.isClosed() && outline.steps().size() > 1) {
        line.set("wayPoints", Json.array(outline.points(), coords::pair));
      } else {
        line.put("d", PathData.format(outline.map(coords::toApp), Coordinates.PIXELS_PER_CELL));
      }
    }
  }

  private ObjectNode line(Paint paint, Mark mark, Stratum stratum) {
    ObjectNode line = part("lines", mark, stratum, Stratum.ARROWS);
    if (paint.hasStroke()) {
      double pixels = Coordinates.inPixels(paint.width());
      // The app doubles a thickness of exactly 1.
      line.put("color", strokeColor(paint.stroke())).put("thickness", pixels == 1 ? 0.999 : pixels);
    }
    if (paint.hasFill()) {
      line.put("fill", fillColor(paint.fill()));
    }
    return attributes(paint, line);
  }

  private static ObjectNode attributes(Paint paint, ObjectNode part) {
    if (!paint.dash().isEmpty()) {
      List<String> dashes =
          paint.dash().stream().map(dash -> Decimals.of(Coordinates.inPixels(dash))).toList();
      part.put("stroke-dasharray", String.join(" ", dashes));
      part.put("stroke-dashoffset", Coordinates.inPixels(paint.dashOffset()));
    }
    putUnless(part, "stroke-linecap", paint.cap(), Paint.Cap.ROUND);
    putUnless(part, "stroke-linejoin", paint.join(), Paint.Join.ROUND);
    Json.putFilled(part, "fill-rule", paint.evenOdd() ? "evenodd" : "");
    return part;
  }

  /**
   * A text shares the part of the shape before it, where the app would then draw both as they are.
   */
  private void shapes(List<Mark> marks, Stratum stratum) {
    Stratum usual = stratum.compareTo(Stratum.ARROWS) < 0 ? Stratum.UNDERLAY : Stratum.OVERLAY;
    String list = usual == Stratum.UNDERLAY ? "underlays" : "overlays";
    ObjectNode open = null;
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (mark.figure() instanceof Shape shape) {
        open = box(shape, part(list, mark, stratum, usual));
      } else if (mark.figure() instanceof Text text) {
        if (open == null || !fits(mark, marks.get(i - 1), open)) {
          open = emptyBox(text, part(list, mark, stratum, usual));
        }
        text(text, open);
        open = null;
      }
    }
  }

  private static boolean fits(Mark label, Mark box, ObjectNode part) {
    Text text = (Text) label.figure();
    Shape shape = (Shape) box.figure();
    double height = shape.height() + shape.paint().width();
    double drop = PartReader.textDrop(height, text.size(), text.text());
    return label.fog() == box.fog()
        && text.at().equals(shape.center())
        && text.angle() == shape.angle()
        && Math.abs(drop) < PartReader.TEXT_SLACK * 0.9
        && !text.paint().hasStroke()
        && shape.paint().dash().isEmpty()
        && !SpecialDrawings.isDot(part);
  }

  private ObjectNode box(Shape shape, ObjectNode part) {
    Paint paint = shape.paint();
    part.set("center", coords.pair(shape.center()));
    part.put("width", Decimals.round(shape.width() + paint.width(), 4))
        .put("height", Decimals.round(shape.height() + paint.width(), 4));
    if (paint.hasFill()) {
      part.put("backgroundColor", fillColor(paint.fill()));
    }
    if (paint.hasStroke()) {
      // The app drops a border whose colour is spelled as the fill's is.
      String border = strokeColor(paint.stroke());
      boolean spelledAlike = border.equals(Lenient.text(part.path("backgroundColor")));
      part.put("borderColor", spelledAlike ? respelled(paint.stroke()) : border)
          .put("thickness", Coordinates.inPixels(paint.width()));
    }
    if (shape.isCircle() || shape.radius() > 0) {
      part.put("rounded", true);
    }
    if (shape.radius() > 0 && shape.rounded(shape.width()).radius() != shape.radius()) {
      part.put("roundedRadius", Coordinates.inPixels(shape.radius()));
    }
    putUnless(part, "angle", shape.angle(), 0);
    return attributes(paint, part);
  }

  /** A box of the height at which the app draws the text on its centre. */
  private ObjectNode emptyBox(Text text, ObjectNode part) {
    double height =
        Decimals.round(text.size() * (text.text().contains("\n") ? 0.96 / 0.44 : 0.09 / 0.06), 2);
    part.set("center", coords.pair(text.at())).put("width", 0.1).put("height", height);
    return text.angle() == 0 ? part : part.put("angle", text.angle());
  }

  private static void text(Text text, ObjectNode part) {
    // A browser would run several spaces into one, and drop those at the ends.
    part.put("text", FogLabels.escape(Emoji.forApp(text.text())).replace(' ', '\u00a0'));
    double font = Coordinates.inPixels(text.size()) - Coordinates.FONT_BONUS;
    part.put("fontSize", Decimals.round(font, 4));
    if (!text.color().equals(Color.BLACK)) {
      part.put("color", strokeColor(text.color()));
    }
    if (text.paint().hasStroke()) {
      part.put("textStroke", strokeColor(text.paint().stroke()))
          .put("stroke-width", Coordinates.inPixels(text.paint().width()));
    }
    putUnless(part, "text-anchor", text.align(), Text.Align.MIDDLE);
    if (text.maxWidth() > 0) {
      part.put("maxWidth", Coordinates.inPixels(text.maxWidth()));
    }
  }

  /** The app's diagonal blue is spelled with alpha, or a line in it could become a rule. */
  static String strokeColor(Color color) {
    String hex = color.equals(Color.WHITE) ? "#FFFFFF" : color.toString();
    return hex.equalsIgnoreCase(SpecialDrawings.DIAGONAL_COLOR) ? hex + "ff" : hex;
  }

  /** The app draws a fill at half opacity unless it has alpha, or is black or white. */
  private static String fillColor(Color color) {
    return color.equals(Color.BLACK) || color.equals(Color.WHITE) || !color.isOpaque()
        ? strokeColor(color)
        : color + "ff";
  }

  private static String respelled(Color color) {
    String alpha = Decimals.of(color.alpha() / 255.0);
    return "rgba(%s,%s,%s,%s)".formatted(color.red(), color.green(), color.blue(), alpha);
  }
}
