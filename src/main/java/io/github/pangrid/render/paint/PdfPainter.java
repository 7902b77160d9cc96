package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.render.text.Typeface;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PageMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDBorderStyleDictionary;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;
import org.apache.pdfbox.util.Matrix;

/** Gathers pages into a PDF, with its fonts and bookmarks. */
public final class PdfPainter {
  private static final float POINTS_PER_MM = 72 / 25.4f;

  private final PDDocument document = new PDDocument();
  private final List<PDPage> pages = new ArrayList<>();
  private final Map<Typeface, Optional<PDFont>> fonts = new HashMap<>();
  private final PDDocumentOutline outline = new PDDocumentOutline();
  private PDOutlineNode section = outline;

  public PdfPainter(String title, String author) {
    document.getDocumentInformation().setTitle(title.isEmpty() ? null : title);
    document.getDocumentInformation().setAuthor(author.isEmpty() ? null : author);
    document.getDocumentInformation().setProducer("pangrid");
    // Otherwise the id comes from the clock, and no two runs give the same file.
    document.setDocumentId((long) title.hashCode());
  }

  /** By its number from 1. A bookmark may name a page before it is painted. */
  private PDPage page(int number) {
    while (pages.size() < number) {
      pages.add(new PDPage());
    }
    return pages.get(number - 1);
  }

  public void add(Page page) {
    PDPage sheet = page(document.getNumberOfPages() + 1);
    float height = (float) page.height() * POINTS_PER_MM;
    sheet.setMediaBox(new PDRectangle((float) page.width() * POINTS_PER_MM, height));
    document.addPage(sheet);
    try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
      content.transform(new Matrix(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height));
      PdfPen pen =
          new PdfPen(document, content, face -> fonts.computeIfAbsent(face, this::embedded));
      for (Page.Group group : page.groups()) {
        pen.paint(group.inks());
        for (Page.Link link : group.links()) {
          sheet.getAnnotations().add(clickable(link, height));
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

  private static PDAnnotationLink clickable(Page.Link link, float pageHeight) {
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
    PDActionURI action = new PDActionURI();
    action.setURI(link.url());
    annotation.setAction(action);
    return annotation;
  }

  public PDOutlineItem bookmark(String title, int page) {
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(title);
    item.setDestination(page(page));
    section.addLast(item);
    return item;
  }

  /** Later bookmarks go under this one. */
  public void bookmarkSection(String title, int page) {
    section = outline;
    section = bookmark(title, page);
  }

  public byte[] finish() {
    if (outline.hasChildren()) {
      document.getDocumentCatalog().setDocumentOutline(outline);
      document.getDocumentCatalog().setPageMode(PageMode.USE_OUTLINES);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (document) {
      document.save(file, CompressParameters.NO_COMPRESSION);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
