package io.github.pangrid.render;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.genre.GenreText;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.page.Article;
import io.github.pangrid.render.page.ArticleFit;
import io.github.pangrid.render.page.PageFlow;
import io.github.pangrid.render.page.PaperSheet;
import io.github.pangrid.render.page.Stationery;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.paint.PdfPainter;
import io.github.pangrid.render.paint.PngPainter;
import io.github.pangrid.render.paint.SvgPainter;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Draws one puzzle. All three formats are painted from the same layout. */
public final class Pictures {
  private static final double USUAL_CELL = 12;

  /** In millimetres. PDF viewers show no larger page. */
  private static final double LONGEST_SIDE = 4800;

  private static final double NARROWEST_TEXT = 96;

  /** For a format without a second page, text may shrink to this before it is refused. */
  private static final double TINY_TEXT = 1.6;

  private Pictures() {}

  /** A letter that no font has is left to the viewer's fonts, unless the text is outlined. */
  public static String svg(
      Puzzle puzzle, Settings settings, boolean outlinedText, boolean transparent, Losses losses) {
    Page page = onePage(puzzle, settings.withStandIns(outlinedText), losses);
    return SvgPainter.paint(page, GenreText.heading(puzzle), outlinedText, transparent);
  }

  /**
   * A width in pixels goes before a resolution.
   *
   * @param dpi 0 for the usual resolution
   * @param width in pixels; 0 to go by the resolution
   */
  public static byte[] png(
      Puzzle puzzle, Settings settings, int dpi, int width, boolean transparent, Losses losses) {
    return PngPainter.paint(onePage(puzzle, settings, losses), dpi, width, transparent);
  }

  public static byte[] pdf(Puzzle puzzle, Settings settings, Losses losses) {
    PdfPainter pdf = new PdfPainter(GenreText.heading(puzzle), puzzle.metadata().author());
    lay(puzzle, settings, ArticleFit.SMALLEST_TEXT, losses, pdf::paint);
    return pdf.finish();
  }

  /** A picture, and the part of the board's plane that it shows, in cells. */
  public record Board(String svg, Box view) {}

  /** For drawing over: it tells where the cells are. */
  public static Board board(Puzzle puzzle, Settings settings) {
    Article article = Article.of(puzzle, 0, settings, new Losses());
    Cropped cropped = cropped(article, settings.margin());
    double cell = cropped.layout().cellSize();
    double left = article.board().bounds().left() - cropped.layout().corner().x() / cell;
    double top = article.board().bounds().top() - cropped.layout().corner().y() / cell;
    Page page = cropped.page();
    Box view = new Box(left, top, left + page.width() / cell, top + page.height() / cell);
    return new Board(SvgPainter.paint(page, GenreText.heading(puzzle), false, false), view);
  }

  private static Page onePage(Puzzle puzzle, Settings settings, Losses losses) {
    List<Page> pages = new ArrayList<>();
    lay(puzzle, settings, TINY_TEXT, losses, (page, number) -> pages.add(page));
    if (pages.size() > 1) {
      throw new PangridException(
          "the rules do not fit on one page with the board: write a PDF, or leave the paper size"
              + " out");
    }
    return pages.get(0);
  }

  private static void lay(
      Puzzle puzzle,
      Settings settings,
      double smallestText,
      Losses losses,
      ObjIntConsumer<Page> sink) {
    Article article = Article.of(puzzle, 0, settings, losses);
    Box paper = settings.paper();
    if (paper == null) {
      sink.accept(cropped(article, settings.margin()).page(), 1);
    } else {
      PaperSheet sheet = new PaperSheet(paper.width(), paper.height(), settings.margin(), null);
      new PageFlow(new Stationery(sheet, false, "", settings.fonts()), 1, sink)
          .addAlone(article, smallestText, (layout, page) -> layout.reportScale(losses));
    }
  }

  private record Cropped(Page page, ArticleFit.Layout layout) {}

  private static Cropped cropped(Article article, @Nullable Double chosenMargin) {
    Box ink = article.board().bounds();
    double longest = Math.max(ink.width(), ink.height());
    double cell =
        article.cellSize() > 0
            ? article.cellSize()
            : Math.min(USUAL_CELL, LONGEST_SIDE / 2 / longest);
    if (cell * longest > LONGEST_SIDE) {
      throw new PangridException("at this cell size the board would be over 4.8 m long");
    }
    boolean bare = article.headline().isEmpty() && article.rules().isEmpty();
    double forLegend = article.board().legend().keys().isEmpty() ? 0 : NARROWEST_TEXT / 2;
    double width = Math.max(ink.width() * cell, bare ? forLegend : NARROWEST_TEXT);
    double margin =
        requireNonNullElse(chosenMargin, bare ? Math.max(1, cell / 4) : Math.max(5, width / 40));
    Box frame = new Box(margin, margin, margin + width, 2 * LONGEST_SIDE - 1000);
    double textSize = ArticleFit.usualText(frame);
    ArticleFit.Layout layout =
        new ArticleFit(article.atCellSize(cell), frame, textSize, 0).alone(textSize);
    if (layout.runsOn()) {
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
