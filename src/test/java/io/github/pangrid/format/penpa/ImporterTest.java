package io.github.pangrid.format.penpa;

import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The conventions of SudokuPad's Penpa+ importer. */
class ImporterTest {
  private static final String R1C1 = "`328,329`:10,`328,330`:10,`329,331`:10,`330,331`:10";
  private static final String R2C2 = "`364,365`:10,`364,366`:10,`365,367`:10,`366,367`:10";
  private static final String R4C3_R4C4 =
      "`432,433`:10,`433,436`:10,`436,437`:10,`437,439`:10,`438,439`:10,`435,438`:10,`434,435`:10,`432,434`:10";
  private static final String SMALL_CAGE = "`cage`:{" + R2C2 + "},`killercages`:[[27]],";
  private static final String WIDE_CAGE = "`cage`:{" + R4C3_R4C4 + "},`killercages`:[[44,45]],";

  private static Puzzle read(String question) {
    return Pangrid.read(PenpaLinks.of(question));
  }

  private static String corner(int point, String text) {
    return "`numberS`:{`" + point + "`:[`" + text + "`,1]}";
  }

  private static void assertBare(Puzzle puzzle) {
    assertThat(puzzle.clues(Cage.class)).isEmpty();
    assertThat(puzzle.marks()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        WIDE_CAGE + "`numberS`:{`432`:[` FOGLIGHT`,1]}",
        WIDE_CAGE + "`numberS`:{`435`:[`foglight`,1]}",
        WIDE_CAGE + "`number`:{`44`:[`FOGLIGHT`,1,`8`]}",
        WIDE_CAGE + "`numberS`:{`432`:[`foglight: r4c4`,1]}",
        SMALL_CAGE + "`numberS`:{`364`:[`foglight: r4c3-r4c4`,1]}",
        "`cage`:{" + R4C3_R4C4 + "},`numberS`:{`432`:[`FOGLIGHT`,1]}"
      })
  void aFogLightIsFogAndNoCage(String question) {
    Puzzle puzzle = read(question);
    assertThat(puzzle.fog()).isEqualTo(new Fog(cells("r4c3 r4c4"), true, List.of()));
    assertBare(puzzle);

    Output link = Pangrid.write(puzzle, Format.PENPA);
    assertThat(Samples.losses(link)).containsExactly("dropped fog");
    assertThat(Pangrid.read(link.text()).isSameAs(puzzle)).isTrue();
  }

  @Test
  void theWordWithoutACageIsText() {
    Puzzle puzzle = read(corner(364, "FOGLIGHT"));
    assertThat(puzzle.fog()).isNull();
    assertThat(Samples.figures(puzzle, Text.class)).hasSize(1);
  }

  @Test
  void letteredCagesAreRemoteFogOnlyWhereTheRulesSpeakOfFog() {
    String question = "{" + WIDE_CAGE + "`numberS`:{`432`:[`A`,1],`331`:[`A`,1]}}";
    Puzzle fogged = Pangrid.read(Samples.penpa(",,,Digits clear the fog.", question, "{}", ""));
    List<Cell> lit = fogged.grid().cells().subList(0, 14);
    assertThat(fogged.fog())
        .isEqualTo(
            new Fog(lit, false, List.of(new Fog.Trigger(cells("r1c1"), cells("r4c3 r4c4")))));
    assertBare(fogged);

    Puzzle plain = Pangrid.read(Samples.penpa(",,,A is a sum.", question, "{}", ""));
    assertThat(plain.fog()).isNull();
    assertThat(plain.clues(Cage.class)).extracting(Cage::text).containsExactly("A");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SMALL_CAGE + "`numberS`:{`364`:[` msgcorrect: The word: PLUM`,1]}",
        "`cage`:{" + R2C2 + "},`numberS`:{`367`:[`MsgCorrect:The word: PLUM`,1]}",
        "`numberS`:{`256`:[`msgcorrect: The word: PLUM`,1]}",
        "`number`:{`27`:[`msgcorrect: The word: PLUM`,1,`8`]}"
      })
  void aSuccessMessageIsNeverDrawn(String question) {
    Puzzle puzzle = read(question);
    assertThat(puzzle.metadata().get(Metadata.Field.SUCCESS_MESSAGE)).isEqualTo("The word: PLUM");
    assertThat(puzzle.unread()).isEmpty();
    assertBare(puzzle);
  }

  @Test
  void aLargerCageOutlivesItsMessage() {
    assertThat(read(WIDE_CAGE + corner(432, "msgcorrect: PLUM")).clues(Cage.class))
        .containsExactly(new Cage(cells("r4c3 r4c4"), null, "", true));
  }

  @ParameterizedTest
  @ValueSource(strings = {"msgincorrect", "msgvalid", "msginvalid", "msgunknown", "solution"})
  void aSecretWithoutAPlaceIsALossThatDoesNotTellIt(String key) {
    Puzzle puzzle = read(SMALL_CAGE + corner(364, key + ": PLUM"));
    assertThat(puzzle.unread()).singleElement().asString().contains(key).doesNotContain("PLUM");
    assertBare(puzzle);
  }

  @Test
  void labelsGiveTheTextsAndTheSolution() {
    String labels =
        "{`numberS`:{`328`:[`title: T`,1],`329`:[`author: A`,1],`330`:[`rules: Two.`,1],"
            + "`331`:[`solution: 1234341221434321`,1]}}";
    Puzzle puzzle = Pangrid.read(Samples.penpa(",,,One.", labels, "{}", ""));
    assertThat(puzzle.metadata())
        .extracting(Metadata::title, Metadata::author, Metadata::rules)
        .containsExactly("T", "A", "One.\nTwo.");
    assertThat(puzzle.solution().digits()).isEqualTo(Samples.digits(4, "1234341221434321"));
    assertBare(puzzle);
  }

  @Test
  void aLongTextIsThereToBeRead() {
    assertThat(Samples.figures(read("`number`:{`27`:[`Rules: none`,1,`8`]}"), Text.class))
        .extracting(Text::text)
        .containsExactly("Rules: none");
  }

  @Test
  void aSlashAcrossACornerJoinsTwoCages() {
    String cages = "`cage`:{" + R1C1 + "," + R2C2 + "},`killercages`:[[18],[27]],";
    String backslash = ",`symbol`:{`82`:[8,`frameline`,2]}";
    Puzzle joined = read(cages + corner(328, "5") + backslash);
    assertThat(joined.clues(Cage.class)).containsExactly(new Cage(cells("r1c1 r2c2"), 5, "", true));
    assertThat(Samples.through(joined, Format.PENPA).isSameAs(joined)).isTrue();

    assertThat(read(cages + corner(328, "5") + backslash.replace("[8", "[4")).clues(Cage.class))
        .hasSize(2);
    assertThat(
            read(cages + "`numberS`:{`328`:[`1`,1],`364`:[`2`,1]}" + backslash).clues(Cage.class))
        .hasSize(2);
  }
}
