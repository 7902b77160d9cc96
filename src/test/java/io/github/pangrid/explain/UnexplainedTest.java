package io.github.pangrid.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnexplainedTest {
  private static final Map<String, Clue> CLUES =
      Map.of(
          "thermo", new Line(Line.Kind.THERMOMETER, Samples.cells("r1c1 r1c2 r1c3"), null),
          "whisper", new Line(Line.Kind.WHISPER, Samples.cells("r2c1 r2c2 r2c3"), null),
          "killer", new Cage(Samples.cells("r3c1 r3c2"), 9, "", true),
          "sum", new Cage(Samples.cells("r3c1 r3c2"), 9, "", false),
          "label", new Cage(Samples.cells("r4c1 r4c2"), null, "A", true),
          "arrow", new Arrow(Samples.cells("r5c1"), List.of(Samples.cells("r5c1 r5c2 r5c3"))),
          "dot", new Pair(Pair.Kind.DIFFERENCE, new Cell(6, 1), new Cell(6, 2), null),
          "knight", Global.ANTI_KNIGHT,
          "negative", Global.NON_CONSECUTIVE);

  private static Puzzle.Builder puzzle(String clues, String rules) {
    return Samples.sudoku(
            9,
            Stream.of(clues.split(" "))
                .filter(name -> !name.equals("-"))
                .map(CLUES::get)
                .toArray(Clue[]::new))
        .metadata(Metadata.NONE.with(Metadata.Field.RULES, rules));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          -            | Standard sudoku rules apply: each row, column and 3x3 box holds the digits 1-9 once.
          -            | Hello! Thanks to Ada for testing. No guessing is needed. Have fun!
          -            | Es gelten die üblichen Sudokuregeln.
          thermo       | 1. Digits rise along a thermometer (e.g. 2, 5, 6). They start at the bulb.
          thermo       | Snakes: digits along a thermometer increase from its bulb.
          killer       | Digits in a cage sum to its small number. They cannot repeat.
          sum          | Cages show their totals, and digits may repeat in a cage.
          killer arrow | Normal killer and arrow rules apply. Digits may repeat along an arrow.
          whisper      | Neighbours on a green line differ by at least five. For example, 1 may be next to 7.
          dot          | A white dot joins consecutive digits. Not all dots are given.
          dot negative | A white dot joins consecutive digits. All dots are given.
          knight       | Cells a knight’s move apart cannot hold the same digit.
          """)
  void standardRulesAndCourtesiesAreCovered(String clues, String rules) {
    assertThat(Unexplained.in(puzzle(clues, rules).build())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          thermo  |                                   | Digits rise along a thermometer toward the bulb.
          whisper |                                   | Any two digits on a green line differ by at least 5.
          knight  |                                   | Top half: cells a knight’s move apart hold different digits.
          killer  | Digits in a cage sum to its clue. | Repeats are allowed.
          """)
  void aTwistInTheStandardWordsIsListed(String clues, @Nullable String before, String twist) {
    assertThat(Unexplained.in(puzzle(clues, before == null ? twist : before + " " + twist).build()))
        .containsExactly(twist);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
              -            | The four corners add up to 20.
              -            | Each row, column and box holds the digits 0-8 once.
              -            | Les chiffres augmentent le long du thermomètre.
              -            | 数字は矢印に沿って増える。
              -            | Digits rise along a thermometer.
              -            | Cells a knight's move apart cannot hold the same digit.
              -            | Thanks to Ada, every digit in the middle box is odd.
              -            | Correct digits clear the fog.
              -            | See https://example.org for the full rules.
              thermo       | Digits rise along a thermometer, in steps of 2.
              thermo       | Digits rise along a thermometer, and one thermometer lies.
              whisper      | Neighbours on a green line differ by at least 4.
              whisper      | Neighbours on a red line differ by at least 5.
              killer       | Digits may repeat in a cage.
              killer       | Digits in a cage sum to its number; digits may repeat within cages.
          killer       | Every cage has a different total.
              sum          | Digits cannot repeat in a cage.
              killer label | Digits in a cage sum to its number.
              killer arrow | Digits cannot repeat in a cage or on an arrow.
              dot          | All dots are given.
              knight       | Grey cells a knight's move apart cannot hold the same digit.
              knight       | Cells a knight's move apart may hold the same digit.
          """)
  void aTwistOrAMissingClueIsListed(String clues, String sentence) {
    assertThat(
            Unexplained.in(
                puzzle(clues, "Normal sudoku rules apply. " + sentence + " Enjoy!").build()))
        .containsExactly(sentence);
  }

  @Test
  void aSentenceGoesOnAboutTheLastKindAlone() {
    String rules =
        "Cages show their sums. Digits on an arrow sum to its circle. They cannot repeat.";

    assertThat(Unexplained.in(puzzle("killer arrow", rules).build()))
        .containsExactly("They cannot repeat.");
  }

  @Test
  void aKindIsNotCoveredWhileDrawingLikeItIsLeftOver() {
    String rules = "Neighbours on a green line differ by at least 5.";
    Puzzle whole = puzzle("whisper", rules).build();
    List<Mark> stray =
        new Depiction(whole)
            .of(new Annotation(new Line(Line.Kind.WHISPER, Samples.cells("r8c1 r8c2"), null)));

    assertThat(Unexplained.in(whole.toBuilder().marks(stray).build())).containsExactly(rules);
  }

  @Test
  void sudokusOwnRulesAreNotAssumed() {
    assertThat(
            Unexplained.in(
                puzzle("-", "Normal sudoku rules apply.").annotations(List.of()).build()))
        .hasSize(1);
  }

  @Test
  void sentencesComeAsTheyWereWritten() {
    assertThat(
            Unexplained.in(
                puzzle(
                        "-",
                        "Twins:\n"
                            + "Corners are alike (i.e. all odd. Or even).\n"
                            + "The middle is\n"
                            + "prime! Enjoy.")
                    .build()))
        .containsExactly(
            "Twins: Corners are alike (i.e. all odd. Or even).", "The middle is prime!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "cycles", "cycles-small", "fog", "tile-mover"})
  void theFixturesAreUnderstood(String name) {
    assertThat(Unexplained.in(Samples.fixture(name))).isEmpty();
  }

  @ParameterizedTest
  @EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
  @ValueSource(strings = {"cycles", "tile-mover"})
  void theFoundingPagesAreUnderstood(String page) {
    String rules =
        Samples.text(
            Path.of(System.getProperty("pangrid.corpus"))
                .resolveSibling("founding-rules/" + page + ".txt"));

    assertThat(
            Unexplained.in(
                Samples.fixture(page).toBuilder()
                    .metadata(Metadata.NONE.with(Metadata.Field.RULES, rules))
                    .build()))
        .isEmpty();
  }
}
