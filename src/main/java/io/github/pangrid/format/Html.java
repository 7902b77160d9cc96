package io.github.pangrid.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Texts that a tool shows as HTML, to and from plain text. */
public final class Html {
  /** Only whole, known tags: setters also write {@code r1c1<r1c2} and {@code a<b, c>d}. */
  private static final Pattern TAG =
      Pattern.compile(
          "</?(a|b|big|br|center|code|div|em|font|h[1-6]|hr|i|img|li|mark|ol|p|pre|s|small|span|strong|sub|sup|table|tbody|td|th|tr|u|ul)((?:\\s[^<>]*+)?)/?>",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern ADDRESS =
      Pattern.compile("(?:href|src)\\s*=\\s*[\"']?(https?://[^\"'\\s>]+)");
  private static final Pattern BLOCK =
      Pattern.compile("div|h.|hr|li|p|tr", Pattern.CASE_INSENSITIVE);

  private Html() {}

  /** Keeps line breaks and the addresses of links and pictures. */
  public static String toPlain(String html) {
    if (html.indexOf('<') < 0) {
      return unescape(html);
    }
    StringBuilder plain = new StringBuilder();
    String address = "";
    for (Matcher tag = TAG.matcher(html); ; ) {
      if (!tag.find()) {
        return unescape(tag.appendTail(plain).toString());
      }
      tag.appendReplacement(plain, "");
      String name = tag.group(1).toLowerCase(Locale.ROOT);
      Matcher link = ADDRESS.matcher(tag.group(2));
      boolean opensLink = link.find();
      address = opensLink ? link.group(1) : address;
      if (!address.isEmpty() && (name.equals("img") || (name.equals("a") && !opensLink))) {
        plain.append(plain.toString().endsWith(address) ? "" : " (" + address + ")");
        address = "";
      }
      boolean midLine = plain.length() > 0 && plain.charAt(plain.length() - 1) != '\n';
      plain.append(name.equals("br") || (midLine && BLOCK.matcher(name).matches()) ? "\n" : "");
    }
  }

  private static String unescape(String text) {
    return text.indexOf('&') < 0 || text.indexOf(';') < 0
        ? text
        : org.jsoup.parser.Parser.unescapeEntities(text, true);
  }

  public static String escape(String plain) {
    return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
