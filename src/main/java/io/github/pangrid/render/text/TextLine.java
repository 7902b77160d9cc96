package io.github.pangrid.render.text;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A measured line of text, from left to right. Its measures are in font sizes. */
public record TextLine(List<Span> spans, double width, boolean bold) {
  /** Where a span's letters come from. */
  public enum Supply {
    /** DejaVu Sans, which a viewer has or has a near match for. */
    USUAL,
    FALLBACK,
    /** They are read from right to left. */
    REVERSED,
    /** No face has them, and a sign stands in. */
    MISSING
  }

  /** The letters that no face has. */
  public IntStream missing() {
    return spans.stream()
        .filter(span -> span.supply() == Supply.MISSING)
        .flatMap(span -> span.glyphs().stream())
        .mapToInt(Glyph::letter);
  }

  /** A letter, the one whose shape is {@code shown} for it, and its place in the line. */
  public record Glyph(int letter, int shown, double x) {}

  /** Letters of one face. */
  public record Span(Typeface face, Supply supply, List<Glyph> glyphs) {
    public double start() {
      return glyphs.get(0).x();
    }

    /** In the order of reading. */
    public String text() {
      StringBuilder text = new StringBuilder();
      glyphs.forEach(glyph -> text.appendCodePoint(glyph.letter()));
      return (supply == Supply.REVERSED ? text.reverse() : text).toString();
    }

    public Shape outline() {
      Path2D outline = new Path2D.Double();
      for (Glyph glyph : glyphs) {
        outline.append(
            face.outline(face.glyph(glyph.shown()))
                .getPathIterator(AffineTransform.getTranslateInstance(glyph.x(), 0)),
            false);
      }
      return outline;
    }
  }

  static final class Builder {
    private final List<Span> spans = new ArrayList<>();
    private final boolean bold;
    private double width;
    private int previous;

    Builder(boolean bold) {
      this.bold = bold;
    }

    void add(int letter, int shown, Typeface face, Supply supply) {
      int glyph = face.glyph(shown);
      Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
      if (last != null && last.face().equals(face) && last.supply() == supply) {
        width += face.kerning(previous, glyph);
      } else {
        last = new Span(face, supply, new ArrayList<>());
        spans.add(last);
      }
      last.glyphs().add(new Glyph(letter, shown, width));
      width += face.advance(glyph);
      previous = glyph;
    }

    TextLine build() {
      return new TextLine(spans, width, bold);
    }
  }
}
