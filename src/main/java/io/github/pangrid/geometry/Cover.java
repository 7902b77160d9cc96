package io.github.pangrid.geometry;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The spots that opaque ink hides. It is filled from the top of a picture down. */
public final class Cover {
  /** How much of a figure is hidden. */
  public enum Share {
    LITTLE,
    SOME,
    NEARLY_ALL
  }

  private final Sieve sieve;
  private final BitSet hidden = new BitSet();

  public Cover(Sieve sieve) {
    this.sieve = sieve;
  }

  public void add(Figure figure) {
    Paint paint = Paints.of(figure);
    if (paint.fill().isOpaque() && !(figure instanceof Text)) {
      IntStream.of(sieve.underFill(figure)).forEach(hidden::set);
    }
    if (paint.stroke().isOpaque()) {
      IntStream.of(sieve.underStroke(figure)).forEach(hidden::set);
    }
  }

  public Share over(Figure figure) {
    if (hidden.isEmpty()) {
      return Share.LITTLE;
    }
    int[] spots = sieve.under(figure);
    long covered = IntStream.of(spots).filter(hidden::get).count();
    if (covered > 0.8 * spots.length) {
      return Share.NEARLY_ALL;
    }
    return covered > 0.15 * spots.length ? Share.SOME : Share.LITTLE;
  }
}
