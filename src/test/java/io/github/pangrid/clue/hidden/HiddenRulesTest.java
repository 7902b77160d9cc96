package io.github.pangrid.clue.hidden;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.ModifierCells.Placement;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.RulesText;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenRulesTest {
  private static final Clue.Pair WHITE =
      new Clue.Pair(Clue.Pair.Kind.DIFFERENCE, new Cell(1, 1), new Cell(1, 2), null);
  private static final Clue.Pair BLACK =
      new Clue.Pair(Clue.Pair.Kind.RATIO, new Cell(2, 1), new Cell(2, 2), null);

  private static Puzzle withRules(Puzzle.Builder puzzle, String rules) {
    return puzzle.metadata(Metadata.NONE.with(Metadata.Field.RULES, rules)).build();
  }

  private static Optional<Clue> modifier(String rules) {
    Puzzle puzzle = withRules(Samples.sudoku(6), rules);
    return HiddenRules.modifier(puzzle, RulesText.of(puzzle), Catalogue.types());
  }

  private static List<Clue> partitions(Puzzle.Builder board, String rules) {
    Puzzle puzzle = withRules(board, rules);
    return HiddenRules.partitions(puzzle, RulesText.of(puzzle));
  }

  @Test
  void readsTheSortAndPlaceOfModifiers() {
    assertThat(modifier("Each row, column and box hides one doubler. Each digit is doubled once."))
        .contains(new ModifierCells(2, 1, 0, Placement.DIFFERENT_DIGITS, List.of()));
    assertThat(
            modifier(
                "There is one halver per row, column and box. A halver counts half for the purposes"
                    + " of arrows."))
        .contains(new ModifierCells(1, 2, 0, Placement.ANY_DIGITS, List.of("arrow")));
    assertThat(modifier("Normal yin-yang rules apply. Shaded cells count double."))
        .contains(new ModifierCells(2, 1, 0, Placement.SHADED, List.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Some cells are doublers.",
        "Each row and column has one doubler and one negator.",
        "A black dot means that one digit is double the other."
      })
  void leavesOtherModifiersAlone(String rules) {
    assertThat(modifier(rules)).isEmpty();
  }

  @Test
  void dotsMayPartTheColours() {
    assertThat(
            partitions(
                Samples.sudoku(6, WHITE, BLACK),
                "Yin-yang rules apply. A black dot lies between cells of opposite colours."))
        .containsExactly(
            new Partition(
                Partition.Kind.YIN_YANG, List.of(), List.of(BLACK.cells()), List.of(), List.of()));
  }

  @Test
  void regionsAreSoughtOnlyWhereThereAreNone() {
    String rules =
        "Divide the grid into regions of six orthogonally connected cells. Each row, column and"
            + " region holds the digits 1-6.";
    Puzzle.Builder bare =
        Puzzle.builder(Grid.square(6, 6))
            .annotations(List.of(new Annotation(new Clue.Latin(new Cell(1, 1), new Cell(6, 6)))));
    assertThat(partitions(bare, rules))
        .containsExactly(new Partition(Partition.Kind.CHAOS_CONSTRUCTION));
    assertThat(partitions(Samples.sudoku(6), rules)).isEmpty();
  }
}
