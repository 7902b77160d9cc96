package io.github.pangrid.notation;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DepictionTest {
  private static final Clue THERMOMETER =
      new Clue.Line(Clue.Line.Kind.THERMOMETER, cells("r1c1 r1c2 r1c3"), null);
  private static final Clue ODD = new Clue.Marker(Clue.Marker.Kind.ODD, cell("r2c1"));
  private static final Clue SHADING =
      new Clue.Shading(cells("r1c1 r2c1"), List.of(Color.rgb(0xffffb0)), "");
  private static final Puzzle SHADED_FIRST = Samples.sudoku(4, SHADING, THERMOMETER, ODD).build();
  private static final Puzzle SHADED_LAST = Samples.sudoku(4, THERMOMETER, ODD, SHADING).build();

  @Test
  void shadingHidesNoClueThatIsListedBeforeIt() {
    assertThat(Pangrid.write(SHADED_LAST, Format.SVG).text())
        .isEqualTo(Pangrid.write(SHADED_FIRST, Format.SVG).text());
  }

  @Test
  void aFileWhoseCluesHideEachOtherGetsAWarning() {
    Clue whisper = new Clue.Line(Clue.Line.Kind.WHISPER, THERMOMETER.cells(), null);
    assertThat(HiddenClues.in(Samples.sudoku(4, whisper, THERMOMETER).build()))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("whisper line at r1c1"));
    assertThat(HiddenClues.in(Samples.sudoku(4, THERMOMETER, whisper).build())).isEmpty();
    assertThat(HiddenClues.in(SHADED_LAST)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "PENPA", "SUDOKUPAD", "SUDOKUMAKER"})
  void norDoesItInALink(Format tool) {
    assertThat(
            Diff.between(Samples.through(SHADED_LAST, tool), Samples.through(SHADED_FIRST, tool)))
        .isEmpty();
  }
}
