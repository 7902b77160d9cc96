package io.github.pangrid.render;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.recognise.RulesText;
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
    return Stream.concat(Stream.of(own), unstated(puzzle).stream().map(PrintedRules::sentence))
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** The rules about the whole board that neither the text nor the drawing gives. */
  static List<Global> unstated(Puzzle puzzle) {
    return puzzle.annotations().stream()
        .filter(annotation -> !annotation.inferred())
        .map(Annotation::clue)
        .filter(
            clue ->
                clue instanceof Global
                    && clue != Global.DISTINCT_REGIONS
                    && !RulesText.of(puzzle).states(clue))
        .map(Global.class::cast)
        .distinct()
        .toList();
  }

  private static String sentence(Global rule) {
    return switch (rule) {
      case DISTINCT_REGIONS -> "No digit repeats in a region.";
      case DISJOINT_GROUPS -> "Cells in the same place within their boxes hold different digits.";
      case ANTI_KNIGHT -> "Cells a knight’s move apart hold different digits.";
      case ANTI_KING -> "Cells a king’s move apart hold different digits.";
      case NON_CONSECUTIVE ->
          "Cells that share an edge without a dot do not hold consecutive digits.";
      case NEGATIVE_RATIO ->
          "Cells that share an edge without a dot do not hold digits in a ratio of 1:2.";
      case NEGATIVE_XV -> "Cells that share an edge without an X or a V do not add up to 10 or 5.";
    };
  }
}
