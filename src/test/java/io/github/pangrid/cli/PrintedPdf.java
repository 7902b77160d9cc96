package io.github.pangrid.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/**
 * A PDF as a reader finds it.
 *
 * @param bookmarks each as its path and page, such as {@code Part/1. Title: 3}
 */
record PrintedPdf(List<List<Words>> pages, List<String> bookmarks) {
  private static final double MM_PER_POINT = 25.4 / 72;

  /** A stretch of one line, in millimetres. */
  record Words(String text, double left, double right, double baseline, double size) {}

  static PrintedPdf of(byte[] file) throws IOException {
    List<List<Words>> pages = new ArrayList<>();
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void writeString(String text, List<TextPosition> letters) {
            TextPosition first = letters.get(0);
            pages
                .get(getCurrentPageNo() - 1)
                .add(
                    new Words(
                        text,
                        first.getX() * MM_PER_POINT,
                        letters.get(letters.size() - 1).getEndX() * MM_PER_POINT,
                        first.getY() * MM_PER_POINT,
                        Math.round(first.getXScale() * MM_PER_POINT * 100) / 100.0));
          }
        };
    try (PDDocument pdf = Loader.loadPDF(file)) {
      pdf.getPages().forEach(page -> pages.add(new ArrayList<>()));
      reader.getText(pdf);
      List<String> bookmarks = new ArrayList<>();
      addBookmarks(pdf, pdf.getDocumentCatalog().getDocumentOutline(), "", bookmarks);
      return new PrintedPdf(pages, bookmarks);
    }
  }

  private static void addBookmarks(
      PDDocument pdf, PDOutlineNode parent, String path, List<String> bookmarks)
      throws IOException {
    for (PDOutlineItem item : parent.children()) {
      bookmarks.add(
          path
              + item.getTitle()
              + ": "
              + (pdf.getPages().indexOf(item.findDestinationPage(pdf)) + 1));
      addBookmarks(pdf, item, path + item.getTitle() + "/", bookmarks);
    }
  }

  /** Those of a page, by its number from 1, that start so. */
  List<Words> words(int page, String start) {
    return pages.get(page - 1).stream().filter(words -> words.text().startsWith(start)).toList();
  }

  /** With one space between words. */
  String text(int page) {
    return pages.get(page - 1).stream()
        .map(Words::text)
        .collect(Collectors.joining(" "))
        .replaceAll("\\s+", " ");
  }
}
