package io.github.pangrid;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each writer's link with a fault planted in it: one that the writer made from a spoiled puzzle.
 */
class VerificationTest {
  private static final Color BLUE = Color.rgb(0x2060ff);
  private static final Clue THERMOMETER =
      new Clue.Line(Clue.Line.Kind.THERMOMETER, cells("r6c1 r6c2 r6c3"), null);
  private static final Clue CAGE = new Clue.Cage(cells("r1c5 r1c6"), 7, "", /* unique= */ true);
  private static final Mark EDGE = line(Color.WHITE, 0.3);
  private static final Mark CORE = line(BLUE, 0.1);
  private static final Mark DISC =
      new Mark(
          Shape.circle(cell("r4c5").center(), 0.7, Paint.filled(Color.rgb(0xff8080))),
          Layer.OVERLAY);
  private static final Puzzle WHOLE =
      puzzle("1", List.of(EDGE, CORE, DISC, text("5")), THERMOMETER, CAGE);

  private static Mark line(Color color, double width) {
    return new Mark(
        new Path(
            Outline.through(List.of(cell("r2c1").center(), cell("r2c3").center())),
            Paint.stroked(color, width)),
        Layer.LINES);
  }

  private static Mark text(String digit) {
    return new Mark(Text.of(digit, cell("r4c5").center(), 0.5, Color.BLACK), Layer.OVERLAY);
  }

  private static Puzzle puzzle(String given, List<Mark> marks, Clue... clues) {
    return Samples.sudoku(6, clues).givens(Map.of(cell("r3c3"), given)).marks(marks).build();
  }

  private record Fault(String name, String cell, Puzzle spoiled) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Format> tools() {
    return Stream.of(Format.values())
        .filter(format -> format.isLink() && format != Format.PUZZLINK);
  }

  static Stream<Arguments> faults() {
    List<Mark> marks = WHOLE.marks();
    Clue otherSum = new Clue.Cage(CAGE.cells(), 8, "", /* unique= */ true);
    List<Fault> faults =
        List.of(
            new Fault("a thermometer is gone", "r6c2", puzzle("1", marks, CAGE)),
            new Fault("a cage is gone", "r1c5", puzzle("1", marks, THERMOMETER)),
            new Fault("a sum is changed", "r1c5", puzzle("1", marks, THERMOMETER, otherSum)),
            new Fault("a given is changed", "r3c3", puzzle("2", marks, THERMOMETER, CAGE)),
            new Fault(
                "a drawn digit is changed",
                "r4c5",
                puzzle("1", List.of(EDGE, CORE, DISC, text("6")), THERMOMETER, CAGE)),
            new Fault(
                "a line is white",
                "r2c2",
                puzzle(
                    "1",
                    List.of(EDGE, line(Color.WHITE, 0.1), DISC, text("5")),
                    THERMOMETER,
                    CAGE)),
            new Fault(
                "a line lies under its white edge",
                "r2c2",
                puzzle("1", List.of(CORE, EDGE, DISC, text("5")), THERMOMETER, CAGE)));
    return tools().flatMap(tool -> faults.stream().map(fault -> Arguments.of(tool, fault)));
  }

  /** What reading back adds to the losses that the writer reports for the whole puzzle. */
  private static List<Loss> findings(Puzzle written, Format tool) {
    Losses losses = new Losses();
    tool.descriptor.writer(false).orElseThrow().write(WHOLE, losses);
    List<Loss> own = losses.list();
    Verification.report(WHOLE, Pangrid.write(written, tool).text(), losses);
    return losses.list().stream().filter(loss -> !own.contains(loss)).toList();
  }

  @ParameterizedTest
  @MethodSource("tools")
  void aSoundLinkPasses(Format tool) {
    assertThat(findings(WHOLE, tool)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aPlantedFaultIsDroppedAtItsCell(Format tool, Fault fault) {
    assertThat(findings(fault.spoiled(), tool))
        .allMatch(loss -> loss.kind() == Loss.Kind.DROPPED)
        .flatExtracting(Loss::cells)
        .contains(cell(fault.cell()));
  }

  @Test
  void aFaultPlantedInAPuzzlinkLinkIsFound() {
    Puzzle plain = puzzle("1", List.of());
    Losses losses = new Losses();

    Verification.report(plain, Pangrid.write(plain, Format.PUZZLINK).text(), losses);
    assertThat(losses.list()).isEmpty();
    Verification.report(
        plain, Pangrid.write(puzzle("2", List.of()), Format.PUZZLINK).text(), losses);
    assertThat(losses.list())
        .extracting(Loss::kind, Loss::cells)
        .containsExactly(tuple(Loss.Kind.DROPPED, cells("r3c3")));
  }

  @Test
  void aFindingIsWordedForSetters() {
    assertThat(findings(puzzle("2", WHOLE.marks(), THERMOMETER, CAGE), Format.SUDOKUPAD))
        .extracting(Loss::message)
        .containsExactly("Read back, the link has the given \"2\" in place of \"1\".");
  }

  @Test
  void sudokuRulesThatTheAnswerBreaksComeBackFromSudokuPad() {
    Map<Cell, String> ones =
        Grid.sudoku(4).cells().stream().collect(Collectors.toMap(each -> each, each -> "1"));
    Puzzle puzzle = Samples.sudoku(4).solution(Solution.ofDigits(ones)).build();
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).clues(Clue.class))
        .hasSize(2)
        .isEqualTo(puzzle.clues(Clue.class));
  }

  @Test
  void aHiddenRowThatSudokuPadDoesNotCheckIsWarnedOf() {
    assertThat(
            Samples.warnings(
                Samples.json(
                    "{`cells`:[[{},{}],[{},{}]],`cages`:[{`cells`:[[0,0],[0,1]],`type`:`rowcol`}]}")))
        .extracting(Warning::what)
        .containsExactly("cage");
  }
}
