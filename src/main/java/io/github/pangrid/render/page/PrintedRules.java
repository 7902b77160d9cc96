package io.github.pangrid.render.page;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant;
import io.github.pangrid.report.internal.Losses;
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
            Stream.of(own, departures(puzzle)).filter(text -> !text.isEmpty()),
            new MissingRules(puzzle).sentences(PrintedRules::isUnseen).stream())
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** How the puzzle differs from its genre, unless its own rules say so. */
  private static String departures(Puzzle puzzle) {
    return GenreTable.stated(puzzle)
        .map(GenreText::departures)
        .filter(text -> !puzzle.metadata().rules().contains(text))
        .orElse("");
  }

  /** For a picture without rules. */
  static void reportUnstated(Puzzle puzzle, Losses losses) {
    if (!departures(puzzle).isEmpty()) {
      losses.dropped("genre", List.of(), "The board does not show this: " + departures(puzzle));
    }
    for (Clue rule : unstated(puzzle)) {
      losses.dropped(
          rule.type(),
          List.of(),
          "Neither the board nor the puzzle's rules text gives the rule \"%s\"."
              .formatted(Catalogue.traits(rule.type()).name()));
    }
  }

  /** The rules about the whole board that neither the text nor the drawing gives. */
  private static List<Clue> unstated(Puzzle puzzle) {
    MissingRules rules = new MissingRules(puzzle);
    return puzzle.annotations().stream()
        .filter(each -> isUnseen(each.clue()) && !rules.explains(each))
        .map(Annotation::clue)
        .distinct()
        .toList();
  }

  private static boolean isUnseen(Clue clue) {
    return (clue instanceof Clue.Global || clue instanceof Variant || clue instanceof Clue.Hidden)
        && !Groups.isSudokuRule(clue)
        && !Catalogue.of(clue).hasDrawing();
  }
}
