package io.github.pangrid.recognise;

import io.github.pangrid.constraint.Finding;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.RulesetTags;
import io.github.pangrid.sight.RulesText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Recognises tile movers and cycle puzzles, whose setters borrow cages and colours. */
public final class Rulesets {
  private Rulesets() {}

  static Set<Ruleset> of(Puzzle puzzle, RulesText rules, @Nullable Ruleset chosen) {
    Set<Ruleset> found = EnumSet.noneOf(Ruleset.class);
    for (Ruleset ruleset : Ruleset.values()) {
      if (ruleset == chosen
          || rules.states(ruleset)
          || puzzle.metadata().tags().contains(ruleset.id())) {
        found.add(ruleset);
      }
    }
    return found;
  }

  static Puzzle applied(Puzzle puzzle, RulesText rules, Set<Ruleset> rulesets) {
    Puzzle result = rulesets.contains(Ruleset.TILE_MOVER) ? withTiles(puzzle) : puzzle;
    result = new CycleCells(result, rules, rulesets.contains(Ruleset.CYCLES)).recognised();
    if (rulesets.isEmpty()) {
      return result;
    }
    result = rulesets.contains(Ruleset.CYCLES) ? retyped(result, Rulesets::asCycle) : result;
    // The annotations now say what the tags did.
    List<String> tags = new ArrayList<>(result.metadata().tags());
    tags.removeAll(RulesetTags.of(result));
    return result.toBuilder().metadata(result.metadata().withTags(tags)).build();
  }

  private static Puzzle withTiles(Puzzle puzzle) {
    return retyped(
        puzzle,
        clue -> {
          Integer steps =
              clue instanceof Cage cage && cage.cells().size() == 1
                  ? Decimals.integer(cage.text())
                  : null;
          if (steps != null && steps > 0) {
            return new Tile(clue.cells().get(0), steps);
          }
          return clue instanceof Shading shading
                  && shading.meaning().isEmpty()
                  && shading.colors().stream().allMatch(Color::isGrey)
              ? new Shading(shading.cells(), shading.colors(), Shading.WALL)
              : clue;
        });
  }

  private static Clue asCycle(Clue clue) {
    boolean inRow = clue.cells().stream().map(Cell::row).distinct().count() == 1;
    boolean inColumn = clue.cells().stream().map(Cell::col).distinct().count() == 1;
    return clue instanceof Cage cage && cage.text().isEmpty() && (inRow || inColumn)
        ? new Cycle(cage.cells(), Cycle.Rule.COMPLETE, CycleCells.direction(inRow, inColumn))
        : clue;
  }

  /**
   * The cages of a cycle puzzle that cannot be a cycle, since they lie in neither one row nor one
   * column.
   */
  public static List<Finding> bentCycleCages(Puzzle puzzle) {
    List<Finding> bent = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      if (annotation.drawn()
          && annotation.clue() instanceof Cage cage
          && cage.text().isEmpty()
          && asCycle(cage) instanceof Cage) {
        bent.add(
            Finding.broken(
                "cycle",
                cage.cells(),
                "The cycle cage " + cage.cells() + " lies in neither one row nor one column."));
      }
    }
    if (bent.isEmpty() || !puzzle.grid().isSquare()) {
      return List.of();
    }
    RulesText rules = RulesText.of(puzzle);
    boolean cycles = !puzzle.clues(Cycle.class).isEmpty() || rules.states(Ruleset.CYCLES);
    return cycles && !rules.states("cage") ? bent : List.of();
  }

  /** A hidden cage is some other rule, and is left alone. */
  private static Puzzle retyped(Puzzle puzzle, UnaryOperator<Clue> better) {
    List<Annotation> annotations = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      Clue clue = annotation.isShown() ? better.apply(annotation.clue()) : annotation.clue();
      Style look =
          annotation.style().over(puzzle.styles().getOrDefault(annotation.type(), Style.NONE));
      annotations.add(
          clue.equals(annotation.clue())
              ? annotation
              : annotation.withClue(clue).withStyle(look).withInferred(true));
    }
    return puzzle.toBuilder().annotations(annotations).build();
  }
}
