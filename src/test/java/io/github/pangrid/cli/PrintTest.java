package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import io.github.pangrid.Booklet;
import io.github.pangrid.Paper;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintTest {
  private static final String CLASSIC = "fixtures/classic/puzzle.json";
  @TempDir Path folder;

  private Path book() {
    return folder.resolve("book.pdf");
  }

  private Run print(String... arguments) {
    return Run.of(
        Stream.concat(Stream.of("print", "-o", book().toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  /** The parser repairs nothing. */
  private PDDocument strictlyParsed() throws IOException {
    return new PDFParser(new RandomAccessReadBufferedFile(book())).parse(false);
  }

  private String nineLinks() throws IOException {
    return Files.writeString(
            folder.resolve("nine.txt"),
            Samples.text(Path.of("fixtures/tile-mover/sudokupad.txt")).repeat(9))
        .toString();
  }

  @Test
  void ninePuzzlesAtFourToAPageTakeThreePages() throws IOException {
    assertThat(print(nineLinks(), "--per-page", "4").status()).isZero();
    try (PDDocument pdf = strictlyParsed()) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(3);
      assertThat(pdf.getDocumentCatalog().getDocumentOutline().children()).hasSize(9);
    }
  }

  @Test
  void theTitlePageComesFirstAndTheSolutionsLast() throws IOException {
    print(nineLinks(), "--per-page", "4", "--with-solution", "--title", "a & b");
    try (PDDocument pdf = strictlyParsed()) {
      PDOutlineItem solutions = pdf.getDocumentCatalog().getDocumentOutline().getLastChild();
      assertThat(pdf.getNumberOfPages()).isEqualTo(1 + 3 + 2);
      assertThat(pdf.getPages().indexOf(solutions.findDestinationPage(pdf))).isEqualTo(4);
      assertThat(new PDFTextStripper().getText(pdf))
          .startsWith("a & b")
          .contains("Solutions  ·  6");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPrintedCodeScansBackToItsLink(boolean cameFromShortLink) throws Exception {
    String link =
        cameFromShortLink
            ? "https://sudokupad.app/a/b?setting-nogrid=1"
            : Samples.text(Path.of("fixtures/classic/sudokupad.txt")).strip();
    Puzzle puzzle =
        Samples.fixture("classic").toBuilder()
            .sources(List.of(new Source("sudokupad", link)))
            .build();
    try (PDDocument pdf =
        Loader.loadPDF(Booklet.DEFAULTS.withQrCodes(true).print(List.of(puzzle)).bytes())) {
      BufferedImage page = new PDFRenderer(pdf).renderImageWithDPI(0, 254);
      int[] pixels = page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
      BinaryBitmap scan =
          new BinaryBitmap(
              new HybridBinarizer(
                  new RGBLuminanceSource(page.getWidth(), page.getHeight(), pixels)));
      assertThat(new QRCodeReader().decode(scan, Map.of(DecodeHintType.TRY_HARDER, true)).getText())
          .isEqualTo(link);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {70, 90, 200})
  void rulesFlowRoundTheBoardAndNeverOverIt(int words) throws IOException {
    Puzzle puzzle =
        Samples.sudoku(9)
            .givens(Map.of(new Cell(1, 1), "7", new Cell(9, 9), "8"))
            .metadata(Metadata.NONE.with(Metadata.Field.RULES, "q.q. ".repeat(words)))
            .build();
    Map<String, List<Point>> letters = new HashMap<>();
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            letters
                .computeIfAbsent(letter.getUnicode(), unused -> new ArrayList<>())
                .add(new Point(letter.getX(), letter.getY()));
            super.processTextPosition(letter);
          }
        };
    try (PDDocument pdf =
        Loader.loadPDF(Booklet.DEFAULTS.withPerPage(6).print(List.of(puzzle)).bytes())) {
      assertThat(reader.getText(pdf).split("\\s+")).filteredOn("q.q."::equals).hasSize(words);
    }
    Box board = Box.around(List.of(letters.get("7").get(0), letters.get("8").get(0))).grown(5);
    assertThat(letters.get("q"))
        .noneMatch(board::contains)
        .anyMatch(letter -> letter.y() > board.bottom() && letter.x() < board.right());
  }

  @Test
  void longRulesNeverGiveAnOrdinaryBoardAPageToItself() throws IOException {
    for (int words = 60; words <= 240; words += 10) {
      Puzzle puzzle =
          Samples.sudoku(9)
              .metadata(
                  Metadata.NONE
                      .with(Metadata.Field.RULES, "rule ".repeat(words))
                      .with(Metadata.Field.TITLE, "Long")
                      .with(Metadata.Field.AUTHOR, "pangrid"))
              .build();
      Booklet booklet =
          Booklet.DEFAULTS
              .withPerPage(6)
              .withOptions(WriteOptions.DEFAULTS.withPaper(Paper.LETTER));
      try (PDDocument pdf = Loader.loadPDF(booklet.print(List.of(puzzle, puzzle)).bytes())) {
        assertThat(pdf.getNumberOfPages()).as("%d words", words).isEqualTo(1);
      }
    }
  }

  @Test
  void lossesNameTheirPuzzleAndStopAStrictRun() {
    Run run = print(CLASSIC, "fixtures/fog/puzzle.json", "--strict");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("dropped: fog", "Puzzle 2, Small fog: ");
    assertThat(book()).doesNotExist();
  }

  @Test
  void onlyAPicturesLossNamesTheFlagThatMendsIt() {
    String fog = "fixtures/fog/puzzle.json";
    assertThat(print(fog).err()).contains("to show them all. Use --reveal-fog.");
    assertThat(Run.of("convert", CLASSIC, "--title", "한", "--to", "svg").err())
        .contains("add one that does. Use --font FILE.");
    assertThat(Run.of("convert", fog, "--to", "penpa").err())
        .contains("dropped: fog")
        .doesNotContain("--reveal-fog");
  }

  @Test
  void anUnreadableInputIsNamedAndTheRestPrinted() {
    Run run = print(CLASSIC, "gone.json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("gone.json is left out: there is no such file");
    assertThat(book()).exists();
  }

  @ParameterizedTest
  @CsvSource({"--per-page, 3", "--cell-size, wide", "--cell-size, 0mm", "--paper, a0"})
  void aWrongValueIsWrongUsage(String option, String value) {
    assertThat(print(CLASSIC, option, value).status()).isEqualTo(2);
  }
}
