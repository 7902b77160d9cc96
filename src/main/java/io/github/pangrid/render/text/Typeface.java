package io.github.pangrid.render.text;

import io.github.pangrid.report.internal.Resources;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.GeneralPath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.KerningTable;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/** One font, which many threads may use. Its measures are in font sizes, and y points down. */
public final class Typeface {

  private final byte[] file;
  private final TrueTypeFont font;
  private final CmapLookup glyphs;
  private final double unitsPerEm;
  private final HorizontalMetricsTable advances;
  private final @Nullable KerningSubtable kerning;
  private final Map<Integer, Shape> outlines = new ConcurrentHashMap<>();

  /** Reads a TrueType or OpenType file, or the first font of a collection. */
  Typeface(byte[] file) throws IOException {
    this.file = file;
    font = parse();
    if (!isPostScript() && font.getGlyph() == null) {
      throw new IOException("it holds no outlines");
    }
    glyphs = font.getUnicodeCmapLookup();
    unitsPerEm = font.getUnitsPerEm();
    advances = font.getHorizontalMetrics();
    KerningTable table = font.getKerning();
    kerning = table == null ? null : table.getHorizontalKerningSubtable();
  }

  static Typeface bundled(String resource) {
    try {
      return new Typeface(Resources.bytes(Typeface.class, resource));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy for one PDF. It makes no ligatures, which would differ from what was measured. */
  public TrueTypeFont parse() throws IOException {
    String tag = new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1);
    List<TrueTypeFont> fonts = new ArrayList<>();
    if (tag.equals("ttcf")) {
      new TrueTypeCollection(new ByteArrayInputStream(file)).processAllFonts(fonts::add);
    } else {
      fonts.add(
          (tag.equals("OTTO") ? new OTFParser() : new TTFParser())
              .parse(new RandomAccessReadBuffer(file)));
    }
    fonts.get(0).setEnableGsub(false);
    return fonts.get(0);
  }

  private boolean isPostScript() {
    return font instanceof OpenTypeFont open && open.isPostScript();
  }

  /** 0 for a letter that it lacks. */
  public int glyph(int letter) {
    return glyphs.getGlyphId(letter);
  }

  public double advance(int glyph) {
    return advances.getAdvanceWidth(glyph) / unitsPerEm;
  }

  double kerning(int left, int right) {
    return kerning == null ? 0 : kerning.getKerning(left, right) / unitsPerEm;
  }

  Shape outline(int glyph) {
    return outlines.computeIfAbsent(glyph, this::readOutline);
  }

  private synchronized Shape readOutline(int glyph) {
    try {
      GeneralPath path;
      if (isPostScript()) {
        path = ((OpenTypeFont) font).getCFF().getFont().getType2CharString(glyph).getPath();
      } else {
        GlyphData data = font.getGlyph().getGlyph(glyph);
        path = data == null ? new GeneralPath() : data.getPath();
      }
      return AffineTransform.getScaleInstance(1 / unitsPerEm, -1 / unitsPerEm)
          .createTransformedShape(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
