package io.github.pangrid.render.page;

import io.github.pangrid.genre.GenreText;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.BoardPicture;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.render.text.Paragraph;
import io.github.pangrid.render.text.PlainText;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle with its headline and rules, ready to be fitted into a frame.
 *
 * @param cellSize in millimetres; 0 for as large as suits the frame
 */
public record Article(
    Headline headline,
    List<Paragraph> rules,
    BoardPicture board,
    @Nullable QrCode code,
    double cellSize) {
  private static final double TITLE_WEIGHT = 1.4;
  private static final double SOLUTION_WEIGHT = 1.1;

  /** The number goes before the title, unless it is 0. */
  public static Article of(Puzzle puzzle, int number, Settings settings, Losses losses) {
    boolean bare = settings.boardOnly();
    String title = title(puzzle, number, settings);
    String author = bare ? "" : puzzle.metadata().author();
    String rules = bare ? "" : PrintedRules.of(puzzle);
    String words = title + " " + author + " " + rules;
    BoardPicture board = BoardPicture.of(puzzle, words, settings, losses);
    if (bare) {
      PrintedRules.reportUnstated(puzzle, losses);
    } else {
      GlyphLosses.report(words, board.fonts(), losses);
    }
    return new Article(
        new Headline(title, author, "", TITLE_WEIGHT),
        PlainText.paragraphs(rules, board.fonts()),
        board,
        null,
        settings.cellSize());
  }

  /** The solved board, under the puzzle's number and title. */
  public static Article solution(Puzzle puzzle, int number, Settings settings, Losses losses) {
    String title = title(puzzle, number, settings);
    BoardPicture board = BoardPicture.of(puzzle, title, settings.withSolution(true), losses);
    board = puzzle.solution().hasDrawing() ? board : board.withFaintLines();
    // The puzzle's own legend serves, unless fog hid some of its keys.
    return new Article(
        new Headline(title, "", "", SOLUTION_WEIGHT),
        List.of(),
        puzzle.fog() == null ? board.withoutColorKeys() : board,
        null,
        0);
  }

  public static String title(Puzzle puzzle, int number, Settings settings) {
    String title = settings.boardOnly() ? "" : GenreText.heading(puzzle);
    if (number == 0) {
      return title;
    }
    return title.isEmpty() ? "Puzzle " + number : number + ". " + title;
  }

  public Article atCellSize(double size) {
    return new Article(headline, rules, board, code, size);
  }

  public Article withCode(QrCode qr) {
    return new Article(headline, rules, board, qr, cellSize);
  }

  public Article withBoard(BoardPicture other) {
    return new Article(headline, rules, other, code, cellSize);
  }

  public Article withAside(String text) {
    return new Article(
        new Headline(headline.title(), headline.author(), text, headline.weight()),
        rules,
        board,
        code,
        cellSize);
  }

  /** With a last paragraph, which starts with its label in bold. */
  public Article withNote(String label, String text) {
    List<Paragraph.Phrase> phrases =
        List.of(
            new Paragraph.Phrase(label + " ", Face.BOLD),
            new Paragraph.Phrase(text.replace('\n', ' '), Face.REGULAR));
    Paragraph note =
        Paragraph.of(phrases, new Paragraph.Form(1, 0.66, 0, "", false), board.fonts());
    return new Article(
        headline, Stream.concat(rules.stream(), Stream.of(note)).toList(), board, code, cellSize);
  }
}
