package io.github.pangrid.render;

import static io.github.pangrid.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a picture adds or changes must leave each clue to be seen. */
class CluesInSightTest {
  private static final WriteOptions GREY = WriteOptions.DEFAULTS.withMonochrome(true);

  private static String disc(double x, double size, String fill) {
    return "{`type`:`shape`,`layer`:`underlay`,`form`:`ellipse`,`center`:[%s,0.5],`width`:%s,`height`:%<s,`fill`:`%s`}"
        .formatted(x, size, fill);
  }

  private static String svg(Puzzle puzzle, WriteOptions options) {
    return Pangrid.write(puzzle, Format.SVG, options).text();
  }

  @Test
  void theAnswersShadingLiesUnderAGivenCircle() {
    Clue.Shading shaded = new Clue.Shading(cells("r1c1"), List.of(Color.rgb(0x444444)), "");
    Puzzle puzzle =
        Samples.puzzle(2, 2, "`marks`:[" + disc(0.5, 0.7, "#102030") + "]").toBuilder()
            .solution(Solution.builder().shading(List.of(shaded)).build())
            .build();
    assertThat(svg(puzzle, WriteOptions.DEFAULTS.withSolutionShown(true)))
        .containsSubsequence("#444444", "#102030");
  }

  @Test
  void aWhiteSpotOnColourGainsARimInBlackAndWhite() {
    String tint = "`annotations`:[{`type`:`shading`,`cells`:[`r1c1`],`color`:`#c0e8ff`}],";
    Puzzle puzzle = Samples.puzzle(2, 2, tint + "`marks`:[" + disc(0.5, 0.5, "#ffffff") + "]");
    String rimmed = "fill=\"#ffffff\" stroke=\"#000000\"";
    assertThat(svg(puzzle, GREY)).contains(rimmed);
    assertThat(svg(puzzle, WriteOptions.DEFAULTS)).doesNotContain(rimmed);
  }

  @Test
  void theHouseStyleLeavesAllCirclesOfAKindAlike() {
    String arrow = "{`type`:`arrow`,`bulb`:[`r%dc1`],`lines`:[[`r%<dc1`,`r%<dc2`]]%s}";
    String ownRing =
        disc(0.5, 0.8, "#ffffff").replace("}", ",`stroke`:`#a0a0a0`,`strokeWidth`:0.01,`of`:`a`}");
    Puzzle puzzle =
        Samples.puzzle(
            2,
            2,
            "`annotations`:[%s,%s],`styles`:{`arrow`:{`size`:0.8,`border`:`#a0a0a0`,`borderWidth`:0.01}},`marks`:[%s]"
                .formatted(
                    arrow.formatted(1, ",`drawn`:false,`id`:`a`"),
                    arrow.formatted(2, ""),
                    ownRing));
    String svg = svg(puzzle, WriteOptions.DEFAULTS.withUniformLook(true));
    List<String> rims =
        Pattern.compile("fill=\"#ffffff\" stroke=\"#\\w+\" stroke-width=\"([\\d.]+)")
            .matcher(svg)
            .results()
            .map(rim -> rim.group(1))
            .toList();
    assertThat(rims).hasSize(2).containsOnly(rims.get(0));
  }

  @Test
  void aStringOfBeadsGetsOneLetter() {
    String beads =
        IntStream.range(0, 8)
            .mapToObj(i -> disc(0.5 + 0.2 * i, 0.12, "#e02020"))
            .collect(Collectors.joining(","));
    String dots =
        IntStream.range(3, 13)
            .mapToObj(i -> disc(i + 0.5, 0.3, "#2040e0"))
            .collect(Collectors.joining(","));
    String rules = "`rules`:`Red beads are odd, and blue dots even.`,";
    Puzzle puzzle = Samples.puzzle(1, 13, rules + "`marks`:[" + beads + "," + dots + "]");
    // The legend has the other.
    assertThat(svg(puzzle, GREY).split(">R</text>", -1).length - 1).isBetween(2, 3);
  }
}
