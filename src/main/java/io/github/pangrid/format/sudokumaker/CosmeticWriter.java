package io.github.pangrid.format.sudokumaker;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Runs;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.format.sudokumaker.drawing.Primitives;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes marks as cosmetic lines and symbols. */
final class CosmeticWriter {
  /**
   * More constraints than this crowd the editor's list, so marks change places where none sees it.
   */
  private static final int FEW = 20;

  /** How many constraints a figure may pass on its way to one of its kind. */
  private static final int FURTHEST = 40;

  private static final String BACKGROUND = "background";
  private static final String DEFAULT = "default";

  /**
   * One constraint in the making.
   *
   * @param pen of its lines; null if it holds symbols
   */
  private record Batch(String layer, @Nullable Paint pen, List<Figure> figures, Footprint ground) {}

  private record Piece(Figure figure, String layer) {
    @Nullable Paint pen() {
      return figure instanceof Path path && path.head() == null ? path.paint() : null;
    }
  }

  private final List<Piece> beforeClues = new ArrayList<>();
  private final List<Piece> afterClues = new ArrayList<>();

  /**
   * @param marks in the order of painting
   * @param cluesInBackground whether the link has clues that only the background lies under
   */
  CosmeticWriter(List<Mark> marks, Grid grid, boolean cluesInBackground, Losses losses) {
    String lowest = BACKGROUND;
    for (Mark mark : Symbols.expand(marks)) {
      if (mark.figure() instanceof Image) {
        losses.dropped("image", List.of(), "Sudoku Maker cannot show an image, so it is left out.");
        continue;
      }
      reportHatching(mark.figure(), grid, losses);
      for (Figure figure :
          Primitives.of(mark.figure()).stream().filter(Symbols::isVisible).toList()) {
        // The app's export to SudokuPad would put a line of the background on top of all.
        if (figure instanceof Path path && path.head() == null && !cluesInBackground) {
          lowest = DEFAULT;
        }
        place(figure, mark.layer(), lowest);
      }
      Limit.ELEMENTS.check((long) beforeClues.size() + afterClues.size());
    }
  }

  /** In a small shape the strokes are too fine to show. */
  private static void reportHatching(Figure figure, Grid grid, Losses losses) {
    Box box = Box.of(figure);
    if (figure instanceof Path path
        && path.paint().hasFill()
        && path.head() == null
        && Math.max(box.width(), box.height()) > 2
        && !Runs.areUpright(Outlines.flattened(path.outline()))) {
      losses.approximated(
          "path",
          Footprint.cellsOf(grid, figure),
          "Sudoku Maker cannot fill a curved or slanted outline, so its edges are a little rough.");
    }
  }

  private void place(Figure figure, Layer layer, String lowest) {
    switch (layer) {
      case BACKGROUND, UNDERLAY -> beforeClues.add(new Piece(figure, lowest));
      case LINES -> afterClues.add(new Piece(figure, DEFAULT));
      case CAGES -> afterClues.add(new Piece(figure, "grid"));
      case GRID, OVERLAY -> beforeClues.add(new Piece(figure, "foreground"));
      case TOP -> afterClues.add(new Piece(figure, "foreground"));
    }
  }

  List<ObjectNode> beforeClues() {
    return constraints(beforeClues);
  }

  List<ObjectNode> afterClues() {
    return constraints(afterClues);
  }

  private static List<ObjectNode> constraints(List<Piece> pieces) {
    List<Batch> inOrder = batches(pieces, 1);
    return (inOrder.size() <= FEW ? inOrder : batches(pieces, FURTHEST))
        .stream()
            .map(batch -> batch.pen() == null ? symbols(batch) : lines(batch, batch.pen()))
            .toList();
  }

  /**
   * Each piece joins one of the last few batches, unless it would pass under something in a later.
   */
  private static List<Batch> batches(List<Piece> pieces, int last) {
    List<Batch> batches = new ArrayList<>();
    for (Piece piece : pieces) {
      Batch host = null;
      for (int i = batches.size() - 1;
          i >= Math.max(0, batches.size() - last) && host == null;
          i--) {
        Batch batch = batches.get(i);
        if (batch.layer().equals(piece.layer()) && Objects.equals(batch.pen(), piece.pen())) {
          host = batch;
        } else if (batch.ground().touches(piece.figure())) {
          break;
        }
      }
      if (host == null) {
        host = new Batch(piece.layer(), piece.pen(), new ArrayList<>(), new Footprint());
        batches.add(host);
      }
      host.figures().add(piece.figure());
      if (last > 1) {
        host.ground().add(piece.figure());
      }
    }
    return batches;
  }

  private static ObjectNode lines(Batch batch, Paint pen) {
    ObjectNode constraint = ConstraintType.COSMETIC_LINE.blank();
    constraint.set(
        "lines",
        Json.array(
            batch.figures(),
            line ->
                Json.array(
                    ((Path) line).outline().points(),
                    point -> Json.object().put("x", point.x()).put("y", point.y()))));
    constraint
        .putObject("style")
        .put("thickness", pen.width())
        .put("color", pen.stroke().toString())
        .put("layer", batch.layer());
    return constraint;
  }

  private static ObjectNode symbols(Batch batch) {
    Map<ObjectNode, Integer> indexes = new LinkedHashMap<>();
    ArrayNode symbols = Json.array();
    for (Figure figure : batch.figures()) {
      ObjectNode parameters = Json.object();
      Point at = describe(figure, parameters);
      indexes.putIfAbsent(parameters, indexes.size());
      symbols.addArray().add(at.x()).add(at.y()).add(indexes.get(parameters)).add(batch.layer());
    }
    return ConstraintType.COSMETIC_SYMBOL
        .blank()
        .set("params", Json.array().addAll(indexes.keySet()))
        .set("symbols", symbols);
  }

  /** Fills in a symbol's parameters, and returns its place. */
  private static Point describe(Figure figure, ObjectNode symbol) {
    if (figure instanceof Text text) {
      symbol.put("type", "text").put("text", FogLabels.escape(text.text()));
      putPaint(
          symbol.put("size", Design.unscaled(text.size(), CosmeticReader.FONT_PER_SIZE)),
          text.angle(),
          text.paint());
      return text.at();
    }
    if (figure instanceof Shape shape) {
      if (shape.form() == Shape.Form.ELLIPSE) {
        symbol.put("type", "ellipse").put("rx", shape.width() / 2).put("ry", shape.height() / 2);
      } else {
        symbol.put("type", "rectangle").put("width", shape.width()).put("height", shape.height());
      }
      putPaint(symbol, shape.angle(), shape.paint());
      return shape.center();
    }
    Path arrow = (Path) figure;
    Point from = arrow.outline().points().get(0);
    Point to = arrow.outline().points().get(1);
    symbol
        .put("type", "arrow")
        .put("length", Decimals.round(from.distance(to), 5))
        .put("headSize", requireNonNull(arrow.head()).length());
    putPaint(symbol, Decimals.round(from.angleTo(to), 4), arrow.paint());
    return from.midway(to);
  }

  private static void putPaint(ObjectNode symbol, double angle, Paint paint) {
    symbol.put("angle", angle).put("fill", paint.fill().toString());
    symbol.put("stroke", paint.stroke().toString()).put("strokeWidth", paint.width());
  }
}
