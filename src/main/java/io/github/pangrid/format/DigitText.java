package io.github.pangrid.format;

import io.github.pangrid.codec.Csv;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The ways in which people lay out a classic sudoku's cells as text. */
public final class DigitText {
  public static final List<Integer> SIZES = List.of(4, 6, 9);

  private static final Pattern COMMENT_OR_RULE =
      Pattern.compile("(?m)^\\h*+#.*+|^[|*:.\\h]*+[-=─━+┼]{3}[^\\d\\n]*+$(?<![-.]\\h?\\.\\h?\\.)");
  private static final Pattern SPACING = Pattern.compile("[|│┃,;\\[\\]\"\\s]");
  private static final Pattern CELLS = Pattern.compile("[0-9._*xX-]++");
  private static final int LONGEST = 4000;

  private DigitText() {}

  /** Its cells alone; empty if the text is no digit string. */
  public static String cellsOf(String text) {
    if (text.length() > LONGEST) {
      return "";
    }
    return text.matches("[0-9.-]++") ? text : cellsOfLines(text).orElse("");
  }

  /** The cells in some lines of a grid, of which a rule has none; absent for any other text. */
  public static Optional<String> cellsOfLines(String text) {
    if (text.length() > LONGEST) {
      return Optional.empty();
    }
    String lines = COMMENT_OR_RULE.matcher(text).replaceAll("");
    String cells = SPACING.matcher(lines).replaceAll("");
    if (!cells.isEmpty() && !CELLS.matcher(cells).matches()) {
      return Optional.empty();
    }
    return Csv.SEPARATORS.stream()
        .filter(separator -> lines.indexOf(separator) >= 0)
        .flatMap(separator -> withEmptyCells(lines, separator).stream())
        .findFirst()
        .or(() -> Optional.of(cells));
  }

  /** A spreadsheet writes nothing at all for an empty cell. */
  private static Optional<String> withEmptyCells(String text, char separator) {
    List<List<String>> rows =
        text.lines()
            .filter(line -> !line.isBlank() || line.indexOf(separator) >= 0)
            .map(line -> fieldsOf(line, separator))
            .toList();
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    if (!isWidth(width)
        || rows.stream().noneMatch(row -> row.contains(""))
        || rows.stream().flatMap(List::stream).anyMatch(field -> field.length() > 1)) {
      return Optional.empty();
    }
    List<String> cells = rows.stream().map(DigitText::joined).collect(Collectors.toList());
    // Tabs at a text's start are trimmed on its way, so a short first row lacks its first cells.
    // Where other rows are short too, there is no telling.
    if (separator == '\t' && cells.get(0).length() < width) {
      if (cells.stream().limit(cells.size() - 1).skip(1).anyMatch(row -> row.length() < width)) {
        return Optional.of(String.join("", cells));
      }
      cells.set(0, ".".repeat(width - cells.get(0).length()) + cells.get(0));
    }
    return Optional.of(
        cells.stream()
            .map(row -> row + ".".repeat(width - row.length()))
            .collect(Collectors.joining()));
  }

  private static List<String> fieldsOf(String line, char separator) {
    List<String> fields =
        new ArrayList<>(Csv.cells(line.replaceFirst("^ *\\|(.*)\\| *$", "$1"), separator));
    // A column with gaps is often written as decimals.
    fields.replaceAll(field -> field.matches("\\d\\.0") ? field.substring(0, 1) : field);
    while (!isWidth(fields.size())
        && fields.size() > 1
        && fields.get(fields.size() - 1).isEmpty()) {
      fields.remove(fields.size() - 1);
    }
    return fields;
  }

  private static boolean isWidth(int cells) {
    return SIZES.contains(cells) || sizeOf(cells) > 0;
  }

  private static String joined(List<String> row) {
    return row.stream().map(field -> field.isEmpty() ? "." : field).collect(Collectors.joining());
  }

  /** The side of the sudoku that has so many cells, or 0. */
  public static int sizeOf(int cells) {
    return SIZES.stream().filter(size -> size * size == cells).findFirst().orElse(0);
  }

  /** Whether every cell holds a digit. */
  public static boolean isFull(String cells) {
    return sizeOf(cells.length()) > 0 && cells.matches("[1-9]++");
  }

  /** Whether the cells fill a board, with digits in range that repeat in no row or column. */
  public static boolean couldBeSolved(String cells) {
    int size = sizeOf(cells.length());
    Set<String> seen = new HashSet<>();
    for (int i = 0; size > 0 && i < cells.length(); i++) {
      int digit = Character.digit(cells.charAt(i), 10);
      if (digit > size
          || (digit > 0
              && !(seen.add(digit + "r" + i / size) && seen.add(digit + "c" + i % size)))) {
        return false;
      }
    }
    return size > 0;
  }
}
