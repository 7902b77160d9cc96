package io.github.pangrid.batch;

import io.github.pangrid.format.DigitText;
import io.github.pangrid.link.Pasted;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What kind of thing a text is as a whole. */
enum InputKind {
  /** Links or digit strings by the line, a table, or JSON Lines. */
  LIST,
  /** One JSON value over many lines, or several. */
  JSON,
  /** One sudoku's rows. */
  GRID,
  PAGE;

  private static final Pattern HTML =
      Pattern.compile("(?i)<(!doctype html|html|body|div|p|br)[\\s/>]");
  private static final Pattern ARRAY =
      Pattern.compile("\\[\\s*+(\\{\\s*+\"|\"[^\"\\n]*+\"\\s*+(,|]\\s*+$))");
  private static final Pattern NAMED_ARRAY = Pattern.compile("\"puzzles\"\\s*+:\\s*+\\[");
  private static final int HEAD_LINES = 30;
  private static final int HEAD_LENGTH = 1 << 16;

  /** By its first lines. */
  static InputKind of(Lines lines, String fileName) throws IOException {
    int count = 0;
    int length = 0;
    for (String line;
        count < HEAD_LINES && length < HEAD_LENGTH && (line = lines.peek(count)) != null;
        count++) {
      length += line.length();
    }
    String head = lines.joined(count).strip();
    Optional<String> json = Pasted.json(head);
    if (json.isPresent()) {
      return isJsonLines(json.get()) ? LIST : JSON;
    }
    if (lines.peek(count) == null && isGrid(head)) {
      return GRID;
    }
    if (ARRAY.matcher(Pasted.unframed(head)).lookingAt()) {
      return JSON;
    }
    return isPage(head, fileName) ? PAGE : LIST;
  }

  private static boolean isJsonLines(String json) {
    List<String> lines = json.lines().filter(line -> !line.isBlank()).limit(2).toList();
    String first = lines.get(0).stripTrailing();
    return (first.endsWith("}") && !NAMED_ARRAY.matcher(first).find())
        || (lines.size() > 1 && lines.get(1).startsWith("{") && first.contains("\"link\""));
  }

  private static boolean isGrid(String text) {
    int size = DigitText.sizeOf(DigitText.cellsOf(text).length());
    return size > 0
        && size <= text.lines().count()
        && text.lines().noneMatch(line -> line.startsWith("#") && Row.holdsAPuzzle(line));
  }

  /** Markdown, and a table's cells, may hold tags too. */
  private static boolean isPage(String head, String fileName) {
    return fileName.matches("(?i).*\\.x?html?")
        || (HTML.matcher(head).find()
            && !fileName.matches("(?i).*\\.(csv|tsv|jsonl|md)")
            && head.lines()
                .limit(1)
                .flatMap(line -> Heading.of(line).stream())
                .noneMatch(Heading::isPlain));
  }
}
