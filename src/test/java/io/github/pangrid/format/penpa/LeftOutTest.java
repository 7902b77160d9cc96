package io.github.pangrid.format.penpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is refused or left out on the way in or out, and how that is told. */
class LeftOutTest {
  /** The points of this pyramid end at 767. */
  private static final String PYRAMID =
      "pyramid,4,4,38,0,1,1,190,190,155,155\n[0]\n[`1`,`2`,`1`]\n"
          + "{`cage`:{`464,768`:10,`464,466`:10}}\n\n[20,7,1,7,1,1,5,1,1,1]";

  private static String withKey(String key) {
    return Samples.penpa("", "{}", "{}", key);
  }

  static Stream<Arguments> incompleteLinks() {
    String plain = PenpaLinks.of("");
    String key = "[[],[],[],[],[`18,1`],[]]";
    return Stream.of(
        Arguments.of(PenpaLinks.ofPayload(PYRAMID), "A cage line"),
        Arguments.of(PenpaLinks.of("`cage`:{`18,19`:10}"), "A cage line"),
        Arguments.of(PenpaLinks.of("`thermo`:[[18,9999]]"), "A thermometer"),
        Arguments.of(PenpaLinks.of("`number`:{`0`:[`1`,1,`1`]}"), "outside the area"),
        Arguments.of(PenpaLinks.of("`number`:{`18`:[`2_3`,0,`2`]}"), "An outlined clue"),
        Arguments.of(PenpaLinks.of("`surface`:{`82`:1}"), "no whole cell"),
        Arguments.of(PenpaLinks.of("`killercages`:[[17,18]]"), "A killer cage"),
        Arguments.of(PenpaLinks.of("`ropes`:[[18,19]]"), "\"ropes\""),
        Arguments.of(plain + "&r=" + Deflate.compress("[]"), "replay"),
        Arguments.of(withKey(key.replace("`18,1`", "`18,1`,`9999,2`")), "cannot count"),
        Arguments.of(withKey("{`a`:1}"), "corrupt"),
        Arguments.of(withKey(key).replace("m=solve", "m=edit"), "edit link"),
        // In 32 bits, these steps would come round to the cell after the last.
        Arguments.of(
            PenpaLinks.changed(plain, text -> text.replace("1,1]", "1,1,2147483647,2147483647,3]")),
            "beyond the edge"));
  }

  @ParameterizedTest
  @MethodSource("incompleteLinks")
  void whatTheReaderLeavesOutIsALoss(String link, String named) {
    Puzzle puzzle = Samples.through(Pangrid.read(link), Format.JSON);
    assertThat(puzzle.unread()).singleElement().asString().contains(named);
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.PENPA))).contains("dropped unread");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[[],[],[],[],[],[]]", "[[],[],[],[],[`19,2`,`18,1`],[]]"})
  void anOddCheckThatCostsNothingIsOnlyAWarning(String key) {
    assertThat(Samples.warnings(withKey(key))).hasSize(1);
    assertThat(Pangrid.read(withKey(key)).unread()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4,4,36,2147483647,0,0,0",
        "4,4,36,0,0,1e99,0",
        "4,4,36,2147483647,2147483647,0,0",
        "4,4,36,0,0,3,2",
        "4,-2147483648,36,0,1,0,0",
        "4,2147483647,36,0,0,0,0"
      })
  void anImpossibleFirstVersionBoardIsRefused(String sizes) {
    assertThatThrownBy(
            () -> Pangrid.read(PenpaLinks.ofPayload(sizes + ",nb_grid1,nb_lat2,nb_out1\n[{}]\n")))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining("board");
  }

  @ParameterizedTest
  @ValueSource(strings = {"javascript:go()", " JavaScript:go()", "&#106avascript&colon;go()"})
  void aScriptIsNoSourceAddress(String address) {
    Output link = Pangrid.write(Samples.puzzle(4, 4, "`url`:`" + address + "`"), Format.PENPA);
    assertThat(Samples.payload(link.text())).doesNotContain("go()");
    assertThat(Samples.losses(link)).containsExactly("dropped url");
  }

  @Test
  void aSourceAddressHoldsNoTagForTheAppToStrip() {
    Puzzle puzzle = Samples.puzzle(4, 4, "`url`:`<x>javascript:go()`");
    assertThat(Samples.through(puzzle, Format.PENPA).metadata().get(Metadata.Field.URL))
        .isEqualTo("%3Cx>javascript:go()");
  }

  @Test
  void aScriptIsNoImage() {
    Puzzle script = withImage("javascript:go()");
    Puzzle both =
        script.toBuilder()
            .marks(
                List.of(
                    script.marks().get(0), withImage("https://example.org/a.png").marks().get(0)))
            .build();
    Output link = Pangrid.write(both, Format.PENPA);
    assertThat(Samples.losses(link)).containsExactly("dropped image");
    assertThat(Samples.figures(Pangrid.read(link.text()), Image.class))
        .extracting(Image::url)
        .containsExactly("https://example.org/a.png");
  }

  private static Puzzle withImage(String address) {
    String image = Deflate.compress(Json.write(Json.object().put("url", address)));
    return Pangrid.read(Samples.penpa(",,,,OFF,false," + image.replace("z", "zZ"), "{}", "{}", ""));
  }
}
