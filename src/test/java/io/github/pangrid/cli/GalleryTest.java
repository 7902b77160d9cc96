package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class GalleryTest extends ArchiveCase {
  private static final String ANSWER = "1234341221434321";

  private Path site() {
    return scratch.resolve("site");
  }

  private Run export(String... options) {
    return exportTo(site(), options);
  }

  private Run exportTo(Path out, String... options) {
    return archive(
        "export",
        Stream.concat(Stream.of("--to", "html", "--out-dir", out.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  /** Returns its page's name, without an extension. */
  private String addSolved(String title) {
    return add(
            Samples.sudoku(4)
                .metadata(by(title, "").with(Metadata.Field.SUCCESS_MESSAGE, "The code is 77"))
                .givens(Samples.digits(4, "1"))
                .solution(Solution.ofDigits(Samples.digits(4, ANSWER))),
            Format.FPUZZLES)
        .replace(".json", "");
  }

  private Path file(String name) {
    return site().resolve("puzzles").resolve(name);
  }

  private List<String> published() throws IOException {
    return contents(site().resolve("puzzles")).keySet().stream().map(Path::toString).toList();
  }

  private String digitsIn(String pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(file(pdf).toFile())) {
      return new PDFTextStripper().getText(document).replaceAll("\\D", "");
    }
  }

  private Puzzle played(String page) {
    return Pangrid.read(
        Jsoup.parse(Samples.text(file(page + ".html"))).select("a.play").attr("href"));
  }

  @Test
  void theFilesShowNoSolutionUnlessAskedFor() throws IOException {
    String page = addSolved("a");
    export("--with-solution");
    assertThat(Pangrid.read(Samples.text(file(page + ".json"))).solution().digits())
        .isEqualTo(Samples.digits(4, ANSWER));
    assertThat(digitsIn(page + "~solution.pdf")).hasSize(16);
    assertThat(digitsIn(page + ".pdf")).isEqualTo("1");
    assertThat(Jsoup.parse(Samples.text(file(page + ".html"))).select("a.file").eachAttr("href"))
        .hasSize(5)
        .allMatch(href -> Files.exists(file(href)));

    export();
    assertThat(published())
        .containsExactly(page + ".html", page + ".json", page + ".pdf", page + ".svg");
    assertThat(Samples.text(file(page + ".json")))
        .contains("\"r1c1\": \"1\"")
        .doesNotContain("solution", "sources", "77");
    assertThat(Jsoup.parse(Samples.text(file(page + ".svg"))).select("text").text()).isEqualTo("1");
    assertThat(played(page).solution().digits()).hasSize(16);

    export("--no-solution");
    assertThat(played(page).solution().isEmpty()).isTrue();
  }

  @Test
  void theTitleIsTextAndThePaperIsThePdfs() throws IOException {
    String page = addSolved("{{title}} $1");
    export("--title", "<b>Ann's</b> \"<!-- cards -->\"", "--paper", "letter");
    assertThat(
            Jsoup.parse(Samples.text(site().resolve("index.html")))
                .select("title, h1, h2")
                .eachText())
        .containsExactly(
            "<b>Ann's</b> \"<!-- cards -->\"", "<b>Ann's</b> \"<!-- cards -->\"", "{{title}} $1");
    try (PDDocument pdf = Loader.loadPDF(file(page + ".pdf").toFile())) {
      assertThat(Math.round(pdf.getPage(0).getMediaBox().getHeight())).isEqualTo(792);
    }
  }

  @Test
  void aReExportRemovesItsOwnPagesAndNothingElse() throws IOException {
    String kept = addSolved("kept");
    String gone = addSolved("gône");
    export("--with-solution");
    Files.copy(file(gone + ".html"), file("copy.html"));
    for (String name : List.of("about.html", "about.svg", gone + ".txt", "../CNAME")) {
      Files.writeString(file(name), "mine");
    }
    assertThat(export("--text", "kept").out())
        .isEqualToIgnoringNewLines("removed   puzzles/" + gone + ".html");
    assertThat(published())
        .containsExactly(
            "about.html",
            "about.svg",
            "copy.html",
            gone + ".txt",
            kept + ".html",
            kept + ".json",
            kept + ".pdf",
            kept + ".svg");
    assertThat(site().resolve("CNAME")).hasContent("mine");
  }

  @Test
  void theFirstReleasesPagesAreRemovedToo() throws IOException {
    addSolved("a");
    export();
    Files.writeString(
        file("old.html"),
        "<link rel=\"stylesheet\" href=\"../gallery.css\">\n"
            + "<img src=\"old.svg\" alt=\"The board\">");
    Files.writeString(file("old.svg"), "<svg/>");
    Files.writeString(file("old.pdf"), "mine");
    export();
    assertThat(published()).filteredOn(name -> name.startsWith("old")).containsExactly("old.pdf");
  }

  @Test
  void itWritesOverNoOnesFiles() throws IOException {
    String page = addSolved("a");
    Files.createDirectories(file(""));
    Files.writeString(site().resolve("index.html"), "mine");
    assertThat(export().err()).contains("index.html is no gallery's");
    Files.move(site().resolve("index.html"), file(page + ".json"));
    assertThat(export().out()).contains(page + ".json is in the way");
    assertThat(file(page + ".json")).hasContent("mine");

    Path named = Files.move(folder(), scratch.resolve("puzzles"));
    Map<Path, String> before = contents(scratch);
    assertThat(
            Run.of(
                    "archive",
                    "export",
                    named.toString(),
                    "--to",
                    "html",
                    "--out-dir",
                    scratch.toString())
                .err())
        .contains("among an archive's files");
    assertThat(contents(scratch)).isEqualTo(before);
  }

  @Test
  void aGalleryInsideTheArchiveIsNoPartOfIt() {
    addSolved("a");
    for (int run = 0; run < 2; run++) {
      assertThat(exportTo(folder().resolve("docs")).err()).isEqualToIgnoringNewLines("1 exported");
    }
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
  }

  @Test
  void visitorsGetNoAdviceThatIsMeantForTheArchivist() {
    String page =
        add(
            Samples.fixture("fog").toBuilder()
                .marks(
                    List.of(
                        new Mark(
                            Figure.Text.of("🧁", new Point(0.5, 0.5), 0.5, Color.BLACK),
                            Layer.OVERLAY,
                            Mark.InFog.ABOVE,
                            ""))));
    assertThat(export().err()).contains("No font has 🧁");
    assertThat(Jsoup.parse(Samples.text(file(page.replace(".json", ".html")))).text())
        .contains("Fog hides clues", "Missing: fog")
        .doesNotContain("--", "Reveal", "font");
  }

  @Test
  void noPlayLinkLacksAClueThatAnotherHas() {
    String page = add(sudoku("a", cage("r1c1 r1c2", 5)).givens(Samples.digits(6, "..1")));
    export();
    assertThat(
            Jsoup.parse(Samples.text(file(page.replace(".json", ".html"))))
                .select(".plays a")
                .eachAttr("href"))
        .hasSizeGreaterThan(2)
        .allMatch(link -> Pangrid.read(link).clues(Clue.Cage.class).size() == 1);
  }
}
