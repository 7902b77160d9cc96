package io.github.pangrid.format.json;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Regions as people type them: a text for each row, with a letter for each cell's region. */
final class RegionRows {
  private static final int ALPHABET = 26;
  private static final String NO_REGION = ".";
  private static final Pattern SEPARATOR =
      Pattern.compile("[\\s,|]+", Pattern.UNICODE_CHARACTER_CLASS);

  private RegionRows() {}

  /** A list of cells that lacks its inner brackets is none, though its texts have letters. */
  static boolean are(List<Field> items) {
    return !items.isEmpty()
        && items.get(0).isTextOrNumber()
        && !items.get(0).text().matches("(?i)\\s*r-?\\d+c-?\\d+\\s*");
  }

  static List<List<Cell>> read(Field json, List<Field> rows, Grid grid) {
    if (!grid.isSquare()) {
      throw json.error(
          "rows of letters need a square board. List each region's cells, as [[\"c1\", \"c2\"],"
              + " …]");
    } else if (rows.size() != grid.rows()) {
      throw json.wrongForm("expected the board's " + grid.rows() + " rows, found " + rows.size());
    }
    Map<String, List<Cell>> regions = new TreeMap<>();
    for (int row = 1; row <= grid.rows(); row++) {
      Field field = rows.get(row - 1);
      List<String> letters = lettersOf(field, grid.cols());
      for (int col = 1; col <= grid.cols(); col++) {
        Cell cell = new Cell(row, col);
        String letter = letters.get(col - 1);
        if (letter.equals(NO_REGION)) {
          continue;
        } else if (!grid.contains(cell)) {
          throw field.error(cell + " is a hole, and so in no region: write . for it");
        }
        regions.computeIfAbsent(letter, unused -> new ArrayList<>()).add(cell);
      }
    }
    requireOneCase(json, regions.keySet());
    return List.copyOf(regions.values());
  }

  /** Until the alphabet is used up, a and A may as well be a slip as two regions. */
  private static void requireOneCase(Field json, Set<String> names) {
    for (String name : names) {
      String capital = name.toUpperCase(Locale.ROOT);
      if (names.size() <= ALPHABET && !capital.equals(name) && names.contains(capital)) {
        throw json.error(
            "both %s and %s are used: write one region in one case, and give two regions different letters"
                .formatted(name, capital));
      }
    }
  }

  /** With spaces between them, the names may be longer than one letter. */
  private static List<String> lettersOf(Field row, int cols) {
    String text = Normalizer.normalize(row.text(), Normalizer.Form.NFKC);
    List<String> words = SEPARATOR.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    List<String> letters =
        String.join("", words).codePoints().mapToObj(Character::toString).toList();
    if (words.size() != cols && letters.size() != cols) {
      throw row.expected(cols + " letters, one for each cell, and . for a cell in no region");
    }
    return words.size() == cols ? words : letters;
  }
}
