package io.github.pangrid.archive;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What lies where on a board, small enough to keep for every puzzle of an archive. It tells one
 * puzzle as two tools hold it from two drafts of it, and measures how much two puzzles share.
 */
public final class Fingerprint {
  static final Fingerprint NONE = new Fingerprint(new int[0]);

  private static final int ROW = 256;
  private static final int KIND_BITS = 2;
  private static final int HASH_BITS = 14;

  /** Moves a text that is centred on an edge clear of it, so that rounding cannot pick its cell. */
  private static final double NUDGE = 0.12;

  private enum Kind {
    CLUE,
    /** A given, or a text of no known meaning. */
    TEXT,
    DRAWING,
    /** A region or a line between cells, which one tool holds as data and another as drawing. */
    BORDER
  }

  private static final List<Kind> KINDS = List.of(Kind.values());

  /** In order, each a cell, a {@link Kind}, and a hash of the thing that lies there. */
  private final int[] pieces;

  Fingerprint(int[] pieces) {
    this.pieces = pieces;
  }

  static Fingerprint of(Puzzle puzzle) {
    IntStream.Builder pieces = IntStream.builder();
    Grid grid = puzzle.grid();
    puzzle.givens().forEach((cell, digit) -> pieces.add(piece(cell, Kind.TEXT, digit)));
    Surroundings around = new Surroundings(puzzle);
    for (Annotation annotation : puzzle.annotations()) {
      if (annotation.isShown()) {
        add(annotation.clue(), around, pieces);
      }
    }
    for (Mark mark : puzzle.marks()) {
      if (mark.of().isEmpty() && Symbols.isVisible(mark.figure())) {
        add(mark.figure(), grid, pieces);
      }
    }
    if (!hasUsualBoxes(grid)) {
      grid.regions()
          .forEach(cells -> pieces.add(piece(cells.get(0), Kind.BORDER, cells.toString())));
    }
    return new Fingerprint(pieces.build().sorted().distinct().toArray());
  }

  static boolean hasUsualBoxes(Grid grid) {
    return grid.isSquare() && grid.regions().equals(Grid.sudoku(grid.rows()).regions());
  }

  private static void add(Clue clue, Surroundings around, IntStream.Builder pieces) {
    Entry<Clue> entry = Catalogue.of(clue);
    if (clue instanceof Clue.Shading) {
      String what = clue.toString();
      clue.cells().forEach(cell -> pieces.add(piece(cell, Kind.DRAWING, what)));
      return;
    } else if (!entry.hasDrawing()) {
      return;
    }
    // A cage counts by its looks, since its meaning is read from rules that may be worded anew.
    List<Fact> facts =
        entry
            .asCage(clue)
            .map(label -> List.of(new Fact("cage", clue.cells(), label)))
            .orElseGet(() -> entry.facts(clue, around));

    for (Fact fact : facts) {
      String what = fact.toString();
      fact.cells().forEach(cell -> pieces.add(piece(cell, Kind.CLUE, what)));
    }
  }

  private static void add(Figure figure, Grid grid, IntStream.Builder pieces) {
    if (figure instanceof Figure.Text text) {
      pieces.add(
          piece(Cell.containing(text.at().plus(NUDGE, NUDGE)), Kind.TEXT, text.text().strip()));
    } else {
      String what = figure.toString();
      Kind kind = runsAlongEdges(figure) ? Kind.BORDER : Kind.DRAWING;
      Footprint.cellsOf(grid, figure).forEach(cell -> pieces.add(piece(cell, kind, what)));
    }
  }

  private static boolean runsAlongEdges(Figure figure) {
    return figure instanceof Figure.Path path
        && !path.paint().hasFill()
        && path.outline().points().stream()
            .allMatch(point -> point.x() % 1 == 0 && point.y() % 1 == 0);
  }

  private static int piece(Cell cell, Kind kind, String what) {
    int hash = scattered(what.hashCode()) >>> (Integer.SIZE - HASH_BITS);
    return slot(cell.row() * ROW + cell.col(), kind) | hash;
  }

  private static Kind kindOf(int piece) {
    return KINDS.get((piece >> HASH_BITS) & ((1 << KIND_BITS) - 1));
  }

  private static int slot(int cell, Kind kind) {
    return (cell << KIND_BITS | kind.ordinal()) << HASH_BITS;
  }

  /** Turns numbers that are nearly equal into ones that have nothing in common. */
  private static int scattered(int number) {
    int mixed = (number ^ number >>> 16) * 0x9e3779b1;
    return (mixed ^ mixed >>> 15) * 0x85ebca6b;
  }

  int[] pieces() {
    return pieces;
  }

  /** Whether each thing that either shows may be in the other, if only in another guise. */
  boolean couldShowTheSameAs(Fingerprint other) {
    return isCoveredBy(other) && other.isCoveredBy(this);
  }

  private boolean isCoveredBy(Fingerprint other) {
    for (int piece : pieces) {
      int cell = piece >> (KIND_BITS + HASH_BITS);
      boolean covered =
          other.has(piece)
              || switch (kindOf(piece)) {
                case CLUE -> other.hasMoreThan(this, cell, Kind.DRAWING, Kind.TEXT);
                case TEXT -> other.hasMoreThan(this, cell, Kind.CLUE, Kind.DRAWING);
                case DRAWING -> other.hasInkRound(cell);
                case BORDER -> true;
              };
      if (!covered) {
        return false;
      }
    }
    return true;
  }

  /** Tools differ in which cells a drawing just reaches. */
  private boolean hasInkRound(int cell) {
    return IntStream.range(0, 9)
        .map(i -> cell + (i / 3 - 1) * ROW + i % 3 - 1)
        .anyMatch(near -> hasMoreThan(NONE, near, Kind.CLUE, Kind.DRAWING, Kind.TEXT));
  }

  private boolean has(int piece) {
    return Arrays.binarySearch(pieces, piece) >= 0;
  }

  /** Whether the cell holds something of these kinds that the other lacks. */
  private boolean hasMoreThan(Fingerprint other, int cell, Kind... kinds) {
    for (Kind kind : kinds) {
      int start = slot(cell, kind);
      int found = Arrays.binarySearch(pieces, start);
      for (int i = found < 0 ? -found - 1 : found;
          i < pieces.length && pieces[i] >> HASH_BITS == start >> HASH_BITS;
          i++) {
        if (!other.has(pieces[i])) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * One piece for each thing, so that a long line or a shaded background counts as a given does.
   */
  public Fingerprint things() {
    BitSet seen = new BitSet();
    IntStream.Builder firsts = IntStream.builder();
    for (int piece : pieces) {
      int hash = piece & ((1 << HASH_BITS) - 1);
      if (kindOf(piece) == Kind.TEXT || !seen.get(hash)) {
        firsts.add(piece);
        seen.set(hash);
      }
    }
    return new Fingerprint(firsts.build().toArray());
  }

  public int size() {
    return pieces.length;
  }

  /** The part of all their pieces that both have, from 0 to 1. */
  public double sharedWith(Fingerprint other) {
    int shared = 0;
    for (int i = 0, j = 0; i < size() && j < other.size(); ) {
      int order = Integer.compare(pieces[i], other.pieces[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return shared == 0 ? 0 : 2.0 * shared / (size() + other.size());
  }

  /** A min-hash: the more two fingerprints share, the likelier it is to be equal for one seed. */
  public int sample(int seed) {
    int salt = scattered(seed + 1);
    int least = Integer.MAX_VALUE;
    for (int piece : pieces) {
      least = Math.min(least, scattered(piece ^ salt));
    }
    return least;
  }
}
