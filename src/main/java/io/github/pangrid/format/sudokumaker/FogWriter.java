package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.Fogged;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes fog, and reports the marks that the app's fog treats in another way. */
final class FogWriter {
  private FogWriter() {}

  static List<ObjectNode> constraints(Puzzle puzzle, Board board, Losses losses) {
    Fog fog = puzzle.fog();
    if (fog == null) {
      return List.of();
    }
    Set<Cell> outside = new TreeSet<>(Fogged.cells(puzzle));
    ObjectNode lights =
        ConstraintType.FOG_LIGHTS.blank().set("cells", board.ids().ids(within(board, fog.lit())));
    ObjectNode triggers = ConstraintType.FOG_TRIGGERS.blank();
    if (fog.digitsLightNeighbors()) {
      triggers.set(
          "patterns", Json.array(new TreeSet<>(FogReader.USUAL_PATTERNS), IntNode::valueOf));
    }
    for (Fog.Trigger trigger : fog.triggers()) {
      outside.addAll(trigger.solved());
      List<Cell> lit = within(board, trigger.lights());
      if (board.grid().reachesAll(trigger.solved()) && !lit.isEmpty()) {
        String label = Integer.toString(triggers.path("triggers").size() + 1);
        triggers
            .withArrayProperty("triggers")
            .addObject()
            .put("label", label)
            .set("cells", board.ids().ids(trigger.solved()));
        triggers
            .withArrayProperty("effects")
            .addObject()
            .put("label", label)
            .set("cells", board.ids().ids(lit));
      }
    }
    outside.removeIf(board::holds);
    if (!outside.isEmpty()) {
      losses.dropped(
          "fog",
          outside,
          "Sudoku Maker has no fog outside its grid: what lies there is shown, and lights"
              + " nothing.");
    }
    return fog.digitsLightNeighbors() && !triggers.has("triggers")
        ? List.of(lights)
        : List.of(lights, triggers);
  }

  private static List<Cell> within(Board board, List<Cell> cells) {
    return cells.stream().filter(board::holds).toList();
  }

  /** The marks that can be drawn. The app's fog covers them all. */
  static List<Mark> drawable(List<Mark> marks, Puzzle puzzle, Losses losses) {
    if (puzzle.fog() == null) {
      return marks;
    }
    Set<Cell> fogged = Set.copyOf(Fogged.cells(puzzle));
    for (Mark mark : marks) {
      List<Cell> cells =
          mark.fog() == Mark.InFog.COVERED
              ? List.of()
              : Footprint.cellsOf(puzzle.grid(), mark.figure());
      if (mark.fog() == Mark.InFog.ONLY) {
        losses.dropped(
            "drawing",
            cells,
            "Sudoku Maker cannot draw on the fog itself, so that drawing is left out.");
      } else if (cells.stream()
          .anyMatch(cell -> fogged.contains(cell) && puzzle.grid().contains(cell))) {
        losses.dropped(
            "fog",
            cells,
            "This drawing showed through the fog, and in Sudoku Maker the fog hides it.");
      }
    }
    return marks.stream().filter(mark -> mark.fog() != Mark.InFog.ONLY).toList();
  }
}
