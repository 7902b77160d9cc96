package io.github.pangrid.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Kinds;
import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class JudgeTest {
  private static final String DIGITS =
      "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

  /**
   * Each row is a clue that the digits above satisfy, and a change to it after which they do not.
   */
  private static final String CLUES =
      """
      `cage`,`cells`:[`r1c1`,`r1c2`],`sum`:3                          | :3   | :4
      `cage`,`cells`:[`r1c1`,`r4c1`],`unique`:true                    | r4c1 | r4c2
      `thermometer`,`cells`:[`r1c1`,`r1c2`,`r1c3`]                    | r1c1 | r2c1
      `slow-thermometer`,`cells`:[`r1c1`,`r4c2`,`r4c3`]               | r1c1 | r1c2
      `arrow`,`bulb`:[`r1c3`],`lines`:[[`r1c3`,`r1c2`,`r1c1`]]        | r1c1 | r2c1
      `palindrome`,`cells`:[`r1c1`,`r2c2`,`r4c2`]                     | r4c2 | r3c2
      `between`,`cells`:[`r1c1`,`r1c2`,`r1c3`]                        | r1c2 | r2c2
      `double-arrow`,`cells`:[`r1c1`,`r2c1`,`r1c3`]                   | r2c1 | r2c2
      `lockout`,`cells`:[`r1c1`,`r2c3`,`r2c2`]                        | r2c3 | r2c1
      `renban`,`cells`:[`r1c2`,`r1c1`,`r1c3`]                         | r1c1 | r2c2
      `nabner`,`cells`:[`r1c1`,`r2c1`,`r3c1`]                         | r2c1 | r1c2
      `whisper`,`cells`:[`r3c1`,`r4c1`]                               | r4c1 | r2c1
      `entropic`,`cells`:[`r1c1`,`r2c1`,`r3c1`]                       | r2c1 | r1c2
      `modular`,`cells`:[`r1c1`,`r1c2`,`r1c3`]                        | r1c3 | r2c1
      `parity`,`cells`:[`r1c1`,`r1c2`]                                | r1c2 | r2c2
      `zipper`,`cells`:[`r1c1`,`r2c1`,`r1c3`]                         | r2c1 | r2c2
      `sequence`,`cells`:[`r1c1`,`r2c1`,`r3c1`]                       | r3c1 | r3c2
      `region-sum`,`cells`:[`r1c1`,`r1c3`,`r1c4`]                     | r1c1 | r1c2
      `difference`,`cells`:[`r1c1`,`r1c2`]                            | r1c2 | r2c1
      `ratio`,`cells`:[`r1c1`,`r1c2`]                                 | r1c2 | r2c1
      `xv`,`cells`:[`r1c1`,`r2c1`],`value`:5                          | :5   | :10
      `inequality`,`cells`:[`r1c2`,`r1c3`]                            | r1c3 | r1c1
      `quadruple`,`cells`:[`r1c1`,`r1c2`,`r2c1`,`r2c2`],`digits`:[`5`] | `5`  | `6`
      `odd`,`cell`:`r1c1`                                             | odd  | even
      `minimum`,`cell`:`r1c1`                                         | mini | maxi
      `sandwich`,`cell`:`r1c0`,`direction`:`right`,`value`:35         | 35   | 34
      `x-sum`,`cell`:`r2c0`,`direction`:`right`,`value`:22            | 22   | 15
      `skyscraper`,`cell`:`r2c0`,`direction`:`right`,`value`:6        | :6   | :9
      `little-killer`,`cell`:`r0c3`,`direction`:`down-left`,`value`:6 | :6   | :7
      `numbered-room`,`cell`:`r2c0`,`direction`:`right`,`value`:7     | :7   | :4
      `even`,`cell`:`r1c2`                                            | r1c2 | r1c3
      `maximum`,`cell`:`r1c9`                                         | r1c9 | r1c8
      `candidates`,`cell`:`r1c1`,`digits`:[`1`,`2`]                   | r1c1 | r1c3
      `clone`,`cells`:[`r1c1`,`r1c2`],`copy`:[`r2c7`,`r2c8`]          | r2c8 | r3c7
      `row-indexer`,`cells`:[`r4c1`]                                  | r4c1 | r3c1
      `column-indexer`,`cells`:[`r4c2`]                               | r4c2 | r2c1
      `box-indexer`,`cells`:[`r2c1`]                                  | r2c1 | r2c4
      `extra-region`,`cells`:[`r1c1`,`r4c1`]                          | r4c1 | r4c2
      `diagonal`,`from`:`r1c1`,`to`:`r3c3`                            | r3c3 | r5c5
      `cycle`,`cells`:[`r1c1`],`rule`:`order`,`direction`:`vertical`  | r1c1 | r1c2
      `same-difference`,`cells`:[`r1c1`,`r1c2`,`r4c2`] | r4c2 | r2c2
      `sum-line`,`cells`:[`r1c4`,`r1c6`,`r1c9`,`r2c7`] | `r1c6`,`r1c9` | `r1c9`,`r1c6`
      `sum-line`,`cells`:[`r1c6`,`r1c9`,`r2c7`,`r1c4`,`r1c6`] | `r1c9`,`r2c7`,`r1c4` | `r1c9`,`r1c4`,`r2c7`
      `index-line`,`cells`:[`r4c1`,`r4c2`,`r1c3`] | r4c2 | r1c2
      `split-pea`,`cells`:[`r1c4`,`r1c5`,`r1c9`,`r2c7`] | r1c9 | r1c8
      `bulbless-thermometer`,`cells`:[`r3c1`,`r2c1`,`r1c1`],`value`:3 | :3 | :4
      `region-total`,`cells`:[`r1c1`,`r1c4`,`r1c3`] | r1c3 | r1c2
      `total`,`form`:`cage`,`cells`:[`r1c2`,`r1c3`,`r2c3`],`measure`:`product`,`numbers`:[36] | 36 | 35
      `total`,`form`:`line`,`cells`:[`r1c2`,`r1c3`,`r2c3`],`measure`:`sum`,`test`:`prime` | prime | square
      `total`,`form`:`line`,`cells`:[`r1c2`,`r2c2`],`measure`:`number`,`test`:`square` | r2c2 | r2c1
      `total`,`form`:`dot`,`cells`:[`r1c2`,`r2c3`],`measure`:`ratio`,`numbers`:[3] | r2c3 | r3c1
      `total`,`form`:`cage`,`cells`:[`r1c1`,`r4c2`,`r2c2`],`measure`:`variety`,`numbers`:[2] | variety | odd-count
      `relation`,`form`:`thermometer`,`cells`:[`r1c1`,`r2c1`,`r3c1`],`measure`:`rise`,`test`:`at-least`,`numbers`:[3] | r3c1 | r2c2
      `relation`,`form`:`line`,`cells`:[`r1c1`,`r1c2`,`r1c3`,`r1c4`],`span`:3,`measure`:`sum`,`test`:`multiple-of`,`numbers`:[3] | r1c4 | r1c5
      `total`,`form`:`cage`,`cells`:[`r1c1`,`r1c3`,`r1c2`],`measure`:`lead`,`numbers`:[0] | r1c3 | r1c4
      `equal-sums`,`form`:`cage`,`groups`:[[`r1c1`,`r2c1`],[`r1c2`,`r1c3`]] | equal | distinct
      `distinct-sums`,`form`:`cage`,`groups`:[[`r1c1`,`r2c1`],[`r1c2`,`r1c4`]] | r1c4 | r1c3
      `rising-sums`,`form`:`cage`,`groups`:[[`r1c1`,`r2c1`],[`r1c2`,`r1c4`]] | r1c4 | r1c3
      `counter`,`bulb`:[`r1c2`],`measure`:`mean`,`form`:`arrow`,`cells`:[`r1c1`,`r1c3`] | r1c3 | r2c1
      `counter`,`bulb`:[`r1c1`,`r1c2`],`measure`:`product`,`form`:`arrow`,`cells`:[`r1c3`,`r1c4`] | product | sum
      `no-repeats`,`form`:`line`,`cells`:[`r1c1`,`r4c1`] | r4c1 | r4c2
      `counting-circles`,`form`:`circles`,`cells`:[`r1c1`,`r1c2`,`r4c1`] | r4c1 | r4c2
      `look-and-say`,`form`:`cage`,`cells`:[`r1c1`,`r1c2`,`r4c1`],`digits`:[2,2,0,5] | 2,2 | 1,2
      `outside-digits`,`form`:`outside`,`cells`:[`r1c1`,`r2c1`,`r3c1`],`digits`:[7,1] | 7,1 | 7,2
      `anti-quadruple`,`form`:`dot`,`cells`:[`r1c1`,`r1c2`,`r2c1`,`r2c2`],`digits`:[3] | [3] | [4]
      `mixed-line`,`cells`:[`r1c1`,`r1c3`,`r1c2`],`groups`:[[1,2],[3,9]] | r1c3 | r1c4
      `letter-values`,`cells`:[`r1c1`,`r4c2`,`r1c2`],`letters`:[`A`,`A`,`B`],`distinct`:true | r1c2 | r2c7
      """;

  static Stream<String[]> clues() {
    return CLUES.lines().map(row -> row.split(" +\\| +"));
  }

  @Test
  void everyKindWithARuleHasARow() {
    Set<String> elsewhere =
        Set.of("latin", "shading", "tile", "custom", "neighbours", "magic-square", "mixed-blocks");
    assertThat(Kinds.at(new Cell(1, 1), 9))
        .filteredOn(
            clue ->
                !(clue instanceof Clue.Global
                    || clue instanceof Clue.Pencil
                    || clue instanceof Clue.Hidden
                    || clue instanceof Clue.Unknown))
        .filteredOn(clue -> !elsewhere.contains(clue.type()))
        .allSatisfy(clue -> assertThat(CLUES).contains("`" + clue.type() + "`,"));
  }

  @ParameterizedTest
  @MethodSource("clues")
  void aClueHoldsUntilItIsChanged(String clue, String right, String wrong) {
    assertThat(findings(clue)).isEmpty();
    assertThat(findings(clue.replace(right, wrong))).singleElement().matches(Finding::isBroken);
  }

  @Test
  void aGenreSaysOnceThatItsRulesAreNotChecked() {
    Clue number =
        new PencilClue(PencilClue.Kind.NUMBER, List.of(new Place(1, 1)), "", null, List.of("2"));
    Verdict verdict =
        Verdict.of(
            Puzzle.builder(Grid.square(2, 2))
                .annotations(List.of(new Annotation(new Genre("yajilin")), new Annotation(number)))
                .build(),
            Map.of());
    assertThat(verdict.checked()).isEmpty();
    assertThat(verdict.findings())
        .containsExactly(
            Finding.unchecked("genre", List.of(), "The rules of Yajilin are not checked."));
  }

  private static List<Finding> findings(String clue) {
    Clue parsed =
        Samples.puzzle(9, 9, "`annotations`:[{`type`:" + clue + "}]").annotations().get(0).clue();
    return new Judge(Samples.sudoku(9, parsed).build(), Samples.digits(9, DIGITS)).judge(parsed);
  }

  @ParameterizedTest
  @EnumSource
  void aRuleAboutTheBoardIsBrokenByOnePair(Clue.Global rule) {
    Map<Clue.Global, String> pairs =
        Map.of(
            Clue.Global.DISTINCT_REGIONS,
            "1....1",
            Clue.Global.ANTI_KNIGHT,
            "1.....1",
            Clue.Global.ANTI_KING,
            "1....1",
            Clue.Global.NON_CONSECUTIVE,
            "34",
            Clue.Global.DISJOINT_GROUPS,
            "1.........1",
            Clue.Global.NEGATIVE_RATIO,
            "24",
            Clue.Global.NEGATIVE_XV,
            "14",
            Clue.Global.DUTCH_FLATMATES,
            "3...5...1",
            Clue.Global.SAME_DIGITS,
            "12343415");
    Puzzle puzzle = Samples.sudoku(4, rule).build();
    assertThat(new Judge(puzzle, Samples.digits(4, pairs.get(rule))).judge(rule))
        .anyMatch(Finding::isBroken);
    assertThat(new Judge(puzzle, Samples.digits(4, "13")).judge(rule)).noneMatch(Finding::isBroken);
  }
}
