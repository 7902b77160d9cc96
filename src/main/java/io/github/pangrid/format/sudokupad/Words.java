package io.github.pangrid.format.sudokupad;

import io.github.pangrid.format.Target;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Global;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The app's words for fields and clues. The reader and the writer both use these. */
final class Words {
  static final Target TARGET = new Target("sudokupad", "SudokuPad");

  static final List<String> DRAWING_LISTS = List.of("lines", "arrows", "underlays", "overlays");
  private static final List<String> OTHER_LISTS =
      List.of("regions", "cages", "global", "foglight", "triggereffect");
  static final List<String> LISTS =
      Stream.concat(DRAWING_LISTS.stream(), OTHER_LISTS.stream()).toList();
  private static final List<String> OTHER_FIELDS =
      List.of("id", "cellSize", "cells", "metadata", "metaData");

  /** The flag in the metadata that turns the app's check of rows and columns off. */
  static final String NO_ROWS_AND_COLUMNS = "norowcol";

  /**
   * The metadata that lists the sudoku rules that hold though the digits break them. The app
   * ignores it.
   */
  static final String INSISTED = "checks";

  static final String REGIONS = "regions";

  /** The names in {@code global}, for which the app shows a notice. Each is also a flag. */
  static final Map<Global, String> NOTICES =
      Map.of(
          Global.DISJOINT_GROUPS, "disjoint",
          Global.ANTI_KNIGHT, "antiknight",
          Global.ANTI_KING, "antiking",
          Global.NON_CONSECUTIVE, "nonconsecutive",
          Global.NEGATIVE_RATIO, "antiratio",
          Global.NEGATIVE_XV, "antixv");

  /** The types of the hidden cages that spell out rows and columns, and disjoint groups. */
  static final String ROW_OR_COLUMN = "rowcol";

  static final String DISJOINT_GROUP = "disjoint";

  /** The cage style with a solid outline, as a region has. */
  static final String REGION_STYLE = "box";

  /** The cage styles that stand for an area's rule. */
  static final Map<Area.Kind, String> CAGE_STYLES =
      Map.of(
          Area.Kind.EXTRA_REGION, "extraregion",
          Area.Kind.ROW_INDEXER, "fpRowIndexer",
          Area.Kind.COLUMN_INDEXER, "fpColumnIndexer",
          Area.Kind.BOX_INDEXER, "fpBoxIndexer");

  private Words() {}

  /** Any other field at the top level is kept among the extras. */
  static boolean isRead(String key) {
    return LISTS.contains(key) || OTHER_FIELDS.contains(key);
  }

  static Optional<Area.Kind> areaOf(String style) {
    return style.equals("windoku")
        ? Optional.of(Area.Kind.EXTRA_REGION)
        : CAGE_STYLES.keySet().stream()
            .filter(kind -> style.equals(CAGE_STYLES.get(kind)))
            .findAny();
  }
}
