package io.github.pangrid.recognise;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Puzzle;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Drawings far larger than a setter's. {@code RecognitionBenchmark} has their times. */
class CrowdedBoardTest {
  private static final String STEM =
      "{`wayPoints`:[[0.5,0.5],[0.5,1.5]],`color`:`#ccc`,`thickness`:12}";

  private static Puzzle read(int side, List<String> lines, List<String> shapes) {
    return Pangrid.read(
        Samples.sudokuPad(
            side,
            "`metadata`:{`rules`:`Digits rise along thermometers. Purple lines are renbans.`},"
                + ("`lines`:" + lines + ",`underlays`:" + shapes)));
  }

  private static String bulb(double size) {
    return "{`center`:[0.5,0.5],`width`:%1$s,`height`:%1$s,`rounded`:true,`backgroundColor`:`#ccc`}"
        .formatted(size);
  }

  private static List<String> bulbsOfDifferentSizes(int count) {
    return IntStream.range(0, count).mapToObj(i -> bulb((500 + 10 * i) / 1000.0)).toList();
  }

  @Test
  void aBulbMayBeDrawnAnyNumberOfTimes() {
    Puzzle puzzle = read(4, List.of(STEM), Collections.nCopies(500, bulb(0.8)));
    assertThat(puzzle.clues(Line.class))
        .containsExactly(new Line(Line.Kind.THERMOMETER, Samples.cells("r1c1 r1c2"), null));
    assertThat(puzzle.marks()).noneMatch(mark -> mark.of().isEmpty());
  }

  @Test
  void aDeepPileOfDifferentShapesStaysADrawing() {
    assertThat(read(4, List.of(STEM), bulbsOfDifferentSizes(40)).clues(Line.class)).hasSize(1);
    Puzzle piled = read(4, List.of(STEM), bulbsOfDifferentSizes(41));
    assertThat(piled.clues(Line.class)).isEmpty();
    assertThat(piled.marks()).hasSize(42);
  }

  /** The middle of a cell on a way that winds down a board of 100 columns. */
  private static List<Double> winding(int step) {
    int row = step / 100;
    return List.of(row + 0.5, (row % 2 == 0 ? step % 100 : 99 - step % 100) + 0.5);
  }

  @Test
  void tenThousandStrokesJoinIntoOneLine() {
    List<String> strokes =
        IntStream.range(1, 10_000)
            .mapToObj(
                i ->
                    "{`wayPoints`:"
                        + List.of(winding(i - 1), winding(i))
                        + ",`color`:`#c6f`,`thickness`:12}")
            .toList();
    assertThat(read(100, strokes, List.of()).clues(Line.class))
        .singleElement()
        .matches(line -> line.kind() == Line.Kind.RENBAN && line.cells().size() == 10_000);
  }
}
