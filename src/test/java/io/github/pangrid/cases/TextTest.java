package io.github.pangrid.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.net.URLDecoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  private static Puzzle with(Metadata.Field field, String text) {
    return Samples.sudoku(4).metadata(Metadata.NONE.with(field, text)).build();
  }

  @Test
  void commasStayInTheirFieldsInPenpa() {
    Metadata texts =
        Metadata.NONE
            .with(Metadata.Field.TITLE, "A, B")
            .with(Metadata.Field.AUTHOR, "C, D")
            .with(Metadata.Field.RULES, "Rules.");
    Metadata back =
        Samples.through(
                Samples.sudoku(4)
                    .metadata(texts.with(Metadata.Field.URL, "https://example.org/a,b"))
                    .build(),
                Format.PENPA)
            .metadata();
    assertThat(back.with(Metadata.Field.URL, "")).isEqualTo(texts);
    assertThat(URLDecoder.decode(back.get(Metadata.Field.URL), UTF_8))
        .isEqualTo("https://example.org/a,b");
  }

  @Test
  void rulesAreShownAsTypedInPenpa() {
    Puzzle puzzle = with(Metadata.Field.RULES, "a, b & c = d\n%2C and r1c1<r1c2");
    assertThat(Samples.through(puzzle, Format.PENPA).metadata()).isEqualTo(puzzle.metadata());
    assertThat(Samples.payload(Pangrid.write(puzzle, Format.PENPA).text()))
        .doesNotContain("r1c1<r1c2");
  }

  @Test
  void penpasTextsAreReadAsHtml() {
    String rules =
        "<strike>Old rule.</strike><blockquote>Digits differ.</blockquote>x<sup>2</sup>%2Da<b";
    Puzzle puzzle =
        Pangrid.read(
            Samples.penpa(
                "Title: 3<sup>2</sup>,Author: <i>A</i> &amp; B,," + rules, "{}", "{}", ""));
    assertThat(puzzle.metadata())
        .extracting(Metadata::title, Metadata::author, Metadata::rules)
        .containsExactly("3²", "A & B", "[struck out: Old rule.]\nDigits differ.\nx²\na<b");
    assertThat(Samples.through(puzzle, Format.PENPA).metadata()).isEqualTo(puzzle.metadata());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a<b",
        "<b>x</b> &amp; y",
        "Pizza zG null",
        "123456",
        "facade",
        "2024",
        "NaN",
        "It’s \"x\"",
        "a:true,b",
        "ends in \\",
        "数独 Ж é 🧩"
      })
  void aTitleComesBackAsItWas(String title) {
    for (Format format : Samples.LINKS) {
      assertThat(Samples.through(with(Metadata.Field.TITLE, title), format).metadata().title())
          .as(format.id())
          .isEqualTo(title);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"zN", "🧩"})
  void aCellsTextComesBackAsItWas(String clue) {
    Puzzle puzzle =
        Samples.puzzle(
            4, 4, "`marks`:[{`type`:`text`,`text`:`" + clue + "`,`at`:[0.5,0.5],`size`:0.7}]");
    for (Format format : Samples.LINKS) {
      assertThat(Pangrid.write(Samples.through(puzzle, format), Format.SVG).text())
          .as(format.id())
          .contains(">" + clue + "</text>");
    }
  }

  @Test
  void anOldLinkWithAnUnescapedZStillReads() {
    assertThat(Pangrid.read(Samples.penpa("Title: Puzzle", "{}", "{}", "")).metadata().title())
        .isEqualTo("Puzzle");
  }

  @Test
  void aNumberIsText() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.sudokuPad(
                4,
                "`metadata`:{`title`:12},`cages`:[{`cells`:[[0,0]],`value`:12},{`cells`:[[0,1]],`value`:`0`},{`cells`:[[0,2]],`value`:`<10`},{`cells`:[[0,3]],`value`:`A`}]"));
    assertThat(puzzle.metadata().title()).isEqualTo("12");
    assertThat(puzzle.clues(Cage.class))
        .extracting(Cage::text)
        .containsExactly("12", "0", "<10", "A");
    assertThat(Pangrid.write(puzzle, Format.SVG).text())
        .contains(">0</text>", ">&#60;10</text>", ">A</text>");
    assertThat(
            Samples.figures(
                Pangrid.read(Samples.penpa("", "{`numberS`:{`328`:[12,1]}}", "{}", "")),
                Text.class))
        .extracting(Text::text)
        .containsExactly("12");
  }

  @Test
  void aBackslashAndAnNBreakTheLine() {
    assertThat(Pangrid.read(Samples.fpuzzles(4, "`ruleset`:`a\\\\nb`")).metadata().rules())
        .isEqualTo("a\nb");
  }

  @Test
  void aRuleThatNoTextStatesIsReportedOrFlagged() {
    Puzzle puzzle = Pangrid.read(Samples.fpuzzles(4, "`antiknight`:true"));
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.PENPA))).contains("dropped anti-knight");
    assertThat(Samples.payload(Pangrid.write(puzzle, Format.SUDOKUPAD).text()))
        .contains("\"antiknight\":true", "\"antiking\":false");
  }
}
