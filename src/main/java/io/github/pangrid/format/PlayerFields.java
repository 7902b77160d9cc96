package io.github.pangrid.format;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.notation.Box;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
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
 * triggers, a background image, and metadata kept in a cage's label.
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
  private static final double USUAL_OPACITY = 0.2;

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
    List<Fog.Trigger> triggers = new ArrayList<>();
    for (JsonNode pair : Loose.items(triggerEffects)) {
      JsonNode trigger = pair.path("trigger");
      JsonNode effect = pair.path("effect");
      if (Loose.text(trigger.path("type")).equals("cellvalue")
          && Loose.text(effect.path("type")).equals("foglight")) {
        triggers.add(
            new Fog.Trigger(
                cells(Loose.text(trigger.path("cell")), grid),
                cells(Loose.text(effect.path("cells")), grid)));
      } else {
        notes.cannotHold("fog", "A trigger whose effect is not to light fog is left out.");
      }
    }
    return new Fog(requireNonNullElse(lit, List.of()), !triggerEffects.isArray(), triggers);
  }

  /** The key turns the usual reveal off, so where both are wanted that reveal is spelled out. */
  public static void writeTriggers(Fog fog, Grid grid, ObjectNode root) {
    if (fog.digitsLightNeighbors() && fog.triggers().isEmpty()) {
      return;
    }
    List<Fog.Trigger> triggers = new ArrayList<>(fog.triggers());
    triggers.addAll(fog.digitsLightNeighbors() ? Fog.usualTriggers(grid) : List.of());
    ArrayNode pairs = root.putArray("triggereffect");
    for (Fog.Trigger trigger : triggers) {
      ObjectNode pair = pairs.addObject();
      pair.putObject("trigger").put("type", "cellvalue").put("cell", list(trigger.solved(), grid));
      pair.putObject("effect").put("type", "foglight").put("cells", list(trigger.lights(), grid));
    }
  }

  /** The 3×3 block that a correct digit lights. */
  public static List<Cell> around(Cell cell, Grid grid) {
    return Cell.block(cell.plus(-1, -1), cell.plus(1, 1)).stream().filter(grid::reaches).toList();
  }

  /** What the player shows round a drawing: a sixteenth of a cell more, out to quarters. */
  public static Box view(Box drawing) {
    Box padded = drawing.grown(0.06);
    return new Box(
        Math.floor(padded.left() * 4) / 4,
        Math.floor(padded.top() * 4) / 4,
        Math.ceil(padded.right() * 4) / 4,
        Math.ceil(padded.bottom() * 4) / 4);
  }

  /** Takes the background image out of the metadata. It is stretched over the whole view. */
  public static Optional<Image> takeImage(Map<String, JsonNode> metadata, Supplier<Box> drawing) {
    String url = Loose.text(take(metadata, "bgimage"));
    double opacity = Loose.number(take(metadata, "bgimageopacity"), USUAL_OPACITY);
    if (url.isBlank()) {
      return Optional.empty();
    }
    Box view = view(drawing.get());
    return Optional.of(
        new Image(
            url,
            new Point(view.left(), view.top()),
            view.width(),
            view.height(),
            opacity,
            Image.KEEP_ALL));
  }

  /** Reports every image but the first, and that one too if it does not just fill the view. */
  public static void reportImages(List<Mark> images, Box view, Target target, Losses losses) {
    Image image = (Image) images.get(0).figure();
    if (!view.equals(Box.of(image)) || image.clearAbove() != Image.KEEP_ALL) {
      losses.approximated(
          "image",
          List.of(),
          "The image is stretched over the whole puzzle, with all its pixels, so it may not line"
              + " up.");
    }
    images.stream()
        .skip(1)
        .forEach(
            other -> losses.dropped("image", List.of(), target.name() + " holds only one image."));
  }

  public static JsonNode take(Map<String, JsonNode> fields, String key) {
    return requireNonNullElse(fields.remove(key), MissingNode.getInstance());
  }

  public static List<String> takeTags(Map<String, JsonNode> metadata) {
    return metadata.get("tags") instanceof ArrayNode
        ? Loose.texts(take(metadata, "tags"))
        : List.of();
  }

  /** Takes a text out of the metadata. The player breaks lines at a backslash and an n, too. */
  public static String takeLines(Map<String, JsonNode> metadata, String key) {
    JsonNode value = take(metadata, key);
    return (value.isArray() ? String.join("\n", Loose.texts(value)) : Loose.text(value))
        .replace("\\n", "\n");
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
