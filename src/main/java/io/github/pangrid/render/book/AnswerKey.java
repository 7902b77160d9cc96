package io.github.pangrid.render.book;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.BoardPicture;
import io.github.pangrid.render.page.Article;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.rules.CodeLines;
import io.github.pangrid.rules.SolutionCode;
import io.github.pangrid.rules.TileSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A puzzle's solution code in a book: arrows at its rows and columns, its description under the
 * puzzle, and its digits under the solution.
 */
final class AnswerKey {
  private static final String LABEL = "Solution code:";

  /** In cells. */
  private static final double CLEARANCE = 0.15;

  private static final double LENGTH = 0.62;

  /**
   * On a board of more cells a side, whose cells are small, the arrows grow until they nearly
   * touch.
   */
  private static final double USUAL_SIDE = 12;

  private static final double MOST_GROWTH = 2;

  private AnswerKey() {}

  private static String description(Puzzle puzzle) {
    return puzzle.metadata().get(Metadata.Field.SOLUTION_CODE);
  }

  /** The puzzle's article, with its code asked for. */
  static Article asked(Article article, Puzzle puzzle, Losses losses) {
    if (description(puzzle).isEmpty()) {
      return article;
    }
    GlyphLosses.report(description(puzzle), article.board().fonts(), losses);
    try {
      return marked(article, puzzle).withNote(LABEL, description(puzzle));
    } catch (PangridException unclear) {
      losses.setting(
          "code",
          "The solution code is described but not marked, since " + unclear.getMessage() + ".");
      return article.withNote(LABEL, description(puzzle));
    }
  }

  /** The solution's article, with its code given. */
  static Article answered(Article article, Puzzle puzzle, Losses losses) {
    if (description(puzzle).isEmpty()) {
      return article;
    }
    try {
      if (puzzle.solution().digits().isEmpty()) {
        throw new PangridException("its solution has no digits");
      }
      Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
      String code =
          new SolutionCode(puzzle.grid(), digits, TileSearch.of(puzzle, digits))
              .of(
                  description(puzzle),
                  warning -> losses.setting(warning.what(), warning.message()));
      return marked(article, puzzle).withNote("Code:", code);
    } catch (PangridException unclear) {
      losses.dropped(
          "code",
          List.of(),
          "The answers give no solution code, since " + unclear.getMessage() + ".");
      return article;
    }
  }

  /** After a colon, an editor may say in other words what to read off the lines. */
  private static List<List<Cell>> lines(String description, Grid grid) {
    try {
      return CodeLines.of(description, grid);
    } catch (PangridException unclear) {
      int colon = description.indexOf(':');
      if (colon < 1) {
        throw unclear;
      }
      return CodeLines.of(description.substring(0, colon), grid);
    }
  }

  private static Article marked(Article article, Puzzle puzzle) {
    List<List<Cell>> lines = lines(description(puzzle), puzzle.grid());
    BoardPicture board = article.board();
    double scale =
        Math.min(
            MOST_GROWTH,
            Math.max(1, Math.max(board.bounds().width(), board.bounds().height()) / USUAL_SIDE));
    List<Ink> inks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Point first = lines.get(i).get(0).center();
      double heading = first.angleTo(lines.get(i).get(1).center());
      // It stands clear of any clues outside the grid.
      Point tip = first;
      while (board.bounds().grown(CLEARANCE).contains(tip)) {
        tip = tip.step(-0.05, heading);
      }
      inks.add(arrow(heading).placed(tip, scale));
      if (lines.size() > 1) {
        Point middle =
            Point.ORIGIN.step(-LENGTH * 0.6, heading).plus(0, 0.3 * Ink.Run.CAP_HEIGHT / 2);
        String letter = Character.toString('A' + i % 26);
        inks.add(
            Ink.Run.from(middle, board.fonts().set(letter, Face.BOLD), 0.3, Color.WHITE)
                .anchored(0.5)
                .placed(tip, scale));
      }
    }
    return article.withBoard(board.with(new Page.Group("solution-code", inks)));
  }

  /** A black signpost, which no clue looks like, with its tip at the origin. */
  private static Ink arrow(double heading) {
    List<Point> corners =
        Stream.of(
                new Point(0, 0),
                new Point(-0.24, 0.22),
                new Point(-LENGTH, 0.22),
                new Point(-LENGTH, -0.22),
                new Point(-0.24, -0.22))
            .map(corner -> corner.turned(heading, Point.ORIGIN))
            .toList();
    return new Ink.Drawing(Outline.around(corners), Paint.filled(Color.BLACK));
  }
}
