package io.github.pangrid.format.sudokupad;

import io.github.pangrid.format.Loose;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sorts the app's cages into what they are: clues, hidden rules, lit cells and metadata. */
final class CageReader {
  private static final Pattern FOG_LABEL =
      Pattern.compile("foglight(:.*)?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private final Sheet sheet;
  private final PartReader parts;
  private final Notes notes;
  private final List<Annotation> annotations = new ArrayList<>();
  private final List<List<Cell>> hiddenGroups = new ArrayList<>();
  private @Nullable List<Cell> lit;

  CageReader(JsonNode root, Sheet sheet, PartReader parts, Notes notes) {
    this.sheet = sheet;
    this.parts = parts;
    this.notes = notes;
    if (root.path("foglight").isArray()) {
      light(sheet.cells(root.path("foglight")));
    }
    for (JsonNode cage : Loose.items(root.path("cages"))) {
      read(cage);
    }
  }

  static boolean isFogLabel(String label) {
    return FOG_LABEL.matcher(label).matches();
  }

  /** The {@code key: text} labels of the cages without cells. */
  static Map<String, JsonNode> metadata(JsonNode cages) {
    Map<String, JsonNode> metadata = new TreeMap<>();
    for (JsonNode cage : Loose.items(cages)) {
      String label = Loose.text(cage.path("value"));
      if (!Sheet.isPair(cage.path("cells").path(0)) && !isFogLabel(label)) {
        PlayerFields.addLabel(label, metadata);
      }
    }
    return metadata;
  }

  /** A cage in the style of a region is one, though the app may not check it. */
  static boolean isRegion(JsonNode cage) {
    return Loose.text(cage.path("style")).equals("box")
        && !Loose.isTruthy(cage.path("hidden"))
        && Loose.text(cage.path("value")).isBlank()
        && Loose.first(cage, "outlineC", "borderColor").isMissingNode();
  }

  /** The cells that are lit from the start; null if nothing here asks for fog. */
  @Nullable List<Cell> lit() {
    return lit;
  }

  /** The rules that hidden cages spell out, then the other cages. */
  List<Annotation> annotations() {
    HiddenGroups groups = new HiddenGroups(sheet.grid(), hiddenGroups);
    List<Annotation> all = new ArrayList<>();
    groups
        .rules()
        .forEach(
            rule ->
                all.add(
                    rule instanceof Diagonal
                        ? new Annotation(rule).undrawn()
                        : new Annotation(rule)));
    for (Annotation annotation : annotations) {
      if (annotation.drawn() || !groups.explains(annotation.clue().cells())) {
        all.add(annotation);
      }
    }
    return all;
  }

  private void light(List<Cell> cells) {
    lit = lit == null ? new ArrayList<>() : lit;
    lit.addAll(onBoard(cells, "fog", "A fog light outside the grid is left out."));
  }

  private List<Cell> onBoard(List<Cell> cells, String what, String warning) {
    if (sheet.grid().reachesAll(cells)) {
      return cells;
    }
    notes.warn(what, warning);
    return cells.stream().filter(sheet.grid()::reaches).toList();
  }

  private void read(JsonNode cage) {
    String label = Loose.text(cage.path("value")).strip();
    List<Cell> listed = sheet.cells(cage.path("cells"));
    if (isFogLabel(label)) {
      light(
          Stream.concat(listed.stream(), PlayerFields.cells(label, sheet.grid()).stream())
              .toList());
      return;
    }
    List<Cell> cells =
        onBoard(
            listed,
            "cage",
            "A cage's cells outside the grid are left out, as they are in the app.");
    if (cells.isEmpty() || isRegion(cage)) {
      return;
    }
    boolean ruleOnly = Set.of("rowcol", "disjoint").contains(Loose.text(cage.path("type")));
    String style =
        cage.hasNonNull("style") ? Loose.text(cage.path("style")) : ruleOnly ? "" : "killer";
    boolean outlined = !style.isEmpty() && !style.equals("hidden");
    boolean drawn = !Loose.isTruthy(cage.path("hidden")) && (outlined || !label.isEmpty());
    Optional<Area.Kind> area = CageStyles.areaOf(style).filter(kind -> label.isEmpty());
    Annotation annotation =
        new Annotation(
            area.isPresent() ? new Area(area.get(), cells) : cage(cage, cells, label, drawn));
    if (!drawn && annotation.clue() instanceof Cage hidden && hidden.unique()) {
      hiddenGroups.add(hidden.cells());
    }
    annotations.add(
        drawn
            ? annotation.withStyle(area.isPresent() ? Style.NONE : style(cage, style, outlined))
            : annotation.undrawn());
  }

  /**
   * The app adds up nothing, so a number is only a label unless the cage also gives it as its sum.
   */
  private static Cage cage(JsonNode cage, List<Cell> cells, String label, boolean drawn) {
    Integer sum = Decimals.integer(Loose.text(cage.path("sum")));
    boolean summed = sum != null && (label.equals(sum.toString()) || (label.isEmpty() && !drawn));
    return new Cage(
        cells, summed ? sum : null, summed ? "" : label, Loose.isTruthy(cage.path("unique")));
  }

  private Style style(JsonNode cage, String style, boolean outlined) {
    Style colors =
        Style.NONE
            .with(
                Style.COLOR, parts.color(Loose.first(cage, "outlineC", "borderColor"), Color.BLACK))
            .with(
                Style.TEXT_COLOR,
                parts.color(Loose.first(cage, "fontC", "textColor"), Color.BLACK));
    if (style.equals("box")) {
      return colors
          .with(Style.DASH, 0.0)
          .with(Style.INSET, 0.0)
          .with(Style.WIDTH, Sheet.inCells(3));
    }
    return outlined ? colors : colors.with(Style.COLOR, Color.CLEAR);
  }
}
