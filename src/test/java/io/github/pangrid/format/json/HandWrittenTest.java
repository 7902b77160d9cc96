package io.github.pangrid.format.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.PuzzleSchema;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandWrittenTest {
  private static String file(String grid, String fields) {
    return Samples.json(
        "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4"
            + (grid.isEmpty() ? "" : ",")
            + grid
            + "}"
            + (fields.isEmpty() ? "" : ",")
            + fields
            + "}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "`AABB`,`AABB`,`CCDD`,`CCDD`",
        "`a a b b`,`aa bb`,`11 22`,`1 1 2 2`",
        "`10 10 2 2`,`10,10,2,2`,`ééßß`,`ééßß`"
      })
  void regionsMayBeRowsOfLetters(String rows) {
    String text = file("`regions`:[" + rows + "]", "");
    assertThat(Pangrid.read(text).grid()).isEqualTo(Grid.sudoku(4));
    assertThat(PuzzleSchema.errors(text)).isEmpty();
  }

  @Test
  void aDotIsInNoRegion() {
    assertThat(
            Pangrid.read(file("`holes`:[`r1c2`],`regions`:[`A..A`,`....`,`.BB.`,`....`]", ""))
                .grid()
                .regions())
        .containsExactly(Samples.cells("r1c1 r1c4"), Samples.cells("r3c2 r3c3"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1234341221434321",
        "1234 3412 2143 4321",
        "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1",
        "1234\\n3412\\n2143\\n4321"
      })
  void aSolutionMayBeAText(String digits) {
    String text = file("", "`solution`:`" + digits + "`");
    assertThat(Pangrid.read(text).solution())
        .isEqualTo(Solution.ofDigits(Samples.digits(4, "1234341221434321")));
    assertThat(PuzzleSchema.errors(text)).isEmpty();
  }

  @Test
  void bothAreWrittenInTheReleasedForm() {
    Puzzle puzzle =
        Pangrid.read(file("`regions`:[1122,1122,3344,3344]", "`solution`:1234341221434321"));
    assertThat(Pangrid.write(puzzle, Format.JSON).text())
        .contains(
            Samples.json("[`r1c1`, `r1c2`, `r2c1`, `r2c2`]"),
            Samples.json("`r4c1`: `4`, `r4c2`: `3`"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "`regions`:[`AABB`] | '' | expected the board's 4 rows, found 1. Write it as `regions`:"
            + " [`AABB`,",
        "`regions`:[`AABB`,`AAB`,`CCDD`,`CCDD`] | '' | grid.regions[1]: expected 4 letters",
        "`regions`:[`r1c1`,`r1c2`,`r2c1`,`r2c2`] | '' | or [[`r1c1`, `r1c2`], …]",
        "`regions`:[[1,1,2,2]] | '' | Write it as `regions`: [`AABB`,",
        "`regions`:`AABBAABBCCDDCCDD` | '' | Write it as `regions`: [`AABB`,",
        "`holes`:[`r1c1`],`regions`:[`AABB`,`AABB`,`CCDD`,`CCDD`] | '' | r1c1 is a hole",
        "`regions`:[`aabb`,`AABB`,`CCDD`,`CCDD`] | '' | both a and A are used",
        "'' | `solution`:`1234` | solution: the solution has 4 characters, but the board has 16"
            + " cells",
        "'' | `solution`:[[1,2,3,4]] | Write it as `solution`: `1234 3412",
        "'' | `solution`:{`digits`:`1234`} | Write it as `digits`: {`r1c1`: `1`",
        "'' | `givens`:`1...` | Write it as `givens`: {`r1c1`: `3`",
        "'' | `annotations`:[{`type`:`cage`,`cells`:`r1c1`}] | Write it as `cells`: [`r1c1`,"
            + " `r1c2`]",
        "'' | `annotations`:[`cage`] | Write it as `annotations`: [{`type`: `cage`"
      })
  void anErrorShowsTheFormToUse(String grid, String fields, String message) {
    assertThatThrownBy(() -> Pangrid.read(file(grid, fields)))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining(Samples.json(message));
  }

  @Test
  void theSchemaRefusesWhatIsNeitherForm() {
    assertThat(
            List.of(
                file("`regions`:[`r1c1`,`r1c2`]", ""),
                file("`regions`:[`AABB`,[`r1c1`]]", ""),
                file("", "`solution`:[`1234`]"),
                file("", "`progress`:`1234`")))
        .allSatisfy(text -> assertThat(PuzzleSchema.errors(text)).isNotEmpty());
  }

  @Test
  void aTypeThatIsNearlyRightGetsItsName() {
    assertThat(Samples.warnings(file("", "`annotations`:[{`type`:`thermo`}]")).get(0).message())
        .endsWith("Did you mean \"thermometer\"?");
  }
}
