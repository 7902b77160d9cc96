package io.github.pangrid.clue.entry;

/** How recognition comes upon a kind of clue. Each claims its marks before the next one looks. */
public enum Finder {
  CORNER_TO_CORNER,
  ARROW_OUTSIDE,
  ARROW_FROM_BULB,
  LINE_WITH_TWO_ENDS,
  LINE_FROM_BULB,
  CHEVRON,
  /** A shape or a letter on a cell, an edge or a vertex. */
  SPOT,
  NUMBER_OUTSIDE,
  /** A plain line, whose colour the rules explain. */
  COLORED_LINE,
  DASHED_OUTLINE,
  FILLED_CELL,
  /** Shading in the shape of regions, which the rules explain. */
  SHADED_REGION,
  /** Cages and colours, under the rules of tiles or of cycles. */
  RULESET,
  /** It has no drawing, and the rules state it. */
  RULES_TEXT,
  /** A statement in the rules says it of some drawn things, or of the board. */
  STATED,
  /** It is known only where a link has a word for it. */
  NONE
}
