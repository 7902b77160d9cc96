package io.github.pangrid.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Kinds;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.rules.TypedSolution;
import io.github.pangrid.rules.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the solver and the checker to each other, on boards small enough to try every grid. */
class DigitSearchTest {
  private static final Duration AMPLE = Duration.ofMinutes(5);
  private static final List<Cell> CELLS = Grid.square(4, 4).cells();

  /** Every 4×4 sudoku of these digits that has the givens. */
  private static List<Map<Cell, String>> grids(List<String> digits, Map<Cell, String> givens) {
    List<Map<Cell, String>> grids = List.of(givens);
    for (Cell cell : CELLS) {
      grids =
          grids.stream()
              .flatMap(
                  grid ->
                      grid.containsKey(cell)
                          ? Stream.of(grid)
                          : digits.stream()
                              .filter(
                                  digit ->
                                      grid.keySet().stream()
                                          .noneMatch(
                                              other ->
                                                  sees(cell, other)
                                                      && grid.get(other).equals(digit)))
                              .map(digit -> with(grid, cell, digit)))
              .toList();
    }
    return grids;
  }

  private static Map<Cell, String> with(Map<Cell, String> grid, Cell cell, String digit) {
    Map<Cell, String> more = new HashMap<>(grid);
    more.put(cell, digit);
    return more;
  }

  private static boolean sees(Cell a, Cell b) {
    return a.row() == b.row()
        || a.col() == b.col()
        || ((a.row() + 1) / 2 == (b.row() + 1) / 2 && (a.col() + 1) / 2 == (b.col() + 1) / 2);
  }

  private static void assertFindsWhatTheCheckerAccepts(
      List<String> digits, Map<Cell, String> givens, Clue... clues) {
    Puzzle.Builder board = Samples.sudoku(4, clues).givens(givens);
    Puzzle puzzle = board.grid(board.build().grid().withDigits(digits)).build();
    List<Map<Cell, String>> accepted =
        grids(digits, givens).stream()
            .filter(grid -> Verdict.of(puzzle, grid).violations().isEmpty())
            .toList();
    assertThat(DigitSearch.of(puzzle, AMPLE, Integer.MAX_VALUE).solutions())
        .as("%s of %s with %s", List.of(clues), digits, givens)
        .containsExactlyInAnyOrderElementsOf(accepted);
  }

  static Stream<Clue> kinds() {
    return Stream.of(new Cell(1, 1), new Cell(2, 2))
        .flatMap(cell -> Kinds.at(cell, 4).stream())
        .distinct();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void eachKindAllowsJustTheGridsThatPassItsCheck(Clue clue) {
    assertFindsWhatTheCheckerAccepts(
        List.of("1", "2", "3", "4"), Map.of(new Cell(4, 1), "2"), clue);
    // More digits than a row holds, with a 0 and a gap.
    assertFindsWhatTheCheckerAccepts(
        List.of("0", "1", "2", "3", "5"),
        Map.of(
            new Cell(4, 1),
            "2",
            new Cell(4, 2),
            "0",
            new Cell(4, 3),
            "5",
            new Cell(3, 4),
            "1",
            new Cell(1, 4),
            "2",
            new Cell(2, 1),
            "3"),
        clue);
  }

  @Test
  void soDoCluesOfAnyShapeTogether() {
    Random random = new Random(16);
    for (int round = 0; round < 150; round++) {
      List<String> digits =
          round % 3 == 0 ? List.of("0", "1", "2", "3") : List.of("1", "2", "3", "4");
      assertFindsWhatTheCheckerAccepts(
          digits,
          Map.of(),
          Stream.generate(() -> anyClue(random)).limit(1 + random.nextInt(2)).toArray(Clue[]::new));
    }
  }

  private static Clue anyClue(Random random) {
    List<Cell> path = new ArrayList<>(List.of(CELLS.get(random.nextInt(16))));
    for (int length = 2 + random.nextInt(5); path.size() < length; ) {
      Cell next = path.get(path.size() - 1).plus(random.nextInt(3) - 1, random.nextInt(3) - 1);
      if (CELLS.contains(next) && !next.equals(path.get(path.size() - 1))) {
        path.add(next);
      }
    }
    List<Cell> area = path.stream().distinct().toList();
    Clue.Line.Kind[] lines = Clue.Line.Kind.values();
    Clue.Outside.Kind[] outside = Clue.Outside.Kind.values();
    return switch (random.nextInt(6)) {
      case 0, 1 -> new Clue.Line(lines[random.nextInt(lines.length)], path, null);
      case 2, 3 ->
          new Clue.Cage(area, 2 * area.size() + random.nextInt(3), "", random.nextBoolean());
      case 4 ->
          new Clue.Arrow(path.subList(0, 1), List.of(path.subList(0, Math.min(3, path.size()))));
      default ->
          new Clue.Outside(
              outside[random.nextInt(outside.length)],
              new Cell(0, path.get(0).col()),
              Heading.DOWN,
              random.nextInt(6),
              "");
    };
  }

  @Test
  void countsThe288SudokusOfSizeFour() {
    assertThat(DigitSearch.of(Samples.sudoku(4).build(), AMPLE, 1000).solutions())
        .hasSize(288)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"0, 0123", "C, ABCD", "3, 1234"})
  void aGivenShowsWhichDigitsAreUsed(String given, String digits) {
    Puzzle puzzle = Samples.sudoku(4).givens(Map.of(new Cell(1, 1), given)).build();
    assertThat(Set.copyOf(DigitSearch.of(puzzle, AMPLE).solutions().get(0).values()))
        .containsExactlyInAnyOrder(digits.split(""));
  }

  @Test
  void overlappingGridsShareTheirCells() {
    Clue.Latin first = new Clue.Latin(new Cell(1, 1), new Cell(2, 2));
    Clue.Latin second = new Clue.Latin(new Cell(2, 2), new Cell(3, 3));
    Puzzle puzzle =
        Samples.sudoku(4)
            .grid(Grid.square(3, 3))
            .annotations(List.of(new Annotation(first), new Annotation(second)))
            .givens(Map.of(new Cell(1, 1), "2"))
            .build();
    assertThat(
            DigitSearch.of(puzzle, AMPLE).solutions().stream()
                .map(digits -> TypedSolution.format(digits, puzzle.grid())))
        .containsExactly("21.121.12");
  }

  @Test
  void withoutTimeNothingIsDecided() {
    assertThat(DigitSearch.of(Samples.sudoku(9).build(), Duration.ZERO).decided()).isFalse();
  }

  @Test
  void refusesAHugeBoard() {
    assertThatThrownBy(() -> DigitSearch.of(Samples.sudoku(36).build(), AMPLE))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining("too large to solve");
  }
}
