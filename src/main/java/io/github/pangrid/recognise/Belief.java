package io.github.pangrid.recognise;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.entry.Traits.Evidence;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.rules.Judge;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides which inferred clues to believe, by the rules text and by the puzzle's own solution. */
final class Belief {
  private final Puzzle puzzle;
  private final RulesText rules;
  private final boolean isSudoku;
  private final List<Finding> contradictions = new ArrayList<>();

  Belief(Puzzle puzzle, RulesText rules) {
    this.puzzle = puzzle;
    this.rules = rules;
    isSudoku = !puzzle.clues(Latin.class).isEmpty() || puzzle.has(Clue.Global.DISTINCT_REGIONS);
  }

  /** Whether the rules text leaves this type of clue its standard meaning. */
  boolean allows(String type) {
    RulesText.Stance stance = rules.stance(type);
    Evidence evidence = Catalogue.traits(type).evidence();
    boolean speaksForItself =
        isSudoku
            && (evidence == Evidence.DRAWING
                || (evidence == Evidence.DRAWING_WITH_BRIEF_RULES && rules.isBrief()));
    return (stance == RulesText.Stance.STATED
            || (stance == RulesText.Stance.SILENT && speaksForItself))
        && !isTwisted(type);
  }

  /** Digits may have other values, which matters to all but a clue that reads the digits alone. */
  boolean isTwisted(String type) {
    return rules.states("lies")
        || isOneOfSeveral(type)
        || (rules.states("values")
            && !hasModifiers()
            && (Catalogue.traits(type).reads() == Reads.VALUES
                || rules.passages(Topic.of(type)).stream()
                    .anyMatch(passage -> Topic.of("values").finds("read", passage))));
  }

  /** The solver is to find which kind each line is, and no colour gives this one away. */
  private boolean isOneOfSeveral(String type) {
    return Catalogue.traits(type).finder() == Finder.COLORED_LINE
        && rules.states("ambiguous-lines")
        && rules.passages(Topic.of(type)).stream()
            .allMatch(passage -> Hue.namedIn(passage).isEmpty());
  }

  /** Whether the puzzle knows which other values its digits may have. */
  boolean hasModifiers() {
    return !puzzle.clues(ModifierCells.class).isEmpty();
  }

  boolean allows(Finder finder, Sighting sighting) {
    return switch (finder) {
      // An outline and a colour say nothing yet, and the rules have given a line its meaning.
      case DASHED_OUTLINE, FILLED_CELL -> true;
      case COLORED_LINE -> !isTwisted(sighting.clue().type());
      default -> isEvident(sighting);
    };
  }

  private boolean isEvident(Sighting sighting) {
    String type = sighting.clue().type();
    if (allows(type)) {
      return true;
    }
    Traits traits = Catalogue.traits(type);
    Style style = Catalogue.of(sighting.clue()).measure(sighting.clue(), sighting.marks(puzzle));
    boolean byColor =
        traits.evidence() == Evidence.USUAL_COLOR
            && rules.stance(type) == RulesText.Stance.SILENT
            && style.find(Style.COLOR).equals(traits.look().find(Style.COLOR));
    return byColor || (traits.evidence() != Evidence.RULES && style.minus(traits.look()).isEmpty());
  }

  /**
   * Those that the puzzle's own solution does not contradict. Where it contradicts most clues of a
   * type, the rest hold only by chance, and go too.
   */
  <T> List<T> confirmed(List<T> candidates, Function<T, Clue> clueOf, List<Clue> others) {
    if (candidates.isEmpty() || puzzle.solution().digits().isEmpty()) {
      return candidates;
    }
    List<Annotation> all = new ArrayList<>(puzzle.annotations());
    Stream.concat(others.stream(), candidates.stream().map(clueOf))
        .forEach(clue -> all.add(new Annotation(clue)));
    Judge judge =
        new Judge(
            Puzzle.builder(puzzle.grid()).givens(puzzle.givens()).annotations(all).build(),
            puzzle.solution().digits());
    Map<String, Integer> balance = new HashMap<>();
    List<T> kept = new ArrayList<>();
    for (T candidate : candidates) {
      Clue clue = clueOf.apply(candidate);
      Optional<Finding> broken = judge.judge(clue).stream().filter(Finding::isBroken).findFirst();
      broken.ifPresentOrElse(contradictions::add, () -> kept.add(candidate));
      balance.merge(clue.type(), broken.isPresent() ? -1 : 1, Integer::sum);
    }
    kept.removeIf(candidate -> balance.getOrDefault(clueOf.apply(candidate).type(), 0) < -1);
    return kept;
  }

  List<Finding> contradictions() {
    return contradictions;
  }
}
