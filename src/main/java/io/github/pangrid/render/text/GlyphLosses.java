package io.github.pangrid.render.text;

import io.github.pangrid.model.Cell;
import io.github.pangrid.report.internal.Losses;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reports the letters of a page that do not look as they should. */
public final class GlyphLosses {
  private static final int MOST_NAMED = 8;

  /** Their letters change shape or place with their neighbours. */
  private static final Pattern SHAPED =
      Pattern.compile(
          "[\\p{L}&&[\\p{IsArabic}\\p{IsSyriac}\\p{IsNko}\\p{IsDevanagari}\\p{IsBengali}"
              + "\\p{IsGurmukhi}\\p{IsGujarati}\\p{IsOriya}\\p{IsTamil}\\p{IsTelugu}\\p{IsKannada}"
              + "\\p{IsMalayalam}\\p{IsSinhala}\\p{IsTibetan}\\p{IsMyanmar}\\p{IsKhmer}]]");

  private final Fonts fonts;
  private final Losses losses;
  private final Set<Integer> missing = new LinkedHashSet<>();
  private final Set<Cell> cells = new HashSet<>();

  public GlyphLosses(Fonts fonts, Losses losses) {
    this.fonts = fonts;
    this.losses = losses;
  }

  /** For text that is not on the board. */
  public static void report(String text, Fonts fonts, Losses losses) {
    GlyphLosses glyphs = new GlyphLosses(fonts, losses);
    glyphs.check(alphabet(text, fonts), List::of);
    glyphs.reportMissing();
  }

  /** Each letter of a text once. */
  public static TextLine alphabet(String text, Fonts fonts) {
    return fonts.set(
        Normalizer.normalize(text, Normalizer.Form.NFC)
            .codePoints()
            .distinct()
            .mapToObj(Character::toString)
            .collect(Collectors.joining(" ")));
  }

  public void check(TextLine line, Supplier<List<Cell>> where) {
    for (TextLine.Span span : line.spans()) {
      if (span.supply() == TextLine.Supply.MISSING) {
        span.text().codePoints().forEach(missing::add);
        cells.addAll(where.get());
      }
    }
    if (line.spans().stream().anyMatch(GlyphLosses::needsShaping)) {
      losses.approximated(
          "script",
          where.get(),
          "The letters of Arabic and Indic scripts are set one by one, and are not joined.");
    }
  }

  /** One loss names the missing letters of all the lines that were checked. */
  public void reportMissing() {
    if (!missing.isEmpty()) {
      String named =
          missing.stream()
              .limit(MOST_NAMED)
              .map(letter -> String.format(Locale.ROOT, "%c (U+%04X)", letter, letter))
              .collect(Collectors.joining(", "));
      String more =
          missing.size() > MOST_NAMED ? " and " + (missing.size() - MOST_NAMED) + " more" : "";
      String signs =
          missing.stream().allMatch(fonts::hasStandIn)
              ? ", so the legend names what stands in"
              : "";
      losses.dropped(
          "glyph", cells, "No font has " + named + more + signs + ": add one that does.");
    }
  }

  private static boolean needsShaping(TextLine.Span span) {
    return span.supply() != TextLine.Supply.MISSING && SHAPED.matcher(span.text()).find();
  }
}
