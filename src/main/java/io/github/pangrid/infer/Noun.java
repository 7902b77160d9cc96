package io.github.pangrid.infer;

import io.github.pangrid.model.Named;

/** What rules call a drawn thing. Most are tokens. */
public enum Noun implements Named {
  LINE,
  /** A piece of a line that forks, of which only the neighbours are certain. */
  STRAND,
  CAGE,
  DOT,
  CIRCLE,
  SQUARE,
  DIAMOND,
  /** Shaded cells that hang together. */
  AREA,
  THERMO,
  ARROW,
  /** The cells that an arrow outside the board points along. */
  DIAGONAL,
  /** The row or column that a text outside the board stands at. */
  OUTSIDE,
  /** A Roman number between two cells. */
  NUMERAL
}
