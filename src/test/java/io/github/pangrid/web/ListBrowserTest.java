package io.github.pangrid.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import io.github.pangrid.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An editor's jobs with many puzzles. */
class ListBrowserTest extends BrowserTest {
  private static final String CUT = fixture("classic/sudokupad.txt").substring(0, 200);

  private static String titled(String title) {
    return Samples.sudokuPad(4, "`metadata`:{`title`:`" + title + "`}");
  }

  private void assertListed(String... names) {
    assertThat(page.locator("#rows .name")).hasText(names);
  }

  private List<String> booklet() throws IOException {
    return pagesOf(downloaded(page.locator("#print")::click, "booklet.pdf"));
  }

  @Test
  void numbersAgreeBetweenListReportAndBook() throws IOException {
    paste(fixture("classic/penpa.txt"), CUT, titled("Gone"), fixture("fog/sudokupad.txt"), GIVENS);
    assertThat(page.locator("#list-heading")).hasText("4 puzzles, and 1 that cannot be read");
    button("Remove Gone").click();
    button("Small killer").click();
    page.click("#edit-summary");
    page.fill("#edit-title", "Opener");
    button("Next").click();
    assertThat(page.locator("#edit-title")).hasValue("Small fog");
    assertThat(page.getByLabel("Number of Small fog")).hasValue("2");

    List<String> pages = booklet();
    assertThat(pages).hasSize(3);
    assertThat(pages.get(0)).contains("1. Opener");
    assertThat(pages.get(1)).contains("2. Small fog");
    Locator report = page.locator("#booklet-report > li");
    assertThat(report)
        .containsText(
            new String[] {
              "Printed 3 puzzles", "Left out 1 that cannot be read: Line 2", "Lost: fog"
            });
    assertThat(report.last().locator(".numbers")).hasText("Puzzle 2");

    page.check("#booklet-lift-fog");
    booklet();
    assertThat(report).hasCount(2);
    button("Move Small fog down").click();
    assertThat(page.locator("#booklet-report")).isHidden();
    assertThat(page.locator("#outdated")).isVisible();
  }

  @Test
  void twoFilesOfOneNameBothStay() {
    for (String title : List.of("One", "Two")) {
      page.setInputFiles("#file", new FilePayload("puzzle.txt", "", titled(title).getBytes(UTF_8)));
      assertThat(button("Close puzzle.txt" + (title.equals("One") ? "" : " (2)"))).isVisible();
    }
    assertListed("One", "Two");
  }

  @Test
  void anArrangementOutlastsASlipInTheBoxAndACopysDeletion() {
    String[] lines = {titled("A"), titled("B"), titled("A"), titled("C")};
    paste(lines);
    button("Remove A").first().click();
    button("Move C up").click();
    assertListed("B", "C", "A");
    page.fill("#input", "x");
    assertThat(page.locator("#error")).not().isEmpty();
    paste(lines);
    assertListed("B", "C", "A");
    paste(lines[1], lines[2], lines[3]);
    assertThat(page.locator("#rows .name")).hasCount(3);
  }

  @Test
  void aSectionOutlastsItsFirstPuzzle() throws IOException {
    paste(titled("A"), titled("B"), titled("C"));
    button("B").click();
    page.click("#edit-summary");
    page.fill("#edit-section", "Hard ones");
    button("Remove B").click();
    assertThat(String.join(" ", booklet())).containsSubsequence("1. A", "Hard ones", "2. C");
  }

  @Test
  void aListOf300IsSearchedMendedAndArranged() {
    String[] lines =
        IntStream.rangeClosed(1, 300).mapToObj(n -> titled("No " + n)).toArray(String[]::new);
    lines[99] = CUT;
    lines[249] = "oops";
    paste(lines);
    button("Next broken one").click();
    assertThat(button("Line 100")).isFocused();
    button("Next broken one").click();
    assertThat(button("Line 250")).isInViewport();
    keys("Enter");
    page.keyboard().insertText(titled("Mended"));
    assertThat(page.getByLabel("Number of Mended")).hasValue("249");

    page.getByLabel("Number of Mended").fill("1");
    keys("Enter");
    page.fill("#find", "no 29");
    assertThat(page.locator("#found")).hasText("13 found.");
    button("No 299").click();
    assertThat(page.locator("#title")).isInViewport();
    assertThat(page.locator("#place")).hasText("298 of 299");
    button("Keep only these").click();
    assertThat(page.locator("#list-heading")).hasText("13 puzzles");
    button("Undo").click();
    page.reload();
    assertThat(page.locator("#rows .name").first()).hasText("Mended");
  }

  @Test
  void aListIsArrangedAndPrintedByKeyboardAlone() throws IOException {
    page.keyboard()
        .insertText(String.join("\n", titled("C"), titled("A"), titled("D"), titled("B")));
    assertListed("C", "A", "D", "B");
    tabTo("#sort");
    keys("Enter");
    tabTo("#rows .name");
    keys("Home", "Alt+ArrowDown", "Alt+ArrowDown", "ArrowUp", "Delete");
    assertListed("B", "A", "D");
    assertThat(button("A")).isFocused();

    tabTo("#print");
    List<String> pages = pagesOf(downloaded(() -> keys("Enter"), "booklet.pdf"));
    assertThat(String.join(" ", pages)).containsSubsequence("1. B", "2. A", "3. D");
    assertThat(page.locator("#print")).isFocused();
  }

  @Test
  void aBookletShowsProgressIgnoresASecondClickAndCanBeStopped() {
    paste(titled("A"), titled("B"));
    List<Route> held = new ArrayList<>();
    page.route("**/api/book*", held::add);
    page.dblclick("#print");
    assertThat(page.getByRole(AriaRole.PROGRESSBAR)).isVisible();
    page.waitForCondition(() -> !held.isEmpty());
    page.click("#print");
    page.waitForDownload(() -> held.get(0).resume());
    assertThat(page.locator("#progress")).isHidden();
    assertThat(held).hasSize(1);

    page.click("#print");
    button("Stop").click();
    assertThat(page.locator("#progress")).isHidden();
    assertThat(page.locator("#booklet-report")).isEmpty();
  }

  @Test
  void severalFilesAndATableMakeABookWithItsParts() throws IOException {
    String table = "link,title,section,points\n" + GIVENS + ",Warm-up,Round one,25\n";
    page.setInputFiles(
        "#file",
        new FilePayload[] {
          new FilePayload("book.csv", "text/csv", table.getBytes(UTF_16)),
          new FilePayload("killer.json", "", fixture("classic/puzzle.json").getBytes(UTF_8)),
          new FilePayload("spare.txt", "", titled("Spare").getBytes(UTF_8))
        });
    assertListed("Warm-up", "Small killer", "Spare");
    button("Close spare.txt").click();
    assertListed("Warm-up", "Small killer");

    page.fill("#booklet-title", "Winter");
    page.fill("#booklet-paper", "6x9in");
    page.selectOption("#answers", "with-solution solve");
    page.check("#contents");
    page.click("#booklet-more-summary");
    page.fill("#header", "Club cup");
    page.fill("#intro", "Good **luck**");
    assertThat(String.join(" ", pagesOf(downloaded(page.locator("#print")::click, "Winter.pdf"))))
        .contains(
            "Winter",
            "Club cup",
            "Good luck",
            "Contents",
            "Round one",
            "1. Warm-up",
            "25 points",
            "Solutions");
    assertThat(page.locator("#booklet-report > li")).hasCount(1);

    button("Small killer").click();
    page.fill("#edit-solution", "12");
    page.click("#print");
    assertThat(page.locator("#booklet-report")).hasText(Pattern.compile("No booklet .*Puzzle 2"));
  }

  @Test
  void onAPhoneAListIsNarrowedToAGenreAndPrinted() throws IOException {
    openOnAPhone();
    paste(GIVENS, "https://puzz.link/p?masyu/3/2/b6", "https://puzz.link/p?nurikabe/2/2/2i");
    page.selectOption("#genre", "nurikabe");
    assertListed("Nurikabe");
    assertThat(booklet()).singleElement().asString().contains("1. Nurikabe");
    button("Nurikabe").tap();
    assertThat(page.locator("#picture img")).isInViewport();
    assertNoSidewaysScrolling();
    button("To the list").tap();
    assertThat(button("Nurikabe")).isInViewport();
  }
}
