package io.github.pangrid.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.Solutions;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Json;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.AnswerCheck;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerCheckTest {
  private static final String DIGITS = "1234341221434321";
  private static final String TWO_SHADED = "[[`18`,`19`],[],[],[],[],[]]";

  private static String stored(Output sudokuPad) {
    return Json.parse(Samples.payload(sudokuPad.text()))
        .path("metadata")
        .path("solution")
        .asString("");
  }

  @Test
  void penpasStringIsSortedAsTextAndLeavesGivensOut() {
    Puzzle puzzle =
        Samples.sudoku(9)
            .givens(Samples.digits(9, "1"))
            .solution(
                Solution.ofDigits(
                    Solutions.ofPlainSudoku(
                            Samples.sudoku(9).givens(Samples.digits(9, "123456789")).build(), 1)
                        .get(0)))
            .build();
    String key = Samples.answerKey(Pangrid.write(puzzle, Format.PENPA).text());
    assertThat(key)
        .startsWith("[[],[],[],[],[\"100,")
        .endsWith("\"],[]]")
        .contains("\"29,2\",\"30,3\"")
        .doesNotContain(" ", "\"28,");
    assertThat(key.indexOf("\"106,")).isLessThan(key.indexOf("\"29,"));
    assertThat(stored(Pangrid.write(Samples.through(puzzle, Format.PENPA), Format.SUDOKUPAD)))
        .hasSize(81)
        .startsWith("123456789");
  }

  @Test
  void answersOfTwoDigits() {
    Map<Cell, String> digits = new TreeMap<>();
    Grid.sudoku(16)
        .cells()
        .forEach(
            cell ->
                digits.put(
                    cell,
                    Integer.toString(
                        (cell.col() - 1 + (cell.row() - 1) * 4 + (cell.row() - 1) / 4) % 16 + 1)));
    Puzzle puzzle = Samples.sudoku(16).solution(Solution.ofDigits(digits)).build();
    for (Format format : List.of(Format.JSON, Format.FPUZZLES, Format.PENPA)) {
      assertThat(Samples.through(puzzle, format).solution().digits()).isEqualTo(digits);
    }
    Output link = Pangrid.write(puzzle, Format.SUDOKUPAD);
    assertThat(stored(link)).hasSize(256).startsWith("123456789???????");
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WEAKER);
  }

  @Test
  void zeroIsADigit() {
    Puzzle puzzle =
        Samples.sudoku(4)
            .givens(Samples.digits(4, "0"))
            .solution(Solution.ofDigits(Samples.digits(4, "0123230110323210")))
            .build();
    for (Format format : Samples.LINKS) {
      assertThat(Diff.between(puzzle, Samples.through(puzzle, format))).as(format.id()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0000000000000000", "................"})
  void aBlankSolutionIsNone(String blank) {
    Output link =
        Pangrid.write(
            Pangrid.read(Samples.sudokuPad(4, "`metadata`:{`solution`:`" + blank + "`}")),
            Format.SUDOKUPAD);
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.NONE);
    assertThat(stored(link)).isEmpty();
  }

  @Test
  void anyAndEmptyAreKeptApart() {
    Puzzle puzzle =
        Pangrid.read(Samples.sudokuPad(4, "`metadata`:{`solution`:`?.34341221434321`}"));
    assertThat(List.of(puzzle.solution().any(), puzzle.solution().empty()))
        .containsExactly(Samples.cells("r1c1"), Samples.cells("r1c2"));
    Output penpa = Pangrid.write(puzzle, Format.PENPA);
    assertThat(Samples.losses(penpa)).contains("dropped solution");
    assertThat(penpa.text()).doesNotContain("&a=");
  }

  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "SUDOKUPAD"})
  void noDigitCheckIsMadeUpForShading(Format format) {
    Output link = Pangrid.write(Pangrid.read(Samples.penpa("", "{}", "{}", TWO_SHADED)), format);
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.GONE);
    assertThat(Samples.losses(link)).contains("dropped solution");
    assertThat(Samples.payload(link.text())).doesNotContain("solution");
  }

  @Test
  void alternativesSurviveInPenpaAndTheDigitsElsewhere() {
    Solution edges =
        Solution.builder()
            .edges(List.of(Segment.edgeBetween(Samples.cell("r1c1"), Samples.cell("r1c2"))))
            .build();
    Puzzle puzzle =
        Puzzle.builder(Grid.square(4, 4))
            .solution(
                Solution.builder()
                    .digits(Samples.digits(4, DIGITS))
                    .alternatives(List.of(edges))
                    .build())
            .build();
    Solution back = Samples.through(puzzle, Format.PENPA).solution();
    assertThat(
            Stream.concat(
                Stream.of(back.toBuilder().alternatives(List.of()).build()),
                back.alternatives().stream()))
        .containsExactlyInAnyOrder(edges, Solution.ofDigits(Samples.digits(4, DIGITS)));
    Output link = Pangrid.write(puzzle, Format.SUDOKUPAD);
    assertThat(stored(link)).isEqualTo(DIGITS);
    assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WEAKER);
  }

  @Test
  void aCellThatTheProblemShadesGreyIsLeftOutOfTheString() {
    Puzzle puzzle =
        Pangrid.read(Samples.penpa("", "{`surface`:{`18`:1,`19`:2}}", "{}", "")).toBuilder()
            .solution(
                Solution.builder()
                    .shading(
                        List.of(
                            new Shading(
                                Samples.cells("r1c1 r1c2"), List.of(Color.rgb(0x444444)), "")))
                    .build())
            .build();
    assertThat(Samples.answerKey(Pangrid.write(puzzle, Format.PENPA).text()))
        .isEqualTo("[[\"19\"],[],[],[],[],[]]");
  }

  @Test
  void capitalsAreStoredSmallOnlyUnderTheAlphabetTag() {
    Puzzle plain =
        Puzzle.builder(Grid.square(4, 4))
            .solution(Solution.ofDigits(Samples.digits(4, "A")))
            .build();
    Puzzle tagged = plain.toBuilder().metadata(Metadata.NONE.withTags(List.of("alphabet"))).build();
    assertThat(Samples.answerKey(Pangrid.write(plain, Format.PENPA).text())).contains("18,A");
    assertThat(Samples.answerKey(Pangrid.write(tagged, Format.PENPA).text())).contains("18,a");
    Puzzle edited =
        Pangrid.read(
            Pangrid.write(tagged, Format.PENPA, WriteOptions.DEFAULTS.withEditable(true)).text());
    assertThat(edited.metadata().tags()).containsExactly("alphabet");
    assertThat(edited.solution().digits()).containsValue("A");
  }

  private static Puzzle answered(String entries) {
    return Puzzle.builder(Grid.square(4, 4))
        .solution(Solution.ofDigits(Samples.digits(4, entries)))
        .build();
  }

  private static Puzzle shaded(Puzzle puzzle) {
    Shading shading = new Shading(Samples.cells("r4c4"), List.of(Color.BLACK), "");
    return puzzle.toBuilder()
        .solution(puzzle.solution().toBuilder().shading(List.of(shading)).build())
        .build();
  }

  /** Penpa+ passes a solver whose entries equal any one list, if header field 20 says so. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "z5|[[`18,z`,`19,5`],[`18,Z`,`19,5`]]",
        "AB|[[`18,A`,`19,B`],[`18,a`,`19,b`]]",
        "Ab|[[`18,A`,`19,b`],[`18,a`,`19,b`],[`18,A`,`19,B`]]"
      })
  void penpaGetsAListForEachCase(String entries, String key) {
    Puzzle puzzle = answered(entries);
    Puzzle back = Samples.through(puzzle, Format.PENPA);
    assertThat(back.solution()).isEqualTo(puzzle.solution());
    for (Puzzle each : List.of(puzzle, back)) {
      Output link = Pangrid.write(each, Format.PENPA);
      assertThat(Samples.answerKey(link.text())).isEqualTo(Samples.json(key));
      assertThat(Samples.payload(link.text())).contains(",OFF,true\n", "\"sol_or_number\":true");
      assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WHOLE);
      assertThat(link.losses()).isEmpty();
    }
  }

  @Test
  void anAnswerOfLettersAloneGetsPenpasAlphabetTag() {
    Puzzle withGiven = answered("abc").toBuilder().givens(Samples.digits(4, "..C")).build();
    for (Puzzle puzzle : List.of(withGiven, shaded(answered("AB")))) {
      Output link = Pangrid.write(puzzle, Format.PENPA);
      assertThat(Samples.answerKey(link.text())).contains(Samples.json(",[`18,a`,`19,b`],"));
      assertThat(Samples.payload(link.text())).contains("[\"alphabet\"]");
      assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WHOLE);
      assertThat(link.losses()).isEmpty();
    }
  }

  @Test
  void lettersThatPenpaCannotCheckFullyWeakenTheCheck() {
    Puzzle tagged =
        answered("z5").toBuilder().metadata(Metadata.NONE.withTags(List.of("alphabet"))).build();
    for (Puzzle puzzle : List.of(shaded(answered("z5")), tagged)) {
      Output link = Pangrid.write(puzzle, Format.PENPA);
      assertThat(link.answerCheck()).isEqualTo(AnswerCheck.WEAKER);
      assertThat(Samples.losses(link)).contains("dropped solution");
    }
  }

  @Test
  void aCaseThatMattersStays() {
    String key = "[[],[],[],[],[`18,A`,`19,b`],[]]";
    Puzzle fromPenpa = Pangrid.read(Samples.penpa("", "{}", "{}", key));
    assertThat(Samples.answerKey(Pangrid.write(fromPenpa, Format.PENPA).text()))
        .isEqualTo(Samples.json(key));
    assertThat(Samples.answerKey(Pangrid.write(answered("Aa"), Format.PENPA).text()))
        .isEqualTo(Samples.json("[[],[],[],[],[`18,A`,`19,a`],[]]"));
  }

  @Test
  void aCheckThatNobodyCouldPassIsNotWritten() {
    String cut = Samples.sudokuPad(4, "`metadata`:{`solution`:`123434122143432`}");
    String contradicting =
        Samples.sudokuPad(2, "`cells`:[[{`value`:2},{}],[{},{}]],`metadata`:{`solution`:`1221`}");
    assertThat(Samples.warnings(cut).toString()).contains("15 entries for 16 cells");
    assertThat(Samples.warnings(contradicting).toString()).contains("r1c1");
    for (String link : List.of(cut, contradicting)) {
      assertThat(stored(Pangrid.write(Pangrid.read(link), Format.SUDOKUPAD))).isEmpty();
      assertThat(Pangrid.write(Pangrid.read(link), Format.PENPA).text()).doesNotContain("&a=");
    }
  }

  @Test
  void anEditLinksAnswerNeverShowsToASolver() {
    Puzzle solved =
        Samples.sudoku(4).solution(Solution.ofDigits(Samples.digits(4, DIGITS))).build();
    Puzzle puzzle =
        Pangrid.read(
            Pangrid.write(solved, Format.PENPA, WriteOptions.DEFAULTS.withEditable(true)).text());
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).doesNotContain("<text");
    for (Format format : Samples.LINKS) {
      Puzzle back = Samples.through(puzzle, format);
      assertThat(back.givens()).isEmpty();
      assertThat(back.progress().isEmpty()).isTrue();
      assertThat(back.solution().digits()).isEqualTo(solved.solution().digits());
    }
  }
}
