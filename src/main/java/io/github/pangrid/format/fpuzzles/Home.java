package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.CycleEntry;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Set;

/** Where the app paints a clue, whichever layer the puzzle has it on. */
enum Home {
  /** A cell's colour, under everything. */
  CELL,
  /** One of the app's own clues, without colour and under all cosmetics. */
  UNDER,
  /** A cage, which lies there too unless a cosmetic one repeats it. */
  CAGE,
  /** A script's clue: under all cosmetics with the script, and as a twin among them without. */
  TWIN,
  /** One of the app's own clues, without colour and over everything. */
  ABOVE,
  /** The app has no word for it, so it is drawn with cosmetics. */
  NONE;

  private static final Set<Class<?>> PAINTED_LAST =
      Set.of(Pair.class, Quadruple.class, Candidates.class);

  static Home of(Clue clue, Look look, Canvas canvas) {
    if (clue instanceof Outside outside) {
      return canvas.isExact() && Words.row(Words.OUTSIDE, outside.kind()).isPresent()
          ? ABOVE
          : NONE;
    } else if (!canvas.holds(clue.cells())) {
      return NONE;
    } else if (Catalogue.of(clue).asCage(clue).isPresent()) {
      // The app's cages are always dashed, and its killer cages always show.
      boolean unseenKiller =
          clue instanceof Cage cage && cage.unique() && look.get(Style.COLOR).isClear();
      return look.get(Style.DASH) == 0 || unseenKiller ? NONE : CAGE;
    } else if (clue instanceof Shading shading) {
      // Padding would cover the colour of a cell that the board lacks.
      boolean onBoard = shading.cells().stream().allMatch(canvas.grid()::contains);
      return onBoard && CellWriter.arePaletteColors(shading.colors()) ? CELL : NONE;
    } else if (clue instanceof Cycle cycle) {
      return CellWriter.arePaletteColors(List.of(CycleEntry.colorOf(cycle, look))) ? CELL : NONE;
    } else if (!ClueWriter.WORDS.hasElementFor(clue)
        || (clue instanceof Diagonal && !canvas.isExact())) {
      return NONE;
    }
    if (PAINTED_LAST.contains(clue.getClass())) {
      return ABOVE;
    }
    return Words.isScripted(clue.type()) ? TWIN : UNDER;
  }
}
