package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Remark;
import io.github.pangrid.report.SolveResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SolveTest {
  private static final String KILLER = "fixtures/classic/puzzle.json";
  private static final String ANSWER = "1243341221344321";

  private static String unsolved(String fixture, UnaryOperator<Puzzle.Builder> change) {
    return Pangrid.write(
            change.apply(Samples.fixture(fixture).toBuilder().solution(Solution.NONE)).build(),
            Format.JSON)
        .text();
  }

  private static String killerWith(String givens) {
    return unsolved("classic", puzzle -> puzzle.givens(Samples.digits(4, givens)));
  }

  private static String killerWithRules(String rules) {
    return unsolved(
        "classic", puzzle -> puzzle.metadata(Metadata.NONE.with(Metadata.Field.RULES, rules)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "fog", "tile-mover", "cycles", "cycles-small"})
  void eachExampleHasJustItsStoredSolution(String fixture) {
    Run run = Run.of("solve", "fixtures/" + fixture + "/puzzle.json", "--json", "--timeout", "300");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("\"solutions\":1", "\"stored\":\"same\"", "\"unexplained\":[]");
  }

  @Test
  void showsWhereTwoSolutionsDiffer() {
    Run run = Run.withInput(killerWith("1.....1......3.."), "solve", "-");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("several solutions\n")
        .contains("4 cells (r1c3, r1c4, r3c3, r3c4)")
        .containsPattern("3/4|4/3");
  }

  @Test
  void saysWhetherTheOrderOfTheTilesIsUnique() {
    assertThat(Run.of("solve", "fixtures/tile-mover/puzzle.json").out())
        .contains("orders: 1434242\nthe order of the tiles' numbers is unique");
  }

  @Test
  void aRuleThatIsNotUnderstoodLimitsTheVerdict() {
    String rule = "Each digit is the age of a passing goat.";
    String puzzle = killerWithRules("Normal sudoku rules apply. " + rule);
    assertThat(Run.withInput(puzzle, "solve", "-").out())
        .startsWith("one solution as read")
        .contains("unexplained: " + rule);
    assertThat(Run.withInput(puzzle, "check", "-", "--solution", ANSWER).out())
        .startsWith("valid as far as")
        .contains("unexplained: " + rule);
    assertThat(Run.withInput(puzzle, "convert", "-", "--solve").err())
        .contains("may not be the setter's", rule);
  }

  @Test
  void timeRunningOutIsNoVerdict() {
    Run run =
        Run.of("solve", KILLER.replace("classic", "cycles"), "--json", "--timeout", "0.000000001");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.rows().get(0).get("solutions").isNull()).isTrue();
  }

  @Test
  void aBatchHasARowForEachPuzzleInItsOrder() {
    String list =
        Stream.of(
                killerWith("1.....1...3..3.."),
                killerWith("11.............."),
                killerWith("1.....1......3.."),
                unsolved("loop", puzzle -> puzzle))
            .map(json -> "{\"puzzle\":" + Json.write(Json.parse(json)) + "}")
            .collect(Collectors.joining("\n"));
    List<JsonNode> rows = Run.withInput(list, "solve", "--batch", "-").rows();
    assertThat(rows)
        .extracting(row -> row.path("solutions").asInt(-1))
        .containsExactly(1, 0, 2, -1);
    assertThat(rows.get(0).get("solution").asString()).isEqualTo(ANSWER);
    assertThat(rows.get(3).get("error").asString()).contains("no digits to find");
  }

  @Test
  void convertAddsASolutionOnlyIfItIsUniqueAndNoneIsStored() {
    assertThat(
            Pangrid.read(
                    Run.withInput(killerWith("1.....1...3..3.."), "convert", "-", "--solve").out())
                .solution()
                .digits())
        .isEqualTo(Samples.digits(4, ANSWER));
    Run several = Run.withInput(killerWith("1.....1......3.."), "convert", "-", "--solve");
    assertThat(Pangrid.read(several.out()).solution()).isEqualTo(Solution.NONE);
    assertThat(several.err()).contains("No solution is added: several solutions");
    Solution wrong = Solution.ofDigits(Samples.digits(4, "1".repeat(16)));
    assertThat(
            Pangrid.read(
                    Run.withInput(
                            unsolved("classic", puzzle -> puzzle.solution(wrong)),
                            "convert",
                            "-",
                            "--solve")
                        .out())
                .solution())
        .isEqualTo(wrong);
  }

  @Test
  void printGetsItsPageOfAnswers(@TempDir Path folder) throws IOException {
    Path book = folder.resolve("book.pdf");
    Run.withInput(
        killerWith("1.....1...3..3.."),
        "print",
        "-",
        "--solve",
        "--with-solution",
        "-o",
        book.toString());
    try (PDDocument pdf = Loader.loadPDF(book.toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(2);
    }
  }

  @Test
  void theLibraryChecksSolvesAndCompares() {
    Puzzle killer = Samples.fixture("classic");
    SolveResult solved = Pangrid.solve(killer);
    assertThat(solved.isUnique()).isTrue();
    assertThat(Pangrid.check(killer, solved.solutions().get(0)).valid()).isTrue();
    assertThat(
            Pangrid.check(killer, Solution.ofDigits(Samples.digits(4, "1234341221434321")))
                .violations())
        .extracting(Remark::what)
        .containsExactly("given");
    assertThat(Pangrid.diff(killer, killer.toBuilder().solution(Solution.NONE).build()))
        .extracting(Remark::what)
        .containsExactly("solution");
  }
}
