package io.github.pangrid.format.fpuzzles;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Puzzle;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The user script deletes each twin that has one of its names, and draws the clues that it knows.
 */
class TwinTest {
  @ParameterizedTest
  @CsvSource({
    "9, WHISPER, , German Whispers",
    "9, WHISPER, 5, German Whispers",
    "9, WHISPER, 4, Dutch Whispers",
    "9, WHISPER, 3, ''",
    "9, WHISPER, 6, ''",
    "6, WHISPER, , German Whispers",
    "6, WHISPER, 4, ''",
    "9, RENBAN, 4, Renban",
    "9, LOCKOUT, 4, Lockout"
  })
  void aTwinIsNamedOnlyAsWhatTheScriptWillDraw(
      int size, Line.Kind kind, @Nullable Integer value, String name) {
    Puzzle puzzle =
        Samples.sudoku(size, new Line(kind, Samples.cells("r1c1 r1c2 r1c3"), value)).build();
    Output link = Pangrid.write(puzzle, Format.FPUZZLES);
    assertThat(Json.parse(Samples.payload(link.text())).path("line").values())
        .extracting(twin -> Lenient.text(twin.path("fromConstraint")))
        .containsExactly(name);
    assertThat(Samples.losses(link).contains("drawing-only whisper")).isEqualTo(name.isEmpty());
    assertThat(Pangrid.read(link.text()).isSameAs(puzzle)).isTrue();
  }
}
