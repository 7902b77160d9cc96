package io.github.pangrid.render;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.page.Article;
import io.github.pangrid.render.page.PageFlow;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.paint.PdfPainter;
import io.github.pangrid.render.paint.PngPainter;
import io.github.pangrid.render.paint.SvgPainter;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;

/** Draws one puzzle. All three formats are painted from the same layout. */
public final class Pictures {
  private static final double USUAL_CELL = 12;

  /** In millimetres. PDF viewers show no larger page. */
  private static final double LONGEST_SIDE = 4800;

  private static final double NARROWEST_TEXT = 96;

  /** For a format without a second page, text may shrink to this before it is refused. */
  private static final double TINY_TEXT = 1.6;

  private Pictures() {}

  public static String svg(Puzzle puzzle, Settings settings, boolean outlinedText, Losses losses) {
    return SvgPainter.paint(
        onePage(puzzle, settings, losses), puzzle.metadata().title(), outlinedText);
  }

  /**
   * A width in pixels goes before a resolution.
   *
   * @param dpi 0 for the usual resolution
   * @param width in pixels; 0 to go by the resolution
   */
  public static byte[] png(Puzzle puzzle, Settings settings, int dpi, int width, Losses losses) {
    return PngPainter.paint(onePage(puzzle, settings, losses), dpi, width);
  }

  public static byte[] pdf(Puzzle puzzle, Settings settings, Losses losses) {
    PdfPainter pdf = new PdfPainter(puzzle.metadata().title(), puzzle.metadata().author());
    pages(puzzle, settings, Article.SMALLEST_TEXT, losses).forEach(pdf::add);
    return pdf.finish();
  }

  /** A picture, and the part of the board's plane that it shows, in cells. */
  public record Board(String svg, Box view) {}

  /** For drawing over: it tells where the cells are. */
  public static Board board(Puzzle puzzle, Settings settings) {
    Article article = Article.of(puzzle, 0, null, settings, new Losses());
    Cropped cropped = cropped(article);
    double cell = cropped.layout().cellSize();
    double left = article.board().bounds().left() - cropped.layout().corner().x() / cell;
    double top = article.board().bounds().top() - cropped.layout().corner().y() / cell;
    Page page = cropped.page();
    Box view = new Box(left, top, left + page.width() / cell, top + page.height() / cell);
    return new Board(SvgPainter.paint(page, puzzle.metadata().title(), false), view);
  }

  private static Page onePage(Puzzle puzzle, Settings settings, Losses losses) {
    List<Page> pages = pages(puzzle, settings, Article.SMALLEST_TEXT, losses);
    pages = pages.size() == 1 ? pages : pages(puzzle, settings, TINY_TEXT, new Losses());
    if (pages.size() > 1) {
      throw new PangridException(
          "the rules do not fit on one page with the board: write a PDF, or leave the paper size"
              + " out");
    }
    return pages.get(0);
  }

  private static List<Page> pages(
      Puzzle puzzle, Settings settings, double smallestText, Losses losses) {
    Article article = Article.of(puzzle, 0, null, settings, losses);
    Box paper = settings.paper();
    if (paper == null) {
      return List.of(cropped(article).page());
    }
    List<Page> pages = new ArrayList<>();
    PageFlow flow = new PageFlow(paper, settings.fonts(), false, pages::add);
    Article.Layout layout = article.fittedTo(flow.frames(1).get(0), smallestText, 0);
    article.reportScale(layout, losses);
    flow.add(article, layout, 1);
    flow.finishPage();
    return pages;
  }

  private record Cropped(Page page, Article.Layout layout) {}

  private static Cropped cropped(Article article) {
    Box ink = article.board().bounds();
    double longest = Math.max(ink.width(), ink.height());
    double cell =
        article.cellSize() > 0
            ? article.cellSize()
            : Math.min(USUAL_CELL, LONGEST_SIDE / 2 / longest);
    if (cell * longest > LONGEST_SIDE) {
      throw new PangridException("at this cell size the board would be over 4.8 m long");
    }
    boolean bare = (article.title() + article.author() + article.rules()).isEmpty();
    double width =
        Math.max(
            ink.width() * cell,
            !bare
                ? NARROWEST_TEXT
                : article.board().legend().keys().isEmpty() ? 0 : NARROWEST_TEXT / 2);
    double margin = bare ? Math.max(1, cell / 4) : Math.max(5, width / 40);
    Box frame = new Box(margin, margin, margin + width, 2 * LONGEST_SIDE - 1000);
    Article.Layout layout = article.atCellSize(cell).fittedTo(frame, Double.MAX_VALUE, 0);
    if (!layout.rest().isEmpty()) {
      throw new PangridException(
          "the rules are too long for one picture: write a PDF with a paper size");
    }
    double height = layout.bottom() + margin;
    return new Cropped(
        new Page(tenths(width + 2 * margin), tenths(height), layout.groups()), layout);
  }

  /** Whole tenths of a millimetre, so that every format has exactly the same size. */
  private static double tenths(double length) {
    return Math.ceil(length * 10 - 0.01) / 10;
  }
}
