package io.github.pangrid.format.fpuzzles;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Puzzle;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FpuzzlesTest {
  private static final String EMPTY_ROWS = ",[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";

  private static Puzzle read(int size, String fields) {
    return Pangrid.read(Samples.fpuzzles(size, fields));
  }

  private static JsonNode written(Puzzle puzzle) {
    return Json.parse(Samples.payload(Pangrid.write(puzzle, Format.FPUZZLES).text()));
  }

  @ParameterizedTest
  @CsvSource({"4, r2c2", "6, r2c3", "7, r1c7", "8, r2c4", "10, r2c5", "12, r3c4", "16, r4c4"})
  void usualBoxes(int size, String lastOfFirstBox) {
    assertThat(read(size, "").grid().regions())
        .hasSize(size)
        .first()
        .isEqualTo(Cell.block(cell("r1c1"), cell(lastOfFirstBox)));
  }

  @Test
  void aRegionIsAbsentANumberOrNull() {
    Puzzle puzzle = read(4, "`grid`:[[{},{`region`:null},{`region`:0},{`region`:9}]" + EMPTY_ROWS);
    assertThat(puzzle.grid().regions())
        .contains(cells("r1c1 r1c3 r2c1 r2c2"), cells("r1c4"), cells("r2c3 r2c4"));
    assertThat(Samples.through(puzzle, Format.FPUZZLES).grid()).isEqualTo(puzzle.grid());
  }

  @Test
  void aValueWithoutGivenIsNoClue() {
    Puzzle puzzle = read(4, "`grid`:[[{`value`:1,`given`:true},{`value`:2},{},{}]" + EMPTY_ROWS);
    assertThat(puzzle.givens()).isEqualTo(Map.of(cell("r1c1"), "1"));
    assertThat(puzzle.progress().digits()).isEqualTo(Map.of(cell("r1c2"), "2"));
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).contains(">1<").doesNotContain(">2<");
  }

  @ParameterizedTest
  @ValueSource(strings = {"`isNewConstraint`:true", "`fromConstraint`:`Renban`"})
  void aScriptsLineAndItsTwinAreOneClue(String tag) {
    Puzzle puzzle =
        read(
            4,
            "`renban`:[{`lines`:[[`R1C1`,`R1C2`]]}],`line`:[{`lines`:[[`R1C1`,`R1C2`]],`outlineC`:`#C060C0`,`width`:0.4,"
                + tag
                + "}]");
    assertThat(puzzle.clues(Line.class))
        .containsExactly(new Line(Line.Kind.RENBAN, cells("r1c1 r1c2"), null));
    assertThat(puzzle.marks()).isEmpty();
    assertThat(Json.write(written(puzzle).path("line")))
        .isEqualTo(
            Samples.json(
                "[{`fromConstraint`:`Renban`,`outlineC`:`#C060C0`,`width`:0.4,`lines`:[[`R1C1`,`R1C2`]]}]"));
  }

  @Test
  void rareFieldsSurviveAndAreNamedWhereTheyCannot() {
    Puzzle puzzle =
        read(
            4,
            "`grid`:[[{`c`:`#FFA0A0`,`cArray`:[`#FFA0A0`,`#60D060`]},{`givenPencilMarks`:[1,2]},{},{}]"
                + EMPTY_ROWS
                + ",`disjointgroups`:true,`prime`:[{`cell`:`R2C2`}],`disabledlogic`:[`aic`],`circle`:[{`cells`:[`R3C3`],`width`:0.9,`height`:0.4}]");
    JsonNode again = written(puzzle);
    assertThat(Json.write(again.path("grid").path(0)))
        .isEqualTo(
            Samples.json(
                "[{`c`:`#FFA0A0`,`cArray`:[`#FFA0A0`,`#60D060`]},{`givenPencilMarks`:[1,2]},{},{}]"));
    assertThat(again.propertyNames())
        .contains("disjointgroups", "prime", "disabledlogic", "circle");
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.SUDOKUPAD)))
        .containsExactly("dropped prime", "drawing-only candidates");
  }

  @Test
  void aCageThatWouldCrashTheAppGetsACosmeticLabel() {
    Puzzle puzzle = Samples.sudoku(4, new Cage(cells("r1c1 r1c2"), null, "<10", true)).build();
    assertThat(written(puzzle).path("killercage").path(0).has("value")).isFalse();
    assertThat(Samples.through(puzzle, Format.FPUZZLES).isSameAs(puzzle)).isTrue();
  }

  @Test
  void fogOfWarLightsABlockAndFogLightACell() {
    assertThat(read(4, "`fogofwar`:[`R1C1`]").fog().lit()).isEqualTo(cells("r1c1 r1c2 r2c1 r2c2"));
    assertThat(read(4, "`foglight`:[`R1C1`,`R0C0`]").fog().lit()).isEqualTo(cells("r1c1"));
  }

  @Test
  void aLittleKillerThatPointsAwayIsTurnedIn() {
    assertThat(
            read(4, "`littlekillersum`:[{`cell`:`R0C2`,`direction`:`UR`,`value`:`5`}]")
                .clues(Outside.class))
        .containsExactly(
            new Outside(Outside.Kind.LITTLE_KILLER, cell("r0c2"), Heading.DOWN_RIGHT, 5, ""));
  }

  @Test
  void aClueThatCannotBeHeldIsALossOfEveryLaterWrite() {
    Puzzle stored =
        Samples.through(read(4, "`odd`:[{`cell`:`R9C9`},{`cell`:`R1C1`}]"), Format.JSON);
    assertThat(stored.clues(Marker.class)).hasSize(1);
    assertThat(Format.values())
        .filteredOn(Format::isWritable)
        .allSatisfy(
            format ->
                assertThat(Samples.losses(Pangrid.write(stored, format)))
                    .contains("dropped unread"));
  }
}
