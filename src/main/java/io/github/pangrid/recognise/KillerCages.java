package io.github.pangrid.recognise;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes killer cages of those whose link gave only an outline and a label. */
final class KillerCages {
  private static final Topic DISTINCT = Topic.of("distinct-cage");

  private KillerCages() {}

  /** Among cycles, a cage is no killer cage unless the rules say so. */
  static Puzzle recognised(Puzzle puzzle, RulesText rules, Belief belief, boolean onlyIfStated) {
    if (puzzle.clues(Cage.class).isEmpty()) {
      return puzzle;
    }
    boolean silent = rules.stance("cage") == RulesText.Stance.SILENT;
    boolean sums = belief.allows("cage") && !(silent && onlyIfStated);
    boolean unique = (sums && silent) || (rules.states("distinct-cage") && !rules.states("lies"));
    // Old SudokuPad links forbid repeats in every cage, whatever their rules say.
    boolean waived =
        !unique
            && rules.passages(DISTINCT).stream()
                .anyMatch(passage -> DISTINCT.finds("waived", passage))
            && rules.passages(DISTINCT).stream()
                .allMatch(
                    passage ->
                        DISTINCT.finds("unless", passage) || !DISTINCT.finds("means", passage));
    int digitCount = Groups.digitCount(puzzle);
    Map<Integer, Cage> better = new TreeMap<>();
    for (int i = 0; i < puzzle.annotations().size(); i++) {
      Annotation annotation = puzzle.annotations().get(i);
      if (annotation.clue() instanceof Cage cage
          && cage.sum() == null
          && isOutlined(puzzle, annotation)) {
        Integer sum = sums ? Decimals.integer(cage.label()) : null;
        boolean distinct =
            (cage.unique() && !waived)
                || (unique
                    && cage.cells().size() <= digitCount
                    && (sum != null || (!silent && cage.label().isEmpty())));
        if (sum != null
            ? belief.hasModifiers() || isReachable(sum, cage.cells().size(), distinct, digitCount)
            : distinct != cage.unique()) {
          better.put(i, new Cage(cage.cells(), sum, sum == null ? cage.label() : "", distinct));
        }
      }
    }
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    for (Map.Entry<Integer, Cage> cage :
        belief.confirmed(List.copyOf(better.entrySet()), Map.Entry::getValue, List.of())) {
      annotations.set(
          cage.getKey(),
          annotations.get(cage.getKey()).withClue(cage.getValue()).withInferred(true));
    }
    return puzzle.toBuilder().annotations(annotations).build();
  }

  /** A cage without an outline is only a way to put a small text in a corner. */
  private static boolean isOutlined(Puzzle puzzle, Annotation annotation) {
    return annotation.drawn()
        ? !Catalogue.look(puzzle, annotation).get(Style.COLOR).isClear()
        : !annotation.id().isEmpty();
  }

  /** The lower bound allows for puzzles whose digits start at 0. */
  private static boolean isReachable(int sum, int cells, boolean distinct, int digitCount) {
    int steps = distinct ? cells * (cells - 1) / 2 : 0;
    return sum >= Math.max(1, steps) && sum <= cells * Math.max(9, digitCount) - steps;
  }
}
