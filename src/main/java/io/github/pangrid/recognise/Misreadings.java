package io.github.pangrid.recognise;

import io.github.pangrid.infer.Reading;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Relation;
import io.github.pangrid.sight.RulesText;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds where the phrases, which go by a few words, took a sentence for a standard rule that the
 * sayings read as another: "digits on a white dot have a difference of 2".
 */
final class Misreadings {
  /** The standard kinds that set a condition on neighbours. */
  private static final Set<String> OF_NEIGHBOURS =
      Set.of("difference", "ratio", "whisper", "parity", "modular");

  private Misreadings() {}

  /** The standard clues that lie where a relation does, and that no other sentence states. */
  static Set<Clue> in(Puzzle puzzle, RulesText rules, Reading reading) {
    Set<Set<Cell>> related =
        puzzle.clues(Relation.class).stream()
            .map(relation -> Set.copyOf(relation.cells()))
            .collect(Collectors.toSet());
    List<Clue> rivals =
        puzzle.annotations().stream()
            .filter(each -> each.inferred() && OF_NEIGHBOURS.contains(each.type()))
            .map(Annotation::clue)
            .filter(clue -> !related.isEmpty() && related.contains(Set.copyOf(clue.cells())))
            .filter(clue -> rules.stance(clue.type()) != RulesText.Stance.SILENT)
            .toList();
    if (rivals.isEmpty()) {
      return Set.of();
    }
    String rest = RulesText.inForce(puzzle);
    for (String sentence : new StatedClues(puzzle, rules, reading).sentencesOf("relation")) {
      rest = rest.replace(sentence, "");
    }
    RulesText others = RulesText.of(rest);
    return rivals.stream().filter(clue -> !others.states(clue)).collect(Collectors.toSet());
  }
}
