package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.BoardPicture;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle with its heading and rules, ready to be fitted into a frame.
 *
 * @param cellSize in millimetres; 0 for as large as suits the frame
 */
public record Article(
    String title,
    String author,
    String rules,
    BoardPicture board,
    @Nullable QrCode code,
    double cellSize,
    Fonts fonts) {
  static final Color MUTED = Color.rgb(0x555555);

  /** In millimetres, as are all sizes here. This one is 6.5 points. */
  public static final double SMALLEST_TEXT = 2.3;

  private static final double LARGEST_CELL = 17;

  /** Cells that are this much larger than the smallest have corner clues that can be read. */
  private static final double COMFORT = 1.4;

  /** In font sizes, with its gutter. A narrower column would cut common words. */
  private static final double NARROWEST_COLUMN = 9.5;

  /** The share of the frame's height that rules may not take from the board. */
  private static final double BOARD_SHARE = 0.45;

  /**
   * An article as it stands in a frame.
   *
   * @param corner the top left of the board's ink
   * @param rest the rules for which there was no room
   * @param bottom where its ink ends
   */
  public record Layout(
      List<Page.Group> groups,
      Point corner,
      double cellSize,
      double textSize,
      String rest,
      double bottom) {}

  /**
   * @param overruns whether the legend or the code, which cannot flow on, passes the frame
   */
  private record Text(List<Page.Group> groups, String rest, double bottom, boolean overruns) {}

  /** A place for the board and one for the text. */
  private record Plan(Point corner, double cellSize, double textSize, Text text) {
    /** In order: staying in the frame, usable cells, rules that fit, a large board and text. */
    double merit(double smallestCell) {
      return (text.overruns() ? 0 : 10_000)
          + (cellSize >= smallestCell * COMFORT ? 4000 : cellSize >= smallestCell ? 2000 : 0)
          + (text.rest().isEmpty() ? 1000 : 0)
          + cellSize * Math.sqrt(textSize);
    }
  }

  /** The number goes before the title, unless it is 0. */
  public static Article of(
      Puzzle puzzle, int number, @Nullable QrCode code, Settings settings, Losses losses) {
    BoardPicture board = BoardPicture.of(puzzle, settings, losses);
    boolean bare = settings.boardOnly();
    String title = numbered(number, bare ? "" : puzzle.metadata().title());
    String author = bare ? "" : puzzle.metadata().author();
    String rules = bare ? "" : PrintedRules.of(puzzle);
    if (bare) {
      PrintedRules.reportUnstated(puzzle, losses);
    } else {
      GlyphLosses.report(title + " " + author + " " + rules, settings.fonts(), losses);
    }
    return new Article(title, author, rules, board, code, settings.cellSize(), settings.fonts());
  }

  /** The solved board, under the puzzle's number and title. */
  public static Article solution(Puzzle puzzle, int number, Settings settings, Losses losses) {
    String title = numbered(number, puzzle.metadata().title());
    BoardPicture board = BoardPicture.of(puzzle, settings.withSolution(true), losses);
    return new Article(title, "", "", board, null, 0, settings.fonts());
  }

  private static String numbered(int number, String title) {
    return number == 0 ? title : title.isEmpty() ? "Puzzle " + number : number + ". " + title;
  }

  public Article atCellSize(double size) {
    return new Article(title, author, rules, board, code, size, fonts);
  }

  public void reportScale(Layout layout, Losses losses) {
    if (layout.cellSize() < cellSize - 0.001) {
      String size = Decimals.of(Math.floor(layout.cellSize() * 10) / 10);
      losses.approximated(
          "cell-size", List.of(), "The board fits only with cells of " + size + " mm.");
    }
  }

  private static double textSize(Box frame) {
    return Math.max(
        frame.width() < 100 ? 2.85 : frame.width() < 140 ? 3.2 : 3.5, frame.width() / 60);
  }

  /** Rules are left over rather than bring the cells near {@code smallestCell}. */
  public Layout fittedTo(Box frame, double smallestText, double smallestCell) {
    double usual = textSize(frame);
    TextColumn heading = heading(title, author, frame, usual, fonts);
    Box body = below(heading.bottom() + (heading.isEmpty() ? 0 : usual * 0.8), frame);
    List<Plan> plans = new ArrayList<>();
    for (double size = usual; size >= Math.min(usual, smallestText); size *= 0.94) {
      plans.add(textBelow(body, size));
      boolean holdsWords =
          body.width() - board.bounds().width() * cellBeside(body) > size * NARROWEST_COLUMN;
      if (body.width() > body.height() && (rules.isEmpty() ? code != null : holdsWords)) {
        plans.add(textBeside(body, size));
      }
    }
    Plan best =
        Collections.max(plans, Comparator.comparingDouble(plan -> plan.merit(smallestCell)));
    List<Page.Group> groups = new ArrayList<>(List.of(heading.group("heading")));
    groups.addAll(board.placed(best.corner(), best.cellSize()));
    Text text = best.text();
    groups.addAll(text.groups());
    groups.removeIf(group -> group.inks().isEmpty());
    boolean blank = text.groups().stream().allMatch(group -> group.inks().isEmpty());
    double boardBottom = best.corner().y() + board.bounds().height() * best.cellSize();
    double bottom = Math.max(blank ? 0 : text.bottom(), boardBottom);
    return new Layout(groups, best.corner(), best.cellSize(), best.textSize(), text.rest(), bottom);
  }

  /** What is left of a box from this height down. */
  static Box below(double top, Box box) {
    return new Box(box.left(), top, box.right(), box.bottom());
  }

  /** It shrinks until it takes no more than a quarter of the frame. */
  static TextColumn heading(String title, String author, Box frame, double textSize, Fonts fonts) {
    Box room = new Box(frame.left(), frame.top(), frame.right(), frame.top() + frame.height() / 4);
    for (double size = textSize; ; size *= 0.85) {
      TextColumn column = new TextColumn(fonts, room);
      if ((column.write(title, size * 1.4, true, Color.BLACK)
              + column.write(author, size, false, MUTED))
          .isEmpty()) {
        return column;
      }
    }
  }

  private double largestCell(double width, double height) {
    return Math.min(
        cellSize > 0 ? cellSize : LARGEST_CELL,
        Math.min(width / board.bounds().width(), height / board.bounds().height()));
  }

  private Plan textBelow(Box body, double size) {
    double gap = size * 1.2;
    double bare = body.height() - height(text("", body, size), body, gap);
    double left = body.height() - height(text(rules, body, size), body, gap);
    // Rules that must go on elsewhere anyway leave the board most of the frame.
    double room =
        cellSize > 0
            ? bare
            : left >= body.height() * BOARD_SHARE ? left : Math.min(bare, body.height() * 0.7);
    double cell = largestCell(body.width(), Math.max(body.height() / 5, room));
    Point corner = new Point(body.center().x() - board.bounds().width() * cell / 2, body.top());
    Box rest = below(body.top() + board.bounds().height() * cell + gap, body);
    return new Plan(corner, cell, size, text(rules, rest, size));
  }

  private static double height(Text text, Box body, double gap) {
    return text.bottom() == body.top() ? 0 : text.bottom() - body.top() + gap;
  }

  private double cellBeside(Box body) {
    return largestCell(
        Math.min(body.width() * 0.6, body.width() - (code == null ? 0 : code.room())),
        body.height());
  }

  /** The rules go on under the board, if they do not fit at its side. */
  private Plan textBeside(Box body, double size) {
    double cell = cellBeside(body);
    double left = body.left() + board.bounds().width() * cell + size * 1.8;
    Box beside = new Box(left, body.top(), body.right(), body.bottom());
    Point under = new Point(body.left(), body.top() + board.bounds().height() * cell + size / 2);
    Text narrow = text(rules, beside, size);
    Text text = narrow.rest().isEmpty() ? narrow : text(rules, beside, size, under);
    return new Plan(new Point(body.left(), body.top()), cell, size, text);
  }

  private Text text(String words, Box box, double size) {
    return text(words, box, size, new Point(box.left(), box.top()));
  }

  /** The legend, then the words with the code at their right. */
  private Text text(String words, Box box, double size, Point under) {
    List<Ink> legend = board.legend().set(fonts, box, size * 0.9);
    double top =
        legend.stream()
            .mapToDouble(ink -> ink.bounds().bottom() + size * 0.7)
            .max()
            .orElse(box.top());
    // Words do not squeeze past a code that leaves them a sliver.
    boolean beside = code == null || box.width() - code.room() > size * 11;
    double room = code == null ? 0 : code.room();
    TextColumn column =
        new TextColumn(fonts, below(beside ? top : top + room, box), beside ? room : 0, under);
    String rest = column.write(words, size, false, Color.BLACK);
    List<Page.Group> groups =
        new ArrayList<>(List.of(new Page.Group("legend", legend), column.group("rules")));
    if (code != null) {
      groups.add(code.group(new Point(box.right(), top + size / 4)));
    }
    boolean overruns = top + room > Math.max(box.top(), box.bottom()) + size;
    return new Text(groups, rest, Math.max(column.bottom(), top + room), overruns);
  }
}
