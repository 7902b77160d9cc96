package io.github.pangrid.render.book;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.page.Headline;
import io.github.pangrid.render.page.Stationery;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of the contents, or of the table of points.
 *
 * @param label a puzzle's number, which hangs before the text
 * @param note follows the text, in grey, where there is room
 * @param figure stands at the right
 * @param page that a click leads to; 0 for none
 */
record ListLine(
    Kind kind, String label, String text, String note, String figure, int page, Fonts fonts) {
  /** The width of a column of figures, in font sizes. */
  private static final double COLUMN = 4.5;

  /** Heights are in font sizes. */
  enum Kind {
    CAPTIONS(1.7, Face.REGULAR),
    SECTION(2.6, Face.BOLD),
    PUZZLE(1.7, Face.REGULAR),
    TOTAL(2.8, Face.BOLD);

    final double height;
    final Face face;

    Kind(double height, Face face) {
      this.height = height;
      this.face = face;
    }
  }

  /**
   * @param indent the room for the widest label, in font sizes
   * @param scored whether a last column is left for the solver's score
   */
  Page.Group set(Box box, double size, double indent, boolean scored) {
    double left = box.left() + (label.isEmpty() ? 0 : indent * size);
    double baseline = box.bottom() - size * 0.45;
    double right = box.right() - (scored ? (COLUMN + 1) * size : 0);
    Color color = kind == Kind.CAPTIONS ? Headline.MUTED : Color.BLACK;
    Ink.Run number =
        Ink.Run.from(new Point(right, baseline), fonts.set(figure, kind.face), size, color)
            .anchored(1);
    double room = (right - left) / size - number.line().width() - 1.5;
    TextLine words = fonts.set(Stationery.shortened(text, kind.face, room, fonts), kind.face);
    TextLine aside = fonts.set(note.isEmpty() ? "" : "  " + note);
    boolean noted = words.width() + aside.width() * 0.9 <= room;
    double end = left + (words.width() + (noted ? aside.width() * 0.9 : 0)) * size;
    List<Ink> inks = new ArrayList<>();
    if (!label.isEmpty()) {
      inks.add(Ink.Run.from(new Point(left, baseline), fonts.set(label), size, color).anchored(1));
    }
    inks.add(Ink.Run.from(new Point(left, baseline), words, size, color));
    if (noted) {
      inks.add(
          Ink.Run.from(
              new Point(left + words.width() * size, baseline), aside, size * 0.9, Headline.MUTED));
    }
    if (kind == Kind.PUZZLE && !figure.isEmpty()) {
      inks.add(
          leader(
              new Point(right - (number.line().width() + 0.5) * size, baseline),
              end + size / 2,
              size));
    }
    inks.add(number);
    if (kind == Kind.TOTAL) {
      inks.add(Stationery.rule(box, box.top() + size * 0.8, 0.4));
    }
    if (scored && kind == Kind.CAPTIONS) {
      inks.add(
          Ink.Run.from(new Point(box.right(), baseline), fonts.set("Score"), size, color)
              .anchored(1));
    } else if (scored && !figure.isEmpty()) {
      inks.add(
          Stationery.rule(
              new Box(box.right() - (COLUMN - 0.5) * size, 0, box.right(), 0),
              baseline + size * 0.2,
              0.15));
    }
    return new Page.Group(
        "list", "", inks, page == 0 ? List.of() : List.of(new Page.Jump(box, page)));
  }

  /** Dots from the figure back to the text. */
  private static Ink leader(Point from, double left, double size) {
    Paint dots = Paint.stroked(Headline.MUTED, size / 12).withDash(List.of(0.01, size / 2), 0);
    return new Ink.Drawing(
        Outline.through(List.of(from, new Point(Math.min(left, from.x()), from.y()))), dots);
  }
}
