package io.github.pangrid.archive;

import io.github.pangrid.batch.PageFacts;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Texts without what a person who searches or compares them would not count. */
public final class Spelling {
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

  private Spelling() {}

  /** Without case and accents. */
  public static String folded(String text) {
    return ACCENTS
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
        .replaceAll("")
        .toLowerCase(Locale.ROOT);
  }

  /** Its letters and digits alone; empty if it is a tool's placeholder. */
  public static String plain(String text) {
    return PageFacts.isPlaceholder(text)
        ? ""
        : NO_LETTER
            .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
            .replaceAll("");
  }
}
