package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.model.Metadata;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Makes names that are safe on every file system, and that differ even where case does not count.
 */
public final class FileNames {
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N}_.-]+");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
  private static final Pattern DOTS_AND_DASHES_AT_ENDS = Pattern.compile("^[.-]+|[.-]+$");
  private static final int LONGEST = 80;
  private static final int LONGEST_WORDS = 50;

  /** File systems allow 255, and a suffix must fit too. */
  private static final int MOST_BYTES = 200;

  private final Map<String, Integer> taken = new HashMap<>();

  /** The text as a name without an extension. One that was returned before gains a number. */
  public String next(String text) {
    String safe = safe(text);
    String name = safe;
    while (taken.putIfAbsent(name.toLowerCase(Locale.ROOT), 1) != null) {
      name = safe + "-" + taken.merge(safe.toLowerCase(Locale.ROOT), 1, Integer::sum);
    }
    return name;
  }

  /** The start of a puzzle file's name. */
  static String words(Metadata metadata) {
    String title = metadata.title().isEmpty() ? "untitled" : metadata.title();
    String words = safe(title + " " + metadata.author()).toLowerCase(Locale.ROOT);
    return start(words.replaceAll("[.-]+", "-"), LONGEST_WORDS);
  }

  private static String start(String text, int letters) {
    return text.substring(
        0, text.offsetByCodePoints(0, Math.min(letters, text.codePointCount(0, text.length()))));
  }

  private static String safe(String text) {
    String name = start(UNSAFE.matcher(PuzzleFiles.composed(text)).replaceAll("-"), LONGEST);
    while (name.getBytes(UTF_8).length > MOST_BYTES) {
      name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
    }
    name = DOTS_AND_DASHES_AT_ENDS.matcher(name).replaceAll("");
    if (name.isEmpty()) {
      return "untitled";
    }
    return DEVICE.matcher(name).matches() ? "_" + name : name;
  }
}
