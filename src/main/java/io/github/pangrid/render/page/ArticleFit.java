package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.board.BoardPicture;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Paragraph;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fits an article into a frame, by these rules. All sizes are in millimetres.
 *
 * <ol>
 *   <li>The text goes under the board or beside it, whichever leaves the board larger.
 *   <li>Where room is short, text and board give way together, by {@link #STEPS}.
 *   <li>Past the last step, the board keeps most of the page and the text runs on. So what runs on
 *       is never just a few lines.
 * </ol>
 */
public final class ArticleFit {
  /** This is 6.5 points. */
  public static final double SMALLEST_TEXT = 2.3;

  /** The shares of their usual sizes that the text has, and that the board has at least. */
  private record Step(double text, double board) {}

  private static final List<Step> STEPS =
      List.of(new Step(1, 0.85), new Step(0.9, 0.72), new Step(0.8, 0.6), new Step(0.7, 0.5));

  private static final double LARGEST_CELL = 17;

  /**
   * Smaller cells have corner clues that are hard to read, so they give way only by the first step.
   */
  private static final double SMALL_CELL = 4.9;

  /** In font sizes. A narrower column would cut common words. */
  private static final double NARROWEST_COLUMN = 11;

  /** Words do not squeeze past a code that leaves them less. */
  private static final double NARROWEST_BY_CODE = 15;

  private static final double GUTTER = 1.8;
  private static final double SHRINK = 0.92;
  private static final double SLACK = 0.01;

  private final Article article;
  private final BoardPicture board;
  private final Headline.Block headline;
  private final double usual;
  private final Box body;

  /**
   * An article as it stands in a frame.
   *
   * @param corner the top left of the board's ink
   */
  public record Layout(
      Article article, Headline.Block headline, Point corner, double cellSize, Text text) {
    public List<Page.Group> groups() {
      List<Page.Group> groups = new ArrayList<>(List.of(headline.group("heading")));
      groups.addAll(article.board().placed(corner, cellSize));
      groups.add(new Page.Group("legend", text.legend()));
      groups.add(text.column().group("rules"));
      groups.addAll(text.code());
      groups.removeIf(Page.Group::isEmpty);
      return groups;
    }

    public boolean runsOn() {
      return !text.rest().isEmpty();
    }

    /** Where its ink ends. */
    public double bottom() {
      return Math.max(
          text.height() == 0 ? 0 : text.bottom(),
          corner.y() + article.board().bounds().height() * cellSize);
    }

    public void reportScale(Losses losses) {
      if (cellSize < article.cellSize() - 0.001) {
        String size = Decimals.of(Math.floor(cellSize * 10) / 10);
        losses.approximated(
            "cell-size", List.of(), "The board fits only with cells of " + size + " mm.");
      }
    }
  }

  /**
   * The legend, the rules and the code.
   *
   * @param rest the rules for which there was no room
   */
  public record Text(
      List<Ink> legend,
      TextColumn column,
      List<Page.Group> code,
      double size,
      List<Paragraph> rest,
      double height,
      double bottom) {}

  /**
   * Sets the headline, and leaves the rest of the frame to fit into.
   *
   * @param usual the size of text that has room
   * @param headRoom the least height for the headline, so that boards in a row start level
   */
  public ArticleFit(Article article, Box frame, double usual, double headRoom) {
    this.article = article;
    this.usual = usual;
    board = article.board();
    headline = article.headline().set(frame, usual, board.fonts());
    double top = Math.max(headline.bottom(), frame.top() + headRoom);
    body = below(article.headline().isEmpty() ? top : top + usual * 0.8, frame);
  }

  /** The size of text that suits a frame. */
  public static double usualText(Box frame) {
    double width = frame.width();
    return Math.max(
        width < 70 ? 2.55 : width < 100 ? 2.85 : width < 140 ? 3.2 : 3.5,
        Math.min(width, frame.height()) / 60);
  }

  /** What is left of a box from this height down. */
  public static Box below(double top, Box box) {
    return new Box(box.left(), top, box.right(), box.bottom());
  }

  /** On a page with others. It leaves out the last step, since a larger frame is the better way. */
  Optional<Layout> shared() {
    return byFirstOf(STEPS.subList(0, STEPS.size() - 1));
  }

  /**
   * On a page of its own.
   *
   * @param smallestText what the text may shrink to, past the last step, to keep from running on
   */
  public Layout alone(double smallestText) {
    Step last = STEPS.get(STEPS.size() - 1);
    return byFirstOf(STEPS)
        .or(
            () ->
                Stream.iterate(
                        usual * last.text(), size -> size >= smallestText, size -> size * 0.94)
                    .flatMap(size -> at(size).filter(layout -> keeps(layout, last)).stream())
                    .findFirst())
        .orElseGet(() -> runningOn(sizeAt(STEPS.get(1))));
  }

  private Optional<Layout> byFirstOf(List<Step> steps) {
    return steps.stream()
        .flatMap(step -> at(sizeAt(step)).filter(layout -> keeps(layout, step)).stream())
        .findFirst();
  }

  private double sizeAt(Step step) {
    return Math.max(SMALLEST_TEXT, usual * step.text());
  }

  private boolean keeps(Layout layout, Step step) {
    double full = largestCell(body.width(), body.height());
    return layout.cellSize() + SLACK
        >= Math.max(full * step.board(), Math.min(SMALL_CELL, full * STEPS.get(0).board()));
  }

  /** With the largest board that leaves room for all the text. */
  Optional<Layout> at(double size) {
    return Stream.concat(textBeside(size).stream(), textBelow(size).stream())
        .filter(layout -> layout.cellSize() > leastCell())
        .max(Comparator.comparingDouble(Layout::cellSize));
  }

  /** A fixed scale never gives way. */
  private double leastCell() {
    return article.cellSize() > 0 ? largestCell(body.width(), body.height()) - SLACK : 0;
  }

  Layout runningOn(double size) {
    double room = roomAbove(text(List.of(), body, size, null));
    double height = article.cellSize() > 0 ? room : Math.min(room, body.height() * 0.7);
    return stacked(Math.max(body.height() / 5, height), size);
  }

  private double largestCell(double width, double height) {
    return Math.min(
        article.cellSize() > 0 ? article.cellSize() : LARGEST_CELL,
        Math.min(width / board.bounds().width(), height / board.bounds().height()));
  }

  private boolean isWhole(Text text) {
    return text.rest().isEmpty() && (text.height() == 0 || text.bottom() <= body.bottom() + SLACK);
  }

  private double roomAbove(Text text) {
    return body.height() - (text.height() == 0 ? 0 : text.height() + gap(text.size()) + SLACK);
  }

  private static double gap(double size) {
    return size * 1.2;
  }

  private Optional<Layout> textBelow(double size) {
    Text text = text(article.rules(), body, size, null);
    return isWhole(text) && roomAbove(text) > 0
        ? Optional.of(stacked(roomAbove(text), size))
        : Optional.empty();
  }

  private Layout stacked(double boardRoom, double size) {
    double cell = largestCell(body.width(), boardRoom);
    Point corner = new Point(body.center().x() - board.bounds().width() * cell / 2, body.top());
    Box rest = below(body.top() + board.bounds().height() * cell + gap(size), body);
    return new Layout(article, headline, corner, cell, text(article.rules(), rest, size, null));
  }

  /** Only in a frame that is wider than high. The rules go on under the board. */
  private Optional<Layout> textBeside(double size) {
    QrCode code = article.code();
    if (body.width() <= body.height() || (article.rules().isEmpty() && code == null)) {
      return Optional.empty();
    }
    double gutter = size * GUTTER;
    double column =
        Math.max(
            article.rules().isEmpty() ? 0 : size * NARROWEST_COLUMN,
            code == null ? 0 : code.room() - gutter);
    double widest =
        largestCell(Math.min(body.width() * 0.6, body.width() - column - gutter), body.height());
    for (double cell = widest; cell > Math.abs(widest) / 2; cell *= SHRINK) {
      double full = cell;
      // A board that is a little smaller is better than a last line or two under it.
      Optional<Layout> layout =
          beside(full, size, false)
              .or(() -> beside(full * SHRINK, size, false))
              .or(() -> beside(full, size, true));
      if (layout.isPresent()) {
        return layout;
      }
    }
    return Optional.empty();
  }

  private Optional<Layout> beside(double cell, double size, boolean goesOnUnder) {
    Point corner = new Point(body.left(), body.top());
    Box column =
        new Box(
            corner.x() + board.bounds().width() * cell + size * GUTTER,
            body.top(),
            body.right(),
            body.bottom());
    Point under = goesOnUnder ? corner.plus(0, board.bounds().height() * cell + size / 2) : null;
    Text text = text(article.rules(), column, size, under);
    return isWhole(text) && cell >= leastCell()
        ? Optional.of(new Layout(article, headline, corner, cell, text))
        : Optional.empty();
  }

  /** The legend, then the words with the code at their right, or under them if it is large. */
  private Text text(List<Paragraph> words, Box box, double size, @Nullable Point under) {
    List<Ink> legend = board.legend().set(board.fonts(), box, size * 0.9);
    double top =
        legend.stream()
            .mapToDouble(ink -> ink.bounds().bottom() + size * 0.7)
            .max()
            .orElse(box.top());
    QrCode code = article.code();
    double room = code == null ? 0 : code.room();
    boolean beside =
        code == null || words.isEmpty() || box.width() - room > size * NARROWEST_BY_CODE;
    Box space = new Box(box.left(), top, box.right(), box.bottom() - (beside ? 0 : room));
    TextColumn column = new TextColumn(board.fonts(), space, beside ? room : 0, under);
    List<Paragraph> rest = column.write(words, size, Color.BLACK);
    double bottom = beside ? Math.max(column.bottom(), top + room) : column.bottom() + room;
    List<Page.Group> codes =
        code == null
            ? List.of()
            : List.of(
                code.group(new Point(box.right(), beside ? top + size / 4 : bottom - code.side())));
    return new Text(legend, column, codes, size, rest, bottom - box.top(), bottom);
  }
}
