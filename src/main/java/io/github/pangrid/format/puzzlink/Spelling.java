package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One way in which an alphabet spells signs, or a run of empty places. */
interface Spelling {
  String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

  /** A sign, if there is one, and the empty places after it. */
  record Word(@Nullable Sign sign, int skip) {}

  /** Empty if something else comes next. The cursor may have moved even so. */
  Optional<Word> read(Cursor body);

  Optional<String> spell(Sign sign);

  /** The empty places that follow each of its signs. */
  default int skip() {
    return 0;
  }

  /** One text with one meaning. */
  record Fixed(String text, Word word) implements Spelling {
    @Override
    public Optional<Word> read(Cursor body) {
      return body.take(text) ? Optional.of(word) : Optional.empty();
    }

    @Override
    public Optional<String> spell(Sign sign) {
      return sign.equals(word.sign()) ? Optional.of(text) : Optional.empty();
    }

    @Override
    public int skip() {
      return word.skip();
    }
  }

  /** A prefix and some digits, from which the sign's value is {@code (digits + offset) / step}. */
  record Numeral(String prefix, int digits, int radix, int offset, int step, Sign blank)
      implements Spelling {
    @Override
    public Optional<Word> read(Cursor body) {
      int code = body.take(prefix) ? body.number(digits, radix) : -1;
      return code < 0 || (code + offset) % step != 0
          ? Optional.empty()
          : Optional.of(new Word(blank.with(Integer.toString((code + offset) / step)), 0));
    }

    @Override
    public Optional<String> spell(Sign sign) {
      OptionalInt value =
          sign.equals(blank.with(sign.value(0))) ? Sign.number(sign.value(0)) : OptionalInt.empty();
      long code = value.isEmpty() ? -1 : (long) value.getAsInt() * step - offset;
      String text = Long.toString(code, radix);
      return code < 0 || text.length() > digits
          ? Optional.empty()
          : Optional.of(prefix + "0".repeat(digits - text.length()) + text);
    }
  }
}
