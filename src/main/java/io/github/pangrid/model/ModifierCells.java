package io.github.pangrid.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Cells that the solver finds, whose digits count for the clues as {@code digit * factor / divisor
 * + offset}. Doublers have the factor 2.
 *
 * @param types the types of the clues for which they count so; empty for all that do arithmetic
 */
public record ModifierCells(
    int factor, int divisor, int offset, Placement placement, List<String> types)
    implements Clue.Hidden {
  private static final int LARGEST = 100;

  public ModifierCells {
    Requirements.require(divisor > 0, "the divisor must be at least 1");
    Requirements.require(
        IntStream.of(factor, divisor, offset)
            .allMatch(number -> number >= -LARGEST && number <= LARGEST),
        "the factor, divisor and offset must be from -" + LARGEST + " to " + LARGEST);
    types = types.stream().distinct().sorted().toList();
  }

  /** Which cells they are. */
  public enum Placement implements Named {
    /** One in each row, column and region, and no two with one digit. */
    DIFFERENT_DIGITS,
    /** One in each row, column and region. */
    ANY_DIGITS,
    /** The shaded cells of the puzzle's yin-yang. */
    SHADED
  }

  @Override
  public String type() {
    return "modifier-cells";
  }
}
