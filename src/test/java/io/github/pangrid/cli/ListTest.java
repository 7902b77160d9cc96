package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListTest {
  private static final String LINK = Samples.sudokuPad(4, "`metadata`:{`title`:`One`}");
  private static final String OTHER = Samples.fpuzzles(4, "`title`:`Two`");

  private static Run batch(String list) {
    return Run.withInput(list, "convert", "--batch", "-");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeffMy puzzles\r\n\r\n# from the forum\r\n%s\r\n\r\n%s\r\n",
        "title,video,link\n\"a, b\",https://youtu.be/x,%s\n\"two\nlines\",,\"%s\"\n",
        "sep=;\nLink;Titel\n%s;eins\n;\n%s;zwei",
        "1\t%s\tnote\n2\t%s\tnote",
        "| Link |\n| --- |\n| [one](%s) |\n| %s |",
        "<html><p>See <a href=\"%s\">this</a>, <a href=\"https://example.org/\">that</a> and"
            + " %s</p></html>"
      })
  void everyKindOfListGivesItsLinks(String list) {
    Run run = batch(list.formatted(LINK, OTHER));
    assertThat(run.rows())
        .extracting(row -> row.at("/output/title").asString())
        .containsExactly("One", "Two");
    assertThat(run.status()).isZero();
  }

  @Test
  void wrappedLinksAndDigitStringsAreRows() {
    assertThat(
            batch(LINK.replaceAll("(.{40})", "$1\n") + "\n1..4.2..........,easy\n" + OTHER).rows())
        .extracting(row -> row.at("/output/sources/0/format").asString())
        .containsExactly("sudokupad", "digits", "fpuzzles");
  }

  @Test
  void aBadLineIsNamedAndTheOthersAreDone() {
    Run run =
        batch("\ufeff" + (LINK + "\r\n\r\n").repeat(3) + "oops\r\n" + (LINK + "\r\n").repeat(996));
    assertThat(run.rows()).filteredOn(row -> row.path("ok").asBoolean()).hasSize(999);
    assertThat(run.err()).startsWith("line 7: ");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aLinkOfFortyThousandCharactersIsRead() {
    String link =
        Samples.sudokuPad(
            4, "`metadata`:{`rules`:`" + new Random(1).ints(6000).boxed().toList() + "`}");
    assertThat(link.length()).isGreaterThan(40_000);
    assertThat(Run.withInput(link, "convert", "-").status()).isZero();
  }
}
