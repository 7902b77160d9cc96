package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.geometry.Cover;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the order of painting in an app that paints all its rectangles first, then circles, cages,
 * lines and text. A piece that belongs under one of an earlier kind is rebuilt from earlier kinds.
 */
final class Tiers {
  enum Tier {
    RECTANGLE,
    CIRCLE,
    CAGE,
    /** A cage that is meant to lie over the shapes. */
    RAISED_CAGE,
    LINE,
    TEXT,
    DIGIT;

    static Tier of(Figure figure) {
      if (figure instanceof Shape shape) {
        return shape.form() == Shape.Form.ELLIPSE ? CIRCLE : RECTANGLE;
      }
      return figure instanceof Text ? TEXT : LINE;
    }
  }

  /** A cosmetic, or with the tier of a cage or a digit a text that the app draws by itself. */
  record Piece(Figure figure, Tier tier) {
    Piece(Figure figure) {
      this(figure, Tier.of(figure));
    }
  }

  /** A piece that lies higher up, and how many spots it has. */
  private record Upper(Piece piece, int spots) {}

  private final Canvas canvas;
  private final Losses losses;
  private final Sieve sieve;

  /** For each tier that others may rise over, its topmost piece at each spot. */
  private final @Nullable Upper[][] uppers;

  private final Cover cover;
  private final Cover shapes;
  private final Deque<Figure> cosmetics = new ArrayDeque<>();

  private Tiers(Canvas canvas, Losses losses) {
    this.canvas = canvas;
    this.losses = losses;
    sieve = canvas.sieve();
    cover = new Cover(sieve);
    shapes = new Cover(sieve);
    uppers = new Upper[Tier.LINE.ordinal()][sieve.size()];
  }

  /** The cosmetics for these pieces. Both are listed from the bottom up. */
  static List<Figure> kept(List<Piece> pieces, Canvas canvas, Losses losses) {
    if (IntStream.range(1, pieces.size())
        .allMatch(i -> pieces.get(i - 1).tier.compareTo(pieces.get(i).tier) <= 0)) {
      return pieces.stream().filter(Tiers::isCosmetic).map(Piece::figure).toList();
    }
    Tiers tiers = new Tiers(canvas, losses);
    tiers.addBelow(pieces);
    return List.copyOf(tiers.cosmetics);
  }

  private static boolean isCosmetic(Piece piece) {
    return piece.tier != Tier.CAGE && piece.tier != Tier.RAISED_CAGE && piece.tier != Tier.DIGIT;
  }

  private void addBelow(List<Piece> pieces) {
    for (int i = pieces.size() - 1; i >= 0; i--) {
      Piece piece = pieces.get(i);
      int[] spots = sieve.under(piece.figure);
      boolean rises = !(piece.figure instanceof Text) && wouldRise(piece, spots);
      if (rises && isTint(piece.figure)) {
        losses.approximated(
            "shading", Footprint.cellsOf(canvas.grid(), piece.figure), Layering.TINTED);
        add(piece, spots);
      } else if (rises) {
        addBelow(rebuilt(piece.figure).stream().map(Piece::new).toList());
      } else if (!(piece.figure instanceof Text text) || isShown(text, piece.tier)) {
        add(piece, spots);
      }
    }
  }

  /** Strips of it would show their seams, and what it lies on still shows. */
  private static boolean isTint(Figure figure) {
    return figure instanceof Shape shape
        && shape.paint().hasFill()
        && !Ground.hides(shape.paint().fill());
  }

  private static List<Shape> rebuilt(Figure figure) {
    return figure instanceof Path line
        ? RectangleStrips.ofStroke(line.outline().points(), line.paint())
        : RectangleStrips.ofEllipse((Shape) figure);
  }

  private void add(Piece piece, int[] spots) {
    if (isCosmetic(piece)) {
      cosmetics.addFirst(piece.figure);
    }
    Upper upper = new Upper(piece, spots.length);
    if (piece.tier.ordinal() < uppers.length) {
      @Nullable Upper[] ofTier = uppers[piece.tier.ordinal()];
      IntStream.of(spots)
          .filter(spot -> ofTier[spot] == null)
          .forEach(spot -> ofTier[spot] = upper);
    }
    cover.add(piece.figure);
    if (piece.figure instanceof Shape) {
      shapes.add(piece.figure);
    }
  }

  /** Whether the app would paint it over much of what belongs over it, and in another colour. */
  private boolean wouldRise(Piece piece, int[] spots) {
    IdentityHashMap<Upper, Integer> overlaps = new IdentityHashMap<>();
    for (int tier = 0; tier < piece.tier.ordinal(); tier++) {
      for (int spot : spots) {
        Upper upper = uppers[tier][spot];
        if (upper != null) {
          overlaps.merge(upper, 1, Integer::sum);
        }
      }
    }
    overlaps.keySet().removeIf(upper -> isOneColor(upper.piece.figure, piece.figure));
    return overlaps.entrySet().stream()
        .anyMatch(
            each ->
                Ground.isMuch(
                    each.getValue(),
                    Math.min(spots.length, each.getKey().spots),
                    Math.min(
                        Ground.lineWidth(piece.figure),
                        Ground.lineWidth(each.getKey().piece.figure))));
  }

  private static boolean isOneColor(Figure one, Figure other) {
    return Stream.of(one, other).map(Paints::colorsOf).flatMap(List::stream).distinct().count()
        == 1;
  }

  /**
   * The app has no way to put anything over a text, so one that is meant to be hidden is left out.
   */
  private boolean isShown(Text text, Tier tier) {
    Cover.Share covered =
        switch (tier) {
          case TEXT, DIGIT -> cover.over(text);
          case CAGE -> shapes.over(text);
          case RECTANGLE, CIRCLE, RAISED_CAGE, LINE -> Cover.Share.LITTLE;
        };
    List<Cell> cells = Footprint.cellsOf(canvas.grid(), text);
    if (covered == Cover.Share.NEARLY_ALL && tier == Tier.TEXT) {
      return false;
    }
    if (covered == Cover.Share.NEARLY_ALL) {
      losses.dropped(
          "text",
          cells,
          "f-puzzles shows a digit or a cage's label that the drawing is meant to hide.");
    } else if (covered == Cover.Share.SOME) {
      losses.approximated(
          "text", cells, "f-puzzles puts text on top of the drawing that runs across it.");
    }
    return true;
  }
}
