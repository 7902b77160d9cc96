package io.github.pangrid.batch;

import io.github.pangrid.codec.Csv;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The line that names a table's columns. */
record Heading(char separator, List<String> names, List<Role> roles) {
  private static final int LONGEST = 2000;

  /** A longer name is a sentence, whose words tell nothing. */
  private static final int LONGEST_NAME = 40;

  /** Empty unless the line has two names or more, and one of them is known. */
  static Optional<Heading> of(String line) {
    return Csv.SEPARATORS.stream()
        .filter(separator -> line.length() < LONGEST && line.indexOf(separator) >= 0)
        .map(separator -> of(separator, Csv.cells(line, separator)))
        .filter(heading -> heading.named() > 1 && heading.known() > 0)
        .max(Comparator.comparingLong(Heading::known));
  }

  private static Heading of(char separator, List<String> names) {
    return new Heading(
        separator,
        names,
        names.stream()
            .map(name -> name.length() > LONGEST_NAME ? Role.UNKNOWN : Role.of(name))
            .toList());
  }

  private long named() {
    return names.stream().filter(name -> !name.isEmpty()).count();
  }

  long known() {
    return roles.stream().filter(role -> role != Role.UNKNOWN).count();
  }

  /** Whether it could hardly be a sentence, or a row that lacks its puzzle. */
  boolean isPlain() {
    return known() > 1
        && roles.contains(Role.PUZZLE)
        && names.stream().allMatch(name -> name.length() <= LONGEST_NAME && !name.contains("<"));
  }

  /**
   * A row's cells. It is empty for a line outside the table, and for a row with too many cells, of
   * which nobody can say which is which.
   */
  Optional<List<Row.Field>> fieldsOf(String row) {
    List<String> cells = row.indexOf(separator) < 0 ? List.of() : Csv.cells(row, separator);
    if (cells.size() < 2 || cells.stream().skip(names.size()).anyMatch(cell -> !cell.isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    new Row.Field(names.get(i), roles.get(i), i < cells.size() ? cells.get(i) : ""))
            .toList());
  }
}
