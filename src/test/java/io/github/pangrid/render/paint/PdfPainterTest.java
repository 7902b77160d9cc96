package io.github.pangrid.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;

class PdfPainterTest {
  @Test
  void aBookMayHaveThousandsOfBookmarks() throws IOException {
    PdfPainter painter = new PdfPainter("", "");
    painter.paint(new Page(100, 100, List.of()), 1);
    for (int i = 0; i < 20_000; i++) {
      painter.bookmark("Puzzle " + i, 1, false);
    }
    try (PDDocument pdf = Loader.loadPDF(painter.finish())) {
      assertThat(pdf.getDocumentCatalog().getDocumentOutline().getOpenCount()).isEqualTo(20_000);
    }
  }
}
