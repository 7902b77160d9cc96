package io.github.pangrid.notation.recognise;

/**
 * What recognition must know of the tool that a puzzle comes from.
 *
 * @param statesSudokuRules whether its links say if rows, columns and regions hold each digit once
 * @param drawsOverClues whether it paints all free drawing over its clues, so that no clue could
 *     take a mark's place
 */
public record Dialect(boolean statesSudokuRules, boolean drawsOverClues) {
  public static final Dialect USUAL = new Dialect(true, false);
}
