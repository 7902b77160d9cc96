package io.github.pangrid.format.fpuzzles;

import static io.github.pangrid.Samples.cell;
import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The app paints its own clues, then rectangles, circles, cages, lines and text. */
class LayeringTest {
  private static final Color RED = Color.rgb(0xe6261f);
  private static final Clue THERMOMETER =
      new Clue.Line(Clue.Line.Kind.THERMOMETER, cells("r2c1 r2c2 r2c3"), null);
  private static final Point AT = cell("r2c2").center();

  private static Mark line(Color color, double width, Point... points) {
    return new Mark(
        new Path(Outline.through(List.of(points)), Paint.stroked(color, width)), Layer.LINES);
  }

  private static Clue shading(int rgb) {
    return new Clue.Shading(cells("r2c2"), List.of(Color.rgb(rgb)), "");
  }

  private static List<String> changes(Puzzle.Builder puzzle) {
    return Pangrid.write(
            puzzle.build(), Format.FPUZZLES, WriteOptions.DEFAULTS.withVerification(true))
        .losses()
        .stream()
        .filter(loss -> loss.kind().changesPuzzle())
        .map(loss -> loss.kind().id() + " " + loss.what())
        .toList();
  }

  /** The link's content, which must have cost nothing. */
  private static JsonNode whole(Puzzle.Builder puzzle) {
    assertThat(changes(puzzle)).isEmpty();
    return Json.parse(Samples.payload(Pangrid.write(puzzle.build(), Format.FPUZZLES).text()));
  }

  @Test
  void aLineUnderACircleIsBuiltFromRectangles() {
    Mark circle = new Mark(Shape.circle(AT, 0.8, Paint.of(Color.WHITE, RED, 0.02)), Layer.OVERLAY);
    JsonNode link =
        whole(Samples.sudoku(6).marks(List.of(line(RED, 0.3, AT, AT.plus(0, 2)), circle)));
    assertThat(link.propertyNames()).contains("rectangle", "circle").doesNotContain("line");
  }

  @Test
  void aWhiteEdgeStaysUnderALineOffTheCentres() {
    JsonNode link =
        whole(
            Samples.sudoku(6)
                .marks(
                    List.of(
                        line(Color.WHITE, 0.3, AT, AT.plus(2, 0)),
                        line(RED, 0.1, AT.plus(0.2, 0), AT.plus(1.8, 0)))));
    assertThat(link.has("line")).isFalse();
  }

  @Test
  void aTriangleThatIsTornOutsideTheGridIsDropped() {
    Path triangle =
        new Path(
            Outline.around(
                List.of(new Point(2.5, 6.1), new Point(2.9, 6.75), new Point(2.1, 6.75))),
            Paint.stroked(Color.BLACK, 0.03));
    assertThat(changes(Samples.sudoku(6).marks(List.of(new Mark(triangle, Layer.OVERLAY)))))
        .contains("dropped mark");
  }

  @Test
  void whiteBeyondTheAppsReachIsNoLoss() {
    whole(
        Samples.sudoku(6)
            .marks(List.of(line(Color.WHITE, 0.1, new Point(-1, -1), new Point(7, -1)))));
  }

  @Test
  void linesThatWereMovedApartStayApart() {
    List<Cell> course = cells("r2c1 r2c2 r2c3");
    Mark aside = line(RED, 0.1, AT.plus(-1, 0.25), AT.plus(1, 0.25)).drawing("aside");
    JsonNode link =
        whole(
            Samples.sudoku(6)
                .annotations(
                    List.of(
                        new Annotation(new Clue.Line(Clue.Line.Kind.WHISPER, course, null)),
                        new Annotation(
                            new Clue.Line(Clue.Line.Kind.RENBAN, course, null),
                            Style.NONE,
                            /* drawn= */ false,
                            /* inferred= */ false,
                            "aside")))
                .marks(List.of(aside)));
    assertThat(link.path("rectangle").findValuesAsString("baseC")).contains("#E6261F");
  }

  @Test
  void twoLinesOnOneCourseKeepTheirOrder() {
    Clue sum = new Clue.Line(Clue.Line.Kind.REGION_SUM, cells("r2c3 r2c4"), null);
    Clue whisper = new Clue.Line(Clue.Line.Kind.WHISPER, sum.cells(), null);
    for (List<Clue> order : List.of(List.of(sum, whisper), List.of(whisper, sum))) {
      Puzzle puzzle = Samples.sudoku(6, order.toArray(Clue[]::new)).build();
      assertThat(Samples.through(puzzle, Format.FPUZZLES).clues(Clue.class))
          .containsSubsequence(order);
    }
  }

  @Test
  void aThermometerIsDrawnAgainOverDarkShading() {
    JsonNode link = whole(Samples.sudoku(6, shading(0x202080), THERMOMETER));
    assertThat(link.propertyNames()).contains("thermometer", "circle");
  }

  @Test
  void aThermometerShowsThroughPaleShading() {
    assertThat(changes(Samples.sudoku(6, shading(0xfbe79b), THERMOMETER)))
        .containsExactly("approximated shading");
  }

  @Test
  void aColourIsKeptIfTheRulesNameIt() {
    Puzzle.Builder red =
        Samples.sudoku(6)
            .annotations(
                List.of(new Annotation(THERMOMETER).withStyle(Style.NONE.with(Style.COLOR, RED))));
    assertThat(changes(red)).containsExactly("approximated color");
    JsonNode link =
        whole(red.metadata(Metadata.NONE.with(Metadata.Field.RULES, "Red thermometers are slow.")));
    assertThat(link.path("line").path(0).path("outlineC").asString()).isEqualTo("#E6261F");
  }

  @Test
  void aCoveredTextStaysHiddenAndACoveredGivenIsReported() {
    Mark cover = new Mark(Shape.box(AT, 0.9, 0.9, Paint.filled(RED)), Layer.TOP);
    Mark secret = new Mark(Text.of("5", AT, 0.5, Color.BLACK), Layer.OVERLAY);
    assertThat(whole(Samples.sudoku(6).marks(List.of(secret, cover))).has("text")).isFalse();
    assertThat(changes(Samples.sudoku(6).givens(Map.of(cell("r2c2"), "5")).marks(List.of(cover))))
        .containsExactly("dropped text");
  }

  @Test
  void erasedGridLinesAreDropped() {
    Grid grid = Grid.sudoku(6);
    Ruling ruling =
        new Ruling(
            Ruling.Lines.SOLID,
            /* frame= */ true,
            /* dots= */ false,
            /* coversMargin= */ false,
            Set.of(Segment.edgeBetween(cell("r1c1"), cell("r1c2"))));
    assertThat(changes(Puzzle.builder(grid.withRuling(ruling))))
        .containsExactly("dropped grid-lines");
  }

  @Test
  void textsOutsideGetRoomBeforeTheyCollide() {
    List<Mark> texts =
        Stream.of(-0.5, -0.8)
            .map(x -> new Mark(Text.of("4", new Point(x, 0.5), 0.25, Color.BLACK), Layer.OVERLAY))
            .toList();
    assertThat(changes(Samples.sudoku(6).marks(texts))).containsExactly("approximated grid");
  }
}
