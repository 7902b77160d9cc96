package io.github.pangrid.render.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text that is measured and cut where its lines may end. Its measures are in font sizes. */
public record Paragraph(List<Piece> pieces, Form form) {
  /** A wider word may not fit a column, so it can be cut between any two letters. */
  private static final double WIDEST_WHOLE = 7;

  /**
   * How a paragraph is set.
   *
   * @param gap above it
   * @param marker a list's bullet or number, which hangs in the indent
   * @param leads whether it stays with the next paragraph, as a heading does
   */
  public record Form(double scale, double gap, double indent, String marker, boolean leads) {
    public static final Form PLAIN = new Form(1, 0, 0, "", false);

    /** For lines that go on after a break. */
    public Form continued() {
      return new Form(scale, 0, indent, "", leads);
    }
  }

  /** Words in one face. */
  public record Phrase(String text, Face face) {}

  /**
   * A word or a part of one.
   *
   * @param inked its width without the space after it
   */
  public record Piece(String text, Face face, double width, double inked, boolean endsWord) {
    /** Blank room of any width. */
    static Piece tab(double width) {
      return new Piece("", Face.REGULAR, width, 0, true);
    }

    public boolean isTab() {
      return text.isEmpty();
    }
  }

  public static Paragraph of(String text, Face face, Fonts fonts) {
    return of(List.of(new Phrase(text, face)), Form.PLAIN, fonts);
  }

  public static Paragraph of(List<Phrase> phrases, Form form, Fonts fonts) {
    BitSet ends = wordEnds(phrases.stream().map(Phrase::text).collect(Collectors.joining()));
    List<Piece> pieces = new ArrayList<>();
    int offset = 0;
    for (Phrase phrase : phrases) {
      for (int start = 0, end; start < phrase.text().length(); start = end) {
        end = Math.min(ends.nextSetBit(offset + start + 1) - offset, phrase.text().length());
        Piece word =
            measured(
                phrase.text().substring(start, end), phrase.face(), ends.get(offset + end), fonts);
        pieces.addAll(word.inked() > WIDEST_WHOLE ? letters(word, fonts) : List.of(word));
      }
      offset += phrase.text().length();
    }
    return new Paragraph(List.copyOf(pieces), form);
  }

  private static BitSet wordEnds(String text) {
    BitSet ends = new BitSet();
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      ends.set(end, end == text.length() || !staysWhole(text.charAt(end - 1), text.charAt(end)));
    }
    return ends;
  }

  /** As do 1:2, 1-9 and i.e. */
  private static boolean staysWhole(char before, char after) {
    return before == '.' || (Character.isDigit(after) && ":-–/,".indexOf(before) >= 0);
  }

  private static Piece measured(String text, Face face, boolean endsWord, Fonts fonts) {
    String letters = text.stripTrailing();
    double inked = fonts.set(letters, face).width();
    double space = fonts.set(text.substring(letters.length()), face).width();
    return new Piece(text, face, inked + space, inked, endsWord);
  }

  private static List<Piece> letters(Piece word, Fonts fonts) {
    List<Piece> letters = new ArrayList<>();
    BreakIterator breaks = BreakIterator.getCharacterInstance(Locale.ROOT);
    breaks.setText(word.text());
    for (int start = 0, end; (end = breaks.next()) != BreakIterator.DONE; start = end) {
      boolean last = end == word.text().length() && word.endsWord();
      letters.add(measured(word.text().substring(start, end), word.face(), last, fonts));
    }
    return letters;
  }

  /** What is left from this piece on. */
  public Paragraph from(int piece) {
    return piece == 0
        ? this
        : new Paragraph(pieces.subList(piece, pieces.size()), form.continued());
  }

  /**
   * The piece before which a line ends. A word that is longer than the line is cut, at a slash if
   * it has one.
   */
  public int lineEnd(int start, double width) {
    int word = start;
    int slash = start;
    int end = start;
    for (double used = 0; end < pieces.size(); end++) {
      Piece piece = pieces.get(end);
      if (piece.inked() > 0 && used + piece.inked() > width) {
        break;
      }
      used += piece.width();
      word = piece.endsWord() ? end + 1 : word;
      slash = piece.text().endsWith("/") ? end + 1 : slash;
    }
    return word > start ? word : slash > start ? slash : Math.max(end, start + 1);
  }
}
