package io.github.pangrid;

import io.github.pangrid.format.Spoilers;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.book.BookLayout;
import io.github.pangrid.render.book.Publication;
import io.github.pangrid.render.page.QrCode;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Losses;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints puzzles as one PDF, with page numbers and bookmarks. Start from {@link #DEFAULTS}; each
 * {@code with} method returns a changed copy.
 */
public final class Booklet {
  public static final Booklet DEFAULTS = new Booklet();

  private static final int MOST_NAMED = 20;

  private String title = "";
  private String header = "";
  private String intro = "";
  private boolean contents;
  private int perPage = 1;
  private @Nullable Double gutter;
  private boolean qrCodes;
  private boolean solutionsRemoved;
  private WriteOptions options = WriteOptions.DEFAULTS;

  /**
   * A puzzle in a book. Its solution code is marked on its board.
   *
   * @param section empty for none. A new one starts a page, under its name
   * @param points null for none. A book with any gets a table of them
   */
  public record Entry(Puzzle puzzle, String section, @Nullable BigDecimal points) {}

  /** Is told how the printing goes, on the thread that called for it. */
  public interface Listener {
    /** Follows each puzzle, and each solution if they are printed. */
    default void step() {}

    /** Says, before any page is set, how many puzzles will get no QR code. */
    default void warn(Warning warning) {}

    /**
     * Gives each of the output's losses with its puzzle's number, or 0 for the book's own texts,
     * and no name before its message.
     */
    default void lost(int number, Loss loss) {}
  }

  private Booklet() {}

  private Booklet changed(Consumer<Booklet> change) {
    Booklet copy = new Booklet();
    copy.title = title;
    copy.header = header;
    copy.intro = intro;
    copy.contents = contents;
    copy.perPage = perPage;
    copy.gutter = gutter;
    copy.qrCodes = qrCodes;
    copy.solutionsRemoved = solutionsRemoved;
    copy.options = options;
    change.accept(copy);
    return copy;
  }

  /** Adds a title page, unless the title is empty. */
  public Booklet withTitle(String value) {
    return changed(copy -> copy.title = value.strip());
  }

  /** Puts a line at the head of every page, and under the title. */
  public Booklet withHeader(String value) {
    return changed(copy -> copy.header = value.strip());
  }

  /** Adds an introduction, which is written in Markdown. */
  public Booklet withIntro(String markdown) {
    Limit.INPUT_BYTES.check(markdown.length());
    return changed(copy -> copy.intro = markdown);
  }

  /** Adds a table of contents. */
  public Booklet withContents(boolean value) {
    return changed(copy -> copy.contents = value);
  }

  /** Sets 1, 2, 4 or 6 puzzles on a page. */
  public Booklet withPerPage(int value) {
    if (!Set.of(1, 2, 4, 6).contains(value)) {
      throw new IllegalArgumentException("a page holds 1, 2, 4 or 6 puzzles");
    }
    return changed(copy -> copy.perPage = value);
  }

  /** Sets facing pages for a bound book, with from 0 to 50 mm more margin at the spine. */
  public Booklet withGutter(double millimetres) {
    if (!(millimetres >= 0 && millimetres <= 50)) {
      throw new IllegalArgumentException("the gutter must be from 0 to 50 mm");
    }
    options.sheet(millimetres);
    return changed(copy -> copy.gutter = millimetres);
  }

  /**
   * Gives each puzzle a code that opens it for solving, where it has a link short enough to scan.
   */
  public Booklet withQrCodes(boolean value) {
    return changed(copy -> copy.qrCodes = value);
  }

  /**
   * Leaves no trace of the answers, as a contest needs: no code's link checks one, and there is
   * none to show at the back.
   */
  public Booklet withSolutionsRemoved(boolean value) {
    return changed(copy -> copy.solutionsRemoved = value);
  }

  /** Sets the paper, which is A4 otherwise, the ink, and whether there are solutions. */
  public Booklet withOptions(WriteOptions value) {
    value.sheet(gutter);
    return changed(copy -> copy.options = value);
  }

  /** The message of each loss starts with its puzzle's number and title. */
  public Output print(List<Puzzle> puzzles) {
    return print(puzzles, () -> {});
  }

  /** Runs {@code progress} after each puzzle, and after each solution if they are printed. */
  public Output print(List<Puzzle> puzzles, Runnable progress) {
    return print(
        puzzles.stream().map(puzzle -> new Entry(puzzle, "", null)).toList(),
        new Listener() {
          @Override
          public void step() {
            progress.run();
          }
        });
  }

  /** Prints a book with sections or points. */
  public Output print(List<Entry> entries, Listener listener) {
    if (entries.isEmpty()) {
      throw new PangridException("there is no puzzle to print");
    }
    Publication book = publication(entries);
    Losses ofBook = new Losses();
    BookLayout layout = new BookLayout(book, ofBook);
    List<Losses> losses = Stream.generate(Losses::new).limit(entries.size()).toList();
    List<Optional<QrCode>> codes =
        qrCodes
            ? codes(book.items(), layout.longestLink(), losses, listener)
            : Collections.nCopies(entries.size(), Optional.empty());
    each(
        book,
        listener,
        (item, i) -> layout.addPuzzle(item, codes.get(i).orElse(null), losses.get(i)));
    if (book.settings().solution()) {
      each(book, listener, (item, i) -> layout.addSolution(item, losses.get(i)));
    }
    byte[] pdf = layout.finish();
    List<Loss> all = new ArrayList<>(ofBook.list());
    all.forEach(loss -> listener.lost(0, loss));
    for (Publication.Item item : book.items()) {
      for (Loss loss : losses.get(item.number() - 1).list()) {
        listener.lost(item.number(), loss);
        all.add(
            new Loss(
                loss.kind(), loss.what(), loss.count(), loss.cells(), name(item) + loss.message()));
      }
    }
    return new Output(pdf, all);
  }

  private Publication publication(List<Entry> entries) {
    List<Publication.Item> items = new ArrayList<>();
    for (Entry entry : entries) {
      items.add(
          new Publication.Item(
              items.size() + 1, entry.puzzle(), entry.section().strip(), entry.points()));
    }
    return new Publication(
        title,
        header,
        intro,
        contents,
        !solutionsRemoved,
        perPage,
        options.sheet(gutter),
        options.settings(),
        items);
  }

  private List<Optional<QrCode>> codes(
      List<Publication.Item> items, int longest, List<Losses> losses, Listener listener) {
    List<Optional<QrCode>> codes =
        items.parallelStream()
            .map(
                item ->
                    SolvingLinks.first(item.puzzle(), !solutionsRemoved, longest).map(QrCode::of))
            .toList();
    List<String> without = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (codes.get(i).isEmpty()) {
        without.add(Integer.toString(i + 1));
        losses
            .get(i)
            .setting(
                "qr",
                "It has no code: no faithful link for solving it was found that is short enough to"
                    + " scan at this size.");
      } else if (solutionsRemoved && items.get(i).puzzle().fog() != null) {
        losses.get(i).setting(Spoilers.UNCHECKED_FOG.what(), Spoilers.UNCHECKED_FOG.message());
      }
    }
    if (!without.isEmpty()) {
      listener.warn(lackOfCodes(without, items.size(), longest));
    }
    return codes;
  }

  private static Warning lackOfCodes(List<String> without, int total, int longest) {
    String numbers =
        String.join(", ", without.subList(0, Math.min(MOST_NAMED, without.size())))
            + (without.size() > MOST_NAMED ? ", …" : "");
    return new Warning(
        "qr",
        "%s of %s puzzles will have no QR code, as no faithful link fits the %s characters that scan at this size: %s."
            .formatted(without.size(), total, longest, numbers));
  }

  private static void each(
      Publication book, Listener listener, ObjIntConsumer<Publication.Item> step) {
    for (Publication.Item item : book.items()) {
      try {
        step.accept(item, item.number() - 1);
      } catch (PangridException | IllegalArgumentException e) {
        throw new PangridException(name(item) + e.getMessage(), e);
      }
      listener.step();
    }
  }

  private static String name(Publication.Item item) {
    String title = item.puzzle().metadata().title();
    return "Puzzle " + item.number() + (title.isEmpty() ? "" : ", " + title) + ": ";
  }
}
