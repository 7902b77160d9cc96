package io.github.pangrid.render;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.internal.Losses;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reports the letters of a page that do not look as they should. */
final class GlyphLosses {
  private static final int MOST_NAMED = 20;

  /** Their letters change shape or place with their neighbours. */
  private static final Set<UnicodeScript> SHAPED =
      EnumSet.of(
          UnicodeScript.ARABIC,
          UnicodeScript.SYRIAC,
          UnicodeScript.NKO,
          UnicodeScript.DEVANAGARI,
          UnicodeScript.BENGALI,
          UnicodeScript.GURMUKHI,
          UnicodeScript.GUJARATI,
          UnicodeScript.ORIYA,
          UnicodeScript.TAMIL,
          UnicodeScript.TELUGU,
          UnicodeScript.KANNADA,
          UnicodeScript.MALAYALAM,
          UnicodeScript.SINHALA,
          UnicodeScript.TIBETAN,
          UnicodeScript.MYANMAR,
          UnicodeScript.KHMER);

  private GlyphLosses() {}

  static void reportText(String text, Fonts fonts, Losses losses) {
    String letters =
        Normalizer.normalize(text, Normalizer.Form.NFC)
            .codePoints()
            .distinct()
            .mapToObj(Character::toString)
            .collect(Collectors.joining(" "));
    report(
        List.of(Ink.Run.from(Point.ORIGIN, fonts.set(letters, false), 1, Color.BLACK)),
        run -> List.of(),
        losses);
  }

  /**
   * @param where the cells in which a run lies
   */
  static void report(List<Ink> inks, Function<Ink.Run, List<Cell>> where, Losses losses) {
    Set<Integer> missing = new LinkedHashSet<>();
    Set<Cell> cells = new HashSet<>();
    for (Ink ink : inks) {
      if (ink instanceof Ink.Run run) {
        run.phrase().spans().stream()
            .filter(span -> span.supply() == Phrase.Supply.MISSING)
            .forEach(
                span -> {
                  span.text().codePoints().forEach(missing::add);
                  cells.addAll(where.apply(run));
                });
        if (run.phrase().spans().stream().anyMatch(GlyphLosses::needsShaping)) {
          losses.approximated(
              "script",
              where.apply(run),
              "The letters of Arabic and Indic scripts are set one by one, and are not joined.");
        }
      }
    }
    if (!missing.isEmpty()) {
      String named =
          missing.stream()
              .limit(MOST_NAMED)
              .map(letter -> String.format(Locale.ROOT, "%c (U+%04X)", letter, letter))
              .collect(Collectors.joining(", "));
      losses.dropped(
          "glyph",
          cells,
          "No font has "
              + named
              + (missing.size() > MOST_NAMED
                  ? " and " + (missing.size() - MOST_NAMED) + " more"
                  : "")
              + ": add one with --font.");
    }
  }

  private static boolean needsShaping(Phrase.Span span) {
    return span.supply() != Phrase.Supply.MISSING
        && span.glyphs().stream()
            .anyMatch(
                glyph ->
                    Character.isLetter(glyph.letter())
                        && SHAPED.contains(UnicodeScript.of(glyph.letter())));
  }
}
