package io.github.pangrid.format.fpuzzles;

import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The app paints its arrows in the link's order, each with a white circle. */
class ArrowOrderTest {
  private static Clue arrow(String line) {
    List<Cell> cells = cells(line);
    return new Clue.Arrow(cells.subList(0, 1), List.of(cells));
  }

  private static Output written(Clue... arrows) {
    return Pangrid.write(Samples.sudoku(4, arrows).build(), Format.FPUZZLES);
  }

  @Test
  void aCircleComesBeforeTheHeadThatEndsInIt() {
    Output link = written(arrow("r1c1 r1c2"), arrow("r1c2 r1c3"), arrow("r1c3 r2c3"));
    assertThat(Json.parse(Samples.payload(link.text())).path("arrow"))
        .extracting(each -> each.path("cells").path(0).asString())
        .containsExactly("R1C3", "R1C2", "R1C1");
    assertThat(link.losses()).isEmpty();
  }

  @Test
  void aRingOfArrowsLosesAHead() {
    assertThat(Samples.losses(written(arrow("r1c1 r1c2 r2c2"), arrow("r2c2 r2c1 r1c1"))))
        .containsExactly("dropped arrow");
  }
}
