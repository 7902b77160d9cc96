package io.github.pangrid.format.penpa.read;

import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Penpa+ has no fog, so setters ask SudokuPad's importer for it with cages and labels. */
record FogCages(ObjectLayer layer, Puzzle clues, Points points, Notes notes) {
  private static final Pattern TRIGGER = Pattern.compile("[A-Z]{1,2}");
  private static final Pattern FOG_WORD = Pattern.compile("(?i)\\bfog");

  /** The puzzle with fog in place of such cages. Their texts are taken out of the question. */
  Puzzle read(ImporterLabels labels) {
    List<ImporterLabels.Label> lists = labels.withKey(TextStyles.FOG_LABEL);
    if (!clues.grid().isSquare()) {
      lists.forEach(
          list ->
              notes.cannotHold("fog", "A fog light on a board that is not square is left out."));
      return clues;
    }
    Puzzle withLights = takeLights(lists);
    return withLights.fog() == null && speaksOfFog(clues.metadata()) ? takeTriggers() : withLights;
  }

  /** Lettered cages are common, so they are taken for fog only where the setter speaks of it. */
  private static boolean speaksOfFog(Metadata texts) {
    return FOG_WORD.matcher(texts.title() + " " + texts.rules()).find();
  }

  private static boolean asksForLight(String text) {
    return text.contains("FOGLIGHT") || text.strip().equalsIgnoreCase(TextStyles.FOG_LABEL);
  }

  private Puzzle takeLights(List<ImporterLabels.Label> lists) {
    Map<Cell, Cage> blankCages = new HashMap<>();
    Set<Cage> lights = new HashSet<>();
    for (Cage cage : clues.clues(Cage.class)) {
      if (cage.text().isEmpty()) {
        cage.cells().forEach(cell -> blankCages.putIfAbsent(cell, cage));
      } else if (asksForLight(cage.text())) {
        lights.add(cage);
      }
    }
    Predicate<Item> inBlankCage = text -> blankCages.containsKey(points.square(text.point()));
    for (Item text : layer.takeTexts(inBlankCage.and(each -> asksForLight(each.text())))) {
      lights.add(blankCages.get(points.square(text.point())));
    }
    Set<Cell> lit = new HashSet<>();
    for (ImporterLabels.Label list : lists) {
      lit.addAll(PlayerFields.cells(list.text(), clues.grid().withMargin(Margin.NONE)));
      Optional.ofNullable(blankCages.get(list.cell())).ifPresent(lights::add);
    }
    lights.forEach(cage -> lit.addAll(cage.cells()));
    Fog fog = new Fog(List.copyOf(lit), /* digitsLightNeighbors= */ true, List.of());
    return lights.isEmpty() && lists.isEmpty()
        ? clues
        : ImporterLabels.without(clues, lights::contains).fog(fog).build();
  }

  /** Solving the cells that show a letter lights the cages with that label. The rest is lit. */
  private Puzzle takeTriggers() {
    Map<String, List<Cell>> fogged = new HashMap<>();
    for (Cage cage : clues.clues(Cage.class)) {
      if (TRIGGER.matcher(cage.text()).matches()) {
        fogged.computeIfAbsent(cage.text(), unused -> new ArrayList<>()).addAll(cage.cells());
      }
    }
    Map<String, List<Cell>> solved = new TreeMap<>();
    Predicate<Item> onBoard = text -> clues.grid().contains(points.square(text.point()));
    for (Item text :
        layer.takeTexts(onBoard.and(each -> fogged.containsKey(each.text().strip())))) {
      Cell cell = points.square(text.point());
      solved.computeIfAbsent(text.text().strip(), unused -> new ArrayList<>()).add(cell);
    }
    if (solved.isEmpty()) {
      return clues;
    }
    notes.warn(
        "fog",
        "The cages and letters "
            + String.join(", ", solved.keySet())
            + " are read as fog and its triggers, as SudokuPad's importer reads them.");
    List<Fog.Trigger> triggers = new ArrayList<>();
    solved.forEach(
        (text, cells) ->
            triggers.add(new Fog.Trigger(cells, fogged.getOrDefault(text, List.of()))));
    Set<Cell> lit = new HashSet<>(clues.grid().cells());
    triggers.forEach(trigger -> trigger.lights().forEach(lit::remove));
    Fog fog = new Fog(List.copyOf(lit), /* digitsLightNeighbors= */ false, triggers);
    return ImporterLabels.without(clues, cage -> solved.containsKey(cage.text())).fog(fog).build();
  }
}
