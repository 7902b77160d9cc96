package io.github.pangrid.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Puzzle;
import org.junit.jupiter.api.Test;

class TileSearchTest {
  @Test
  void aSpentBudgetGivesNoVerdict() {
    Puzzle puzzle = Samples.fixture("tile-mover");
    TileSearch search = TileSearch.of(puzzle, puzzle.solution().digits(), 0);
    assertThat(search.moves()).isEmpty();
    assertThat(search.orders()).isEmpty();
    assertThat(search.findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.isBroken()).isFalse();
              assertThat(finding.message()).startsWith("Could not decide").contains("gave up");
            });
  }

  @Test
  void noBudgetGivesAWrongVerdict() {
    Puzzle puzzle = Samples.fixture("tile-mover");
    for (int budget = 1; budget < 40; budget++) {
      TileSearch search = TileSearch.of(puzzle, puzzle.solution().digits(), budget);
      assertThat(search.findings()).noneMatch(Finding::isBroken);
      assertThat(search.orders()).isSubsetOf("1434242");
    }
  }
}
