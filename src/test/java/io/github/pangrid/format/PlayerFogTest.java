package io.github.pangrid.format;

import static io.github.pangrid.Samples.cells;
import static io.github.pangrid.Samples.fpuzzles;
import static io.github.pangrid.Samples.sudokuPad;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which SudokuPad makes fog, from its own links and from f-puzzles links. */
class PlayerFogTest {
  private static final String WORD =
      "`overlays`:[{`center`:[0.2,0.4],`width`:0.25,`height`:0.25,`text`:`FOGLIGHT`}]";

  static List<String> twoCellsLit() {
    return List.of(
        sudokuPad(4, "`cages`:[{`cells`:[[0,1],[0,0]]}]," + WORD),
        sudokuPad(4, "`cages`:[{`cells`:[[0,0]],`value`:`FogLight: r1c2`}]"),
        sudokuPad(
            4, "`triggereffect`:[{`trigger`:{},`effect`:{`type`:`foglight`,`cells`:`r1c1-r1c2`}}]"),
        fpuzzles(
            4, "`cage`:[{`cells`:[`R1C1`,`R1C2`]}],`text`:[{`cells`:[`R1C1`],`value`:`FOGLIGHT`}]"),
        fpuzzles(
            4,
            "`killercage`:[{`cells`:[`R1C1`,`R1C2`]}],`circle`:[{`cells`:[`R1C1`],`value`:`a"
                + " FOGLIGHT`}]"),
        fpuzzles(4, "`killercage`:[{`cells`:[`R1C1`],`value`:`foglight: r1c2`}]"),
        fpuzzles(4, "`cage`:[{`cells`:[`R1C1`],`value`:`FOGLIGHT:r1c2`}]"),
        fpuzzles(
            4,
            "`cage`:[{`cells`:[`R4C4`],`value`:`foglight:"
                + " r1c1`},{`cells`:[`R4C4`],`value`:`foglight: r1c2`}]"));
  }

  @ParameterizedTest
  @MethodSource("twoCellsLit")
  void anInstructionLightsItsCellsAndIsNotDrawn(String link) {
    Puzzle puzzle = Pangrid.read(link);
    assertThat(puzzle.fog()).isNotNull().extracting(Fog::lit).isEqualTo(cells("r1c1 r1c2"));
    assertThat(puzzle.clues(Cage.class)).isEmpty();
    assertThat(puzzle.marks()).isEmpty();
  }

  @Test
  void aPictureShowsNeitherTheWordNorWhatTheFogHides() {
    String cages = "`cages`:[{`cells`:[[0,0],[0,1]]},{`cells`:[[3,2],[3,3]],`value`:`secret`}]";
    assertThat(Pangrid.write(Pangrid.read(sudokuPad(4, cages)), Format.SVG).text())
        .contains("secret");
    assertThat(Pangrid.write(Pangrid.read(sudokuPad(4, cages + "," + WORD)), Format.SVG).text())
        .doesNotContain("secret", "FOGLIGHT");
  }

  static List<String> noFog() {
    return List.of(
        sudokuPad(4, "`cages`:[{`cells`:[[0,0],[0,1]],`value`:``}]," + WORD),
        sudokuPad(4, "`cages`:[{`cells`:[[0,1],[1,0]]}]," + WORD),
        fpuzzles(4, "`foglight`:[],`fogofwar`:[],`triggereffect`:[]"),
        fpuzzles(4, "`cage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`FOW`}]"));
  }

  @ParameterizedTest
  @MethodSource("noFog")
  void whatOnlyResemblesAnInstructionMakesNoFog(String link) {
    assertThat(Pangrid.read(link).fog()).isNull();
  }

  @ParameterizedTest
  @EnumSource(names = {"SUDOKUPAD", "FPUZZLES"})
  void theWordAsAClueIsWrittenSoThatItMakesNoFog(Format format) {
    Puzzle puzzle =
        Pangrid.read(fpuzzles(4, "`killercage`:[{`cells`:[`R1C1`,`R1C2`]}]")).toBuilder()
            .marks(Pangrid.read(sudokuPad(4, WORD)).marks())
            .build();
    Puzzle back = Samples.through(puzzle, format);
    assertThat(back.fog()).isNull();
    assertThat(Samples.figures(back, Text.class))
        .extracting(Text::text)
        .containsExactly("FOGLIGHT");
  }

  @Test
  void fogThatNeverLiftsHasATriggerInAnFpuzzlesLink() {
    Fog fog = new Fog(cells("r1c1"), false, List.of());
    assertThat(Samples.through(Samples.sudoku(4).fog(fog).build(), Format.FPUZZLES).fog())
        .isEqualTo(fog);
  }

  @ParameterizedTest
  @ValueSource(strings = {"`hidden`:true", "`fontC`:`#00000000`"})
  void aLabelThatSudokuPadHidesIsNotPrinted(String hiding) {
    for (String link :
        List.of(
            fpuzzles(4, "`cage`:[{`cells`:[`R1C1`],`value`:`secret`," + hiding + "}]"),
            sudokuPad(4, "`cages`:[{`cells`:[[0,0]],`value`:`secret`," + hiding + "}]"))) {
      assertThat(Pangrid.write(Pangrid.read(link), Format.SVG).text()).doesNotContain("secret");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"`display`:`none`", "`visibility`:`hidden`"})
  void aPartThatTheBrowserHidesIsNotDrawn(String hiding) {
    String link = sudokuPad(4, WORD.replace("`text`", hiding + ",`text`"));
    assertThat(Pangrid.read(link).marks()).isEmpty();
  }

  @Test
  void theReportSaysWhatFpuzzlesOwnSiteIgnores() {
    Output link = Pangrid.write(Samples.fixture("fog"), Format.FPUZZLES);
    assertThat(Samples.losses(link)).contains("dropped fog", "drawing-only solution");
    assertThat(link.losses())
        .extracting(Loss::message)
        .anyMatch(message -> message.contains("shows every clue"))
        .anyMatch(message -> message.contains("ignores the stored answer"));
    assertThat(Pangrid.write(Samples.fixture("classic"), Format.FPUZZLES).losses())
        .extracting(Loss::what)
        .doesNotContain("solution");
  }
}
