package io.github.pangrid.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Kinds;
import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.inspect.Facts;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code --write-rules} adds, and that a drawing means the same again with it. */
class MissingRulesTest {
  /** A 9×9 board leaves no digits to pick. */
  private static final Set<String> NOT_FOUND = Set.of("same-digits");

  static Stream<Clue> kinds() {
    return Kinds.at(new Cell(2, 2), 9).stream()
        .filter(
            clue ->
                !(clue instanceof Clue.Pencil
                    || clue instanceof Clue.Unknown
                    || clue instanceof Clue.Custom
                    || clue instanceof Clue.Hidden))
        .filter(
            clue ->
                !(clue instanceof Clue.Shading)
                    && !(clue instanceof Clue.Cage cage && cage.sum() == null)
                    && !Groups.isSudokuRule(clue));
  }

  private static Puzzle withRules(String rules, Clue... clues) {
    return Samples.sudoku(9, clues)
        .metadata(Metadata.NONE.with(Metadata.Field.RULES, rules))
        .build();
  }

  private static Puzzle withWritten(Puzzle puzzle) {
    return WrittenRules.addedTo(puzzle, warning -> {});
  }

  private static List<Warning> warningsOf(Puzzle puzzle) {
    List<Warning> warnings = new ArrayList<>();
    WrittenRules.addedTo(puzzle, warnings::add);
    return warnings;
  }

  private static Clue whisper(int row, @Nullable Integer least) {
    return new Clue.Line(
        Clue.Line.Kind.WHISPER, List.of(new Cell(row, 1), new Cell(row, 2)), least);
  }

  @Test
  void twoRulesForOneLookGetAWarning() {
    assertThat(warningsOf(withRules("", whisper(1, 2), whisper(3, 3))))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("r1c1", "r3c1", "look alike"));
    assertThat(warningsOf(withRules("", whisper(1, 2), whisper(3, 2)))).isEmpty();
  }

  @Test
  void noRuleIsWrittenThatThePuzzlesOwnSolutionBreaks() {
    Puzzle puzzle =
        Samples.sudoku(4, whisper(1, 3))
            .solution(Solution.ofDigits(Samples.digits(4, "1234341221434321")))
            .build();
    assertThat(withWritten(puzzle).metadata().rules()).contains("row").doesNotContain("line");
    assertThat(warningsOf(puzzle))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("whisper", "breaks"));
  }

  @Test
  void anArrowIsNamedByItsCircle() {
    Clue sum = new Clue.Arrow(Samples.cells("r1c1"), List.of(Samples.cells("r1c1 r1c2 r1c3")));
    Variant mean =
        new Variant.Counter(
            Samples.cells("r5c1"),
            Condition.Measure.MEAN,
            Variant.Form.ARROW,
            Samples.cells("r5c2 r5c3"));
    Puzzle written = withWritten(withRules("", sum, mean));
    assertThat(Samples.through(written, Format.SUDOKUPAD).clues(Variant.class))
        .containsExactly(mean);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void eachKindGetsOneSentenceThatGivesItBack(Clue clue) {
    Puzzle bare = withRules("Normal sudoku rules apply.", clue);
    Puzzle written = withWritten(bare);
    String rules = written.metadata().rules();
    assertThat(rules.lines()).hasSize(2).startsWith("Normal sudoku rules apply.");
    assertThat(withWritten(written)).isEqualTo(written);
    if (!NOT_FOUND.contains(clue.type())) {
      Puzzle back = Samples.through(written, Format.SUDOKUPAD);
      assertThat(Facts.of(back)).as(rules).containsAll(Facts.of(List.of(clue), bare));
      assertThat(Unexplained.in(back)).isEmpty();
    }
  }

  @Test
  void aLineIsNamedByTheColourThatItHas() {
    Annotation orange =
        new Annotation(whisper(2, 4)).withStyle(Style.NONE.with(Style.COLOR, Color.rgb(0xffa500)));
    Puzzle.Builder puzzle =
        withRules("Neighbours on a green line are at least 5 apart.").toBuilder()
            .annotations(List.of(new Annotation(whisper(1, null)), orange));
    assertThat(new MissingRules(puzzle.build()).sentences(clue -> true))
        .containsExactly("Adjacent digits on an orange line differ by at least 4.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "All possible dots are given. A white dot joins consecutive digits.",
        "Orthogonal neighbours never differ by 1, and a white dot joins consecutive digits."
      })
  void aRuleInOtherWordsIsNotSaidAgain(String rules) {
    Clue dot = new Clue.Pair(Clue.Pair.Kind.DIFFERENCE, new Cell(1, 1), new Cell(1, 2), null);
    assertThat(new MissingRules(withRules(rules, dot, Clue.Global.NON_CONSECUTIVE)).any())
        .isFalse();
  }

  @Test
  void digitsThatTheSolverPicksComeBack() {
    Puzzle.Builder board = Samples.sudoku(4, Clue.Global.SAME_DIGITS);
    Grid grid = board.build().grid().withDigits(List.of("123456789".split("")));
    Puzzle back = Samples.through(withWritten(board.grid(grid).build()), Format.SUDOKUPAD);
    assertThat(back.grid().digits()).isEqualTo(grid.digits());
    assertThat(back.has(Clue.Global.SAME_DIGITS)).isTrue();
  }

  @Test
  void aClueThatSolversNeverSeeIsKeptFromThem() {
    assertThat(
            new MissingRules(
                    withRules("").toBuilder()
                        .annotations(List.of(new Annotation(whisper(1, null)).undrawn()))
                        .build())
                .any())
        .isFalse();
  }

  @Test
  void aSudokuWithoutRulesGetsItsOwn() {
    assertThat(withWritten(withRules("")).metadata().rules())
        .isEqualTo(
            "Fill the grid with the digits 1 to 9, so that no digit repeats in a row, column or"
                + " box.");
    assertThat(new MissingRules(withRules("")).any()).isFalse();
  }
}
