package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Pages of equal frames, which are filled one after another. */
public final class PageFlow {
  private static final double GUTTER = 9;

  private final Box paper;
  private final Fonts fonts;
  private final boolean numbered;
  private final Consumer<Page> sink;
  private final List<Page.Group> groups = new ArrayList<>();
  private final Deque<Box> free = new ArrayDeque<>();
  private int pages;
  private String section = "";

  public PageFlow(Box paper, Fonts fonts, boolean numbered, Consumer<Page> sink) {
    this.paper = paper;
    this.fonts = fonts;
    this.numbered = numbered;
    this.sink = sink;
  }

  private double margin() {
    return paper.width() / 14;
  }

  /** The frames of a page that holds 1, 2, 4 or 6, in reading order. */
  public List<Box> frames(int count) {
    Box area = paper.grown(-margin());
    int cols = count > 2 ? 2 : 1;
    int rows = count / cols;
    double width = (area.width() - (cols - 1) * GUTTER) / cols;
    double height = (area.height() - (numbered ? 3 : 0) - (rows - 1) * GUTTER) / rows;
    List<Box> frames = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double left = area.left() + i % cols * (width + GUTTER);
      double top = area.top() + Math.floorDiv(i, cols) * (height + GUTTER);
      frames.add(new Box(left, top, left + width, top + height));
    }
    return frames;
  }

  /** The number of the page that is being filled, from 1. */
  public int page() {
    return pages;
  }

  /** Starts a new page. The name stands at the foot of every page from there on. */
  public void section(String name) {
    finishPage();
    section = name;
  }

  private Box nextFrame(int perPage) {
    if (free.isEmpty()) {
      finishPage();
      free.addAll(frames(perPage));
      pages++;
    }
    return free.remove();
  }

  /**
   * Moves a layout that was made for a page's first frame into the next free one. Rules that did
   * not fit go on in the frames after it.
   *
   * @return the page on which it starts
   */
  public int add(Article article, Article.Layout layout, int perPage) {
    Box first = frames(perPage).get(0);
    Box frame = nextFrame(perPage);
    int start = pages;
    Point shift = new Point(frame.left() - first.left(), frame.top() - first.top());
    layout.groups().forEach(group -> groups.add(group.placed(shift, 1)));
    for (String rest = layout.rest(); !rest.isEmpty(); ) {
      frame = nextFrame(perPage);
      String title = article.title().isEmpty() ? "Continued" : article.title() + " (continued)";
      TextColumn heading = Article.heading("", title, frame, layout.textSize(), fonts);
      Box room = Article.below(heading.bottom() + layout.textSize() / 2, frame);
      TextColumn column = new TextColumn(fonts, room);
      rest = column.write(rest, sizeToEndIn(room, rest, layout.textSize()), false, Color.BLACK);
      groups.add(heading.group("heading"));
      groups.add(column.group("rules"));
    }
    return start;
  }

  /** Smaller letters are better than a frame that holds only the last few lines. */
  private double sizeToEndIn(Box room, String text, double usual) {
    for (double size = usual; size >= Article.SMALLEST_TEXT; size *= 0.94) {
      if (new TextColumn(fonts, room).write(text, size, false, Color.BLACK).isEmpty()) {
        return size;
      }
    }
    return usual;
  }

  /** A page with nothing but a title, and no number. */
  public void addCover(String title) {
    Box area = paper.grown(-2 * margin());
    Box frame = new Box(area.left(), paper.height() * 0.3, area.right(), paper.height() * 2);
    TextColumn heading = Article.heading(title, "", frame, paper.width() / 26, fonts);
    Point start = new Point(area.left(), heading.bottom() + 5);
    Outline rule = Outline.through(List.of(start, new Point(area.right(), start.y())));
    Paint pen = Paint.stroked(Color.BLACK, 0.8).withEnds(Paint.Cap.BUTT, Paint.Join.MITER);
    Page.Group ruled = new Page.Group("rule", List.of(new Ink.Drawing(rule, pen)));
    pages++;
    sink.accept(new Page(paper.width(), paper.height(), List.of(heading.group("heading"), ruled)));
  }

  public void finishPage() {
    free.clear();
    if (groups.isEmpty()) {
      return;
    }
    if (numbered) {
      TextLine number = fonts.set((section.isEmpty() ? "" : section + "  ·  ") + pages, false);
      Point foot = new Point(paper.center().x(), paper.bottom() - margin() * 0.7);
      Ink folio = Ink.Run.from(foot, number, 2.85, Article.MUTED).anchored(0.5);
      groups.add(new Page.Group("folio", List.of(folio)));
    }
    sink.accept(new Page(paper.width(), paper.height(), List.copyOf(groups)));
    groups.clear();
  }
}
