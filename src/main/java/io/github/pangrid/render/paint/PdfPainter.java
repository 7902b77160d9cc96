package io.github.pangrid.render.paint;

import com.google.zxing.common.BitArray;
import com.google.zxing.common.BitMatrix;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.render.text.TextLine;
import io.github.pangrid.render.text.Typeface;
import java.awt.BasicStroke;
import java.awt.geom.AffineTransform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.PageMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDBorderStyleDictionary;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageFitDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.util.Matrix;

/** Gathers pages into a PDF, with its fonts and bookmarks. */
public final class PdfPainter {
  private static final float POINTS_PER_MM = 72 / 25.4f;

  private final PDDocument document = new PDDocument();
  private final List<PDPage> pages = new ArrayList<>();
  private final Map<Typeface, Optional<PDFont>> fonts = new HashMap<>();
  private final PDDocumentOutline outline = new PDDocumentOutline();

  public PdfPainter(String title, String author) {
    document.getDocumentInformation().setTitle(title.isEmpty() ? null : title);
    document.getDocumentInformation().setAuthor(author.isEmpty() ? null : author);
    document.getDocumentInformation().setProducer("pangrid");
    // Otherwise the id comes from the clock, and no two runs give the same file.
    document.setDocumentId((long) title.hashCode());
  }

  /** By its number from 1. A link may name a page before it is painted. */
  private PDPage page(int number) {
    while (pages.size() < number) {
      pages.add(new PDPage());
    }
    return pages.get(number - 1);
  }

  /** Pages may come in any order. */
  public void paint(Page page, int number) {
    PDPage sheet = page(number);
    float height = (float) page.height() * POINTS_PER_MM;
    sheet.setMediaBox(new PDRectangle((float) page.width() * POINTS_PER_MM, height));

    try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
      content.transform(new Matrix(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height));
      content.setMiterLimit(AwtShapes.MITER_LIMIT);
      Pen pen = new Pen(content);
      for (Page.Group group : page.groups()) {
        pen.paint(group.inks());
        for (Page.Link link : group.links()) {
          sheet.getAnnotations().add(clickable(link, height));
          if (link instanceof Page.Code code) {
            pen.paint(code);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empty for a font that PDFBox cannot embed, or whose licence forbids it. */
  private Optional<PDFont> embedded(Typeface face) {
    try {
      return Optional.of(PDType0Font.load(document, face.parse(), true));
    } catch (IOException | UnsupportedOperationException e) {
      return Optional.empty();
    }
  }

  private PDAnnotationLink clickable(Page.Link link, float pageHeight) {
    Box box = link.box();
    PDAnnotationLink annotation = new PDAnnotationLink();
    annotation.setRectangle(
        new PDRectangle(
            (float) box.left() * POINTS_PER_MM,
            pageHeight - (float) box.bottom() * POINTS_PER_MM,
            (float) box.width() * POINTS_PER_MM,
            (float) box.height() * POINTS_PER_MM));
    PDBorderStyleDictionary border = new PDBorderStyleDictionary();
    border.setWidth(0);
    annotation.setBorderStyle(border);
    if (link instanceof Page.Code code) {
      PDActionURI action = new PDActionURI();
      action.setURI(code.url());
      annotation.setAction(action);
    } else if (link instanceof Page.Jump jump) {
      PDPageFitDestination destination = new PDPageFitDestination();
      destination.setPage(page(jump.page()));
      annotation.setDestination(destination);
    }
    return annotation;
  }

  /**
   * Adds a bookmark after the others.
   *
   * @param nested whether it goes under the last one that is not
   */
  public void bookmark(String title, int page, boolean nested) {
    if (!outline.hasChildren()) {
      // PDFBox walks what it is given by recursion, so a finished list of thousands would overflow
      // its stack.
      document.getDocumentCatalog().setDocumentOutline(outline);
      document.getDocumentCatalog().setPageMode(PageMode.USE_OUTLINES);
    }
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(title);
    item.setDestination(page(page));
    (nested ? outline.getLastChild() : outline).addLast(item);
  }

  public byte[] finish() {
    pages.forEach(document::addPage);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (document) {
      document.save(file, CompressParameters.NO_COMPRESSION);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  /** Paints ink on one page, as vectors and searchable text. */
  private final class Pen {
    private final PDPageContentStream content;
    private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
    private int alpha = 255;

    Pen(PDPageContentStream content) {
      this.content = content;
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

    /** In a form of its own, whose whole numbers are short to write and pack well. */
    void paint(Page.Code code) throws IOException {
      int side = code.modules().getWidth();
      PDFormXObject form = new PDFormXObject(document);
      form.setBBox(new PDRectangle(side, side));
      form.setResources(new PDResources());
      double module = code.box().width() / side;
      form.setMatrix(
          new AffineTransform(module, 0, 0, module, code.box().left(), code.box().top()));
      try (OutputStream stream = form.getContentStream().createOutputStream(COSName.FLATE_DECODE)) {
        stream.write(bars(code.modules()).getBytes(StandardCharsets.US_ASCII));
      }
      useFill(Color.BLACK);
      content.drawForm(form);
    }

    private static String bars(BitMatrix modules) {
      StringBuilder path = new StringBuilder();
      for (int y = 0; y < modules.getHeight(); y++) {
        BitArray row = modules.getRow(y, null);
        for (int x = row.getNextSet(0), end; x < modules.getWidth(); x = row.getNextSet(end)) {
          end = row.getNextUnset(x);
          path.append(x).append(' ').append(y).append(' ').append(end - x).append(" 1 re\n");
        }
      }
      return path.append("f\n").toString();
    }

    /**
     * Filled and stroked in two goes, as in SVG: in one, a clear stroke would knock the fill out.
     */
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
        content.setGraphicsStateParameters(opacities.computeIfAbsent(wanted, Pen::opacity));
      }
    }

    private static PDExtendedGraphicsState opacity(int alpha) {
      PDExtendedGraphicsState state = new PDExtendedGraphicsState();
      state.setStrokingAlphaConstant(alpha / 255f);
      state.setNonStrokingAlphaConstant(alpha / 255f);
      return state;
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
            AwtShapes.drawn(
                run.outline(), Paint.stroked(run.paint().stroke(), run.paint().width())));
      }
      for (TextLine.Span span : run.line().spans()) {
        Optional<PDFont> font = fonts.computeIfAbsent(span.face(), PdfPainter.this::embedded);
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
}
