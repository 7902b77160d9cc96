package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Fonts;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Sets wrapped text from the top of a box downwards. */
final class TextColumn {
  private static final double PITCH = 1.34;

  /** Between paragraphs, in font sizes. */
  private static final double PARAGRAPH_GAP = 0.22;

  private final Fonts fonts;
  private final Box box;
  private final Box taken;
  private final List<Ink> inks = new ArrayList<>();
  private final @Nullable Point under;
  private double bottom;

  TextColumn(Fonts fonts, Box box) {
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
    bottom = box.top();
  }

  Page.Group group(String name) {
    return new Page.Group(name, inks);
  }

  boolean isEmpty() {
    return inks.isEmpty();
  }

  /** Where the last line ends. */
  double bottom() {
    return bottom;
  }

  /** Sets as many lines as there is room for, and returns the rest of the text. */
  String write(String text, double size, boolean bold, Color color) {
    int start = 0;
    while (start < text.length()) {
      if (bottom + size * PITCH > box.bottom() + 0.001) {
        return text.substring(start).strip();
      }
      double left = under != null && bottom >= under.y() ? under.x() : box.left();
      double width = ((bottom < taken.bottom() ? taken.left() : box.right()) - left) / size;
      int end = lineEnd(text, start, width, bold);
      String line = text.substring(start, end).stripTrailing();
      if (!line.isEmpty()) {
        inks.add(Ink.Run.from(new Point(left, bottom + size), fonts.set(line, bold), size, color));
        bottom += size * PITCH;
      }
      bottom += text.charAt(end - 1) == '\n' ? size * PARAGRAPH_GAP * (line.isEmpty() ? 2 : 1) : 0;
      start = end;
    }
    return "";
  }

  /**
   * At the last break that fits; a word that is longer than the line is cut, at a slash if it has
   * one.
   */
  private int lineEnd(String text, int start, double width, boolean bold) {
    // Even the narrowest letters fill a line before this many.
    int horizon = (int) Math.min(text.length(), start + 8 * width + 8);
    int paragraph = text.substring(start, horizon).indexOf('\n');
    String rest = text.substring(start, paragraph < 0 ? horizon : start + paragraph + 1);
    int end = lastFitting(true, rest, width, bold);
    if (end == 0) {
      int letters = lastFitting(false, rest, width, bold);
      int slash = rest.lastIndexOf('/', letters - 1);
      end = slash > 0 ? slash + 1 : letters;
    }
    return start + (end > 0 ? end : rest.offsetByCodePoints(0, 1));
  }

  private int lastFitting(boolean wholeWords, String text, double width, boolean bold) {
    BreakIterator breaks =
        wholeWords
            ? BreakIterator.getLineInstance(Locale.ROOT)
            : BreakIterator.getCharacterInstance(Locale.ROOT);
    breaks.setText(text);
    int end = 0;
    double used = 0;
    for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
      if (wholeWords
          && next < text.length()
          && staysWhole(text.charAt(next - 1), text.charAt(next))) {
        continue;
      }
      String word = text.substring(end, next);
      if (used + fonts.set(word.stripTrailing(), bold).width() > width) {
        break;
      }
      used += fonts.set(word, bold).width();
      end = next;
    }
    return end;
  }

  /** As do 1:2, 1-9 and i.e. */
  private static boolean staysWhole(char before, char after) {
    return before == '.' || (Character.isDigit(after) && ":-–/,".indexOf(before) >= 0);
  }
}
