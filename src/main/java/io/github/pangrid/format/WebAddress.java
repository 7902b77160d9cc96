package io.github.pangrid.format;

import java.util.regex.Pattern;

/** Tells the addresses that a written link may hand to a solver's browser. */
public final class WebAddress {
  /** Browsers skip these before they look for the scheme. */
  private static final Pattern SKIPPED = Pattern.compile("^[\\x00-\\x20]++|[\\t\\n\\r]");

  private static final Pattern UNSAFE =
      Pattern.compile("(?i)(java|vb)script:|file:/|blob:\\S|data:(?! *+image/)[^,]*+,");

  private WebAddress() {}

  /**
   * False for an address that runs a script, opens a local file, or holds anything but an image.
   * Text that is no address at all, such as the name of a magazine, is safe.
   */
  public static boolean isSafe(String address) {
    return !UNSAFE.matcher(SKIPPED.matcher(address).replaceAll("")).lookingAt();
  }
}
