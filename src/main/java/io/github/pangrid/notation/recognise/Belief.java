package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Look;
import io.github.pangrid.rules.Finding;
import io.github.pangrid.rules.Judge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides which inferred clues to believe, by the rules text and by the puzzle's own solution. */
final class Belief {
  /** The kinds whose drawing speaks for itself where the rules say nothing of it. */
  private static final Set<String> STANDARD =
      Set.of(
          "cage",
          "thermometer",
          "arrow",
          "difference",
          "ratio",
          "xv",
          "inequality",
          "quadruple",
          "odd",
          "even",
          "minimum",
          "maximum",
          "little-killer",
          "between");

  /** The kinds that a twist on the digits' values leaves alone. */
  private static final Set<String> UNTWISTED =
      Set.of("diagonal", "quadruple", "palindrome", "odd", "even");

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
    return (stance == RulesText.Stance.STATED
            || (stance == RulesText.Stance.SILENT
                && isSudoku
                && (rules.isBrief() || type.equals("cage"))
                && STANDARD.contains(type)))
        && !isTwisted(type);
  }

  boolean isTwisted(String type) {
    return rules.states("lies") || (rules.states("values") && !UNTWISTED.contains(type));
  }

  /** Only a link that was written from a clue's meaning draws it in exactly pangrid's look. */
  boolean allows(Sighting sighting) {
    String type = sighting.clue().type();
    if (allows(type)) {
      return true;
    }
    Style style = sighting.style(puzzle);
    boolean usualDiagonal =
        sighting.clue() instanceof Diagonal
            && rules.stance(type) == RulesText.Stance.SILENT
            && style.find(Style.COLOR).equals(Look.usual(type).find(Style.COLOR));
    boolean distinctive =
        !(sighting.clue() instanceof Outside outside
            && (outside.kind() == Outside.Kind.SANDWICH
                || outside.kind() == Outside.Kind.NUMBERED_ROOM));
    return usualDiagonal || (distinctive && style.minus(Look.usual(type)).isEmpty());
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
