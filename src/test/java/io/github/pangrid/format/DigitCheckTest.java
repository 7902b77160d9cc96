package io.github.pangrid.format;

import static io.github.pangrid.Samples.digits;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.AnswerCheck;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DigitCheckTest {
  private static final String CAPITALS = "ABCDCDABBADCDCBA";

  private static Puzzle answered(Map<Cell, String> answer) {
    return Samples.sudoku(4).solution(Solution.ofDigits(answer)).build();
  }

  private static String storedAnswer(Output link) {
    JsonNode json = Json.parse(Samples.payload(link.text()));
    return json.has("solution")
        ? String.join("", Lenient.texts(json.path("solution")))
        : Lenient.text(json.at("/metadata/solution"));
  }

  @ParameterizedTest
  @EnumSource(names = {"SUDOKUPAD", "FPUZZLES"})
  void sudokuPadGetsTheAnswerInSmallLetters(Format format) {
    Puzzle puzzle = answered(digits(4, CAPITALS)).toBuilder().givens(digits(4, "A")).build();
    Output link = Pangrid.write(puzzle, format);
    assertThat(storedAnswer(link)).isEqualTo("abcdcdabbadcdcba");
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WHOLE);
    assertThat(Pangrid.read(link.text()).isSameAs(puzzle)).isTrue();
  }

  @Test
  void anAnswerInLettersTurnsTheLetterKeysOn() {
    Puzzle puzzle = answered(digits(4, CAPITALS));
    String link = Pangrid.write(puzzle, Format.SUDOKUPAD).text();
    assertThat(link).endsWith("?setting-toolletter=1");
    assertThat(Diff.between(puzzle, Pangrid.read(link))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"α", "+", "🌙", "10"})
  void anEntryThatCannotBeTypedTakesAnything(String entry) {
    Map<Cell, String> answer = digits(4, "1234341221434321");
    answer.put(new Cell(1, 2), entry);
    Output link = Pangrid.write(answered(answer), Format.SUDOKUPAD);
    assertThat(storedAnswer(link)).isEqualTo("1?34341221434321");
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WEAKER);
    assertThat(Samples.losses(link)).containsExactly("approximated solution");
  }

  @Test
  void lettersThatDifferOnlyInCaseWeakenTheCheck() {
    Output link = Pangrid.write(answered(digits(4, "aAbBbBaAAaBbBbAa")), Format.SUDOKUPAD);
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WEAKER);
    assertThat(Samples.losses(link)).containsExactly("dropped solution");
  }

  @Test
  void aSolutionWithoutTheMarginIsFittedToTheBoard() {
    String link =
        Samples.sudokuPad(
            3, "`regions`:[[[1,1],[1,2]],[[2,1],[2,2]]],`metadata`:{`solution`:`1221`}");
    Puzzle puzzle = Pangrid.read(link);
    assertThat(puzzle.solution().digits()).isEqualTo(digits(2, "1221"));
    assertThat(storedAnswer(Pangrid.write(puzzle, Format.SUDOKUPAD))).isEqualTo("....12.21");
  }

  @ParameterizedTest
  @EnumSource(names = {"SUDOKUPAD", "FPUZZLES", "PENPA", "JSON", "SVG"})
  void aSolutionThatFitsNothingIsALossOfEveryWrite(Format format) {
    Puzzle puzzle = Pangrid.read(Samples.sudokuPad(4, "`metadata`:{`solution`:`12345`}"));
    assertThat(Samples.losses(Pangrid.write(puzzle, format))).contains("dropped unread");
  }

  @Test
  void aSolutionTypedIntoSudokuMakersExportIsRead() {
    String file =
        "{`formatVersion`:`1.5.0`,`puzzle`:{`size`:4,`export`:{`sudokuPad`:{`solution`:{`type`:`string`,`value`:`1234341221434321`}}}}}";
    assertThat(Pangrid.read(Samples.json(file)).solution().digits())
        .isEqualTo(digits(4, "1234341221434321"));
  }
}
