package io.github.pangrid.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Unseen;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.ModifierCells.Placement;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sets the search for unseen parts against trying every layout. */
class UnseenSearchTest {
  private static final String DIGITS = "1234341221434321";
  private static final List<Cell> CELLS = Grid.square(4, 4).cells();

  private static List<Finding> broken(String digits, Clue... clues) {
    List<Annotation> annotations =
        Stream.concat(Stream.of(new Clue.Latin(new Cell(1, 1), new Cell(4, 4))), Stream.of(clues))
            .map(Annotation::new)
            .toList();
    Verdict verdict =
        Verdict.of(
            Puzzle.builder(Grid.square(4, 4)).annotations(annotations).build(),
            Samples.digits(4, digits));
    assertThat(verdict.unchecked()).isEmpty();
    return verdict.violations();
  }

  private static Clue cage(String cells, int sum) {
    return new Clue.Cage(Samples.cells(cells), sum, "", true);
  }

  @ParameterizedTest
  @CsvSource({
    // The first row is 1 2 3 4, and one of its cells counts otherwise.
    "2, 1, 0, 11, true",
    "2, 1, 0, 14, true",
    "2, 1, 0, 10, false",
    "2, 1, 0, 15, false",
    "-1, 1, 0, 2, true",
    "-1, 1, 0, 3, false",
    "1, 2, 0, 8, true",
    "1, 2, 0, 7, false",
    "0, 1, 0, 6, true",
    "1, 1, 3, 13, true"
  })
  void aRowHasOneModifiedDigit(int factor, int divisor, int offset, int sum, boolean fits) {
    Clue modifier = new ModifierCells(factor, divisor, offset, Placement.ANY_DIGITS, List.of());
    assertThat(broken(DIGITS, modifier, cage("r1c1 r1c2 r1c3 r1c4", sum)))
        .extracting(Finding::type)
        .isEqualTo(fits ? List.of() : List.of("cage"));
  }

  @Test
  void twoDoublersMayNeedDifferentDigits() {
    Function<Placement, List<Finding>> bothOnes =
        placement ->
            broken(
                DIGITS,
                new ModifierCells(2, 1, 0, placement, List.of()),
                cage("r1c1", 2),
                cage("r2c3", 2));
    assertThat(bothOnes.apply(Placement.ANY_DIGITS)).isEmpty();
    assertThat(bothOnes.apply(Placement.DIFFERENT_DIGITS))
        .extracting(Finding::type)
        .containsExactly("modifier-cells");
  }

  @Test
  void aYinYangIsFoundJustWhereTryingEveryShadingFindsOne() {
    List<Set<Cell>> shadings =
        IntStream.range(0, 1 << 16)
            .filter(UnseenSearchTest::hasNoPlainBlock)
            .mapToObj(
                bits ->
                    CELLS.stream()
                        .filter(cell -> (bits >> CELLS.indexOf(cell) & 1) == 1)
                        .collect(Collectors.toSet()))
            .filter(shaded -> isConnected(Unseen.SHADED, cell -> shaded.contains(cell) ? 1 : 0))
            .toList();

    Random random = new Random(17);
    Set<Boolean> outcomes = new HashSet<>();
    for (int round = 0; round < 40; round++) {
      List<Cell> some = new ArrayList<>(CELLS);
      Collections.shuffle(some, random);
      List<Cell> shaded = some.subList(0, 3);
      List<Cell> unshaded = some.subList(3, 6);
      boolean fits =
          shadings.stream()
              .anyMatch(each -> each.containsAll(shaded) && Collections.disjoint(each, unshaded));
      outcomes.add(fits);
      assertThat(
              broken(
                      DIGITS,
                      new Partition(
                          Partition.Kind.YIN_YANG, List.of(), List.of(), shaded, unshaded))
                  .isEmpty())
          .isEqualTo(fits);
    }
    assertThat(outcomes).hasSize(2);
  }

  private static boolean hasNoPlainBlock(int bits) {
    return IntStream.of(0, 1, 2, 4, 5, 6, 8, 9, 10)
        .map(corner -> bits >> corner & 0x33)
        .noneMatch(block -> block == 0 || block == 0x33);
  }

  private static boolean isConnected(Unseen part, ToIntFunction<Cell> value) {
    return new Constraint.Connected(CELLS, part, 15)
        .holds(
            new Digits(
                CELLS.stream()
                    .collect(
                        Collectors.toMap(
                            part::of, cell -> Integer.toString(value.applyAsInt(cell))))));
  }

  @ParameterizedTest
  @CsvSource({
    "r1c1 r2c2, r1c2 r1c3, true", // The usual boxes.
    "r1c1 r4c1, r1c1 r1c2, true", // The columns.
    "r1c2 r3c1, r1c1 r4c4, false", // Both hold a 2.
    "r1c1 r4c2, r1c1 r4c4, false" // They are too far apart for a region of four.
  })
  void regionsAreConnectedAndHoldEachDigit(String together, String apart, boolean fits) {
    Clue chaos =
        new Partition(
            Partition.Kind.CHAOS_CONSTRUCTION,
            List.of(Samples.cells(together)),
            List.of(Samples.cells(apart)),
            List.of(),
            List.of());
    assertThat(broken(DIGITS, chaos).isEmpty()).isEqualTo(fits);
  }

  @Test
  void aPartitionNamesNoCellOffTheBoard() {
    Clue beyond =
        new Partition(
            Partition.Kind.YIN_YANG,
            List.of(Samples.cells("r4c4 r4c5")),
            List.of(),
            List.of(),
            List.of());

    assertThatThrownBy(() -> Samples.sudoku(4, beyond).build())
        .hasMessageContaining("r4c5 is not on this");
  }
}
