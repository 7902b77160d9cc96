package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import blazing.chain.LZSEncoding;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The links that solvers are handed: a booklet's codes, and a gallery's play links. */
class SolverLinkTest {
  private static final String ANSWER = "1243341221344321";
  private static final String SHORT = "https://tinyurl.com/abc";
  private static final Puzzle CLASSIC = Samples.fixture("classic");
  private static final Puzzle BEGUN =
      CLASSIC.toBuilder().progress(Solution.ofDigits(Samples.digits(4, ".24334.2"))).build();
  @TempDir Path folder;

  /** The link of a one-puzzle booklet's code. */
  private String code(String... arguments) throws IOException {
    Path book = folder.resolve("book.pdf");
    Run run =
        Run.of(
            Stream.concat(Stream.of("print", "--qr", "-o", book.toString()), Stream.of(arguments))
                .toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isZero();
    try (PDDocument pdf = Loader.loadPDF(book.toFile())) {
      assertThat(pdf.getPage(0).getAnnotations()).as(run.err()).hasSize(1);
      PDAnnotationLink link = (PDAnnotationLink) pdf.getPage(0).getAnnotations().get(0);
      return ((PDActionURI) link.getAction()).getURI();
    }
  }

  private String file(Puzzle puzzle) throws IOException {
    return Files.write(folder.resolve("puzzle.json"), Pangrid.write(puzzle, Format.JSON).bytes())
        .toString();
  }

  private String behindShortLink(String link) throws IOException {
    Puzzle puzzle = Pangrid.read(link);
    Source source = new Source(puzzle.sources().get(0).format(), SHORT, link, "", "");
    return file(puzzle.toBuilder().sources(List.of(source)).build());
  }

  private static String enteredCells(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(i -> "{`value`:" + ANSWER.charAt(i) + (i == 0 ? ",`given`:true}" : "}"))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private static String fpuzzlesWithAnswerEntered() {
    return Samples.fpuzzles(
        4, "`grid`:" + Stream.of(0, 4, 8, 12).map(i -> enteredCells(i, i + 4)).toList());
  }

  static Stream<String> linksWithAnswerOnShow() {
    String sudokuMaker =
        "{`formatVersion`:`1.5.0`,`puzzle`:{`size`:4,`cells`:" + enteredCells(0, 16) + "}}";
    return Stream.of(
        Pangrid.write(CLASSIC, Format.PENPA, WriteOptions.DEFAULTS.withEditable(true)).text(),
        Pangrid.write(BEGUN, Format.PENPA).text(),
        Pangrid.write(BEGUN, Format.FPUZZLES).text(),
        fpuzzlesWithAnswerEntered(),
        Samples.fpuzzles(4, "`cage`:[{`cells`:[`R1C1`],`value`:`solution: " + ANSWER + "`}]"),
        "https://sudokumaker.app/?puzzle="
            + LZSEncoding.compressToBase64(Samples.json(sudokuMaker)));
  }

  @ParameterizedTest
  @MethodSource("linksWithAnswerOnShow")
  void aCodeOpensTheUnsolvedPuzzleAndStillChecksTheAnswer(String link) throws IOException {
    for (String input : List.of(link, behindShortLink(link))) {
      String code = code(input);
      assertThat(code).isNotIn(link, SHORT).doesNotContain("m=edit", "sudokumaker");
      assertThat(Samples.payload(code)).doesNotContain("{\"value\":2}", "solution: ");
      Puzzle opened = Pangrid.read(code);
      assertThat(opened.progress()).isEqualTo(Solution.NONE);
      assertThat(opened.solution().digits()).isEqualTo(Samples.digits(4, ANSWER));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fpuzzles", "penpa", "sudokupad"})
  void aShortLinkForSolvingIsKeptUnlessItsAnswerMustGo(String tool) throws IOException {
    String input =
        behindShortLink(Samples.text(Path.of("fixtures/classic", tool + ".txt")).strip());
    assertThat(code(input)).isEqualTo(SHORT);
    String code = code(input, "--no-solution");
    assertThat(code).doesNotContain("&a=");
    assertThat(Samples.payload(code)).doesNotContain("Well done", ANSWER);
    assertThat(Pangrid.read(code).solution()).isEqualTo(Solution.NONE);
    assertThat(Pangrid.read(code).givens()).isEqualTo(CLASSIC.givens());
  }

  @Test
  void sudokuPadHidesTheDigitsThatWereEnteredInFpuzzles() throws IOException {
    String link =
        fpuzzlesWithAnswerEntered().replace("f-puzzles.com/?load=", "sudokupad.app/fpuzzles");
    assertThat(code(behindShortLink(link))).isEqualTo(SHORT);
  }

  @Test
  void aContestKeepsAShortLinkThatHoldsNoAnswer() throws IOException {
    assertThat(code(behindShortLink(Samples.sudokuPad(4, "")), "--no-solution")).isEqualTo(SHORT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fpuzzles", "penpa"})
  void aSettersWorkingStaysOutOfALinkForSolvers(String tool) {
    String working =
        "{`formatVersion`:`1.5.0`,`puzzle`:{`size`:4,`cells`:" + enteredCells(0, 15) + "}}";
    String link =
        "https://sudokumaker.app/?puzzle=" + LZSEncoding.compressToBase64(Samples.json(working));
    assertThat(Pangrid.read(link).progress().digits()).hasSize(14);
    Run run = Run.of("convert", link, "--to", tool);
    assertThat(Pangrid.read(run.out()).progress()).isEqualTo(Solution.NONE);
    assertThat(run.err()).contains("give the answer away");
  }

  @Test
  void aCodeOpensNoEditorOfPuzzLink() throws IOException {
    assertThat(code("https://puzz.link/p?nurikabe_edit/2/2/1i")).doesNotContain("_edit");
  }

  @Test
  void aBookletNamesThePuzzlesThatNobodyCouldSolve() throws IOException {
    String bare = file(Samples.puzzle(2, 2, "`title`:`Bare`"));
    String book = folder.resolve("book.pdf").toString();
    assertThat(Run.of("print", "fixtures/classic/puzzle.json", bare, "-o", book).err())
        .contains("No rules are known for puzzle 2:");
  }

  @Test
  void aCodeOpensTheRulesThatArePrinted() throws IOException {
    String link = Samples.sudokuPad(4, "");
    assertThat(code(link)).isEqualTo(link);
    assertThat(Pangrid.read(code(link, "--write-rules")).metadata().rules()).contains("row");
  }

  @Test
  void fogIsOpenedInSudokuPad() throws IOException {
    assertThat(code("fixtures/fog/fpuzzles.txt")).startsWith("https://sudokupad.app/");
    assertThat(Run.of("print", "fixtures/fog/puzzle.json", "--qr", "--no-solution").err())
        .contains("a wrong digit lifts the fog");
  }

  @Test
  void solutionsCannotBeBothRemovedAndShown() {
    Run run = Run.of("print", "fixtures/classic/puzzle.json", "--no-solution", "--with-solution");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aPuzzleLinkAsThePlaceOfPublicationGoesWithTheSolution() throws IOException {
    String input =
        file(CLASSIC.toBuilder().metadata(Metadata.NONE.with(Metadata.Field.URL, SHORT)).build());
    assertThat(Run.of("convert", input).out()).contains(SHORT);
    assertThat(Run.of("convert", input, "--no-solution").out())
        .contains("givens")
        .doesNotContain(SHORT);
  }

  @Test
  void aGalleryPlaysEachPuzzleFromTheStart() throws IOException {
    String archive = folder.resolve("archive").toString();
    Path site = folder.resolve("site");
    Run.of("archive", "add", archive, file(BEGUN));
    Run.of("archive", "export", archive, "--to", "html", "--out-dir", site.toString());
    String page = Jsoup.parse(site.resolve("index.html")).select("li > a").attr("href");
    assertThat(Jsoup.parse(site.resolve(page)).select("a.play").eachAttr("href"))
        .hasSize(4)
        .allSatisfy(link -> assertThat(Pangrid.read(link).progress()).isEqualTo(Solution.NONE));
  }
}
