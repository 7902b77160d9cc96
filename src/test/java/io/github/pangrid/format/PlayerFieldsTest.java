package io.github.pangrid.format;

import static io.github.pangrid.Samples.fpuzzles;
import static io.github.pangrid.Samples.sudokuPad;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayerFieldsTest {
  private static final Cell CORNER = new Cell(1, 1);
  private static final String MARKED_GIVEN =
      "`cells`:[[{`value`:1,`centremarks`:[`x`],`pencilMarks`:[`y`]},{}],[{},{}]]";

  static List<String> withParts() {
    String parts =
        "`metadata`:{`rules`:`Each half has its own"
            + " rule.`,`grids`:[{`top`:0,`left`:0,`width`:4,`height`:2,`title`:`Top`,`author`:`Ada`,`rules`:`Anti-knight"
            + " rules apply.`},{`top`:2,`left`:0,`width`:4,`height`:2,`rules`:[`Corners are"
            + " odd.`,`No more.`]}]}";
    return List.of(sudokuPad(4, parts), fpuzzles(4, parts));
  }

  @ParameterizedTest
  @MethodSource("withParts")
  void theRulesOfPartsAreRulesTextButBindNoWholeBoard(String link) {
    Puzzle puzzle = Pangrid.read(link);
    assertThat(puzzle.extras()).isEmpty();
    for (Format format : Samples.LINKS) {
      Puzzle back = Samples.through(puzzle, format);
      assertThat(back.metadata().rules())
          .isEqualTo(
              """
              Each half has its own rule.

              Rules for r1c1 to r2c4 (Top, by Ada):
              Anti-knight rules apply.

              Rules for r3c1 to r4c4:
              Corners are odd.
              No more.\
              """);
      assertThat(back.has(Clue.Global.ANTI_KNIGHT)).isFalse();
    }
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).contains("Corners are odd.");
  }

  @Test
  void rulesOfPartsAmongAFilesExtrasAreALossOfAPicture() {
    Puzzle stored =
        Samples.puzzle(4, 4, "`extras`:{`sudokupad`:{`metadata`:{`grids`:[{`rules`:`Odd.`}]}}}");
    assertThat(Samples.losses(Pangrid.write(stored, Format.SVG))).containsExactly("dropped grids");
  }

  @Test
  void theRulesThatEachAppShowsAreBothKept() {
    Puzzle puzzle = Pangrid.read(fpuzzles(4, "`ruleset`:`One.`,`metadata`:{`rules`:`Two.`}"));
    assertThat(puzzle.metadata().rules()).isEqualTo("One.\n\nTwo.");
  }

  static List<String> withMarkedGiven() {
    return List.of(
        sudokuPad(2, MARKED_GIVEN),
        sudokuPad(2, MARKED_GIVEN + ",`foglight`:[[0,0]]"),
        fpuzzles(
            1,
            "`grid`:[[{`value`:1,`given`:true,`centerPencilMarks`:[2],`cornerPencilMarks`:[3]}]]"),
        Samples.json(
            "{`formatVersion`:`1.5.0`,`puzzle`:{`cells`:[{`value`:1,`given`:true,`candidates`:12}]}}"));
  }

  @ParameterizedTest
  @MethodSource("withMarkedGiven")
  void pencilMarksUnderAGivenAreNotRead(String input) {
    Puzzle puzzle = Pangrid.read(input);
    assertThat(puzzle.givens()).containsEntry(CORNER, "1");
    assertThat(puzzle.pencilMarks()).isEqualTo(PencilMarks.NONE);
    assertThat(puzzle.progress().pencilMarks()).isEqualTo(PencilMarks.NONE);
  }

  @Test
  void aPictureShowsOnlyTheGiven() {
    Map<Cell, List<String>> marks = Map.of(CORNER, List.of("x"));
    Puzzle marked =
        Samples.sudoku(4, new Candidates(CORNER, List.of("y")))
            .pencilMarks(new PencilMarks(marks, marks))
            .build();
    assertThat(Pangrid.write(marked, Format.SVG).text()).contains(">x<", ">y<");
    Puzzle given = marked.toBuilder().givens(Map.of(CORNER, "1")).build();
    assertThat(Pangrid.write(given, Format.SVG).text())
        .contains(">1<")
        .doesNotContain(">x<", ">y<");
  }

  @Test
  void inFogThePencilMarksShowUntilTheGivenDoes() {
    Puzzle puzzle = Pangrid.read(sudokuPad(2, MARKED_GIVEN + ",`foglight`:[]"));
    assertThat(Pangrid.write(puzzle, Format.SVG).text())
        .contains(">x<", ">y<")
        .doesNotContain(">1<");
    assertThat(
            Pangrid.write(puzzle, Format.SVG, WriteOptions.DEFAULTS.withFogRevealed(true)).text())
        .contains(">1<")
        .doesNotContain(">x<", ">y<");
  }

  @Test
  void labelsThatTheAppsDrawAreRead() {
    for (String link :
        List.of(
            sudokuPad(4, "`cages`:[{`cells`:[[0,0]],`cageValue`:`r1c1=3:1`}]"),
            fpuzzles(4, "`cage`:[{`cells`:[`R1C1`],`value`:`3:1`}]"))) {
      assertThat(Pangrid.read(link).clues(Cage.class))
          .extracting(Cage::text)
          .containsExactly("3:1");
    }
  }

  @Test
  void settingsApplyToAnFpuzzlesPayloadToo() {
    String link = fpuzzles(4, "").replace("f-puzzles.com/?load=", "sudokupad.app/fpuzzles");
    assertThat(Pangrid.read(link + "?setting-dashedgrid=1").grid().ruling().lines())
        .isEqualTo(Ruling.Lines.DASHED);
  }
}
