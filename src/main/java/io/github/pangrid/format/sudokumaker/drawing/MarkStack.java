package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The marks that were read. Within each of its layers the app paints drawing and clues in the order
 * of its list, so a mark moves to another of our layers where that order shows.
 */
public final class MarkStack {
  private final List<Mark> tied = new ArrayList<>();
  private final List<Mark> free = new ArrayList<>();
  private final Footprint clueOnTop = new Footprint();
  private Footprint underLaterClues = new Footprint();
  private int tiedCount;

  /** The marks before this index lie under the clues already. */
  private int sunk;

  public void add(Mark mark) {
    boolean coversClue = mark.layer() == Layer.OVERLAY && clueOnTop.touches(mark.figure());
    if (coversClue) {
      clueOnTop.add(mark.figure());
    } else if (mark.layer() == Layer.LINES) {
      underLaterClues.add(mark.figure());
    }
    free.add(coversClue ? new Mark(mark.figure(), Layer.TOP) : mark);
  }

  /** Takes note of a clue that the app paints after all the marks so far. */
  public void coverWith(List<Mark> clue, Design design) {
    if (design.above() == Layer.OVERLAY) {
      clue.forEach(mark -> clueOnTop.add(mark.figure()));
    } else if (design.above() == Layer.UNDERLAY
        && clue.stream().anyMatch(mark -> underLaterClues.touches(mark.figure()))) {
      free.subList(sunk, free.size())
          .replaceAll(
              mark ->
                  mark.layer() == Layer.LINES ? new Mark(mark.figure(), Layer.BACKGROUND) : mark);
      sunk = free.size();
      underLaterClues = new Footprint();
    }
  }

  /** Adds the drawing of the annotation with this id. */
  public void tie(List<Mark> drawing, String id) {
    drawing.forEach(mark -> tied.add(mark.drawing(id)));
    tiedCount += drawing.isEmpty() ? 0 : 1;
  }

  public int tiedCount() {
    return tiedCount;
  }

  public int size() {
    return tied.size() + free.size();
  }

  public List<Mark> list() {
    return Stream.concat(tied.stream(), free.stream()).toList();
  }
}
