package io.github.pangrid.render.book;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.book.ListLine.Kind;
import io.github.pangrid.render.book.Publication.Item;
import io.github.pangrid.render.page.ArticleFit;
import io.github.pangrid.render.page.Headline;
import io.github.pangrid.render.page.Stationery;
import io.github.pangrid.render.page.TextColumn;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.Paragraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The pages before the first puzzle: title, introduction, points and contents. How many they are
 * does not depend on the page numbers that they give.
 */
final class FrontMatter {
  /** In font sizes: the line for the solver's name, with the space above it. */
  private static final double NAME_HEIGHT = 4.5;

  private final Publication book;
  private final Function<Item, Place> places;
  private final Stationery stationery;
  private final Fonts fonts;
  private final double size;
  private final List<Page> pages = new ArrayList<>();
  private final Map<String, Integer> bookmarks = new LinkedHashMap<>();
  private final List<Page.Group> groups = new ArrayList<>();
  private double top;

  /** A puzzle's page, and the fonts with that page's signs for missing letters. */
  record Place(int page, Fonts fonts) {}

  /**
   * @param solutions the page on which they start
   */
  FrontMatter(
      Publication book, List<Paragraph> intro, Function<Item, Place> places, int solutions) {
    this.book = book;
    this.places = places;
    stationery = book.stationery();
    fonts = stationery.fonts();
    size = ArticleFit.usualText(stationery.body(1));
    top = body().top();
    boolean pointsShown = !book.title().isEmpty() && addTitlePage();
    if (!intro.isEmpty()) {
      addIntro(intro);
    }
    if (book.hasPoints() && !pointsShown) {
      addHeading("Points");
      addPoints();
      turnPage();
    }
    if (book.contents()) {
      addHeading("Contents");
      addList(contents(solutions), false);
      turnPage();
    }
    fillLeaf();
  }

  List<Page> pages() {
    return pages;
  }

  /** The page of each part, by its name. */
  Map<String, Integer> bookmarks() {
    return bookmarks;
  }

  private Box body() {
    return stationery.body(pages.size() + 1);
  }

  private void turnPage() {
    turnPage(stationery.page(pages.size() + 1, "", groups));
  }

  private void turnPage(Page page) {
    pages.add(page);
    groups.clear();
    top = body().top();
  }

  /** In a bound book, what follows starts on a right-hand page. */
  private void fillLeaf() {
    if (book.sheet().isLeft(pages.size() + 1)) {
      turnPage(stationery.plain(List.of()));
    }
  }

  /** Returns whether it had room for the points, which a contest has on its cover. */
  private boolean addTitlePage() {
    TitlePage compact = new TitlePage(book, true);
    double table = NAME_HEIGHT + points().stream().mapToDouble(line -> line.kind().height).sum();
    boolean withPoints =
        book.hasPoints() && compact.bottom() + (table + 1) * size < body().bottom();
    groups.addAll((withPoints ? compact : new TitlePage(book, false)).groups());
    if (withPoints) {
      top = compact.bottom() + size;
      addPoints();
    }
    turnPage(stationery.plain(groups));
    fillLeaf();
    return withPoints;
  }

  private void addIntro(List<Paragraph> intro) {
    bookmarks.put("Introduction", pages.size() + 1);
    for (List<Paragraph> rest = intro; !rest.isEmpty(); turnPage()) {
      TextColumn column = new TextColumn(fonts, body());
      rest = column.write(rest, size, Color.BLACK);
      groups.add(column.group("intro"));
    }
  }

  private void addHeading(String name) {
    bookmarks.put(name, pages.size() + 1);
    Headline.Block heading = new Headline(name, "", "", 2).set(body(), size, fonts);
    groups.add(heading.group("heading"));
    groups.add(new Page.Group("rule", List.of(Stationery.rule(body(), heading.bottom() + 1, 0.6))));
    top = heading.bottom() + 3;
  }

  private void addPoints() {
    top += NAME_HEIGHT * size;
    Box body = body();
    double baseline = top - size * 1.5;
    Ink.Run label =
        Ink.Run.from(
            new Point(body.left(), baseline), fonts.set("Name", Face.BOLD), size, Color.BLACK);
    Box blank = new Box(label.bounds().right() + size, baseline, body.right(), baseline);
    groups.add(
        new Page.Group("name", List.of(label, Stationery.rule(blank, baseline + size * 0.2, 0.2))));
    addList(points(), true);
  }

  private List<ListLine> points() {
    List<ListLine> lines = new ArrayList<>(List.of(line(Kind.CAPTIONS, "", "Points", 0)));
    for (List<Item> section : book.sections()) {
      if (!section.get(0).section().isEmpty()) {
        lines.add(line(Kind.SECTION, section.get(0).section(), Publication.total(section), 0));
      }
      for (Item item : section) {
        lines.add(line(item, "", item.points() == null ? "" : Publication.total(List.of(item))));
      }
    }
    lines.add(line(Kind.TOTAL, "Total", Publication.total(book.items()), 0));
    return lines;
  }

  private List<ListLine> contents(int solutions) {
    List<ListLine> lines = new ArrayList<>();
    for (Item item : book.items()) {
      int page = places.apply(item).page();
      if (book.startsSection(item) && !item.section().isEmpty()) {
        lines.add(line(Kind.SECTION, item.section(), Integer.toString(page), page));
      }
      lines.add(line(item, book.authorOf(item), Integer.toString(page)));
    }
    if (book.hasSolutions()) {
      lines.add(line(Kind.SECTION, BookLayout.SOLUTIONS, Integer.toString(solutions), solutions));
    }
    return lines;
  }

  private ListLine line(Kind kind, String text, String figure, int page) {
    return new ListLine(kind, "", text, "", figure, page, fonts);
  }

  private ListLine line(Item item, String note, String figure) {
    Place place = places.apply(item);
    return new ListLine(
        Kind.PUZZLE,
        label(item.number()),
        book.nameOf(item),
        note,
        figure,
        place.page(),
        place.fonts());
  }

  private static String label(int number) {
    return number + ". ";
  }

  /** A section's name stays with its first puzzle, and the last line with the one before it. */
  private void addList(List<ListLine> lines, boolean scored) {
    double indent = fonts.set(label(book.items().size())).width();
    for (int i = 0; i < lines.size(); i++) {
      ListLine line = lines.get(i);
      boolean leads = i + 1 < lines.size() && (line.kind() != Kind.PUZZLE || i + 2 == lines.size());
      double height = line.kind().height * size;
      if (top + height + (leads ? lines.get(i + 1).kind().height * size : 0) > body().bottom()) {
        turnPage();
      }
      groups.add(
          line.set(
              new Box(body().left(), top, body().right(), top + height), size, indent, scored));
      top += height;
    }
  }
}
