package io.github.pangrid.format.puzzlink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Corpus;
import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** The links are our own. pzprjs reads these clues from them, and writes them back just so. */
class PuzzlinkTest {
  private static final String SITE = "https://puzz.link/p?";

  private static String clues(Puzzle puzzle) {
    return puzzle.clues(PencilClue.class).stream()
        .map(
            clue ->
                (clue.type() + " " + Sign.of(clue).detail()).strip()
                    + " "
                    + clue.places().toString().replace(",", ""))
        .collect(Collectors.joining(", "));
  }

  private static Output written(Puzzle puzzle) {
    return Pangrid.write(puzzle, Format.PUZZLINK);
  }

  private static List<String> warnings(String input) {
    return Samples.warnings(input).stream().map(Warning::message).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          nurikabe/4/2/2h.-10i; number 2 [r1c1], number ? [r1c4], number 16 [r2c1]
          nurikabe/5/1/+100=000@000*1000$00000; number 256 [r1c1], number 4096 [r1c2], number 8192 [r1c3], number 16336 [r1c4], number 77776 [r1c5]
          slither/4/2/8c.a; number 3 [r1c1], number 2 [r1c3], number ? [r2c2], number 0 [r2c3]
          mashu/3/2/b6; circle white [r1c1], circle black [r1c3 r2c2]
          yajilin/3/2/41b2.b; arrow-number 1 right [r1c1], arrow-number ? down [r2c1]
          country/3/2/c812; room-number 1 [r1c1], room-number 2 [r2c2], border [r1c2|r1c3 r1c2|r2c2 r2c1|r2c2]
          creek/2/1/cge; number 2 [r0c0|r1c1], number 4 [r1c1|r2c2]
          tentaisho/2/2/6f; circle white [r1c1], circle black [r1c1|r2c2]
          tapa/3/1/a89g; number-list 1/2 [r1c1], number-list 1/1/1/1 [r1c2]
          castle/3/1/112a24./; arrow-number white 2 up [r1c1], arrow-number black ? right [r1c3]
          sashigane/3/1/.j@/; number ? [r1c1], pointer right [r1c2], token unknown [r1c3]
          compass/2/1/1..2g; number-list compass 1///2 [r1c1]
          kakuro/2/1/.k3; number-list sums / [r0c0 r0c1 r1c0 r1c1], number-list sums 3/ [r0c2]
          starbattle/2/1/1/g; number stars 1 [r0c1], border [r1c1|r1c2]
          tents/2/1/1h1; number 1 [r0c1], token tree [r1c1]
          easyasabc/2/1/2/1kg2; letter last B [r0c0], letter A [r0c1], letter B [r1c2]
          icebarn/2/1/g10/4/5; pointer in right [r1c0|r1c1], pointer right [r1c1|r1c2], pointer out right [r1c2|r1c3], terrain ice [r1c1]
          slalom/d/3/1/13441/2; number start 1 [r1c3], arrow-number 1 right [r1c1], terrain block [r1c1], track gate ─ [r1c2]
          curvedata/2/1/0=/2/2/30; terrain block [r1c2], curve ┌╴/╵ [r1c1]
          ringring/3/1/1; terrain block [r1c2]
          balance/2/1/16; number black ? [r1c1], number white 3 [r1c2]
          kinkonkan/2/1/0AdA11; number-list beam A/1 [r0c1], number-list beam A/1 [r1c3]
          """)
  void aLinkIsReadAsItsCluesAndWrittenFromThem(String query, String clues) {
    assertThat(warnings(SITE + query)).isEmpty();
    Puzzle puzzle =
        Samples.through(
            Pangrid.read(SITE + query).toBuilder().sources(List.of()).build(), Format.JSON);
    assertThat(clues(puzzle)).isEqualTo(clues);
    assertThat(puzzle.givens()).isEmpty();
    assertThat(written(puzzle).text()).isEqualTo(SITE + query);
    assertThat(written(puzzle).losses()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "http://pzv.jp/p.html?lightup/2/1/6, akari/2/1/b",
    "https://pzprxs.vercel.app/p?type=editor&masyu_edit/3/1/9, mashu/3/1/9",
    "https://pzplus.tck.mn/p?yajilin/v:/bo/1/1/a, yajilin/v:/ob/1/1/a",
    "https://puzz.link/p?icelom/2/1/0h/4/5, icelom2/2/1/0h/4/5",
    "https://puzz.link/p?ichimaga/m/2/1/b, ichimagam/2/1/b",
    "https://puzz.link/p?bonsan/2/1/g1g, heyabon/2/1/g1g",
    "https://puzz.link/p?bonsan/2/1/01g, bonsan/c/2/1/1g",
    "https://puzz.link/p?slalom/p/3/1/1341/2, slalom/d/3/1/13401/2",
    "https://swaroopg92.github.io/penpa-edit/#m=edit&p=https://puzz.link/p?nurikabe/2/1/1g,"
        + " nurikabe/2/1/1g",
    "https://puzz.link/p?nurikabe%2F2%2F1%2F1g=&fbclid=x, nurikabe/2/1/1g",
    "https%3A%2F%2Fpuzz.link%2Fp%3Fnurikabe%2F2%2F1%2F1g, nurikabe/2/1/1g",
    "nurikabe/2/1/1g, nurikabe/2/1/1g",
    "https://puzz.link/p?sashigane/3/1/%23, sashigane/3/1/@23",
    "https://puzz.link/p?nurikabe/2/1/1., nurikabe/2/1/1./",
    "Try https://puzz.link/p?nurikabe/2/1/1. It is hard, nurikabe/2/1/1./",
    "Try https://puzz.link/p?nurikabe/2/1/1.. It is hard, nurikabe/2/1/1./",
    "Try https://puzz.link/p?nurikabe/2/1/1g. It is hard, nurikabe/2/1/1g",
    "**puzz.link/p?nurikabe/2/1/g*1000**, nurikabe/2/1/g*1000",
    "https://puzz.link/p?nurikabe/4/1/1 bad day, nurikabe/4/1/1i",
    "'> https://puzz.link/p?nurikabe/4/1/1-1\n> 0g2\n> bye', nurikabe/4/1/1-10g2",
    "'https://puzz.link/p?nurikabe/4/1/1\nfarewell', nurikabe/4/1/1i"
  })
  void otherFormsOfALinkGiveTheUsualOne(String input, String query) {
    assertThat(written(Pangrid.read(input)).text()).isEqualTo(SITE + query);
  }

  @Test
  void theGenreKeepsItsOptionsAndItsVariant() {
    assertThat(Pangrid.read(SITE + "yajirin/v:twins/oq/1/1/a").clues(Genre.class))
        .containsExactly(new Genre("yajilin", List.of("shading-outside"), true, "twins"));
  }

  @ParameterizedTest
  @CsvSource({
    "nurikabe/3/3/1, too short",
    "lits/3/3/, too short",
    "mashu/3/1/9.0, last 2 characters",
    "mashu/3/1/z, character 1",
    "curvedata/2/1/0g/, too short"
  })
  void aBodyThatDoesNotFitGetsAWarning(String query, String warning) {
    assertThat(warnings(SITE + query)).singleElement().asString().contains(warning);
  }

  @ParameterizedTest
  @CsvSource({
    "tawa/3/3/0/g, bricks", "numlin_bit/2/2/j, genre numlin_bit",
        "pipelink/2/1/0h, genre pipelinkr", "lits/d/2/1/ab, obsolete",
    "nurikabe/9/1111/z, 200 × 200", "nurikabe/99999999999/1/z, 200 × 200",
        "nurikabe/0/1/z, at least one row", "nurikabe, no size",
    "pzprv3/nurikabe/1/1/./, pzprv3 file", "sudoku/4/6/z, is square"
  })
  void whatCannotBeReadIsNamed(String query, String cause) {
    assertThatThrownBy(() -> Pangrid.read(SITE + query))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void whatTheGenreCannotHoldIsDropped() {
    Output link =
        written(
            Samples.puzzle(
                1,
                3,
                """
                `rules`:`Knights move.`,`givens`:{`r1c3`:`1`},`marks`:[{`type`:`text`,`layer`:`overlay`,`text`:`x`,`at`:[1,1],`size`:0.5}],
                `annotations`:[{`type`:`genre`,`name`:`akari`,`options`:[`dark`]},{`type`:`number`,`cell`:`r1c1`,`value`:2},
                {`type`:`number`,`cell`:`r1c2`,`value`:5},{`type`:`circle`,`name`:`black`,`cell`:`r1c3`},{`type`:`anti-king`}]\
                """));
    assertThat(link.text()).isEqualTo(SITE + "akari/3/1/c");
    assertThat(Samples.losses(link))
        .containsExactlyInAnyOrder(
            "dropped number",
            "dropped circle",
            "dropped genre",
            "dropped anti-king",
            "dropped drawing",
            "dropped given",
            "dropped rules");
  }

  @Test
  void aNumberClueBecomesNoGivenOfASudoku() {
    Output link =
        written(
            Samples.sudokuWith(
                4, Sort.named("number").sign().with("2").at(List.of(new Place(1, 1)))));
    assertThat(link.text()).isEqualTo(SITE + "sudoku/4/4/v");
    assertThat(Samples.losses(link)).containsExactly("dropped number");
  }

  @Test
  @EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
  void realLinksAreReadAndComeBackThroughJsonAndPenpa() {
    List<JsonNode> rows = Corpus.rows("puzzlink");
    List<JsonNode> known =
        rows.stream()
            .filter(row -> GenreTable.find(row.at("/facts/genre").asString()).isPresent())
            .toList();
    assertThat(known).hasSizeGreaterThan(rows.size() * 97 / 100);
    assertThat(known.parallelStream().filter(row -> !comesBack(row)).map(row -> row.path("id")))
        .isEmpty();
  }

  private static boolean comesBack(JsonNode row) {
    Puzzle puzzle = Pangrid.read(Corpus.link(row)).toBuilder().sources(List.of()).build();
    Grid grid = puzzle.grid();
    String link = Pangrid.write(Samples.through(puzzle, Format.JSON), Format.PUZZLINK).text();
    // Penpa+ has no board with a longer side.
    boolean fitsPenpa = Math.max(grid.rows(), grid.cols()) <= 100;
    return GenreTable.idOf(puzzle).equals(row.at("/facts/genre").asString())
        && grid.rows() == row.at("/facts/rows").asInt()
        && grid.cols() == row.at("/facts/cols").asInt()
        && Pangrid.read(link).isSameAs(puzzle)
        && (!fitsPenpa
            || Pangrid.write(Samples.through(puzzle, Format.PENPA), Format.PUZZLINK)
                .text()
                .equals(link));
  }

  @Test
  void aSolutionGivesWayToTheSitesOwnCheck() {
    Puzzle solved =
        Samples.sudoku(4)
            .solution(
                Solution.NONE.toBuilder().digits(Samples.digits(4, "1234341221434321")).build())
            .metadata(Metadata.NONE.with(Metadata.Field.RULES, "Normal sudoku rules apply."))
            .build();
    assertThat(
            Samples.losses(
                Pangrid.write(
                    solved, Format.PUZZLINK, WriteOptions.DEFAULTS.withVerification(true))))
        .containsExactly("approximated solution");
  }

  @Test
  void aTaggedPuzzleOfGivensIsVerifiedAsItsGenre() {
    Puzzle tagged = Samples.puzzle(1, 2, "`tags`:[`nurikabe`],`givens`:{`r1c1`:`1`}");
    Output link =
        Pangrid.write(tagged, Format.PUZZLINK, WriteOptions.DEFAULTS.withVerification(true));
    assertThat(link.text()).endsWith("nurikabe/2/1/1g");
    assertThat(link.losses()).noneMatch(loss -> loss.kind().changesPuzzle());
  }

  @Test
  void aRoomsNumberMayStandAnywhereInIt() {
    Output link =
        written(
            Samples.puzzle(
                2,
                3,
                """
                `annotations`:[{`type`:`genre`,`name`:`country`},{`type`:`border`,`places`:[`r1c2|r1c3`,`r1c2|r2c2`,`r2c1|r2c2`]},
                {`type`:`room-number`,`cell`:`r2c1`,`value`:1},{`type`:`room-number`,`cell`:`r1c3`,`value`:2}]\
                """));
    assertThat(link.text()).isEqualTo(SITE + "country/3/2/c812");
    assertThat(link.losses()).isEmpty();
  }

  @Test
  void aPuzzleThatTheSiteWouldChangeIsRefused() {
    assertThatThrownBy(() -> written(Samples.puzzle(2, 2, ""))).hasMessageContaining("has none");
    assertThatThrownBy(() -> written(Samples.sudoku(8).build())).hasMessageContaining("boxes");
    assertThatThrownBy(
            () ->
                written(Samples.puzzle(2, 2, "`annotations`:[{`type`:`genre`,`name`:`nurimaze`}]")))
        .hasMessageContaining("start");
  }

  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "PENPA", "SUDOKUPAD", "DIGITS"})
  void aClassicSudokuGoesBothWays(Format format) {
    String link = SITE + "sudoku/6/6/1h4zq6";
    Puzzle sudoku = Pangrid.read(link);
    assertThat(
            sudoku.isSameAs(
                Samples.sudoku(6).givens(Samples.digits(6, "1..4" + ".".repeat(31) + "6")).build()))
        .isTrue();
    assertThat(written(Samples.through(sudoku, format)).text()).isEqualTo(link);
  }
}
