package io.github.pangrid.format;

import static io.github.pangrid.Samples.fpuzzles;
import static io.github.pangrid.Samples.sudokuPad;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlayerImageTest {
  private static final String RED =
      "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'><rect"
          + " width='1' height='1' fill='red'/></svg>";
  private static final String SCRIPT = "javascript:void(0)";

  private static String metadata(String url, String layer) {
    return "`metadata`:{`bgimage`:`" + url + "`,`bgimagetarget`:`" + layer + "`}";
  }

  static List<String> overlaid() {
    String circle = ",`circle`:[{`cells`:[`R1C1`],`baseC`:`#FF0000`}]";
    return List.of(
        sudokuPad(
            4,
            metadata(RED, "overlay")
                + ",`overlays`:[{`center`:[1,1],`width`:1,`height`:1,`backgroundColor`:`#f00`}]"),
        fpuzzles(4, metadata(RED, "overlay") + circle),
        fpuzzles(
            4,
            "`metadata`:{`bgimage`:`"
                + RED
                + "`},`cage`:[{`cells`:[`R1C1`],`value`:`bgimagetarget: overlay`}]"
                + circle));
  }

  @ParameterizedTest
  @MethodSource("overlaid")
  void anImageLiesOnTopOfTheLayerThatItNames(String link) {
    Puzzle puzzle = Pangrid.read(link);
    for (Puzzle each :
        List.of(
            puzzle,
            Samples.through(puzzle, Format.SUDOKUPAD),
            Samples.through(puzzle, Format.FPUZZLES))) {
      Mark top = each.marks().get(each.marks().size() - 1);
      assertThat(top.figure()).isInstanceOf(Image.class);
      assertThat(top.layer()).isEqualTo(Layer.OVERLAY);
    }
    assertThat(Pangrid.write(puzzle, Format.SVG).text())
        .containsSubsequence("grid-lines", "<image");
  }

  static List<String> hidden() {
    String image = metadata(RED, "background");
    return List.of(
        sudokuPad(4, image) + "?setting-hidebgimage=1",
        sudokuPad(4, image) + "?setting-hidecolors=true",
        fpuzzles(4, image).replace("f-puzzles.com/?load=", "sudokupad.app/fpuzzles")
            + "?setting-hidebgimage=1");
  }

  @ParameterizedTest
  @MethodSource("hidden")
  void anImageThatTheLinkHidesShowsInNoOutput(String link) {
    Puzzle puzzle = Pangrid.read(link);
    assertThat(Pangrid.write(puzzle, Format.SVG).text()).doesNotContain("<image");
    for (Format format : Samples.LINKS) {
      assertThat(Samples.figures(Samples.through(puzzle, format), Image.class)).isEmpty();
    }
  }

  @Test
  void aHiddenImageStaysInItsOwnFormatForTheSolverToTurnOn() {
    String link = Pangrid.write(Pangrid.read(hidden().get(0)), Format.SUDOKUPAD).text();
    assertThat(
            Samples.figures(
                Pangrid.read(link.replace("hidebgimage=1", "hidebgimage=0")), Image.class))
        .extracting(Image::url)
        .containsExactly(RED);
  }

  @Test
  void aScriptIsNotReadAsAnImage() {
    for (String link :
        List.of(sudokuPad(4, metadata(SCRIPT, "")), fpuzzles(4, metadata(SCRIPT, "")))) {
      assertThat(Pangrid.read(link).marks()).isEmpty();
      assertThat(Pangrid.read(link).unread()).singleElement().asString().contains("script");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SUDOKUPAD", "FPUZZLES", "SVG"})
  void aScriptIsNotWrittenAsAnImage(Format format) {
    Mark image =
        new Mark(new Image(SCRIPT, Point.ORIGIN, 4, 4, 1, Image.KEEP_ALL), Layer.BACKGROUND);
    Output output = Pangrid.write(Samples.sudoku(4).marks(List.of(image)).build(), format);
    assertThat(format.isLink() ? Samples.payload(output.text()) : output.text())
        .doesNotContain("javascript");
    assertThat(Samples.losses(output)).containsExactly("dropped image");
  }

  @ParameterizedTest
  @EnumSource(names = {"SUDOKUPAD", "FPUZZLES"})
  void aScriptAmongTheSettingsIsLeftOut(Format format) {
    String settings = "{`metadata`:{`bgimage`:`@`,`source`:`Zine`},`videos`:[`@`,{`id`:`@`}]}";
    Puzzle puzzle =
        Samples.sudoku(4)
            .extras(Map.of(format.id(), Samples.json(settings).replace("@", SCRIPT)))
            .build();
    Output link = Pangrid.write(puzzle, format);
    assertThat(Samples.payload(link.text())).contains("Zine").doesNotContain("javascript");
    assertThat(Samples.losses(link)).containsExactly("dropped address");
  }
}
