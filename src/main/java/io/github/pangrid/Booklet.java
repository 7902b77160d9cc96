package io.github.pangrid;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.render.BookLayout;
import io.github.pangrid.render.Settings;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Prints puzzles as one PDF, with page numbers and bookmarks. Start from {@link #DEFAULTS}; each
 * {@code with} method returns a changed copy.
 */
public final class Booklet {
  public static final Booklet DEFAULTS = new Booklet("", 1, false, WriteOptions.DEFAULTS);

  private final String title;
  private final int perPage;
  private final boolean qrCodes;
  private final WriteOptions options;

  private Booklet(String title, int perPage, boolean qrCodes, WriteOptions options) {
    this.title = title;
    this.perPage = perPage;
    this.qrCodes = qrCodes;
    this.options = options;
  }

  /** Adds a title page, unless the title is empty. */
  public Booklet withTitle(String value) {
    return new Booklet(value.strip(), perPage, qrCodes, options);
  }

  /** Sets 1, 2, 4 or 6 puzzles on a page. */
  public Booklet withPerPage(int value) {
    if (!Set.of(1, 2, 4, 6).contains(value)) {
      throw new IllegalArgumentException("a page holds 1, 2, 4 or 6 puzzles");
    }
    return new Booklet(title, value, qrCodes, options);
  }

  /** Gives each puzzle a code that opens it online, where it has a link short enough to scan. */
  public Booklet withQrCodes(boolean value) {
    return new Booklet(title, perPage, value, options);
  }

  /** Sets the paper, which is A4 otherwise, the ink, and whether there are solutions. */
  public Booklet withOptions(WriteOptions value) {
    return new Booklet(title, perPage, qrCodes, value);
  }

  /** The message of each loss starts with its puzzle's number and title. */
  public Output print(List<Puzzle> puzzles) {
    return print(puzzles, () -> {});
  }

  /** Runs {@code progress} after each puzzle, and after each solution if they are printed. */
  public Output print(List<Puzzle> puzzles, Runnable progress) {
    if (puzzles.isEmpty()) {
      throw new PangridException("there is no puzzle to print");
    }
    Settings settings = options.settings(Paper.A4);
    BookLayout book = new BookLayout(title, perPage, settings);
    Losses ofCover = new Losses();
    if (!title.isEmpty()) {
      book.addCover(title, ofCover);
    }
    List<Losses> losses = Stream.generate(Losses::new).limit(puzzles.size()).toList();
    each(
        puzzles,
        progress,
        i ->
            book.addPuzzle(
                i + 1, puzzles.get(i), qrCodes ? links(puzzles.get(i)) : null, losses.get(i)));
    if (settings.solution()) {
      each(puzzles, progress, i -> book.addSolution(i + 1, puzzles.get(i), losses.get(i)));
    }
    List<Loss> all = new ArrayList<>(ofCover.list());
    for (int i = 0; i < puzzles.size(); i++) {
      for (Loss loss : losses.get(i).list()) {
        all.add(
            new Loss(
                loss.kind(),
                loss.what(),
                loss.count(),
                loss.cells(),
                name(puzzles, i) + loss.message()));
      }
    }
    return new Output(book.finish(), all);
  }

  private static void each(List<Puzzle> puzzles, Runnable progress, IntConsumer step) {
    for (int i = 0; i < puzzles.size(); i++) {
      try {
        step.accept(i);
      } catch (PangridException | IllegalArgumentException e) {
        throw new PangridException(name(puzzles, i) + e.getMessage(), e);
      }
      progress.run();
    }
  }

  private static String name(List<Puzzle> puzzles, int index) {
    String title = puzzles.get(index).metadata().title();
    return "Puzzle " + (index + 1) + (title.isEmpty() ? "" : ", " + title) + ": ";
  }

  /**
   * The links that it came from, the shortest first, and then new ones that lose nothing of it.
   * Those are written only if the stream is read that far.
   */
  private static Stream<String> links(Puzzle puzzle) {
    Stream<String> found =
        puzzle.sources().stream().map(Source::link).filter(link -> link.matches("https?://[!-~]+"));
    Stream<String> written =
        Stream.of(Format.values())
            .filter(Format::isLink)
            .flatMap(
                format -> {
                  try {
                    Output link = Pangrid.write(puzzle, format);
                    return link.changesPuzzle() ? Stream.empty() : Stream.of(link.text());
                  } catch (PangridException cannotHold) {
                    return Stream.empty();
                  }
                });
    Comparator<String> shortest = Comparator.comparingInt(String::length);
    return Stream.concat(found.sorted(shortest), written.sorted(shortest));
  }
}
