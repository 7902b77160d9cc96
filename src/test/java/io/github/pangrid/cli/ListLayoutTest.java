package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * Lists as people write them. A dollar sign and a letter stand for a puzzle, a backtick for a quote
 * and ¶ for a line end. The result is a letter for each row, or ! for one that fails.
 */
class ListLayoutTest {
  private static final Map<String, String> DIGITS =
      Map.of(
          "P", "530070000600195000098000060800060003400803001700020006060000280000419005000080079",
          "Q", "970080000500914000082000060600020007100308004300060008060000890000591006000070035",
          "S", "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
          "T", "000000000600195000098000060800060003400803001700020006060000280000419005000080079",
          "F", "1..4.2..........");
  private static final Map<String, String> LINKS =
      Map.of(
          "A", Samples.sudokuPad(4, "`metadata`:{`title`:`A`},`cages`:[]"),
          "B", Samples.fpuzzles(4, "`title`:`B`"));

  @TempDir Path folder;

  private static String spelledOut(String list) {
    String text = list.replace('¶', '\n').replace('`', '"').replace('→', '\t');
    for (Map.Entry<String, String> link : LINKS.entrySet()) {
      text = text.replace("$" + link.getKey(), link.getValue());
      text = text.replace("$cut" + link.getKey(), link.getValue().substring(40));
      text =
          text.replace("$wrapped" + link.getKey(), link.getValue().replaceAll("(.{50})", "$1\n> "));
    }
    for (Map.Entry<String, String> digits : DIGITS.entrySet()) {
      String grid = digits.getValue().replaceAll("(.{9})(?!$)", "$1\n");
      String sheet = grid.replaceAll("(.)(?=.)", "$1,").replace("0", "");
      text =
          text.replace("$" + digits.getKey(), digits.getValue())
              .replace("$grid" + digits.getKey(), grid)
              .replace("$csv" + digits.getKey(), sheet)
              .replace("$tsv" + digits.getKey(), sheet.replace(',', '\t'));
    }
    return text;
  }

  private static String letterOf(JsonNode puzzle) {
    StringBuilder cells = new StringBuilder();
    int size = puzzle.at("/grid/rows").asInt();
    for (int i = 0; i < size * size; i++) {
      cells.append(puzzle.at("/givens/r%dc%d".formatted(i / size + 1, i % size + 1)).asString("0"));
    }
    return DIGITS.entrySet().stream()
        .filter(digits -> digits.getValue().replace('.', '0').contentEquals(cells))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(puzzle.path("title").asString("?"));
  }

  private static String letters(Run run) {
    return run.rows().stream()
        .map(row -> row.path("ok").asBoolean() ? letterOf(row.path("output")) : "!")
        .collect(Collectors.joining());
  }

  private static void assertRead(String list, String rows, String told) {
    Run run = Run.withInput(spelledOut(list), "convert", "--batch", "-");
    assertThat(letters(run)).as(run.err()).isEqualTo(rows);
    assertThat(run.err()).contains(told == null ? "" : told);
    assertThat(run.status()).isEqualTo(rows.contains("!") ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          id,puzzle¶2024030112000001,$P ~ P ~
          id,puzzle¶1004020000000000,$F ~ F ~
          title,link,rating¶x,$A,1¶y,,3.14141414141414 ~ A! ~ line 3: the row has nothing under "link"
          title,link¶Killer sudoku,¶x,$A ~ !A ~ line 2:
          solution,puzzle¶$S,$P ~ P ~ line 2 holds a solution under "solution"
          quizzes,solutions¶$P,$S¶,$S¶$Q,$S ~ P!Q ~
          Nr.;Lösung;Rätsel¶1;$S;$P ~ P ~
          Solution link→Puzzle link→Notes¶$B→$A→¶→$B→ ~ AB ~ under "Solution link"
          Title,Link with answer check¶x,$A ~ A ~
          Puzzle,Penpa,SudokuPad¶Killer,$A,$B¶Fog,,$B ~ ABB ~
          Puzzle,Description¶Killer,Play it at $A ~ A ~
          link,notes¶$A,like $B¶,like $B ~ A! ~ line 2 also holds https://
          puzzle,link¶$P,$A ~ A ~ line 2 also holds 530070
          title,link,solution¶Fog, again,$A,$S ~ A ~
          title,rules,link¶x,`One, ``two``¶¶# three¶1234¶<br>`,$A¶y,,$B ~ AB ~
          title,link¶`Stray,$A¶`y`,$B ~ AB ~
          title,link¶5` square,$A¶6` square,$B ~ AB ~
          My puzzles,,¶,,¶id,link,date¶1,$A,2024-03-01¶,,¶id,link,date¶2,$B, ~ AB ~ line 6 holds no link
          '#,answer,puzzle¶1,$S,$P' ~ P ~
          title,link¶{1-9} Foggy,$A¶#42 Foggy,$B¶#43 Lost, ~ AB! ~
          n,link,a,b¶0,$A,,¶1,,,¶2,,,¶3,,,¶4,,, ~ A!!!! ~
          id,puzzle¶1,`$gridP`¶2,$Q ~ PQ ~
          id,puzzle¶1,5.3007E+80¶2,$P ~ !P ~ a spreadsheet has rounded
          id,puzzle,solution¶1,$P0,$S¶2,53007000060,$S ~ !! ~ this has 82
          | n | p |¶|-|-|¶|1|$P|¶|2|**$Q**| ~ PQ ~
          | Link | Solution |¶|-|-|¶|$A|$B|¶¶| Solution | Link |¶|-|-|¶|$A|$B| ~ AB ~
          """)
  void aHeadingDecidesWhichColumnIsWhich(String list, String rows, String told) {
    assertRead(list, rows, told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          $P $Q ~ PQ ~
          $A $P ~ AP ~
          Try $P, and then $F. ~ PF ~
          $P $Q0 ~ P! ~
          2024030112000001,$P¶0000000000000001,$Q ~ PQ ~ line 1 holds a number
          $S,$P¶$Q:$S ~ PQ ~ line 1 holds a solution
          $S ~ S ~
          id¶2024030112000001¶1004020000000000 ~ !F ~
          Puzzle: $P¶Solution: $S ~ P ~ line 2 holds a solution
          x,$A,1¶y,,3.00000000000000¶12,2024-03-01,3.14 ~ A!! ~
          $wrappedA¶$P¶$B ~ APB ~
          $cutA¶$B ~ !B ~ line 1: this looks like a link that has lost its start
          pp/abc123¶$B ~ !B ~ line 1:
          {1-9} Foggy $A¶#42 $B¶#N/A,$P ~ ABP ~
          '# List¶¶## [Killer]($A)¶text¶# [Fog]($B)¶- [Loop]($A)' ~ ABA ~
          '# $A¶$B' ~ B ~ line 1 is a comment, so its puzzle is passed over
          $A¶#$B¶//$B¶# old: $B¶<!-- $B -->¶#$P¶## see https://example.org/ ~ A ~ line 6 is a comment
          title,link¶# Old,$A¶New,$B ~ B ~ line 2 is a comment
          Ann — Today at 3:14 PM¶new one! <$A>¶> ||$B|| ~ AB ~
          """)
  void noPuzzleOnALineVanishes(String list, String rows, String told) {
    assertRead(list, rows, told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          $csvP ~ P ~
          $csvT ~ T ~
          Easy¶$tsvT¶ ~ T ~
          Grid 01¶$gridP¶Grid 02¶$gridQ ~ PQ ~ line 11 holds no link
          $gridP¶$gridQ¶¶$gridP¶$A ~ PQPA ~
          $csvP¶,,,,,,,,¶$csvT¶,,,,,,,,¶$csvQ ~ PTQ ~
          Easy,,,,,,,,¶,,,,,,,,¶$csvP¶,,,,,,,, ~ P ~
          Puzzle¶$gridP¶Solution¶$gridS ~ P ~ line 12 holds a solution
          1 . | . 4¶. 2 | . .¶----+----¶. . | . .¶. . | . .¶¶1..4¶.2..¶¶....¶.... ~ FF ~
          |1| | |4|¶|---|---|---|---|¶| |2| | |¶| | | | |¶| | | | | ~ F ~
          $gridP¶530070000¶¶$A ~ !A ~ 10 rows of 9 cells
          """)
  void gridsAreReadOneByOne(String list, String rows, String told) {
    assertRead(list, rows, told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          [¶ {¶ `id`: 0,¶ `link`: `$A`¶ },¶ {`puzzle`: `$P`, `solution`: `$S`}¶] ~ AP ~
          [{`URL`:`$A`},{`title`:`x`},{`link`:`$B`}] ~ A!B ~ line 1, entry 2:
          [`$A`, `$P`] ~ AP ~
          // Mine¶[¶{`link`: `$A`},¶{¶`link`: `$B`}] ~ AB ~
          {`name`: `Mine`, `puzzles`: [{`link`: `$A`}, `$B`]} ~ AB ~
          {¶`link`: `$A`¶}¶{¶`link`: `$B`¶} ~ AB ~
          {¶`id`: 7,¶`link`: `$A`¶} ~ A ~
          [{`link`: `$A`},¶{`link`: `$B ~ A! ~ line 2, entry 2: the JSON is cut short
          """)
  void jsonListsItsPuzzlesInManyWays(String list, String rows, String told) {
    assertRead(list, rows, told);
  }

  @Test
  void proseAndTagsInMarkdownAreNoRows() throws IOException {
    Path file = folder.resolve("list.md");
    Files.writeString(file, spelledOut("# Killer $A¶Some words.<br>¶¶- $P"));
    Run run = Run.of("convert", "--batch", file.toString());
    assertThat(letters(run)).isEqualTo("AP");
    assertThat(run.status()).isZero();
  }

  @Test
  void aListOfOneIsOnePuzzle() {
    for (String list :
        List.of("$csvP", "$tsvP", "solution,puzzle¶$S,$P", "Grid 01¶$gridP", "[{`puzzle`:`$P`}]")) {
      Run run = Run.withInput(spelledOut(list), "convert", "-", "--to", "digits");
      assertThat(run.out().strip()).as(list).isEqualTo(DIGITS.get("P").replace('0', '.'));
    }
    for (String list : List.of("$P $Q", "Grid 01¶$gridP¶Grid 02¶$gridQ", "[`$P`,¶`$Q`]")) {
      assertThat(Run.withInput(spelledOut(list), "convert", "-").err())
          .contains("holds 2 puzzles", "--batch");
    }
  }

  @Test
  void anArchiveKeepsNoSolutionLinkToTryAgain() {
    Run.withInput(spelledOut("link,solution¶$A,¶,$B"), "archive", "add", folder.toString(), "-");
    Run.of("archive", "refresh", folder.toString());
    assertThat(Run.of("archive", "list", folder.toString(), "--json").rows()).hasSize(1);
  }
}
