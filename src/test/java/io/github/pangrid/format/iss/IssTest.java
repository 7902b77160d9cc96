package io.github.pangrid.format.iss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Kinds;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Percent;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected texts are those of ISS's own parser, and the keys those of its {@code fnToKey}. */
class IssTest {
  private static final String ADDRESS = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

  private static String script(Puzzle puzzle) {
    String link = Pangrid.write(puzzle, Format.ISS).text();
    assertThat(link).startsWith(ADDRESS);
    assertThat(link.substring(ADDRESS.length())).matches("[\\w.~%-]+");
    return Percent.decode(link.substring(ADDRESS.length()));
  }

  private static List<String> losses(Puzzle puzzle) {
    return Samples.losses(Pangrid.write(puzzle, Format.ISS));
  }

  /** A 4×4 sudoku with these annotations. */
  private static Puzzle with(String annotations) {
    return Samples.sudoku(
            4,
            Samples.puzzle(4, 4, "`annotations`:[" + annotations + "]")
                .clues(Clue.class)
                .toArray(Clue[]::new))
        .build();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{`type`:`between`,`cells`:[`r1c1`,`r1c2`]}",
        "{`type`:`skyscraper`,`cell`:`r0c1`,`direction`:`down`,`value`:5}"
      })
  void aClueOnWhichTheSolverWouldFailIsLeftOut(String clue) {
    assertThat(script(with(clue))).isEqualTo(".Shape~4x4");
    assertThat(losses(with(clue))).singleElement().asString().startsWith("dropped");
  }

  @Test
  void aSudokuIsItsShapeAndItsGivens() {
    Puzzle puzzle = Samples.sudoku(6).givens(Samples.digits(6, "1......5")).build();

    assertThat(script(puzzle)).isEqualTo(".Shape~6x6.~R1C1_1.~R2C2_5");
    assertThat(losses(puzzle)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
          {`type`:`thermometer`,`cells`:[`r1c2`,`r1c1`]}                 | .Thermo~R1C2~R1C1
          {`type`:`slow-thermometer`,`cells`:[`r1c1`,`r2c2`]}            | .Pair~vzI~_slow-thermo~R1C1~R2C2
          {`type`:`whisper`,`cells`:[`r1c1`,`r1c2`]}                     | .Whisper~2~R1C1~R1C2
          {`type`:`parity`,`cells`:[`r1c1`,`r1c2`]}                      | .Modular~2~R1C1~R1C2
          {`type`:`renban`,`cells`:[`r1c1`,`r1c2`,`r2c2`,`r1c1`]}        | .Renban~R1C1~R1C2~R2C2
          {`type`:`region-sum`,`cells`:[`r1c2`,`r1c3`,`r2c2`,`r1c2`]}    | .RegionSumLine~R1C3~R2C2~R1C2
          {`type`:`sequence`,`cells`:[`r1c1`,`r1c2`,`r1c3`]}             | .Sum~0_=_1_-2_1~R1C1~R1C2~R1C3
          {`type`:`arrow`,`bulb`:[`r1c1`],`lines`:[[`r1c1`,`r2c2`]]}     | .Arrow~R1C1~R2C2
          {`type`:`cage`,`cells`:[`r1c1`,`r1c2`],`sum`:3,`unique`:true}  | .Cage~3~R1C1~R1C2
          {`type`:`cage`,`cells`:[`r1c1`,`r1c2`],`sum`:3}                | .Sum~3~R1C1~R1C2
          {`type`:`inequality`,`cells`:[`r1c1`,`r1c2`]}                  | .GreaterThan~R1C2~R1C1
          {`type`:`difference`,`cells`:[`r1c1`,`r1c2`]}                  | .WhiteDot~R1C1~R1C2
          {`type`:`ratio`,`cells`:[`r1c1`,`r1c2`],`value`:3}             | .Pair~EE~_ratio-3~R1C1~R1C2
          {`type`:`minimum`,`cell`:`r1c1`}                               | .GreaterThan~R1C2~R1C1.GreaterThan~R2C1~R1C1
          {`type`:`even`,`cell`:`r1c1`}                                  | .~R1C1_2_4
          {`type`:`diagonal`,`from`:`r1c4`,`to`:`r4c1`}                  | .Diagonal~1
          {`type`:`diagonal`,`from`:`r1c2`,`to`:`r2c3`}                  | .AllDifferent~R1C2~R2C3
          {`type`:`sum-line`,`cells`:[`r1c1`,`r1c2`,`r2c2`,`r1c1`]}      | .SumLine~10~R1C1~R1C2~R2C2~LOOP
{`type`:`counting-circles`,`form`:`circles`,`cells`:[`r1c1`,`r2c3`]} | .CountingCircles~R1C1~R2C3
{`type`:`split-pea`,`cells`:[`r1c1`,`r1c2`,`r1c3`]} | .Or.Sum~0_=_-10_1_-1~R1C1~R1C2~R1C3.Sum~0_=_-1_1_-10~R1C1~R1C2~R1C3.End
{`type`:`non-consecutive`} | .AntiConsecutive
          {`type`:`non-consecutive`},{`type`:`negative-ratio`}           | .StrictKropki
          {`type`:`x-sum`,`cell`:`r5c2`,`value`:6}                       | .XSum~C2~~6
          {`type`:`little-killer`,`cell`:`r0c1`,`direction`:`down-right`,`value`:6} | .LittleKiller~6~R3C4
          {`type`:`little-killer`,`cell`:`r0c3`,`direction`:`down-right`,`value`:2} | .Sum~2~R1C4
""")
  void eachClueHasItsOwnWord(String annotations, String expected) {
    assertThat(script(with(annotations))).isEqualTo(".Shape~4x4" + expected);
    assertThat(losses(with(annotations))).isEmpty();
  }

  @Test
  void aSecondSandwichOnOneRowDoesNotReplaceTheFirst() {
    assertThat(
            script(
                with(
                    "{`type`:`sandwich`,`cell`:`r1c0`,`value`:2},{`type`:`sandwich`,`cell`:`r1c5`,`value`:3}")))
        .isEqualTo(".Shape~4x4.Sandwich~2~R1.Lunchbox~3~R1C4~R1C3~R1C2~R1C1");
  }

  @Test
  void oneNegativeRuleAloneSparesTheEdgesWithADot() {
    assertThat(script(with("{`type`:`non-consecutive`},{`type`:`ratio`,`cells`:[`r1c2`,`r1c3`]}")))
        .contains("~R1C1~R1C2~~", "~~R1C3~R1C4~~", "~R2C1~R2C2~R2C3~R2C4~")
        .doesNotContain("AntiConsecutive", "Strict");
  }

  @Test
  void aJigsawTakesTheBoxesAway() {
    List<List<Cell>> regions =
        Stream.of(
                "r1c1 r1c2 r1c3 r2c1",
                "r1c4 r2c2 r2c3 r2c4",
                "r3c1 r3c2 r4c1 r4c2",
                "r3c3 r3c4 r4c3 r4c4")
            .map(Samples::cells)
            .toList();

    assertThat(script(Samples.sudoku(4).grid(Grid.square(4, 4).withRegions(regions)).build()))
        .isEqualTo(".Shape~4x4.NoBoxes.Jigsaw~0001011122332233");
  }

  @Test
  void sudokusRulesAreNotAssumed() {
    assertThat(
            script(
                Samples.puzzle(2, 3, "`annotations`:[{`type`:`latin`,`from`:`r1c1`,`to`:`r1c3`}]")))
        .isEqualTo(".Shape~2x3~1-3~Raw.AllDifferent~R1C1~R1C2~R1C3");
  }

  @Test
  void overlappingRegionsWithMoreDigitsThanARowNeedARawGrid() {
    Puzzle puzzle =
        Samples.puzzle(
            3,
            3,
            "`annotations`:[{`type`:`latin`,`from`:`r1c1`,`to`:`r3c3`},{`type`:`extra-region`,`cells`:[`r1c1`,`r1c2`,`r2c1`,`r2c2`]},{`type`:`extra-region`,`cells`:[`r1c2`,`r1c3`,`r2c2`,`r2c3`]}]");

    assertThat(
            script(
                puzzle.toBuilder()
                    .grid(puzzle.grid().withDigits(List.of("1", "2", "3", "4")))
                    .build()))
        .startsWith(".Shape~3x3~1-4~Raw.AllDifferent~R1C1~R1C2~R1C3.");
  }

  @Test
  void digitsMayStartAtZero() {
    Puzzle puzzle =
        Samples.sudoku(4)
            .grid(Grid.sudoku(4).withDigits(List.of("0", "1", "2", "3")))
            .givens(Samples.digits(4, "0"))
            .build();

    assertThat(script(puzzle)).isEqualTo(".Shape~4x4~0-3.~R1C1_0");
    assertThat(losses(puzzle)).isEmpty();
  }

  @Test
  void lettersBecomeNumbersAndLoseTheirArithmetic() {
    Puzzle puzzle =
        with("{`type`:`odd`,`cell`:`r2c2`},{`type`:`anti-king`}").toBuilder()
            .grid(Grid.sudoku(4).withDigits(List.of("W", "X", "Y", "Z")))
            .givens(Samples.digits(4, "Y"))
            .build();

    assertThat(script(puzzle)).isEqualTo(".Shape~4x4.~R1C1_3.AntiKing");
    assertThat(losses(puzzle)).containsExactly("dropped odd", "approximated digits");
  }

  @Test
  void rowsPastTheNinthAreLetters() {
    assertThat(script(Samples.sudoku(16).givens(Map.of(new Cell(10, 16), "12")).build()))
        .isEqualTo(".Shape~16x16.~RaCg_12");
  }

  @Test
  void aLargerBoardIsRefused() {
    assertThatThrownBy(() -> script(Samples.sudoku(25).build()))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining("at most 16");
  }

  static List<Clue> kinds() {
    return Kinds.at(new Cell(2, 2), 9);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void eachKindIsWrittenOrReported(Clue clue) {
    Puzzle plain = Samples.sudoku(9).build();
    Puzzle puzzle = Samples.sudokuWith(9, clue);
    boolean written =
        plain.clues(Clue.class).contains(clue) || !script(puzzle).equals(script(plain));

    assertThat(losses(puzzle)).isEqualTo(written ? List.of() : List.of("dropped " + clue.type()));
  }

  @Test
  void whatIssCannotHoldIsDropped() {
    assertThat(losses(Samples.fixture("every-mark"))).contains("dropped drawing");
    assertThat(losses(Samples.fixture("fog"))).contains("dropped fog");
    assertThat(losses(Samples.fixture("tile-mover"))).contains("dropped tile");
    assertThat(Pangrid.write(Samples.fixture("classic"), Format.ISS).answerCheck())
        .isEqualTo(AnswerCheck.GONE);
  }

  @ParameterizedTest
  @CsvSource({"Normal sudoku rules apply., setting", "The corners add up to 7., dropped"})
  void rulesAreLostOnlyWhereTheySayMoreThanTheClues(String rules, String kind) {
    assertThat(
            losses(
                Samples.sudoku(4)
                    .metadata(Metadata.NONE.with(Metadata.Field.RULES, rules))
                    .build()))
        .containsExactly(kind + " rules");
  }
}
