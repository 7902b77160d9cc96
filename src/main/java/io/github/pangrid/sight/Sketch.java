package io.github.pangrid.sight;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A square board's marks, sorted by where they lie. It remembers which ones a clue has claimed. */
public final class Sketch {
  /** How far from a cell's middle, an edge's or a vertex a shape may be and still be on it. */
  private static final double SLACK = 0.1;

  /** More different shapes, or texts, than this on one spot are no clue that anyone could read. */
  static final int DEEPEST_PILE = 40;

  /** A wider ring goes round no clue, but runs from cell to cell. */
  public static final double WIDEST_CIRCLE = 1.45;

  private final Map<Point, List<Piece>> shapes = new LinkedHashMap<>();
  private final Map<Point, List<Piece>> texts = new LinkedHashMap<>();
  private final List<Piece> paths = new ArrayList<>();
  private final BitSet claimed = new BitSet();
  private final Copies copies;

  public Sketch(List<Mark> marks, Copies copies) {
    this.copies = copies;
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (mark.of().isEmpty() && mark.fog() != Mark.InFog.ONLY && copies.first(i) == i) {
        add(new Piece(i, Lookalikes.plain(mark.figure())));
      }
    }
    shapes.values().removeIf(pile -> pile.size() > DEEPEST_PILE);
    texts.values().removeIf(pile -> pile.size() > DEEPEST_PILE);
  }

  private void add(Piece piece) {
    if (piece.figure() instanceof Shape shape
        && spot(shape.center()).distance(shape.center()) <= SLACK) {
      shapes.computeIfAbsent(spot(shape.center()), unused -> new ArrayList<>(2)).add(piece);
    } else if (piece.figure() instanceof Text text) {
      texts.computeIfAbsent(spot(text.at()), unused -> new ArrayList<>(2)).add(piece);
    } else if (piece.figure() instanceof Path) {
      paths.add(piece);
    }
  }

  /** The nearest middle of a cell, middle of an edge, or vertex. */
  public static Point spot(Point point) {
    return new Point(Math.round(point.x() * 2) / 2.0, Math.round(point.y() * 2) / 2.0);
  }

  /** The cells that touch a spot: one, two or four. */
  public static List<Cell> cellsAt(Point spot) {
    return Cell.block(
        Cell.containing(spot.plus(-0.25, -0.25)), Cell.containing(spot.plus(0.25, 0.25)));
  }

  public Set<Point> shapeSpots() {
    return shapes.keySet();
  }

  public Set<Point> textSpots() {
    return texts.keySet();
  }

  /** Claimed ones too, since clues may share a bulb. */
  public List<Piece> shapesAt(Point spot, Predicate<Shape> test) {
    List<Piece> found = new ArrayList<>(0);
    for (Piece piece : shapes.getOrDefault(spot, List.of())) {
      if (test.test(piece.shape())) {
        found.add(piece);
      }
    }
    return found;
  }

  public List<Piece> freeShapesAt(Point spot, Predicate<Shape> test) {
    return free(shapesAt(spot, test));
  }

  /** The unclaimed texts within {@code reach} of a point, the nearest first. */
  public List<Piece> textsNear(Point point, double reach) {
    List<Piece> found = new ArrayList<>(0);
    Point first = spot(point.plus(-reach, -reach));
    for (double y = first.y(); !texts.isEmpty() && y < point.y() + reach + 0.25; y += 0.5) {
      for (double x = first.x(); x < point.x() + reach + 0.25; x += 0.5) {
        found.addAll(texts.getOrDefault(new Point(x, y), List.of()));
      }
    }
    found.removeIf(piece -> !isFree(piece) || piece.text().at().distance(point) > reach);
    found.sort(Comparator.comparingDouble(piece -> piece.text().at().distance(point)));
    return found;
  }

  public List<Piece> freePaths() {
    return free(paths);
  }

  private List<Piece> free(List<Piece> pieces) {
    List<Piece> free = new ArrayList<>(pieces);
    free.removeIf(piece -> !isFree(piece));
    return free;
  }

  public int timesDrawn(List<Piece> pieces) {
    return pieces.stream().mapToInt(piece -> copies.count(piece.index())).sum();
  }

  public boolean isFree(Piece piece) {
    return !claimed.get(piece.index());
  }

  /** Keeps the marks from being read as anything else, whether or not the clue is believed. */
  public List<Sighting> claim(List<Sighting> sightings) {
    sightings.forEach(sighting -> sighting.pieces().forEach(piece -> claimed.set(piece.index())));
    return sightings;
  }

  public static boolean isWhite(Color color) {
    return color.distance(Color.WHITE) < 12;
  }

  /** Whether a shape has an outline that stands out from its inside. */
  public static boolean isRinged(Shape shape) {
    return shape.paint().hasStroke() && shape.paint().stroke().distance(shape.paint().fill()) > 24;
  }

  /** Whether a shape is as wide as high, and that within these bounds. */
  public static boolean measures(Shape shape, double least, double most) {
    double across = shape.width() + shape.paint().width();
    return Math.abs(shape.width() - shape.height()) < 0.03 && across >= least && across <= most;
  }
}
