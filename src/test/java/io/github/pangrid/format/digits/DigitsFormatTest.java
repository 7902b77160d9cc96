package io.github.pangrid.format.digits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DigitsFormatTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1..4.2..........",
        "1004020000000000",
        "1--4-2----------",
        "1..4\r\n.2..\r\n....\r\n....",
        "1 . | . 4\n. 2 | . .\n----+----\n. . | . .\n. . | . .",
        "1,,,4\n,2,,\n,,,\n,,,",
        "1;;;4;\r\n;2;;;\r\n;;;;\r\n;;;;",
        "1,,,4\n,2\n,\n,",
        "1,,,4,,2,,,,,,,,,,",
        "1.0,,,4.0\n,2.0,,\n,,,\n,,,",
        "# easy\n1,0,0,4\n0,2,0,0\n0,0,0,0\n0,0,0,0"
      })
  void everyUsualLayoutIsOneSudoku(String text) {
    Puzzle puzzle = Pangrid.read(text);
    assertThat(puzzle.isSameAs(Samples.sudoku(4).givens(Samples.digits(4, "1..4.2")).build()))
        .isTrue();
    Output written = Pangrid.write(puzzle, Format.DIGITS);
    assertThat(written.text()).isEqualTo("1..4.2..........");
    assertThat(written.losses()).isEmpty();
  }

  @Test
  void aWrongCountOrDigitIsNamed() {
    assertThatThrownBy(() -> Pangrid.read(".".repeat(79) + "1"))
        .hasMessageContaining("this has 80");
    assertThatThrownBy(() -> Pangrid.read("15.............."))
        .hasMessageContaining("r1c2 holds a 5");
  }

  @Test
  void allButTheGivensIsReported() {
    assertThat(Samples.losses(Pangrid.write(Samples.fixture("tile-mover"), Format.DIGITS)))
        .contains("dropped tile", "dropped shading", "dropped rules", "dropped solution");
    assertThatThrownBy(() -> Pangrid.write(Samples.puzzle(5, 8, ""), Format.DIGITS))
        .hasMessageContaining("5×8");
  }
}
