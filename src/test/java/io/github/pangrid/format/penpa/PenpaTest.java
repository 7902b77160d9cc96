package io.github.pangrid.format.penpa;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PenpaTest {
  private static final String CAGE =
      "`cage`:{`432,433`:10,`433,436`:10,`436,437`:10,`437,439`:10,`438,439`:10,`435,438`:10,`434,435`:10,`432,434`:10}";

  private static Puzzle read(String question) {
    return Pangrid.read(Samples.penpa("", "{" + question + "}", "{}", ""));
  }

  private static JsonNode line(Output link, int number) {
    return Json.parse(Samples.payload(link.text()).split("\n", -1)[number]);
  }

  @Test
  void nativeToolsBecomeClues() {
    Puzzle puzzle =
        read(
            "`number`:{`18`:[`1`,1,`1`]},`numberS`:{`432`:[`"
                + " 3`,1]},`thermo`:[[],[19,20,21]],`arrows`:[[26,27,28]],`killercages`:[[44,45]],"
                + CAGE);
    assertThat(puzzle.givens()).isEqualTo(Map.of(cell("r1c1"), "1"));
    assertThat(puzzle.annotations())
        .extracting(Annotation::clue)
        .contains(
            new Line(Line.Kind.THERMOMETER, cells("r1c2 r1c3 r1c4"), null),
            new Arrow(cells("r2c1"), List.of(cells("r2c1 r2c2 r2c3"))),
            new Cage(cells("r4c3 r4c4"), 3, "", true));
    assertThat(puzzle.marks()).isEmpty();
  }

  @Test
  void cluesAreWrittenWithNativeTools() {
    Puzzle puzzle =
        Samples.sudoku(
                4,
                new Line(Line.Kind.THERMOMETER, cells("r1c2 r1c3 r1c4"), null),
                new Cage(cells("r4c3 r4c4"), 3, "", true))
            .build();
    JsonNode question = line(Pangrid.write(puzzle, Format.PENPA), 3);
    assertThat(Json.write(question.path("thermo"))).isEqualTo("[[19,20,21]]");
    assertThat(Json.write(question.path("killercages"))).isEqualTo("[[44,45]]");
    assertThat(question.path("cage"))
        .isEqualTo(Json.parse(Samples.json("{" + CAGE + "}")).path("cage"));
    assertThat(question.path("lineE").propertyNames())
        .containsExactlyInAnyOrder(
            "75,83", "83,91", "91,99", "99,107", "89,90", "90,91", "91,92", "92,93");
  }

  @Test
  void thickEdgesMakeRegionsAndNothingElseDoes() {
    assertThat(read("").grid().regions()).isEmpty();
    Puzzle puzzle = read("`lineE`:{`74,82`:2,`81,82`:2,`91,92`:2}");
    assertThat(puzzle.grid().regions()).extracting(List::size).containsExactly(1, 15);
    assertThat(Samples.figures(puzzle, Path.class))
        .extracting(path -> path.outline().points())
        .containsExactly(List.of(new Point(2, 2), new Point(3, 2)));
  }

  @Test
  void aCageDrawnByHandIsACageWithoutAMeaning() {
    assertThat(read(CAGE).clues(Cage.class))
        .containsExactly(new Cage(cells("r4c3 r4c4"), null, "", false));
  }

  @Test
  void firstVersionLinks() {
    String payload =
        "3,2,38,0,0,0,0,nb_grid1,nb_lat2,nb_out1\n"
            + Samples.json(
                "[{`5`:1},{`0`:3},{},{},{},{},{},{},{},{},{},{`1`:[`7`,1,`1`],`3`:[`2_R`,1,`2`]}]");
    Puzzle puzzle =
        Pangrid.read(
            "https://opt-pan.github.io/penpa-edit/?m=solve&p=" + Deflate.compress(payload));
    assertThat(puzzle.givens()).isEqualTo(Map.of(cell("r1c2"), "7"));
    assertThat(puzzle.clues(Shading.class))
        .containsExactly(new Shading(cells("r2c3"), List.of(Color.rgb(0x444444)), ""));
    assertThat(Samples.figures(puzzle, Symbol.class))
        .extracting(Symbol::text, Symbol::variants)
        .containsExactly(tuple("2", List.of(5)));
    assertThat(Samples.figures(puzzle, Path.class).get(0).outline().points())
        .containsExactly(new Point(0.5, 0.5), new Point(1.5, 0.5));
  }

  @Test
  void everySymbolSurvives() {
    for (String name : Symbols.names()) {
      boolean onlyOnOtherBoards =
          name.endsWith("_six")
              || name.equals("quadruple")
              || name.startsWith("line_")
              || name.equals("candidates");
      for (int variant : onlyOnOtherBoards ? List.<Integer>of() : Symbols.variants(name)) {
        String text =
            name.equals("tapa")
                ? "1234".substring(0, variant)
                : name.equals("arrow_number") ? "7" : "";
        Mark mark =
            new Mark(
                new Symbol(name, List.of(variant), new Point(1.5, 1.5), text, null, 1, 0, false),
                Layer.OVERLAY);
        Puzzle again =
            Samples.through(
                Puzzle.builder(Grid.square(4, 4)).marks(List.of(mark)).build(), Format.PENPA);
        assertThat(Symbols.expand(again.marks()))
            .as(name + " " + variant)
            .isNotEmpty()
            .isEqualTo(Symbols.expand(List.of(mark)));
      }
    }
  }

  @Test
  void outsideCluesGainAMargin() {
    Output link =
        Pangrid.write(
            Samples.sudoku(4, new Outside(Outside.Kind.SANDWICH, cell("r0c2"), Heading.DOWN, 5, ""))
                .build(),
            Format.PENPA);
    assertThat(Samples.payload(link.text())).startsWith("square,4,5,");
    assertThat(Json.write(line(link, 1))).isEqualTo("[1,0,0,0]");
    assertThat(line(link, 3).path("number").propertyNames()).containsExactly("19");
  }

  @Test
  void whatNoElementShowsIsReported() {
    Puzzle puzzle =
        Samples.puzzle(
            4,
            4,
            "`marks`:[{`type`:`text`,`text`:`a`,`at`:[1.4,1.5],`size`:1.2,`color`:`#ff00ff`}]");
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.PENPA)))
        .containsExactly("drawing-only picture");
  }

  @Test
  void aTitleThatTheAppWouldGuessFromGetsASafeTag() {
    Puzzle puzzle = Samples.puzzle(4, 4, "`title`:`Sudoku with a twist`");
    assertThat(Json.write(line(Pangrid.write(puzzle, Format.PENPA), 17)))
        .isEqualTo("[\"noconflict\"]");
  }

  @Test
  void theAppGuessesFromWholeWordsAlone() {
    Puzzle puzzle = Samples.puzzle(4, 4, "`title`:`Sudokuland`");
    assertThat(Json.write(line(Pangrid.write(puzzle, Format.PENPA), 17))).isEqualTo("[]");
  }

  @Test
  void progressIsKeptApartFromTheSolution() {
    Solution progress =
        Solution.builder()
            .digits(Map.of(cell("r1c2"), "2"))
            .pencilMarks(
                new PencilMarks(
                    Map.of(cell("r2c1"), List.of("3", "4")),
                    Map.of(cell("r2c2"), List.of("1", "2", "3", "4", "5"))))
            .build();
    Puzzle puzzle = Samples.fixture("classic").toBuilder().progress(progress).build();
    assertThat(Pangrid.write(puzzle, Format.PENPA).text()).contains("&l=solvedup");
    assertThat(Samples.through(puzzle, Format.PENPA))
        .extracting(Puzzle::progress, Puzzle::solution)
        .containsExactly(progress, puzzle.solution());
  }

  @Test
  void pencilMarksUnderADigitAreNotWritten() {
    Map<Cell, List<String>> marks =
        Map.of(cell("r1c1"), List.of("7", "8"), cell("r1c2"), List.of("9"));
    Puzzle.Builder puzzle = Samples.sudoku(4).givens(Map.of(cell("r1c1"), "1"));
    Output clues =
        Pangrid.write(puzzle.pencilMarks(new PencilMarks(marks, marks)).build(), Format.PENPA);
    assertThat(Samples.figures(Pangrid.read(clues.text()), Text.class))
        .extracting(Text::text)
        .containsExactly("9", "9");

    Solution entered = Solution.ofDigits(Map.of(cell("r1c2"), "2"));
    puzzle.progress(entered.toBuilder().pencilMarks(new PencilMarks(marks, marks)).build());
    assertThat(Samples.through(puzzle.build(), Format.PENPA).progress()).isEqualTo(entered);
  }

  @Test
  void aSmallDigitThatPenpaShowsBesideAGivenStaysDrawn() {
    String saved =
        PenpaLinks.changed(
                PenpaLinks.of("`number`:{`18`:[`1`,1,`1`]}"),
                text -> text.replace("}\n\n", "}\n{`numberS`:{`328`:[`7`,9]}}\n"))
            .replace("m=solve", "m=edit&l=solvedup");
    Solution progress = Samples.through(Pangrid.read(saved), Format.PENPA).progress();
    assertThat(progress.pencilMarks().isEmpty()).isTrue();
    assertThat(progress.marks())
        .extracting(mark -> ((Text) mark.figure()).text())
        .containsExactly("7");
  }

  @Test
  void anEditLinksAnswerIsTheSolution() {
    Puzzle puzzle = Samples.fixture("classic");
    Puzzle edited =
        Pangrid.read(
            Pangrid.write(puzzle, Format.PENPA, WriteOptions.DEFAULTS.withEditable(true)).text());
    assertThat(edited)
        .extracting(Puzzle::givens, Puzzle::solution)
        .containsExactly(puzzle.givens(), puzzle.solution());
    assertThat(Samples.payload(Pangrid.write(edited, Format.PENPA).text()).split("\n", -1)[4])
        .isEmpty();
  }
}
