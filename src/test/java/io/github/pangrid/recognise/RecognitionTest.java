package io.github.pangrid.recognise;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.Dialect;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawings as setters' tools store them in SudokuPad links. */
class RecognitionTest {
  private static final String THERMO =
      "`lines`:[{`color`:`#CFCFCF`,`thickness`:21,`wayPoints`:[[0.5,0.5],[0.5,2.5]]}],"
          + "`underlays`:[{`center`:[0.5,0.5],`width`:0.85,`height`:0.85,`rounded`:true,`backgroundColor`:`#CFCFCF`}]";
  private static final String GREEN_LINE =
      "`lines`:[{`color`:`#67F067`,`thickness`:8,`wayPoints`:[[0.5,0.5],[1.5,1.5]]}]";
  private static final String DOT =
      "`overlays`:[{`center`:[0.5,1],`width`:0.3,`height`:0.3,`rounded`:true,`backgroundColor`:`#FFFFFF`,`borderColor`:`#000000`}]";
  private static final String CAGE = "`cages`:[{`cells`:[[0,0],[0,1]],`value`:`7`}]";

  private static List<String> types(String drawing, String rules) {
    return read(drawing, "`rules`:`" + rules + "`").annotations().stream()
        .map(Annotation::type)
        .toList();
  }

  private static Puzzle read(String drawing, String metadata) {
    return Pangrid.read(Samples.sudokuPad(4, drawing + ",`metadata`:{" + metadata + "}"));
  }

  @Test
  void aDiagonalStaysOverALineThatTheLinkStates() {
    Line renban = new Line(Line.Kind.RENBAN, Samples.cells("r2c1 r2c2 r2c3"), null);
    assertSamePicture(renban, new Clue.Diagonal(new Cell(1, 1), new Cell(4, 4)), Layer.LINES);
  }

  @Test
  void aDotStaysUnderASignThatTheLinkStates() {
    Cell left = new Cell(1, 1);
    Cell right = new Cell(1, 2);
    assertSamePicture(
        new Clue.Pair(Clue.Pair.Kind.INEQUALITY, left, right, null),
        new Clue.Pair(Clue.Pair.Kind.DIFFERENCE, left, right, null),
        Layer.OVERLAY);
  }

  private static void assertSamePicture(Clue stated, Clue drawn, Layer layer) {
    Puzzle board = Samples.sudoku(4, stated).build();
    List<Mark> marks =
        new Depiction(board)
            .of(new Annotation(drawn).withStyle(Style.NONE.with(Style.LAYER, layer)));
    Puzzle read = board.toBuilder().marks(marks).build();
    Puzzle recognised = Recognition.of(read, Dialect.USUAL, null).puzzle();
    assertThat(recognised.clues(Clue.class)).contains(drawn);
    assertThat(painted(recognised)).isEqualTo(painted(read));
  }

  private static List<Figure> painted(Puzzle puzzle) {
    return new Depiction(puzzle).stack(annotation -> true).stream().map(Mark::figure).toList();
  }

  @Test
  void aStandardDrawingNeedsNoRules() {
    assertThat(read(THERMO, "").clues(Line.class))
        .containsExactly(new Line(Line.Kind.THERMOMETER, Samples.cells("r1c1 r1c2 r1c3"), null));
    assertThat(types(DOT, "")).contains("difference");
    assertThat(read(CAGE, "").clues(Cage.class))
        .containsExactly(new Cage(Samples.cells("r1c1 r1c2"), 7, "", true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Adjacent digits on a green line differ by at least 2.       | whisper
          Green lines are renban lines.                               | renban
          Die Ziffern auf der grünen Linie bilden ein Palindrom.      | palindrome
          Green lines are entropic. Purple lines are German whispers. | entropic
          """)
  void theRulesGiveAColourItsMeaning(String rules, String type) {
    assertThat(types(GREEN_LINE, rules)).containsExactly("latin", type);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Normal sudoku rules apply.",
        "Purple lines are renban lines. Green lines join cells of one galaxy."
      })
  void aColourAloneProvesNothing(String rules) {
    assertThat(types(GREEN_LINE, rules)).containsExactly("latin");
  }

  @Test
  void anUnusualMeaningStaysADrawing() {
    assertThat(types(DOT, "Digits joined by a white dot add up to a prime."))
        .doesNotContain("difference");
    assertThat(
            read(CAGE, "`rules`:`The number in a cage is the product of its digits.`")
                .clues(Cage.class))
        .containsExactly(new Cage(Samples.cells("r1c1 r1c2"), null, "7", false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Cells a knight's move apart cannot hold the same digit.          | anti-knight
          Cells a king's move apart cannot contain the same digit.         | anti-king
          Orthogonally adjacent cells cannot contain consecutive digits.   | non-consecutive
          """)
  void rulesAboutTheBoardComeFromTheText(String rules, String type) {
    assertThat(types(CAGE, rules)).contains(type);
  }

  @Test
  void aContradictedClueStaysADrawingAndIsNamed() {
    String link = Samples.sudokuPad(4, THERMO + ",`metadata`:{`solution`:`4321123421433412`}");
    Puzzle puzzle = Pangrid.read(link);
    assertThat(puzzle.clues(Line.class)).isEmpty();
    assertThat(Samples.warnings(link))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("thermometer", "r1c1"));
    assertThat(Review.of(puzzle, puzzle.solution()).contradicted())
        .extracting(Finding::type)
        .containsExactly("thermometer");
  }

  @Test
  void withoutInferenceADrawingIsOnlyADrawing() {
    String link = Samples.sudokuPad(4, THERMO);
    Puzzle plain = Pangrid.read(link, ReadOptions.DEFAULTS.withInference(false), warning -> {});
    assertThat(plain.marks()).hasSize(2);
    assertThat(Diff.between(plain, Pangrid.read(link)))
        .extracting(Difference::what)
        .containsOnly("thermometer");
  }

  @Test
  void fpuzzlesGetsRealConstraints() {
    assertThat(
            Samples.payload(
                Pangrid.write(read(THERMO + "," + CAGE + "," + DOT, ""), Format.FPUZZLES).text()))
        .contains(
            Samples.json("`thermometer`:[{`lines`:[[`R1C1`,`R1C2`,`R1C3`]]}]"),
            "\"killercage\"",
            "\"difference\"");
  }
}
