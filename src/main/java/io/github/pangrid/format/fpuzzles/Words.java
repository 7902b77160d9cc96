package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.format.Target;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Named;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of the clues that f-puzzles and its scripts know. Reader and writer share them. */
final class Words {
  static final Target TARGET = new Target("fpuzzles", "f-puzzles");

  /** {@code twin} names the cosmetic copy by which a script's clue shows. A native one has none. */
  record Row<K>(K kind, String key, String twin) {
    Row(K kind, String key) {
      this(kind, key, "");
    }

    boolean isNative() {
      return twin.isEmpty();
    }
  }

  static final String KILLER_CAGE = "killercage";
  static final String ARROW = "arrow";
  static final String CLONE = "clone";
  static final String QUADRUPLE = "quadruple";
  static final String FALLING_DIAGONAL = "diagonal-";
  static final String RISING_DIAGONAL = "diagonal+";
  static final String NO_ROWS_AND_COLUMNS = "norowcol";

  /** The fields of a cell that hold clues. */
  static final String CANDIDATES = "givenPencilMarks";

  static final String SHADING = "c";

  /** In the order in which the app paints them, as are the other tables. */
  static final List<Row<Line.Kind>> LINES =
      List.of(
          new Row<>(Line.Kind.THERMOMETER, "thermometer"),
          new Row<>(Line.Kind.PALINDROME, "palindrome"),
          new Row<>(Line.Kind.BETWEEN, "betweenline"),
          new Row<>(Line.Kind.RENBAN, "renban", "Renban"),
          new Row<>(Line.Kind.NABNER, "nabner", "Nabner"),
          new Row<>(Line.Kind.WHISPER, "whispers", "German Whispers"),
          new Row<>(Line.Kind.SLOW_THERMOMETER, "slowthermometer", "Slow Thermometer"),
          new Row<>(Line.Kind.LOCKOUT, "lockout", "Lockout"),
          new Row<>(Line.Kind.ENTROPIC, "entropicline", "Entropic Line"),
          new Row<>(Line.Kind.MODULAR, "modularline", "Modular Line"),
          new Row<>(Line.Kind.REGION_SUM, "regionsumline", "Region Sum Line"),
          new Row<>(Line.Kind.ZIPPER, "zipperline", "Zipper Line"),
          new Row<>(Line.Kind.DOUBLE_ARROW, "doublearrow", "Double Arrow"));

  /** A whisper with one less than the usual difference. */
  static final Row<Line.Kind> DUTCH_WHISPER =
      new Row<>(Line.Kind.WHISPER, "dutchwhispers", "Dutch Whispers");

  /** The keys that other versions of the scripts use, which are only read. */
  static final Map<Line.Kind, List<String>> OTHER_LINE_KEYS =
      Map.of(
          Line.Kind.WHISPER, List.of("germanwhispers", DUTCH_WHISPER.key()),
          Line.Kind.REGION_SUM, List.of("regionsum"));

  static final List<Row<Area.Kind>> AREAS =
      List.of(
          new Row<>(Area.Kind.EXTRA_REGION, "extraregion"),
          new Row<>(Area.Kind.ROW_INDEXER, "rowindexer", "Row Indexer"),
          new Row<>(Area.Kind.COLUMN_INDEXER, "columnindexer", "Column Indexer"),
          new Row<>(Area.Kind.BOX_INDEXER, "boxindexer", "Box Indexer"));

  static final List<Row<Marker.Kind>> MARKERS =
      List.of(
          new Row<>(Marker.Kind.MINIMUM, "minimum"),
          new Row<>(Marker.Kind.MAXIMUM, "maximum"),
          new Row<>(Marker.Kind.ODD, "odd"),
          new Row<>(Marker.Kind.EVEN, "even"));

  static final List<Row<Pair.Kind>> PAIRS =
      List.of(
          new Row<>(Pair.Kind.XV, "xv"),
          new Row<>(Pair.Kind.DIFFERENCE, "difference"),
          new Row<>(Pair.Kind.RATIO, "ratio"));

  static final List<Row<Outside.Kind>> OUTSIDE =
      List.of(
          new Row<>(Outside.Kind.LITTLE_KILLER, "littlekillersum"),
          new Row<>(Outside.Kind.SANDWICH, "sandwichsum"),
          new Row<>(Outside.Kind.X_SUM, "xsum", "X Sum"),
          new Row<>(Outside.Kind.SKYSCRAPER, "skyscraper", "Skyscraper"));

  static final List<Row<Clue.Global>> FLAGS =
      List.of(
          new Row<>(Clue.Global.DISJOINT_GROUPS, "disjointgroups"),
          new Row<>(Clue.Global.ANTI_KNIGHT, "antiknight"),
          new Row<>(Clue.Global.ANTI_KING, "antiking"),
          new Row<>(Clue.Global.NON_CONSECUTIVE, "nonconsecutive"));

  static final String NEGATIVE = "negative";

  /** The entries of {@link #NEGATIVE}. */
  static final List<Row<Clue.Global>> NEGATIVES =
      List.of(
          new Row<>(Clue.Global.NEGATIVE_RATIO, "ratio"), new Row<>(Clue.Global.NEGATIVE_XV, "xv"));

  static final List<Row<Heading>> HEADINGS =
      List.of(
          new Row<>(Heading.DOWN_RIGHT, "DR"), new Row<>(Heading.DOWN_LEFT, "DL"),
          new Row<>(Heading.UP_LEFT, "UL"), new Row<>(Heading.UP_RIGHT, "UR"));

  static final List<Row<Integer>> XV_SUMS =
      List.of(new Row<>(5, "V"), new Row<>(10, "X"), new Row<>(15, "XV"));

  /** The only colours that a cell can have. */
  static final List<String> PALETTE =
      List.of(
          "#FFFFFF", "#A8A8A8", "#000000", "#FFA0A0", "#FFE060", "#FFFFB0", "#B0FFB0", "#D0D0FF",
          "#FF80FF", "#60D060", "#8080F0", "#FFD0D0");

  private Words() {}

  static <K> Optional<Row<K>> row(List<Row<K>> table, K kind) {
    return table.stream().filter(row -> row.kind().equals(kind)).findFirst();
  }

  static <K> List<K> kinds(List<Row<K>> table) {
    return table.stream().map(Row::kind).toList();
  }

  static <K> Optional<K> kind(List<Row<K>> table, String key) {
    return table.stream().filter(row -> row.key().equalsIgnoreCase(key)).map(Row::kind).findFirst();
  }

  /** Whether lines or areas of this type come from a script. */
  static boolean isScripted(String type) {
    return Stream.<Row<? extends Named>>concat(LINES.stream(), AREAS.stream())
        .anyMatch(row -> !row.isNative() && row.kind().id().equals(type));
  }

  /** What setters call the objects under a key. */
  static String nameOf(String key) {
    return Stream.<List<? extends Row<? extends Named>>>of(LINES, AREAS, MARKERS, PAIRS, OUTSIDE)
        .flatMap(List::stream)
        .filter(row -> row.key().equals(key))
        .map(row -> Catalogue.traits(row.kind().id()).name())
        .findFirst()
        .orElse(key.equals(KILLER_CAGE) ? "killer cage" : key);
  }

  /** The app crashes on a killer cage whose sum no cage could have. */
  static boolean isPossibleSum(@Nullable Integer sum, int cells, int size) {
    return sum != null && sum > 0 && sum <= size * (size + 1) / 2 && cells <= size;
  }
}
