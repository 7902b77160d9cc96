package io.github.pangrid.model;

import java.util.List;

/**
 * The solver divides the board into connected parts. Marks draw what is given of them.
 *
 * @param together groups of cells that lie in one part
 * @param apart groups of cells of which no two do
 * @param shaded the cells of a yin-yang that are known to be so, as are {@code unshaded}
 */
public record Partition(
    Kind kind,
    List<List<Cell>> together,
    List<List<Cell>> apart,
    List<Cell> shaded,
    List<Cell> unshaded)
    implements Clue.Hidden {
  public Partition {
    together = together.stream().map(Sorted::list).toList();
    apart = apart.stream().map(Sorted::list).toList();
    shaded = Sorted.list(shaded);
    unshaded = Sorted.list(unshaded);
    Requirements.require(
        kind == Kind.YIN_YANG || shaded.size() + unshaded.size() == 0,
        "only a yin-yang has shaded and unshaded cells");
  }

  public Partition(Kind kind) {
    this(kind, List.of(), List.of(), List.of(), List.of());
  }

  public enum Kind implements Named {
    /** Shaded cells are connected, so are the others, and no 2×2 block is all of one sort. */
    YIN_YANG,
    /** Into regions, each of which holds every digit once. */
    CHAOS_CONSTRUCTION
  }

  @Override
  public String type() {
    return kind.id();
  }
}
