package io.github.pangrid.format;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.Html;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.sight.PartRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The fields that SudokuPad's player reads from its own links and from f-puzzles links alike: fog
 * triggers, the rules of parts of the grid, and metadata kept in a cage's label.
 */
public final class PlayerFields {
  /** The texts that the player shows. */
  public static final Set<Metadata.Field> TEXTS =
      Set.of(
          Metadata.Field.TITLE,
          Metadata.Field.AUTHOR,
          Metadata.Field.RULES,
          Metadata.Field.SUCCESS_MESSAGE);

  private static final Pattern CELLS =
      Pattern.compile(
          "r(\\d{1,3})c(\\d{1,3})(?:-r(\\d{1,3})c(\\d{1,3}))?", Pattern.CASE_INSENSITIVE);

  private PlayerFields() {}

  /** Reads {@code r1c1r1c2} or {@code r1c1-r3c3}, which count from the margin's corner. */
  public static List<Cell> cells(String list, Grid grid) {
    Set<Cell> cells = new LinkedHashSet<>();
    for (Matcher match = CELLS.matcher(list); match.find(); ) {
      Cell from = cell(match, 1, grid);
      Cell to = match.group(3) == null ? from : cell(match, 3, grid);
      Cell last = grid.lastWithMargin();
      cells.addAll(
          Cell.block(
              from, new Cell(Math.min(to.row(), last.row()), Math.min(to.col(), last.col()))));
    }
    return cells.stream().filter(grid::reaches).toList();
  }

  private static Cell cell(Matcher match, int group, Grid grid) {
    return grid.firstWithMargin()
        .plus(
            Integer.parseInt(match.group(group)) - 1, Integer.parseInt(match.group(group + 1)) - 1);
  }

  private static String list(List<Cell> cells, Grid grid) {
    return cells.stream()
        .map(cell -> cell.plus(grid.margin().top(), grid.margin().left()).toString())
        .collect(Collectors.joining());
  }

  /** Null if there is neither a list of lit cells nor one of triggers. */
  public static @Nullable Fog fog(
      @Nullable List<Cell> lit, JsonNode triggerEffects, Grid grid, Notes notes) {
    if (lit == null && !triggerEffects.isArray()) {
      return null;
    }
    List<Cell> atStart = new ArrayList<>(requireNonNullElse(lit, List.of()));
    List<Fog.Trigger> triggers = new ArrayList<>();
    for (JsonNode pair : Lenient.items(triggerEffects)) {
      // The player never looks at a trigger's type, and one without cells is met at once.
      List<Cell> solved = cells(Lenient.text(pair.at("/trigger/cell")), grid);
      List<Cell> lights = cells(Lenient.text(pair.at("/effect/cells")), grid);
      if (!Lenient.text(pair.at("/effect/type")).equals("foglight") && !pair.isEmpty()) {
        notes.cannotHold("fog", "A trigger whose effect is not to light fog is left out.");
      } else if (solved.isEmpty()) {
        atStart.addAll(lights);
      } else {
        triggers.add(new Fog.Trigger(solved, lights));
      }
    }
    return new Fog(atStart, !triggerEffects.isArray(), triggers);
  }

  /** The key turns the usual reveal off, so where both are wanted that reveal is spelled out. */
  public static void writeTriggers(Fog fog, Grid grid, ObjectNode root) {
    if (fog.digitsLightNeighbors() && fog.triggers().isEmpty()) {
      return;
    }
    List<Fog.Trigger> triggers = new ArrayList<>(fog.triggers());
    triggers.addAll(fog.digitsLightNeighbors() ? Fog.usualTriggers(grid) : List.of());
    if (triggers.isEmpty()) {
      // In an f-puzzles link the player overlooks an empty list.
      triggers.add(new Fog.Trigger(List.of(), List.of()));
    }
    ArrayNode pairs = root.putArray("triggereffect");
    for (Fog.Trigger trigger : triggers) {
      ObjectNode pair = pairs.addObject();
      pair.putObject("trigger").put("type", "cellvalue").put("cell", list(trigger.solved(), grid));
      pair.putObject("effect").put("type", "foglight").put("cells", list(trigger.lights(), grid));
    }
  }

  /** Without the marks that a given hides for good. In fog they show until the given does. */
  public static PencilMarks shown(PencilMarks marks, Map<Cell, String> givens, @Nullable Fog fog) {
    Set<Cell> filled = new HashSet<>(fog == null ? givens.keySet() : fog.lit());
    filled.retainAll(givens.keySet());
    return Lettering.outside(filled, marks);
  }

  /** The 3×3 block that a correct digit lights. */
  public static List<Cell> around(Cell cell, Grid grid) {
    return Cell.block(cell.plus(-1, -1), cell.plus(1, 1)).stream().filter(grid::reaches).toList();
  }

  public static JsonNode take(Map<String, JsonNode> fields, String key) {
    return requireNonNullElse(fields.remove(key), MissingNode.getInstance());
  }

  public static List<String> takeTags(Map<String, JsonNode> metadata) {
    return metadata.get("tags") instanceof ArrayNode
        ? Lenient.texts(take(metadata, "tags"))
        : List.of();
  }

  /** Takes a text out of the metadata. The player breaks lines at a backslash and an n, too. */
  public static String takeLines(Map<String, JsonNode> metadata, String key) {
    return lines(take(metadata, key));
  }

  private static String lines(JsonNode value) {
    return (value.isArray() ? String.join("\n", Lenient.texts(value)) : Lenient.text(value))
        .replace("\\n", "\n");
  }

  /** The rules, followed by those that the player shows while a part of the grid is selected. */
  public static String withPartRules(String rules, Map<String, JsonNode> metadata, Grid grid) {
    StringJoiner all = new StringJoiner("\n\n").add(rules.strip());
    for (JsonNode part :
        metadata.get("grids") instanceof ArrayNode
            ? Lenient.items(take(metadata, "grids"))
            : List.<JsonNode>of()) {
      Cell from =
          grid.firstWithMargin()
              .plus(Lenient.integer(part.path("top"), 0), Lenient.integer(part.path("left"), 0));
      Cell to =
          from.plus(
              Lenient.integer(part.path("height"), 1) - 1,
              Lenient.integer(part.path("width"), 1) - 1);
      if (!part.isEmpty()) {
        all.add(
            PartRules.heading(
                    from, to, Lenient.text(part.path("title")), Lenient.text(part.path("author")))
                + "\n"
                + lines(part.path("rules")).strip());
      }
    }
    return all.toString();
  }

  /** Adds a cage's {@code key: text} to the metadata, and says whether the label had that form. */
  public static boolean addLabel(String label, Map<String, JsonNode> metadata) {
    int colon = label.indexOf(':');
    if (colon < 1) {
      return false;
    }
    String key = label.substring(0, colon);
    String text = label.substring(colon + 1).stripLeading();
    if (key.equals("rules")) {
      text = takeLines(metadata, key) + "\n" + Html.toPlain(text);
    }
    metadata.put(key, JsonNodeFactory.instance.stringNode(text));
    return true;
  }
}
