package io.github.pangrid.archive.gallery;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Paper;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Visits a gallery in the system's Chromium, which {@code -Dpangrid.chromium} may name. */
class BrowserTest {
  private static final String TITLE = "Ann's <shelf>";

  @TempDir static Path scratch;
  private static HttpServer server;
  private static Playwright playwright;
  private static Browser browser;
  private final List<String> faults = new ArrayList<>();
  private Page page;

  @BeforeAll
  static void publish() throws IOException {
    Path folder = Files.createDirectory(scratch.resolve("archive"));
    List<Cell> two = Samples.cells("r1c1 r1c2");
    store(
        folder,
        "Heat",
        "Fill the grid.",
        Samples.sudoku(
                4,
                new Clue.Line(Clue.Line.Kind.THERMOMETER, two, null),
                new Clue.Cage(two, 3, "", true))
            .solution(Solution.ofDigits(Samples.digits(4, "1234341221434321"))));
    store(
        folder,
        "Dots",
        "",
        Samples.sudoku(
            6,
            new Clue.Pair(Clue.Pair.Kind.RATIO, two.get(0), two.get(1), null),
            Clue.Global.ANTI_KNIGHT));
    store(
        folder,
        "Grün" + "e".repeat(80),
        "Mind the \"zebra\" 斑马.",
        Samples.sudoku(9, new Clue.Line(Clue.Line.Kind.WHISPER, two, null)));
    Archive archive = Archive.open(folder);
    WriteOptions plain = WriteOptions.DEFAULTS;
    new Gallery(
            archive,
            scratch.resolve("site"),
            new Gallery.Settings(
                TITLE,
                Gallery.Answers.CHECKED,
                plain.withBoardOnly(true),
                plain.withPaper(Paper.A4)))
        .write(
            Listing.of(archive, false, result -> {}),
            result -> assertThat(result.failed()).isFalse());
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", BrowserTest::serve);
    server.start();
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(
                        Path.of(System.getProperty("pangrid.chromium", "/usr/bin/chromium"))));
  }

  private static void store(Path folder, String title, String rules, Puzzle.Builder puzzle)
      throws IOException {
    Metadata texts =
        Metadata.NONE.with(Metadata.Field.TITLE, title).with(Metadata.Field.RULES, rules);
    Files.write(
        folder.resolve(title.charAt(0) + ".json"),
        Pangrid.write(puzzle.metadata(texts).build(), Format.JSON).bytes());
  }

  private static void serve(HttpExchange exchange) throws IOException {
    Path file = scratch.resolve("site" + exchange.getRequestURI().getPath());
    try (exchange) {
      exchange
          .getResponseHeaders()
          .set("Content-Type", requireNonNullElse(Files.probeContentType(file), "text/plain"));
      exchange.sendResponseHeaders(Files.exists(file) ? 200 : 404, 0);
      if (Files.exists(file)) {
        Files.copy(file, exchange.getResponseBody());
      }
    }
  }

  private static String served() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  @AfterAll
  static void stop() {
    playwright.close();
    server.stop(0);
  }

  private void open(String site, int width) {
    page =
        browser.newContext(new Browser.NewContextOptions().setViewportSize(width, 700)).newPage();
    page.onPageError(faults::add);
    page.onRequest(
        request -> {
          if (!request.url().startsWith(site)) {
            faults.add(request.url());
          }
        });
    page.navigate(site + "index.html");
  }

  @AfterEach
  void nothingWentWrongOrLeftTheSite() {
    page.context().close();
    assertThat(faults).isEmpty();
  }

  private String initialsShown() {
    return page.locator(".cards h2:visible").allTextContents().stream()
        .map(title -> title.substring(0, 1))
        .collect(Collectors.joining());
  }

  private void assertFitsTheWindow() {
    assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth")).isEqualTo(true);
  }

  private void tabTo(String selector) {
    for (int presses = 0; page.locator(selector + ":focus").count() == 0; presses++) {
      assertThat(presses).as("presses of Tab to reach " + selector).isLessThan(20);
      page.keyboard().press("Tab");
    }
  }

  private Path download(String ending) {
    tabTo("a.file[href$='" + ending + "']");
    return page.waitForDownload(() -> page.keyboard().press("Enter")).path();
  }

  @Test
  void theFilterKnowsUsersWordsAndTheRules() {
    open(served(), 1280);
    Map<String, String> shown =
        Map.of(
            "thermos",
            "H",
            "Killer Sudoku",
            "H",
            "kropki dots",
            "D",
            "German whispers",
            "G",
            "antiknight 6 x 6",
            "D",
            "zebra grun",
            "G",
            "斑马",
            "G",
            "thermo kropki",
            "",
            "sudoku",
            "DGH",
            "",
            "DGH");
    shown.forEach(
        (words, initials) -> {
          page.fill("#filter", words);
          assertThat(initialsShown()).as(words).isEqualTo(initials);
          assertThat(page.textContent("#count")).isEqualTo(initials.length() + " of 3");
          assertThat(page.isVisible("#none")).isEqualTo(initials.isEmpty());
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1280, 360})
  void aSolverFindsAPuzzleAndTakesItAwayByKeyboard(int width) throws IOException {
    open(served(), width);
    assertThat(page.title()).isEqualTo(TITLE);
    assertFitsTheWindow();
    tabTo("#filter");
    page.keyboard().type("killer");
    tabTo("a.onward");
    page.keyboard().press("Enter");
    page.waitForURL("**/puzzles/H.html*");
    assertFitsTheWindow();
    assertThat(page.evaluate("document.querySelector('img').naturalWidth > 0")).isEqualTo(true);
    assertThat(page.locator("a.play").all())
        .isNotEmpty()
        .allSatisfy(
            link ->
                assertThat(Pangrid.read(link.getAttribute("href")).clues(Clue.Cage.class))
                    .hasSize(1));

    assertThat(Samples.text(download(".svg"))).contains("<svg");
    try (PDDocument pdf = Loader.loadPDF(download(".pdf").toFile())) {
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("Heat", "Fill the grid.")
          .doesNotContain("4");
    }
    Puzzle whole = Pangrid.read(Samples.text(scratch.resolve("archive/H.json")));
    assertThat(Pangrid.read(Samples.text(download(".json"))))
        .isEqualTo(whole.toBuilder().solution(Solution.NONE).build());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theFilterSurvivesBackAReloadAndTheWayHome(boolean fromDisk) {
    open(fromDisk ? scratch.resolve("site").toUri().toString() : served(), 360);
    page.fill("#filter", "grün & zebra");
    List<Runnable> waysBack = List.of(() -> page.goBack(), () -> page.click("a.onward"));
    for (Runnable wayBack : waysBack) {
      page.click(".cards h2:visible");
      page.waitForURL("**/puzzles/G.html*");
      assertFitsTheWindow();
      wayBack.run();
      page.waitForURL("**/index.html*");
      assertThat(page.inputValue("#filter")).isEqualTo("grün & zebra");
      assertThat(initialsShown()).isEqualTo("G");
    }
    page.reload();
    assertThat(initialsShown()).isEqualTo("G");
  }
}
