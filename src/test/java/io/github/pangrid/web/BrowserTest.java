package io.github.pangrid.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitForSelectorState;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Drives the page in the system's Chromium, which {@code -Dpangrid.chromium} may name. */
abstract class BrowserTest {
  /** A 4×4 sudoku with one solution, which it does not hold. */
  static final String GIVENS = "1.3..4.22.4..3.1";

  static final String SOLUTION = "1234341221434321";

  private static LocalServer server;
  private static Playwright playwright;
  private static Browser browser;
  private final List<String> faults = new ArrayList<>();
  Page page;

  @BeforeAll
  static void start() throws IOException {
    // The first puzzle waits for a cold JVM.
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    server = new LocalServer();
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    Path chromium = Path.of(System.getProperty("pangrid.chromium", "/usr/bin/chromium"));
    browser =
        playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
  }

  @AfterAll
  static void stop() {
    playwright.close();
    server.close();
  }

  @BeforeEach
  void openOnADesktop() {
    open(new Browser.NewContextOptions());
  }

  void openOnAPhone() {
    page.context().close();
    open(
        new Browser.NewContextOptions()
            .setViewportSize(360, 640)
            .setHasTouch(true)
            .setIsMobile(true));
  }

  private void open(Browser.NewContextOptions device) {
    page =
        browser
            .newContext(device.setPermissions(List.of("clipboard-read", "clipboard-write")))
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

  static String fixture(String file) {
    return Samples.text(Samples.FIXTURES.resolve(file)).strip();
  }

  void paste(String... lines) {
    page.fill("#input", String.join("\n", lines));
    page.waitForSelector(
        "#results:not([inert])",
        new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
  }

  Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  void keys(String... keys) {
    Stream.of(keys).forEach(page.keyboard()::press);
  }

  /** Presses Tab until the focus is there, which shows that a keyboard reaches it. */
  void tabTo(String selector) {
    Locator focused = page.locator(selector).and(page.locator(":focus"));
    for (int presses = 0; presses < 60 && focused.count() == 0; presses++) {
      keys("Tab");
    }
    assertThat(focused.count()).as("Tab reaches %s", selector).isOne();
  }

  /** The puzzle in the link that the tool's Copy button gives. */
  Puzzle copied(String tool) {
    page.evaluate("document.getElementById('status').textContent = ''");
    button("Copy the " + tool + " link").click();
    return onTheClipboard();
  }

  Puzzle onTheClipboard() {
    assertThat(page.locator("#status")).containsText("Copied");
    return Pangrid.read((String) page.evaluate("navigator.clipboard.readText()"));
  }

  byte[] downloaded(Runnable action, String name) throws IOException {
    Download download = page.waitForDownload(action);
    assertThat(download.suggestedFilename()).isEqualTo(name);
    return Files.readAllBytes(download.path());
  }

  /** Each page's text, with one space between words. */
  static List<String> pagesOf(byte[] pdf) throws IOException {
    PDFTextStripper reader = new PDFTextStripper();
    reader.setPageEnd("\f");
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return Stream.of(reader.getText(document).split("\f"))
          .map(text -> text.replaceAll("\\s+", " "))
          .toList();
    }
  }

  void assertNoSidewaysScrolling() {
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
  }
}
