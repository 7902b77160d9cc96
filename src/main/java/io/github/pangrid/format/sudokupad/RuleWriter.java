package io.github.pangrid.format.sudokupad;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Json;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the annotations that the app has a word for: regions, cages and the rules that it checks.
 */
final class RuleWriter {
  private final Puzzle puzzle;
  private final Sheet sheet;
  private final ObjectNode root;
  private final Losses losses;
  private final boolean usualRowsAndColumns;

  RuleWriter(Puzzle puzzle, ObjectNode root, Losses losses) {
    this.puzzle = puzzle;
    this.root = root;
    this.losses = losses;
    sheet = new Sheet(puzzle.grid());
    usualRowsAndColumns = appChecksJustTheBoard(puzzle);
  }

  /**
   * The app checks the rows and columns of the box round all regions, cages and solution digits.
   */
  private static boolean appChecksJustTheBoard(Puzzle puzzle) {
    Grid grid = puzzle.grid();

    if (!puzzle.clues(Latin.class).equals(List.of(Groups.wholeBoard(grid)))
        || !grid.holes().isEmpty()) {
      return false;
    }
    List<Cell> active = new ArrayList<>(puzzle.solution().digits().keySet());
    grid.regions().forEach(active::addAll);
    puzzle.clues(Cage.class).forEach(cage -> active.addAll(cage.cells()));
    puzzle.clues(Area.class).forEach(area -> active.addAll(area.cells()));
    Box checked =
        active.isEmpty() ? new Sheet(grid).bounds() : Box.around(grid.centers(active)).grown(0.5);
    return checked.equals(Box.of(grid));
  }

  /** The flags are always stated, or the app would guess them from the wording of the rules. */
  void writeFlagsAndRegions(ObjectNode metadata) {
    metadata
        .put("antiknight", puzzle.has(Clue.Global.ANTI_KNIGHT))
        .put("antiking", puzzle.has(Clue.Global.ANTI_KING));
    if (!usualRowsAndColumns) {
      metadata.put("norowcol", true);
    }
    boolean distinct = puzzle.has(Clue.Global.DISTINCT_REGIONS);
    for (List<Cell> region : puzzle.grid().regions()) {
      if (distinct) {
        root.withArrayProperty("regions").add(sheet.pairs(region));
      } else {
        cage(region, false).put("style", "box");
      }
    }
  }

  /** Returns whether the annotation still needs drawing. */
  boolean write(Annotation annotation) {
    Clue clue = annotation.clue();
    if (clue instanceof Latin latin) {
      (usualRowsAndColumns ? List.<List<Cell>>of() : latin.groups())
          .forEach(group -> hiddenGroup(group, "rowcol"));
    } else if (clue instanceof Clue.Global rule) {
      writeGlobal(rule);
    } else if (clue instanceof Cage cage) {
      return writeCage(cage, annotation);
    } else if (clue instanceof Area area) {
      boolean usualLook = hasUsualLook(annotation);
      hide(
          cage(area.cells(), area.kind() == Area.Kind.EXTRA_REGION)
              .put("style", CageStyles.OF_AREAS.get(area.kind())),
          !usualLook);
      return !usualLook;
    } else if (clue instanceof Diagonal diagonal) {
      return writeDiagonal(diagonal, annotation);
    } else {
      Sheet.TARGET.reportWordless(puzzle, annotation, losses);
      return !writeAsCage(annotation);
    }
    return false;
  }

  private void writeGlobal(Clue.Global rule) {
    String notice = SudokuPadReader.NOTICES.get(rule);
    if (notice != null) {
      root.withArrayProperty("global").add(notice);
    }
    if (rule == Clue.Global.DISJOINT_GROUPS) {
      Groups.disjoint(puzzle.grid()).forEach(group -> hiddenGroup(group, "disjoint"));
    }
  }

  private boolean writeCage(Cage cage, Annotation annotation) {
    Look look = Catalogue.look(puzzle, annotation);
    ObjectNode json = cage(cage.cells(), cage.unique());
    boolean labelIsSafe = !cage.label().contains("\n") && !FogLabels.isLabel(cage.label());
    Json.putFilled(json, "value", labelIsSafe ? cage.text() : "");
    if (cage.sum() != null) {
      json.put("sum", cage.sum().intValue());
    }
    boolean shown = annotation.drawn() && labelIsSafe && putLook(look, json);
    hide(json, !shown);
    return !shown;
  }

  /** A tile or a cycle's cage, with nothing that the app would check. */
  private boolean writeAsCage(Annotation annotation) {
    Clue clue = annotation.clue();
    if (!annotation.drawn()
        || !(clue instanceof Tile
            || (clue instanceof Cycle cycle && cycle.rule() == Cycle.Rule.COMPLETE))) {
      return false;
    }
    ObjectNode json = cage(clue.cells(), false);
    Json.putFilled(json, "value", clue instanceof Tile tile ? Integer.toString(tile.steps()) : "");
    boolean shown = putLook(Catalogue.look(puzzle, annotation), json);
    hide(json, !shown);
    return shown;
  }

  /** False for a solid outline inside the cells, which the app does not have. */
  private static boolean putLook(Look look, ObjectNode json) {
    boolean solid = look.get(Style.DASH) == 0;
    if (solid && look.get(Style.INSET) != 0) {
      return false;
    }
    Color outline = look.get(Style.COLOR);
    Json.putFilled(json, "style", solid ? "box" : "");
    Json.putFilled(
        json,
        "outlineC",
        outline.equals(Color.BLACK) && !solid ? "" : DrawingWriter.strokeColor(outline));
    Color label = look.get(Style.TEXT_COLOR);
    Json.putFilled(
        json, "fontC", label.equals(Color.BLACK) ? "" : DrawingWriter.strokeColor(label));
    return true;
  }

  private boolean writeDiagonal(Diagonal diagonal, Annotation annotation) {
    if (hasUsualLook(annotation) && Features.mainDiagonals(puzzle.grid()).contains(diagonal)) {
      root.withArrayProperty("lines")
          .addObject()
          .put("color", Features.DIAGONAL_COLOR)
          .put("thickness", 2)
          .set("wayPoints", Json.array(Features.ends(diagonal), sheet::pair));
      return false;
    }
    hiddenGroup(diagonal.cells(), "rowcol");
    return true;
  }

  private boolean hasUsualLook(Annotation annotation) {
    return annotation.drawn()
        && annotation.style().isEmpty()
        && !puzzle.styles().containsKey(annotation.type());
  }

  private void hiddenGroup(List<Cell> cells, String type) {
    hide(cage(cells, true).put("type", type), true);
  }

  private static void hide(ObjectNode cage, boolean hidden) {
    if (hidden) {
      cage.put("hidden", true);
    }
  }

  private ObjectNode cage(List<Cell> cells, boolean unique) {
    return root.withArrayProperty("cages")
        .addObject()
        .set("cells", sheet.pairs(cells))
        .put("unique", unique);
  }
}
