package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.inspect.Facts;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two setters' own pages, word for word, from the folder beside the corpus. */
@EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
class FoundingRulesCorpusTest {
  private static String page(String name) {
    return Samples.text(
        Path.of(System.getProperty("pangrid.corpus")).resolveSibling("founding-rules/" + name));
  }

  private static String codeDescription(String page) {
    return page.substring(page.lastIndexOf("Solution code:") + "Solution code:".length());
  }

  private static Clue shading(String cell, String color) {
    return new Clue.Shading(Samples.cells(cell), List.of(Color.parse(color).orElseThrow()), "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "#b0ffb0", "#d0d0ff", "#60e0e0", "#ffa0a0"})
  void theLastCellGoesBothWaysAndTheExamplesAreNoClues(String color) {
    Clue[] drawing =
        Stream.concat(
                Stream.of(shading("r1c1", "#b0ffb0"), shading("r2c2", "#d0d0ff")),
                Stream.of(color).filter(each -> !each.isEmpty()).map(each -> shading("r9c9", each)))
            .toArray(Clue[]::new);
    Puzzle drawn =
        Samples.sudoku(9, drawing)
            .metadata(Metadata.NONE.with(Metadata.Field.RULES, page("cycles.txt")))
            .build();
    for (Format format : Samples.LINKS) {
      assertThat(Samples.through(drawn, format).clues(Cycle.class))
          .as(format.id())
          .containsExactly(
              order(1, Cycle.Direction.HORIZONTAL),
              order(2, Cycle.Direction.VERTICAL),
              order(9, Cycle.Direction.BOTH));
    }
  }

  private static Cycle order(int place, Cycle.Direction direction) {
    return new Cycle(List.of(new Cell(place, place)), Cycle.Rule.ORDER, direction);
  }

  @Test
  void theTilePagesRulesMakeTilesAndWalls() {
    Puzzle fixture = Samples.fixture("tile-mover");
    Stream<Clue> cages =
        fixture.clues(Clue.Tile.class).stream()
            .map(tile -> new Clue.Cage(tile.cells(), null, Integer.toString(tile.steps()), false));
    Stream<Clue> greys =
        fixture.clues(Clue.Shading.class).stream()
            .map(wall -> new Clue.Shading(wall.cells(), wall.colors(), ""));
    Puzzle drawn = Samples.sudoku(4, Stream.concat(greys, cages).toArray(Clue[]::new)).build();
    for (Format format : Samples.LINKS) {
      String link = Pangrid.write(drawn, format).text();
      Puzzle read = Pangrid.read(Run.of("convert", link, "--rules", page("tile-mover.txt")).out());
      assertThat(Facts.of(read)).as(format.id()).isEqualTo(Facts.of(fixture));
    }
  }

  @Test
  void eachPagesDescriptionGivesTheCode() {
    Run tiles =
        Run.of(
            "check",
            "fixtures/tile-mover/puzzle.json",
            "--code",
            codeDescription(page("tile-mover.txt")));
    assertThat(tiles.out()).endsWith("code: 3412" + "1434242\n");
    assertThat(tiles.err()).isEmpty();
    String digits = String.join("", Samples.fixture("cycles").solution().digits().values());
    assertThat(
            Run.of(
                    "check",
                    "fixtures/cycles/puzzle.json",
                    "--code",
                    codeDescription(page("cycles.txt")))
                .out())
        .endsWith("code: " + digits.substring(63, 72) + "\n");
  }
}
