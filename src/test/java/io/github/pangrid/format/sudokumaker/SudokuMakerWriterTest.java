package io.github.pangrid.format.sudokumaker;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Json;
import io.github.pangrid.inspect.Facts;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Custom;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.Loss;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The expected fields and numbers follow the app's own format. */
class SudokuMakerWriterTest {
  private static final WriteOptions EDITING = WriteOptions.DEFAULTS.withEditable(true);

  private static Output write(Puzzle puzzle) {
    return Pangrid.write(puzzle, Format.SUDOKUMAKER, EDITING.withVerification(true));
  }

  private static JsonNode root(Output link) {
    return Json.parse(Samples.payload(link.text())).path("puzzle");
  }

  private static List<JsonNode> constraints(Puzzle puzzle, int type) {
    return root(write(puzzle))
        .path("constraints")
        .valueStream()
        .filter(each -> each.path("type").asInt() == type)
        .toList();
  }

  private static JsonNode json(String text) {
    return Json.parse(Samples.json(text));
  }

  private static Puzzle sudoku(String fields) {
    Puzzle parts = Samples.puzzle(6, 6, fields);
    Puzzle board = Samples.sudoku(6).build();
    return parts.toBuilder()
        .grid(board.grid())
        .annotations(
            Stream.concat(board.annotations().stream(), parts.annotations().stream()).toList())
        .build();
  }

  private static Puzzle fromTheApp(String constraints) {
    return Pangrid.read(
        Samples.json(
            "{`formatVersion`:`1.5.0`,`puzzle`:{`size`:4,`constraints`:[" + constraints + "]}}"));
  }

  @Test
  void aLinkStartsAsTheAppDemands() {
    Output link = write(Samples.fixture("classic"));
    assertThat(link.text()).matches("https://sudokumaker\\.app/\\?puzzle=N4IgZg9g[A-Za-z0-9%-]+");
    assertThat(Samples.payload(link.text())).startsWith("{\"formatVersion\":\"1.5.0\",");
    assertThat(root(link).path("constraints").findValuesAsString("type")).startsWith("0", "1");
    assertThat(link.losses()).noneMatch(loss -> loss.kind().changesPuzzle());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "`xv`,`cells`:[`r1c1`,`r2c1`],`value`:5|202|clues|[{`value`:5,`edge`:6}]",
        "`ratio`,`cells`:[`r2c2`,`r2c3`]|201|clues|[{`value`:2,`edge`:14}]",
        "`negative-xv`|202|negative|[5,10]",
        "`quadruple`,`cells`:[`r1c2`,`r1c3`,`r2c2`,`r2c3`],`digits`:[`1`]|303|clues|[{`corner`:9,`digits`:[1]}]",
        "`little-killer`,`cell`:`r0c3`,`direction`:`down-left`,`value`:4|500|clues|[{`value`:4,`outerCell`:3,`diagonal`:1}]",
        "`sandwich`,`cell`:`r2c7`,`value`:0|501|clues|[{`value`:0,`outerCell`:23}]",
        "`cage`,`cells`:[`r2c1`],`unique`:true|301|cages|[{`cells`:[6],`value`:0}]",
        "`whisper`,`cells`:[`r1c1`,`r1c2`]|401|minDifference|3",
        "`entropic`,`cells`:[`r1c1`,`r1c2`]|406|groups|[6,24,96]",
        "`mixed-line`,`cells`:[`r1c1`,`r1c2`],`groups`:[[1],[2,3]]|406|groups|[2,12]",
        "`mixed-blocks`,`groups`:[[1,2],[3,4]]|16|groups|[6,24]",
        "`region-total`,`cells`:[`r1c1`,`r1c2`]|404|singleRegionTotals|true",
        "`look-and-say`,`form`:`cage`,`cells`:[`r2c1`],`digits`:[1,3]|304|cages|[{`cells`:[6],`value`:`13`}]",
        "`neighbours`,`reach`:`side`,`measure`:`sum`,`numbers`:[10],`denied`:true,`unless`:[`xv`]|202|negative|[10]",
        "`neighbours`,`reach`:`side`,`measure`:`difference`,`numbers`:[3],`denied`:true|200|negative|[3]",
        "`x-sum`,`cell`:`r0c3`,`direction`:`down-left`,`value`:4|502|clues|[{`value`:4,`outerCell`:3,`diagonal`:1}]",
        "`slow-thermometer`,`cells`:[`r1c2`,`r1c1`]|300|slow|true",
        "`clone`,`cells`:[`r1c1`,`r1c2`],`copy`:[`r3c3`,`r3c4`]|302|groups|[[0,14],[1,15]]",
        "`renban`,`cells`:[`r1c1`,`r1c2`],`style`:{`color`:`#123456`,`width`:0.2}|400|style|{`color`:`#123456`,`thickness`:0.2}"
      })
  void cluesAreNative(String clue, int type, String field, String expected) {
    Puzzle puzzle = sudoku("`annotations`:[{`type`:" + clue + "}]");
    assertThat(constraints(puzzle, type))
        .extracting(each -> each.path(field))
        .containsExactly(json(expected));
    assertThat(write(puzzle).losses()).isEmpty();
  }

  @Test
  void aNegativeRuleSharesTheConstraintOfItsDots() {
    Pair dot = new Pair(Pair.Kind.DIFFERENCE, cell("r1c1"), cell("r1c2"), null);
    assertThat(constraints(Samples.sudoku(6, Global.NON_CONSECUTIVE, dot).build(), 200))
        .containsExactly(json("{`type`:200,`clues`:[{`value`:1,`edge`:1}],`negative`:[1]}"));
    assertThat(constraints(Samples.sudokuWith(6, Global.NON_CONSECUTIVE), 15)).hasSize(1);
  }

  @Test
  void aLookThatTheAppLacksIsDrawnBesideAnInvisibleClue() {
    Puzzle puzzle =
        sudoku(
            "`annotations`:[{`type`:`thermometer`,`cells`:[`r1c1`,`r1c2`],`style`:{`fill`:`#ff0000`}}]");
    assertThat(constraints(puzzle, 300))
        .extracting(each -> each.at("/style/color").asString())
        .containsExactly("#00000000");
    assertThat(constraints(puzzle, 2002))
        .extracting(each -> each.at("/params/0/fill").asString())
        .containsExactly("#ff0000");
    assertThat(write(puzzle).losses()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "`neighbours`,`reach`:`side`,`measure`:`sum`,`numbers`:[5,10],`denied`:true",
        "`neighbours`,`reach`:`side`,`measure`:`ratio`,`numbers`:[2,3],`denied`:true",
        "`mixed-line`,`cells`:[`r1c1`,`r1c2`],`groups`:[[1,4],[2,5],[3,6]]"
      })
  void aRuleThatIsSpelledLikeAnotherComesBackAsItself(String clue) {
    Puzzle puzzle = sudoku("`annotations`:[{`type`:" + clue + "}]");
    assertThat(Pangrid.read(write(puzzle).text()).clues(Clue.class))
        .isEqualTo(puzzle.clues(Clue.class));
  }

  @Test
  void aLineStaysOverItsWhiteCasing() {
    Puzzle puzzle =
        sudoku(
"""
`annotations`:[{`type`:`renban`,`cells`:[`r1c1`,`r1c2`,`r1c3`],`drawn`:false,`inferred`:true,`id`:`a`},
{`type`:`odd`,`cell`:`r5c5`,`inferred`:true}],`marks`:[
{`type`:`path`,`layer`:`lines`,`points`:[[0.5,0.5],[2.5,0.5]],`stroke`:`#ffffff`,`strokeWidth`:0.2},
{`type`:`path`,`layer`:`lines`,`points`:[[0.5,0.5],[2.5,0.5]],`stroke`:`#ff00ffa0`,`strokeWidth`:0.15,`of`:`a`}]
""");
    assertThat(constraints(puzzle, 2000))
        .extracting(each -> each.at("/style/color").asString())
        .containsExactly("#ffffff", "#ff00ffa0");
    assertThat(write(puzzle).losses()).isEmpty();
  }

  @Test
  void aDiagonalIsDrawnAgainOverALineThatWouldHideIt() {
    Puzzle puzzle =
        sudoku(
"""
`annotations`:[{`type`:`diagonal`,`from`:`r1c1`,`to`:`r6c6`}],`marks`:[
{`type`:`path`,`layer`:`lines`,`points`:[[0.5,0.5],[3.5,3.5]],`stroke`:`#ff0000`,`strokeWidth`:0.2}]
""");
    assertThat(constraints(puzzle, 10)).hasSize(1);
    assertThat(constraints(puzzle, 2000))
        .extracting(each -> each.at("/style/color").asString())
        .containsExactlyInAnyOrder("#ff0000", "#34bbe6");
    assertThat(write(puzzle).losses()).isEmpty();
  }

  @Test
  void rowsAndColumnsOfAPartOfTheBoardAreHiddenCages() {
    Latin block = new Latin(cell("r2c2"), cell("r4c4"));
    Puzzle puzzle =
        Puzzle.builder(Grid.square(5, 5)).annotations(List.of(new Annotation(block))).build();
    assertThat(root(write(puzzle)).path("maxDigit").asInt()).isEqualTo(3);
    assertThat(constraints(puzzle, 301))
        .singleElement()
        .matches(each -> each.path("cages").size() == 6);
    assertThat(Pangrid.read(write(puzzle).text()).isSameAs(puzzle)).isTrue();
  }

  @Test
  void aKillerCageWithALabelIsTwoCagesThatComeBackAsOne() {
    Puzzle puzzle = Samples.sudokuWith(6, new Cage(cells("r1c1 r1c2"), null, "A", true));
    assertThat(constraints(puzzle, 301)).hasSize(1);
    assertThat(constraints(puzzle, 2001)).hasSize(1);
    assertThat(Pangrid.read(write(puzzle).text()).isSameAs(puzzle)).isTrue();
  }

  @Test
  void onlyALinkForEditingHoldsTheSolution() {
    Puzzle puzzle =
        Samples.sudoku(4)
            .givens(Samples.digits(4, "1"))
            .solution(Solution.ofDigits(Samples.digits(4, "1234341221434321")))
            .build();
    Output plain = Pangrid.write(puzzle, Format.SUDOKUMAKER);
    assertThat(root(plain).findValuesAsString("value")).containsExactly("1");
    assertThat(root(plain).has("export")).isFalse();
    assertThat(plain.answerCheck()).isEqualTo(AnswerCheck.GONE);
    assertThat(plain.losses()).extracting(Loss::what).containsExactly("solution");
    assertThat(String.join("", root(write(puzzle)).findValuesAsString("value")))
        .isEqualTo("1234341221434321");
    assertThat(write(puzzle).answerCheck()).isEqualTo(AnswerCheck.WHOLE);
  }

  @Test
  void cellsThatTakeAnythingOrNothingKeepTheirMeaning() {
    Solution solution =
        Solution.builder()
            .digits(Samples.digits(2, "12"))
            .any(cells("r2c1"))
            .empty(cells("r2c2"))
            .build();
    Output link = write(Puzzle.builder(Grid.square(2, 2)).solution(solution).build());
    assertThat(root(link).at("/export/sudokuPad/solution/value").asString()).isEqualTo("12?.");
    assertThat(Pangrid.read(link.text()).solution()).isEqualTo(solution);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{`type`:1000,`definition`:{`name`:`Mine`,`backend`:{`code`:`throw"
            + " 1`}},`input`:{`groups`:[{`cells`:[3]}]}}",
        "{`type`:16,`groups`:[6,12],`name`:`Overlapping`}"
      })
  void aConstraintOfNoKindGoesHomeAndIsALossElsewhere(String constraint) {
    Puzzle stored =
        Samples.through(fromTheApp(constraint), Format.JSON).toBuilder().sources(List.of()).build();
    assertThat(root(write(stored)).path("constraints")).contains(json(constraint));
    assertThat(write(stored).losses()).isEmpty();
    for (Format other : List.of(Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD, Format.SVG)) {
      assertThat(Pangrid.write(stored, other).losses())
          .as(other.id())
          .anyMatch(loss -> loss.kind() == Loss.Kind.DROPPED);
    }
  }

  @Test
  void aLineWithARuleOfItsOwnIsNotDrawnTwice() {
    Puzzle puzzle = fromTheApp("{`type`:406,`lines`:[[0,1]],`groups`:[6,12]}");
    assertThat(constraints(puzzle, 406)).hasSize(1);
    assertThat(constraints(puzzle, 2000)).isEmpty();
  }

  @Test
  void aConstraintThatTheAppWouldRefuseIsLeftOutAndReported() {
    Puzzle puzzle = Samples.sudokuWith(4, new Custom("sudokumaker", "Odd one", "{\"type\":77777}"));
    assertThat(constraints(puzzle, 77777)).isEmpty();
    assertThat(write(puzzle).losses()).extracting(Loss::kind).containsExactly(Loss.Kind.DROPPED);
  }

  @Test
  void whatWasSwitchedOffGoesHomeOnlyForEditing() {
    Puzzle puzzle = fromTheApp("{`type`:13,`disabled`:true}");
    assertThat(constraints(puzzle, 13)).containsExactly(json("{`type`:13,`disabled`:true}"));
    assertThat(root(Pangrid.write(puzzle, Format.SUDOKUMAKER)).findValues("disabled")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tile-mover", "cycles", "cycles-small"})
  void tilesAndCyclesKeepTheirMeaningEvenWithoutRules(String name) {
    Puzzle stated = Samples.fixture(name);
    for (Puzzle puzzle : List.of(stated, stated.toBuilder().metadata(Metadata.NONE).build())) {
      assertThat(Facts.of(Pangrid.read(write(puzzle).text()))).isEqualTo(Facts.of(puzzle));
    }
  }

  @Test
  void fogKeepsItsTriggers() {
    Fog fog =
        new Fog(cells("r1c1"), false, List.of(new Fog.Trigger(cells("r1c1 r1c2"), cells("r4c4"))));
    Puzzle puzzle = Samples.sudoku(4).fog(fog).build();
    assertThat(constraints(puzzle, 4001))
        .containsExactly(
            json(
                "{`type`:4001,`triggers`:[{`label`:`1`,`cells`:[0,1]}],`effects`:[{`label`:`1`,`cells`:[15]}]}"));
    assertThat(Pangrid.read(write(puzzle).text()).fog()).isEqualTo(fog);
  }

  @ParameterizedTest
  @ValueSource(strings = {"every-clue", "every-mark", "fog", "loop"})
  void readingBackFindsNothingThatWasNotReported(String name) {
    Puzzle puzzle = Samples.fixture(name);
    assertThat(write(puzzle).losses())
        .isEqualTo(Pangrid.write(puzzle, Format.SUDOKUMAKER, EDITING).losses());
  }

  @Test
  void aBoardOfOtherShapesIsRefused() {
    Puzzle hex = Pangrid.read(Samples.text(Samples.FIXTURES.resolve("format-1/hex.json")));
    assertThatThrownBy(() -> write(hex))
        .hasMessageContaining("Sudoku Maker cannot hold a hex board");
  }
}
