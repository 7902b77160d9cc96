package io.github.pangrid.format.penpa.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.PuzzleSchema;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.tiling.Lattice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The links in fixtures/penpa-boards were made in Penpa+ 3.2.3, and the figures here were read off
 * 3.2.4.
 */
class PenpaBoardTest {
  @ParameterizedTest
  @CsvSource({
    "hex, 1800, 1800, 19, 44",
    "tri, 1152, 1152, 9, 83",
    "pyramid, 588, 588, 6, 17",
    "iso, 352, 235, 27, 0",
    "truncated_square, 1257, 781, 36, 156",
    "tetrakis_square, 1417, 941, 72, 272",
    "snub_square, 1331, 721, 54, 276",
    "cairo_pentagonal, 1150, 541, 36, 282",
    "rhombitrihexagonal, 1567, 883, 54, 324",
    "deltoidal_trihexagonal, 1543, 859, 48, 330"
  })
  void latticesAreNumberedAsInTheApp(String type, int numbers, int points, int cells, int oneCell) {
    Lattice lattice = new TiledPoints(new Header(type, 3, 3, 38, 0, false, false)).lattice();
    assertThat(lattice.count()).isEqualTo(numbers);
    assertThat(IntStream.range(0, numbers).filter(number -> lattice.spot(number) != null))
        .hasSize(points);
    assertThat(lattice.usualCells()).hasSize(cells).contains(oneCell);
  }

  static List<Path> boards() throws IOException {
    try (Stream<Path> files = Files.list(Samples.FIXTURES.resolve("penpa-boards"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("boards")
  void everyBoardSurvivesJsonAndPenpa(Path file) {
    String link = Samples.text(file).strip();
    Puzzle puzzle = Samples.through(Pangrid.read(link), Format.JSON);
    assertThat(puzzle.givens()).containsValue("1");
    assertThat(puzzle.solution().digits()).containsValue("5");
    assertThat(PuzzleSchema.errors(Pangrid.write(puzzle, Format.JSON).text())).isEmpty();

    Output again =
        Pangrid.write(
            puzzle, Format.PENPA, WriteOptions.DEFAULTS.withEditable(link.contains("m=edit")));
    assertThat(again.changesPuzzle()).isFalse();
    assertThat(Pangrid.read(again.text()).isSameAs(puzzle)).isTrue();
    assertThat(Samples.answerKey(again.text())).isEqualTo(Samples.answerKey(link));
  }

  @Test
  void otherToolsRefuseABoardThatIsNotSquare() {
    Puzzle hex =
        Pangrid.read(
            Samples.json("{`pangrid`:1,`grid`:{`kind`:`hex`,`size`:2},`givens`:{`c7`:`1`}}"));
    assertThat(hex.grid().cells()).hasSize(7);
    for (Format format : List.of(Format.FPUZZLES, Format.SUDOKUPAD)) {
      assertThatThrownBy(() -> Pangrid.write(hex, format))
          .hasMessageContaining("hex board")
          .hasMessageContaining("penpa");
    }
  }

  @Test
  void penroseIsRefusedByName() {
    assertThatThrownBy(() -> Pangrid.read("penrose_P3,3,5,38,0,1,1,306,296,0,0\n[]\n[]\n{}\n\n[8]"))
        .hasMessageContaining("Penrose");
  }
}
