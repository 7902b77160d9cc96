package io.github.pangrid.format.puzzlink;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.Percent;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.link.Address;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What follows a link's question mark: {@code GENRE/[v:ID/][FLAGS/]COLS/ROWS/BODY}.
 *
 * @param variant null unless the link says that its rules differ
 */
record Query(String name, @Nullable String variant, String flags, int cols, int rows, String body) {
  private static final Pattern HEAD =
      Pattern.compile(
          "([a-z][\\w-]{0,39})/(?:v:([^/]*+)/)?(?:([a-zA-Z]\\w{0,19})/)?(\\d++)/(\\d++)(?:/|$)");
  private static final Pattern SETTINGS = Pattern.compile("^(?:\\w++=\\w*+&(?:amp;)*+)++");
  private static final Pattern FILE = Pattern.compile("(?:v:[^/\\s]*+[/\\s]++)?pzprv\\d");
  private static final Pattern NAME = Pattern.compile("[\\w-]{1,40}");

  /** Without the settings before it and the parameters after it. A body is never unescaped. */
  static String textOf(Address link) {
    String text = SETTINGS.matcher(link.query()).replaceFirst("").split("[&?]", 2)[0];
    // Some sites take the whole query for a parameter's name, and so escape it and add an = to it.
    return text.contains("/") ? text : Percent.decode(text.replaceFirst("=$", ""));
  }

  static boolean startsLikeOne(String text) {
    Matcher head = HEAD.matcher(text);
    return (head.lookingAt() && GenreTable.find(withoutMode(head.group(1))).isPresent())
        || FILE.matcher(text).lookingAt();
  }

  static boolean opensTheEditor(String text) {
    Matcher head = HEAD.matcher(text);
    return head.lookingAt() && head.group(1).endsWith("_edit");
  }

  private static String withoutMode(String name) {
    return name.replaceFirst("_(edit|play)$", "");
  }

  static Query parse(String text) {
    if (FILE.matcher(text).lookingAt()) {
      throw new PangridException(
          "this is a pzprv3 file, which pangrid does not read: open it on puzz.link and export its"
              + " URL");
    }
    Matcher head = HEAD.matcher(text);
    if (!head.lookingAt()) {
      Matcher name = NAME.matcher(text);
      throw new PangridException(
          name.lookingAt()
              ? "this puzz.link link names " + name.group() + " but no size, so it holds no puzzle"
              : "this puzz.link link names no genre, so it holds no puzzle");
    }
    return new Query(
        withoutMode(head.group(1)),
        head.group(2) == null ? null : Percent.decode(head.group(2)),
        requireNonNullElse(head.group(3), ""),
        side(head.group(4)),
        side(head.group(5)),
        text.substring(head.end()).replaceFirst("/$", ""));
  }

  private static int side(String digits) {
    int side = digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
    Limit.BOARD_SIDE.check(side);
    if (side == 0) {
      throw new PangridException("a board needs at least one row and one column");
    }
    return side;
  }

  boolean has(String flag) {
    return flags.contains(flag);
  }

  /** A slash keeps a last dot or dash from being taken for punctuation. */
  String link() {
    String link =
        "https://puzz.link/p?"
            + name
            + "/"
            + (variant == null ? "" : "v:" + Percent.encode(variant) + "/")
            + (flags.isEmpty() ? "" : flags + "/")
            + cols
            + "/"
            + rows
            + "/"
            + body;
    return link
        + (body.isEmpty() || Character.isLetterOrDigit(body.charAt(body.length() - 1)) ? "" : "/");
  }
}
