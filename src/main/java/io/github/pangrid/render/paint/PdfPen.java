package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.render.text.TextLine;
import io.github.pangrid.render.text.Typeface;
import java.awt.BasicStroke;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Paints ink on one page of a PDF, as vectors and searchable text. */
final class PdfPen {
  private final PDDocument document;
  private final PDPageContentStream content;
  private final Function<Typeface, Optional<PDFont>> fonts;
  private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
  private int alpha = 255;

  PdfPen(
      PDDocument document, PDPageContentStream content, Function<Typeface, Optional<PDFont>> fonts)
      throws IOException {
    this.document = document;
    this.content = content;
    this.fonts = fonts;
    content.setMiterLimit(AwtShapes.MITER_LIMIT);
  }

  void paint(List<Ink> inks) throws IOException {
    for (Ink ink : inks) {
      if (ink instanceof Ink.Drawing drawing) {
        draw(drawing.outline(), drawing.paint());
      } else if (ink instanceof Ink.Run run) {
        write(run);
      } else if (ink instanceof Ink.Picture picture) {
        Box box = picture.bounds();
        useAlpha(255);
        AffineTransform place =
            new AffineTransform(box.width(), 0, 0, -box.height(), box.left(), box.bottom());
        content.drawImage(
            LosslessFactory.createFromImage(document, picture.pixels()), new Matrix(place));
      }
    }
  }

  /** Filled and stroked in two goes, as in SVG: in one, a clear stroke would knock the fill out. */
  private void draw(Outline outline, Paint paint) throws IOException {
    if (paint.hasFill()) {
      useFill(paint.fill());
      trace(outline);
      if (paint.evenOdd()) {
        content.fillEvenOdd();
      } else {
        content.fill();
      }
    }
    if (paint.hasStroke()) {
      Color color = paint.stroke();
      useAlpha(color.alpha());
      if (isNeutral(color)) {
        content.setStrokingColor(color.red() / 255f);
      } else {
        content.setStrokingColor(color.red() / 255f, color.green() / 255f, color.blue() / 255f);
      }
      // PDF numbers caps and joins as Java does.
      content.setLineWidth((float) paint.width());
      BasicStroke pen = AwtShapes.pen(paint);
      content.setLineCapStyle(pen.getEndCap());
      content.setLineJoinStyle(pen.getLineJoin());
      content.setLineDashPattern(AwtShapes.dashes(paint), AwtShapes.dashPhase(paint));
      trace(outline);
      content.stroke();
    }
  }

  /** Grey is given as grey, so that a press prints it with black ink alone. */
  private static boolean isNeutral(Color color) {
    return color.red() == color.green() && color.green() == color.blue();
  }

  private void useFill(Color color) throws IOException {
    useAlpha(color.alpha());
    if (isNeutral(color)) {
      content.setNonStrokingColor(color.red() / 255f);
    } else {
      content.setNonStrokingColor(color.red() / 255f, color.green() / 255f, color.blue() / 255f);
    }
  }

  private void useAlpha(int wanted) throws IOException {
    if (wanted != alpha) {
      alpha = wanted;
      content.setGraphicsStateParameters(
          opacities.computeIfAbsent(
              wanted,
              unused -> {
                PDExtendedGraphicsState state = new PDExtendedGraphicsState();
                state.setStrokingAlphaConstant(wanted / 255f);
                state.setNonStrokingAlphaConstant(wanted / 255f);
                return state;
              }));
    }
  }

  private void trace(Outline outline) throws IOException {
    for (Outline.Step step : outline.steps()) {
      double[] at = AwtShapes.coordinates(step);
      switch (step.verb()) {
        case MOVE -> content.moveTo((float) at[0], (float) at[1]);
        case LINE -> content.lineTo((float) at[0], (float) at[1]);
        case CURVE ->
            content.curveTo(
                (float) at[0],
                (float) at[1],
                (float) at[2],
                (float) at[3],
                (float) at[4],
                (float) at[5]);
        case CLOSE -> content.closePath();
      }
    }
  }

  private void write(Ink.Run run) throws IOException {
    if (run.paint().hasStroke()) {
      paint(
          AwtShapes.drawn(run.outline(), Paint.stroked(run.paint().stroke(), run.paint().width())));
    }
    for (TextLine.Span span : run.line().spans()) {
      Optional<PDFont> font = fonts.apply(span.face());
      if (font.isEmpty()) {
        paint(AwtShapes.drawn(run.outline(span), Paint.filled(run.paint().fill())));
      } else if (run.paint().hasFill()) {
        AffineTransform place = run.transform();
        place.translate(span.start(), 0);
        place.scale(1, -1);
        useFill(run.paint().fill());
        content.beginText();
        content.setFont(font.get(), 1);
        content.setTextMatrix(new Matrix(place));
        content.showTextWithPositioning(kerned(span));
        content.endText();
      }
    }
  }

  /** Stretches of text, with the kerning between them in thousandths of the size. */
  private static Object[] kerned(TextLine.Span span) {
    List<Object> parts = new ArrayList<>();
    StringBuilder stretch = new StringBuilder();
    double pen = span.start();
    for (TextLine.Glyph glyph : span.glyphs()) {
      if (Math.abs(pen - glyph.x()) > 1e-6) {
        parts.add(stretch.toString());
        parts.add((float) ((pen - glyph.x()) * 1000));
        stretch.setLength(0);
      }
      stretch.appendCodePoint(glyph.shown());
      pen = glyph.x() + span.face().advance(span.face().glyph(glyph.shown()));
    }
    parts.add(stretch.toString());
    return parts.toArray();
  }
}
