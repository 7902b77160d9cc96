package io.github.pangrid.render.book;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.page.ArticleFit;
import io.github.pangrid.render.page.Headline;
import io.github.pangrid.render.page.Stationery;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import java.util.ArrayList;
import java.util.List;

/**
 * A book's title, what it holds and who set it, under a band of cells. It shows no puzzle, as a
 * contest's cover is seen before the start.
 */
final class TitlePage {
  private static final int MOST_SETTERS = 12;

  /** The band's cells, row by row: black, grey, ringed and empty. */
  private static final List<String> BAND = List.of("#..o.+..#..o", ".+.#...o.+..", "o...+#....#.");

  private final Publication book;
  private final Box area;
  private final List<Page.Group> groups = new ArrayList<>();
  private double bottom;

  /**
   * @param compact whether it leaves the lower part of the page free
   */
  TitlePage(Publication book, boolean compact) {
    this.book = book;
    Box page = book.sheet().area(1);
    area = compact ? page : page.grown(-Math.min(page.width(), page.height()) / 14);
    bottom = area.top() + (compact ? 0 : area.height() / 7);
    double size = Math.min(area.width(), area.height()) / 36;
    addBand(compact ? BAND.subList(0, 1) : BAND);
    bottom += size * 2;
    add(
        new Headline(book.title(), "", "", compact ? 2.4 : 3)
            .set(
                new Box(area.left(), bottom, area.right(), bottom + area.height() * 1.2),
                size,
                book.settings().fonts()));
    groups.add(
        new Page.Group("rule", List.of(Stationery.rule(area, bottom + size * 0.7, size / 5))));
    bottom += size * 1.8;
    String header = book.title().contains(book.header()) ? "" : book.header();
    add(
        new Headline(header, extent(), "", 1)
            .set(ArticleFit.below(bottom, area), size * 1.15, book.settings().fonts()));
    bottom += size;
    add(
        new Headline("", setters(), "", 1)
            .set(ArticleFit.below(bottom, area), size * 0.85, book.settings().fonts()));
  }

  List<Page.Group> groups() {
    return groups;
  }

  double bottom() {
    return bottom;
  }

  private void add(Headline.Block block) {
    groups.add(block.group("heading"));
    bottom = block.bottom();
  }

  private String extent() {
    String puzzles = Publication.counted(Integer.toString(book.items().size()), "puzzle");
    return book.hasPoints()
        ? puzzles + "  ·  " + Publication.counted(Publication.total(book.items()), "point")
        : puzzles;
  }

  /** Only where that credits everyone. */
  private String setters() {
    List<String> names = book.items().stream().map(book::authorOf).distinct().toList();
    return names.contains("") || names.size() > MOST_SETTERS
        ? ""
        : "Set by " + String.join(", ", names);
  }

  private void addBand(List<String> rows) {
    double side = Math.min(area.width(), area.height()) / rows.get(0).length();
    Paint pen = Paint.stroked(Color.BLACK, side / 40).withEnds(Paint.Cap.BUTT, Paint.Join.MITER);
    List<Ink> inks = new ArrayList<>();
    for (String row : rows) {
      for (int col = 0; col < row.length(); col++) {
        Point center = new Point(area.left() + (col + 0.5) * side, bottom + side / 2);
        char cell = row.charAt(col);
        Color fill = cell == '#' ? Color.BLACK : cell == '+' ? Color.rgb(0xcccccc) : Color.CLEAR;
        inks.add(
            new Ink.Drawing(
                Outlines.of(Figure.Shape.box(center, side, side, pen)),
                pen.withColors(fill, Color.BLACK)));
        if (cell == 'o') {
          inks.add(
              new Ink.Drawing(Outlines.of(Figure.Shape.circle(center, side * 0.66, pen)), pen));
        }
      }
      bottom += side;
    }
    groups.add(new Page.Group("band", inks));
  }
}
