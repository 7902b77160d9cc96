package io.github.pangrid.render;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** One TrueType font. Its measures are in font sizes. */
final class Face {
  private static final String DEJAVU = "/net/sf/jasperreports/fonts/dejavu/";

  private final TrueTypeFont font;
  private final CmapLookup glyphs;
  private final double unitsPerEm;
  private final HorizontalMetricsTable advances;

  private Face(byte[] file) throws IOException {
    font = new TTFParser().parse(new RandomAccessReadBuffer(file));
    glyphs = font.getUnicodeCmapLookup();
    unitsPerEm = font.getUnitsPerEm();
    advances = font.getHorizontalMetrics();
  }

  /** Read on first use. */
  private static final class Bundled {
    static final Face REGULAR = load(DEJAVU + "DejaVuSans.ttf");
  }

  static Face regular() {
    return Bundled.REGULAR;
  }

  private static Face load(String resource) {
    try (InputStream file = requireNonNull(Face.class.getResourceAsStream(resource), resource)) {
      return new Face(file.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A letter that the font lacks counts as a square, as most of those are. */
  double width(String text) {
    return text.codePoints()
        .map(glyphs::getGlyphId)
        .mapToDouble(glyph -> glyph == 0 ? 1 : advances.getAdvanceWidth(glyph) / unitsPerEm)
        .sum();
  }
}
