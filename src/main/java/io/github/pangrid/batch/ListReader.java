package io.github.pangrid.batch;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.link.TextInput;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams a file as items: a list of links, a spreadsheet, JSON Lines, or one puzzle or page as a
 * whole.
 */
final class ListReader {
  private static final Pattern HTML =
      Pattern.compile("(?i)<(!doctype html|html|body|div|p|br)[\\s/>]");
  private static final Pattern DIGITS =
      Pattern.compile("(?:^|[,;\\t\" ])([0-9.]{81}|[0-9.]{36}|[0-9.]{16})(?=$|[,;\\t\" ])");
  private static final Pattern OPEN_QUOTE = Pattern.compile("(?:^|[,;\\t|])\"(?:[^\"]|\"\")*+$");
  private static final int HEAD_LINES = 30;
  private static final int HEAD_LENGTH = 1 << 16;

  /** A quote that is open for longer than this was a stray one. */
  private static final int MOST_LINES_IN_A_CELL = 100;

  private static final int MOST_HEADER_LINES = 10;

  enum Shape {
    LIST,
    PUZZLE,
    PAGE
  }

  private final TextInput input;
  private final List<String> ahead = new ArrayList<>();
  private int number;

  ListReader(TextInput input) {
    this.input = input;
  }

  /** By its first lines. */
  Shape shape(String fileName) throws IOException {
    int length = 0;
    for (int i = 0; i < HEAD_LINES && length < HEAD_LENGTH && peek(i) != null; i++) {
      length += ahead.get(i).length();
    }
    String head = String.join("\n", ahead).strip();
    Optional<String> json = Pasted.json(head);
    if (json.isPresent()) {
      List<String> lines = json.get().lines().filter(line -> !line.isBlank()).limit(2).toList();
      boolean rows =
          lines.get(0).stripTrailing().endsWith("}")
              || (lines.size() > 1
                  && lines.get(1).startsWith("{")
                  && lines.get(0).contains("\"link\""));
      return rows ? Shape.LIST : Shape.PUZZLE;
    }
    if (fileName.matches("(?i).*\\.x?html?")
        || (HTML.matcher(head).find() && !fileName.matches("(?i).*\\.(csv|tsv|jsonl)"))) {
      return Shape.PAGE;
    }
    return ahead.size() > 1 && ahead.size() < HEAD_LINES && isGridOfDigits(head)
        ? Shape.PUZZLE
        : Shape.LIST;
  }

  private static boolean isGridOfDigits(String text) {
    try {
      return Pangrid.read(text, ReadOptions.DEFAULTS.withFormat(Format.DIGITS), warning -> {})
              .grid()
              .rows()
          <= text.lines().count();
    } catch (PangridException noGrid) {
      return false;
    }
  }

  /** All that is left, as one text. */
  String whole() throws IOException {
    StringBuilder text = new StringBuilder();
    for (String line; (line = next()) != null; ) {
      Limit.INPUT_BYTES.check((long) text.length() + line.length());
      text.append(line).append('\n');
    }
    return text.toString().stripTrailing();
  }

  /**
   * Lines before the first link are a title or a header, of which {@code notes} is told. Any later
   * one without a link is a failed item.
   */
  void eachRow(Item.Sink sink, Consumer<String> notes) throws IOException {
    List<Item> header = new ArrayList<>();
    boolean begun = false;
    for (String line; (line = next()) != null; ) {
      String text = line.replace("\ufeff", "").strip();
      if (isBlankOrComment(text)) {
        continue;
      }
      Item row = Item.of(Integer.toString(number), "line " + number, text);
      List<Item> items =
          text.startsWith("{")
              ? List.of(Item.ofRow(row.id(), row.place(), text))
              : itemsOf(row, withItsNextLines(text));
      if (items.isEmpty() && !begun && header.size() < MOST_HEADER_LINES) {
        header.add(row);
        continue;
      }
      header.forEach(
          title -> notes.accept(title.place() + " holds no link, and is taken for a heading."));
      header.clear();
      begun = true;
      for (Item item : items.isEmpty() ? List.of(row) : items) {
        sink.accept(item);
      }
    }
    for (Item item : header) {
      sink.accept(item);
    }
    if (!begun && header.isEmpty()) {
      notes.accept("is empty.");
    }
  }

  private static boolean isBlankOrComment(String text) {
    return text.isEmpty()
        || text.startsWith("//")
        || (text.startsWith("#") && !text.startsWith("#m="))
        || (text.length() < 200 && text.matches("[-=,;|:\"`\\s]*") && !DIGITS.matcher(text).find());
  }

  private static List<Item> itemsOf(Item row, String text) {
    if (text.length() > Limit.INPUT_BYTES.maximum()) {
      return List.of(row);
    }
    List<Pasted.Found> links;
    try {
      links = Pasted.links(text);
    } catch (PangridException e) {
      return List.of(row.failed(String.valueOf(e.getMessage())));
    }
    List<Pasted.Found> puzzles = links.stream().filter(Pasted.Found::isPuzzle).toList();
    Matcher digits = DIGITS.matcher(text);
    if (puzzles.isEmpty() && digits.find()) {
      return List.of(row.part(0, digits.group(1), PageFacts.NONE));
    }
    List<Pasted.Found> chosen = puzzles.isEmpty() ? links.stream().limit(1).toList() : puzzles;
    return IntStream.range(0, chosen.size())
        .mapToObj(i -> row.part(i, chosen.get(i).link(), PageFacts.NONE))
        .toList();
  }

  /** A spreadsheet's cell may hold line breaks, and a mail program wraps long links. */
  private String withItsNextLines(String first) throws IOException {
    StringBuilder text = new StringBuilder(first);
    for (int lines = linesInOpenCell(first); lines > 0; lines--) {
      text.append('\n').append(next());
    }
    String following = peek(0);
    if (following != null
        && !following.isBlank()
        && Pasted.isRestOfLink(following.strip())
        && Pasted.endsMidLink(text.toString())) {
      while ((following = peek(0)) != null
          && !following.isBlank()
          && Pasted.isRestOfLink(following.strip())
          && text.length() <= Limit.INPUT_BYTES.maximum()) {
        text.append('\n').append(next());
      }
    }
    return text.toString();
  }

  private int linesInOpenCell(String first) throws IOException {
    if (first.indexOf('"') < 0
        || first.chars().filter(letter -> letter == '"').count() % 2 == 0
        || !OPEN_QUOTE.matcher(first).find()) {
      return 0;
    }
    String line;
    for (int i = 0; i < MOST_LINES_IN_A_CELL && (line = peek(i)) != null; i++) {
      if (line.chars().filter(letter -> letter == '"').count() % 2 == 1) {
        return i + 1;
      }
    }
    return 0;
  }

  private @Nullable String peek(int index) throws IOException {
    for (String line; ahead.size() <= index && (line = input.line()) != null; ) {
      ahead.add(line);
    }
    return index < ahead.size() ? ahead.get(index) : null;
  }

  private @Nullable String next() throws IOException {
    number++;
    return ahead.isEmpty() ? input.line() : ahead.remove(0);
  }
}
