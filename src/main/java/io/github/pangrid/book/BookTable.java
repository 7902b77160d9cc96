package io.github.pangrid.book;

import io.github.pangrid.codec.Csv;
import io.github.pangrid.codec.TextInput;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Reads the table of a book's puzzles, as a spreadsheet saves it: a line of headings, and then a
 * row for each puzzle.
 */
public final class BookTable {
  /** A quote that is open for longer than this was a stray one. */
  private static final int MOST_LINES_IN_A_ROW = 200;

  /** So many lines may stand above the headings, such as a title or Excel's "sep=;". */
  private static final int MOST_LINES_ABOVE = 10;

  private final Path file;
  private final List<String> lines;
  private final Consumer<String> warnings;
  private final Map<Column, Integer> columns = new EnumMap<>(Column.class);
  private char separator;
  private List<String> headings = List.of();

  /** The index of the next line. */
  private int next;

  /** An empty cell continues the section above it. */
  private String section = "";

  private BookTable(Path file, List<String> lines, Consumer<String> warnings) {
    this.file = file;
    this.lines = lines;
    this.warnings = warnings;
  }

  /**
   * Throws {@link PangridException} for a file that is no such table. A bad row throws when it is
   * read.
   */
  public static List<BookRow> read(Path file, InputStream content, Consumer<String> warnings)
      throws IOException {
    BookTable table = new BookTable(file, TextInput.linesOf(content), warnings);
    table.findHeadings();
    table.nameColumns();
    List<BookRow> rows = new ArrayList<>();
    while (table.next < table.lines.size()) {
      table.row().ifPresent(rows::add);
    }
    return rows;
  }

  /** Whether a text has the headings of such a table: {@code link}, and another known one. */
  public static boolean isOne(String text) {
    return text.lines()
        .limit(MOST_LINES_ABOVE)
        .flatMap(line -> Csv.SEPARATORS.stream().map(each -> columnsOf(line, each)))
        .anyMatch(known -> known.contains(Column.LINK) && known.size() > 1);
  }

  private static List<Column> columnsOf(String line, char separator) {
    return Csv.row(line, separator).orElse(List.of()).stream()
        .flatMap(name -> Column.named(name).stream())
        .toList();
  }

  private String place(int index) {
    return file + ", line " + (index + 1);
  }

  private void findHeadings() {
    for (; next < Math.min(MOST_LINES_ABOVE, lines.size()); next++) {
      for (char each : Csv.SEPARATORS) {
        // A lone heading gets the first separator, a tab, so that its links may hold commas.
        if (columnsOf(lines.get(next), each).contains(Column.LINK)) {
          separator = each;
          headings = Csv.row(lines.get(next), each).orElseThrow();
          IntStream.range(0, next)
              .filter(i -> !lines.get(i).matches("[\\s,;]*|\"?sep=.\"?"))
              .forEach(
                  i ->
                      warnings.accept(
                          place(i) + " stands above the headings, and is passed over."));
          next++;
          return;
        }
      }
    }
    throw new PangridException(
        file
            + " has no column headed \"link\". Save it as CSV, with a first line that names some"
            + " of: "
            + Column.all());
  }

  private void nameColumns() {
    for (int i = 0; i < headings.size(); i++) {
      String heading = headings.get(i);
      Optional<Column> column = Column.named(heading);
      if (column.isPresent() && columns.put(column.get(), i) != null) {
        throw new PangridException(place(next - 1) + " has two columns headed \"" + heading + "\"");
      } else if (column.isEmpty() && !heading.isEmpty()) {
        warnings.accept(
            file
                + ": the column \""
                + heading
                + "\" is not known, and is passed over. The known ones are "
                + Column.all()
                + ".");
      }
    }
  }

  /** Empty for a blank one. */
  private Optional<BookRow> row() {
    String place = place(next);
    Optional<List<String>> found = cells();
    List<String> cells = found.orElse(List.of());
    if (found.isPresent() && cells.stream().allMatch(String::isEmpty)) {
      return Optional.empty();
    }
    String error = found.map(this::overflow).orElse("its quotes are out of order");
    Map<Column, String> named = new EnumMap<>(Column.class);
    columns.forEach(
        (column, index) ->
            named.put(column, error.isEmpty() && index < cells.size() ? cells.get(index) : ""));
    String own = named.getOrDefault(Column.SECTION, "");
    section = own.isEmpty() ? section : own;
    boolean onlyNamesSection =
        error.isEmpty()
            && cells.stream().filter(cell -> !cell.isEmpty()).toList().equals(List.of(own));
    named.put(Column.SECTION, section);
    return onlyNamesSection
        ? Optional.empty()
        : Optional.of(new BookRow(place, named, file.resolveSibling(""), error));
  }

  /** The error of a row with cells beyond the headings; empty for any other. */
  private String overflow(List<String> cells) {
    return cells.stream().skip(headings.size()).allMatch(String::isEmpty)
        ? ""
        : "it has more cells than there are headings: put quotes round a text that holds \"%s\""
            .formatted(separator);
  }

  /**
   * Takes the lines of one row, whose cells may hold line breaks. Where that fails, it takes one.
   */
  private Optional<List<String>> cells() {
    int first = next++;
    for (int last = first; last < Math.min(lines.size(), first + MOST_LINES_IN_A_ROW); last++) {
      if (last == first || lines.get(last).indexOf('"') >= 0) {
        Optional<List<String>> cells =
            Csv.row(String.join("\n", lines.subList(first, last + 1)), separator);
        if (cells.isPresent()) {
          next = last + 1;
          return cells;
        }
      }
    }
    return Optional.empty();
  }
}
