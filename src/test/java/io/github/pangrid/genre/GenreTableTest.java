package io.github.pangrid.genre;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Golden;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenreTableTest {
  private static final Path PAGE = Path.of("docs/puzzlink.md");
  private static final String HEAD =
      "| Genre | Names | Clues | Options | Rules |\n| --- | --- | --- | --- | --- |\n";
  private static final String CHARACTERS =
      "000111222334455678999abcdefgghhijklmnopqrstuvwxyz...--+ABC_@";

  /** What random characters would seldom give: the parts that every link of these genres needs. */
  private static final Map<String, String> SHAPES =
      Map.ofEntries(
          entry("slalom", "d/5/5/1232141o%.2s/7"),
          entry("icebarn", "5/5/%.5s23z45u/0/19"),
          entry("icelom", "a/5/5/%.5s1y2g3i/0/19"),
          entry("icelom2", "5/5/%.5s1y2g3i/0/19"),
          entry("nurimaze", "5/5/%.8s13472"),
          entry("starbattle", "5/5/2/%s"),
          entry("easyasabc", "5/5/3/%s"),
          entry("japanesesums", "5/5/3/%s"),
          entry("haisu", "5/5/1155%.8s2h.y3g"),
          entry("pipelink", "5/5/abcdefg.x"),
          entry("curvedata", "5/5/0=1.0z/b%.8s/2/2/31/3/2/a81"));

  static Stream<String> ids() {
    return GenreTable.rows().stream().map(GenreRow::id);
  }

  private static Puzzle random(String id, int seed) {
    String body =
        new Random(31L * seed + id.hashCode())
            .ints(120, 0, CHARACTERS.length())
            .mapToObj(i -> CHARACTERS.substring(i, i + 1))
            .collect(Collectors.joining());
    String size = id.equals("sudoku") ? "4/4/%s" : "5/4/%s";
    return Pangrid.read(
        "https://puzz.link/p?"
            + id
            + "/"
            + (Set.of("bonsan", "kramma").contains(id) ? "c/" : "")
            + SHAPES.getOrDefault(id, size).formatted(body)
            + "/");
  }

  @ParameterizedTest
  @MethodSource("ids")
  void whateverABodyGivesHasALookAndSurvivesItsLink(String id) {
    for (int seed = 0; seed < 3; seed++) {
      Puzzle puzzle = random(id, seed);
      assertThat(GenreTable.idOf(puzzle)).isEqualTo(id);
      assertThat(puzzle.clues(PencilClue.class))
          .allMatch(
              clue ->
                  GenreTable.require(id).sorts().stream()
                      .anyMatch(sort -> sort.shows(Sign.of(clue))));
      Output link = Pangrid.write(Samples.through(puzzle, Format.JSON), Format.PUZZLINK);
      assertThat(link.losses()).isEmpty();
      assertThat(Samples.warnings(link.text())).isEmpty();
      assertThat(Pangrid.read(link.text()).isSameAs(puzzle)).as(link.text()).isTrue();
    }
  }

  /** These are tidy, since random clues may lie on top of each other. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "yajilin/v:/ob/3/2/41+2.0.b",
        "heyawake/3/2/c812",
        "akari/3/2/b.ag",
        "slither/f/4/2/8c.a",
        "firefly/3/2/41b0.b",
        "castle/3/2/112a24.00.b",
        "kakuro/2/2/40m3-1",
        "compass/2/1/1..2g",
        "starbattle/2/1/1/g",
        "icebarn/2/1/g10/4/5",
        "slalom/d/3/1/13441/2",
        "curvedata/2/2/0=1./2/2/31/3/2/a81",
        "tentaisho/2/2/6f",
        "fivecells/3/2/7a2c",
        "pipelink/3/1/adh",
        "tapa/3/1/a89g",
        "pentominous/3/1/bc0",
        "tatamibari/4/1/123./",
        "cts/2/1/0.1",
        "japanesesums/2/1/4/3g5",
        "easyasabc/2/1/2/1kg2",
        "sudoku/v:/4/4/1u"
      })
  void aGenreComesBackFromPenpaByItsTag(String query) {
    Puzzle puzzle = Pangrid.read("https://puzz.link/p?" + query);
    Puzzle back = Samples.through(puzzle, Format.PENPA);
    assertThat(back.marks()).isEmpty();
    assertThat(Pangrid.write(back, Format.PUZZLINK).text())
        .isEqualTo(Pangrid.write(puzzle, Format.PUZZLINK).text());
  }

  @Test
  void aPenpaLinkOpensWithItsGenresTagAndTool() {
    Output link = Pangrid.write(Pangrid.read("https://puzz.link/p?mashu/3/2/b6"), Format.PENPA);
    assertThat(link.losses()).isEmpty();
    assertThat(Samples.payload(link.text())).contains("[\"masyu\"]", "\"combi\"~[\"linex\",3]");
  }

  @Test
  void anotherLookIsKeptAndWhatIsNoClueIsDropped() {
    Puzzle drawn =
        Samples.puzzle(
            1,
            3,
            """
            `tags`:[`masyu`],`marks`:[{`type`:`symbol`,`layer`:`overlay`,`name`:`circle_M`,`variants`:[2],`at`:[0.5,0.5]},
            {`type`:`symbol`,`layer`:`overlay`,`name`:`star`,`variants`:[2],`at`:[2.5,0.5]}]\
            """);
    Puzzle read = Samples.through(drawn, Format.PENPA);
    assertThat(read.marks())
        .extracting(Mark::figure)
        .isEqualTo(drawn.marks().stream().map(Mark::figure).toList());
    Output link = Pangrid.write(read, Format.PUZZLINK);
    assertThat(link.text()).endsWith("mashu/3/1/i");
    assertThat(Samples.losses(link)).containsOnlyOnce("dropped drawing");
  }

  @ParameterizedTest
  @CsvSource({"mashu/3/2/b6,Masyu", "lits/v:/2/1/g,LITS (variant)", "sudoku/4/4/1u,Sudoku"})
  void anUntitledPuzzleIsHeadedByItsGenre(String query, String heading) {
    assertThat(Pangrid.write(Pangrid.read("https://puzz.link/p?" + query), Format.SVG).text())
        .contains(">" + heading + "</text>");
  }

  @Test
  void aTitleNamesNoGenre() {
    assertThat(
            Pangrid.read(Samples.penpa("Title: Fillomino,Author: ,,", "{}", "{}", ""))
                .clues(Genre.class))
        .isEmpty();
  }

  @Test
  void noTwoGenresShareANameOrATag() {
    assertThat(GenreTable.rows().stream().flatMap(row -> row.names().stream()))
        .doesNotHaveDuplicates();
    assertThat(GenreTable.rows().stream().flatMap(row -> Stream.of(row.id(), row.tag()).distinct()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theCommonestGenresStateTheirRules() {
    assertThat(GenreTable.rows().subList(0, 68)).allMatch(row -> row.rules().endsWith("."));
    assertThat(GenreText.rules(new Genre("mashu", List.of("full-loop"), true, "")))
        .startsWith("Draw one loop")
        .endsWith(
            "The loop visits every cell. This is a variant: its rules differ from the usual ones of"
                + " Masyu.");
    assertThat(GenreText.rules(new Genre("nuribou"))).isEqualTo("The rules of Nuribou apply.");
  }

  @Test
  void theDocsListEveryGenre() throws IOException {
    String table =
        GenreTable.rows().stream()
            .sorted(Comparator.comparing(GenreRow::title, String.CASE_INSENSITIVE_ORDER))
            .map(
                row ->
                    "| %s | %s | %s | %s | %s |\n"
                        .formatted(
                            row.title(),
                            code(row.names().stream()),
                            code(
                                row.sorts().stream()
                                    .map(Sort::sign)
                                    .filter(sign -> !sign.equals(Gathering.HOLE))
                                    .map(sign -> (sign.kind().id() + " " + sign.name()).strip())),
                            code(row.options().stream().map(GenreRow.Option::id)),
                            row.rules().isEmpty() ? "" : "yes"))
            .collect(Collectors.joining());
    String page = Samples.text(PAGE);
    Golden.check(PAGE, page.substring(0, page.indexOf(HEAD)) + HEAD + table, text -> text);
  }

  private static String code(Stream<String> words) {
    return words.distinct().map(word -> "`" + word + "`").collect(Collectors.joining(", "));
  }
}
