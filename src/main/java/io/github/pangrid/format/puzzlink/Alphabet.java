package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.PencilClue;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The words of a run-length stream.
 *
 * @param number what its plain numbers stand for
 * @param overshoots whether the last sign's own skip may pass the end
 * @param strangerSkip the places that a character of no meaning passes
 */
record Alphabet(List<Spelling> spellings, Sign number, boolean overshoots, int strangerSkip) {
  static final Sign NUMBER = Sort.named("number").sign();

  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  /** By its name in {@code alphabets.txt}. */
  static Alphabet named(String name) {
    return AlphabetTable.parse(name);
  }

  Alphabet withNumbersAs(Sign other) {
    return new Alphabet(spellings, other, overshoots, strangerSkip);
  }

  /** The sign of this sort for a number. Letters count from A as 1. */
  static Sign counted(Sign sort, String value) {
    int index = sort.kind() == PencilClue.Kind.LETTER ? Sign.number(value).orElse(0) - 1 : -1;
    return sort.with(
        index >= 0 && index < LETTERS.length() ? LETTERS.substring(index, index + 1) : value);
  }

  /** The reverse of {@link #counted}. */
  static String count(Sign sign) {
    String value = sign.value(0);
    boolean letter =
        sign.kind() == PencilClue.Kind.LETTER && value.length() == 1 && LETTERS.contains(value);
    return letter ? Integer.toString(LETTERS.indexOf(value) + 1) : value;
  }

  Spelling.Word read(Cursor body) {
    int start = body.position();
    for (Spelling spelling : spellings) {
      Optional<Spelling.Word> word = spelling.read(body);
      if (word.isPresent()) {
        Sign sign = word.get().sign();
        return sign != null && sign.isSortOf(NUMBER)
            ? new Spelling.Word(counted(number, sign.value(0)), word.get().skip())
            : word.get();
      }
      body.returnTo(start);
    }
    body.passStranger();
    return new Spelling.Word(null, strangerSkip);
  }

  /** Null if the body has ended, or its next word has no sign. */
  @Nullable Sign readSign(Cursor body) {
    return body.hasMore() ? read(body).sign() : null;
  }

  boolean spells(Sign sign) {
    return (sign.isSortOf(number) || !sign.isSortOf(NUMBER))
        && spellings.stream().anyMatch(spelling -> spelling.spell(plain(sign)).isPresent());
  }

  private Sign plain(Sign sign) {
    return sign.isSortOf(number) ? NUMBER.with(count(sign)).facing(sign.direction()) : sign;
  }

  String write(Sign sign) {
    return write(sign, 0, /* last= */ false);
  }

  /** A sign that it {@link #spells}, and the empty places after it. */
  String write(Sign sign, int empty, boolean last) {
    Sign plain = plain(sign);
    Spelling longest =
        spellings.stream()
            .filter(
                spelling ->
                    (spelling.skip() <= empty || (last && overshoots))
                        && spelling.spell(plain).isPresent())
            .reduce((one, other) -> other.skip() > one.skip() ? other : one)
            .orElseThrow();
    return longest.spell(plain).orElseThrow() + skip(empty - longest.skip());
  }

  String skip(int empty) {
    StringBuilder text = new StringBuilder();
    for (int left = empty; left > 0; ) {
      Spelling.Fixed longest = longestSkip(left);
      text.append(longest.text());
      left -= longest.skip();
    }
    return text.toString();
  }

  private Spelling.Fixed longestSkip(int most) {
    return spellings.stream()
        .filter(Spelling.Fixed.class::isInstance)
        .map(Spelling.Fixed.class::cast)
        .filter(fixed -> fixed.word().sign() == null && fixed.skip() <= most)
        .max(Comparator.comparingInt(Spelling::skip))
        .orElseThrow();
  }
}
