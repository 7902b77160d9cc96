package io.github.pangrid.cli;

import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import picocli.CommandLine.Option;

/** Which of an archive's puzzles a command is about. */
final class PuzzleFilter implements Predicate<Puzzle> {
  @Option(
      names = "--author",
      paramLabel = "TEXT",
      description = "Only those whose author holds this text.")
  String author = "";

  @Option(
      names = "--text",
      paramLabel = "TEXT",
      description = "Only those whose title, author, rules or tags hold this text.")
  String text = "";

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "Only boards such as 9, 5x8 (rows first) or hex.")
  String size = "";

  @Option(
      names = "--type",
      split = ",",
      paramLabel = "TYPE",
      description = "Only those with all these annotations, such as cage,thermometer.")
  List<String> types = new ArrayList<>();

  @Option(
      names = "--genre",
      paramLabel = "NAME",
      converter = GenreName.class,
      description = "Only those of this genre, such as yajilin or sudoku.")
  String genre = "";

  private boolean missedFiles;

  @Override
  public boolean test(Puzzle puzzle) {
    Metadata metadata = puzzle.metadata();
    String tags = String.join("\n", metadata.tags());
    String board =
        size.toLowerCase(Locale.ROOT)
            .replaceFirst("^(\\d+)$", "$1x$1")
            .replaceFirst("(?<=\\d)x", "×");
    String words =
        String.join("\n", GenreText.heading(puzzle), metadata.author(), metadata.rules(), tags);
    return holds(metadata.author(), author)
        && holds(words, text)
        && (genre.isEmpty() || GenreTable.idOf(puzzle).equals(genre))
        && (board.isEmpty() || board.equals(puzzle.grid().describe()))
        && puzzle.annotations().stream().map(Annotation::type).toList().containsAll(types);
  }

  /** Case and accents do not count. */
  private static boolean holds(String whole, String part) {
    return part.isEmpty() || folded(whole).contains(folded(part));
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT);
  }

  /** The entries that pass. A file that cannot be read is named. */
  List<Listing.Entry> entries(Archive archive, Console console) throws IOException {
    return Listing.of(
        archive,
        this,
        failure -> {
          console.note(failure.subject() + ": " + failure.detail());
          missedFiles = true;
        });
  }

  /** A command has failed if a file could not be read, whatever it made of the others. */
  int status(int ofOthers) {
    return missedFiles ? Exit.FAILED : ofOthers;
  }
}
