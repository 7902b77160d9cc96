package io.github.pangrid.infer;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Variant;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A drawn thing that rules can speak of.
 *
 * @param origin the bulb of an arrow, whose cells are one line without it, or the place of a clue
 *     outside the board; empty for all else
 * @param colors the one by which it is likeliest to be named comes first
 * @param marks the places of its marks among the puzzle's
 */
public record Site(
    Noun noun,
    Variant.Form form,
    List<Cell> cells,
    List<Cell> origin,
    String label,
    List<Color> colors,
    List<Integer> marks) {
  /** Where a statement finds the things that it speaks of. */
  public interface Source {
    List<Site> all(Noun noun);

    /** The texts that stand in cells. */
    List<Site> notes();

    /** The signs between two cells: "=", or "<" with the smaller side first. */
    List<Site> signs();
  }

  boolean isBlack() {
    return !colors.isEmpty() && Hue.of(colors.get(0)) == Hue.BLACK;
  }

  /** A thing outside the board, as a clue that looks along its cells. */
  Clue outside(Clue.Outside.Kind kind, @Nullable Integer value, String text) {
    return new Clue.Outside(
        kind,
        origin.get(0),
        Heading.nearest(origin.get(0).center().angleTo(cells.get(0).center())),
        value,
        text);
  }

  boolean isWhite() {
    return !colors.isEmpty() && Sketch.isWhite(colors.get(0));
  }
}
