package io.github.pangrid.format;

import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.RulesetTags;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A tool that links are written for, and the losses that all such tools have in common.
 *
 * @param id its key in a puzzle's extras
 * @param name as its users spell it
 */
public record Target(String id, String name) {
  /** A field that names cells, or holds rules for a part of the grid, is a clue and no setting. */
  private static final Pattern CLUE_LIKE = Pattern.compile("\"R\\d+C\\d+\"|\"grids\":");

  /** The tool's own settings in a puzzle; an empty object if there are none. */
  public JsonNode extras(Puzzle puzzle) {
    String text = puzzle.extras().get(id);
    return text == null ? Json.object() : Json.parse(text);
  }

  /** The tool's own settings, without the addresses that no link may pass on. */
  public ObjectNode safeExtras(Puzzle puzzle, Losses losses) {
    ObjectNode extras = (ObjectNode) extras(puzzle);
    removeUnsafe(extras, losses);
    return extras;
  }

  private void removeUnsafe(JsonNode node, Losses losses) {
    for (Iterator<JsonNode> values = node.iterator(); values.hasNext(); ) {
      JsonNode value = values.next();
      removeUnsafe(value, losses);
      if (value.isString() && !WebAddress.isSafe(value.stringValue())) {
        values.remove();
        losses.dropped(
            "address",
            List.of(),
            "An address among the %s settings is left out, since it is a script or a local file."
                .formatted(name));
      }
    }
  }

  /** Settings as a puzzle holds them, with the keys in one order whatever the link's was. */
  public Map<String, String> asExtras(Map<String, JsonNode> settings) {
    return settings.isEmpty()
        ? Map.of()
        : Map.of(id, Json.write(Json.object().setAll(new TreeMap<>(settings))));
  }

  public void requireSquare(Grid grid) {
    if (!grid.isSquare()) {
      throw new PangridException(
          name + " cannot hold a " + grid.kind() + " board. Use penpa, json or a picture format");
    }
  }

  /**
   * Reports what the reader lacked, other tools' settings, and the texts that are not in {@code
   * held}.
   */
  public void reportLeftovers(Puzzle puzzle, Set<Metadata.Field> held, Losses losses) {
    puzzle.unread().forEach(message -> losses.dropped("unread", List.of(), message));
    reportDigits(puzzle, losses);
    puzzle
        .extras()
        .forEach(
            (format, text) -> {
              if (!format.equals(id)) {
                reportExtras(format, Json.parse(text), losses);
              }
            });
    for (Metadata.Field field : puzzle.metadata().texts().keySet()) {
      if (!held.contains(field)) {
        losses.setting(
            field.id(), name + " has no place for the puzzle's " + describe(field) + ".");
      }
    }
  }

  private static String describe(Metadata.Field field) {
    return switch (field) {
      case URL -> "web address";
      case RIGHTS -> "copyright notice";
      default -> field.id().replace('-', ' ');
    };
  }

  private void reportExtras(String tool, JsonNode extras, Losses losses) {
    String toolName = ForeignSettings.toolName(tool);
    Set<String> chosen = new LinkedHashSet<>();
    for (Map.Entry<String, JsonNode> extra : extras.properties()) {
      if (extra.getValue().isContainer()
          && CLUE_LIKE.matcher(Json.write(extra.getValue())).find()) {
        losses.dropped(
            extra.getKey(),
            List.of(),
            "The %s field \"%s\" has no known meaning and is left out."
                .formatted(toolName, extra.getKey()));
      } else {
        ForeignSettings.chosen(tool, extra.getKey(), extra.getValue()).forEach(chosen::add);
      }
    }
    if (!chosen.isEmpty()) {
      losses.setting(
          "extras",
          "%s has no place for what the puzzle had in %s: %s."
              .formatted(name, toolName, String.join(", ", chosen)));
    }
  }

  /** The puzzle's own tags, and those that name a rule set of which its rules text says nothing. */
  public static List<String> tags(Puzzle puzzle) {
    return Stream.concat(puzzle.metadata().tags().stream(), RulesetTags.of(puzzle).stream())
        .distinct()
        .toList();
  }

  private void reportDigits(Puzzle puzzle, Losses losses) {
    Grid grid = puzzle.grid();
    List<String> digits = grid.digits();
    if (digits.isEmpty() || (grid.rows() == grid.cols() && digits.equals(run(1, grid.rows())))) {
      return;
    }
    String named = String.join(", ", digits);
    for (int first : List.of(0, 1)) {
      if (digits.size() > 2 && digits.equals(run(first, digits.size()))) {
        named = first + " to " + digits.get(digits.size() - 1);
      }
    }
    losses.drawingOnly(
        "digits",
        List.of(),
        "%s does not know that the digits are %s: the rules must say so.".formatted(name, named));
  }

  private static List<String> run(int first, int count) {
    return IntStream.range(first, first + count).mapToObj(Integer::toString).toList();
  }
}
