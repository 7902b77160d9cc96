package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.format.Runs;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.sight.Sketch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** What has been painted so far, from the bottom up, and how it would hide the app's own clues. */
final class Ground {
  /** A clue still shows through a tint with up to this much alpha. */
  private static final int PALE = 170;

  /** Lines that share less than this length just cross. */
  private static final double CROSSING = 0.55;

  private static final int GRAZING = Sieve.spotsOn(0.02);

  /** What the cosmetics on a spot do to a clue under them, from the least to the most. */
  enum Veil {
    NONE,
    LINE,
    TINT,
    COVER
  }

  private final Sieve sieve;
  private final BitSet inked = new BitSet();
  private final Veil[] veils;

  Ground(Sieve sieve) {
    this.sieve = sieve;
    veils = new Veil[sieve.size()];
    Arrays.fill(veils, Veil.NONE);
  }

  /**
   * Whether so many of a figure's spots are enough to change how it reads.
   *
   * @param width of the thinner, if it and what overlaps it are both lines, and else 0
   */
  static boolean isMuch(long part, int spots, double width) {
    return part >= Math.max(GRAZING, Sieve.spotsOn(CROSSING * width))
        || (part > 0 && part >= 0.3 * spots);
  }

  /** The width of a line that may cross another in either order; 0 for white and for any area. */
  static double lineWidth(Figure figure) {
    if (Paints.colorsOf(figure).stream().anyMatch(Sketch::isWhite)) {
      return 0;
    }
    if (figure instanceof Shape bar
        && bar.form() == Shape.Form.RECTANGLE
        && bar.height() <= Math.min(0.5, bar.width() / 2)) {
      return Math.max(Sieve.THINNEST, bar.height());
    }
    return figure instanceof Path path && !path.paint().hasFill()
        ? Math.max(Sieve.THINNEST, path.paint().width())
        : 0;
  }

  static boolean hides(Color fill) {
    return fill.alpha() > PALE;
  }

  /** Notes a clue that the app draws itself. */
  void ink(Figure figure) {
    IntStream.of(sieve.under(figure)).forEach(inked::set);
  }

  /**
   * Lays a cosmetic. One that belongs under the grid lines would hide them, so on bare paper it is
   * returned with the palest fill that looks the same.
   */
  Mark lay(Mark mark) {
    Figure figure = mark.figure();
    if (figure instanceof Text) {
      return mark;
    }
    int[] area = sieve.underFill(figure);
    Color fill = Paints.of(figure).fill();
    // A disc that hides the grid anyway is rebuilt under it, which only opaque ink bears without
    // seams.

    if (mark.layer().compareTo(Layer.GRID) < 0
        && mayBeSeenThrough(figure, area)
        && !(figure instanceof Shape round
            && round.form() == Shape.Form.ELLIPSE
            && hides(fill.seeThrough()))) {
      fill = fill.seeThrough();
    }
    if (!fill.isClear()) {
      cover(area, hides(fill) ? Veil.COVER : Veil.TINT);
    }
    cover(sieve.underStroke(figure), Veil.LINE);
    return mark.withFigure(Paints.refilled(figure, fill));
  }

  /** The strips of a slanted shape overlap, and a small shape does better to keep its ink. */
  private boolean mayBeSeenThrough(Figure figure, int[] area) {
    Box box = Box.of(figure);
    boolean whole =
        figure instanceof Shape shape
            ? shape.radius() <= Pieces.SHARP
            : figure instanceof Path path && Runs.areUpright(Outlines.flattened(path.outline()));
    return whole
        && Math.max(box.width(), box.height()) > 0.93
        && IntStream.of(area).filter(inked::get).count() <= 2L * GRAZING;
  }

  private void cover(int[] spots, Veil veil) {
    for (int spot : spots) {
      inked.set(spot);
      if (veils[spot] == Veil.NONE) {
        veils[spot] = veil;
      } else if (veil != Veil.LINE) {
        // A tint over anything else is as good as a cover.
        veils[spot] = Veil.COVER;
      }
    }
  }

  /** The worst that the cosmetics so far do to much of a figure that the app puts under them. */
  Veil over(Figure figure) {
    int[] spots = sieve.under(figure);
    for (Veil veil : List.of(Veil.COVER, Veil.LINE, Veil.TINT)) {
      if (isMuch(
          IntStream.of(spots).filter(spot -> veils[spot] == veil).count(),
          spots.length,
          veil == Veil.LINE ? lineWidth(figure) : 0)) {
        return veil;
      }
    }
    return Veil.NONE;
  }
}
