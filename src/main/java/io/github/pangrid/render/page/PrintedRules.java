package io.github.pangrid.render.page;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.sight.RulesText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules as a reader of paper needs them, who has no tool to show the ones that are only a
 * setting.
 */
final class PrintedRules {
  private PrintedRules() {}

  static String of(Puzzle puzzle) {
    String own =
        puzzle
            .metadata()
            .rules()
            .replace("\\n", "\n")
            .replaceAll("[\\u2028\\u2029\\u0085\\x0b\\f]", "\n")
            .replaceAll("\\h*+\n\\s*\n", "\n\n");
    return Stream.concat(
            Stream.of(own), unstated(puzzle).stream().map(rule -> Catalogue.of(rule).sentence()))
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** For a picture without rules. */
  static void reportUnstated(Puzzle puzzle, Losses losses) {
    for (Global rule : unstated(puzzle)) {
      losses.dropped(
          rule.type(),
          List.of(),
          "Neither the board nor the puzzle's rules text gives the rule \"%s\"."
              .formatted(Catalogue.traits(rule.type()).name()));
    }
  }

  /** The rules about the whole board that neither the text nor the drawing gives. */
  private static List<Global> unstated(Puzzle puzzle) {
    RulesText text = RulesText.of(puzzle);
    return puzzle.clues(Global.class).stream()
        .filter(rule -> rule != Global.DISTINCT_REGIONS && !text.states(rule))
        .filter(
            rule ->
                puzzle.annotations().stream()
                    .anyMatch(each -> each.clue() == rule && !each.inferred()))
        .distinct()
        .toList();
  }
}
