package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertTest {
  private static final String LINK = Samples.fpuzzles(4, "`title`:`Demo`");
  private static final String FOGGY = Samples.fpuzzles(4, "`foglight`:[`R1C1`]");

  @TempDir Path folder;

  @Test
  void aLinkAFileAndStandardInputGiveTheSame() throws IOException {
    Path file = Files.writeString(folder.resolve("link"), "\ufeff " + LINK + "\r\n");
    Run direct = Run.of("convert", LINK);
    assertThat(direct.out()).contains("\"title\": \"Demo\"");
    assertThat(List.of(Run.of("convert", file.toString()), Run.withInput(LINK, "convert", "-")))
        .containsOnly(new Run(0, direct.out(), ""));
  }

  @Test
  void theOutputsExtensionImpliesItsFormat() {
    Path file = folder.resolve("puzzle.SVG");
    assertThat(Run.of("convert", LINK, "-o", file.toString())).isEqualTo(new Run(0, "", ""));
    assertThat(file).content().startsWith("<svg");
  }

  @Test
  void lossesGoToStandardErrorAndFailOnlyUnderStrict() throws IOException {
    Run lenient = Run.of("convert", FOGGY, "--to", "penpa");
    assertThat(lenient.status()).isZero();
    assertThat(lenient.out())
        .hasLineCount(1)
        .startsWith("https://swaroopg92.github.io/penpa-edit/#m=solve&p=");
    assertThat(lenient.err()).contains("dropped: fog");

    Path old = Files.writeString(folder.resolve("old.txt"), "old");
    assertThat(Run.of("convert", FOGGY, "--to", "penpa", "--strict", "-o", old.toString()).status())
        .isEqualTo(3);
    assertThat(old).hasContent("old");
  }

  @ParameterizedTest
  @CsvSource({
    "1, convert nonsense",
    "1, convert missing.json",
    "2, convert",
    "2, convert x --to word",
    "2, convert x -o x.doc",
    "2, transmute"
  })
  void failuresHaveTheirStatusAndNoStackTrace(int status, String arguments) {
    Run run = Run.of(arguments.split(" "));
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("pangrid: ").doesNotContain("\tat ");
  }

  @Test
  void helpHasExamples() {
    assertThat(Run.of("convert", "--help").out()).contains("Examples:", "--batch", "sudokupad");
  }

  @Test
  void aBadRowNeverStopsABatch() {
    String list =
        "\ufeff"
            + (LINK + "\r\n").repeat(5)
            + "\r\n"
            + LINK.substring(0, 60)
            + "\r\n"
            + (LINK + "\r\n").repeat(300);
    Run run = Run.withInput(list, "convert", "--batch", "-", "--to", "sudokupad");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).startsWith("line 7: the link looks cut short");
    assertThat(run.rows()).extracting(row -> row.path("id").asInt()).hasSize(306).isSorted();
    assertThat(run.rows().get(0).propertyNames())
        .containsExactly("id", "ok", "to", "output", "answerCheck", "losses", "warnings");
    assertThat(run.rows().get(5).propertyNames()).containsExactly("id", "ok", "to", "error");
  }

  @Test
  void rowsMayHoldPuzzlesAndIdsStayInsideTheFolder() {
    String rows =
        Stream.of("../x", "CON", "A", "a")
            .map(
                id ->
                    Samples.json(
                        "{`id`:`" + id + "`,`puzzle`:{`pangrid`:1,`grid`:{`rows`:2,`cols`:2}}}\n"))
            .collect(Collectors.joining());
    assertThat(
            Run.withInput(
                    rows, "convert", "--batch", "-", "--to", "svg", "--out-dir", folder.toString())
                .status())
        .isZero();
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("x.svg", "_CON.svg", "A.svg", "a-2.svg");
  }
}
