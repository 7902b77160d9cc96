package io.github.pangrid;

import io.github.pangrid.constraint.Finding;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.recognise.GivenRules;
import io.github.pangrid.recognise.Recognition;
import io.github.pangrid.recognise.Rulesets;

/** Recovers as much of a puzzle's meaning as the options ask for, and warns of what is in doubt. */
record Inference(ReadOptions options, Notes notes) {
  /** A puzzle file says what it means, so nothing in it is inferred unless it is given rules. */
  Puzzle applied(Puzzle read, Format format, Dialect dialect) {
    Ruleset ruleset = options.ruleset();
    GivenRules given = options.rules() == null ? null : new GivenRules(read, options.rules());
    if (!options.inferring() || (format == Format.JSON && given == null)) {
      Puzzle puzzle = given == null ? read : given.puzzle();
      return ruleset == null ? puzzle : Recognition.withRuleset(puzzle, ruleset);
    }
    if (given == null) {
      return reported(Recognition.of(read, dialect, ruleset));
    }
    Puzzle puzzle =
        reported(format == Format.JSON ? given.ofFile(ruleset) : given.ofLink(dialect, ruleset));
    for (Clue rule : given.withdrawn(puzzle)) {
      notes.warn(
          rule.type(),
          "The puzzle's own rules state "
              + rule.type()
              + ", but the new ones do not, so no link or check applies it.");
    }
    return puzzle;
  }

  private Puzzle reported(Recognition recognition) {
    for (Finding broken : recognition.contradictions()) {
      notes.warn(
          broken.type(),
          "The puzzle's own solution contradicts the %s at %s, so it is not given that meaning. %s"
              .formatted(broken.type(), broken.cells(), broken.message()));
    }
    Rulesets.bentCycleCages(recognition.puzzle())
        .forEach(bent -> notes.warn(bent.type(), bent.message()));
    return recognition.puzzle();
  }
}
