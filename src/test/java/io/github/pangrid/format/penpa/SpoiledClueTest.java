package io.github.pangrid.format.penpa;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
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
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Loss;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** Drawings that the app's nearest elements would turn into another clue, or into none. */
class SpoiledClueTest {
  private static String line(String layer, String points, String color, double width) {
    return "{`type`:`path`,`layer`:`%s`,`points`:[%s],`stroke`:`%s`,`strokeWidth`:%s}"
        .formatted(layer, points, color, width);
  }

  private static String arrow(String points) {
    return line("lines", points, "#555555", 0.04).replace("}", ",`head`:{`length`:0.12}}");
  }

  private static String shape(
      String form, String center, double width, double height, String fill) {
    return "{`type`:`shape`,`layer`:`overlay`,`form`:`%s`,`center`:[%s],`width`:%s,`height`:%s,`fill`:`%s`,`stroke`:`#000000`,`strokeWidth`:0.02}"
        .formatted(form, center, width, height, fill);
  }

  private static String text(String text, String at, double size) {
    return "{`type`:`text`,`layer`:`overlay`,`text`:`%s`,`at`:[%s],`size`:%s}"
        .formatted(text, at, size);
  }

  private static Shown pictured(String... marks) {
    Shown shown = Shown.marks(marks);
    assertThat(shown.losses()).containsExactly("drawing-only picture");
    return shown;
  }

  @Test
  void aLineKeepsItsWhiteEdgeUnderIt() {
    String along = "[0,2],[4,2]";
    Shown shown =
        pictured(line("overlay", along, "#ffffff", 0.2), line("overlay", along, "#2060ff", 0.14));
    assertThat(shown.attributes("path", "stroke")).endsWith("#ffffff", "#2060ff");
    assertThat(shown.question().path("lineE")).isEmpty();
  }

  @Test
  void anOutlineStaysThoughBothLinesHaveNearlyOneWidthOfTheApps() {
    String along = "[0.5,0.5],[3.5,0.5]";
    Shown shown =
        pictured(line("lines", along, "#000000", 0.16), line("lines", along, "#ff80ff", 0.12));
    assertThat(shown.attributes("path", "stroke-width")).containsExactly("16", "12");
  }

  @Test
  void theTopOneOfThreeLinesIsKept() {
    String along = "[1,1],[1,3]";
    Shown shown =
        pictured(
            line("overlay", along, "#600090", 0.3),
            line("overlay", along, "#ffffff", 0.13),
            line("overlay", along, "#ff0000", 0.08));
    assertThat(Samples.figures(shown.readBack(), Path.class))
        .extracting(path -> path.paint().stroke().toString())
        .containsExactly("#600090", "#ffffff", "#ff0000");
  }

  @Test
  void anArrowThatWasMovedAsideStaysBesideTheOther() {
    Shown shown =
        Shown.of(
            Samples.puzzle(
                4,
                4,
                "`annotations`:[{`type`:`arrow`,`bulb`:[`r1c1`],`lines`:[[`r1c1`,`r2c2`,`r3c2`]]},{`type`:`arrow`,`bulb`:[`r1c3`],`lines`:[[`r1c3`,`r2c2`,`r3c2`]],`drawn`:false,`id`:`a`}],`marks`:["
                    + arrow("[2.3,0.7],[1.7,1.5],[1.7,2.5]").replace("}}", "},`of`:`a`}")
                    + "]"));
    assertThat(shown.question().path("arrows")).hasSize(1);
    assertThat(Samples.figures(shown.readBack(), Path.class))
        .anyMatch(path -> path.outline().points().contains(new Point(1.7, 2.5)));
  }

  @Test
  void aThermometerATenthOfACellAsideLeavesTheArrowUnderItInSight() {
    String marks =
        "{`type`:`shape`,`layer`:`underlay`,`form`:`ellipse`,`center`:[1.5,0.4],`width`:0.75,`height`:0.75,`fill`:`#cfcfcf`},"
            + line("lines", "[1.7,0.4],[3.3,0.4]", "#cfcfcf", 0.19);
    Shown shown =
        Shown.of(
            Samples.puzzle(
                4,
                4,
                "`annotations`:[{`type`:`arrow`,`bulb`:[`r1c1`],`lines`:[[`r1c1`,`r1c2`,`r1c3`,`r1c4`]]},{`type`:`thermometer`,`cells`:[`r1c2`,`r1c3`,`r1c4`],`drawn`:false,`id`:`t`}],`marks`:["
                    + marks.replace("}", ",`of`:`t`}")
                    + "]"));
    assertThat(Samples.figures(shown.readBack(), Path.class))
        .anyMatch(path -> path.outline().points().contains(new Point(3.3, 0.4)));
  }

  @Test
  void thermometersThatOneLineDrawsAreTheAppsOwn() {
    String thermometer =
        "{`type`:`thermometer`,`cells`:[`r2c1`,`r2c2`,`%s`],`drawn`:false,`id`:`%<s`}";
    String bulb =
        "{`type`:`shape`,`layer`:`underlay`,`form`:`ellipse`,`center`:[0.5,1.5],`width`:0.7,`height`:0.7,`fill`:`#cfcfcf`}";
    String fork =
        line("lines", "[1.5,0.5],[1.5,1.5],[0.5,1.5],[1.5,1.5],[1.5,2.5]", "#cfcfcf", 0.19);
    Shown shown =
        Shown.of(
            Samples.puzzle(
                4,
                4,
                "`annotations`:[%s,%s],`marks`:[%s]"
                    .formatted(
                        thermometer.formatted("r1c2"),
                        thermometer.formatted("r3c2"),
                        (bulb + "," + fork).replace("}", ",`of`:`r1c2`}"))));
    assertThat(shown.question().path("thermo")).hasSize(2);
    assertThat(shown.question().path("line")).isEmpty();
  }

  @Test
  void thermometersKeepTheirColourOnABulbThatAnotherClueDraws() {
    String clue = "{`type`:`%s`,`cells`:[`r2c2`,`%s`],`drawn`:false,`id`:`%<s`}";
    String clues =
        String.join(
            ",",
            clue.formatted("slow-thermometer", "r2c3"),
            clue.formatted("thermometer", "r2c1"),
            clue.formatted("thermometer", "r3c2"));
    String slow =
        "{`type`:`shape`,`layer`:`underlay`,`form`:`ellipse`,`center`:[1.5,1.5],`width`:0.8,`height`:0.8,`fill`:`#6495ed`},"
            + line("lines", "[1.5,1.5],[2.5,1.5]", "#6495ed", 0.15);
    String bent = line("lines", "[0.5,1.5],[1.5,1.5],[1.5,2.5]", "#4f7fe0", 0.15);
    String fields =
        "`annotations`:[%s],`marks`:[%s,%s]"
            .formatted(
                clues, slow.replace("}", ",`of`:`r2c3`}"), bent.replace("}", ",`of`:`r2c1`}"));
    assertThat(Shown.of(Samples.puzzle(4, 4, fields)).question().path("thermo")).isEmpty();
  }

  @Test
  void smallArrowsKeepTheirDirections() {
    Shown shown = pictured(arrow("[1.1,1.1],[1.3,1.3]"), arrow("[2.9,2.1],[2.7,2.1]"));
    assertThat(shown.question().path("symbol")).isEmpty();
    assertThat(Samples.figures(shown.readBack(), Path.class))
        .allMatch(path -> path.head() != null)
        .extracting(path -> path.outline().points().get(0).angleTo(path.outline().points().get(1)))
        .containsExactly(45.0, 180.0);
  }

  @Test
  void aTwoHeadedArrowStaysInsideItsCell() {
    Shown shown = pictured(arrow("[1.5,1.5],[1.85,1.5]"), arrow("[1.5,1.5],[1.15,1.5]"));
    assertThat(Samples.figures(shown.readBack(), Path.class))
        .extracting(path -> path.outline().points().get(1).x())
        .containsExactly(1.85, 1.15);
  }

  @Test
  void ovalMarkersKeepTheirShapeAndColor() {
    Shown shown =
        pictured(
            shape("ellipse", "1,0.5", 0.6, 0.3, "#ffffff"),
            shape("ellipse", "3,2.5", 0.6, 0.3, "#000000"));
    assertThat(shown.attributes("ellipse", "fill")).containsExactly("#ffffff", "#000000");
    assertThat(shown.attributes("ellipse", "rx")).containsOnly("30");
    assertThat(shown.attributes("ellipse", "ry")).containsOnly("15");
  }

  @Test
  void aMatchstickStaysABarAndItsNumberApart() {
    Shown shown =
        pictured(
            shape("rectangle", "1.5,1", 0.9, 0.14, "#ffffff"),
            text("1", "2.88,3", 0.3),
            text("7", "3.12,3", 0.3));
    assertThat(shown.attributes("rect", "height")).containsExactly("14");
    assertThat(shown.attributes("tspan", "x")).containsExactly("288", "312");
  }

  @Test
  void threeDigitsInACircleAreNotOverprinted() {
    Shown shown =
        pictured(
            shape("ellipse", "2,2", 0.7, 0.7, "#ffffff"),
            text("2 4", "2,1.87", 0.3),
            text("3", "2,2.13", 0.3));
    assertThat(shown.elements("text"))
        .extracting(Element::getTextContent)
        .containsExactly("2 4", "3");
    assertThat(shown.question().path("number")).isEmpty();
  }

  @Test
  void whiteLinesGoOnHidingTheGridInTheMargin() {
    Grid grid =
        Grid.square(4, 4)
            .withMargin(new Margin(1, 0, 0, 0))
            .withRuling(new Ruling(Ruling.Lines.SOLID, true, false, true, Set.of()));
    Path mask =
        new Path(
            Outline.through(List.of(new Point(0, -1), new Point(4, -1))),
            Paint.stroked(Color.WHITE, 0.06));
    Shown shown = Shown.of(Puzzle.builder(grid).marks(List.of(new Mark(mask, Layer.GRID))).build());

    // The area is 4×5, so the vertices along its top are 72 + 9 to 72 + 13. Style 1 is thin and
    // black.
    assertThat(shown.question().path("lineE").path("81,82").asInt()).isEqualTo(4);
    assertThat(shown.question().path("lineE").path("82,90").asInt()).isEqualTo(1);
    assertThat(shown.image()).isEmpty();
  }

  @Test
  void aMaskInThePictureTakesTheMarginsLinesUnderIt() {
    Grid grid =
        Grid.square(4, 4)
            .withMargin(new Margin(1, 0, 0, 0))
            .withRuling(new Ruling(Ruling.Lines.SOLID, true, false, true, Set.of()));
    Path mask =
        new Path(
            Outline.through(List.of(new Point(-0.1, -1), new Point(4.1, -1))),
            Paint.stroked(Color.WHITE, 0.06));
    Shape blot = Shape.circle(new Point(0.4, 0.4), 0.55, Paint.filled(Color.rgb(0xffe060)));
    Shown shown =
        Shown.of(
            Puzzle.builder(grid)
                .marks(List.of(new Mark(blot, Layer.UNDERLAY), new Mark(mask, Layer.GRID)))
                .build());
    assertThat(shown.isOnTop()).isFalse();
    assertThat(shown.question().path("lineE").has("81,82")).isFalse();
    assertThat(shown.attributes("path", "stroke")).endsWith("#000000", "#ffffff");
  }

  @Test
  void twoWidthsOfLineDoNotBecomeOne() {
    String thin = line("lines", "[0.5,0.5],[3.5,0.5]", "#808080", 0.13);
    String thick = line("lines", "[0.5,2.5],[3.5,2.5]", "#808080", 0.19);
    assertThat(Shown.marks(thick).losses()).containsExactly("approximated size");
    assertThat(pictured(thin, thick).attributes("path", "stroke-width")).containsExactly("19");
  }

  @Test
  void aCoveredTextStaysCovered() {
    Shown shown =
        pictured(text("7", "1.5,1.5", 0.4), shape("ellipse", "1.5,1.5", 0.7, 0.7, "#ffffff"));
    assertThat(shown.isOnTop()).isFalse();
    assertThat(shown.question().path("number")).isEmpty();
    assertThat(shown.question().path("symbol")).hasSize(1);
  }

  @Test
  void extraRegionsThatTouchStayApart() {
    Clue left = new Area(Area.Kind.EXTRA_REGION, Samples.cells("r2c1 r2c2 r3c1 r3c2"));
    Clue right = new Area(Area.Kind.EXTRA_REGION, Samples.cells("r2c3 r2c4 r3c3 r3c4"));
    assertThat(Shown.of(Samples.sudoku(4, left).build()).question().path("surface")).hasSize(4);
    assertThat(Shown.of(Samples.sudoku(4, left, right).build()).elements("path")).hasSize(2);
  }

  @Test
  void anIndexerIsNoCage() {
    Clue indexer = new Area(Area.Kind.ROW_INDEXER, Samples.cells("r1c1 r1c2"));
    assertThat(Shown.of(Samples.sudoku(4, indexer).build()).readBack().clues(Cage.class)).isEmpty();
  }

  @Test
  void aLabelThatIsNoSumIsReported() {
    Clue cage = new Cage(Samples.cells("r1c1 r1c2"), null, "5", true);
    assertThat(Shown.of(Samples.sudoku(4, cage).build()).losses())
        .containsExactly("drawing-only cage");
  }

  @Test
  void shadingThatTheCheckIgnoresIsALoss() {
    Solution solution =
        Solution.builder()
            .shading(
                List.of(
                    new Shading(Samples.cells("r1c1"), List.of(Color.BLACK), ""),
                    new Shading(Samples.cells("r1c2"), List.of(Color.rgb(0xb3ffb3)), "")))
            .build();
    assertThat(Shown.of(Puzzle.builder(Grid.square(4, 4)).solution(solution).build()).losses())
        .containsExactly("approximated solution");
  }

  @Test
  void lostFogNamesTheCellsThatItUncovers() {
    Fog fog = new Fog(Samples.cells("r1c1 r1c2"), true, List.of());
    assertThat(Shown.of(Puzzle.builder(Grid.square(2, 2)).fog(fog).build()).link().losses())
        .singleElement()
        .extracting(Loss::cells)
        .isEqualTo(Samples.cells("r2c1 r2c2"));
  }
}
