package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit, just under and just over. The two on decompression are in {@code LzStringTest}. */
class LimitTest {
  private static void holdsUpTo(int most, IntFunction<String> input, String limit) {
    assertThat(Pangrid.read(input.apply(most)).grid().cells()).isNotEmpty();
    assertThatThrownBy(() -> Pangrid.read(input.apply(most + 1)))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining(limit);
  }

  private static String file(String fields) {
    return Samples.json("{`pangrid`:1,`grid`:{`rows`:1,`cols`:1}," + fields + "}");
  }

  @Test
  void theSizeOfAnInput() {
    String small = file("`title`:``");
    holdsUpTo(8 << 20, length -> small + " ".repeat(length - small.length()), "8 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{`cells`:[[{}]],`x`:%s}", "{ce:[[{}]],x:%s}"})
  void theDepthOfJsonAndOfTheCompactForm(String frame) {
    holdsUpTo(
        64,
        depth -> Samples.json(frame).formatted("[".repeat(depth - 1) + "]".repeat(depth - 1)),
        "64 deep");
  }

  @Test
  void theSideOfABoardInEveryFormat() {
    holdsUpTo(
        200,
        side -> Samples.json("{`pangrid`:1,`grid`:{`rows`:" + side + ",`cols`:200}}"),
        "200 × 200");
    holdsUpTo(200, side -> Samples.fpuzzles(side, ""), "200 × 200");
    holdsUpTo(200, side -> Samples.sudokuPad(side, ""), "200 × 200");
    holdsUpTo(
        200,
        side ->
            Samples.payload(Samples.penpa("", "{}", "{}", ""))
                .replaceFirst("4,4", side + "," + side),
        "200 × 200");
    holdsUpTo(
        200,
        side -> Samples.json("{`formatVersion`:`1.5.0`,`puzzle`:{`size`:" + side + "}}"),
        "200 × 200");
  }

  @Test
  void theNumberOfAnnotationsAndMarks() {
    holdsUpTo(
        200_000,
        count ->
            file("`annotations`:" + Collections.nCopies(count, "{`type`:`odd`,`cell`:`r1c1`}")),
        "200,000");
  }

  private static Puzzle withMarks(int count) {
    Mark mark =
        Pangrid.read(
                file(
                    "`marks`:[{`type`:`text`,`text`:`"
                        + "字".repeat(10)
                        + "`,`size`:0.25,`at`:[0.25,0.75]}]"))
            .marks()
            .get(0);
    return Samples.sudoku(4).marks(Collections.nCopies(count, mark)).build();
  }

  @Test
  void aPuzzleFileNearTheLimitGivesUpItsSpaces() {
    Puzzle large = withMarks(80_000);
    Output file = Pangrid.write(large, Format.JSON);
    assertThat(file.bytes().length).isBetween(7 << 20, 8 << 20);
    assertThat(file.text()).doesNotContain(" ");
    assertThat(Pangrid.read(file.text()).isSameAs(large)).isTrue();
  }

  @Test
  void whatCouldNotBeReadIsNotWritten() {
    assertThatThrownBy(() -> Pangrid.write(withMarks(100_000), Format.JSON))
        .hasMessageContainingAll("could not be read again", "8 MiB");
    Puzzle wordy =
        Samples.sudoku(4)
            .metadata(Metadata.NONE.with(Metadata.Field.RULES, ",".repeat(6 << 20)))
            .build();
    assertThatThrownBy(() -> Pangrid.write(wordy, Format.PENPA))
        .hasMessageContainingAll("could not be read again", "16 MiB");
    Puzzle deep =
        Samples.sudoku(4)
            .extras(Map.of("penpa", "{\"x\":" + "[".repeat(62) + "]".repeat(62) + "}"))
            .build();
    assertThatThrownBy(() -> Pangrid.write(deep, Format.JSON)).hasMessageContaining("64 deep");
  }

  @Test
  void theStepsOfOnePath() {
    holdsUpTo(
        200_000,
        steps ->
            file(
                "`marks`:[{`type`:`path`,`stroke`:`#000`,`strokeWidth`:1,`d`:`M0 0"
                    + "h0".repeat(steps - 1)
                    + "`}]"),
        "200,000");
  }

  @Test
  void aCoordinate() {
    holdsUpTo(
        10_000,
        x -> file("`marks`:[{`type`:`text`,`text`:`a`,`size`:1,`at`:[" + x + ",0]}]"),
        "10,000");
    assertThatThrownBy(
            () ->
                Pangrid.read(file("`marks`:[{`type`:`text`,`text`:`a`,`size`:1,`at`:[1e308,0]}]")))
        .hasMessageContaining("10,000");
  }

  @Test
  void thePixelsOfAPictureAndOfAnImageInIt() throws IOException {
    Puzzle square = Samples.sudoku(4).build();
    assertThat(Pangrid.write(square, Format.PNG, WriteOptions.DEFAULTS.withWidth(6324)).bytes())
        .isNotEmpty();
    assertThatThrownBy(
            () -> Pangrid.write(square, Format.PNG, WriteOptions.DEFAULTS.withWidth(6325)))
        .hasMessageContaining("40 megapixels");
    assertThat(Pangrid.write(withImage(5000), Format.SVG).text()).contains("<image");
    assertThatThrownBy(() -> Pangrid.write(withImage(5001), Format.SVG))
        .hasMessageContaining("40 megapixels");
  }

  private static Puzzle withImage(int height) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8000, height, BufferedImage.TYPE_BYTE_BINARY), "png", png);
    return Pangrid.read(
        file(
            "`marks`:[{`type`:`image`,`corner`:[0,0],`width`:1,`height`:1,`url`:`data:image/png;base64,"
                + Base64.getEncoder().encodeToString(png.toByteArray())
                + "`}]"));
  }
}
