package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Some marks that look like a clue. */
record Sighting(Clue clue, List<Piece> pieces) {
  @SafeVarargs
  static Sighting of(Clue clue, List<Piece>... parts) {
    Set<Piece> pieces = new LinkedHashSet<>();
    for (List<Piece> part : parts) {
      pieces.addAll(part);
    }
    return new Sighting(clue, List.copyOf(pieces));
  }

  /** The look in which the clue would come closest to these marks. */
  Style style(Puzzle puzzle) {
    return Measures.styleOf(
        clue,
        pieces.stream()
            .map(piece -> puzzle.marks().get(piece.index()).withFigure(piece.figure()))
            .toList());
  }
}
