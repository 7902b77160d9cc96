package io.github.pangrid.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "111222111222333444333444555666555666",
        "111112133322333422554442555446566666",
        "111222111222111222333444333444333444"
      })
  void thickEdgesGiveExactlyTheirRegions(String layout) {
    Map<Cell, String> names = Samples.digits(6, layout);
    Grid grid =
        Grid.square(6, 6)
            .withRegions(
                List.copyOf(
                    names.keySet().stream().collect(Collectors.groupingBy(names::get)).values()));
    assertThat(Samples.through(Puzzle.builder(grid).build(), Format.PENPA).grid().regions())
        .isEqualTo(grid.regions());
  }

  @Test
  void anOblongBoardIsNeverTransposed() {
    Puzzle puzzle = Samples.puzzle(5, 8, "`givens`:{`r1c8`:`3`}");
    for (Format format : Samples.LINKS) {
      assertThat(Samples.through(puzzle, format).givens()).isEqualTo(puzzle.givens());
    }
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).grid().describe()).isEqualTo("5×8");
    assertThat(Samples.through(puzzle, Format.PENPA).grid().describe()).isEqualTo("5×8");
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.FPUZZLES)))
        .contains("approximated grid");
  }

  @ParameterizedTest
  @EnumSource(names = {"PENPA", "SUDOKUPAD"})
  void cellsInAMarginKeepTheirPlacesAndCanBeFilled(Format format) {
    Map<Cell, String> digits = Samples.digits(4, "1234341221434321");
    digits.put(Samples.cell("r0c1"), "4");
    Puzzle puzzle =
        Puzzle.builder(Grid.square(4, 4).withMargin(new Margin(2, 0, 0, 1)))
            .annotations(List.of(new Annotation(new Cage(Samples.cells("r0c1 r1c1"), 5, "", true))))
            .marks(
                List.of(
                    new Mark(
                        Text.of("12", Samples.cell("r-1c2").center(), 0.7, Color.BLACK),
                        Layer.OVERLAY)))
            .solution(Solution.ofDigits(digits))
            .build();
    assertThat(Diff.between(puzzle, Samples.through(puzzle, format)))
        .noneMatch(each -> each.side() != Difference.Side.B);
  }

  @ParameterizedTest
  @EnumSource(names = {"PENPA", "SUDOKUPAD"})
  void aSamuraisGapsStayEmpty(Format format) {
    Set<Cell> gaps = new HashSet<>(Grid.square(21, 21).cells());
    Samples.cells("r1c1 r1c13 r7c7 r13c1 r13c13")
        .forEach(corner -> Cell.block(corner, corner.plus(8, 8)).forEach(gaps::remove));
    Grid grid = Grid.square(21, 21).withHoles(gaps);
    Map<Cell, String> digits =
        grid.cells().stream()
            .collect(Collectors.toMap(cell -> cell, cell -> Integer.toString(cell.col() % 9 + 1)));
    Puzzle back =
        Samples.through(Puzzle.builder(grid).solution(Solution.ofDigits(digits)).build(), format);
    assertThat(back.grid().holes()).isEqualTo(gaps);
    assertThat(back.solution().digits()).isEqualTo(digits);
  }

  @Test
  void erasedLinesDeleteNoCell() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.penpa(
                "",
                "{`deletelineE`:{`73,74`:1,`73,81`:1,`74,82`:1,`81,82`:1},`number`:{`18`:[`1`,1,`1`]}}",
                "{}",
                ""));
    assertThat(puzzle.grid().ruling().erased()).hasSize(4);
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).grid().cells()).hasSize(16);
  }
}
