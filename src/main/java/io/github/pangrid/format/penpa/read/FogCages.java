package io.github.pangrid.format.penpa.read;

import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.format.penpa.wire.PenpaFile;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Penpa+ has no fog, so setters ask SudokuPad's importer for it with cages and labels. */
final class FogCages {
  private static final Pattern TRIGGER = Pattern.compile("[A-Z]{1,2}");
  private static final Pattern FOG_WORD = Pattern.compile("(?i)\\bfog");

  private final ObjectLayer layer;
  private final Board board;
  private final List<Annotation> annotations;
  private final Notes notes;

  private FogCages(PenpaFile file, Puzzle clues, Notes notes) {
    this.notes = notes;
    layer = file.question();
    board = file.board();
    annotations = new ArrayList<>(clues.annotations());
  }

  /** The puzzle with fog in place of such cages. Their texts are taken out of the question. */
  static Puzzle read(Puzzle clues, PenpaFile file, ImporterLabels labels, Notes notes) {
    if (!clues.grid().isSquare()) {
      labels
          .withKey(TextStyles.FOG_LABEL)
          .forEach(
              label ->
                  notes.cannotHold(
                      "fog", "A fog light on a board that is not square is left out."));
      return clues;
    }
    FogCages cages = new FogCages(file, clues, notes);
    Fog fog = cages.takeLights(labels.withKey(TextStyles.FOG_LABEL));
    if (fog == null && speaksOfFog(clues.metadata())) {
      fog = cages.takeTriggers();
    }
    return fog == null ? clues : clues.toBuilder().fog(fog).annotations(cages.annotations).build();
  }

  /** Lettered cages are common, so they are taken for fog only where the setter speaks of it. */
  private static boolean speaksOfFog(Metadata texts) {
    return FOG_WORD.matcher(texts.title() + " " + texts.rules()).find();
  }

  private static boolean asksForLight(String text) {
    return text.contains("FOGLIGHT") || text.strip().equalsIgnoreCase(TextStyles.FOG_LABEL);
  }

  private @Nullable Fog takeLights(List<ImporterLabels.Label> lists) {
    Map<Cell, Cage> blankCages = new HashMap<>();
    Set<Cage> lights = new HashSet<>();
    for (Cage cage : cages()) {
      if (cage.text().isEmpty()) {
        cage.cells().forEach(cell -> blankCages.putIfAbsent(cell, cage));
      } else if (asksForLight(cage.text())) {
        lights.add(cage);
      }
    }
    takeTexts(
        (text, cell) -> {
          Cage cage = asksForLight(text) ? blankCages.get(cell) : null;
          if (cage != null) {
            lights.add(cage);
          }
          return cage != null;
        });
    Set<Cell> lit = new HashSet<>();
    Grid bare = board.grid().withMargin(Margin.NONE);
    for (ImporterLabels.Label list : lists) {
      lit.addAll(PlayerFields.cells(list.text(), bare));
      Cage around = blankCages.get(list.cell());
      if (around != null) {
        lights.add(around);
      }
    }
    lights.forEach(cage -> lit.addAll(cage.cells()));
    annotations.removeIf(
        annotation -> annotation.clue() instanceof Cage cage && lights.contains(cage));
    return lights.isEmpty() && lists.isEmpty() ? null : new Fog(List.copyOf(lit), true, List.of());
  }

  /** Solving the cells that show a letter lights the cages with that label. The rest is lit. */
  private @Nullable Fog takeTriggers() {
    Map<String, List<Cell>> fogged = new HashMap<>();
    cages().stream()
        .filter(cage -> TRIGGER.matcher(cage.text()).matches())
        .forEach(
            cage ->
                fogged
                    .computeIfAbsent(cage.text(), unused -> new ArrayList<>())
                    .addAll(cage.cells()));
    Map<String, List<Cell>> solved = new TreeMap<>();
    takeTexts(
        (text, cell) ->
            fogged.containsKey(text)
                && board.grid().contains(cell)
                && solved.computeIfAbsent(text, unused -> new ArrayList<>()).add(cell));
    if (solved.isEmpty()) {
      return null;
    }
    notes.warn(
        "fog",
        "The cages and letters "
            + String.join(", ", solved.keySet())
            + " are read as fog and its triggers, as SudokuPad's importer reads them.");
    annotations.removeIf(
        each -> each.clue() instanceof Cage cage && solved.containsKey(cage.text()));
    List<Fog.Trigger> triggers = new ArrayList<>();
    solved.forEach(
        (text, cells) ->
            triggers.add(new Fog.Trigger(cells, fogged.getOrDefault(text, List.of()))));
    Set<Cell> lit = new HashSet<>(board.grid().cells());
    triggers.forEach(trigger -> trigger.lights().forEach(lit::remove));
    return new Fog(List.copyOf(lit), false, triggers);
  }

  private List<Cage> cages() {
    return annotations.stream()
        .map(Annotation::clue)
        .filter(Cage.class::isInstance)
        .map(Cage.class::cast)
        .toList();
  }

  /** Offers each text with its cell, and removes those for which the reader returns true. */
  private void takeTexts(BiPredicate<String, Cell> reader) {
    for (Element element : List.of(Element.NUMBER, Element.NUMBER_S)) {
      layer.take(
          element,
          text ->
              reader.test(
                  TextStyles.text(text).strip(),
                  Cell.containing(board.points().position(text.point()))));
    }
  }
}
