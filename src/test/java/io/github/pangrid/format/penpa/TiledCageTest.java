package io.github.pangrid.format.penpa;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Tiling;
import io.github.pangrid.model.tiling.Lattice;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The outlines in fixtures/penpa-cages are those that Penpa+ 3.2.4 made round the cells here. */
class TiledCageTest {
  private static String link(String board) {
    return Samples.text(Samples.FIXTURES.resolve("penpa-cages").resolve(board + ".txt")).strip();
  }

  private static String payload(String link) {
    // The app abbreviates the key.
    return Samples.payload(link).replace("zC:", "\"cage\":");
  }

  private static String line(String link, int index) {
    return payload(link).split("\n")[index];
  }

  private static Set<String> cageLines(String payload) {
    return Pattern.compile("\"\\d+,\\d+\":10")
        .matcher(payload)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  private static Cage cage(String numbers, String label) {
    List<Cell> cells =
        Stream.of(numbers.split(" "))
            .map(number -> Cell.numbered(Integer.parseInt(number)))
            .toList();
    return new Cage(cells, null, label, false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hex | 1 2 5 | 6 7 | 19 | 14 18
          tri | 2 3 4 5 6 8 | 10 14 17 18 22 | 36 | 29 35
          pyramid | 1 2 3 | 5 8 | 15 | 13 14
          iso | 1 2 3 5 | 4 9 12 | 27 | 21 26
          truncated-square | 1 2 9 | 4 11 | 36 | 27 35
          tetrakis-square | 1 2 7 8 | 10 16 17 22 23 27 28 | 72 | 65 71
          snub-square | 2 3 7 9 13 | 5 6 14 17 | 54 | 46 53
          rhombitrihexagonal | 1 2 7 11 | 4 5 9 | 54 | 50 53
          deltoidal-trihexagonal | 3 4 6 7 11 12 | 8 9 13 19 20 | 48 | 45 47
          """)
  void theAppsCagesAreReadAndWrittenLineForLine(
      String board, String roundAVertex, String notched, String single, String pair) {
    Puzzle puzzle = Samples.through(Pangrid.read(link(board)), Format.JSON);
    assertThat(puzzle.clues(Cage.class))
        .containsExactlyInAnyOrder(
            cage(roundAVertex, "10"), cage(notched, "11"), cage(single, ""), cage(pair, "13"));
    assertThat(puzzle.marks()).isEmpty();

    Output written = Pangrid.write(puzzle, Format.PENPA);
    assertThat(written.losses()).isEmpty();
    assertThat(cageLines(payload(written.text())))
        .isNotEmpty()
        .isEqualTo(cageLines(payload(link(board))));
    assertThat(Pangrid.read(written.text()).clues(Cage.class)).isEqualTo(puzzle.clues(Cage.class));
  }

  @ParameterizedTest
  @EnumSource(value = Tiling.Kind.class, mode = EnumSource.Mode.EXCLUDE, names = "CAIRO_PENTAGONAL")
  void aCageOfATurnedBoardComesBack(Tiling.Kind kind) {
    Lattice lattice = new Lattice(kind, 3, 90, true, false);
    Grid grid = Grid.of(lattice.tiling(lattice.usualCells()));
    Cage cage = new Cage(grid.cells(), null, "A", false);
    Puzzle puzzle = Puzzle.builder(grid).annotations(List.of(new Annotation(cage))).build();
    assertThat(Samples.through(puzzle, Format.PENPA).clues(Cage.class)).containsExactly(cage);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tri", "pyramid", "iso", "snub-square"})
  void anOpenOutlineStaysADrawing(String board) {
    String open = payload(link(board)).replaceFirst("\"cage\":\\{\"\\d+,\\d+\":10,", "\"cage\":{");
    Puzzle puzzle = Pangrid.read(open);
    assertThat(puzzle.clues(Cage.class)).hasSize(3);
    String written = Pangrid.write(puzzle, Format.PENPA).text();
    assertThat(cageLines(payload(written))).isEqualTo(cageLines(open));
  }

  @ParameterizedTest
  @CsvSource({"hex, 3", "tri, 4", "pyramid, 4", "iso, 4", "snub-square, 4"})
  void aLinkSaysTheVersionThatItNeeds(String board, int patch) {
    Puzzle caged = Pangrid.read(link(board));
    assertThat(line(Pangrid.write(caged, Format.PENPA).text(), 10))
        .isEqualTo("[3,2," + patch + "]");
    // The app centres the cube and the snub squares on a point that 3.2.3 lacks.
    Puzzle bare = caged.toBuilder().annotations(List.of()).build();
    assertThat(line(Pangrid.write(bare, Format.PENPA).text(), 10)).isEqualTo("[3,2,3]");
  }

  @Test
  void aLinkFromANewerVersionGetsAWarning() {
    String known = payload(link("tri"));
    assertThat(Samples.warnings(known)).isEmpty();
    assertThat(Samples.warnings(known.replace("[3,2,4]", "[3,10,0]")))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("3.10.0", "3.2.4"));
  }
}
