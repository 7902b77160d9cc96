package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Heading;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Gathers fog from the three kinds of constraint that speak of it. */
final class FogReader {
  /** A digit lights its own cell, those at its sides and those at its corners. */
  static final Set<Integer> USUAL_PATTERNS = Set.of(0, 1, 2);

  private static final int KNIGHT = 3;
  private static final int ROW = 4;
  private static final int COLUMN = 5;

  private final PlaceIds ids;
  private final Notes notes;
  private final List<Cell> lit = new ArrayList<>();
  private final List<Fog.Trigger> triggers = new ArrayList<>();
  private boolean present;
  private boolean hasOwnTriggers;
  private boolean usual;

  FogReader(PlaceIds ids, Notes notes) {
    this.ids = ids;
    this.notes = notes;
  }

  void light(List<Cell> cells) {
    present = true;
    lit.addAll(cells);
  }

  void readLights(JsonNode constraint) {
    light(ids.cells(constraint.path("cells")));
    // Version 1.4 keeps triggers here.
    Set<Cell> overridden = new HashSet<>();
    for (Map.Entry<String, JsonNode> trigger : constraint.path("triggers").properties()) {
      Cell cell = ids.cell((int) Lenient.number(trigger.getKey(), -1));
      overridden.add(cell);
      triggers.add(new Fog.Trigger(List.of(cell), ids.cells(trigger.getValue())));
    }
    if (!overridden.isEmpty()) {
      addPatterns(
          Lenient.isTruthy(constraint.path("useDefaults")) ? USUAL_PATTERNS : Set.of(), overridden);
    }
  }

  void readTriggers(JsonNode constraint) {
    present = true;
    for (JsonNode trigger : Lenient.items(constraint.path("triggers"))) {
      List<Cell> lights =
          Lenient.items(constraint.path("effects")).stream()
              .filter(effect -> effect.path("label").equals(trigger.path("label")))
              .flatMap(effect -> ids.cells(effect.path("cells")).stream())
              .toList();
      if (!lights.isEmpty()) {
        triggers.add(new Fog.Trigger(ids.cells(trigger.path("cells")), lights));
      }
    }
    Set<Integer> patterns = new HashSet<>();
    Lenient.items(constraint.path("patterns")).forEach(id -> patterns.add(Lenient.integer(id, -1)));
    if (patterns.removeIf(pattern -> pattern < 0 || pattern > COLUMN)) {
      notes.cannotHold("fog", "A pattern by which digits light fog is unknown, and is left out.");
    }
    addPatterns(patterns, Set.copyOf(ids.cells(constraint.path("overrides"))));
  }

  private void addPatterns(Set<Integer> patterns, Set<Cell> exempt) {
    hasOwnTriggers = true;
    if (patterns.equals(USUAL_PATTERNS) && exempt.isEmpty()) {
      usual = true;
    } else if (!patterns.isEmpty()) {
      for (Cell cell : ids.grid().cells()) {
        if (!exempt.contains(cell)) {
          Stream<Cell> lights = patterns.stream().flatMap(pattern -> lights(cell, pattern));
          triggers.add(
              new Fog.Trigger(List.of(cell), lights.filter(ids.grid()::contains).toList()));
        }
      }
      Limit.ELEMENTS.check(triggers.stream().mapToLong(trigger -> trigger.lights().size()).sum());
    }
  }

  /** In the app's order: the cell, its sides, its corners, a knight's move, its row, its column. */
  private Stream<Cell> lights(Cell cell, int pattern) {
    if (pattern == ROW) {
      return ids.grid().ray(new Cell(cell.row(), 0), Heading.RIGHT).stream();
    }
    if (pattern == COLUMN) {
      return ids.grid().ray(new Cell(0, cell.col()), Heading.DOWN).stream();
    }
    int squaredDistance = pattern == KNIGHT ? 5 : pattern;
    return Cell.block(cell.plus(-2, -2), cell.plus(2, 2)).stream()
        .filter(
            other ->
                Math.round(Math.pow(other.center().distance(cell.center()), 2)) == squaredDistance);
  }

  @Nullable Fog fog() {
    return present ? new Fog(lit, usual || !hasOwnTriggers, triggers) : null;
  }
}
