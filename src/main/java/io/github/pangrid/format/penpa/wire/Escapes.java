package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Html;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The two kinds of escape in a payload: tokens that start with z, and those of the header's texts.
 */
final class Escapes {
  /** By the character after a z, the quoted word that the two stand for. */
  private static final Map<String, String> WORDS =
      Stream.of(
              """
              9=qa Q=pu_q A=pu_a G=grid M=edit_mode S=surface L=line E=lineE W=wall C=cage
              N=number Y=symbol P=special B=board R=command_redo U=command_undo
              8=command_replay 1=numberS F=freeline 2=freelineE T=thermo 3=arrows
              D=direction 0=squareframe 5=polygon 4=deletelineE 6=killercages 7=nobulbthermo
              _=__a
              """
                  .split("\\s"))
          .collect(
              Collectors.toMap(row -> row.substring(0, 1), row -> '"' + row.substring(2) + '"'));

  private static final Pattern TOKEN =
      Pattern.compile("z([ZO" + String.join("", WORDS.keySet()) + "])");
  private static final Pattern LIKE_AN_ESCAPE = Pattern.compile("%(?=2[C-F])");

  private Escapes() {}

  /**
   * Older apps put no tokens in their texts, so with {@code onlyEscapes} a title like PizzA stays.
   */
  static String expand(String line, boolean onlyEscapes) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int z = line.indexOf('z'); z >= 0 && z + 1 < line.length(); z = line.indexOf('z', z + 1)) {
      String letter = line.substring(z + 1, z + 2);
      String word =
          switch (letter) {
            case "Z" -> "z";
            case "O" -> "null";
            default -> onlyEscapes ? null : WORDS.get(letter);
          };
      if (word != null) {
        text.append(line, done, z).append(word);
        done = z + 2;
      }
    }
    return done == 0 ? line : text.append(line, done, line.length()).toString();
  }

  /** Escapes only where it must, since older forks would show each {@code zZ} as it is. */
  static String protect(String payload) {
    return TOKEN.matcher(payload).replaceAll("zZ$1");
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
