package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** In every direction, whatever is missing after a round trip was in the loss report. */
class LossPropertyTest {
  @Property(tries = 60, seed = "20210728")
  void nothingIsLostInSilence(@ForAll long seed) {
    Puzzle made = new RandomPuzzles(seed).next();
    for (Format from : List.of(Format.JSON, Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD)) {
      Puzzle puzzle = Samples.through(made, from);
      for (Format to : Samples.LINKS) {
        Output output = Pangrid.write(puzzle, to);
        assertThat(Unreported.among(Diff.between(puzzle, Pangrid.read(output.text())), output))
            .as(from + " to " + to)
            .isEmpty();
      }
    }
  }

  @Example
  void theComparisonNoticesEachKindOfLoss() {
    Puzzle whole = Samples.fixture("every-clue");
    Output clean = Pangrid.write(whole, Format.JSON);
    for (Annotation annotation : whole.annotations()) {
      Puzzle less =
          whole.toBuilder()
              .annotations(
                  whole.annotations().stream().filter(other -> !other.equals(annotation)).toList())
              .build();
      assertThat(Unreported.among(Diff.between(whole, less), clean))
          .as(annotation.type())
          .isNotEmpty();
    }
    Puzzle drawn = Samples.fixture("every-mark");
    assertThat(Diff.between(drawn, drawn.toBuilder().marks(List.of()).build()))
        .extracting(Difference::what)
        .contains("path", "shape", "text", "image");
  }
}
