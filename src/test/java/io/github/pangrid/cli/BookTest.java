package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.book.BookTable;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
  private static final String CLASSIC =
      Path.of("fixtures/classic/puzzle.json").toAbsolutePath().toString();

  @TempDir Path folder;

  private Path book() {
    return folder.resolve("book.pdf");
  }

  private Run print(String... arguments) {
    return Run.of(
        Stream.concat(Stream.of("print", "-o", book().toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  /** In the table, @ stands for a puzzle's file. */
  private Run printTable(String table, String... arguments) throws IOException {
    Path file = Files.writeString(folder.resolve("book.csv"), table.replace("@", CLASSIC), UTF_8);
    return print(
        Stream.concat(Stream.of("--book", file.toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private PrintedPdf pdf() throws IOException {
    return PrintedPdf.of(Files.readAllBytes(book()));
  }

  @Test
  void theSampleBookHasEveryPart() throws IOException {
    Run run =
        print(
            "--book",
            "docs/sample-book/book.csv",
            "--title",
            "Open",
            "--header",
            "Round 1",
            "--intro",
            "docs/sample-book/intro.md",
            "--contents",
            "--per-page",
            "2",
            "--with-solution",
            "--strict");
    assertThat(run.status()).as(run.err()).isZero();
    PrintedPdf pdf = pdf();
    assertThat(pdf.text(1))
        .contains("Open", "4 puzzles · 100 points", "Name", "Warm-up 25", "Cycles 75", "Total 100");
    assertThat(pdf.text(2))
        .startsWith("Round 1 Instructions")
        .contains("30 minutes", "1. Write")
        .doesNotContain("*", "#");
    assertThat(pdf.text(3)).contains("Warm-up 4", "Cycles 5", "Solutions 6");
    assertThat(pdf.text(4)).contains("10 points", "Solution code: row 2, column 3", "Warm-up · 4");
    assertThat(pdf.bookmarks())
        .contains("Introduction: 2", "Contents: 3", "Warm-up: 4", "Cycles: 5", "Solutions: 6")
        .anyMatch(mark -> mark.matches("Cycles/4\\..*: 5"));
  }

  @Test
  void aCodeIsMarkedOnThePuzzleAndGivenOnlyInTheAnswers() throws IOException {
    Puzzle puzzle =
        Samples.sudoku(4)
            .givens(Samples.digits(4, "1......2"))
            .solution(Solution.ofDigits(Samples.digits(4, "1234341221434321")))
            .build();
    Files.writeString(folder.resolve("small.json"), Pangrid.write(puzzle, Format.JSON).text());
    printTable("link,code\nsmall.json,\"column 4, row 2 from right to left\"", "--with-solution");
    PrintedPdf pdf = pdf();
    PrintedPdf.Words given = pdf.words(1, "2").get(0);
    assertThat(pdf.words(1, "A").get(0))
        .matches(
            mark ->
                Math.abs(mark.left() - given.left()) < 4
                    && mark.baseline() < given.baseline() - 25);
    assertThat(pdf.words(1, "B").get(0))
        .matches(
            mark ->
                Math.abs(mark.baseline() - given.baseline()) < 4 && mark.left() > given.right());
    assertThat(pdf.text(1)).doesNotContain("4231");
    assertThat(pdf.text(2)).contains("Code: 42312143");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, ','", "windows-1252, ;", "UTF-16, '\t'"})
  void aTableIsReadAsASpreadsheetSavesIt(String encoding, String separator) throws IOException {
    String table =
        "Title|Link|Author|Rules|Points\r\n"
            + "\"Café \"\"One\"\"\"|@|Zoë|\"First, this.\r\n"
            + "Then; that.\"|\"2,5\"\r\n"
            + "||||\r\n";
    Path file =
        Files.write(
            folder.resolve("t.csv"),
            table.replace("|", separator).replace("@", CLASSIC).getBytes(encoding));
    assertThat(print("--book", file.toString()).status()).isZero();
    assertThat(pdf().text(1)).contains("Total 2.5");
    assertThat(pdf().text(2))
        .contains("1. Café \"One\"", "Zoë", "2.5 points", "First, this. Then; that.");
  }

  @Test
  void badRowsAreNamedByTheirLinesAndTheRestPrinted() throws IOException {
    Run run =
        printTable(
            "link,rules,points,code,tester\n"
                + "@,\"two\n"
                + "lines\"\n"
                + "@,,ten\n"
                + ",lost\n"
                + "@,a,1,,b,c\n"
                + "gone.json\n"
                + "@,,,row 12\n"
                + "@,\"open\n"
                + "@\n");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "the column \"tester\" is not known",
            "line 4 is left out: its points, \"ten\"",
            "line 5 is left out: the row has no link",
            "line 6 is left out: it has more cells",
            "line 7 is left out",
            "line 8: Its code is printed as written",
            "line 9 is left out: its quotes");
    assertThat(pdf().bookmarks()).hasSize(3);
  }

  @Test
  void aFileThatIsNoSuchTableIsRefused() throws IOException {
    assertThat(printTable("url,title\n@,One").err()).contains("has no column headed \"link\"");
    assertThat(printTable("link,title,Title\n@,One,Two").err())
        .contains("line 1 has two columns headed");
    assertThat(printTable("link\n@", CLASSIC).status()).isEqualTo(2);
    assertThat(print().status()).isEqualTo(2);
    assertThat(book()).doesNotExist();
  }

  @Test
  void neitherTheTableNorItsFilesAreWrittenOver() throws IOException {
    Files.copy(Path.of(CLASSIC), book());
    assertThat(printTable("link\nbook.pdf").err()).contains("is an input");
    assertThat(print(CLASSIC, "--intro", book().toString()).err()).contains("is an input");
    assertThat(book()).hasSameBinaryContentAs(Path.of(CLASSIC));
  }

  @Test
  void facingPagesMirrorTheirMarginsAndStartOnTheRight() throws IOException {
    printTable(
        "link\n@\n@\n@",
        "--paper",
        "6x9in",
        "--margin",
        "15mm",
        "--gutter",
        "1cm",
        "--title",
        "Book",
        "--header",
        "Head");
    PrintedPdf pdf = pdf();
    assertThat(pdf.pages()).hasSize(6);
    assertThat(pdf.text(2) + pdf.text(6)).isEmpty();
    assertThat(pdf.words(3, "1. ").get(0).left()).isCloseTo(25, Offset.offset(0.1));
    assertThat(pdf.words(4, "2. ").get(0).left()).isCloseTo(15, Offset.offset(0.1));
    assertThat(pdf.words(3, "Head").get(0).right()).isCloseTo(152.4 - 15, Offset.offset(0.1));
    assertThat(pdf.pages().get(3))
        .allMatch(
            words ->
                words.right() < 152.4 - 24.9
                    && words.baseline() > 15
                    && words.baseline() < 228.6 - 15);
  }

  @ParameterizedTest
  @CsvSource({
    "--paper, 6x9",
    "--paper, 1x1mm",
    "--margin, 90mm",
    "--gutter, 20cm",
    "--look, fancy"
  })
  void aWrongMeasureIsWrongUsage(String option, String value) {
    assertThat(print(CLASSIC, option, value).status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"50x50mm", "50x400mm", "297x210mm", "a6"})
  void oddPaperLosesNoWords(String paper) throws IOException {
    Run run =
        printTable(
            "link,section,points,rules\n@,Part,5," + "many words ".repeat(90) + "end.\n@",
            "--paper",
            paper,
            "--per-page",
            "6",
            "--title",
            "Book",
            "--header",
            "Head",
            "--contents",
            "--qr",
            "--with-solution");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(
            pdf().pages().stream()
                .flatMap(List::stream)
                .flatMap(words -> Stream.of(words.text().split(" "))))
        .filteredOn("many"::equals)
        .hasSize(90);
  }

  @Test
  void oneLineCountsThePuzzlesThatGetNoCode() {
    String large = "fixtures/every-clue/puzzle.json";
    assertThat(
            print(large, CLASSIC, large, "--qr", "--per-page", "4")
                .err()
                .lines()
                .filter(line -> line.contains("code")))
        .singleElement()
        .asString()
        .contains("2 of 3 puzzles will have no QR code", ": 1, 3.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1,200.5|1200.5", "1.200,5|1200.5", "1\u00a0200|1200", "１２|12", "2.50E+01|25"})
  void pointsAreReadAsASpreadsheetFormatsThem(String typed, String meant) throws IOException {
    printTable("link;points\n@;" + typed);
    assertThat(pdf().text(1)).contains("Total " + meant + " ");
  }

  @Test
  void pointsThatMayBeThousandsOrAFractionAreRefused() throws IOException {
    assertThat(printTable("link;points\n@;1,200").err())
        .contains("line 2 is left out: its points, \"1,200\"");
  }

  @Test
  void aCodeInTheEditorsWordsStillHasArrows() throws IOException {
    Run run =
        printTable("link,code\n@,rows 1 and 3: the lengths of the shaded runs", "--with-solution");
    assertThat(pdf().words(1, "B")).extracting(PrintedPdf.Words::text).contains("B");
    assertThat(pdf().text(1)).contains("Solution code: rows 1 and 3: the lengths");
    assertThat(pdf().text(2)).doesNotContain("Code:");
    assertThat(run.err()).contains("dropped: code").doesNotContain("not marked");
  }

  @Test
  void theContentsAlignTitlesAndShowTheSignsOfTheirPages() throws IOException {
    printTable(
        "link,title\n" + "@,Plain\n".repeat(9) + "@,Cake 🧁", "--contents", "--per-page", "6");
    PrintedPdf pdf = pdf();
    assertThat(pdf.text(1)).contains("9. Plain", "10. Cake ★");
    assertThat(pdf.words(1, "9. ").get(0).left())
        .isGreaterThan(pdf.words(1, "10. ").get(0).left() + 1);
  }

  @Test
  void aTableIsToldFromAListOfLinks() {
    assertThat(BookTable.isOne("Round 1\nTitle;Link\nOne;a.json")).isTrue();
    assertThat(List.of("link\na.json", "id,link\n1,a.json", "title,author"))
        .noneMatch(BookTable::isOne);
  }

  @Test
  void anIntroSaysWhatItCannotShow() throws IOException {
    Path intro =
        Files.writeString(
            folder.resolve("intro.md"),
            "See [the site](https://example.org). <!-- secret -->\n\n"
                + "![logo](logo.png)\n\n"
                + "7. a\n"
                + "8. b");
    assertThat(print(CLASSIC, "--intro", intro.toString()).err())
        .contains("dropped: image", "logo.png");
    assertThat(pdf().text(1))
        .contains("See the site.", "7. a", "8. b")
        .doesNotContain("secret", "example.org");
  }
}
