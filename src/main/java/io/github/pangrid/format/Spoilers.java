package io.github.pangrid.format;

import io.github.pangrid.codec.Json;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Tools;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Losses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes out of a puzzle all that could give its answer away. */
public final class Spoilers {
  /** What removing them does to a puzzle with fog. */
  public static final Warning UNCHECKED_FOG =
      new Warning("fog", "Without a solution, a wrong digit lifts the fog as a right one does.");

  private static final Pattern TELLING_KEY =
      Pattern.compile("(?i)solution|answer|replay|correct|success");
  private static final Pattern NO_ENTRY = Pattern.compile("[^\\p{L}\\p{N}]");

  /** A shorter run of digits may stand in a setting by chance. */
  private static final int SHORTEST_ANSWER = 8;

  private Spoilers() {}

  /**
   * The sources go since their links hold the answer, as does a puzzle link that stands for the
   * place of publication. The success message goes since it often holds the code.
   */
  public static Puzzle removed(Puzzle puzzle) {
    String answer = String.join("", puzzle.solution().digits().values());
    Map<String, String> extras = new HashMap<>();
    puzzle
        .extras()
        .forEach(
            (format, text) -> {
              JsonNode settings = Json.parse(text);
              prune(settings, answer);
              if (!settings.isEmpty()) {
                extras.put(format, Json.write(settings));
              }
            });
    Metadata texts = puzzle.metadata().with(Metadata.Field.SUCCESS_MESSAGE, "");
    boolean linksToItself =
        Pasted.puzzles(texts.get(Metadata.Field.URL))
            .anyMatch(link -> link.kind() != Address.Kind.PAGE);
    return puzzle.toBuilder()
        .solution(Solution.NONE)
        .progress(Solution.NONE)
        .sources(List.of())
        .extras(extras)
        .metadata(linksToItself ? texts.with(Metadata.Field.URL, "") : texts)
        .build();
  }

  /**
   * What is entered in a tool for setters is the setter's own working, and often most of the
   * answer. So it stays out of a link for solvers, where a solver's progress would go.
   */
  public static Puzzle withoutSettersNotes(Puzzle puzzle, String target, Losses losses) {
    if (puzzle.progress().isEmpty()
        || Tools.of(target).filter(Tool::isForSolvers).isEmpty()
        || puzzle.sources().stream()
            .flatMap(source -> Tools.of(source.format()).stream())
            .allMatch(Tool::isForSolvers)) {
      return puzzle;
    }
    losses.dropped(
        "progress",
        puzzle.progress().digits().keySet(),
        "The digits, pencil marks and colours that the setter entered are left out, since they"
            + " could give the answer away.");
    return puzzle.toBuilder().progress(Solution.NONE).build();
  }

  private static void prune(JsonNode node, String answer) {
    node.forEach(child -> prune(child, answer));
    if (node instanceof ObjectNode fields) {
      fields
          .properties()
          .removeIf(
              field ->
                  TELLING_KEY.matcher(field.getKey()).find() || spells(field.getValue(), answer));
    }
  }

  private static boolean spells(JsonNode value, String answer) {
    return answer.length() >= SHORTEST_ANSWER
        && NO_ENTRY.matcher(Json.write(value)).replaceAll("").contains(answer);
  }
}
