package io.github.pangrid.link;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the end of a link that has no end mark, and whose last dot may be data or a full stop. It
 * ends at the first place where it is whole.
 */
record VerbatimLink(Tool tool, String text, int start) {
  private static final Pattern PIECE =
      Pattern.compile("(?:[\\w+/=%?#.~:@$*-]++|&(?:(?:amp;)++|#\\w{2,4};)?+)*+");
  private static final Pattern WRAP = Pattern.compile("\\h*+\\R[\\h>]*+");
  private static final String PUNCTUATION = ".:?_~*";
  private static final int MOST_PUNCTUATION = 6;
  private static final int MOST_LINES = 100;

  Pasted.Found find() {
    int firstEnd = pieceEnd(start);
    String joined = text.substring(start, firstEnd);
    boolean alone = start == 0 && firstEnd == text.length();
    int punctuation = punctuation(joined);
    Pasted.Found onOneLine = found(joined, firstEnd, alone ? 0 : punctuation);
    if (punctuation == 0 && nextLine(firstEnd) < 0) {
      return onOneLine;
    }
    for (int end = firstEnd, line = 0; line < MOST_LINES; line++) {
      Tool.Fit fit = Tool.Fit.ODD;
      for (int cut = punctuation(joined); cut >= 0; cut--) {
        Pasted.Found found = found(joined, end, cut);
        fit = tool.fit(Address.of(found.link()));
        if (fit == Tool.Fit.WHOLE) {
          return found;
        }
      }
      int next = nextLine(end);
      // A line may end inside a clue of several characters, which then makes no sense yet.
      if (next < 0 || (fit == Tool.Fit.ODD && !endsMidClue(joined))) {
        break;
      }
      end = pieceEnd(next);
      joined += text.substring(next, end);
    }
    return onOneLine;
  }

  private boolean endsMidClue(String link) {
    return IntStream.rangeClosed(1, 5)
        .anyMatch(
            cut -> tool.fit(Address.of(link.substring(0, link.length() - cut))) == Tool.Fit.SHORT);
  }

  private Pasted.Found found(String joined, int end, int cut) {
    return new Pasted.Found(
        joined.substring(0, joined.length() - cut), Address.Kind.LONG, start, end - cut);
  }

  /** Where the link could go on after a line break; -1 if nowhere. */
  private int nextLine(int end) {
    Matcher wrap = WRAP.matcher(text).region(end, text.length());
    return wrap.lookingAt()
            && pieceEnd(wrap.end()) > wrap.end()
            && !text.startsWith("http", wrap.end())
        ? wrap.end()
        : -1;
  }

  private int pieceEnd(int from) {
    Matcher piece = PIECE.matcher(text).region(from, text.length());
    return piece.lookingAt() ? piece.end() : from;
  }

  private static int punctuation(String link) {
    int count = 0;
    while (count < MOST_PUNCTUATION
        && PUNCTUATION.indexOf(link.charAt(link.length() - 1 - count)) >= 0) {
      count++;
    }
    return count;
  }
}
