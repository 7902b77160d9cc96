package io.github.pangrid.model;

/** A set of rules for which no tool has a word. More may be added. */
public enum Ruleset implements Named {
  /** One-cell cages are tiles, and grey cells are walls. */
  TILE_MOVER,
  /** Coloured cells and cages are about the cycles in rows and columns. */
  CYCLES;

  @Override
  public String toString() {
    return id();
  }
}
