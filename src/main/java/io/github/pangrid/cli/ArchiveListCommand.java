package io.github.pangrid.cli;

import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Listing.Entry;
import io.github.pangrid.archive.search.Order;
import io.github.pangrid.cli.options.PuzzleFilter;
import io.github.pangrid.cli.terminal.Columns;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.genre.GenreTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "list",
    description = "Lists the puzzles. One that was made in several tools is one entry.",
    footer = {
      "%nExample:",
      "  pangrid archive list puzzles --size 9 --type killer,thermo --sort author"
    })
final class ArchiveListCommand extends ArchiveCommand.OnFolder {
  private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Cntrl}]*[-=+@＝＋－＠]");
  private static final List<String> COLUMNS =
      List.of(
          "title",
          "author",
          "date",
          "size",
          "types",
          "formats",
          "files",
          "genre",
          "tags",
          "fog",
          "solution",
          "unread");

  /** What the table shows only when it is sorted by it. */
  private static final Set<Order> OPTIONAL_COLUMNS = Set.of(Order.DATE, Order.ADDED, Order.GENRE);

  @Mixin PuzzleFilter filter = new PuzzleFilter();

  @Option(names = "--unread", description = "Only the links that could not be read yet.")
  boolean unread;

  @Option(names = "--json", description = "Print one JSON object a line.")
  boolean json;

  @Option(names = "--csv", description = "Print CSV that is safe to open in a spreadsheet.")
  boolean csv;

  @Override
  public Integer call() throws IOException {
    if (json && csv) {
      throw usage("Give either --json or --csv.");
    }

    List<Entry> all = entries(Archive.open(folder), filter.judgesRules());
    List<Entry> entries =
        checked(() -> filter.chosen(all, console())).stream()
            .filter(entry -> entry.isUnread() ? unread || filter.searchesTexts() : !unread)
            .toList();
    if (json) {
      for (Entry entry : entries) {
        console().print(row(entry).toString());
      }
    } else if (csv) {
      printCsv(entries);
    } else {
      printTable(entries);
      long waiting =
          all.stream().filter(Entry::isUnread).mapToLong(entry -> entry.cards().size()).sum();
      if (waiting > 0 && !unread && !filter.searchesTexts() && console().terminal()) {
        console().out().flush();
        console().note("--unread lists the links that are not read yet: " + waiting);
      }
    }
    return status(Exit.DONE);
  }

  static JsonRow row(Entry entry) {
    return new JsonRow()
        .put("title", entry.text(Card::title))
        .put("author", entry.text(Card::author))
        .put("date", entry.text(Card::date))
        .put("size", entry.first().board())
        .putTexts("types", entry.all(Card::types))
        .putTexts("formats", entry.all(Card::formats))
        .putTexts("files", entry.files())
        .put("genre", entry.text(Card::genre))
        .putTexts("tags", entry.all(Card::tags))
        .put("fog", entry.any(Card::hasFog))
        .put("solution", entry.any(Card::hasSolution))
        .putTexts(
            "unread", entry.isUnread() ? entry.all(card -> List.of(card.unread())) : List.of());
  }

  private void printCsv(List<Entry> entries) throws IOException {
    console().print(String.join(",", COLUMNS));
    for (Entry entry : entries) {
      JsonRow row = row(entry);
      console()
          .say(String.join(",", COLUMNS.stream().map(name -> quoted(row.text(name))).toList()));
    }
  }

  /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
  private static String quoted(String cell) {
    return "\""
        + (FORMULA.matcher(cell).lookingAt() ? "'" : "")
        + cell.replace("\"", "\"\"")
        + "\"";
  }

  private void printTable(List<Entry> entries) throws IOException {
    List<Order> shown = filter.orders().stream().filter(OPTIONAL_COLUMNS::contains).toList();
    Columns table = new Columns();
    List<String> heading = new ArrayList<>(List.of("TITLE", "AUTHOR", "SIZE"));
    shown.forEach(order -> heading.add(order.name()));
    heading.add("FILES");
    table.add(heading);
    for (Entry entry : entries) {
      String size = entry.isUnread() ? "unread" : entry.first().board();
      List<String> row = new ArrayList<>(List.of(titleOf(entry), entry.text(Card::author), size));
      shown.forEach(order -> row.add(order.textOf(entry)));
      row.add(String.join(" ", entry.files()));
      table.add(row);
    }
    table.print(console());
  }

  /** Without a title, an unread link or a pencil puzzle's genre tells entries apart. */
  static String titleOf(Entry entry) {
    String title = entry.text(Card::title);
    String genre = entry.text(Card::genre);
    if (!title.isEmpty()) {
      return title;
    }
    return genre.isEmpty() || genre.equals(GenreTable.SUDOKU)
        ? entry.first().unread()
        : "(" + genre + ")";
  }
}
