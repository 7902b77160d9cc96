package io.github.pangrid.render;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.page.Article;
import io.github.pangrid.render.page.PageFlow;
import io.github.pangrid.render.page.QrCode;
import io.github.pangrid.render.paint.PdfPainter;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets puzzles one after another as a PDF booklet, and then their solutions. */
public final class BookLayout {
  /** In millimetres. A puzzle whose cells would be smaller gets a page to itself. */
  private static final double SMALLEST_CELL = 3.5;

  private static final int SOLUTIONS_PER_PAGE = 6;

  private final Settings settings;
  private final int perPage;
  private final PdfPainter pdf;
  private final PageFlow flow;
  private boolean atSolutions;

  /**
   * @param title of a title page; empty for none
   */
  public BookLayout(String title, int perPage, Settings settings) {
    this.settings = settings;
    this.perPage = perPage;
    pdf = new PdfPainter(title, "");
    flow = new PageFlow(requireNonNull(settings.paper()), settings.fonts(), true, pdf::add);
  }

  public void addCover(String title, Losses losses) {
    GlyphLosses.report(title, settings.fonts(), losses);
    flow.addCover(title);
  }

  /** Its code is of the first of {@code links} that fits; with null it has none. */
  public void addPuzzle(int number, Puzzle puzzle, @Nullable Stream<String> links, Losses losses) {
    QrCode code = null;
    if (links != null) {
      Box frame = flow.frames(perPage).get(0);
      double longest = Math.min(60, Math.min(frame.width() * 0.45, frame.height() * 0.4));
      code = links.flatMap(link -> QrCode.of(link, longest).stream()).findFirst().orElse(null);
      if (code == null) {
        losses.setting(
            "qr",
            "It has no code: no link for solving it is both faithful and short enough to scan at"
                + " this size.");
      }
    }
    add(Article.of(puzzle, number, code, settings.withSolution(false), losses), perPage, losses);
  }

  /** After all the puzzles. */
  public void addSolution(int number, Puzzle puzzle, Losses losses) {
    if (puzzle.solution().isEmpty()) {
      losses.dropped("solution", List.of(), "The puzzle holds no solution to show.");
      return;
    }
    if (!atSolutions) {
      atSolutions = true;
      flow.section("Solutions");
      pdf.bookmarkSection("Solutions", flow.page() + 1);
    }
    // What the board loses was said of the puzzle, so only what the solution loses is passed on.
    Losses own = new Losses();
    add(Article.solution(puzzle, number, settings, own), SOLUTIONS_PER_PAGE, own);
    List<Loss> said = losses.list();
    own.list().stream()
        .filter(loss -> said.stream().noneMatch(other -> other.message().equals(loss.message())))
        .forEach(losses::add);
  }

  private void add(Article article, int usualPerPage, Losses losses) {
    double smallestCell =
        article.cellSize() > 0
            ? Math.min(SMALLEST_CELL, article.cellSize())
            : atSolutions ? SMALLEST_CELL * 0.7 : SMALLEST_CELL;
    Article.Layout layout =
        article.fittedTo(flow.frames(usualPerPage).get(0), Article.SMALLEST_TEXT, smallestCell);
    boolean alone = usualPerPage > 1 && layout.cellSize() < smallestCell;
    if (alone) {
      flow.finishPage();
      layout = article.fittedTo(flow.frames(1).get(0), Article.SMALLEST_TEXT, smallestCell);
    }
    article.reportScale(layout, losses);
    pdf.bookmark(article.title(), flow.add(article, layout, alone ? 1 : usualPerPage));
  }

  public byte[] finish() {
    flow.finishPage();
    return pdf.finish();
  }
}
