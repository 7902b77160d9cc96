package io.github.pangrid.format.sudokupad;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Json;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Vocabulary;
import io.github.pangrid.format.Vocabulary.Said;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the annotations that the app has a word for: regions, cages and the rules that it checks.
 */
final class RuleWriter {
  static final Vocabulary<RuleWriter> WORDS =
      new Vocabulary<>(Words.TARGET, RuleWriter::plainCage)
          .word("latin", Latin.class, RuleWriter::latin)
          // The regions are written with the flags.
          .word("distinct-regions", Global.class, (writer, rule, annotation) -> Said.WHOLE)
          .words(Words.NOTICES.keySet(), Global.class, RuleWriter::global)
          .word("diagonal", Diagonal.class, RuleWriter::diagonal)
          .word("cage", Cage.class, RuleWriter::killer)
          .words(Words.CAGE_STYLES.keySet(), Area.class, RuleWriter::area);

  private final Puzzle puzzle;
  private final Coordinates coords;
  private final ObjectNode root;
  private final boolean usualRowsAndColumns;

  RuleWriter(Puzzle puzzle, ObjectNode root) {
    this.puzzle = puzzle;
    this.root = root;
    coords = new Coordinates(puzzle.grid());
    usualRowsAndColumns = appChecksJustTheBoard();
  }

  /**
   * The app checks the rows and columns of the box round all regions, cages and solution digits.
   */
  private boolean appChecksJustTheBoard() {
    Grid grid = puzzle.grid();
    if (!puzzle.clues(Latin.class).equals(List.of(Groups.wholeBoard(grid)))
        || !grid.holes().isEmpty()) {
      return false;
    }
    List<Cell> active = new ArrayList<>(puzzle.solution().digits().keySet());
    grid.regions().forEach(active::addAll);
    puzzle.clues(Cage.class).forEach(cage -> active.addAll(cage.cells()));
    puzzle.clues(Area.class).forEach(area -> active.addAll(area.cells()));
    Box checked = active.isEmpty() ? coords.bounds() : Box.around(grid.centers(active)).grown(0.5);
    return checked.equals(Box.of(grid));
  }

  /** The flags are always stated, or the app would guess them from the wording of the rules. */
  void writeFlagsAndRegions(ObjectNode metadata) {
    for (Global rule : List.of(Global.ANTI_KNIGHT, Global.ANTI_KING)) {
      metadata.put(Words.NOTICES.get(rule), puzzle.has(rule));
    }
    if (!usualRowsAndColumns) {
      metadata.put(Words.NO_ROWS_AND_COLUMNS, true);
    }
    boolean distinct = puzzle.has(Global.DISTINCT_REGIONS);
    insist(distinct, metadata);
    for (List<Cell> region : puzzle.grid().regions()) {
      if (distinct) {
        root.withArrayProperty("regions").add(coords.pairs(region));
      } else {
        cage(region, /* unique= */ false).put("style", Words.REGION_STYLE);
      }
    }
  }

  /** A reader takes sudoku's rules for a mere habit of the app where the digits break them. */
  private void insist(boolean distinct, ObjectNode metadata) {
    Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
    if (usualRowsAndColumns
        && Groups.anyRepeats(Groups.wholeBoard(puzzle.grid()).groups(), digits)) {
      metadata.withArrayProperty(Words.INSISTED).add(Words.ROW_OR_COLUMN);
    }
    if (distinct
        && !puzzle.grid().regions().isEmpty()
        && !BoardReader.mayHoldDistinct(puzzle.grid(), digits)) {
      metadata.withArrayProperty(Words.INSISTED).add(Words.REGIONS);
    }
  }

  private Said latin(Latin block, Annotation annotation) {
    if (!usualRowsAndColumns) {
      block.groups().forEach(group -> hiddenGroup(group, Words.ROW_OR_COLUMN));
    }
    return Said.WHOLE;
  }

  private Said global(Global rule, Annotation annotation) {
    root.withArrayProperty("global").add(Words.NOTICES.get(rule));
    if (rule == Global.DISJOINT_GROUPS) {
      Groups.disjoint(puzzle.grid()).forEach(group -> hiddenGroup(group, Words.DISJOINT_GROUP));
    }
    return Said.WHOLE;
  }

  private Said area(Area area, Annotation annotation) {
    ObjectNode json = cage(area.cells(), area.kind() == Area.Kind.EXTRA_REGION);
    return shownIf(hasUsualLook(annotation), json.put("style", Words.CAGE_STYLES.get(area.kind())));
  }

  private Said killer(Cage cage, Annotation annotation) {
    Look look = Catalogue.look(puzzle, annotation);
    ObjectNode json = cage(cage.cells(), cage.unique());
    boolean labelIsSafe = !cage.label().contains("\n") && !FogLabels.isLabel(cage.label());
    Json.putFilled(json, "value", labelIsSafe ? cage.text() : "");
    if (cage.sum() != null) {
      json.put("sum", cage.sum().intValue());
    }
    return shownIf(annotation.drawn() && labelIsSafe && putLook(look, json), json);
  }

  private boolean plainCage(List<Cell> cells, String label, Look look) {
    ObjectNode json = cage(cells, /* unique= */ false);
    Json.putFilled(json, "value", label);
    return shownIf(putLook(look, json), json) == Said.WHOLE;
  }

  /** False for a solid outline inside the cells, or one over the overlays: the app has neither. */
  private static boolean putLook(Look look, ObjectNode json) {
    boolean solid = look.get(Style.DASH) == 0;
    if ((solid && look.get(Style.INSET) != 0)
        || look.get(Style.LAYER).compareTo(Layer.OVERLAY) >= 0) {
      return false;
    }
    Color outline = look.get(Style.COLOR);
    Json.putFilled(json, "style", solid ? Words.REGION_STYLE : "");
    if (solid || !outline.equals(Color.BLACK)) {
      json.put("outlineC", DrawingWriter.strokeColor(outline));
    }
    if (!look.get(Style.TEXT_COLOR).equals(Color.BLACK)) {
      json.put("fontC", DrawingWriter.strokeColor(look.get(Style.TEXT_COLOR)));
    }
    return true;
  }

  private Said diagonal(Diagonal diagonal, Annotation annotation) {
    if (hasUsualLook(annotation)
        && SpecialDrawings.mainDiagonals(puzzle.grid()).contains(diagonal)) {
      root.withArrayProperty("lines")
          .addObject()
          .put("color", SpecialDrawings.DIAGONAL_COLOR)
          .put("thickness", 2)
          .set("wayPoints", Json.array(SpecialDrawings.ends(diagonal), coords::pair));
      return Said.WHOLE;
    }
    hiddenGroup(diagonal.cells(), Words.ROW_OR_COLUMN);
    return Said.MEANING;
  }

  private boolean hasUsualLook(Annotation annotation) {
    return annotation.drawn()
        && annotation.style().isEmpty()
        && !puzzle.styles().containsKey(annotation.type());
  }

  private void hiddenGroup(List<Cell> cells, String type) {
    cage(cells, /* unique= */ true).put("type", type).put("hidden", true);
  }

  /** A cage that is hidden still holds its meaning. */
  private static Said shownIf(boolean shown, ObjectNode cage) {
    if (!shown) {
      cage.put("hidden", true);
    }
    return shown ? Said.WHOLE : Said.MEANING;
  }

  private ObjectNode cage(List<Cell> cells, boolean unique) {
    return root.withArrayProperty("cages")
        .addObject()
        .set("cells", coords.pairs(cells))
        .put("unique", unique);
  }
}
