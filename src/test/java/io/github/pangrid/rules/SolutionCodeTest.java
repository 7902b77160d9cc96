package io.github.pangrid.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Samples;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolutionCodeTest {
  private final List<Warning> warnings = new ArrayList<>();

  private String code(String digits, String description) {
    Puzzle puzzle = Samples.sudoku(4).build();
    return Review.of(puzzle, Solution.ofDigits(Samples.digits(4, digits)))
        .code(description, puzzle.grid(), warnings::add);
  }

  /** The rows are 1234, 3412, 2143 and 4321. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rows 2, 4, column 1                                               | 341243211324
          r2 + c2; 3                                                        | 341224133142
          Row 1 followed by Column 4                                        | 12344231
          Row 1 Column 4                                                    | 12344231
          Zeile 1, Spalte 4                                                 | 12344231
          Zeile 1, 4. Spalte                                                | 12344231
          Die Ziffern der 2. Zeile (von links nach rechts), ohne Leerzeichen | 3412
          Die erste Spalte von unten nach oben, gefolgt von der letzten Zeile | 42314321
          Zeilen 1 bis 2, insgesamt 8 Ziffern                               | 12343412
          Row 3 (left to right), then column 2 (top to bottom), 8 digits total. | 21432413
          Enter the 4 digits of row two, without spaces or commas (e.g. 1234) | 3412
          Rows 2 and 3, 4 digits each                                       | 34122143
          Row 2, 4 digits                                                   | 3412
          Rows 1-3                                                          | 123434122143
          The 1st and last columns                                          | 13244231
          The second to last row, then the second column                    | 21432413
          The bottom two rows                                               | 21434321
          Row 1 left-to-right and row 2 from right to left                  | 12342143
          Column 1 (bottom to top) and row 3                                | 42312143
          Box 2 in reading order                                            | 3412
          R1C2, R4C1 and r3c4                                               | 243
          The diagonal from top right to bottom left                        | 4114
          """)
  void theUsualDescriptionsAreFollowed(String description, String code) {
    assertThat(code("1234341221434321", description)).isEqualTo(code);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The shaded cells in row 4",
        "The sum of row 1",
        "Row 1 without its givens",
        "The digits of row 1 in box 2",
        "Row 2 (enter the lower digit first)",
        "Row 1, row 2, right to left",
        "Row 1 from bottom to top",
        "Rows 3-1",
        "The middle row",
        "The positive diagonal",
        "Die Summe der Zeile 1",
        "Enter the digits",
        "4"
      })
  void anyOtherIsRefusedAndNeverGuessed(String description) {
    assertThatThrownBy(() -> code("1234341221434321", description))
        .hasMessageContaining("not understood");
  }

  @Test
  void emptyCellsTakeTheLetterThatIsNamed() {
    assertThat(code("1.3.341221434321", "Row 1, with 'X' for an empty cell")).isEqualTo("1X3X");
    assertThat(code("1.3.341221434321", "Zeile 1, S für leere Felder")).isEqualTo("1S3S");
    assertThat(code("1.3.341221434321", "Row 1, ignoring blank cells")).isEqualTo("13");
  }

  @Test
  void aLengthThatDoesNotFitIsAWarning() {
    assertThat(code("1234341221434321", "Row 1, 9 digits")).isEqualTo("1234");
    assertThat(warnings).singleElement().asString().contains("4 characters", "9");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Row 4, then the numbers on the tiles in the order in which they were moved.",
        "Row 4 and the order of the tiles",
        "The last row, followed by the tile numbers in order of movement (11 digits)",
        "Zeile 4, dann die Zahlen der Plättchen in der Reihenfolge, in der sie bewegt wurden"
      })
  void theTilesOrderMayBeAskedForInProse(String description) {
    Puzzle puzzle = Samples.fixture("tile-mover");
    assertThat(Review.of(puzzle, puzzle.solution()).code(description, puzzle.grid(), warnings::add))
        .isEqualTo("3412" + "1434242");
    assertThat(warnings).isEmpty();
  }
}
