package io.github.pangrid.clue.entry;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Style;

/**
 * What every kind of clue says of itself.
 *
 * @param name for people
 * @param look where the setter chose none, with a value for every key
 */
public record Traits(String name, Style look, Finder finder, Evidence evidence, Reads reads) {
  /** Of a kind that speaks of values, and that nothing but the rules gives away. */
  public Traits(String name, Style look, Finder finder) {
    this(name, look, finder, Evidence.RULES, Reads.VALUES);
  }

  public Color usualColor() {
    return look.find(Style.COLOR).orElseThrow();
  }

  /**
   * The least on which its drawing is believed where the rules pass it over, from little to much.
   */
  public enum Evidence {
    /** The drawing on a sudoku, however long the rules are. */
    DRAWING,
    /** The drawing on a sudoku whose rules are too short to explain any clue. */
    DRAWING_WITH_BRIEF_RULES,
    /** Its usual colour. */
    USUAL_COLOR,
    /** Exactly its usual look, which only a link written from its meaning has. */
    USUAL_LOOK,
    /** Nothing but the rules will do, since other kinds look the same. */
    RULES
  }

  /** What it speaks of. Rules that give digits other values, as doublers do, change the second. */
  public enum Reads {
    DIGITS,
    VALUES
  }
}
