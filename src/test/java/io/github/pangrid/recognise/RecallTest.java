package io.github.pangrid.recognise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.pangrid.Samples;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Variant;
import io.github.pangrid.notation.Dialect;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Standard clues, in the less usual ways in which setters draw and word them. */
class RecallTest {
  private static final String SUDOKU = "Normal sudoku rules apply. ";
  private static final Color PINK = Color.rgb(0xf067f0);
  private static final Color GREY = Color.rgb(0xaaaaaa);

  private static Puzzle read(Puzzle.Builder drawn, String rules) {
    return Recognition.of(
            drawn.metadata(Metadata.NONE.with(Metadata.Field.RULES, SUDOKU + rules)).build(),
            Dialect.USUAL,
            null)
        .puzzle();
  }

  private static Puzzle read(String rules, Figure... figures) {
    return read(
        Samples.sudoku(9)
            .marks(Stream.of(figures).map(figure -> new Mark(figure, Layer.OVERLAY)).toList()),
        rules);
  }

  private static Puzzle shaded(String cells, int rgb, String rules) {
    return read(
        Samples.sudoku(9, new Shading(Samples.cells(cells), List.of(Color.rgb(rgb)), "")), rules);
  }

  private static Figure line(String cells, Color color) {
    return new Figure.Path(
        Outline.through(Samples.cells(cells).stream().map(Cell::center).toList()),
        Paint.stroked(color, 0.16));
  }

  private static Figure ring(String cell) {
    return Figure.Shape.circle(Samples.cell(cell).center(), 0.8, Paint.of(Color.WHITE, GREY, 0.03));
  }

  private static List<String> lines(Puzzle puzzle) {
    return puzzle.clues(Line.class).stream()
        .map(line -> line.type() + " " + line.cells().stream().distinct().sorted().toList())
        .toList();
  }

  @Test
  void aLineMayHaveRoundedCorners() {
    Puzzle drawn =
        Samples.puzzle(
            9,
            9,
            "`marks`:[{`type`:`path`,`layer`:`lines`,`d`:`M0.5 0.5L1 0.5C1.33 0.5 1.5 0.67 1.5"
                + " 1L1.5 2.5`,`stroke`:`#f067f0`,`strokeWidth`:0.16}]");

    assertThat(lines(read("A pink line is a renban.", drawn.marks().get(0).figure())))
        .containsExactly("renban [r1c1, r1c2, r2c2, r3c2]");
  }

  @Test
  void aRenbanMayForkAndAPalindromeMayNot() {
    Figure[] fork = {line("r1c1 r1c2 r1c3", PINK), line("r1c2 r2c2", PINK)};

    assertThat(lines(read("A pink line is a renban.", fork)))
        .containsExactly("renban [r1c1, r1c2, r1c3, r2c2]");
    assertThat(lines(read("A pink line is a palindrome.", fork))).isEmpty();
  }

  @Test
  void aForkedRegionSumLineHasOneSegmentAtItsFork() {
    Puzzle puzzle =
        read(
            "Box borders divide a pink line into segments. Each segment of a line has the same"
                + " sum.",
            line("r1c2 r1c4", PINK),
            line("r1c3 r2c3", PINK));

    assertThat(puzzle.clues(Variant.Sums.class))
        .extracting(Variant.Sums::groups)
        .containsExactly(List.of(Samples.cells("r1c2 r1c3 r2c3"), Samples.cells("r1c4")));
  }

  @Test
  void linesThatShareACellWithoutMeetingAreTwo() {
    Figure beside =
        new Figure.Path(
            Outline.through(List.of(new Point(1.5, 0.8), new Point(1.5, 1.5))),
            Paint.stroked(PINK, 0.16));

    assertThat(lines(read("A pink line is a palindrome.", line("r1c1 r1c3", PINK), beside)))
        .containsExactly("palindrome [r1c1, r1c2, r1c3]", "palindrome [r1c2, r2c2]");
  }

  @Test
  void aThermometerThatGoesOutAndBackHasABranch() {
    Figure bulb = Figure.Shape.circle(Samples.cell("r1c1").center(), 0.8, Paint.filled(GREY));
    assertThat(
            lines(
                read(
                    "Digits increase along a thermometer.",
                    bulb,
                    line("r1c1 r1c2 r2c2 r1c2 r1c3", GREY))))
        .containsExactlyInAnyOrder(
            "thermometer [r1c1, r1c2, r2c2]", "thermometer [r1c1, r1c2, r1c3]");
  }

  @Test
  void aCrossbarIsTwoBranchesOfItsThermometer() {
    Figure bulb = Figure.Shape.circle(Samples.cell("r1c2").center(), 0.8, Paint.filled(GREY));
    assertThat(
            lines(
                read(
                    "Digits increase along a thermometer.",
                    bulb,
                    line("r1c2 r3c2", GREY),
                    line("r2c1 r2c3", GREY))))
        .containsExactlyInAnyOrder(
            "thermometer [r1c2, r2c2, r3c2]",
            "thermometer [r1c2, r2c1, r2c2]",
            "thermometer [r1c2, r2c2, r2c3]");
  }

  @Test
  void rulesThatAllowRepeatsOutweighALinkThatForbidsThem() {
    Clue.Cage cage = new Clue.Cage(Samples.cells("r3c3 r3c4 r4c4"), null, "9", true);
    assertThat(
            read(
                    Samples.sudoku(9, cage),
                    "Digits in a cage add up to its clue. Digits may repeat in cages.")
                .clues(Clue.Cage.class))
        .containsExactly(new Clue.Cage(cage.cells(), 9, "", false));
  }

  @Test
  void aSquishdokuHasNineBoxesThatOverlap() {
    Puzzle puzzle = read(Puzzle.builder(Grid.square(7, 7)), "This is a Squishdoku.");
    assertThat(puzzle.grid().digits()).hasSize(9);
    assertThat(puzzle.clues(Clue.Area.class))
        .hasSize(9)
        .filteredOn(box -> box.cells().contains(Samples.cell("r3c3")))
        .hasSize(4);
  }

  @Test
  void linesGoStraightOnWhereTheyCross() {
    Puzzle puzzle =
        read(
            "Digits on a line lie between those in its circles.",
            line("r1c2 r2c2 r2c1", GREY),
            line("r3c2 r2c2 r2c3", GREY),
            ring("r1c2"),
            ring("r2c1"),
            ring("r3c2"),
            ring("r2c3"));

    assertThat(lines(puzzle))
        .containsExactlyInAnyOrder("between [r1c2, r2c2, r3c2]", "between [r2c1, r2c2, r2c3]");
  }

  @Test
  void eachColourTakesTheNameThatSuitsItBest() {
    Puzzle puzzle =
        read(
            "A lavender line is a zipper. A pink line is a renban.",
            line("r1c1 r1c3", PINK),
            line("r2c1 r2c3", Color.rgb(0xcdb1ec)));

    assertThat(lines(puzzle))
        .containsExactly("renban [r1c1, r1c2, r1c3]", "zipper [r2c1, r2c2, r2c3]");
  }

  @Test
  void theLighterOfTwoShadesHasTheLighterName() {
    Puzzle puzzle =
        read(
            "A light grey line is a renban. A dark grey line is a palindrome.",
            line("r1c1 r1c3", Color.rgb(0x777777)),
            line("r2c1 r2c3", Color.rgb(0xcccccc)));

    assertThat(lines(puzzle))
        .containsExactly("palindrome [r1c1, r1c2, r1c3]", "renban [r2c1, r2c2, r2c3]");
  }

  /** Sudoku Maker's own colours for the two. */
  @Test
  void skyBlueIsNotTeal() {
    Puzzle puzzle =
        read(
            "Blue lines are region sum lines. Teal lines are modular lines.",
            line("r1c2 r1c4", Color.rgb(0x2ecbff)),
            line("r2c1 r2c3", Color.rgb(0x33bbaa)));

    assertThat(lines(puzzle))
        .containsExactly("modular [r2c1, r2c2, r2c3]", "region-sum [r1c2, r1c3, r1c4]");
  }

  @Test
  void aLineThatTheRulesNameMayEndInCirclesOfAnotherColour() {
    Figure[] drawn = {line("r1c1 r1c3", PINK), ring("r1c1"), ring("r1c3")};

    assertThat(lines(read("Digits on a pink line lie between those in its circles.", drawn)))
        .containsExactly("between [r1c1, r1c2, r1c3]");
    assertThat(
            lines(
                read(
                    "Digits on a grey line lie between those in its circles. A pink line is a"
                        + " renban.",
                    drawn)))
        .containsExactly("renban [r1c1, r1c2, r1c3]");
  }

  @Test
  void aLargeRingIsALine() {
    Figure round = Figure.Shape.circle(new Point(1.5, 1.5), 2.4, Paint.stroked(PINK, 0.1));

    assertThat(lines(read("The pink ring is a renban.", round)))
        .containsExactly("renban [r1c1, r1c2, r1c3, r2c1, r2c3, r3c1, r3c2, r3c3]");
  }

  @Test
  void aLoopOfCurvesIsADot() {
    Figure dot =
        new Figure.Path(
            Outlines.of(Figure.Shape.circle(new Point(1, 0.5), 0.3, Paint.filled(Color.BLACK))),
            Paint.filled(Color.BLACK));

    assertThat(read("At a black dot, one digit is twice the other.", dot).clues(Clue.Pair.class))
        .extracting(Clue::type, Clue::cells)
        .containsExactly(tuple("ratio", Samples.cells("r1c1 r1c2")));
  }

  @Test
  void cluesOfOneKindMayShareNoDigit() {
    Puzzle puzzle =
        read(
            "A pink line is a renban. No digit repeats within a type of clue.",
            line("r1c1 r1c2", PINK),
            line("r5c5 r5c6", PINK));

    assertThat(puzzle.clues(Variant.Contents.class))
        .extracting(Clue::type, Clue::cells)
        .containsExactly(tuple("no-repeats", Samples.cells("r1c1 r1c2 r5c5 r5c6")));
  }

  @Test
  void furtherColumnsMayIndexInASentenceOfTheirOwn() {
    Puzzle puzzle =
        read(
            "A digit in column 1 gives the column in which the 1 of its row stands. The same is"
                + " true of column 5 and column 9.");

    assertThat(puzzle.clues(Area.class).get(0).cells().stream().map(Cell::col).distinct())
        .containsExactly(1, 5, 9);
  }

  @Test
  void aLineThatMayBeOfEitherKindIsOfNone() {
    assertThat(
            lines(
                read(
                    "Each line is either a renban or not. Renban: a set of consecutive digits.",
                    line("r1c1 r1c3", PINK))))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Each row holds the digits 0-8.                        | 012345678
          Fill each row with the numbers 1, 2, 3, 4, 5, 6, 7, 8 and 0. | 123456780
          Each row holds the digits 1 to 9.                     | ''
          Each row holds the digits 0 to 9, two in one cell.    | ''
          """)
  void theRulesMayNameTheDigits(String rules, String digits) {
    assertThat(String.join("", read(rules).grid().digits())).isEqualTo(digits);
  }

  @Test
  void aGivenOverrulesTheNamedDigits() {
    assertThat(
            read(Samples.sudoku(9).givens(Samples.digits(9, "9")), "Each row holds the digits 0-8.")
                .grid()
                .digits())
        .isEmpty();
  }

  @Test
  void shadingIsWhatTheRulesCallIt() {
    assertThat(
            shaded("r1c1 r1c2 r5c5 r5c6", 0xcccccc, "The grey areas are clones.")
                .clues(Clone.class))
        .containsExactly(new Clone(Samples.cells("r1c1 r1c2"), Samples.cells("r5c5 r5c6")));
    assertThat(
            shaded("r1c1 r1c2 r5c5 r6c5", 0xcccccc, "The grey areas are clones.")
                .clues(Clone.class))
        .isEmpty();
    assertThat(
            shaded("r2c2", 0xcccccc, "A grey cell is greater than its neighbours.")
                .clues(Marker.class))
        .containsExactly(new Marker(Marker.Kind.MAXIMUM, new Cell(2, 2)));
    assertThat(shaded("r2c2", 0xffa0a0, "Red cells are column indexers.").clues(Area.class))
        .containsExactly(new Area(Area.Kind.COLUMN_INDEXER, Samples.cells("r2c2")));
    assertThat(shaded("r2c2", 0xa0a0ff, "Red cells are column indexers.").clues(Area.class))
        .isEmpty();
  }

  @Test
  void wholeColumnsMayIndexWithoutShading() {
    Puzzle puzzle = read("A digit in column 1 gives the column in which the 1 of its row stands.");

    assertThat(puzzle.clues(Area.class))
        .containsExactly(
            new Area(Area.Kind.COLUMN_INDEXER, Cell.block(new Cell(1, 1), new Cell(9, 1))));
  }

  @ParameterizedTest
  @CsvSource({"4, true", "9, false"})
  void theSolutionHasTheLastWordOnDoublers(int sum, boolean fits) {
    Puzzle.Builder drawn =
        Samples.sudoku(4, new Cage(Samples.cells("r1c1 r1c2"), sum, "", true))
            .solution(Solution.ofDigits(Samples.digits(4, "1234341221434321")));

    assertThat(read(drawn, "Each row, column and box has one doubler.").clues(ModifierCells.class))
        .hasSize(fits ? 1 : 0);
  }
}
