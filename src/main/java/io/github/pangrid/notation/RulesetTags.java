package io.github.pangrid.notation;

import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.sight.RulesText;
import java.util.ArrayList;
import java.util.List;

/** The tags by which a link names the rule sets that its rules text passes over. */
public final class RulesetTags {
  private RulesetTags() {}

  public static List<String> of(Puzzle puzzle) {
    List<String> tags = new ArrayList<>();
    for (Ruleset ruleset : Ruleset.values()) {
      if (hasCluesOf(ruleset, puzzle) && !RulesText.of(puzzle).states(ruleset)) {
        tags.add(ruleset.id());
      }
    }
    return tags;
  }

  private static boolean hasCluesOf(Ruleset ruleset, Puzzle puzzle) {
    return switch (ruleset) {
      case CYCLES -> !puzzle.clues(Cycle.class).isEmpty();
      case TILE_MOVER ->
          !puzzle.clues(Tile.class).isEmpty()
              || puzzle.clues(Shading.class).stream()
                  .anyMatch(shading -> shading.meaning().equals(Shading.WALL));
    };
  }
}
