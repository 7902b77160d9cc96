package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Booklet;
import io.github.pangrid.Paper;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypesettingTest {
  private static PrintedPdf printed(Booklet booklet, String... rules) throws IOException {
    return PrintedPdf.of(
        booklet
            .print(
                Stream.of(rules)
                    .map(
                        text ->
                            Samples.sudoku(9)
                                .metadata(Metadata.NONE.with(Metadata.Field.RULES, text))
                                .build())
                    .toList())
            .bytes());
  }

  @Test
  void theRulesOnAPageHaveOneSize() throws IOException {
    String brief = "rule of a few words";
    PrintedPdf pdf =
        printed(Booklet.DEFAULTS.withPerPage(4), brief, "rule ".repeat(170), brief, brief, brief);
    List<Double> sizes =
        pdf.words(1, "rule").stream().map(PrintedPdf.Words::size).distinct().toList();
    assertThat(sizes).singleElement().matches(size -> size < pdf.words(2, "rule").get(0).size());
  }

  @Test
  void longRulesTakeARowAndDoNotRunOn() throws IOException {
    PrintedPdf pdf =
        printed(Booklet.DEFAULTS.withPerPage(4), "rule ".repeat(480), "brief", "brief");
    assertThat(pdf.pages()).hasSize(1);
    assertThat(pdf.text(1)).doesNotContain("continued");
    assertThat(pdf.words(1, "Puzzle 2").get(0).left())
        .isEqualTo(pdf.words(1, "Puzzle 1").get(0).left());
  }

  @Test
  void noLineOrHeadingIsStrandedAtABreak() throws IOException {
    for (int words = 20; words < 70; words += 7) {
      String intro = ("## Heading\n\nFirst " + "word ".repeat(words) + "last.\n\n").repeat(40);
      PrintedPdf pdf =
          printed(
              Booklet.DEFAULTS
                  .withIntro(intro)
                  .withOptions(WriteOptions.DEFAULTS.withPaper(Paper.A5)),
              "");
      assertThat(pdf.pages()).hasSizeGreaterThan(3);
      for (List<PrintedPdf.Words> page : pdf.pages().subList(0, pdf.pages().size() - 1)) {
        assertThat(page.get(0).text()).doesNotEndWith("last.");
        assertThat(page.get(page.size() - 2).text())
            .doesNotStartWith("First")
            .doesNotStartWith("Heading");
      }
    }
  }

  @Test
  void aLargeBoardTakesTwoRowsOfThree() throws IOException {
    Puzzle small = Samples.sudoku(4).build();
    PrintedPdf pdf =
        PrintedPdf.of(
            Booklet.DEFAULTS
                .withPerPage(6)
                .print(List.of(small, Puzzle.builder(Grid.square(36, 36)).build(), small))
                .bytes());
    assertThat(pdf.text(1)).contains("Puzzle 1", "Puzzle 2").doesNotContain("Puzzle 3");
  }

  @Test
  void aCodeInANarrowColumnComesAfterTheRules() throws IOException {
    PrintedPdf pdf = printed(Booklet.DEFAULTS.withPerPage(2).withQrCodes(true), "rule ".repeat(60));
    List<PrintedPdf.Words> lines = pdf.words(1, "rule");
    assertThat(lines.get(0).baseline()).isLessThan(pdf.words(1, "Puzzle 1").get(0).baseline() + 12);
    assertThat(lines.subList(0, lines.size() - 1))
        .extracting(PrintedPdf.Words::text)
        .containsOnly(lines.get(0).text());
  }

  @Test
  void anIntrosTableHasColumnsThatWrap() throws IOException {
    String intro =
        "Scores:\n| Finish | Bonus |\n| --- | ---: |\n| "
            + "early ".repeat(40)
            + "| 3 |\n| - a \\| *b* | 100 |\n| # | 7 | more |";
    PrintedPdf pdf = printed(Booklet.DEFAULTS.withIntro(intro), "");
    assertThat(pdf.text(1))
        .startsWith("Scores: Finish Bonus early")
        .contains("- a | b 100", "# 7 more")
        .doesNotContain("--");
    double right = pdf.words(1, "Bonus").get(0).right();
    assertThat(pdf.pages().get(0))
        .filteredOn(words -> words.text().matches("(.* )?(3|100)"))
        .hasSize(2)
        .allMatch(words -> Math.abs(words.right() - right) < 0.3);
    assertThat(pdf.words(1, "early"))
        .hasSizeGreaterThan(1)
        .last()
        .matches(line -> line.right() < pdf.words(1, "Bonus").get(0).left());
  }

  @Test
  void pastedMarkdownKeepsItsStructure() throws IOException {
    PrintedPdf pdf =
        printed(
            Booklet.DEFAULTS.withIntro("#\u00a0Rules\n\n-\u00a0one<br>two\0\n-\u00a0three"), "");
    assertThat(pdf.text(1)).startsWith("Rules • one two • three");
    assertThat(pdf.words(1, "two")).hasSize(1);
  }

  @Test
  void aListenerHearsOfEachLossWithItsPuzzlesNumber() {
    List<String> heard = new ArrayList<>();
    Booklet.Entry unsolved = new Booklet.Entry(Samples.sudoku(4).build(), "", null);
    Booklet.DEFAULTS
        .withIntro("![](logo.png)")
        .withOptions(WriteOptions.DEFAULTS.withSolutionShown(true))
        .print(
            List.of(unsolved),
            new Booklet.Listener() {
              @Override
              public void lost(int number, Loss loss) {
                heard.add(number + " " + loss.message());
              }
            });
    assertThat(heard)
        .containsExactly(
            "0 The introduction's image logo.png is not printed.",
            "1 The puzzle holds no solution to show.");
  }

  @Test
  void listsHangAndLinksShowTheirText() throws IOException {
    PrintedPdf pdf =
        printed(
            Booklet.DEFAULTS,
            "See [this guide](https://example.org/a_(b)): 2*3*4 and [r1c1](odd) stay.\n- "
                + "item ".repeat(40)
                + "\n- **bold** one");
    assertThat(pdf.text(1))
        .contains("See this guide: 2*3*4 and [r1c1](odd) stay.", "• bold one")
        .doesNotContain("http");
    assertThat(pdf.words(1, "item"))
        .isNotEmpty()
        .allMatch(line -> line.left() > pdf.words(1, "See").get(0).left() + 2);
  }

  @Test
  void linesBrokenForAWindowAreJoined() throws IOException {
    PrintedPdf pdf =
        printed(
            Booklet.DEFAULTS,
            "Digits along a grey line must rise from the round\nbulb onward.\nDots are given.");
    assertThat(pdf.words(1, "Digits").get(0).text()).endsWith("round bulb onward.");
  }
}
