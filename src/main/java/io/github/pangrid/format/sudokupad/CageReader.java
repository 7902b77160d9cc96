package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sorts the app's cages into what they are: clues, hidden rules, lit cells and metadata. */
final class CageReader {

  private static final Pattern PLACED_LABEL = Pattern.compile("r\\d++c\\d++\\s*+[:=](.+)");

  private final Coordinates coords;
  private final PartReader parts;
  private final Notes notes;
  private final List<Annotation> annotations = new ArrayList<>();
  private final List<List<Cell>> hiddenGroups = new ArrayList<>();
  private final HiddenGroups spelledOut;
  private @Nullable List<Cell> lit;

  CageReader(JsonNode root, Coordinates coords, PartReader parts, Notes notes) {
    this.coords = coords;
    this.parts = parts;
    this.notes = notes;
    adoptDrawnFogLabels(root, coords);
    if (root.path("foglight").isArray()) {
      light(coords.cells(root.path("foglight")));
    }
    Lenient.items(root.path("cages")).forEach(this::read);
    spelledOut = new HiddenGroups(coords.grid(), hiddenGroups);
  }

  private static void adoptDrawnFogLabels(JsonNode root, Coordinates coords) {
    FogLabels.adoptDrawn(
        Lenient.items(root.path("cages")).stream().filter(cage -> !cage.has("value")).toList(),
        cage -> coords.cells(cage.path("cells")),
        List.of(root.path("overlays")),
        "text",
        part -> Optional.of(part.path("center")).filter(Coordinates::isPair).map(coords::cellAt));
  }

  /** The {@code key: text} labels of the cages without cells. */
  static Map<String, JsonNode> metadata(JsonNode cages) {
    Map<String, JsonNode> metadata = new TreeMap<>();
    for (JsonNode cage : Lenient.items(cages)) {
      String label = Lenient.text(cage.path("value"));
      if (!Coordinates.isPair(cage.path("cells").path(0)) && !FogLabels.isLabel(label)) {
        PlayerFields.addLabel(label, metadata);
      }
    }
    return metadata;
  }

  /** A cage in the style of a region is one, though the app may not check it. */
  static boolean isRegion(JsonNode cage) {
    return Lenient.text(cage.path("style")).equals(Words.REGION_STYLE)
        && !Lenient.isTruthy(cage.path("hidden"))
        && Lenient.text(cage.path("value")).isBlank()
        && Lenient.first(cage, "outlineC", "borderColor").isMissingNode();
  }

  /** The cells that are lit from the start; null if nothing here asks for fog. */
  @Nullable List<Cell> lit() {
    return lit;
  }

  /** The rules that hidden cages spell out. */
  List<Annotation> rules() {
    return spelledOut.rules();
  }

  /** The cages that are no part of such a rule. */
  List<Annotation> cages() {
    return annotations.stream()
        .filter(
            cage ->
                cage.drawn()
                    || !(cage.clue() instanceof Cage group
                        && group.unique()
                        && spelledOut.explains(group.cells())))
        .toList();
  }

  private void light(List<Cell> cells) {
    lit = lit == null ? new ArrayList<>() : lit;
    if (!coords.grid().reachesAll(cells)) {
      notes.warn("fog", "A fog light outside the grid lights nothing, and is skipped.");
    }
    cells.stream().filter(coords.grid()::reaches).forEach(lit::add);
  }

  /** Where a cage has no value, the app shows the text of a {@code cageValue} such as r1c1=5. */
  private static String label(JsonNode cage) {
    String value = Lenient.text(cage.path("value")).strip();
    Matcher placed = PLACED_LABEL.matcher(Lenient.text(cage.path("cageValue")));
    return value.isEmpty() && placed.matches() ? placed.group(1).strip() : value;
  }

  private void read(JsonNode cage) {
    String label = label(cage);
    List<Cell> listed = coords.cells(cage.path("cells"));
    if (FogLabels.isLabel(label)) {
      List<Cell> named = PlayerFields.cells(label, coords.grid());
      light(Stream.concat(listed.stream(), named.stream()).toList());
      return;
    }
    if (isRegion(cage)) {
      return;
    }
    List<Cell> cells = listed.stream().filter(coords.grid()::reaches).toList();
    if (cells.size() < listed.size()) {
      notes.cannotHold("cage", "A cage's cells outside the grid are left out.");
    } else if (cells.isEmpty() && label.indexOf(':') < 1 && Lenient.isTruthy(cage.path("value"))) {
      notes.warn("cage", "A cage without cells is invisible, and is skipped.");
    }
    if (cells.isEmpty()) {
      return;
    }
    boolean ruleOnly =
        Set.of(Words.ROW_OR_COLUMN, Words.DISJOINT_GROUP).contains(Lenient.text(cage.path("type")));
    String usualStyle = ruleOnly ? "" : "killer";
    String style = cage.hasNonNull("style") ? Lenient.text(cage.path("style")) : usualStyle;
    boolean outlined = !style.isEmpty() && !style.equals("hidden");
    boolean drawn = !Lenient.isTruthy(cage.path("hidden")) && (outlined || !label.isEmpty());
    Optional<Area.Kind> area = Words.areaOf(style).filter(kind -> label.isEmpty());
    Clue clue = area.isPresent() ? new Area(area.get(), cells) : cage(cage, cells, label, drawn);
    if (!drawn && area.isEmpty() && Lenient.isTruthy(cage.path("unique"))) {
      hiddenGroups.add(clue.cells());
    } else if (ruleOnly && !drawn) {
      notes.warn(
          "cage",
          "SudokuPad allows repeats in a hidden row, column or group that is not marked unique. It"
              + " is kept as a hidden cage with no rule.");
    }
    Style look = drawn && area.isEmpty() ? style(cage, style, outlined) : Style.NONE;
    annotations.add(drawn ? new Annotation(clue).withStyle(look) : new Annotation(clue).undrawn());
  }

  /**
   * The app adds up nothing, so a number is only a label unless the cage also gives it as its sum.
   */
  private static Cage cage(JsonNode cage, List<Cell> cells, String label, boolean drawn) {
    Integer sum = Decimals.integer(Lenient.text(cage.path("sum")));
    boolean summed = sum != null && (label.equals(sum.toString()) || (label.isEmpty() && !drawn));
    return new Cage(
        cells, summed ? sum : null, summed ? "" : label, Lenient.isTruthy(cage.path("unique")));
  }

  private Style style(JsonNode cage, String style, boolean outlined) {
    Color outline = parts.color(Lenient.first(cage, "outlineC", "borderColor"), Color.BLACK);
    Color label = parts.color(Lenient.first(cage, "fontC", "textColor"), Color.BLACK);
    Style colors = Style.NONE.with(Style.COLOR, outline).with(Style.TEXT_COLOR, label);
    if (style.equals(Words.REGION_STYLE)) {
      double width = Coordinates.inCells(3);
      return colors.with(Style.DASH, 0.0).with(Style.INSET, 0.0).with(Style.WIDTH, width);
    }
    return outlined ? colors : colors.with(Style.COLOR, Color.CLEAR);
  }
}
