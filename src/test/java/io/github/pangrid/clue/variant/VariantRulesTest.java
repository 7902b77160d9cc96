package io.github.pangrid.clue.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Neighbours.Reach;
import io.github.pangrid.rules.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The variants whose rules need more than one clue or a board of their own. */
class VariantRulesTest {
  private static final String DIGITS = "1234341221434321";

  private static List<Finding> findings(int size, String digits, Clue... clues) {
    return Verdict.of(
            Puzzle.builder(Grid.square(size, size))
                .annotations(Stream.of(clues).map(Annotation::new).toList())
                .build(),
            Samples.digits(size, digits))
        .findings()
        .stream()
        .filter(finding -> !finding.type().equals("digits"))
        .toList();
  }

  private static List<Cell> cells(String ids) {
    return Stream.of(ids.split(" ")).map(id -> Cell.parse(id).orElseThrow()).toList();
  }

  @Test
  void aMagicSquareNeedsItsDiagonalsToo() {
    Clue magic =
        new Variant.Contents(
            Variant.Contents.Kind.MAGIC_SQUARE, Form.SHADING, Grid.square(3, 3).cells(), List.of());
    assertThat(findings(3, "276951438", magic)).isEmpty();
    assertThat(findings(3, "951276438", magic)).singleElement().matches(Finding::isBroken);
  }

  @ParameterizedTest
  @CsvSource({
    "ROW, 12",
    "COLUMN, 12",
    "SIDE, 24",
    "RISING, 9",
    "FALLING, 9",
    "CORNER, 18",
    "KING, 42",
    "KNIGHT, 24",
    "THREE, 16",
    "BLOCK, 9"
  })
  void eachReachTakesAllItsGroups(Reach reach, int count) {
    assertThat(
            findings(
                4, DIGITS, new Variant.Neighbours(reach, Condition.of(Measure.SUM, 99), List.of())))
        .hasSize(count);
  }

  @Test
  void aListedClueExemptsItsCells() {
    Clue noSevens =
        new Variant.Neighbours(Reach.ROW, Condition.of(Measure.SUM, 7).opposite(), List.of("xv"));
    Clue seven = new Clue.Pair(Clue.Pair.Kind.XV, new Cell(1, 3), new Cell(1, 4), 7);
    assertThat(findings(4, DIGITS, noSevens, seven))
        .extracting(Finding::cells)
        .containsExactly(cells("r2c1 r2c2"), cells("r3c3 r3c4"), cells("r4c1 r4c2"));
  }

  @Test
  void eachBlockHoldsEveryGroup() {
    assertThat(
            findings(4, DIGITS, new Variant.Mix(List.of(), List.of(List.of(1, 2), List.of(3, 4)))))
        .isEmpty();
    assertThat(findings(4, DIGITS, new Variant.Mix(List.of(), List.of(List.of(1), List.of(2)))))
        .extracting(Finding::cells)
        .containsExactly(cells("r2c2 r2c3 r3c2 r3c3"));
  }

  @ParameterizedTest
  @CsvSource({"A, true, 0", "B, false, 0", "B, true, 1"})
  void aLetterIsOneNumberInCagesAndOutside(String letter, boolean distinct, int broken) {
    Clue five = new Clue.Cage(cells("r1c2 r1c3"), null, "A", false);
    Clue sandwich =
        new Clue.Outside(Clue.Outside.Kind.SANDWICH, new Cell(1, 0), Heading.RIGHT, null, letter);
    assertThat(
            findings(
                4,
                DIGITS,
                five,
                sandwich,
                new Variant.LetterValues(List.of(), List.of(), distinct)))
        .hasSize(broken);
  }

  @Test
  void aProductTooLargeToTestIsNotCalledRight() {
    Condition square = new Condition(Measure.PRODUCT, Condition.Test.SQUARE, List.of(), false);
    assertThat(
            findings(
                4, DIGITS, new Variant.Total(Form.CAGE, Grid.square(4, 4).cells(), "", square)))
        .singleElement()
        .matches(finding -> !finding.isBroken());
  }
}
