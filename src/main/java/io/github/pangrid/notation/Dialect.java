package io.github.pangrid.notation;

/** What recognition must know of the tool that a puzzle comes from. */
public record Dialect(SudokuRules sudokuRules, Drawing drawing) {
  public static final Dialect USUAL = new Dialect(SudokuRules.STATED, Drawing.AMONG_CLUES);

  /** Whether its links say if rows, columns and regions hold each digit once. */
  public enum SudokuRules {
    STATED,
    UNSTATED
  }

  /** Where it paints free drawing. Over all clues, no clue could take a mark's place. */
  public enum Drawing {
    AMONG_CLUES,
    OVER_CLUES
  }
}
