package io.github.pangrid.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/**
 * Percent-decoding that, unlike {@code URLDecoder}, leaves base64's {@code +} and a stray % alone.
 */
public final class Percent {
  private Percent() {}

  public static String encode(String text) {
    return java.net.URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  public static String decode(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    byte[] bytes = text.getBytes(UTF_8);
    int length = 0;
    int next = 0;
    while (next < bytes.length) {
      boolean escape =
          bytes[next] == '%'
              && next + 2 < bytes.length
              && HexFormat.isHexDigit(bytes[next + 1])
              && HexFormat.isHexDigit(bytes[next + 2]);
      bytes[length++] =
          escape
              ? (byte)
                  (HexFormat.fromHexDigit(bytes[next + 1]) * 16
                      + HexFormat.fromHexDigit(bytes[next + 2]))
              : bytes[next];
      next += escape ? 3 : 1;
    }
    return new String(bytes, 0, length, UTF_8);
  }
}
