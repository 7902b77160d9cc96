package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Html;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The two kinds of escape in a payload: tokens that start with z, and those of the header's texts.
 */
final class Escapes {
  private static final String TOKENS = "9QAGMSLEWCNYPBRU81F2T3D05467_";
  private static final List<String> WORDS =
      List.of(
          "qa",
          "pu_q",
          "pu_a",
          "grid",
          "edit_mode",
          "surface",
          "line",
          "lineE",
          "wall",
          "cage",
          "number",
          "symbol",
          "special",
          "board",
          "command_redo",
          "command_undo",
          "command_replay",
          "numberS",
          "freeline",
          "freelineE",
          "thermo",
          "arrows",
          "direction",
          "squareframe",
          "polygon",
          "deletelineE",
          "killercages",
          "nobulbthermo",
          "__a");
  private static final List<String> QUOTED_WORDS =
      WORDS.stream().map(word -> '"' + word + '"').toList();
  private static final Pattern LIKE_A_TOKEN = Pattern.compile("z(?=[ZO" + TOKENS + "])");
  private static final Pattern LIKE_AN_ESCAPE = Pattern.compile("%(?=2[C-F])");

  private Escapes() {}

  /**
   * Older apps put no tokens in their texts, so with {@code onlyEscapes} a title like PizzA stays.
   */
  static String expand(String line, boolean onlyEscapes) {
    if (line.indexOf('z') < 0) {
      return line;
    }
    StringBuilder text = new StringBuilder(line.length() + 256);
    int done = 0;
    for (int z = line.indexOf('z');
        z >= 0 && z + 1 < line.length();
        z = line.indexOf('z', Math.max(done, z + 1))) {
      char next = line.charAt(z + 1);
      int token = onlyEscapes ? -1 : TOKENS.indexOf(next);
      if (token >= 0 || next == 'Z' || next == 'O') {
        text.append(line.substring(done, z))
            .append(token >= 0 ? QUOTED_WORDS.get(token) : next == 'Z' ? "z" : "null");
        done = z + 2;
      }
    }
    return text.append(line.substring(done)).toString();
  }

  /** Escapes only where it must, since older forks would show each {@code zZ} as it is. */
  static String protect(String payload) {
    return LIKE_A_TOKEN.matcher(payload).replaceAll("zZ");
  }

  /** The rules or the success message, as plain text. */
  static String readLong(String field) {
    return Html.toPlain(
        field.replace("%2C", ",").replace("%2D", "\n").replace("%2E", "&").replace("%2F", "="));
  }

  static String writeLong(String text) {
    return html(text)
        .replace("&", "%2E")
        .replace("=", "%2F")
        .replace(",", "%2C")
        .replace("\n", "%2D");
  }

  /** The title or the author, as plain text. */
  static String readShort(String field, String label) {
    String text = field.replace("%2C", ",");
    return Html.toPlain(
        text.startsWith(label.strip()) ? text.substring(label.strip().length()) : text);
  }

  static String writeShort(String text, String label) {
    return label + html(text).replace(",", "%2C").replace("\n", "&#10;");
  }

  /** The app strips tags from an address, which could join its pieces into a script's. */
  static String writeAddress(String address) {
    return address.replace(",", "%2C").replace("\n", "%0A").replace("<", "%3C");
  }

  /** The app has no escape for a percent sign, but it shows HTML, which has. */
  private static String html(String text) {
    return LIKE_AN_ESCAPE.matcher(Html.escape(text)).replaceAll("&#37;");
  }
}
