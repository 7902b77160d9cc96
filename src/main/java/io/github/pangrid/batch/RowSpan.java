package io.github.pangrid.batch;

import io.github.pangrid.codec.Csv;
import io.github.pangrid.format.DigitText;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.report.Limit;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts a row's lines: a spreadsheet's cell may hold line breaks, and mail wraps long links. */
final class RowSpan {
  /** A quote that is open for longer than this was a stray one. */
  private static final int MOST_LINES_IN_A_ROW = 100;

  /** A line of so many digits is no piece of a link. */
  private static final int FEWEST_CELLS = 9;

  private RowSpan() {}

  static int of(String first, Lines lines, @Nullable Heading heading) throws IOException {
    int quoted =
        inQuotes(first, lines, heading == null ? Csv.SEPARATORS : List.of(heading.separator()));
    return quoted > 1 ? quoted : wrapped(first, lines);
  }

  private static int inQuotes(String first, Lines lines, List<Character> separators)
      throws IOException {
    if (first.indexOf('"') < 0 || first.endsWith("}")) {
      return 1;
    }
    List<Character> open =
        separators.stream().filter(separator -> Csv.row(first, separator).isEmpty()).toList();
    long length = first.length();
    String line;
    for (int i = 1;
        i < MOST_LINES_IN_A_ROW && !open.isEmpty() && (line = lines.peek(i)) != null;
        i++) {
      length += line.length();
      if (length > Limit.INPUT_BYTES.maximum()) {
        break;
      }
      if (line.chars().filter(letter -> letter == '"').count() % 2 == 1) {
        String row = lines.joined(i + 1);
        return open.stream().anyMatch(separator -> Csv.row(row, separator).isPresent()) ? i + 1 : 1;
      }
    }
    return 1;
  }

  private static int wrapped(String first, Lines lines) throws IOException {
    if (!isRestOfLink(lines.peek(1)) || !Pasted.endsMidLink(first.strip())) {
      return 1;
    }
    int count = 1;
    long length = first.length();
    for (String line;
        length <= Limit.INPUT_BYTES.maximum()
            && (line = lines.peek(count)) != null
            && isRestOfLink(line);
        count++) {
      length += line.length() + 1;
    }
    return count;
  }

  private static boolean isRestOfLink(@Nullable String line) {
    String text = line == null ? "" : line.replaceFirst("^[>\\s]++", "").strip();
    return !text.isEmpty()
        && Pasted.isRestOfLink(text)
        && DigitText.cellsOf(text).length() < FEWEST_CELLS;
  }
}
