package io.github.pangrid.recognise;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.rules.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What setters' own wordings make of a drawing that looks like nothing of pangrid's. */
class StatedCluesTest {
  private static final String LINES =
      "`lines`:[{`wayPoints`:[[0.5,0.5],[0.5,2.5]],`color`:`#e6261f`,`thickness`:9},{`wayPoints`:[[1.5,0.5],[1.5,1.5]],`color`:`#3050e0`,`thickness`:9}]";
  private static final String CAGES =
      "`cages`:[{`cells`:[[2,0],[2,1]],`value`:`6`},{`cells`:[[2,2],[2,3]]}],`overlays`:[{`center`:[2.5,2],`width`:0.3,`height`:0.3,`text`:`>`}]";
  private static final String LETTER_X =
      "`overlays`:[{`center`:[0.5,1],`width`:0.3,`height`:0.3,`text`:`X`}]";
  private static final List<Cell> RED = Samples.cells("r1c1 r1c2 r1c3");
  private static final List<Cell> BLUE = Samples.cells("r2c1 r2c2");

  private static String link(String rules, String drawing) {
    return Samples.sudokuPad(
        4, "`metadata`:{`rules`:`No digit repeats in a row or column. " + rules + "`}," + drawing);
  }

  private static Puzzle read(String rules, String drawing) {
    return Pangrid.read(link(rules, drawing));
  }

  @Test
  void eachColourTakesItsOwnRule() {
    Puzzle puzzle =
        read(
            "Prime Lines (red): Neighbouring digits sum to a prime number. Along a blue line the"
                + " digits multiply to 12.",
            LINES);
    assertThat(puzzle.clues(Variant.class))
        .containsExactlyInAnyOrder(
            new Variant.Relation(
                Form.LINE,
                RED,
                "",
                2,
                new Condition(Measure.SUM, Condition.Test.PRIME, List.of(), false)),
            new Variant.Total(Form.LINE, BLUE, "", Condition.of(Measure.PRODUCT, 12)));
    assertThat(Unexplained.in(puzzle)).isEmpty();
    assertThat(puzzle.marks()).hasSize(2).noneMatch(mark -> mark.of().isEmpty());
  }

  @Test
  void aWhiteDotWithAnotherDifferenceIsNoKropkiDotBesides() {
    Puzzle puzzle =
        read(
            "Digits separated by a white dot have a difference of 2.",
            "`overlays`:[{`center`:[0.5,1],`width`:0.3,`height`:0.3,`rounded`:true,`backgroundColor`:`#ffffff`,`borderColor`:`#000000`}]");
    assertThat(puzzle.clues(Clue.Pair.class)).isEmpty();
    assertThat(puzzle.clues(Variant.Relation.class))
        .extracting(Variant.Relation::condition)
        .containsExactly(Condition.of(Measure.DIFFERENCE, 2));
  }

  @Test
  void shadingThatTheRulesExplainIsNotLeftUnchecked() {
    String grey =
        "`underlays`:[{`center`:[1.5,1.5],`width`:1,`height`:1,`backgroundColor`:`#cfcfcf`}]";
    Map<Cell, String> digits = Samples.digits(4, "1234341221434321");
    Puzzle fortress = read("A grey cell is greater than its orthogonal neighbours.", grey);
    assertThat(Verdict.of(fortress, digits).unchecked()).isEmpty();
    assertThat(Verdict.of(read("", grey), digits).unchecked()).isNotEmpty();
  }

  @Test
  void digitsThatLieBetweenOthersAreNoLie() {
    String rules =
        "On a between line, digits lie between those at its ends. Along a blue line the digits"
            + " increase from one end to the other.";
    assertThat(read(rules, LINES).clues(Clue.Line.class))
        .containsExactly(new Clue.Line(Clue.Line.Kind.BULBLESS_THERMOMETER, BLUE, null));
  }

  @Test
  void aSentenceComesBackWhenItsClueIsDeleted() {
    String rule = "All lines have the same sum.";
    Puzzle puzzle = read(rule, LINES);
    assertThat(puzzle.clues(Variant.class))
        .containsExactly(
            new Variant.Sums(Variant.Sums.Kind.EQUAL_SUMS, Form.LINE, List.of(RED, BLUE)));
    List<Annotation> rest =
        puzzle.annotations().stream().filter(each -> !(each.clue() instanceof Variant)).toList();
    assertThat(Unexplained.in(puzzle.toBuilder().annotations(rest).build())).containsExactly(rule);
  }

  @Test
  void aTwistInAnotherSentenceKeepsTheDrawing() {
    assertThat(
            read("Digits on a line add up to 7. Lines ignore the largest digit.", LINES)
                .clues(Variant.class))
        .isEmpty();
  }

  @Test
  void aSentenceThatIsNotUnderstoodCastsDoubtOnAFreeCondition() {
    assertThat(
            read("Digits on a red line add up to 7. Red lines are haunted.", LINES)
                .clues(Variant.class))
        .isEmpty();
  }

  @Test
  void aChoiceOfTwoRelationsIsAListOfPairs() {
    assertThat(
            read("Digits joined by a blue line are consecutive or in a 1:2 ratio.", LINES)
                .clues(Variant.class))
        .containsExactly(
            new Variant.Relation(
                Form.LINE,
                BLUE,
                "",
                2,
                Condition.of(Measure.PAIR, 12, 23, 24, 34, 36, 45, 48, 56, 67, 78, 89)));
  }

  @Test
  void consecutiveDigitsOnALongLineNeedNotBeNeighbours() {
    assertThat(read("The digits on a red line are consecutive.", LINES).clues(Clue.Line.class))
        .containsExactly(new Clue.Line(Clue.Line.Kind.RENBAN, RED, null));
  }

  @Test
  void aProductCageIsNoKillerCageAndIsChecked() {
    Puzzle puzzle =
        read(
            "Digits in a cage multiply to the number in its corner.",
            "`cages`:[{`cells`:[[2,0],[2,1]],`value`:`6`}]");
    assertThat(puzzle.clues(Clue.Cage.class)).allMatch(cage -> cage.sum() == null);
    assertThat(Verdict.of(puzzle, Samples.digits(4, "1234341223414123")).findings())
        .noneMatch(finding -> List.of("cage", "total").contains(finding.type()));
    assertThat(Verdict.of(puzzle, Samples.digits(4, "1234341221434321")).violations())
        .extracting(Finding::type)
        .contains("total");
  }

  @Test
  void aSignPutsTheSmallerCageFirst() {
    assertThat(
            read("Inequality signs show the relationship between the sums of cages.", CAGES)
                .clues(Variant.class))
        .containsExactly(
            new Variant.Sums(
                Variant.Sums.Kind.RISING_SUMS,
                Form.CAGE,
                List.of(Samples.cells("r3c3 r3c4"), Samples.cells("r3c1 r3c2"))));
  }

  @Test
  void whereAllXsAreGivenNothingIsSaidOfFives() {
    Puzzle puzzle =
        read("Digits separated by an X sum to 10. All possible Xs are given.", LETTER_X);
    assertThat(puzzle.has(Clue.Global.NEGATIVE_XV)).isFalse();
    assertThat(puzzle.clues(Variant.class))
        .containsExactly(
            new Variant.Neighbours(
                Variant.Neighbours.Reach.SIDE,
                Condition.of(Measure.SUM, 10).opposite(),
                List.of("xv")));
  }

  @Test
  void pencilMarksAreCandidatesWhereTheRulesSaySo() {
    String pencilled =
        "`cells`:[[{},{`centremarks`:[1,3]},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";
    assertThat(
            read("A cell with several small digits holds one of them.", pencilled)
                .clues(Clue.Candidates.class))
        .containsExactly(new Clue.Candidates(Samples.cell("r1c2"), List.of("1", "3")));
    Puzzle silent = read("", pencilled);
    assertThat(silent.pencilMarks().center()).containsOnlyKeys(Samples.cell("r1c2"));
    assertThat(silent.clues(Clue.Candidates.class)).isEmpty();
  }

  @Test
  void aTranslationKeepsWhatTheDrawingMeans() {
    Puzzle puzzle =
        Pangrid.read(
            link("The digits on a blue line multiply to 12.", LINES),
            ReadOptions.DEFAULTS.withRules("Le produit vaut 12."),
            warning -> {});
    assertThat(puzzle.clues(Variant.class))
        .containsExactly(new Variant.Total(Form.LINE, BLUE, "", Condition.of(Measure.PRODUCT, 12)));
  }
}
