package io.github.pangrid.book;

import io.github.pangrid.model.Named;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns of a book's table. */
enum Column implements Named {
  LINK,
  TITLE,
  AUTHOR,
  RULES,
  POINTS,
  SECTION,
  CODE;

  static Optional<Column> named(String heading) {
    String name = heading.toLowerCase(Locale.ROOT).replaceFirst("^solution[ _-]?(?=code$)", "");
    return Named.find(values(), name);
  }

  static String all() {
    return Stream.of(values()).map(Column::id).collect(Collectors.joining(", "));
  }
}
