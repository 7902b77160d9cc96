package io.github.pangrid.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookTest {
  private static final WriteOptions PLAIN = WriteOptions.DEFAULTS;
  private static final WriteOptions UNIFORM = PLAIN.withUniformLook(true);
  private static final WriteOptions BW = PLAIN.withMonochrome(true);
  private static final String RENBAN =
      "{`type`:`renban`,`cells`:[`r1c1`,`r1c2`,`r1c3`],`style`:{`color`:`#ff8800`,`width`:0.4}}";

  private static String svg(String fields, WriteOptions options) {
    return Pangrid.write(Samples.puzzle(4, 4, fields), Format.SVG, options).text();
  }

  private static List<String> texts(String svg, String group) {
    Matcher found = Pattern.compile("(?s)<g id=\"" + group + "\">.*?</g>").matcher(svg);
    return Pattern.compile("<text(?![^>]*stroke)[^>]*>([^<]*)")
        .matcher(found.find() ? found.group() : "")
        .results()
        .map(text -> text.group(1))
        .toList();
  }

  private static String dot(double x, double y, String color) {
    return "{`type`:`shape`,`form`:`ellipse`,`layer`:`overlay`,`center`:["
        + x
        + ","
        + y
        + "],`width`:0.3,`height`:0.3,`fill`:`"
        + color
        + "`}";
  }

  @Test
  void twoSettersLooksBecomeOne() {
    String rules = "`rules`:`Digits on a line are consecutive.`,";
    String one =
        rules
            + "`annotations`:["
            + RENBAN
            + ",{`type`:`cage`,`cells`:[`r3c1`],`sum`:3,`style`:{`width`:0.05}}]";
    String other =
        one.replace("#ff8800", "#00aaff")
            .replace("0.4", "0.05")
            .replace("`width`:0.05}}]", "`inset`:0.15}}]");
    assertThat(svg(one, PLAIN)).isNotEqualTo(svg(other, PLAIN));
    assertThat(svg(one, UNIFORM)).isEqualTo(svg(other, UNIFORM));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Digits on the orange line are consecutive.",
        "The colour of a line tells its rule.",
        "橙の線は連続。",
        "Digits on a purple line, if any, are odd."
      })
  void aColourThatMayMeanSomethingStays(String rules) {
    assertThat(svg("`rules`:`" + rules + "`,`annotations`:[" + RENBAN + "]", UNIFORM))
        .contains("#ff8800");
  }

  @Test
  void aLineOnAnotherKeepsItsWidth() {
    String svg =
        svg(
            "`annotations`:["
                + RENBAN
                + ","
                + RENBAN.replace("renban", "whisper").replace("0.4", "0.1")
                + "]",
            UNIFORM);
    // A cell is 60 units wide.
    assertThat(svg).contains("stroke-width=\"24\"", "stroke-width=\"6\"");
  }

  @Test
  void aFrameDrawnByHandGetsTheHousesWeight() {
    for (double width : List.of(0.04, 0.15)) {
      Figure frame =
          new Figure.Path(
              Outline.around(new Box(0, 0, 4, 4).corners()), Paint.stroked(Color.BLACK, width));
      Puzzle puzzle =
          Puzzle.builder(
                  Grid.square(4, 4)
                      .withRuling(new Ruling(Ruling.Lines.SOLID, false, false, false, Set.of())))
              .marks(List.of(new Mark(frame, Layer.OVERLAY)))
              .build();
      assertThat(heaviest(Pangrid.write(puzzle, Format.SVG, UNIFORM).text()))
          .isEqualTo(heaviest(svg("", UNIFORM)));
    }
    assertThat(heaviest(svg("", UNIFORM.withCellSize(20))))
        .isEqualTo(heaviest(svg("", UNIFORM.withCellSize(11))));
  }

  private static double heaviest(String svg) {
    return Pattern.compile("stroke-width=\"(.*?)\"")
        .matcher(svg)
        .results()
        .mapToDouble(width -> Double.parseDouble(width.group(1)))
        .max()
        .orElseThrow();
  }

  @Test
  void dotsAreToldApartInTheRulesOwnWords() {
    String marks =
        String.join(",", dot(1, 0.5, "#e0b000"), dot(2, 0.5, "#e0b000"), dot(3, 0.5, "#b090f0"));
    String svg =
        svg(
            "`rules`:`Digits by a gold dot are odd, by a lavender dot even.`,`marks`:["
                + marks
                + "]",
            BW);
    assertThat(texts(svg, "colour-tags")).containsExactly("L");
    assertThat(texts(svg, "legend")).containsExactly("gold", "L", "lavender");
  }

  @Test
  void dotsWhereCluesStandAreToldApartThoughTheRulesNameNoColour() {
    String marks = dot(1, 0.5, "#ff0000") + "," + dot(2, 0.5, "#00c000");
    assertThat(
            texts(
                svg(
                    "`rules`:`Digits by a cherry are odd, by a grape even.`,`marks`:["
                        + marks
                        + "]",
                    BW),
                "colour-tags"))
        .hasSize(1);
  }

  @Test
  void brownIsNotTheRulesRedBesideATrueRed() {
    String marks =
        String.join(",", dot(1, 0.5, "#c8824a"), dot(2, 0.5, "#c8824a"), dot(3, 0.5, "#e02020"));
    String svg = svg("`rules`:`Digits by a red dot are odd.`,`marks`:[" + marks + "]", BW);
    assertThat(texts(svg, "legend")).containsExactly("orange", "R", "red");
  }

  @Test
  void aCagesLetterStandsInsideIt() {
    String cages =
        "`annotations`:[{`type`:`cage`,`cells`:[`r1c1`]},{`type`:`cage`,`cells`:[`r2c2`],`style`:{`color`:`#ff0000`}}]";
    String svg = svg(cages, BW.withBoardOnly(true).withMargin(0));
    Matcher tag = Pattern.compile("(?s)id=\"colour-tags\".*? x=\"(.*?)\" y=\"(.*?)\"").matcher(svg);
    assertThat(tag.find()).as(svg).isTrue();
    // A cell is 60 units wide.
    assertThat(List.of(tag.group(1), tag.group(2)))
        .allSatisfy(at -> assertThat(Double.parseDouble(at)).isBetween(75.0, 118.0));
  }

  @Test
  void confettiAndAMazesPostsGetNoLabels() {
    String wall = "{`type`:`path`,`d`:`M1 1L3 1`,`stroke`:`#0000ff`,`strokeWidth`:0.1}";
    String marks =
        String.join(
            ",",
            wall,
            dot(1, 1, "#0000ff"),
            dot(3, 1, "#0000ff"),
            dot(0.25, 3.2, "#ff0000"),
            dot(2.3, 2.75, "#00c000"));
    Output output =
        Pangrid.write(
            Samples.puzzle(
                4, 4, "`rules`:`The path avoids the blue walls.`,`marks`:[" + marks + "]"),
            Format.SVG,
            BW);
    assertThat(output.text()).doesNotContain("colour-tags");
    assertThat(Samples.losses(output)).containsExactly("setting color");
  }

  @Test
  void eachMissingLetterHasASignOfItsOwn() throws IOException {
    Puzzle puzzle =
        Samples.puzzle(
            4, 4, "`rules`:`The 🧁 is odd, the ★ even.`,`givens`:{`r1c1`:`🧁`,`r2c2`:`🦩`}");
    Output output = Pangrid.write(puzzle, Format.PDF);
    try (PDDocument pdf = Loader.loadPDF(output.bytes())) {
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("♠ flamingo", "♣ cupcake", "The ♣ is odd, the ★ even.")
          .doesNotContain("\ufffd");
    }
    assertThat(Samples.losses(output)).contains("dropped glyph");
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).contains("🧁").doesNotContain("cupcake");
  }

  @Test
  void movesStrikeThroughNoNumber() throws IOException {
    Puzzle puzzle = Samples.fixture("tile-mover");
    WriteOptions options = PLAIN.withBoardOnly(true).withCellSize(10).withMargin(0).withDpi(254);
    BufferedImage solved = png(puzzle, options.withSolutionShown(true));
    int colored = 0;
    for (int y = 0; y < 400; y++) {
      for (int x = 0; x < 400; x++) {
        // The first path's colour, and the second's.
        if (Set.of(0xd55e00, 0x0072b2).contains(solved.getRGB(x + 4, y + 4) & 0xffffff)) {
          colored++;
          // Labels and digits lie between these hundredths of their cells.
          assertThat(new Box(7, 7, 70, 70).contains(new Point(x % 100, y % 100))).isFalse();
        }
      }
    }
    assertThat(colored).isGreaterThan(500);
  }

  private static BufferedImage png(Puzzle puzzle, WriteOptions options) throws IOException {
    return ImageIO.read(
        new ByteArrayInputStream(Pangrid.write(puzzle, Format.PNG, options).bytes()));
  }

  @Test
  void aBrokenImageIsALossAndNotALogEntry() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    Handler listener = new StreamHandler(log, new SimpleFormatter());
    Figure broken =
        new Figure.Image("data:image/svg+xml,<svg><", Point.ORIGIN, 1, 1, 1, Figure.Image.KEEP_ALL);
    Puzzle puzzle =
        Puzzle.builder(Grid.square(4, 4)).marks(List.of(new Mark(broken, Layer.TOP))).build();
    Logger.getLogger("").addHandler(listener);
    try {
      assertThat(Samples.losses(Pangrid.write(puzzle, Format.SVG)))
          .containsExactly("dropped image");
    } finally {
      Logger.getLogger("").removeHandler(listener);
      listener.close();
    }
    assertThat(log.toByteArray()).isEmpty();
  }

  @Test
  void aPictureForABlogHasClassesAndNoGround() throws IOException {
    String fields = "`givens`:{`r4c4`:`1`},`annotations`:[" + RENBAN + "]";
    assertThat(svg(fields, PLAIN)).contains("<rect");
    assertThat(svg(fields, PLAIN.withTransparentGround(true)))
        .doesNotContain("<rect")
        .containsPattern("<g class=\"renban\">\\s<path[^>]*#ff8800")
        .containsPattern("<g class=\"given\">\\s<text");
    assertThat(
            png(Samples.puzzle(4, 4, fields), PLAIN.withTransparentGround(true)).getRGB(0, 0)
                >>> 24)
        .isZero();
  }

  @Test
  void anUntitledPencilPuzzleIsHeadedByItsGenreAndSaysHowItDiffers() {
    Puzzle puzzle = Pangrid.read("https://puzz.link/p?mashu/v:/f/3/2/b6");
    String svg = Pangrid.write(puzzle, Format.SVG).text();
    assertThat(texts(svg, "heading")).containsExactly("Masyu (variant)");
    assertThat(String.join(" ", texts(svg, "rules"))).contains("The loop visits every cell.");
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.SVG, PLAIN.withBoardOnly(true))))
        .containsExactly("dropped genre");
  }
}
