package io.github.pangrid.cases;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Damage;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PastedTest {
  private static final Puzzle PUZZLE = Samples.fixture("every-clue");

  @ParameterizedTest
  @EnumSource(Damage.class)
  void damageIsUndoneWithAWarning(Damage damage) {
    for (Format format : Samples.LINKS) {
      String link = Pangrid.write(PUZZLE, format).text();
      assertThat(Pangrid.read(damage.to(link)).isSameAs(Pangrid.read(link)))
          .as(format.id())
          .isTrue();
      assertThat(
              Samples.warnings(damage.to(link)).stream()
                  .anyMatch(warning -> warning.what().equals("link")))
          .as(format.id())
          .isEqualTo(damage != Damage.QUERY && !damage.to(link).strip().equals(link));
    }
  }

  @Test
  void aQueryIsWorthAWarningOnlyWhereAServerMayRefuseIt() {
    String noise =
        new Random(1).ints(4000).mapToObj(Integer::toHexString).collect(Collectors.joining());
    String link =
        Pangrid.write(Samples.puzzle(4, 4, "`rules`:`" + noise + "`"), Format.PENPA).text();
    assertThat(Samples.warnings(Damage.QUERY.to(link)))
        .singleElement()
        .extracting(Warning::message)
        .asString()
        .contains("too long");
  }

  @Test
  void aCollapsedSlashIsRestored() {
    String link =
        IntStream.range(0, 500)
            .mapToObj(
                i ->
                    Samples.sudokuPad(
                        4,
                        "`metadata`:{`rules`:`" + new Random(i).ints(200).boxed().toList() + "`}"))
            .filter(each -> each.lastIndexOf("//") > 8)
            .findFirst()
            .orElseThrow();
    assertThat(Pangrid.read(link.replace("//", "/")).isSameAs(Pangrid.read(link))).isTrue();
    assertThat(Samples.warnings(link.replace("//", "/")))
        .extracting(Warning::message)
        .anyMatch(message -> message.contains("restored"));
  }

  /** The last bits of a payload are padding, so some can end in a + and mean the same. */
  private static String penpaLinkEndingInPlus(String parameter) {
    Random random = new Random(7);
    for (int tried = 0; tried < 5000; tried++) {
      String digits = random.ints(16, 1, 5).mapToObj(Integer::toString).collect(joining());
      Puzzle puzzle =
          Samples.sudoku(4)
              .metadata(Metadata.NONE.with(Metadata.Field.TITLE, digits))
              .solution(Solution.ofDigits(Samples.digits(4, digits)))
              .build();
      String link = Pangrid.write(puzzle, Format.PENPA).text();
      String payload = Address.of(link).parameters().get(parameter);
      String changed = payload.substring(0, payload.length() - 1) + "+";
      if (!payload.endsWith("=") && inflatesAlike(payload, changed)) {
        return link.replace(payload, changed);
      }
    }
    throw new AssertionError("no payload can end in +");
  }

  private static boolean inflatesAlike(String payload, String changed) {
    try {
      return Deflate.decompress(changed).equals(Deflate.decompress(payload));
    } catch (PangridException spoiled) {
      return false;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"p", "a"})
  void aPlusAtTheEndOfAPayloadMayBeASpaceToo(String parameter) {
    String link = penpaLinkEndingInPlus(parameter);
    for (String whole : List.of(link, link.substring(0, link.indexOf("&a=")))) {
      String spaced = whole.replace('+', ' ');
      for (String text : List.of(spaced, spaced.strip(), "see " + spaced + " for more")) {
        assertThat(Pangrid.read(text).isSameAs(Pangrid.read(whole))).as(text).isTrue();
        assertThat(Pangrid.read(text).solution()).isEqualTo(Pangrid.read(whole).solution());
        assertThat(Pangrid.read(text).unread()).isEmpty();
      }
    }
  }

  @Test
  void aPlusIsNeverGuessedWhereALinkWasCut() {
    for (String name : List.of("classic", "every-clue", "tile-mover")) {
      String link = Pangrid.write(Samples.fixture(name), Format.PENPA).text().replace('+', ' ');
      for (int end = 60; end < link.indexOf("&a=") - 4; end++) {
        String cut = link.substring(0, end);
        assertThatThrownBy(() -> Pangrid.read(cut)).hasMessageContaining("cut short");
      }
    }
  }

  @Test
  void spacesInASolversProgressDoNotEndTheLink() {
    String progress = Deflate.compress(new Random(2).ints(300).boxed().toList().toString());
    String link =
        Pangrid.write(Samples.fixture("classic"), Format.PENPA)
            .text()
            .replace("&a=", "&q=" + progress + "&a=")
            .replace('+', ' ');
    assertThat(progress).contains("+");
    assertThat(Pasted.links(link + " for more"))
        .extracting(Pasted.Found::link)
        .containsExactly(link);
  }

  @Test
  void aTitleInBracesIsNoJson() {
    assertThat(Pangrid.read("{1-9} Foggy " + Samples.sudokuPad(4, "")).grid().rows()).isEqualTo(4);
  }

  @Test
  void aCutAnswerCostsOnlyTheCheck() {
    String link = Pangrid.write(Samples.fixture("classic"), Format.PENPA).text();
    Puzzle puzzle = Pangrid.read(link.substring(0, link.length() - 40));
    assertThat(puzzle.givens()).isEqualTo(Samples.fixture("classic").givens());
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.PENPA))).contains("dropped unread");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sudokupad.app/abc123",
        "https://sudokupad.app/name/title",
        "https://sudokupad.app/ctc-special",
        "https://app.crackingthecryptic.com/sudoku/24PFG9bTdn",
        "https://www.f-puzzles.com/?id=y4kd9z",
        "see tinyurl.com/abc!",
        "tinypuz.com/abc",
        "https://git.io/Jabc"
      })
  void theLibraryResolvesAShortLinkOnlyIfAsked(String link) {
    assertThatThrownBy(() -> Pangrid.read(link)).hasMessageContaining("is a short link");
    String target = Samples.sudokuPad(4, "");
    assertThat(
            Pangrid.read(link, ReadOptions.DEFAULTS.withResolver(unused -> target), warning -> {})
                .sources())
        .singleElement()
        .matches(source -> source.resolved().equals(target) && link.contains(source.link()));
  }

  @ParameterizedTest
  @CsvSource({
    "https://puzz.link/p?tawa/3/3/i, tawa",
    "http://pzv.jp/p.html?box/4/4/abc, box",
    "https://example.org/?p=12, holds no puzzle"
  })
  void anotherKindOfLinkIsNamed(String link, String name) {
    assertThatThrownBy(() -> Pangrid.read(link)).hasMessageContaining(name);
  }

  @Test
  void twoPuzzlesAreNotTakenForOne() {
    String link = Samples.sudokuPad(4, "");
    assertThatThrownBy(() -> Pangrid.read(link + " or " + Samples.fpuzzles(4, "")))
        .hasMessageContaining("2 puzzle links");
    assertThat(Pangrid.read("[" + link + "](" + link + ")").grid().rows()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"```json\n%s```\n", "# my puzzle\n%s", "// note\n\n%s"})
  void jsonMayStandInAFenceOrAfterAComment(String frame) {
    assertThat(Pangrid.read(frame.formatted(Pangrid.write(PUZZLE, Format.JSON).text())))
        .isEqualTo(PUZZLE);
  }
}
