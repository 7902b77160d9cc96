package io.github.pangrid.sight;

import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Some marks that look like a clue. */
public record Sighting(Clue clue, List<Piece> pieces) {
  @SafeVarargs
  public static Sighting of(Clue clue, List<Piece>... parts) {
    Set<Piece> pieces = new LinkedHashSet<>();
    for (List<Piece> part : parts) {
      pieces.addAll(part);
    }
    return new Sighting(clue, List.copyOf(pieces));
  }

  /** Its marks, each as recognition saw it. */
  public List<Mark> marks(Puzzle puzzle) {
    return pieces.stream()
        .map(piece -> puzzle.marks().get(piece.index()).withFigure(piece.figure()))
        .toList();
  }
}
