package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/**
 * Fills pages with articles, in rows of equal frames. An article that does not fit a frame takes a
 * row, two rows of three, or else a page. The rules on a page are all of one size: the smallest
 * that any needs.
 */
public final class PageFlow {
  private static final double GUTTER = 9;

  /** In millimetres. No smaller frame is worth trying. */
  private static final double SMALLEST_FRAME = 28;

  private final Stationery stationery;
  private final ObjIntConsumer<Page> sink;

  /** What waits for the page that is being filled. */
  private final List<List<Slot>> rows = new ArrayList<>();

  private int page;
  private Section section = new Section("", 1, 0);
  private boolean opening;

  /**
   * A run of pages that starts on a new one.
   *
   * @param name its heading; empty for none
   * @param perPage 1, 2, 4 or 6
   * @param smallestCell a board whose cells would be smaller takes more room
   */
  public record Section(String name, int perPage, double smallestCell) {}

  /** Is told of an article's layout, and of the page on which it starts. */
  public interface Listener {
    void placed(ArticleFit.Layout layout, int page);
  }

  /**
   * @param rows how many whole rows it takes; 0 for one frame
   */
  private record Slot(Article article, double textSize, int rows, Listener listener) {}

  /** The sink takes each page with its number. */
  public PageFlow(Stationery stationery, int firstPage, ObjIntConsumer<Page> sink) {
    this.stationery = stationery;
    this.sink = sink;
    page = firstPage;
  }

  /** The number of the page that is being filled. */
  public int page() {
    return page;
  }

  public void begin(Section next) {
    finishPage();
    section = next;
    opening = !next.name().isEmpty();
  }

  /** A frame of a page that holds so many. */
  public static Box frame(Box body, int perPage) {
    return new Frames(body, perPage).at(0, 0, 0);
  }

  private record Frames(Box body, int count) {
    int cols() {
      int alongShortSide = count > 2 ? 2 : 1;
      return body.width() > body.height() ? count / alongShortSide : alongShortSide;
    }

    int rows() {
      return count / cols();
    }

    /** One frame, or else so many whole rows. */
    Box at(int row, int col, int wholeRows) {
      double width = wholeRows > 0 ? body.width() : (body.width() + GUTTER) / cols() - GUTTER;
      double pitch = (body.height() + GUTTER) / rows();
      double left = body.left() + col * (width + GUTTER);
      double top = body.top() + row * pitch;
      return new Box(left, top, left + width, top + Math.max(1, wholeRows) * pitch - GUTTER);
    }
  }

  private Frames plainFrames() {
    return new Frames(stationery.body(page), section.perPage());
  }

  private Frames frames() {
    return new Frames(body(), section.perPage());
  }

  private double usualText() {
    return ArticleFit.usualText(plainFrames().at(0, 0, 0));
  }

  private Headline.Block heading() {
    Box body = stationery.body(page);
    return new Headline(section.name(), "", "", 2)
        .set(body, ArticleFit.usualText(body), stationery.fonts());
  }

  private Box body() {
    Box body = stationery.body(page);
    return opening ? ArticleFit.below(heading().bottom() + 6, body) : body;
  }

  public void add(Article article, Listener listener) {
    boolean shares =
        section.perPage() > 1
            && (addToFrame(article, listener)
                || addToRows(article, 1, listener)
                || (plainFrames().rows() > 2 && addToRows(article, 2, listener)));
    if (!shares) {
      addAlone(article, ArticleFit.SMALLEST_TEXT, listener);
    }
  }

  private boolean addToFrame(Article article, Listener listener) {
    boolean joins = hasOpenRow();
    Optional<Slot> slot =
        slot(article, joins || hasFreeRows(1) ? frames() : plainFrames(), 0, listener);
    slot.ifPresent(joins ? rows.get(rows.size() - 1)::add : this::startRow);
    return slot.isPresent();
  }

  private boolean addToRows(Article article, int count, Listener listener) {
    Optional<Slot> slot =
        slot(article, hasFreeRows(count) ? frames() : plainFrames(), count, listener);
    if (slot.isPresent()) {
      widenLoneArticle();
      startRow(slot.get());
    }
    return slot.isPresent();
  }

  private boolean hasFreeRows(int count) {
    return rowsTaken(rows) + count <= plainFrames().rows();
  }

  private static int rowsTaken(List<List<Slot>> some) {
    return some.stream().mapToInt(row -> Math.max(1, row.get(0).rows())).sum();
  }

  private boolean hasOpenRow() {
    List<Slot> last = rows.isEmpty() ? List.of() : rows.get(rows.size() - 1);
    return !last.isEmpty() && last.get(0).rows() == 0 && last.size() < plainFrames().cols();
  }

  /** So that no frame stays empty beside it. */
  private void widenLoneArticle() {
    if (hasOpenRow() && rows.get(rows.size() - 1).size() == 1) {
      List<Slot> row = rows.get(rows.size() - 1);
      slot(row.get(0).article(), frames(), 1, row.get(0).listener())
          .filter(wide -> !wide.article().rules().isEmpty())
          .ifPresent(wide -> row.set(0, wide));
    }
  }

  private Optional<Slot> slot(Article article, Frames frames, int wholeRows, Listener listener) {
    Box frame = frames.at(0, 0, wholeRows);
    double smallest =
        article.cellSize() > 0
            ? Math.min(article.cellSize(), section.smallestCell())
            : section.smallestCell();
    return Math.min(frame.width(), frame.height()) < SMALLEST_FRAME
        ? Optional.empty()
        : new ArticleFit(article, frame, usualText(), 0)
            .shared()
            .filter(layout -> layout.cellSize() >= smallest)
            .map(layout -> new Slot(article, layout.text().size(), wholeRows, listener));
  }

  private void startRow(Slot slot) {
    if (!hasFreeRows(Math.max(1, slot.rows()))) {
      finishPage();
    }
    rows.add(new ArrayList<>(List.of(slot)));
  }

  /** On a page of its own. Its text shrinks to {@code smallestText} before it runs on. */
  public void addAlone(Article article, double smallestText, Listener listener) {
    finishPage();
    ArticleFit.Layout layout =
        new ArticleFit(article, body(), ArticleFit.usualText(stationery.body(page)), 0)
            .alone(smallestText);
    listener.placed(layout, page);
    emit(List.of(layout));
  }

  public void finishPage() {
    if (rows.isEmpty()) {
      return;
    }
    double size =
        rows.stream().flatMap(List::stream).mapToDouble(Slot::textSize).min().orElseThrow();
    Frames frames = frames();
    List<ArticleFit.Layout> layouts = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      List<Slot> slots = rows.get(row);
      int above = rowsTaken(rows.subList(0, row));
      Box first = frames.at(above, 0, slots.get(0).rows());
      double headRoom =
          slots.stream()
              .map(Slot::article)
              .mapToDouble(
                  article ->
                      article.headline().set(first, usualText(), article.board().fonts()).bottom()
                          - first.top())
              .max()
              .orElseThrow();
      for (int col = 0; col < slots.size(); col++) {
        Slot slot = slots.get(col);
        ArticleFit.Layout layout = layout(slot, frames.at(above, col, slot.rows()), size, headRoom);
        slot.listener().placed(layout, page);
        layouts.add(layout);
      }
    }
    rows.clear();
    emit(layouts);
  }

  /** Level with its neighbours, unless that costs its board more than a tenth. */
  private ArticleFit.Layout layout(Slot slot, Box frame, double size, double headRoom) {
    ArticleFit own = new ArticleFit(slot.article(), frame, usualText(), 0);
    ArticleFit.Layout layout =
        own.at(size).or(() -> own.at(slot.textSize())).orElseGet(() -> own.runningOn(size));
    double least = layout.cellSize() * (slot.article().cellSize() > 0 ? 1 : 0.9);
    return new ArticleFit(slot.article(), frame, usualText(), headRoom)
        .at(size)
        .filter(level -> level.cellSize() >= least)
        .orElse(layout);
  }

  private void emit(List<ArticleFit.Layout> layouts) {
    List<Page.Group> groups = new ArrayList<>();
    if (opening) {
      Headline.Block heading = heading();
      groups.add(heading.group("section"));
      groups.add(
          new Page.Group(
              "section",
              List.of(Stationery.rule(stationery.body(page), heading.bottom() + 1, 0.6))));
    }
    layouts.forEach(layout -> groups.addAll(layout.groups()));
    turnPage(groups);
    layouts.forEach(this::runOn);
  }

  private void turnPage(List<Page.Group> groups) {
    sink.accept(stationery.page(page, section.name(), groups), page);
    page++;
    opening = false;
  }

  private void runOn(ArticleFit.Layout layout) {
    String title = layout.article().headline().title();
    Headline continued =
        new Headline("", title.isEmpty() ? "Continued" : title + " (continued)", "", 1);
    Fonts fonts = layout.article().board().fonts();
    double size = layout.text().size();
    for (List<Paragraph> rest = layout.text().rest(); !rest.isEmpty(); ) {
      Headline.Block headline = continued.set(body(), size, fonts);
      TextColumn column =
          new TextColumn(fonts, ArticleFit.below(headline.bottom() + size / 2, body()));
      rest = column.write(rest, size, Color.BLACK);
      turnPage(List.of(headline.group("heading"), column.group("rules")));
    }
  }
}
