package io.github.pangrid.format.sudokupad;

import io.github.pangrid.model.Clue.Area;
import java.util.Map;
import java.util.Optional;

/** The app's cage styles that stand for an area's rule. Both directions use these rows. */
final class CageStyles {
  static final Map<Area.Kind, String> OF_AREAS =
      Map.of(
          Area.Kind.EXTRA_REGION,
          "extraregion",
          Area.Kind.ROW_INDEXER,
          "fpRowIndexer",
          Area.Kind.COLUMN_INDEXER,
          "fpColumnIndexer",
          Area.Kind.BOX_INDEXER,
          "fpBoxIndexer");

  private CageStyles() {}

  static Optional<Area.Kind> areaOf(String style) {
    String name = style.equals("windoku") ? "extraregion" : style;
    return OF_AREAS.entrySet().stream()
        .filter(row -> row.getValue().equals(name))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
