package io.github.pangrid.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Paper;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.report.Loss;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class PictureTest {
  private static final WriteOptions PLAIN = WriteOptions.DEFAULTS;

  /** Ten pixels to a millimetre. */
  private static final WriteOptions TENTHS = PLAIN.withDpi(254);

  private static final String FOGGED =
      "`givens`:{`r1c1`:`1`,`r4c4`:`7`},`fog`:{`lit`:[`r1c1`]},`annotations`:[{`type`:`cage`,`cells`:[`r3c1`],`sum`:86},{`type`:`renban`,`cells`:[`r1c1`,`r1c2`,`r1c3`,`r1c4`]}]";

  private static String svg(Puzzle puzzle, WriteOptions options) {
    return Pangrid.write(puzzle, Format.SVG, options).text();
  }

  private static BufferedImage png(Puzzle puzzle, WriteOptions options) throws IOException {
    return ImageIO.read(
        new ByteArrayInputStream(Pangrid.write(puzzle, Format.PNG, options).bytes()));
  }

  private static String pdfText(Puzzle puzzle, WriteOptions options) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(Pangrid.write(puzzle, Format.PDF, options).bytes())) {
      return new PDFTextStripper().getText(pdf);
    }
  }

  private static Document parsed(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
  }

  private static List<String> texts(String svg) throws Exception {
    NodeList texts = parsed(svg).getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(i -> texts.item(i).getTextContent())
        .toList();
  }

  /** The box round the pixels of one colour. */
  private static Box extent(BufferedImage image, int rgb) {
    return Box.around(
        IntStream.range(0, image.getWidth() * image.getHeight())
            .filter(
                i -> (image.getRGB(i % image.getWidth(), i / image.getWidth()) & 0xffffff) == rgb)
            .mapToObj(i -> new Point(i % image.getWidth(), i / image.getWidth()))
            .toList());
  }

  private static Puzzle withRules(String rules) {
    return Samples.sudoku(4).metadata(Metadata.NONE.with(Metadata.Field.RULES, rules)).build();
  }

  @Test
  void cluesUnderFogAreNotInTheFile() throws Exception {
    Puzzle puzzle = Samples.puzzle(4, 4, FOGGED);
    assertThat(texts(svg(puzzle, PLAIN))).containsExactly("1");
    assertThat(pdfText(puzzle, PLAIN).strip()).isEqualTo("1");
    assertThat(extent(png(puzzle, TENTHS), 0xf067f0).width()).isLessThan(120);
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.PNG))).containsExactly("dropped fog");
    Puzzle otherHiddenClues =
        Samples.puzzle(4, 4, FOGGED.replace("`r1c3`,`r1c4`", "`r2c2`").replace("86", "5"));
    assertThat(svg(otherHiddenClues, PLAIN)).isEqualTo(svg(puzzle, PLAIN));
    assertThat(texts(svg(puzzle, PLAIN.withFogRevealed(true))))
        .containsExactlyInAnyOrder("1", "7", "86");
    assertThat(extent(png(puzzle, TENTHS.withFogRevealed(true)), 0xf067f0).width())
        .isGreaterThan(360);
  }

  @Test
  void eachToolsLightsAreKept() {
    assertThat(Pangrid.read(Samples.fpuzzles(4, "`fogofwar`:[`R2C2`]")).fog().lit()).hasSize(9);
    assertThat(Pangrid.read(Samples.fpuzzles(4, "`foglight`:[`R2C2`]")).fog().lit()).hasSize(1);
    Puzzle dark = Pangrid.read(Samples.sudokuPad(4, "`foglight`:[]"));
    assertThat(Pangrid.write(dark, Format.SVG).losses().get(0).cells()).hasSize(16);
    assertThat(Samples.losses(Pangrid.write(dark, Format.PENPA))).contains("dropped fog");
  }

  @ParameterizedTest
  @ValueSource(strings = {"every-clue", "every-mark", "fog"})
  void anSvgUsesOnlyWhatEveryViewerHas(String fixture) {
    assertThat(svg(Samples.fixture(fixture), PLAIN))
        .contains("<title>", "viewBox", "<g id=\"grid-lines\">")
        .doesNotContain(
            "-baseline",
            "rgba(",
            "var(",
            "<script",
            "foreignObject",
            "<style",
            "href=\"http",
            "url(");
    assertThat(svg(Samples.fixture(fixture), PLAIN.withOutlinedText(true))).doesNotContain("<text");
  }

  @Test
  void aDigitSitsInTheMiddleOfItsCell() throws IOException {
    BufferedImage image =
        png(
            Samples.puzzle(
                1,
                1,
                "`marks`:[{`type`:`text`,`text`:`8`,`at`:[0.5,0.5],`size`:0.7,`color`:`#ff0000`}]"),
            TENTHS);
    assertThat(extent(image, 0xff0000).center().distance(extent(image, 0).center()))
        .isLessThan(1.5);
  }

  @Test
  void aFixedScaleHoldsInEveryFormat() throws IOException {
    Puzzle puzzle =
        Puzzle.builder(
                Grid.square(5, 9)
                    .withRuling(new Ruling(Ruling.Lines.SOLID, false, false, false, Set.of())))
            .build();
    WriteOptions options = TENTHS.withCellSize(15);
    // 135 by 75 mm, a quarter of a cell all round, and the lines' own width.
    assertThat(svg(puzzle, options)).contains("width=\"142.8mm\" height=\"82.8mm\"");
    assertThat(extent(png(puzzle, options), 0).width()).isCloseTo(1350, within(3.0));
    try (PDDocument pdf =
        Loader.loadPDF(Pangrid.write(puzzle, Format.PDF, options.withPaper(Paper.A4)).bytes())) {
      Box grid = extent(new PDFRenderer(pdf).renderImageWithDPI(0, 254), 0);
      assertThat(List.of(grid.width() - 1350, grid.height() - 750))
          .allMatch(error -> Math.abs(error) <= 3);
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isCloseTo(595.28f, within(0.01f));
    }
    assertThat(HexFormat.of().formatHex(Pangrid.write(puzzle, Format.PNG, options).bytes()))
        .contains("70485973" + "00002710" + "00002710" + "01");
    assertThat(png(puzzle, PLAIN.withWidth(777)).getWidth()).isEqualTo(777);
  }

  @Test
  void allInkLiesWithinAnOpaqueWhiteMargin() throws IOException {
    BufferedImage image =
        png(
            Samples.puzzle(
                4, 4, "`marks`:[{`type`:`text`,`text`:`888`,`at`:[-1.5,0.5],`size`:0.7}]"),
            TENTHS);
    Box ink = extent(image, 0);
    assertThat(
            List.of(
                ink.left(),
                ink.top(),
                image.getWidth() - ink.right(),
                image.getHeight() - ink.bottom()))
        .allMatch(margin -> margin > 25 && margin < 35);
    assertThat(image.getRGB(0, 0)).isEqualTo(0xffffffff);
    assertThat(image.getColorModel().hasAlpha()).isFalse();
  }

  @Test
  void anyScriptIsEmbeddedOrNamedAsLost() throws IOException {
    Puzzle puzzle = withRules("a\tb\rc\u202fЖ 数独ルール 🐟 한 office");
    Output output = Pangrid.write(puzzle, Format.PDF);
    assertThat(output.losses())
        .singleElement()
        .extracting(Loss::message)
        .asString()
        .contains("한 (U+D55C)")
        .doesNotContain("数", "🐟");
    assertThat(pdfText(puzzle, PLAIN)).contains("a b", "Ж", "数独ルール", "🐟", "office");
    try (PDDocument pdf = Loader.loadPDF(output.bytes())) {
      assertThat(pdf.getPage(0).getResources().getFontNames()).hasSize(3);
      for (COSName name : pdf.getPage(0).getResources().getFontNames()) {
        assertThat(pdf.getPage(0).getResources().getFont(name).isEmbedded()).isTrue();
      }
    }
    assertThat(Pangrid.write(puzzle, Format.PDF).bytes()).isEqualTo(output.bytes());
  }

  @Test
  void anAddedFontGoesBeforeTheFallbacks(@TempDir Path folder) throws IOException {
    Path font = folder.resolve("font.ttf");
    try (InputStream bundled =
        getClass().getResourceAsStream("/fonts/ttf/NotoSansSC/NotoSansSC-Black.ttf")) {
      Files.copy(bundled, font);
    }
    assertThat(svg(withRules("数"), PLAIN.withFont(font))).isNotEqualTo(svg(withRules("数"), PLAIN));
    Files.writeString(font, "no font");
    assertThatThrownBy(() -> PLAIN.withFont(font))
        .hasMessageContaining("font.ttf: it is no TrueType");
  }

  @Test
  void markupStaysText() throws Exception {
    Puzzle puzzle =
        Samples.puzzle(
            4,
            4,
            "`title`:`</svg><script>`,`author`:`a & b`,`rules`:`one\\\\n"
                + "two`,`annotations`:[{`type`:`cage`,`cells`:[`r1c1`,`r1c2`],`label`:`<b>`}]");
    assertThat(texts(svg(puzzle, PLAIN)))
        .containsExactly("</svg><script>", "a & b", "<b>", "one", "two");
    assertThat(texts(svg(puzzle, PLAIN.withBoardOnly(true)))).containsExactly("<b>");
    assertThat(pdfText(puzzle, PLAIN)).contains("</svg><script>", "a & b");
  }

  @Test
  void blackTextOnBlackTurnsWhiteAndBothLinesAreCentred() throws IOException {
    Puzzle puzzle =
        Samples.puzzle(
            1,
            1,
            "`annotations`:[{`type`:`shading`,`cells`:[`r1c1`],`color`:`#000000`}],`marks`:[{`type`:`text`,`layer`:`overlay`,`text`:`8\\n"
                + "888`,`at`:[0.5,0.5],`size`:0.35}]");
    BufferedImage cell = png(puzzle, TENTHS).getSubimage(40, 40, 110, 110);
    for (int top : List.of(0, 55)) {
      assertThat(extent(cell.getSubimage(0, top, 110, 55), 0xffffff).center().x())
          .isCloseTo(54, within(2.0));
    }
  }

  @Test
  void monochromeKeepsColoursApartAndNamesThemAsTheRulesDo() throws Exception {
    String cells =
        "`rules`:`Pink cells are"
            + " odd.`,`annotations`:[{`type`:`shading`,`cells`:[`r1c1`],`color`:`#f067f0`},{`type`:`shading`,`cells`:[`r1c2`],`color`:`#40c040`},{`type`:`whisper`,`cells`:[`r2c1`,`r2c2`]}]";
    String svg = svg(Samples.puzzle(2, 2, cells), PLAIN.withMonochrome(true));
    assertThat(Pattern.compile("#(\\w\\w)(\\w{4})\"").matcher(svg).results())
        .isNotEmpty()
        .allMatch(color -> color.group(2).equals(color.group(1).repeat(2)));
    assertThat(texts(svg)).contains("pink").anyMatch(text -> text.endsWith("green"));
    assertThat(svg).contains("stroke-dasharray");
    assertThat(
            svg.lines()
                .filter(line -> line.contains("#606060"))
                .map(line -> line.split("M").length)
                .distinct())
        .hasSizeGreaterThan(1);
  }

  @Test
  void aRuleThatIsOnlyASettingIsPrinted() throws IOException {
    Puzzle puzzle = Pangrid.read(Samples.fpuzzles(4, "`antiknight`:true"));
    assertThat(pdfText(puzzle, PLAIN)).contains("knight’s move");
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.SVG, PLAIN.withBoardOnly(true))))
        .containsExactly("dropped anti-knight");
  }

  @Test
  void longRulesFlowAndAreNeverClipped() throws IOException {
    List<String> words = IntStream.range(0, 4000).mapToObj(i -> "w" + i).toList();
    Puzzle puzzle = withRules(String.join(" ", words));
    assertThat(pdfText(puzzle, PLAIN.withPaper(Paper.A5)).split("\\s+"))
        .containsSubsequence(words.toArray(String[]::new));
    assertThatThrownBy(() -> svg(puzzle, PLAIN.withPaper(Paper.A5)))
        .hasMessageContaining("write a PDF");
    assertThat(
            Samples.losses(
                Pangrid.write(
                    withRules(""), Format.PDF, PLAIN.withPaper(Paper.A5).withCellSize(50))))
        .containsExactly("approximated cell-size");
  }
}
