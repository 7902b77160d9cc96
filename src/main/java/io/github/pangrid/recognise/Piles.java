package io.github.pangrid.recognise;

import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.sight.Piece;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pieces of one layer, as they lie on each other in each square of a {@link Footprint}. */
final class Piles {
  private static final int DEEPEST = 24;

  /** Squares are kept in strips, since an entry for each would outgrow the processor's cache. */
  private static final int STRIP = 32;

  private record Pile(Piece top, @Nullable Pile rest, int depth) {}

  private final Map<Integer, @Nullable Pile[]> strips = new HashMap<>();

  /**
   * Lays a piece on top, and adds those that it covers to {@code below}. False if it is too large
   * to follow, or lies in too deep a pile.
   */
  boolean add(Piece piece, Set<Piece> below) {
    return Footprint.everySquare(piece.figure(), square -> add(piece, square, below));
  }

  private boolean add(Piece piece, int square, Set<Piece> below) {
    @Nullable Pile[] strip =
        strips.computeIfAbsent(Math.floorDiv(square, STRIP), unused -> new Pile[STRIP]);
    Pile pile = strip[Math.floorMod(square, STRIP)];
    if (pile != null && pile.top().equals(piece)) {
      return true;
    }
    for (Pile under = pile; under != null; under = under.rest()) {
      below.add(under.top());
    }
    int depth = pile == null ? 1 : pile.depth() + 1;
    strip[Math.floorMod(square, STRIP)] = new Pile(piece, pile, depth);
    return depth <= DEEPEST;
  }
}
