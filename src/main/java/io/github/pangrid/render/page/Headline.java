package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import java.util.List;
import java.util.stream.Stream;

/**
 * What stands above a puzzle.
 *
 * @param aside at the right of the title, such as the points
 * @param weight the title's size, in sizes of the text
 */
public record Headline(String title, String author, String aside, double weight) {
  public static final Color MUTED = Color.rgb(0x555555);

  /** A headline in its place. */
  public record Block(TextColumn column, List<Ink> badge) {
    public double bottom() {
      return column.bottom();
    }

    public Page.Group group(String name) {
      return new Page.Group(
          name, Stream.concat(column.group(name).inks().stream(), badge.stream()).toList());
    }
  }

  public boolean isEmpty() {
    return title.isEmpty() && author.isEmpty();
  }

  /** It shrinks until it takes no more than a quarter of the frame. */
  public Block set(Box frame, double textSize, Fonts fonts) {
    TextLine label = fonts.set(aside, Face.BOLD);
    double taken = aside.isEmpty() ? 0 : (label.width() + 2.2) * textSize;
    Box room =
        new Box(frame.left(), frame.top(), frame.right() - taken, frame.top() + frame.height() / 4);
    for (double size = textSize; ; size *= 0.85) {
      TextColumn column = new TextColumn(fonts, room);
      if (column.write(title, size * weight, Face.BOLD, Color.BLACK)
          && column.write(author, size, Face.REGULAR, MUTED)) {
        return new Block(column, aside.isEmpty() ? List.of() : badge(label, frame, textSize));
      }
    }
  }

  private static List<Ink> badge(TextLine label, Box frame, double size) {
    double left = frame.right() - (label.width() + 1.2) * size;
    Box box = new Box(left, frame.top(), frame.right(), frame.top() + size * 1.8);
    Point baseline = box.center().plus(0, size * Ink.Run.CAP_HEIGHT / 2);
    return List.of(
        new Ink.Drawing(Outline.around(box.corners()), Paint.filled(Color.rgb(0xe4e4e4))),
        Ink.Run.from(baseline, label, size, Color.BLACK).anchored(0.5));
  }
}
