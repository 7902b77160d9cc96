package io.github.pangrid.render.book;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.render.book.Publication.Item;
import io.github.pangrid.render.page.Article;
import io.github.pangrid.render.page.ArticleFit;
import io.github.pangrid.render.page.PageFlow;
import io.github.pangrid.render.page.QrCode;
import io.github.pangrid.render.paint.PdfPainter;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.render.text.Markdown;
import io.github.pangrid.render.text.Paragraph;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.internal.Losses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Sets a book as a PDF: its puzzles one after another, then their solutions, and last the front
 * pages that list them.
 */
public final class BookLayout {
  static final String SOLUTIONS = "Solutions";

  /** In millimetres. A puzzle whose cells would be smaller gets more room. */
  private static final double SMALLEST_CELL = 3.5;

  private static final int SOLUTIONS_PER_PAGE = 6;

  private final Publication book;
  private final List<Paragraph> intro;
  private final PdfPainter pdf;
  private final PageFlow flow;

  /** By the puzzles' numbers. */
  private final Map<Integer, FrontMatter.Place> places = new HashMap<>();

  private final Map<Integer, Integer> solutionPages = new TreeMap<>();

  /** The page on which the solutions start; 0 until they do. */
  private int solutions;

  /**
   * Starts a book.
   *
   * @param losses takes those of the book's own texts
   */
  public BookLayout(Publication book, Losses losses) {
    this.book = book;
    Fonts fonts = book.settings().fonts();
    String sections =
        book.items().stream().map(Item::section).distinct().collect(Collectors.joining(" "));
    GlyphLosses.report(
        String.join(" ", book.title(), book.header(), book.intro(), sections), fonts, losses);
    Box body = book.stationery().body(1);
    intro =
        book.intro().isEmpty()
            ? List.of()
            : Markdown.paragraphs(
                book.intro(), body.width() / ArticleFit.usualText(body), fonts, losses);
    pdf = new PdfPainter(book.title(), "");
    int front =
        new FrontMatter(book, intro, item -> new FrontMatter.Place(0, fonts), 0).pages().size();
    flow = new PageFlow(book.stationery(), front + 1, pdf::paint);
  }

  /** The most characters that the link of a QR code may have. */
  public int longestLink() {
    return QrCode.capacity(PageFlow.frame(book.stationery().body(1), book.perPage()));
  }

  /** Takes the book's puzzles in their order. */
  public void addPuzzle(Item item, @Nullable QrCode code, Losses losses) {
    if (book.startsSection(item)) {
      flow.begin(new PageFlow.Section(item.section(), book.perPage(), SMALLEST_CELL));
    }
    Article article =
        Article.of(item.puzzle(), item.number(), book.settings().withSolution(false), losses);
    article =
        AnswerKey.asked(code == null ? article : article.withCode(code), item.puzzle(), losses);
    if (item.points() != null) {
      article = article.withAside(Publication.counted(Publication.total(List.of(item)), "point"));
    }
    flow.add(
        article,
        (layout, page) -> {
          layout.reportScale(losses);
          places.put(item.number(), new FrontMatter.Place(page, layout.article().board().fonts()));
        });
  }

  /** After all the puzzles. */
  public void addSolution(Item item, Losses losses) {
    if (!book.hasSolution(item)) {
      losses.dropped("solution", List.of(), "The puzzle holds no solution to show.");
      return;
    }
    if (solutions == 0) {
      flow.begin(new PageFlow.Section(SOLUTIONS, SOLUTIONS_PER_PAGE, SMALLEST_CELL * 0.7));
      solutions = flow.page();
    }
    // What the board loses was said of the puzzle, so only what the solution loses is passed on.
    Losses own = new Losses();
    Article article = Article.solution(item.puzzle(), item.number(), book.settings(), own);
    flow.add(
        AnswerKey.answered(article, item.puzzle(), own),
        (layout, page) -> solutionPages.put(item.number(), page));
    List<Loss> said = losses.list();
    own.list().stream()
        .filter(loss -> said.stream().noneMatch(other -> other.message().equals(loss.message())))
        .forEach(losses::add);
  }

  public byte[] finish() {
    flow.finishPage();
    if (book.sheet().isLeft(flow.page())) {
      pdf.paint(book.stationery().plain(List.of()), flow.page());
    }
    FrontMatter front = new FrontMatter(book, intro, this::placeOf, solutions);
    for (int i = 0; i < front.pages().size(); i++) {
      pdf.paint(front.pages().get(i), i + 1);
    }
    front.bookmarks().forEach((name, page) -> pdf.bookmark(name, page, false));
    for (Item item : book.items()) {
      int page = placeOf(item).page();
      boolean inSection = !item.section().isEmpty();
      if (inSection && book.startsSection(item)) {
        pdf.bookmark(item.section(), page, false);
      }
      pdf.bookmark(book.titleOf(item), page, inSection);
    }
    if (solutions > 0) {
      pdf.bookmark(SOLUTIONS, solutions, false);
    }
    solutionPages.forEach(
        (number, page) -> pdf.bookmark(book.titleOf(book.items().get(number - 1)), page, true));
    return pdf.finish();
  }

  private FrontMatter.Place placeOf(Item item) {
    return requireNonNull(places.get(item.number()));
  }
}
