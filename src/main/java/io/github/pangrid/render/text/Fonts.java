package io.github.pangrid.render.text;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.render.text.TextLine.Supply;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The faces that letters are looked for in: DejaVu Sans, the user's, then the bundled fallbacks.
 */
public final class Fonts {
  public static final Fonts BUNDLED = new Fonts(List.of(), Map.of());

  /** What leaves no ink: controls, joiners, direction marks, variation selectors and skin tones. */
  private static final Pattern INKLESS =
      Pattern.compile(
          "[\\p{Cc}\\p{Cf}\\p{Cs}\\x{fe00}-\\x{fe0f}\\x{fffe}\\x{ffff}\\x{1f3fb}-\\x{1f3ff}]");

  private static final int REPLACEMENT = 0xfffd;

  private final List<Typeface> added;

  private final Map<Integer, Integer> standIns;

  private Fonts(List<Typeface> added, Map<Integer, Integer> standIns) {
    this.added = added;
    this.standIns = standIns;
  }

  // Each face has a class of its own, so that it is read only when a letter needs it.
  private static final class Regular {
    static final Typeface FACE =
        Typeface.bundled("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf");
  }

  private static final class Bold {
    static final Typeface FACE =
        Typeface.bundled("/net/sf/jasperreports/fonts/dejavu/DejaVuSans-Bold.ttf");
  }

  private static final class Italic {
    static final Typeface FACE =
        Typeface.bundled("/net/sf/jasperreports/fonts/dejavu/DejaVuSans-Oblique.ttf");
  }

  private static final class Han {
    static final Typeface FACE = Typeface.bundled("/fonts/ttf/NotoSansSC/NotoSansSC-Regular.ttf");
  }

  private static final class Pictographs {
    static final Typeface FACE = Typeface.bundled("/fonts/ttf/Kurinto/KurintoSans-Rg.ttf");
  }

  /** These fonts and one more. */
  public Fonts with(byte[] file) {
    try {
      return new Fonts(
          Stream.concat(added.stream(), Stream.of(new Typeface(file))).toList(), standIns);
    } catch (IOException | RuntimeException e) {
      throw new PangridException(
          "it is no TrueType or OpenType font with outlines (" + e.getMessage() + ")", e);
    }
  }

  /** These fonts with a sign for each of some letters that they lack. */
  public Fonts withStandIns(Map<Integer, Integer> signs) {
    return new Fonts(added, Map.copyOf(signs));
  }

  boolean hasStandIn(int letter) {
    return standIns.containsKey(letter);
  }

  public TextLine set(String typed) {
    return set(typed, Face.REGULAR);
  }

  /** Sets one line of text. */
  public TextLine set(String typed, Face cut) {
    Typeface usual =
        switch (cut) {
          case REGULAR -> Regular.FACE;
          case BOLD -> Bold.FACE;
          case ITALIC -> Italic.FACE;
        };
    String text =
        INKLESS
            .matcher(Normalizer.normalize(typed.replace('\t', ' '), Normalizer.Form.NFC))
            .replaceAll("");
    TextLine.Builder line = new TextLine.Builder(cut == Face.BOLD);
    if (!Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
      text.codePoints().forEach(letter -> add(line, letter, usual, false));
      return line.build();
    }
    Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    byte[] levels = new byte[bidi.getRunCount()];
    Integer[] runs = new Integer[levels.length];
    for (int run = 0; run < runs.length; run++) {
      levels[run] = (byte) bidi.getRunLevel(run);
      runs[run] = run;
    }
    Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
    for (int run : runs) {
      StringBuilder part =
          new StringBuilder(text.substring(bidi.getRunStart(run), bidi.getRunLimit(run)));
      boolean backwards = bidi.getRunLevel(run) % 2 == 1;
      (backwards ? part.reverse() : part)
          .codePoints()
          .forEach(letter -> add(line, letter, usual, backwards));
    }
    return line.build();
  }

  private void add(TextLine.Builder line, int letter, Typeface usual, boolean backwards) {
    int bracket = backwards ? "()[]{}<>".indexOf(letter) : -1;
    int shown = bracket < 0 ? letter : ")(][}{><".charAt(bracket);
    Typeface face = usual.glyph(shown) != 0 ? usual : fallback(shown);
    Supply supply =
        backwards ? Supply.REVERSED : usual.equals(face) ? Supply.USUAL : Supply.FALLBACK;
    if (face == null) {
      int sign = standIns.getOrDefault(letter, REPLACEMENT);
      line.add(letter, sign, requireNonNullElse(fallback(sign), usual), Supply.MISSING);
    } else {
      line.add(letter, shown, face, supply);
    }
  }

  private @Nullable Typeface fallback(int letter) {
    boolean eastAsian = (letter >= 0x2e80 && letter <= 0xffef) || Character.isIdeographic(letter);
    List<Supplier<Typeface>> faces = new ArrayList<>();
    faces.add(() -> Regular.FACE);
    added.forEach(face -> faces.add(() -> face));
    faces.add(() -> eastAsian ? Han.FACE : Pictographs.FACE);
    faces.add(() -> eastAsian ? Pictographs.FACE : Han.FACE);
    return faces.stream()
        .map(Supplier::get)
        .filter(face -> face.glyph(letter) != 0)
        .findFirst()
        .orElse(null);
  }
}
