package io.github.pangrid.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Hue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DrawingTest {
  private static List<Figure> drawn(Puzzle puzzle) {
    return Symbols.expand(new Depiction(puzzle).stack(annotation -> true)).stream()
        .map(Mark::figure)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3", "r1c1 r1c2 r3c3 r3c4"})
  void aCageWithTwoOutlinesHasOneLabel(String cells) {
    Puzzle puzzle =
        Samples.sudoku(9, new Cage(Samples.cells(cells), cells.length() > 20 ? 40 : 20, "", true))
            .build();
    List<Figure> figures = drawn(puzzle);
    assertThat(((Figure.Path) figures.get(0)).outline().runs()).hasSize(2);
    assertThat(figures.subList(1, figures.size()))
        .singleElement()
        .satisfies(label -> assertThat(Cell.containing(((Text) label).at())).hasToString("r1c1"));
    Samples.LINKS.forEach(
        format ->
            assertThat(Samples.through(puzzle, format).clues(Cage.class))
                .isEqualTo(puzzle.clues(Cage.class)));
  }

  @ParameterizedTest
  @CsvSource({"r0c1, DOWN_RIGHT", "r0c4, DOWN_LEFT", "r5c1, UP_RIGHT", "r5c4, UP_LEFT"})
  void aLittleKillerPointsAlongItsDiagonal(String cell, Heading heading) {
    Puzzle puzzle =
        Samples.sudoku(
                4, new Outside(Outside.Kind.LITTLE_KILLER, Samples.cell(cell), heading, 7, ""))
            .build();
    List<Point> shaft = ((Figure.Path) drawn(puzzle).get(1)).outline().points();
    assertThat(Heading.nearest(shaft.get(0).angleTo(shaft.get(1)))).isEqualTo(heading);
    Samples.LINKS.forEach(
        format ->
            assertThat(Samples.through(puzzle, format).clues(Outside.class))
                .isEqualTo(puzzle.clues(Outside.class)));
  }

  @Test
  void aHiddenCageIsKeptAndNotDrawn() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.sudokuPad(
                4, "`cages`:[{`cells`:[[0,0],[1,1]],`style`:`hidden`,`unique`:true}]"));
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).clues(Cage.class))
        .containsExactly(new Cage(Samples.cells("r1c1 r2c2"), null, "", true));
    assertThat(drawn(puzzle)).isEmpty();
  }

  @Test
  void whatCannotBeDrawnIsSkippedWithAWarning() {
    Stream<String> links =
        Stream.concat(
            Stream.of(
                    "`arrows`:[{`wayPoints`:[],`color`:`red`}]",
                    "`lines`:[{`wayPoints`:[[0,0],[1,1]]}]",
                    "`foglight`:[[-1,0]]")
                .map(fields -> Samples.sudokuPad(4, fields)),
            Stream.of(Samples.penpa("", "{`symbol`:{`99999`:[1,`circle_L`,2]}}", "{}", "")));
    assertThat(links)
        .allSatisfy(
            link -> {
              assertThat(Samples.warnings(link)).hasSize(1);
              assertThat(Pangrid.read(link).marks()).isEmpty();
            });
  }

  @Test
  void aVeryShortArrowKeepsItsHead() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.sudokuPad(
                4,
                "`arrows`:[{`wayPoints`:[[1,1],[1,1.01]],`color`:`#000000`,`thickness`:2,`headLength`:0.3}]"));
    assertThat(Samples.figures(Samples.through(puzzle, Format.SUDOKUPAD), Figure.Path.class))
        .singleElement()
        .satisfies(arrow -> assertThat(arrow.head()).isEqualTo(Head.open(0.3)));
  }

  @Test
  void marksAreStackedAsInTheSource() {
    Puzzle penpa =
        Pangrid.read(
            Samples.penpa(
                "", "{`symbol`:{`18`:[2,`square_L`,1]},`number`:{`18`:[`5`,5,`1`]}}", "{}", ""));
    for (Puzzle puzzle : List.of(penpa, Samples.through(penpa, Format.SUDOKUPAD))) {
      assertThat(drawn(puzzle))
          .filteredOn(figure -> !(figure instanceof Figure.Path))
          .map(
              figure ->
                  figure instanceof Shape shape
                      ? shape.paint().fill().toString()
                      : ((Text) figure).text())
          .containsExactly("#000000", "#ffffff", "5");
    }
    String line = "{`wayPoints`:[[0,0],[0,1]],`color`:`red`,`thickness`:3,`target`:`%s`}";
    assertThat(
            Pangrid.read(
                    Samples.sudokuPad(
                        4,
                        "`lines`:["
                            + line.formatted("overlay")
                            + ","
                            + line.formatted("underlay")
                            + "]"))
                .marks())
        .extracting(Mark::layer)
        .containsExactly(Layer.UNDERLAY, Layer.OVERLAY);
  }

  @Test
  void aRemoteImageIsCarriedOverAndNeverFetched() {
    Puzzle puzzle =
        Samples.puzzle(
            4,
            4,
            "`marks`:[{`type`:`image`,`url`:`https://example.invalid/a.png`,`corner`:[0,0],`width`:4,`height`:4}]");
    Samples.LINKS.forEach(
        format ->
            assertThat(Samples.figures(Samples.through(puzzle, format), Image.class))
                .extracting(Image::url)
                .containsExactly("https://example.invalid/a.png"));
    Output picture = Pangrid.write(puzzle, Format.SVG);
    assertThat(picture.text()).doesNotContain("example.invalid");
    assertThat(Samples.losses(picture)).containsExactly("dropped image");
  }

  @Test
  void aMinesweepersCluesAreNoConflictInSudokuPad() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.penpa(
                "",
                "{`number`:{`18`:[`2`,1,`1`],`19`:[`2`,1,`1`]},`lineE`:{`89,90`:2,`90,91`:2,`91,92`:2,`92,93`:2}}",
                "{}",
                ""));
    JsonNode written = Json.parse(Samples.payload(Pangrid.write(puzzle, Format.SUDOKUPAD).text()));
    assertThat(written.path("metadata").path("norowcol").asBoolean()).isTrue();
    assertThat(written.has("regions")).isFalse();
    assertThat(written.path("cages"))
        .hasSize(2)
        .allMatch(
            cage ->
                cage.path("style").asString().equals("box") && !cage.path("unique").asBoolean());
  }

  @Test
  void longTextIsSqueezedAndASuitKeepsItsColour() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.penpa("", "{`number`:{`18`:[`ABCDE`,1,`1`],`19`:[`♦`,9,`1`]}}", "{}", ""));
    for (Format format : Samples.LINKS) {
      List<Text> texts = Samples.figures(Samples.through(puzzle, format), Text.class);
      assertThat(Box.of(texts.get(0)).width()).as(format.id()).isLessThan(1);
      assertThat(Hue.of(texts.get(1).color())).isEqualTo(Hue.BLUE);
      assertThat(texts.get(1).text()).isEqualTo("♦");
    }
    assertThat(Samples.payload(Pangrid.write(puzzle, Format.SUDOKUPAD).text())).contains("♦\ufe0e");
  }

  @Test
  void fpuzzlesIsPaddedToHoldAShapeBank() {
    Mark piece =
        new Mark(
            Shape.box(new Point(0.5, 6.5), 0.5, 0.5, Paint.filled(Color.BLACK)), Layer.OVERLAY);
    Output link =
        Pangrid.write(
            Puzzle.builder(Grid.square(4, 4)).marks(List.of(piece)).build(), Format.FPUZZLES);
    assertThat(Samples.losses(link)).contains("approximated grid").doesNotContain("dropped mark");
    assertThat(Pangrid.read(link.text()).marks()).extracting(Mark::figure).contains(piece.figure());
  }

  @Test
  void anArrowsThinShaftShowsInFpuzzles() {
    Mark arrow = new Mark(Symbol.of("arrow_cross", 1, new Point(1.5, 1.5)), Layer.OVERLAY);
    Puzzle back = Samples.through(Samples.sudoku(4).marks(List.of(arrow)).build(), Format.FPUZZLES);
    assertThat(drawn(back)).anyMatch(strip -> Box.of(strip).contains(new Point(1.42, 1.5)));
  }

  @Test
  void aShapeBankBelowTheBoardIsWhole() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.penpa(
                "",
                "{`symbol`:{`50`:[2,`square_LL`,2],`51`:[2,`square_LL`,2],`52`:[2,`square_LL`,2]}}",
                "{}",
                ""));
    assertThat(drawn(puzzle)).hasSize(3);
    assertThat(Diff.between(puzzle, Samples.through(puzzle, Format.SUDOKUPAD))).isEmpty();
    Matcher height =
        Pattern.compile("height=\"([\\d.]+)mm\"").matcher(Pangrid.write(puzzle, Format.SVG).text());
    assertThat(height.find()).isTrue();
    assertThat(Double.parseDouble(height.group(1))).isGreaterThan(5 * 12);
  }
}
