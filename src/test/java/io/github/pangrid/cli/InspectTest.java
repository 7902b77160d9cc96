package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class InspectTest {
  private static final String DIGITS = "1234341221434321";
  private static final String CAGED =
      Samples.fpuzzles(
          4,
          "`title`:`Demo`,`killercage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`3`}],`text`:[{`cells`:[`R4C4`],`value`:`★`,`fontC`:`#000000`,`size`:0.5}]");

  @Test
  void checkNamesWhatIsBrokenAndWhatItCouldNotCheck() {
    Run right =
        Run.of(
            "check", CAGED, "--solution", "1234 3412 2143 4321", "--json", "--code", "rows 2, 4");
    assertThat(right.status()).isZero();
    assertThat(right.rows().get(0).path("code").asString()).isEqualTo("34124321");
    assertThat(right.rows().get(0).path("unchecked").findValuesAsString("type"))
        .containsExactly("drawing");
    Run wrong = Run.of("check", CAGED, "--solution", "3412123421434321", "--json");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.out())
        .startsWith("{\"valid\":false")
        .contains(Samples.json("`violations`:[{`type`:`cage`,`cells`:[`r1c1`,`r1c2`]"));
  }

  @Test
  void checkSaysWhyItCannotStart() {
    assertThat(Run.of("check", CAGED).err()).contains("--solution");
    assertThat(Run.of("check", CAGED, "--solution", "123").err())
        .contains("3 characters", "16 cells");
    assertThat(Run.of("check", CAGED, "--solution", DIGITS, "--code", "row 5").err())
        .contains("row 5");
  }

  @Test
  void checkPrintsMovesAndThePuzzlesOwnCode() {
    assertThat(Run.of("check", "fixtures/tile-mover/puzzle.json").out())
        .startsWith("valid\n")
        .contains("move 1: r3c3 → r3c2", "code: 34121434242");
  }

  @Test
  void oneCommandGivesThreeLinksThatAreTheSamePuzzle() {
    Run run =
        Run.of(
            "convert",
            CAGED,
            "--to",
            "fpuzzles,penpa,sudokupad",
            "--solution",
            DIGITS,
            "--author",
            "Ann, Bo",
            "--rules",
            "Normal sudoku rules apply.");
    List<String> links = run.out().lines().toList();
    assertThat(
            run.err()
                .lines()
                .filter(line -> line.matches("\\w+: \\d+ characters, answer check: whole")))
        .hasSize(3);
    assertThat(Pangrid.read(links.get(1)).metadata().author()).isEqualTo("Ann, Bo");
    assertThat(Run.of("diff", links.get(0), links.get(1)).out()).isEqualTo("the same puzzle\n");
    assertThat(Run.of("diff", links.get(1), links.get(2)).status()).isZero();
  }

  @Test
  void aSolutionOnTheCommandLineNeverFeedsRecognition() {
    String link = Samples.sudokuPad(4, "`cages`:[{`cells`:[[0,0],[0,1]],`value`:`7`}]");
    Run run = Run.of("convert", link, "--solution", DIGITS);
    assertThat(run.out()).contains("\"sum\": 7");
    assertThat(run.err()).contains("breaks a rule: cage (r1c1, r1c2)");
    assertThat(Run.of("convert", link, "--no-infer").out()).contains("\"label\": \"7\"");
  }

  @Test
  void diffNamesEachPart() {
    Run run =
        Run.of(
            "diff",
            CAGED,
            Samples.fpuzzles(
                4,
                "`title`:`Other`,`killercage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`4`}],`solution`:`"
                    + DIGITS
                    + "`"),
            "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.rows().get(0).findValuesAsString("part"))
        .containsOnly("text", "annotations", "drawing", "solution");
    assertThat(run.out()).contains("labelled 3, only in A", "labelled 4, only in B", "★");
  }

  @Test
  void infoTellsWhatEachToolWouldLose() {
    assertThat(Run.of("info", "fixtures/fog/puzzle.json").out())
        .contains("penpa: ", "dropped: fog", "hidden clues will show");
    JsonNode info = Run.of("info", CAGED, "--json").rows().get(0);
    assertThat(info.path("targets").findValuesAsString("to"))
        .contains("fpuzzles", "penpa", "sudokupad", "sudokumaker", "puzzlink");
    assertThat(info.path("annotations").findValuesAsString("type"))
        .containsExactly("latin", "distinct-regions", "cage");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "fpuzzles", "penpa", "sudokupad"})
  void noSolutionLeavesNoTrace(String to) {
    String link =
        Samples.sudokuPad(
            4,
            "`backup`:{`rows`:[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]},`metadata`:{`solution`:`"
                + DIGITS
                + "`,`msgcorrect`:`The code is 4321`}");
    String output = Run.of("convert", link, "--no-solution", "--to", to).out().strip();
    assertThat(Pangrid.read(output).solution().isEmpty()).isTrue();
    assertThat((to.equals("json") ? output : Samples.payload(output)).replaceAll("[\\s,\"]", ""))
        .doesNotContain("4321", "sclN4");
    assertThat(output).doesNotContain("&a=");
  }
}
