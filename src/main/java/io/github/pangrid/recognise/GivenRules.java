package io.github.pangrid.recognise;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.sight.RulesText;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A puzzle that is given other rules than its own before its meaning is recovered. */
public final class GivenRules {
  private final RulesText earlier;
  private final Puzzle puzzle;

  public GivenRules(Puzzle read, String rules) {
    earlier = RulesText.of(read);
    puzzle = read.toBuilder().metadata(read.metadata().with(Metadata.Field.RULES, rules)).build();
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public Recognition ofLink(Dialect dialect, @Nullable Ruleset ruleset) {
    return Recognition.of(puzzle, RulesText.of(puzzle).replacing(earlier), dialect, ruleset);
  }

  /** A puzzle file says what its drawing means, so it takes just what nothing but rules can say. */
  public Recognition ofFile(@Nullable Ruleset ruleset) {
    if (!puzzle.grid().isSquare()) {
      return new Recognition(puzzle, List.of());
    }
    RulesText rules = RulesText.of(puzzle);
    Set<Ruleset> rulesets = Rulesets.of(puzzle, rules, ruleset);
    rulesets.removeIf(each -> each != ruleset && earlier.states(each));
    List<Clue.Global> withdrawn = withdrawn(puzzle);
    Puzzle kept =
        puzzle.toBuilder()
            .annotations(
                puzzle.annotations().stream()
                    .filter(each -> !withdrawn.contains(each.clue()))
                    .toList())
            .build();
    Puzzle result = rulesets.isEmpty() ? kept : Rulesets.applied(kept, rules, rulesets);
    List<Clue> stated =
        BoardRulesInText.globals(result, rules).stream()
            .filter(rule -> !BoardRulesInText.stated(result, earlier).contains(rule))
            .map(Clue.class::cast)
            .toList();
    Belief belief = new Belief(result, rules);
    return new Recognition(
        Recognition.with(result, belief.confirmed(stated, clue -> clue, List.of())),
        belief.contradictions());
  }

  /** The rules about the whole board that rested on nothing but the earlier text. */
  public List<Clue.Global> withdrawn(Puzzle recognised) {
    List<Clue.Global> stated = BoardRulesInText.stated(recognised, RulesText.of(puzzle));
    List<Clue> explicit =
        puzzle.annotations().stream()
            .filter(each -> !each.inferred())
            .map(Annotation::clue)
            .toList();
    return BoardRulesInText.stated(recognised, earlier).stream()
        .filter(rule -> !stated.contains(rule) && !explicit.contains(rule))
        .toList();
  }
}
