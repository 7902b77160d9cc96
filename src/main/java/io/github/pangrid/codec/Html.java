package io.github.pangrid.codec;

import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Texts that a tool shows as HTML, to and from plain text. */
public final class Html {
  private static final String NAME = "([a-z][a-z0-9-]*+)";
  private static final String ATTRIBUTE =
      "[\\w:-]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+'|[^\\s<>]++)"
          + "|(?:open|hidden|controls|reversed|download|allowfullscreen|border|nowrap|noshade)\\b";

  /** A {@code <}, with the rest of the tag or the start of the comment, if either follows. */
  private static final Pattern OPENING =
      Pattern.compile("(?i)<(!--|/?" + NAME + "(?:\\s*+(?:" + ATTRIBUTE + "))*+\\s*+/?>)?");

  private static final Pattern CLOSING = Pattern.compile("(?i)</" + NAME + "\\s*+>");

  private Html() {}

  /** What a browser shows, with its line breaks and the addresses of links and pictures. */
  public static String toPlain(String html) {
    if (html.indexOf('<') < 0) {
      return unescape(html);
    }
    return ShownText.of(Jsoup.parseBodyFragment(withComparisonsEscaped(html)).body());
  }

  /**
   * Setters also write {@code r1c1<r1c2} and {@code a<b and c>d}, where a parser would see a tag
   * and swallow the rule.
   */
  private static String withComparisonsEscaped(String html) {
    Set<String> closed =
        CLOSING
            .matcher(html.toLowerCase(Locale.ROOT))
            .results()
            .map(tag -> tag.group(1))
            .collect(Collectors.toSet());
    return OPENING
        .matcher(html)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    isMarkup(match, closed) ? match.group() : match.group().replace("<", "&lt;")));
  }

  private static boolean isMarkup(MatchResult opening, Set<String> closed) {
    if (opening.group(2) == null) {
      return opening.group(1) != null;
    }
    String name = opening.group(2).toLowerCase(Locale.ROOT);
    return closed.contains(name) || Tag.isKnownTag(name);
  }

  public static String unescape(String text) {
    return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
  }

  public static String escape(String plain) {
    return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
