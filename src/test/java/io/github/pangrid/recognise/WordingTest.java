package io.github.pangrid.recognise;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One rule, as different setters would put it. */
class WordingTest {
  private static final String COLORS =
      "A green cell holds the order of its horizontal cycle, and a blue cell that of its vertical"
          + " cycle. ";

  private static List<String> types(String rules) {
    return Pangrid.read(Samples.fpuzzles(9, "`ruleset`:`" + rules + "`")).annotations().stream()
        .map(Annotation::type)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          anti-king       | This is not anti-king.
          anti-king       | It isn't an antiking sudoku.
          anti-king       | No anti-knight or anti-king rule!
          anti-king       | Neither anti-knight nor anti-king applies.
          anti-king       | Anti-knight applies, but not anti-king.
          anti-king       | Anti-king and anti-knight rules do not apply.
          anti-king       | The same digit may appear a king's move apart.
          anti-king       | Cells a king's move apart need not be different.
          anti-king       | Anti-König gilt hier nicht.
          anti-king       | Sudoku rules apply. [struck out: Anti-king.]
          anti-knight     | There is no anti-knight constraint.
          anti-knight     | Unlike last week, the anti-knight rule is not in effect.
          anti-knight     | Digits a knight's move apart do not have to differ.
          anti-knight     | Dies ist kein Anti-Springer-Sudoku.
          non-consecutive | This is not a non-consecutive sudoku.
          non-consecutive | Adjacent digits may be consecutive, this is no trick.
          disjoint-groups | Disjoint groups rules don't apply.
          disjoint-groups | A sudoku without disjoint groups.
          """)
  void aRuleThatIsDeniedIsNotInferred(String type, String rules) {
    assertThat(types(rules)).doesNotContain(type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          anti-knight     | Anti-knight applies, but not anti-king.
          anti-knight     | No anti-king. Anti-knight rules apply.
          anti-knight     | No two cells a knight's move apart may hold the same digit.
          anti-knight     | Digits a knight's move apart can't be the same, but may be neighbours.
          anti-king       | Anti-king: cells a king's move apart may not hold the same digit.
          anti-king       | There are no givens and anti-king applies.
          non-consecutive | No two adjacent digits may be consecutive.
          disjoint-groups | Digits may not repeat in the same position of two boxes.
          """)
  void aBanIsNoDenial(String type, String rules) {
    assertThat(types(rules)).contains(type);
  }

  @ParameterizedTest
  @CsvSource({
    "The purple line is a renban., true",
    "The purple line is not a renban., false",
    "No renban line may hold a 5: purple lines are a set of consecutive digits., true"
  })
  void aLineIsNotWhatItIsSaidNotToBe(String rules, boolean renban) {
    String line = "`lines`:[{`wayPoints`:[[0.5,0.5],[0.5,2.5]],`color`:`#b040f0`,`thickness`:12}]";
    Puzzle puzzle =
        Pangrid.read(Samples.sudokuPad(4, line + ",`metadata`:{`rules`:`" + rules + "`}"));
    assertThat(puzzle.annotations().stream().anyMatch(each -> each.type().equals("renban")))
        .isEqualTo(renban);
  }

  /** With r1c1 green, r1c2 blue, and r4c4 in the given colour. */
  private static List<String> cycles(String rules, String corner) {
    String grid =
        "`grid`:[[{`c`:`#B0FFB0`},{`c`:`#D0D0FF`},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"
            + corner
            + "}]]";
    return Pangrid.read(Samples.fpuzzles(4, grid + ",`ruleset`:`" + rules + "`"))
        .clues(Cycle.class)
        .stream()
        .map(cycle -> cycle.cells().get(0) + " " + cycle.direction().id())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "R4C4 gives the order of its horizontal AND its vertical cycle (so it is blue or green).",
        "The digit in r4c4 is the length of its row and column cycles.",
        "The cell in row 4, column 4 counts in both directions.",
        "The bottom right corner is the order of its vertical as well as its horizontal cycle.",
        "Z4S4 nennt die Länge sowohl des waagerechten als auch des senkrechten Zyklus.",
        "R4C4 is both (e.g. like R2C2 in my last puzzle).",
        "R4C4 is both. For example, R3C1 has a horizontal and a vertical cycle of order 2.",
        "R4C4 is both.\\nExample:\\nHere is a picture. R2C1 has a vertical and horizontal cycle.",
        "R4C4 is both. If R2C3 is 3, its horizontal cycle has order 1."
      })
  void aNamedCellGoesBothWaysInAnyColourAndAnExampleIsNoClue(String rules) {
    for (String color : List.of("", "`c`:`#B0FFB0`", "`c`:`#D0D0FF`", "`c`:`#FFA0A0`")) {
      assertThat(cycles(COLORS + rules, color))
          .as(color)
          .containsExactly("r1c1 horizontal", "r1c2 vertical", "r4c4 both");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "R4C4 is also blue.",
        "R4C4 is blue as well as green.",
        "R4C4 has a horizontal cycle of that order, and also a vertical one."
      })
  void aGreenCellThatIsAlsoBlueGoesBothWays(String rules) {
    assertThat(cycles(COLORS + rules, "`c`:`#B0FFB0`")).contains("r4c4 both");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Blue and green cells hold the order of their horizontal and vertical cycles, respectively."
            + " R4C4 holds the order of its vertical cycle.",
        "Blue is the order of the horizontal cycle, green the vertical, and R4C4 the vertical too."
      })
  void coloursAndCellsTakeTheirOwnDirections(String rules) {
    assertThat(cycles(rules, ""))
        .containsExactly("r1c1 vertical", "r1c2 horizontal", "r4c4 vertical");
  }
}
