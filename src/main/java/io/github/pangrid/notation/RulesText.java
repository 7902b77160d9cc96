package io.github.pangrid.notation;

import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import java.util.Locale;

/** What a puzzle's rules text says, as far as a table of phrases can tell. */
public final class RulesText {
  private final String text;

  private RulesText(String text) {
    this.text = text.toLowerCase(Locale.ROOT);
  }

  public static RulesText of(Puzzle puzzle) {
    return new RulesText(puzzle.metadata().rules());
  }

  /** Whether the text names this rule about the whole board. */
  public boolean states(Clue clue) {
    return clue instanceof Clue.Global rule
        && text.contains(
            switch (rule) {
              case ANTI_KNIGHT -> "knight";
              case ANTI_KING -> "king's";
              case NON_CONSECUTIVE -> "consecutive";
              case DISJOINT_GROUPS -> "same position";
              case DISTINCT_REGIONS -> "region";
              case NEGATIVE_RATIO, NEGATIVE_XV -> "are given";
            });
  }
}
