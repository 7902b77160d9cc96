package io.github.pangrid.format.sudokumaker;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import blazing.chain.LZSEncoding;
import io.github.pangrid.Corpus;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Custom;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SudokuMakerTest {
  private static Puzzle read(String fields) {
    String json = Samples.json("{`formatVersion`:`1.5.0`,`puzzle`:{`name`:`Demo`," + fields + "}}");
    return Pangrid.read(
        "https://sudokumaker.app/?puzzle="
            + LZSEncoding.compressToBase64(json)
                .replace("=", "")
                .replace('/', '-')
                .replace("+", "%2B"));
  }

  private static Puzzle with(String constraint) {
    return read(
        "`type`:`custom`,`width`:4,`height`:3,`maxDigit`:4,`constraints`:[{`type`:"
            + constraint
            + "}]");
  }

  @Test
  void eachKindOfPlaceHasItsOwnStride() {
    assertThat(with("202,`clues`:[{`value`:5,`edge`:4},{`value`:10,`edge`:10}]").clues(Pair.class))
        .containsExactly(
            new Pair(Pair.Kind.XV, cell("r1c1"), cell("r2c1"), 5),
            new Pair(Pair.Kind.XV, cell("r2c2"), cell("r2c3"), 10));
    assertThat(with("303,`clues`:[{`corner`:7,`digits`:[1,2]}]").clues(Quadruple.class))
        .containsExactly(new Quadruple(cells("r1c2 r1c3 r2c2 r2c3"), List.of("1", "2")));
    assertThat(with("500,`clues`:[{`outerCell`:3,`value`:4,`diagonal`:1}]").clues(Outside.class))
        .containsExactly(
            new Outside(Outside.Kind.LITTLE_KILLER, cell("r0c3"), Heading.DOWN_LEFT, 4, ""));
    assertThat(
            with("502,`clues`:[{`outerCell`:17,`value`:3},{`outerCell`:1}]").clues(Outside.class))
        .containsExactly(new Outside(Outside.Kind.X_SUM, cell("r2c5"), Heading.LEFT, 3, ""));
    assertThat(
            Samples.figures(
                with("2002,`params`:[{`type`:`text`,`text`:`hi`}],`symbols`:[[3.2,0.3]]"),
                Text.class))
        .extracting(Text::at)
        .containsExactly(new Point(3.2, 0.3));
  }

  @Test
  void digitsThatAreNotGivenAreTheSolution() {
    Puzzle puzzle =
        read("`size`:2,`cells`:[{`value`:1,`given`:true},{`value`:2},{`value`:2},{`value`:1}]");
    assertThat(puzzle.givens()).isEqualTo(Samples.digits(2, "1"));
    assertThat(puzzle.solution().digits()).isEqualTo(Samples.digits(2, "1221"));
    assertThat(puzzle.grid().regions()).isEmpty();
    assertThat(read("`size`:2,`cells`:[{`value`:1},null]").solution().isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"14,112,896|entropic", "146,292,584|modular", "682,340|parity"})
  void aLinesGroupsTellItsKind(String groups, String type) {
    assertThat(
            read("`constraints`:[{`type`:406,`lines`:[[0,1,2]],`groups`:[" + groups + "]}]")
                .clues(Line.class))
        .extracting(Line::type)
        .containsExactly(type);
  }

  /** The numbers are those of the app. */
  @ParameterizedTest
  @CsvSource({
    "12,anti-king",
    "13,anti-knight",
    "14,disjoint-groups",
    "15,non-consecutive",
    "100,even",
    "101,odd",
    "102,maximum",
    "103,minimum",
    "200,difference",
    "201,ratio",
    "202,xv",
    "300,thermometer",
    "305,extra-region",
    "400,renban",
    "401,whisper",
    "402,palindrome",
    "403,between",
    "404,region-sum",
    "405,sequence",
    "407,lockout",
    "409,double-arrow",
    "500,little-killer",
    "501,sandwich",
    "502,x-sum",
    "503,skyscraper",
    "504,numbered-room",
    "600,row-indexer",
    "601,column-indexer"
  })
  void aTypesNumberTellsItsKind(int number, String type) {
    String fields =
        ",`cells`:[0],`lines`:[[0,1,2]],`thermometers`:[[0,1]],`clues`:[{`edge`:1,`outerCell`:1,`value`:5}]";
    assertThat(with(number + fields).annotations())
        .extracting(Annotation::type)
        .containsExactly(type);
  }

  @Test
  void noTwoTypesShareANumber() {
    assertThat(ConstraintType.values()).extracting(type -> type.number).doesNotHaveDuplicates();
  }

  @Test
  void whatHasNoKindIsDrawnOrReported() {
    assertThat(with("406,`lines`:[[0,1]],`groups`:[6,12]").marks()).hasSize(1);
    assertThat(with("300,`thermometers`:[[0,1]],`disabled`:true").annotations()).isEmpty();
    assertThat(
            with("1000,`definition`:{`name`:`Mine`,`backend`:{`code`:`throw 1`}}")
                .clues(Custom.class))
        .extracting(Custom::name)
        .containsExactly("Mine");
    assertThat(with("301,`cages`:[{`cells`:[99]},{`cells`:[0],`value`:0}]"))
        .matches(
            puzzle ->
                puzzle.unread().size() == 1
                    && puzzle
                        .clues(Cage.class)
                        .equals(List.of(new Cage(cells("r1c1"), null, "", true))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"12", "15", "2003", "16,`groups`:[6,24]", "202,`negative`:[5,10]"})
  void aRuleThatTheSolverIgnoresIsNoRule(String rule) {
    assertThat(with(rule).annotations()).hasSize(1);
    assertThat(with(rule + ",`solverIgnored`:true").annotations()).isEmpty();
  }

  @Test
  void theBoardsRegionsAreThoseThatTheSolverHeedsWhereverTheyAreListed() {
    String rows = "1,`regions`:[0,0,0,0,1,1,1,1,2,2,2,2]";
    String columns = "1,`solverIgnored`:true,`regions`:[0,1,2,3,0,1,2,3,0,1,2,3]";
    Puzzle puzzle = with(columns + "},{`type`:" + rows);
    assertThat(puzzle.grid().regions()).hasSize(3).contains(cells("r1c1 r1c2 r1c3 r1c4"));
    assertThat(puzzle.annotations())
        .extracting(Annotation::type)
        .containsExactly("distinct-regions");
    assertThat(puzzle.marks()).isNotEmpty().isEqualTo(with(rows + "},{`type`:" + columns).marks());
  }

  @Test
  void theStandardCodeForRowsAndColumnsIsThatRuleUnlessItWasCutDown() {
    String custom =
        "1000,`definition`:{`name`:`Rows &"
            + " Columns`,`input`:[],`backend`:{`code`:`use(g.getAllRows()%s, g.getAllColumns())`}}";
    assertThat(with(custom.formatted("")).clues(Clue.class))
        .containsExactly(new Clue.Latin(cell("r1c1"), cell("r3c4")));
    assertThat(with(custom.formatted(".slice(1)")).clues(Clue.class))
        .singleElement()
        .isInstanceOf(Custom.class);
  }

  @Test
  void drawingLiesUnderTheCluesThatAreListedAfterIt() {
    String square =
        "2002,`params`:[{`type`:`rectangle`,`width`:0.9,`height`:0.6,`fill`:`#ff0000`}],`symbols`:[[0.5,0.5]]";
    String thermometer = "300,`thermometers`:[[0,1]]";
    assertThat(with(square + "},{`type`:" + thermometer).marks())
        .extracting(Mark::layer)
        .containsExactly(Layer.BACKGROUND);
    assertThat(with(thermometer + "},{`type`:" + square).marks())
        .extracting(Mark::layer)
        .containsExactly(Layer.LINES);
  }

  @Test
  void fogFollowsItsPatterns() {
    assertThat(with("4000,`cells`:[5]").fog()).isEqualTo(new Fog(cells("r2c2"), true, List.of()));
    Fog knights = with("4000},{`type`:4001,`patterns`:[0,3]").fog();
    assertThat(knights.digitsLightNeighbors()).isFalse();
    assertThat(knights.triggers().get(0))
        .isEqualTo(new Fog.Trigger(cells("r1c1"), cells("r1c1 r2c3 r3c2")));
  }

  @Test
  @EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
  void realLinksGoHome() {
    List<Puzzle> puzzles =
        Corpus.rows("sudokumaker").stream()
            .map(row -> Samples.through(Pangrid.read(Corpus.link(row)), Format.JSON))
            .map(
                read ->
                    read.toBuilder()
                        .sources(List.of())
                        .metadata(read.metadata().with(Metadata.Field.TITLE, "Edited"))
                        .build())
            .toList();
    assertThat(puzzles)
        .filteredOn(
            puzzle ->
                !Pangrid.read(
                        Pangrid.write(
                                puzzle,
                                Format.SUDOKUMAKER,
                                WriteOptions.DEFAULTS.withEditable(true))
                            .text())
                    .isSameAs(puzzle))
        .hasSizeLessThanOrEqualTo(puzzles.size() * 2 / 100);
  }

  @Test
  @EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
  void realLinksAreReadAndStoredWhole() {
    for (JsonNode row : Corpus.rows("sudokumaker")) {
      Puzzle puzzle = Pangrid.read(Corpus.link(row));
      if (row.path("facts").has("title")) {
        assertThat(puzzle.metadata().title()).isEqualTo(row.at("/facts/title").asString());
      }
      assertThat(puzzle.grid().cols()).isEqualTo(row.at("/facts/cols").asInt());
      assertThat(Samples.through(puzzle, Format.JSON)).isEqualTo(puzzle);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
  void theCluesOfEveryFifthLinkOfOtherToolsComeBack() {
    List<JsonNode> rows =
        Stream.of("fpuzzles", "sudokupad").flatMap(tool -> Corpus.rows(tool).stream()).toList();
    int all = 0;
    int kept = 0;
    for (int i = 0; i < rows.size(); i += 5) {
      Puzzle puzzle = Pangrid.read(Corpus.link(rows.get(i)));
      List<Clue> back = Samples.through(puzzle, Format.SUDOKUMAKER).clues(Clue.class);
      all += puzzle.annotations().size();
      kept += (int) puzzle.clues(Clue.class).stream().filter(back::contains).count();
    }
    assertThat(kept).isGreaterThan(all * 98 / 100);
  }
}
