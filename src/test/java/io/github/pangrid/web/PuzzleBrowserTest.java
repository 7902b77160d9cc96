package io.github.pangrid.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A setter's jobs with one puzzle. */
class PuzzleBrowserTest extends BrowserTest {
  private static final String TILE =
      Samples.json(
          "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4},`annotations`:[{`type`:`tile`,`cell`:`r4c4`,`steps`:1}]}");

  /** How many cells are marked in that way on that board. */
  private void assertMarked(String path, int cells) {
    assertThat(page.locator(path)).hasAttribute("d", Pattern.compile("^(M[^M]+){" + cells + "}$"));
  }

  @Test
  void everyToolsLinkIsTakenAndGiven() {
    for (String file : List.of("fpuzzles.txt", "penpa.txt", "sudokupad.txt", "puzzle.json")) {
      paste("");
      paste(fixture("tile-mover/" + file));
      assertThat(page.locator("#recognised")).containsText("tile ×7");
    }
    assertThat(page.locator(".tool:has(a[href]) h2"))
        .hasText(
            new String[] {"f-puzzles", "Penpa+", "SudokuPad", "Sudoku Maker", "puzz.link", "ISS"});
    assertThat(page.locator("#iss-link")).hasValue(Pattern.compile("^https://sigh.github.io/"));
    assertThat(copied("Sudoku Maker").solution().isEmpty()).isTrue();
    page.check("#sudokumaker-editing");
    assertThat(copied("Sudoku Maker").solution().digits())
        .isEqualTo(Samples.fixture("tile-mover").solution().digits());

    paste("https://puzz.link/p?masyu/3/2/b6");
    assertThat(page.locator("#title")).hasText("Masyu");
    assertThat(page.locator("#puzzlink-link"))
        .hasValue(Pattern.compile("\\?(mashu|masyu)/3/2/b6$"));
    assertThat(page.locator("#solve")).isHidden();
  }

  @Test
  void editsReachEveryLinkAndFileAndOutliveKeystrokesAndAReload() throws IOException {
    paste(GIVENS);
    page.click("#edit-summary");
    page.fill("#edit-title", "New & better");
    page.fill("#edit-solution", SOLUTION);
    for (String tool : List.of("f-puzzles", "SudokuPad", "Penpa+")) {
      Puzzle puzzle = copied(tool);
      assertThat(puzzle.metadata().title()).isEqualTo("New & better");
      assertThat(puzzle.solution().digits()).containsEntry(Samples.cell("r4c3"), "2");
    }

    paste(GIVENS + "x");
    assertThat(page.locator("#puzzle")).isHidden();
    paste(GIVENS + " ");
    page.focus("#edit-author");
    page.reload();
    assertThat(page.locator("#edit-author")).isFocused();
    Puzzle saved =
        Pangrid.read(new String(downloaded(button("JSON")::click, "New-better.json"), UTF_8));
    assertThat(saved.solution().digits()).isEqualTo(Samples.digits(4, SOLUTION));

    page.check("#no-solution");
    assertThat(copied("SudokuPad").solution().isEmpty()).isTrue();
    button("Undo all edits to this puzzle").click();
    assertThat(copied("SudokuPad").metadata().title()).isEmpty();
  }

  @Test
  void aSetterSolvesWritesRulesAndCopiesByKeyboardAlone() {
    page.keyboard().insertText(GIVENS);
    assertThat(page.locator("#write-rules")).isVisible();
    tabTo("#solve");
    keys("Enter");
    assertThat(page.locator("#verdict")).containsText("One solution");
    assertThat(page.locator("#edit-solution")).hasValue(SOLUTION);
    tabTo("#write-rules");
    keys("Enter");
    assertThat(page.locator("#edit-rules")).isFocused();
    assertThat(page.locator("#penpa-link")).not().isEmpty();

    tabTo("#penpa-editing");
    keys("Space");
    assertThat(page.locator("#penpa-link")).hasValue(Pattern.compile("m=edit"));
    assertThat(page.locator("#penpa-editing")).isFocused();
    tabTo("#sudokupad-copy");
    keys("Enter");
    Puzzle puzzle = onTheClipboard();
    assertThat(puzzle.metadata().rules()).containsIgnoringCase("row");
    assertThat(puzzle.solution().digits()).isEqualTo(Samples.digits(4, SOLUTION));
  }

  @Test
  void aVerdictMarksItsCellsAndGoesWhenTheDigitsChange() {
    paste(GIVENS);
    page.fill("#edit-solution", "1234341221434311");
    button("Check").click();
    assertThat(page.locator("#verdict")).containsText("Broken: rows and columns");
    // The wrong 1 meets another in its row, and one in its column.
    assertMarked("#picture .marked", 3);
    assertThat(page.locator("[data-tool=sudokupad]")).containsText("Wrong answer");

    button("Solve").click();
    assertThat(page.locator("#verdict")).containsText("Different");
    assertMarked("#picture .marked", 1);
    button("Use the one that was found").click();
    assertThat(page.locator("#verdict")).containsText("Valid");

    page.press("#edit-solution", "Backspace");
    assertThat(page.locator("#verdict")).isEmpty();
    assertThat(page.locator("#failure")).containsText("15 characters");
    assertThat(page.locator(".tool a[href]")).hasCount(0);

    paste("1...............");
    button("Solve").click();
    assertThat(page.locator("#verdict")).containsText("Several solutions");
    assertThat(page.locator("#edit-solution")).isEmpty();
  }

  @Test
  void afterAFailedRequestNoOtherPuzzleIsOnOffer() {
    paste(fixture("classic/penpa.txt"), fixture("fog/sudokupad.txt"));
    button("Small killer").click();
    assertThat(page.locator("#penpa-link")).not().isEmpty();
    page.route("**/api/info*", Route::abort);
    button("Small fog").click();
    assertThat(page.locator("#failure")).containsText("pangrid does not answer");
    assertThat(page.locator("#title")).hasText("Small fog");
    assertThat(page.locator(".tool a[href], #puzzle img[src]")).hasCount(0);
    assertThat(button("Copy the Penpa+ link")).isHidden();

    page.unroute("**/api/info*");
    button("Try again").click();
    assertThat(copied("SudokuPad").metadata().title()).isEqualTo("Small fog");
  }

  @Test
  void eachDownloadFollowsItsOptions() throws IOException {
    page.setInputFiles("#file", Samples.FIXTURES.resolve("fog/puzzle.json"));
    page.fill("#paper", "A5");
    page.check("#with-solution");
    assertThat(new String(downloaded(button("SVG")::click, "Small-fog.svg"), UTF_8))
        .contains("width=\"148mm\"", "id=\"solution\"");
    assertThat(downloaded(button("PNG")::click, "Small-fog.png")).startsWith(0x89, 'P', 'N', 'G');
    assertThat(pagesOf(downloaded(button("PDF")::click, "Small-fog.pdf")).get(0))
        .contains("Small fog");
    assertThat(Pangrid.read(new String(downloaded(button("JSON")::click, "Small-fog.json"), UTF_8)))
        .isEqualTo(Samples.fixture("fog"));
  }

  @Test
  void aLinkIsShownBesideTheOriginalWithItsDifferencesMarked() {
    paste(fixture("classic/puzzle.json"));
    button("Compare the SudokuPad link with the original").click();
    assertThat(page.locator("#differences")).containsText("A solver sees no difference");
    assertMarked("#back .marked", 0);
    keys("Escape");
    assertThat(page.locator("#sudokupad-compare")).isFocused();

    button("Compare the puzz.link link with the original").click();
    assertThat(page.locator("#differences")).containsText("Lost: thermometer");
    // Two cages of two cells, and a thermometer of three.
    assertMarked("#original .marked", 7);
    assertMarked("#back .marked", 7);
    page.waitForFunction("document.querySelector('#back img').naturalWidth > 0");
  }

  @Test
  void badInputIsToldWhatToDo() {
    Locator error = page.locator("#error");
    paste("https://swaroopg92.github.io/penpa-edit/#m=solve");
    assertThat(error).hasText(Pattern.compile("^This link is cut short.* Copy all of it again"));
    assertThat(error).not().containsText("shell");
    paste("my puzzle", "is lovely");
    assertThat(error).containsText("Paste the puzzle's whole link");
    assertThat(page.locator("#input")).hasValue("my puzzle\nis lovely");

    paste("");
    page.setInputFiles("#file", new FilePayload("none.txt", "text/plain", new byte[0]));
    assertThat(error).containsText("“none.txt” is empty. Save it again");
    page.evaluate(
        """
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["x"], "shot.png", { type: "image/png" }));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        """);
    assertThat(error).hasText(Pattern.compile("“shot.png” is a picture.* Paste the puzzle’s link"));

    paste("Hello", GIVENS, "Have fun");
    assertThat(page.locator("#passed-over li")).containsText(new String[] {"Line 1", "Line 3"});
    assertThat(error).isEmpty();
  }

  @Test
  void markupStaysText() throws IOException {
    String markup = "<img src=x onerror=alert(1)></svg><script>a & b";
    paste(Samples.sudokuPad(4, "`metadata`:{`title`:`" + markup + "`}"), GIVENS);
    button(markup).click();
    page.click("#edit-summary");
    page.fill("#edit-rules", markup);
    assertThat(page.locator("#rules")).hasText(markup);
    assertThat(page.locator("#title")).hasText(markup);
    assertThat(page.locator("img[src=x], main script")).hasCount(0);
    assertThat(downloaded(button("SVG")::click, "img-src-x-onerror-alert-1-svg-script-a-b.svg"))
        .asString()
        .doesNotContain("<script");
  }

  @Test
  void onAPhoneATappedLossShowsItsCellsOnAWholeBoard() {
    openOnAPhone();
    paste(TILE);
    Locator loss = page.locator("[data-tool=iss] li:has-text('r4c4')");
    loss.tap();
    assertThat(page.locator("#picture img")).not().isInViewport();
    assertThat(page.locator("#peek"))
        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
    BoundingBox cell = page.locator("#peek .pointed").boundingBox();
    BoundingBox board = page.locator("#peek img").boundingBox();
    // The picture is four cells, half the frame and two margins of a quarter cell high.
    double side = board.height / 4.576;
    assertThat((cell.x + cell.width / 2 - board.x - board.width / 2) / side).isBetween(1.47, 1.53);
    assertThat((cell.y + cell.height / 2 - board.y - board.height / 2) / side)
        .isBetween(1.47, 1.53);
    page.locator("#peek").tap();
    assertThat(page.locator("#peek")).isHidden();
  }

  @Test
  void onAPhoneAnExampleIsCheckedAndCopied() {
    openOnAPhone();
    button("Moving day").tap();
    button("Check").tap();
    assertThat(page.locator("#verdict .kept")).containsText("Valid");
    assertThat(page.locator("#verdict")).containsText("7 tile moves");
    assertThat(copied("Penpa+").givens()).isEqualTo(Samples.fixture("tile-mover").givens());
    assertNoSidewaysScrolling();
  }
}
