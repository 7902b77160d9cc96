package io.github.pangrid;

import io.github.pangrid.format.Spoilers;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.BookLayout;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints puzzles as one PDF, with page numbers and bookmarks. Start from {@link #DEFAULTS}; each
 * {@code with} method returns a changed copy.
 */
public final class Booklet {
  public static final Booklet DEFAULTS = new Booklet("", 1, false, false, WriteOptions.DEFAULTS);

  private final String title;
  private final int perPage;
  private final boolean qrCodes;
  private final boolean solutionsRemoved;
  private final WriteOptions options;

  private Booklet(
      String title, int perPage, boolean qrCodes, boolean solutionsRemoved, WriteOptions options) {
    this.title = title;
    this.perPage = perPage;
    this.qrCodes = qrCodes;
    this.solutionsRemoved = solutionsRemoved;
    this.options = options;
  }

  /** Adds a title page, unless the title is empty. */
  public Booklet withTitle(String value) {
    return new Booklet(value.strip(), perPage, qrCodes, solutionsRemoved, options);
  }

  /** Sets 1, 2, 4 or 6 puzzles on a page. */
  public Booklet withPerPage(int value) {
    if (!Set.of(1, 2, 4, 6).contains(value)) {
      throw new IllegalArgumentException("a page holds 1, 2, 4 or 6 puzzles");
    }
    return new Booklet(title, value, qrCodes, solutionsRemoved, options);
  }

  /**
   * Gives each puzzle a code that opens it for solving, where it has a link short enough to scan.
   */
  public Booklet withQrCodes(boolean value) {
    return new Booklet(title, perPage, value, solutionsRemoved, options);
  }

  /**
   * Leaves no trace of the answers, as a contest needs: no code's link checks one, and there is
   * none to show at the back.
   */
  public Booklet withSolutionsRemoved(boolean value) {
    return new Booklet(title, perPage, qrCodes, value, options);
  }

  /** Sets the paper, which is A4 otherwise, the ink, and whether there are solutions. */
  public Booklet withOptions(WriteOptions value) {
    return new Booklet(title, perPage, qrCodes, solutionsRemoved, value);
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
        (puzzle, i) -> book.addPuzzle(i + 1, puzzle, links(puzzle, losses.get(i)), losses.get(i)));
    if (settings.solution()) {
      UnaryOperator<Puzzle> shown = solutionsRemoved ? Spoilers::removed : puzzle -> puzzle;
      each(
          puzzles,
          progress,
          (puzzle, i) -> book.addSolution(i + 1, shown.apply(puzzle), losses.get(i)));
    }
    List<Loss> all = new ArrayList<>(ofCover.list());
    for (int i = 0; i < puzzles.size(); i++) {
      for (Loss loss : losses.get(i).list()) {
        String message = name(puzzles, i) + loss.message();
        all.add(new Loss(loss.kind(), loss.what(), loss.count(), loss.cells(), message));
      }
    }
    return new Output(book.finish(), all);
  }

  private @Nullable Stream<String> links(Puzzle puzzle, Losses losses) {
    if (!qrCodes) {
      return null;
    }
    if (solutionsRemoved && puzzle.fog() != null) {
      losses.setting("fog", "Without a solution, a wrong digit lifts the fog as a right one does.");
    }
    return SolvingLinks.of(puzzle, !solutionsRemoved);
  }

  private static void each(List<Puzzle> puzzles, Runnable progress, ObjIntConsumer<Puzzle> step) {
    for (int i = 0; i < puzzles.size(); i++) {
      try {
        step.accept(puzzles.get(i), i);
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
}
