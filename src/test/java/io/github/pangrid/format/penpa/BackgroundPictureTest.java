package io.github.pangrid.format.penpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import tools.jackson.databind.node.ObjectNode;

/** The picture that holds what the app has no element for. */
class BackgroundPictureTest {
  private static final Paint RIMMED = Paint.of(Color.WHITE, Color.BLACK, 0.02);

  /** Over a cell's middle and across two lines of the grid. */
  private static final Mark OVAL =
      new Mark(
          new Shape(Shape.Form.ELLIPSE, new Point(1.9, 1.5), 1.3, 0.5, 0, 20, RIMMED),
          Layer.OVERLAY);

  private static final Mark CORNER_DOT =
      new Mark(Shape.circle(new Point(0.1, 0.1), 0.1, Paint.filled(Color.BLACK)), Layer.OVERLAY);

  private static final String PIXEL =
      "data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=";

  private static Shown shown(Mark... marks) {
    return Shown.of(Samples.sudoku(4).marks(List.of(marks)).build());
  }

  private static Mark image(String url, double opacity) {
    return new Mark(new Image(url, Point.ORIGIN, 4, 4, opacity, Image.KEEP_ALL), Layer.BACKGROUND);
  }

  @Test
  void itHoldsOnlyWhatNeedsIt() {
    Mark circle = new Mark(Shape.circle(new Point(3.5, 3.5), 0.7, RIMMED), Layer.UNDERLAY);
    assertThat(shown(circle).image()).isEmpty();
    Shown both = shown(circle, CORNER_DOT);
    assertThat(both.question().path("symbol")).hasSize(1);
    assertThat(both.attributes("ellipse", "cx")).containsExactly("10");
    assertThat(both.link().losses())
        .singleElement()
        .extracting(Loss::kind, Loss::cells)
        .containsExactly(Loss.Kind.DRAWING_ONLY, Samples.cells("r1c1"));
  }

  @Test
  void itLiesOnTopOnlyWhereItHidesNoEntry() {
    assertThat(shown(CORNER_DOT).isOnTop()).isTrue();
    assertThat(shown(CORNER_DOT, OVAL).isOnTop()).isFalse();
  }

  @Test
  void linesOfTheBoardThatItCoversMoveIntoItAndComeBack() {
    Shown shown = shown(OVAL);

    // The side between r2c2 and r2c3, which is a box's too.
    assertThat(shown.question().path("deletelineE").propertyNames()).containsExactly("83,91");
    assertThat(shown.question().path("lineE").propertyNames()).hasSize(7).doesNotContain("83,91");
    assertThat(shown.attributes("g", "id")).containsExactly("grid-lines", "edge-lines", "overlay");
    assertThat(shown.readBack().grid()).isEqualTo(Grid.sudoku(4));
    assertThat(shown.readBack().marks()).containsExactly(OVAL);
  }

  @Test
  void aCageThatItCoversInPartIsStillACage() {
    Cage cage = new Cage(Samples.cells("r2c1 r2c2"), 5, "", true);
    Shown shown = Shown.of(Samples.sudoku(4, cage).marks(List.of(OVAL)).build());
    assertThat(shown.attributes("g", "id")).contains("cage-lines");
    assertThat(shown.readBack().clues(Cage.class)).containsExactly(cage);
  }

  @Test
  void shadingUnderItJoinsIt() {
    Clue shading = new Shading(Samples.cells("r2c2 r4c4"), List.of(Color.rgb(0xffa3a3)), "");
    Shown shown = Shown.of(Samples.sudoku(4, shading).marks(List.of(OVAL)).build());
    assertThat(shown.question().path("surface").propertyNames()).containsExactly("45");
    assertThat(shown.attributes("rect", "fill")).containsExactly("#ffa3a3");
  }

  @Test
  void theCanvasGrowsToHoldIt() {
    Shown shown =
        shown(
            new Mark(
                Shape.box(new Point(2, 2), 9, 0.4, Paint.filled(Color.rgb(0xffe060))),
                Layer.UNDERLAY));
    double canvas = Double.parseDouble(shown.header().get(7));
    assertThat(canvas).isGreaterThan(9 * 38);
    assertThat(shown.image().path("width").asDouble()).isCloseTo(canvas, within(0.01));
  }

  @Test
  void everyKindOfFigureIsReadBackAsItWas() {
    Paint dashed =
        Paint.stroked(Color.rgb(0x2060ff).faded(0.5), 0.04).withDash(List.of(0.3, 0.1), 0.05);
    Outline bent =
        Outline.through(List.of(new Point(0.1, 3.9), new Point(0.9, 3.9), new Point(0.9, 3.1)));
    List<Mark> marks =
        Stream.<Figure>of(
                new Path(PathData.parse("M1 1C12 3 20 9 30 1Z", 10), dashed),
                new Path(bent, Paint.stroked(Color.BLACK, 0.03), Head.open(0.1414)),
                new Path(bent, Paint.stroked(Color.BLACK, 0.03), new Head(0.2, 60, true, 0.3)),
                Shape.box(new Point(3.1, 3.1), 0.3, 0.1, RIMMED).rounded(0.02).turned(30),
                Text.of("a b\nc", new Point(2.12, 0.37), 0.15, Color.rgb(0xff00ff))
                    .aligned(Text.Align.END)
                    .turned(10))
            .map(figure -> new Mark(figure, Layer.OVERLAY))
            .toList();
    assertThat(Shown.of(Puzzle.builder(Grid.square(4, 4)).marks(marks).build()).readBack().marks())
        .usingRecursiveComparison()
        .withEqualsForType((one, other) -> Math.abs(one - other) < 0.011, Double.class)
        .isEqualTo(marks);
  }

  @Test
  void aThermometerInItKeepsItsMeaning() {
    Line thermometer = new Line(Line.Kind.THERMOMETER, Samples.cells("r2c1 r2c2 r2c3"), null);
    // Off a sudoku, its drawing alone would not tell.
    Shown shown =
        Shown.of(
            Puzzle.builder(Grid.square(4, 5))
                .annotations(List.of(new Annotation(thermometer)))
                .marks(List.of(OVAL))
                .build());
    assertThat(shown.elements("ellipse")).hasSize(2);
    assertThat(Samples.payload(shown.link().text())).contains("\"thermo\":[\"#00000000\"]");
    assertThat(shown.readBack().clues(Line.class)).containsExactly(thermometer);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"</text><script>go()</script>", "a &amp; 'b' \"c\" ]]>", "100% #1 %41+", "日本 😀"})
  void aSettersTextStaysText(String words) {
    Text text = Text.of(words, new Point(2.1, 2.1), 0.11, Color.rgb(0xff00ff));
    Shown shown = shown(new Mark(text, Layer.OVERLAY));
    assertThat(shown.elements("text")).extracting(Element::getTextContent).containsExactly(words);
    assertThat(Samples.figures(shown.readBack(), Text.class))
        .extracting(Text::text)
        .containsExactly(words);
  }

  @Test
  void aSettersImageIsMergedIntoIt() {
    Shown shown = shown(image(PIXEL, 0.8), CORNER_DOT);
    assertThat(shown.losses()).containsExactly("drawing-only picture");
    assertThat(shown.attributes("image", "href")).containsExactly(PIXEL);
    assertThat(shown.readBack().marks()).containsExactly(image(PIXEL, 0.8), CORNER_DOT);
  }

  @Test
  void anImageOnTheWebGivesWayOnlyIfItIsFaint() {
    String url = "https://example.org/a.png";
    assertThat(shown(image(url, 0.2), OVAL).losses())
        .containsExactly("dropped image", "drawing-only picture");
    Shown kept = shown(image(url, 1), OVAL);
    assertThat(kept.image().path("url").asString()).isEqualTo(url);
    assertThat(kept.losses()).contains("dropped position", "setting picture");
  }

  private static Puzzle withChangedImage(Shown shown, Consumer<ObjectNode> change) {
    change.accept((ObjectNode) shown.image());
    String image = Deflate.compress(Json.write(shown.image())).replace("z", "zZ");
    return Pangrid.read(
        PenpaLinks.changed(
            shown.link().text(), text -> text.replaceFirst(",[^,\n]*\n", "," + image + "\n")));
  }

  @Test
  void itIsReadWhereASetterHasMovedIt() {
    Puzzle moved = withChangedImage(shown(CORNER_DOT), image -> image.put("x", 38.5));
    assertThat(Samples.figures(moved, Shape.class))
        .extracting(Shape::center)
        .containsExactly(new Point(1.1, 0.1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<polygon points='0 0 9 9 0 9'/><ellipse",
        "<ellipse opacity='.5'",
        "<ellipse transform='scale(2)'",
        "<ellipse stroke-width='1e99'",
        "<path d='x'/><ellipse"
      })
  void anSvgWithAnythingElseStaysAnImage(String changed) {
    Puzzle read =
        withChangedImage(
            shown(CORNER_DOT),
            image -> image.put("url", image.path("url").asString().replace("<ellipse", changed)));
    assertThat(read.marks()).extracting(Mark::figure).singleElement().isInstanceOf(Image.class);
  }
}
