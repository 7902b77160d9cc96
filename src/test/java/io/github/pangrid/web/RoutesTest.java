package io.github.pangrid.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.model.Puzzle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the routes say of puzzles, lists and books. */
class RoutesTest {
  private static final String GIVENS = "1.3..4.22.4..3.1";
  private static final String SOLUTION = "1234341221434321";
  private static final String FOG = Samples.text(Path.of("fixtures/fog/sudokupad.txt")).strip();
  private static LocalServer server;

  @BeforeAll
  static void start() throws IOException {
    server = new LocalServer();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static JsonNode post(String route, String... lines) {
    return Json.parse(server.post("api/" + route, String.join("\n", lines)).body());
  }

  private static String bookRow(String input, String edits) {
    return new JsonRow()
        .put("input", input)
        .put("edits", JsonRow.parse(Samples.json(edits)))
        .toString();
  }

  @Test
  void aListNamesItsGenres() {
    JsonNode list = post("list", "https://puzz.link/p?masyu/3/2/b6", "1...............");
    assertThat(list.path("puzzles").findValuesAsString("genre")).containsExactly("mashu", "sudoku");
    assertThat(list.at("/genres/mashu").asString()).isEqualTo("Masyu");
  }

  @Test
  void everyLineIsAPuzzleOrIsMentioned() {
    JsonNode list = post("list", "", "Hello", FOG, "// " + FOG, "# a remark", "Have fun!");
    assertThat(list.path("puzzles").findValuesAsString("place")).containsExactly("line 3");
    assertThat(list.path("warnings").findValuesAsString("message"))
        .map(message -> message.substring(0, 6))
        .containsExactlyInAnyOrder("line 2", "line 4", "line 5", "line 6");

    assertThat(post("list", FOG, "oops", "tinyurl.com/a", FOG).path("puzzles"))
        .extracting(row -> row.path("ok").asBoolean())
        .containsExactly(true, false, false, true);
  }

  @Test
  void linesThatAreJoinedToALinkAreMentioned() {
    JsonNode list =
        post("list", FOG.substring(0, 80), FOG.substring(80, 160), FOG.substring(160), GIVENS);
    assertThat(list.path("puzzles").findValuesAsString("place"))
        .containsExactly("line 1", "line 4");
    assertThat(list.path("warnings").findValuesAsString("message"))
        .containsExactly("lines 1 to 3 are taken for one link.");
  }

  @Test
  void onePuzzleHasOneKeyHoweverItsLinkIsSpelled() {
    List<String> keys =
        post("list", FOG, FOG.replace("https://", ""), GIVENS).findValuesAsString("key");
    assertThat(keys.get(0)).isEqualTo(keys.get(1)).isNotEqualTo(keys.get(2));
  }

  @Test
  void onlyWarningsThatNeedALookAreListed() {
    JsonNode list =
        post("list", FOG.replace("https://", ""), "https://puzz.link/p?nurikabe/5/5/2g");
    assertThat(list.at("/puzzles/0/warnings")).isEmpty();
    assertThat(list.at("/puzzles/1/warnings/0/message").asString()).contains("too short");
  }

  @Test
  void noRefusalSpeaksOfATerminalAndEachGivesAdvice() {
    JsonNode list =
        post(
            "list",
            GIVENS,
            "https://swaroopg92.github.io/penpa-edit/#m=solve",
            "tinyurl.com/a",
            "plain words",
            "https://example.org/a",
            "https://sudokuexchange.com/play/?s=1",
            "https://puzz.link/p?nosuch/2/2/a");
    assertThat(list.path("puzzles").valueStream().skip(1))
        .hasSize(6)
        .map(row -> row.path("error").asString() + " " + row.path("advice").asString())
        .allSatisfy(
            message ->
                assertThat(message)
                    .containsPattern("(?i)copy|paste")
                    .doesNotContainPattern("shell|option|--|[A-Z]_[A-Z]"));
  }

  @Test
  void aTableGivesEditsAndNamesNoFile() {
    JsonNode rows =
        post("list", "link,title", GIVENS + ",One", "fixtures/classic/puzzle.json,Two")
            .path("puzzles");
    assertThat(rows.at("/0/edits/title").asString()).isEqualTo("One");
    assertThat(rows.at("/1/error").asString()).contains("neither");
  }

  @Test
  void solvingIsSetAgainstTheTypedDigits() {
    JsonNode solved = post("solve?solution=1234341221434311", GIVENS);
    assertThat(solved.path("solution").asString()).isEqualTo(SOLUTION);
    assertThat(solved.path("stored").asString()).isEqualTo("different");
    assertThat(solved.path("unlikeStored").toString()).isEqualTo("[\"r4c3\"]");
    assertThat(solved.at("/picture/cells").propertyNames()).containsExactly("r4c3");
  }

  @Test
  void aConversionSolvesAndWritesRules() {
    Puzzle puzzle =
        Pangrid.read(
            post("convert?to=sudokupad&solve&write-rules", GIVENS).path("output").asString());
    assertThat(puzzle.solution().digits()).isEqualTo(Samples.digits(4, SOLUTION));
    assertThat(puzzle.metadata().rules()).isNotEmpty();
  }

  @Test
  void aPaddedBoardIsComparedWhereItLies() {
    String wide =
        Samples.json("{`pangrid`:1,`grid`:{`rows`:2,`cols`:6},`givens`:{`r1c1`:`1`,`r2c6`:`2`}}");
    assertThat(post("compare?to=fpuzzles", wide).path("differences").findValuesAsString("part"))
        .contains("grid")
        .doesNotContain("givens");
  }

  @Test
  void aBookNumbersItsRemarksAndTellsItsProgress() {
    String rows = bookRow(GIVENS, "{}") + "\n" + bookRow(FOG, "{`title`:`A: b`}");
    List<JsonNode> lines =
        server.postForLines("api/book", rows).body().lines().map(Json::parse).toList();
    assertThat(lines.get(lines.size() - 2).toString())
        .isEqualTo(Samples.json("{`stage`:`printing`,`done`:2,`total`:2}"));
    JsonNode remark = lines.get(lines.size() - 1).at("/remarks/0");
    assertThat(remark.path("what").asString()).isEqualTo("fog");
    assertThat(remark.path("number").asInt()).isEqualTo(2);
  }

  @Test
  void aBookLeavesNothingOutButNamesThePuzzleThatFails() {
    JsonNode refusal = post("book", bookRow(GIVENS, "{}"), bookRow(GIVENS, "{`points`:`many`}"));
    assertThat(refusal.path("error").asString()).contains("many");
    assertThat(refusal.path("number").asInt()).isEqualTo(2);
  }

  @Test
  void aPuzzleWithoutASectionStaysInTheOneBefore() throws IOException {
    JsonNode book =
        post(
            "book?per-page=4",
            bookRow(GIVENS, "{`section`:`Easy`}"),
            bookRow(GIVENS, "{}"),
            bookRow(GIVENS, "{`section`:`Easy`}"));
    try (PDDocument pdf = pdfOf(book)) {
      assertThat(pdf.getNumberOfPages()).isOne();
    }
  }

  private static PDDocument pdfOf(JsonNode book) throws IOException {
    return Loader.loadPDF(Base64.getDecoder().decode(book.path("output").asString()));
  }

  @Test
  void aQrCodeOpensTheEditedPuzzle() throws Exception {
    String link = Samples.text(Path.of("fixtures/classic/sudokupad.txt")).strip();
    JsonNode book = post("book?qr", bookRow(link, "{`title`:`Renamed`}"));
    try (PDDocument pdf = pdfOf(book)) {
      BufferedImage page = new PDFRenderer(pdf).renderImageWithDPI(0, 300);
      int[] pixels = page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
      BinaryBitmap scan =
          new BinaryBitmap(
              new HybridBinarizer(
                  new RGBLuminanceSource(page.getWidth(), page.getHeight(), pixels)));
      String opened =
          new QRCodeReader().decode(scan, Map.of(DecodeHintType.TRY_HARDER, true)).getText();
      assertThat(Pangrid.read(opened).metadata().title()).isEqualTo("Renamed");
    }
  }
}
