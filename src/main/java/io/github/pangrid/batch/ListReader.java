package io.github.pangrid.batch;

import io.github.pangrid.format.DigitText;
import io.github.pangrid.link.Pasted;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Streams a list as items. Every line that may hold a puzzle becomes an item, or is named in a
 * note.
 */
final class ListReader implements Row.Notes {
  private static final Pattern RULE = Pattern.compile("[-=_*+,;|:\"`\\s]*+");
  private static final Pattern TABLE_RULE = Pattern.compile("[|:\\s]*+-[-|:\\s]*+");
  private static final Pattern MARKDOWN_HEADING = Pattern.compile("#++ .*]\\(");

  private static final Pattern NUMBERED = Pattern.compile("# ?\\d");

  /** A puzzle that comes straight after a comment sign. */
  private static final Pattern DISABLED =
      Pattern.compile("#++\\s*+(https?:|[\\w-]++\\.[\\w.-]++/|[0-9.]{16})");

  private static final String A_HEADING = "holds no link, and is taken for a heading";
  private static final int MOST_TITLE_LINES = 10;

  private final Lines lines;
  private final Item.Sink sink;
  private final Consumer<String> notes;
  private final Set<String> toldOnce = new HashSet<>();

  /** Lines before the first puzzle, which are failed rows if none comes. */
  private final List<Row> titles = new ArrayList<>();

  /** How many of the titles lie above the table's first row. */
  private int aboveTable = MOST_TITLE_LINES;

  private @Nullable Heading heading;
  private boolean begun;
  private boolean markdown;
  private String label = "";

  /**
   * @param notes is told of what is passed over, in words that follow the list's name
   */
  ListReader(Lines lines, String fileName, Item.Sink sink, Consumer<String> notes) {
    this.lines = lines;
    this.sink = sink;
    this.notes = notes;
    markdown = fileName.toLowerCase(Locale.ROOT).endsWith(".md");
  }

  void readAll() throws IOException {
    for (String line; (line = lines.peek(0)) != null; ) {
      DigitGrids grids = isAsWideAsTheTable(line) ? null : new DigitGrids(lines, 0);
      if (grids != null && grids.areThere()) {
        readGrids(grids.take());
      } else if (RULE.matcher(line).matches()) {
        lines.skip(1);
      } else if (isJson(line.strip())) {
        Item row = lines.item(0, line.strip());
        lines.skip(1);
        begin();
        sink.accept(Item.ofRow(row.id(), row.place(), row.input()));
      } else {
        readRow(line);
      }
    }
    for (Row title : titles) {
      sink.acceptAll(title.items(this));
    }
    if (!begun && titles.isEmpty()) {
      notes.accept("is empty.");
    }
  }

  /** Rows that have their numbers and nothing else yet look like a grid. */
  private boolean isAsWideAsTheTable(String line) {
    return heading != null
        && line.length() <= DigitGrids.LONGEST_ROW
        && heading.isPlain()
        && line.indexOf(heading.separator()) >= 0
        && heading.fieldsOf(line).isPresent();
  }

  private boolean isJson(String line) {
    return line.startsWith("{")
        && Pasted.json(line).isPresent()
        && (line.endsWith("}") || (heading == null && line.startsWith("{\"")));
  }

  private void readGrids(List<Item> grids) throws IOException {
    boolean solutions = Role.of(label) == Role.SOLUTION;
    for (Item grid : grids) {
      if (solutions && DigitText.isFull(grid.input())) {
        addOnce(grid, "holds a solution, which is passed over");
      } else {
        begin();
        sink.accept(grid);
      }
    }
  }

  private void readRow(String line) throws IOException {
    int span = line.startsWith("# ") && heading == null ? 1 : RowSpan.of(line, lines, heading);
    String raw = lines.joined(span);
    Row row = new Row(lines.item(0, raw), heading);
    lines.skip(span);
    String text = row.whole().input();
    markdown |= MARKDOWN_HEADING.matcher(text).lookingAt();
    boolean comment = isComment(row);
    if (comment && Row.holdsAPuzzle(text)) {
      add(row.whole(), "is a comment, so its puzzle is passed over");
    } else if (comment || row.isProse()) {
      readProse(row, Heading.of(raw), comment);
    } else {
      begin();
      sink.acceptAll(row.items(this));
    }
  }

  /** A # may also start a title, such as "#42", or a heading in Markdown. */
  private boolean isComment(Row row) {
    String text = row.whole().input();
    if (text.startsWith("//") || text.startsWith("<!--")) {
      return true;
    }
    if (!text.startsWith("#") || text.startsWith("#m=")) {
      return false;
    }
    boolean numbered = row.isInTable() && NUMBERED.matcher(text).lookingAt();
    if (!Row.holdsAPuzzle(text)) {
      return !numbered;
    }
    if (markdown && text.matches("(?s)#++ .*")) {
      return false;
    }
    return DISABLED.matcher(text).lookingAt() || (text.startsWith("# ") && !numbered);
  }

  private void readProse(Row row, Optional<Heading> names, boolean comment) throws IOException {
    String text = row.whole().input();
    label = text.length() < 200 ? text : "";
    boolean heads =
        names.isPresent() && (!comment || names.get().isPlain()) && replacesTheHeading(names.get());
    if (heads) {
      heading = names.get();
      aboveTable = titles.size() + (comment ? 0 : 1);
    }
    if (comment) {
      return;
    }
    if (!begun && titles.size() < MOST_TITLE_LINES) {
      titles.add(row);
    } else if (heads || (!row.isInTable() && (markdown || precedesAGrid()))) {
      begin();
      add(row.whole(), A_HEADING);
    } else {
      begin();
      sink.acceptAll(row.items(this));
    }
  }

  /** Of several lines above a table, the one that names most columns is its heading. */
  private boolean replacesTheHeading(Heading found) throws IOException {
    String next = lines.peek(0);
    if (next != null && found.separator() == '|' && TABLE_RULE.matcher(next).matches()) {
      return true;
    }
    if (begun) {
      return found.isPlain() && found.known() * 2 > found.names().size();
    }
    return heading == null
        || (found.known() >= heading.known() && (found.isPlain() || !heading.isPlain()));
  }

  private boolean precedesAGrid() throws IOException {
    int next = 0;
    for (String line;
        next < MOST_TITLE_LINES
            && (line = lines.peek(next)) != null
            && RULE.matcher(line).matches(); ) {
      next++;
    }
    return new DigitGrids(lines, next).areThere();
  }

  /** The first puzzle has come, so the lines before it are titles, or else rows of its table. */
  private void begin() throws IOException {
    begun = true;
    for (int i = 0; i < titles.size(); i++) {
      Row title = titles.get(i);
      if (i >= aboveTable && title.isInTable()) {
        sink.acceptAll(title.items(this));
      } else {
        add(title.whole(), A_HEADING);
      }
    }
    titles.clear();
  }

  @Override
  public void add(Item row, String note) {
    notes.accept(row.place() + " " + note + ".");
  }

  @Override
  public void addOnce(Item row, String note) {
    if (toldOnce.add(note)) {
      add(row, note + ", like any on a later line");
    }
  }
}
