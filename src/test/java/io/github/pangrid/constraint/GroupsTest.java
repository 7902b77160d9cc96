package io.github.pangrid.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.model.Grid;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupsTest {
  @Test
  void aRegionOfTheWholeBoardAddsNoDigits() {
    Grid board = Grid.square(9, 9);
    assertThat(
            Groups.digitCount(
                Samples.sudoku(9).grid(board.withRegions(List.of(board.cells()))).build()))
        .isEqualTo(9);
  }
}
