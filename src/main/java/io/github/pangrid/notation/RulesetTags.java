package io.github.pangrid.notation;

import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.sight.RulesText;
import java.util.List;
import java.util.stream.Stream;

/** The tags by which a link names the rule sets that its rules text passes over. */
public final class RulesetTags {
  private RulesetTags() {}

  public static List<String> of(Puzzle puzzle) {
    boolean walls =
        puzzle.clues(Shading.class).stream()
            .anyMatch(shading -> shading.meaning().equals(Shading.WALL));
    return Stream.of(Ruleset.values())
        .filter(
            ruleset ->
                ruleset == Ruleset.CYCLES
                    ? !puzzle.clues(Cycle.class).isEmpty()
                    : walls || !puzzle.clues(Tile.class).isEmpty())
        .filter(ruleset -> !RulesText.of(puzzle).states(ruleset))
        .map(Ruleset::id)
        .toList();
  }
}
