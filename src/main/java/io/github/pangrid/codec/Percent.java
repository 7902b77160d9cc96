package io.github.pangrid.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.regex.Pattern;

/**
 * Percent-decoding that, unlike {@code URLDecoder}, leaves base64's {@code +} and a stray % alone.
 */
public final class Percent {
  private static final Pattern STRAY = Pattern.compile("%(?!\\p{XDigit}{2})");

  private Percent() {}

  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  public static String decode(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    // As bytes, so that a letter may be escaped in part.
    String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
    String strict = STRAY.matcher(bytes).replaceAll("%25").replace("+", "%2B");
    return new String(URLDecoder.decode(strict, ISO_8859_1).getBytes(ISO_8859_1), UTF_8);
  }
}
