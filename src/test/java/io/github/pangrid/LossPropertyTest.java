package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.inspect.ReadBack;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.SoftAssertions;

/** In every direction, whatever is missing after a round trip was in the loss report. */
class LossPropertyTest {
  @Property(tries = 60, seed = "20210728")
  void nothingIsLostInSilence(@ForAll long seed) {
    Puzzle made = new RandomPuzzles(seed).next();
    for (Format from : List.of(Format.JSON, Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD)) {
      Puzzle puzzle = Samples.through(made, from);
      for (Format to : Samples.LINKS) {
        assertThat(unreported(puzzle, to)).as(from + " to " + to).isEmpty();
      }
    }
  }

  @Example
  void noKindOfClueIsLostInSilenceOnAWholeOrAPaddedBoard() {
    SoftAssertions all = new SoftAssertions();
    for (Clue clue : Kinds.at(new Cell(2, 2), 6)) {
      for (Puzzle puzzle : List.of(Samples.sudokuWith(6, clue), padded(clue))) {
        for (Format to : Samples.LINKS) {
          all.assertThat(unreported(puzzle, to))
              .as(clue + " to " + to + " on " + puzzle.grid().describe())
              .isEmpty();
        }
      }
    }
    all.assertAll();
  }

  /** What reading the link back adds to the writer's own report. */
  private static List<Loss> unreported(Puzzle puzzle, Format to) {
    List<Loss> found =
        new ArrayList<>(
            Pangrid.write(puzzle, to, WriteOptions.DEFAULTS.withVerification(true)).losses());
    found.removeAll(Pangrid.write(puzzle, to).losses());
    return found;
  }

  /** A board that f-puzzles must widen, and move down for the text far above it. */
  private static Puzzle padded(Clue clue) {
    Text far = Text.of("A", new Cell(-1, 1).center(), 0.5, Color.BLACK);
    return Puzzle.builder(
            Grid.square(6, 7)
                .withRegions(Grid.sudoku(6).regions())
                .withMargin(new Margin(2, 0, 0, 0)))
        .annotations(List.of(new Annotation(clue)))
        .givens(Map.of(new Cell(6, 1), "3"))
        .marks(List.of(new Mark(far, Layer.OVERLAY)))
        .build();
  }

  @Example
  void paddingExcusesNoLoss() {
    Puzzle puzzle = padded(new Clue.Marker(Clue.Marker.Kind.ODD, new Cell(2, 2)));
    Output output = Pangrid.write(puzzle, Format.FPUZZLES);
    Puzzle back = Pangrid.read(output.text());
    assertThat(back.givens()).containsOnlyKeys(new Cell(7, 1));
    assertThat(
            ReadBack.unreported(puzzle, back.toBuilder().givens(Map.of()).build(), output.losses()))
        .extracting(Difference::what)
        .containsExactly("given");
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
      assertThat(ReadBack.unreported(whole, less, clean.losses()))
          .as(annotation.type())
          .isNotEmpty();
    }
    Puzzle drawn = Samples.fixture("every-mark");
    assertThat(Diff.between(drawn, drawn.toBuilder().marks(List.of()).build()))
        .extracting(Difference::what)
        .contains("path", "shape", "text", "image");
  }
}
