package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells whether the app, drawing a clue in its own way, would show what the setter drew. */
public final class Fidelity {
  /** How far each length may change, in cells. */
  private static final Map<Style.Key<Double>, Double> SLACK =
      Map.of(Style.SIZE, 0.15, Style.INSET, 0.05);

  /** How far a line's ends may move along it. */
  private static final double END_SLACK = 0.2;

  /** By layer, the texts and the areas, whose order with a clue's line shows. */
  private final Map<Layer, Footprint> filled = new EnumMap<>(Layer.class);

  /** By layer, the texts, the opaque areas and the lines, whose order with a clue's shape shows. */
  private final Map<Layer, Footprint> inked = new EnumMap<>(Layer.class);

  /** The clues whose shapes lie over clues that the app would paint after them. */
  private final Set<Clue> raised = new HashSet<>();

  /** The grey circles of odd cells, which the app paints under every bulb. */
  private final Footprint odd = new Footprint();

  private final Puzzle puzzle;
  private final Depiction depiction;

  public Fidelity(Puzzle puzzle) {
    this.puzzle = puzzle;
    depiction = new Depiction(puzzle);
    puzzle.annotations().stream()
        .filter(each -> each.type().equals(Marker.Kind.ODD.id()))
        .forEach(each -> depiction.of(each).forEach(mark -> odd.add(mark.figure())));
    findRaised();
    for (Mark mark : Symbols.expand(puzzle.marks())) {
      if (mark.figure() instanceof Text || isFilled(mark.figure())) {
        filled.computeIfAbsent(mark.layer(), unused -> new Footprint()).add(mark.figure());
      }

      if (isSolid(mark.figure()) || Paints.of(mark.figure()).hasStroke()) {
        inked.computeIfAbsent(mark.layer(), unused -> new Footprint()).add(mark.figure());
      }
    }
  }

  private void findRaised() {
    Pile later = new Pile();
    for (int i = puzzle.annotations().size() - 1; i >= 0; i--) {
      Annotation annotation = puzzle.annotations().get(i);
      List<Mark> pieces = depiction.of(annotation);
      if (pieces.stream()
          .anyMatch(
              piece ->
                  piece.layer().compareTo(Layer.LINES) > 0
                      && piece.figure() instanceof Shape
                      && later.isCoveredBy(
                          piece, under -> under.layer().compareTo(piece.layer()) < 0))) {
        raised.add(annotation.clue());
      }
      later.addClue(annotation.clue(), pieces);
    }
  }

  private static boolean isFilled(Figure figure) {
    return !(figure instanceof Text) && Paints.of(figure).hasFill();
  }

  public static boolean isSolid(Figure figure) {
    return figure instanceof Text
        || (figure instanceof Shape shape && shape.paint().fill().isOpaque())
        || (figure instanceof Path path
            && (path.paint().fill().isOpaque() || Sketch.isWhite(path.paint().stroke())));
  }

  /** Whether the app would show the clue in its look, over and under the same marks. */
  public boolean keeps(Annotation annotation, Design design) {
    return !raised.contains(annotation.clue())
        && keepsLook(annotation.clue(), Catalogue.look(puzzle, annotation), design)
        && depiction.of(annotation).stream().allMatch(piece -> keepsOrder(piece, design));
  }

  /** Whether a line that lies under the grid passes there. */
  public boolean hasLineAt(Figure spot) {
    Footprint lines = inked.get(Layer.LINES);
    return lines != null && lines.touches(spot);
  }

  /** Marks may have lain over others of their own layer, which would now be painted later. */
  boolean mayReplaceMarks(Annotation annotation, Design design) {
    return design.equals(Design.NONE)
        || (keeps(annotation, design)
            && depiction.of(annotation).stream()
                .noneMatch(
                    piece ->
                        piece.layer().compareTo(design.above()) > 0
                            && touches(piece.layer(), piece)));
  }

  /** Whether it matters if the piece lies over or under the marks of this layer. */
  private boolean touches(Layer layer, Mark piece) {
    Footprint marks = (isFilled(piece.figure()) ? inked : filled).get(layer);
    return marks != null && marks.touches(piece.figure());
  }

  private boolean keepsOrder(Mark piece, Design design) {
    for (Layer layer : Layer.values()) {
      boolean wasOver =
          layer == piece.layer()
              ? layer.paintsAnnotationsLast()
              : layer.compareTo(piece.layer()) < 0;
      boolean isOver = layer.compareTo(design.above()) <= 0;
      if (wasOver != isOver && touches(layer, piece)) {
        return false;
      }
    }
    boolean hidGridLine =
        piece.layer().compareTo(Layer.GRID) >= 0
            && design.above() != Layer.OVERLAY
            && piece.figure() instanceof Shape pill
            && isSolid(pill)
            && Math.max(pill.width(), pill.height()) > 1;
    return !hidGridLine
        && !(piece.figure() instanceof Shape bulb
            && bulb.paint().fill().equals(Color.WHITE)
            && odd.touches(Shape.circle(bulb.center(), 0.1, bulb.paint())));
  }

  /** Whether the design holds all of the look that could tell one clue from another. */
  public static boolean keepsLook(Clue clue, Look own, Design design) {
    Style usual = Catalogue.of(clue).traits().look();
    Look shown = design.shown(own, usual);
    // Where the setter chose nothing, the app's own way is as good as ours.
    Look wanted = new Look(own.style().minus(usual).over(design.fixed()).over(usual));
    if (!Hue.areAlike(wanted.get(Style.COLOR), shown.get(Style.COLOR))
        || !Hue.areAlike(wanted.get(Style.TEXT_COLOR), shown.get(Style.TEXT_COLOR))) {
      return false;
    }
    if (clue instanceof Outside) {
      // Its ring is drawn apart.
      return true;
    }
    return Hue.areAlike(wanted.get(Style.FILL), shown.get(Style.FILL))
        && Hue.areAlike(rim(wanted), rim(shown))
        && (wanted.get(Style.DASH) == 0) == (shown.get(Style.DASH) == 0)
        && SLACK.entrySet().stream()
            .allMatch(
                slack ->
                    Math.abs(wanted.get(slack.getKey()) - shown.get(slack.getKey()))
                        <= slack.getValue())
        && Math.abs(wanted.get(Style.TRIM) - shown.get(Style.TRIM)) <= END_SLACK
        && Math.abs(start(wanted) - start(shown)) <= END_SLACK;
  }

  /** How far from the middle of its first cell a line comes into sight. */
  private static double start(Look look) {
    return Math.max(
        look.get(Style.GAP), look.get(Style.FILL).isOpaque() ? look.get(Style.SIZE) / 2 : 0);
  }

  private static Color rim(Look look) {
    return look.brush().hasStroke() ? look.get(Style.BORDER) : look.get(Style.FILL);
  }
}
