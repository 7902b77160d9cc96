package io.github.pangrid.format.sudokupad;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SudokuPadTest {
  private static Puzzle read(String fields) {
    return Pangrid.read(Samples.sudokuPad(4, fields), ReadOptions.DEFAULTS, warning -> {});
  }

  private static JsonNode written(Puzzle puzzle) {
    return Json.parse(Samples.payload(Pangrid.write(puzzle, Format.SUDOKUPAD).text()));
  }

  @Test
  void compactNotation() {
    assertThat(
            Json.write(
                CompactJson.parse(
                    "{ce:[[{v:1},],[,]],re:[],o:[{ct:[1,0.5],r:t,c2:#F,c1:123456,te:'it\\'s"
                        + " a,{},b','stroke-width':2}]}")))
        .isEqualTo(
            Samples.json(
                "{`cells`:[[{`value`:1},{}],[{},{}]],`regions`:[{}],`overlays`:[{`center`:[1,0.5],`rounded`:true,`backgroundColor`:`#FFFFFF`,`borderColor`:`#123456`,`text`:`it's"
                    + " a,{},b`,`stroke-width`:2}]}"));
  }

  @Test
  void classicLink() {
    Puzzle puzzle = Pangrid.read("https://sudokupad.app/scf5Nl6*xtA**B*aMe");
    assertThat(puzzle.givens()).isEqualTo(Samples.digits(9, "53..7....6"));
    assertThat(puzzle.clues(Diagonal.class)).hasSize(2);
    assertThat(List.of(puzzle.metadata().title(), puzzle.metadata().author()))
        .containsExactly("A*B", "Me");
  }

  @Test
  void cagesWithoutCellsAreMetadata() {
    Puzzle puzzle =
        read(
            "`cages`:[{`value`:`title: X`},{`value`:`rules: a &amp;"
                + " <b>b</b>`},{`value`:0},{`value`:`rules: c\\\\n"
                + "d`},{`value`:`msgcorrect: Yes`},{`value`:`author: A`},{`value`:`solution:"
                + " 1234341221434321`}],`metaData`:{`author`:12}");
    assertThat(puzzle.metadata().texts().values()).containsExactly("X", "12", "a & b\nc\nd", "Yes");
    assertThat(puzzle.solution().digits()).hasSize(16);
    assertThat(puzzle.clues(Cage.class)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "#CFCFCF, #cfcfcf",
    "#cfcfcf, #cfcfcf80",
    "#ff0000ff, #ff0000",
    "#000, #00000080",
    "#0003, #00000033",
    "'rgb(255,0,0)', #ff000080",
    "teal, #00808080"
  })
  void mostFillsAreDrawnAtHalfOpacity(String stored, String seen) {
    Puzzle puzzle =
        read(
            "`underlays`:[{`center`:[1,1],`width`:0.5,`height`:0.5,`backgroundColor`:`"
                + stored
                + "`}]");
    assertThat(Samples.figures(puzzle, Shape.class).get(0).paint().fill()).hasToString(seen);
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).isSameAs(puzzle)).isTrue();
  }

  @Test
  void pointsAreRowFirstAndPathDataIsNot() {
    Puzzle puzzle =
        read(
            "`lines`:[{`wayPoints`:[[1,2],[1,3]],`color`:`red`,`thickness`:1},{`d`:`M128"
                + " 64h64`,`color`:`red`,`thickness`:2}]");
    Path line =
        new Path(
            Outline.through(List.of(new Point(2, 1), new Point(3, 1))),
            Paint.stroked(Color.rgb(0xff0000), 2 / 64.0));
    assertThat(Samples.figures(puzzle, Path.class)).containsExactly(line, line);
  }

  @Test
  void regionsMarkTheBoardInsideARingOfCells() {
    Puzzle puzzle =
        Pangrid.read(
            Samples.sudokuPad(
                4,
                "`regions`:[[[1,1],[1,2],[1,3]],[[2,1],[2,2],[2,3]]],`cages`:[{`cells`:[[0,1],[1,1]]}]"));
    assertThat(puzzle.grid().margin()).isEqualTo(new Margin(1, 0, 1, 1));
    assertThat(puzzle.clues(Cage.class).get(0).cells()).isEqualTo(cells("r0c1 r1c1"));
    assertThat(Json.write(written(puzzle).path("regions")))
        .isEqualTo("[[[1,1],[1,2],[1,3]],[[2,1],[2,2],[2,3]]]");
  }

  @Test
  void aSamuraisBlocksTravelAsHiddenCages() {
    List<Latin> blocks =
        List.of(new Latin(cell("r1c1"), cell("r4c4")), new Latin(cell("r3c3"), cell("r6c6")));
    Puzzle puzzle =
        Puzzle.builder(Grid.square(6, 6))
            .annotations(blocks.stream().map(Annotation::new).toList())
            .build();
    assertThat(written(puzzle).path("metadata").path("norowcol").asBoolean()).isTrue();
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).annotations())
        .isEqualTo(puzzle.annotations());
  }

  @Test
  void aShapeBetweenTwoLinesStaysThere() {
    Mark line =
        new Mark(
            new Path(
                Outline.through(List.of(new Point(0, 1), new Point(2, 1))),
                Paint.stroked(Color.BLACK, 0.1)),
            Layer.LINES);
    Mark oval =
        new Mark(
            new Shape(
                Shape.Form.ELLIPSE, new Point(1, 1), 0.7, 0.3, 0, 30, Paint.filled(Color.WHITE)),
            Layer.LINES);
    Mark arrow =
        line.withFigure(
            new Path(
                Outline.through(List.of(new Point(1, 0), new Point(1, 2))),
                Paint.stroked(Color.BLACK, 0.05),
                Head.open(0.3)));
    Puzzle puzzle = Puzzle.builder(Grid.square(4, 4)).marks(List.of(line, oval, arrow)).build();
    assertThat(Samples.through(puzzle, Format.SUDOKUPAD).marks())
        .containsSubsequence(line, oval, arrow);
  }

  @Test
  void fogComesFromKeysAndFromCages() {
    assertThat(read("").fog()).isNull();
    assertThat(read("`foglight`:[]").fog()).isEqualTo(new Fog(List.of(), true, List.of()));
    assertThat(read("`cages`:[{`value`:`foglight: r1c1-r1c2,r4c4`}]").fog().lit())
        .isEqualTo(cells("r1c1 r1c2 r4c4"));
    assertThat(
            read("`triggereffect`:[{`trigger`:{`type`:`cellvalue`,`cell`:`r1c1`},`effect`:{`type`:`foglight`,`cells`:`r2c1r2c2`}}]")
                .fog())
        .isEqualTo(
            new Fog(List.of(), false, List.of(new Fog.Trigger(cells("r1c1"), cells("r2c1 r2c2")))));
  }

  @Test
  void theLinksSettingsShowAndSurvive() {
    Puzzle puzzle = Pangrid.read(Samples.sudokuPad(4, "") + "?setting-nogrid=1&setting-foganim=0");
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).doesNotContain("grid-lines");
    assertThat(Pangrid.write(puzzle, Format.SUDOKUPAD).text())
        .endsWith("?setting-nogrid=1&setting-foganim=0");
  }

  @Test
  void theIdFollowsTheContent() {
    assertThat(written(read("`id`:`a`")).path("id"))
        .isEqualTo(written(read("`id`:`b`")).path("id"))
        .isNotEqualTo(written(read("`foglight`:[]")).path("id"));
  }
}
