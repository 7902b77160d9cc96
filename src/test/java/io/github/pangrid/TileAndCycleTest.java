package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.constraint.Digits;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Facts;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.model.Solution;
import io.github.pangrid.rules.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileAndCycleTest {
  private static final String TILE_CAGE = "`killercage`:[{`cells`:[`R1C1`],`value`:`2`}]";
  private static final String COLORED =
      "`grid`:[[{`c`:`#B0FFB0`},{`c`:`#D0D0FF`},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{`c`:`#B0FFB0`}]]";

  @ParameterizedTest
  @ValueSource(strings = {"tile-mover", "cycles-small", "cycles"})
  void fixtureHasOneSolutionAndNeedsItsRule(String name) {
    Puzzle puzzle = Samples.fixture(name);
    assertThat(Solutions.of(puzzle)).containsExactly(puzzle.solution().digits());
    assertThat(Solutions.ofPlainSudoku(puzzle, 2)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tile-mover", "cycles-small", "cycles"})
  void fixtureSurvivesEveryToolWithAndWithoutItsRules(String name) {
    Puzzle puzzle = Samples.fixture(name);
    Puzzle wordless = puzzle.toBuilder().metadata(Metadata.NONE).build();
    for (Format format : Samples.LINKS) {
      assertThat(Diff.between(puzzle, Samples.through(puzzle, format))).as(format.id()).isEmpty();
      assertThat(Facts.of(Samples.through(wordless, format)))
          .as(format.id())
          .isEqualTo(Facts.of(puzzle));
      assertThat(Pangrid.write(puzzle, format).changesPuzzle()).isFalse();
    }
  }

  @Test
  void theTileMoverHasSevenTilesAndOneOrder() {
    Puzzle puzzle = Samples.fixture("tile-mover");
    Review review = Review.of(puzzle, puzzle.solution());
    assertThat(review.tiles().orders()).containsExactly("1434242");
    assertThat(review.tiles().moves())
        .hasSize(7)
        .allSatisfy(
            move ->
                assertThat(review.digits().get(move.path().get(move.path().size() - 1)))
                    .isEqualTo(Integer.toString(move.path().size())));
    assertThat(review.code("row 4, column 1 and tiles", puzzle.grid(), warning -> {}))
        .isEqualTo("3412" + "1423" + "1434242");
  }

  @Test
  void noTargetTakesATileForAKillerCage() {
    Puzzle puzzle = Samples.fixture("tile-mover");
    assertThat(Samples.payload(Pangrid.write(puzzle, Format.FPUZZLES).text()))
        .contains("\"cage\"")
        .doesNotContain("killercage");
    assertThat(Samples.payload(Pangrid.write(puzzle, Format.SUDOKUPAD).text()))
        .contains("\"unique\":false")
        .doesNotContain("\"sum\"", "\"unique\":true");
  }

  @Test
  void theWorkedExample() {
    Digits cycles = new Digits(Samples.fixture("cycles-small").solution().digits());
    assertThat(cycles.cycle(Samples.cell("r6c1"), false))
        .isEqualTo(Samples.cells("r6c1 r3c1 r4c1"));
    assertThat(cycles.cycle(Samples.cell("r6c1"), true)).isEqualTo(Samples.cells("r6c1 r6c3 r6c5"));
  }

  @ParameterizedTest
  @CsvSource({"2143341212344321, vertical", "2341142332144132, horizontal"})
  void aBothWaysCellIsCheckedBothWays(String digits, String broken) {
    Puzzle puzzle =
        Samples.sudoku(4, new Cycle(Samples.cells("r1c1"), Cycle.Rule.ORDER, Cycle.Direction.BOTH))
            .build();
    for (Format format : Samples.LINKS) {
      assertThat(
              Verdict.of(Samples.through(puzzle, format), Samples.digits(4, digits)).violations())
          .filteredOn(finding -> finding.type().equals("cycle"))
          .singleElement()
          .satisfies(
              finding ->
                  assertThat(finding.message()).contains(broken + " cycle of r1c1 is r1c1 → "));
    }
  }

  @Test
  void theTextGivesTheColoursAndTheBothWaysCell() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.fpuzzles(
                4,
                COLORED
                    + ",`ruleset`:`Blue cells: the order of the horizontal cycle through the cell."
                    + " Green cells: the order of the vertical cycle. R4C4 is both.`"));
    assertThat(puzzle.clues(Cycle.class))
        .extracting(Cycle::direction)
        .containsExactly(
            Cycle.Direction.VERTICAL, Cycle.Direction.HORIZONTAL, Cycle.Direction.BOTH);
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).contains("#b0ffb0", "#d0d0ff", "↔", "↕");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tile the grid with dominoes.",
        "Digits cycle 1-2-3 along each line.",
        "Cells a knight's move apart differ.",
        ""
      })
  void decoysAreLeftAlone(String rules) {
    Puzzle puzzle =
        Pangrid.read(Samples.fpuzzles(4, COLORED + "," + TILE_CAGE + ",`ruleset`:`" + rules + "`"));
    assertThat(puzzle.annotations())
        .extracting(Annotation::type)
        .contains("cage", "shading")
        .doesNotContain("tile", "cycle");
  }

  @Test
  void aRulesetStandsInForTheText() {
    String link = Samples.fpuzzles(4, COLORED + "," + TILE_CAGE);
    assertThat(
            Pangrid.read(link, ReadOptions.DEFAULTS.withRuleset(Ruleset.TILE_MOVER), warning -> {})
                .clues(Tile.class))
        .containsExactly(new Tile(Samples.cell("r1c1"), 2));
    assertThat(
            Pangrid.read(link, ReadOptions.DEFAULTS.withRuleset(Ruleset.CYCLES), warning -> {})
                .clues(Cycle.class))
        .hasSize(3);
  }

  @Test
  void aBentCycleCageIsAnErrorThatNamesIt() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.fpuzzles(
                4,
                "`cage`:[{`cells`:[`R1C1`,`R2C1`,`R2C2`],`outlineC`:`#000000`}],`ruleset`:`Each"
                    + " cage is one complete cycle.`"));
    assertThat(
            Review.of(puzzle, Solution.ofDigits(Samples.digits(4, "1234341221434321")))
                .violations())
        .singleElement()
        .satisfies(
            finding ->
                assertThat(finding.message())
                    .contains("[r1c1, r2c1, r2c2]", "neither one row nor one column"));
  }

  @Test
  void stuckTilesAreNamed() {
    Puzzle puzzle =
        Samples.sudoku(4, new Tile(Samples.cell("r1c1"), 1), new Tile(Samples.cell("r3c1"), 1))
            .build();
    assertThat(Verdict.of(puzzle, Samples.digits(4, "1234341221434321")).violations())
        .singleElement()
        .satisfies(finding -> assertThat(finding.cells()).isEqualTo(Samples.cells("r1c1")));
  }

  @Test
  void pastItsBudgetTheSearchDoesNotGuess() {
    Puzzle puzzle = Samples.sudoku(4, new Tile(Samples.cell("r1c1"), 26)).build();
    Review review = Review.of(puzzle, Solution.ofDigits(Samples.digits(4, "1234341221434321")));
    assertThat(List.of(review.decided(), review.isValid())).containsOnly(false);
    assertThat(review.violations()).isEmpty();
    assertThat(review.unchecked())
        .singleElement()
        .satisfies(finding -> assertThat(finding.message()).startsWith("Could not decide"));
  }

  @Test
  void solutionPicturesShowMovesAndCycles() {
    Puzzle tiles = Samples.fixture("tile-mover");
    assertThat(Pangrid.write(tiles, Format.SVG).text())
        .doesNotContain("id=\"moves\"", "id=\"solution\"");
    assertThat(
            Pangrid.write(tiles, Format.SVG, WriteOptions.DEFAULTS.withSolutionShown(true)).text())
        .contains("id=\"moves\"", ">7</text>");
    assertThat(
            Pangrid.write(
                    Samples.fixture("cycles-small"),
                    Format.SVG,
                    WriteOptions.DEFAULTS.withTrace(Samples.cell("r6c1")))
                .text())
        .contains("id=\"cycles\"", "id=\"solution\"");
  }
}
