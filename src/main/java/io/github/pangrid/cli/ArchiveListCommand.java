package io.github.pangrid.cli;

import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Listing.Entry;
import io.github.pangrid.codec.JsonRow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "list",
    description = "Lists the puzzles. One that was made in several tools is one entry.",
    footer = {"%nExample:", "  pangrid archive list puzzles --size 9 --type cage --csv"})
final class ArchiveListCommand extends ArchiveCommand.OnFolder {
  private static final int WIDEST_COLUMN = 36;
  private static final List<String> COLUMNS =
      List.of("title", "author", "date", "size", "types", "formats", "files");

  @Mixin PuzzleFilter filter = new PuzzleFilter();

  @Option(names = "--json", description = "Print one JSON object a line.")
  boolean json;

  @Option(names = "--csv", description = "Print CSV that is safe to open in a spreadsheet.")
  boolean csv;

  @Override
  public Integer call() throws IOException {
    if (json && csv) {
      throw usage("Give either --json or --csv.");
    }

    List<Entry> entries = filter.entries(Archive.open(folder), console());
    if (json) {
      for (Entry entry : entries) {
        console().print(row(entry).toString());
      }
    } else if (csv) {
      printCsv(entries);
    } else {
      printTable(entries);
    }
    return filter.status(Exit.DONE);
  }

  private static JsonRow row(Entry entry) {
    return new JsonRow()
        .put("title", entry.text(Card::title))
        .put("author", entry.text(Card::author))
        .put("date", entry.text(Card::date))
        .put("size", entry.first().board())
        .putTexts("types", entry.all(Card::types))
        .putTexts("formats", entry.all(Card::formats))
        .putTexts("files", entry.files());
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
        + (cell.matches("(?s)[\\s\\p{Cntrl}]*[-=+@＝＋－＠].*") ? "'" : "")
        + cell.replace("\"", "\"\"")
        + "\"";
  }

  private void printTable(List<Entry> entries) throws IOException {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("TITLE", "AUTHOR", "SIZE", "FILES")));
    for (Entry entry : entries) {
      String title = clipped(entry.text(Card::title));
      String author = clipped(entry.text(Card::author));
      rows.add(List.of(title, author, entry.first().board(), String.join(" ", entry.files())));
    }
    String format = padded(rows, 0) + padded(rows, 1) + padded(rows, 2) + "%s";
    for (List<String> row : rows) {
      console().say(String.format(Locale.ROOT, format, row.toArray()));
    }
  }

  private static String padded(List<List<String>> rows, int column) {
    return "%-"
        + rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow()
        + "s  ";
  }

  private static String clipped(String text) {
    return text.codePointCount(0, text.length()) <= WIDEST_COLUMN
        ? text
        : text.substring(0, text.offsetByCodePoints(0, WIDEST_COLUMN - 1)) + "…";
  }
}
