package io.github.pangrid.model.tiling;

/** What a point of a lattice marks. */
public enum Spot {
  CELL,
  VERTEX,
  /** The middle of a cell's side. */
  EDGE,
  /** Inside a cell, near a corner. */
  CORNER,
  /** Inside a cell, near a side. */
  SIDE
}
