package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.Paragraph;
import io.github.pangrid.render.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets wrapped text from the top of a box downwards. */
public final class TextColumn {
  private static final double PITCH = 1.34;

  /** No fewer lines of a paragraph stand on either side of a break. */
  private static final int FEWEST_LINES = 2;

  private record Line(
      Paragraph paragraph, int start, int end, double left, double top, double size, Color color) {
    double bottom() {
      return top + size * PITCH;
    }
  }

  private final Fonts fonts;
  private final Box box;
  private final Box taken;
  private final @Nullable Point under;
  private final List<Line> lines = new ArrayList<>();

  public TextColumn(Fonts fonts, Box box) {
    this(fonts, box, 0, null);
  }

  /**
   * @param inset the side of a square at the top right that the text goes round
   * @param under the bottom left of a board at its left, below which the column widens
   */
  TextColumn(Fonts fonts, Box box, double inset, @Nullable Point under) {
    this.fonts = fonts;
    this.box = box;
    this.under = under;
    taken = new Box(box.right() - inset, box.top(), box.right(), box.top() + inset);
  }

  /** Where the last line ends. */
  public double bottom() {
    return lines.isEmpty() ? box.top() : last().bottom();
  }

  private Line last() {
    return lines.get(lines.size() - 1);
  }

  /** Sets text without any structure, and returns whether all of it had room. */
  public boolean write(String text, double size, Face face, Color color) {
    return write(List.of(Paragraph.of(text.replace('\n', ' '), face, fonts)), size, color)
        .isEmpty();
  }

  /** Sets as much as there is room for, and returns the rest. */
  public List<Paragraph> write(List<Paragraph> text, double size, Color color) {
    for (int i = 0; i < text.size(); i++) {
      Paragraph paragraph = text.get(i);
      double scaled = size * paragraph.form().scale();
      double top = lines.isEmpty() ? box.top() : bottom() + paragraph.form().gap() * scaled;
      for (int start = 0, count = 0; start < paragraph.pieces().size(); count++) {
        Line line = line(paragraph, start, top, scaled, color);
        if (line.bottom() > box.bottom() + 0.001) {
          return rest(text, i, line, count);
        }
        lines.add(line);
        start = line.end();
        top = line.bottom();
      }
    }
    return List.of();
  }

  private Line line(Paragraph paragraph, int start, double top, double size, Color color) {
    double left = under != null && top >= under.y() ? under.x() : box.left();
    double right = top < taken.bottom() ? taken.left() : box.right();
    int end = paragraph.lineEnd(start, (right - left) / size - paragraph.form().indent());
    return new Line(paragraph, start, end, left, top, size, color);
  }

  /**
   * Takes back the lines that a break would strand: a paragraph's lone first or last, and a
   * heading.
   *
   * @param next the line that had no room, after {@code count} others of its paragraph
   */
  private List<Paragraph> rest(List<Paragraph> text, int index, Line next, int count) {
    boolean isLast = next.end() == next.paragraph().pieces().size();
    int staying = isLast ? count - 1 : count;
    int kept = lines.size() - count + (staying < FEWEST_LINES ? 0 : staying);
    int first = index;
    if (staying < FEWEST_LINES && index > 0 && text.get(index - 1).form().leads()) {
      first--;
      while (kept > 0 && lines.get(kept - 1).start() > 0) {
        kept--;
      }
      kept--;
    }
    // A column that would be left empty keeps what it has, or the text would never end.
    boolean takesBack = kept > 0 && kept < lines.size();
    List<Paragraph> rest = new ArrayList<>(text.subList(takesBack ? first : index, text.size()));
    rest.set(0, rest.get(0).from((takesBack ? lines.get(kept) : next).start()));
    if (takesBack) {
      lines.subList(kept, lines.size()).clear();
    }
    return rest;
  }

  public Page.Group group(String name) {
    List<Ink> inks = new ArrayList<>();
    lines.forEach(line -> ink(line, inks));
    return new Page.Group(name, inks);
  }

  private void ink(Line line, List<Ink> inks) {
    Paragraph.Form form = line.paragraph().form();
    Point pen = new Point(line.left() + form.indent() * line.size(), line.top() + line.size());
    if (line.start() == 0 && !form.marker().isEmpty()) {
      inks.add(
          Ink.Run.from(
                  pen.plus(-0.4 * line.size(), 0),
                  fonts.set(form.marker()),
                  line.size(),
                  line.color())
              .anchored(1));
    }
    List<Paragraph.Piece> pieces = line.paragraph().pieces();
    StringBuilder words = new StringBuilder();
    for (int i = line.start(); i < line.end(); i++) {
      Paragraph.Piece piece = pieces.get(i);
      words.append(piece.text());
      boolean ends = i + 1 == line.end();
      if (piece.isTab()) {
        pen = pen.plus(piece.width() * line.size(), 0);
      } else if (ends || pieces.get(i + 1).isTab() || pieces.get(i + 1).face() != piece.face()) {
        TextLine run =
            fonts.set(ends ? words.toString().stripTrailing() : words.toString(), piece.face());
        inks.add(Ink.Run.from(pen, run, line.size(), line.color()));
        pen = pen.plus(run.width() * line.size(), 0);
        words.setLength(0);
      }
    }
  }
}
