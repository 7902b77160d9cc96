package io.github.pangrid.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the page in the system's Chromium, which {@code -Dpangrid.chromium} may name. */
class BrowserTest {
  private static LocalServer server;
  private static Playwright playwright;
  private static Browser browser;
  private final List<String> faults = new ArrayList<>();
  private Page page;

  @BeforeAll
  static void start() throws IOException {
    // The first puzzle waits for a cold JVM.
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    server = new LocalServer();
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

  @AfterAll
  static void stop() {
    playwright.close();
    server.close();
  }

  @BeforeEach
  void open() {
    page =
        browser
            .newContext(
                new Browser.NewContextOptions()
                    .setPermissions(List.of("clipboard-read", "clipboard-write")))
            .newPage();
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.url().replace("blob:", "").startsWith(server.address())) {
            faults.add(request.url());
          }
        });
    page.navigate(server.address());
  }

  @AfterEach
  void nothingWentWrongOrLeftTheMachine() {
    page.context().close();
    assertThat(faults).isEmpty();
  }

  private static String fixture(String file) {
    return Samples.text(Samples.FIXTURES.resolve(file));
  }

  private void paste(String text) {
    page.fill("#input", text);
  }

  private Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  private byte[] downloaded(String button, String name) throws IOException {
    Download download = page.waitForDownload(() -> button(button).click());
    assertThat(download.suggestedFilename()).isEqualTo(name);
    return Files.readAllBytes(download.path());
  }

  @ParameterizedTest
  @ValueSource(strings = {"fpuzzles.txt", "penpa.txt", "sudokupad.txt", "puzzle.json"})
  void eachFormatShowsItsPuzzleAndEachToolsCard(String file) {
    paste(fixture("tile-mover/" + file));
    assertThat(page.locator("#title")).hasText(Samples.fixture("tile-mover").metadata().title());
    assertThat(page.locator("#recognised")).containsText("tile ×7");
    assertThat(page.locator(".tool:has(a) h2"))
        .hasText(new String[] {"f-puzzles", "Penpa+", "SudokuPad", "Sudoku Maker", "puzz.link"});
    page.waitForFunction("document.getElementById('picture').naturalWidth > 0");
  }

  @Test
  void anEditReachesTheCopiedLink() {
    paste(fixture("classic/penpa.txt"));
    page.click("#edit summary");
    page.fill("#edits [name=title]", "New & better");
    assertThat(page.locator("#title")).hasText("New & better");
    button("Copy the SudokuPad link").press("Enter");
    assertThat(page.locator("#status")).containsText("Copied");
    Puzzle copied = Pangrid.read((String) page.evaluate("navigator.clipboard.readText()"));
    assertThat(copied.metadata().title()).isEqualTo("New & better");
    assertThat(copied.givens()).isEqualTo(Samples.fixture("classic").givens());
  }

  @Test
  void eachDownloadFollowsItsOptions() throws IOException {
    page.setInputFiles("#file", Samples.FIXTURES.resolve("fog/puzzle.json"));
    page.selectOption("#picture-options [name=paper]", "a5");
    page.check("#picture-options [name=with-solution]");
    assertThat(new String(downloaded("SVG", "Small-fog.svg"), UTF_8))
        .contains("width=\"148mm\"", "id=\"solution\"");
    assertThat(downloaded("PNG", "Small-fog.png")).startsWith(0x89, 'P', 'N', 'G');
    assertThat(downloaded("PDF", "Small-fog.pdf")).startsWith('%', 'P', 'D', 'F');
    assertThat(Pangrid.read(new String(downloaded("JSON", "Small-fog.json"), UTF_8)))
        .isEqualTo(Samples.fixture("fog"));
  }

  @Test
  void aBadLinkShowsItsErrorAndStaysInTheField() {
    String cut = fixture("classic/sudokupad.txt").substring(0, 200);
    paste(cut);
    assertThat(page.getByRole(AriaRole.ALERT)).containsText("cut short");
    assertThat(page.locator("#input")).hasValue(cut);
    assertThat(page.locator("#puzzle")).isHidden();
  }

  @Test
  void severalLinksBecomeAListAndABooklet() throws IOException {
    paste(
        fixture("classic/penpa.txt")
            + "https://sudokuexchange.com/play/?s=1\n"
            + fixture("fog/sudokupad.txt"));
    assertThat(page.locator("#list ol li")).hasCount(3);
    assertThat(page.locator("#list .error"))
        .containsText("Line 2: this is a Sudoku Exchange puzzle");
    try (PDDocument book = Loader.loadPDF(downloaded("Download booklet", "booklet.pdf"))) {
      assertThat(book.getNumberOfPages()).isEqualTo(2);
    }
    assertThat(page.locator("#booklet-report")).containsText("Line 2 is left out");
    button("Small fog").click();
    assertThat(page.locator("#title")).hasText("Small fog");
  }

  @Test
  void markupStaysText() throws IOException {
    String markup = "<img src=x onerror=alert(1)></svg><script>a & b";
    paste(Samples.sudokuPad(4, "`metadata`:{`title`:`" + markup + "`}"));
    page.click("#edit summary");
    page.fill("#edits [name=title]", markup);
    page.fill("#edits [name=rules]", markup);
    assertThat(page.locator("#rules")).hasText(markup);
    assertThat(page.locator("#title")).hasText(markup);
    assertThat(page.locator("img[src=x], main script")).hasCount(0);
    assertThat(downloaded("SVG", "img-src-x-onerror-alert-1-svg-script-a-b.svg"))
        .asString()
        .doesNotContain("<script");
  }

  @Test
  void pointingAtALossHighlightsItsCells() {
    paste(
        Samples.json(
            "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4},`annotations`:[{`type`:`tile`,`cell`:`r4c4`,`steps`:1}]}"));
    page.click("[data-tool=penpa] summary");
    page.hover("[data-tool=penpa] li:has-text('r4c4')");
    BoundingBox cell = page.locator("#highlight path").boundingBox();
    BoundingBox board = page.locator("#picture").boundingBox();
    // The picture is four cells, half the frame and two margins of a quarter cell high.
    double side = board.height / 4.576;
    assertThat((cell.x + cell.width / 2 - board.x - board.width / 2) / side).isBetween(1.47, 1.53);
    assertThat((cell.y + cell.height / 2 - board.y - board.height / 2) / side)
        .isBetween(1.47, 1.53);
  }

  @Test
  void anExampleChecksAndShowsItsMovesAtPhoneWidth() {
    page.setViewportSize(360, 700);
    button(Samples.fixture("tile-mover").metadata().title()).click();
    button("Check solution").click();
    assertThat(page.locator("#verdict .kept")).containsText("Valid");
    assertThat(page.locator("#verdict .moves li")).hasCount(7);
    page.fill("#check input", "1111222233334444");
    page.press("#check input", "Enter");
    assertThat(page.locator("#verdict")).containsText("Not valid");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
  }
}
