package io.github.pangrid.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blazing.chain.LZSEncoding;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.CutShort;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackingTest {
  private static String link(Format format) {
    return Pangrid.write(Samples.fixture("every-clue"), format).text();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://sudokupad.app/scl",
        "https://beta.sudokupad.app/ctc",
        "https://app.crackingthecryptic.com/sudoku/scl",
        "sudokupad.app/scl",
        "https://sudokupad.app/sudoku.html?puzzleid=scl",
        "sudokupad://puzzle/scl",
        "https://sudokupad.app/fpuz",
        "scl",
        ""
      })
  void everyHostAndPrefixGivesThePayload(String start) {
    String json = Samples.payload(link(Format.SUDOKUPAD));
    assertThat(Unpacking.payloadOf(start + LZSEncoding.compressToBase64(json)).body())
        .isEqualTo(json);
  }

  @ParameterizedTest
  @CsvSource({
    "https://sudokupad.app/sclN4Ig?load=N4Ig&m=solve, penpa",
    "https://sudokupad.app/sclN4Ig?puzzle=N4Ig&load=N4Ig, fpuzzles",
    "https://sudokupad.app/sclN4Ig?puzzle=N4Ig, sudokumaker",
    "https://example.org/sclN4Ig, sudokupad"
  })
  void theSurestClaimWinsOnAnyHost(String link, String format) {
    assertThat(Tools.of(format)).containsSame(Address.of(link).tool());
  }

  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "SUDOKUPAD", "PENPA"})
  void aCutLinkIsKnownByTheTypeOfItsError(Format format) {
    String cut = link(format).substring(0, 300);
    assertThatThrownBy(() -> Unpacking.payloadOf(cut)).isInstanceOf(CutShort.class);
  }

  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "SUDOKUPAD", "PENPA"})
  void spacesAndPercentEncodingAreUndone(Format format) {
    String link = link(format);
    assertThat(link).contains("+");
    for (String plus : List.of(" ", "%2B", "%20", "%252B")) {
      assertThat(Samples.payload(link.replace("+", plus))).isEqualTo(Samples.payload(link));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "SUDOKUPAD", "PENPA"})
  void aCutLinkSaysSo(Format format) {
    String link = link(format);
    new Random(4)
        .ints(40, 80, link.length() - 8)
        .mapToObj(end -> link.substring(0, end))
        .filter(cut -> !cut.matches(".*%2?"))
        .forEach(
            cut ->
                assertThatThrownBy(() -> Pangrid.read(cut))
                    .isInstanceOf(PangridException.class)
                    .hasMessageContaining("cut short"));
  }

  @Test
  void penpaIsKnownByItsParameters() {
    String link = link(Format.PENPA);
    String onAFork =
        link.replace("swaroopg92.github.io/penpa-edit/#", "example.org/fork/index.html?");
    assertThat(Samples.payload(onAFork)).isEqualTo(Samples.payload(link));
  }

  @ParameterizedTest
  @CsvSource({
    "https://swaroopg92.github.io/penpa-edit/#m=solve, single quotes",
    "https://swaroopg92.github.io/penpa-edit/#m=edit&p=https://puzz.link/p?tawa/3/3/i, tawa",
    "https://sudokupad.app/packN4IgDgrgXlA2Cm, pack of several",
    "https://sudokupad.app/abc123, short link",
    "no puzzle at all, neither a puzzle link nor"
  })
  void whatCannotBeReadIsNamed(String input, String cause) {
    assertThatThrownBy(() -> Pangrid.read(input))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining(cause);
  }
}
