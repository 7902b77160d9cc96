package io.github.pangrid.format;

import static io.github.pangrid.Samples.fpuzzles;
import static io.github.pangrid.Samples.sudokuPad;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class UnreadTest {
  private static String sudokuMaker(String constraint) {
    return Samples.json("{`formatVersion`:`1.5.0`,`puzzle`:{`constraints`:[" + constraint + "]}}");
  }

  static List<Arguments> leftOut() {
    String line = "`lines`:[{`thickness`:3,`wayPoints`:[[0,0],[1,1]";
    return List.of(
        arguments("cage's cells outside", sudokuPad(4, "`cages`:[{`cells`:[[0,0],[0,4]]}]")),
        arguments("region's cells outside", sudokuPad(4, "`regions`:[[[0,0],[0,4]]]")),
        arguments("antiqueen", sudokuPad(4, "`global`:[`antiqueen`]")),
        arguments("no list", sudokuPad(4, "`lines`:{`color`:`red`}")),
        arguments("no row and column", sudokuPad(4, "`cages`:[{`cells`:[`r1c1`]}]")),
        arguments("no row and column", sudokuPad(4, line + ",[2]],`color`:`red`}]")),
        arguments("clip-path", sudokuPad(4, line + "],`color`:`red`,`clip-path`:`circle()`}]")),
        arguments("var(--ink)", sudokuPad(4, line + "],`color`:`var(--ink)`}]")),
        arguments("without a centre", sudokuPad(4, "`overlays`:[{`text`:`7`}]")),
        arguments("without a size", sudokuPad(4, "`overlays`:[{`text`:`7`,`center`:[1,1]}]")),
        arguments("flag", "https://sudokupad.app/scf" + "0".repeat(81) + "*q"),
        arguments("difference", fpuzzles(4, "`negative`:[`difference`]")),
        arguments("no list", fpuzzles(4, "`thermometer`:{`lines`:[[`R1C1`]]}")),
        arguments("no \"lines\"", fpuzzles(4, "`renban`:[{`cells`:[`R1C1`]}]")),
        arguments("value", fpuzzles(4, "`thermometer`:[{`lines`:[[`R1C1`]],`value`:`2`}]")),
        arguments("bulb", fpuzzles(4, "`arrow`:[{`cells`:[`R1C1`],`lines`:[[`R1C1`]]}]")),
        arguments("cage without cells", fpuzzles(4, "`killercage`:[{`value`:`7`}]")),
        arguments("text without cells", fpuzzles(4, "`text`:[{`value`:`7`}]")),
        arguments("larger", fpuzzles(4, "`size`:3")),
        arguments("prime", fpuzzles(1, "`grid`:[[{`prime`:true}]]")),
        arguments("colour", fpuzzles(1, "`grid`:[[{`c`:42}]]")),
        arguments("second", fpuzzles(4, "`title`:`One`,`metadata`:{`title`:`Two`}")),
        arguments("two solutions", fpuzzles(1, "`solution`:[1],`metadata`:{`solution`:`2`}")),
        arguments("regions", sudokuMaker("{`type`:1}")),
        arguments("clone", sudokuMaker("{`type`:302,`groups`:[[0]]}")),
        arguments("list", sudokuMaker("{`type`:400,`lines`:{`0`:[0,1]}}")),
        arguments("pattern", sudokuMaker("{`type`:4001,`patterns`:[0,8]}")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("leftOut")
  void whatAReaderLeavesOutIsALoss(String named, String input) {
    Puzzle puzzle = Pangrid.read(input);
    assertThat(puzzle.unread()).singleElement().asString().contains(named);
    assertThat(Samples.losses(Pangrid.write(puzzle, Format.SUDOKUPAD))).contains("dropped unread");
  }

  @Test
  void anUnknownFieldThatNamesCellsIsDroppedInOneSentence() {
    Puzzle puzzle = Pangrid.read(fpuzzles(4, "`snake`:[{`cells`:[`R1C1`]}]"));
    assertThat(Pangrid.write(puzzle, Format.SUDOKUPAD).losses())
        .extracting(Loss::message)
        .containsExactly("The f-puzzles field \"snake\" has no known meaning and is left out.");
  }

  static List<String> emptyParts() {
    return List.of(
        sudokuPad(4, "`arrows`:[{`color`:`red`,`wayPoints`:[]}]"),
        sudokuPad(4, "`lines`:[{`wayPoints`:[[0,0],[1,1]]}]"),
        sudokuPad(4, "`foglight`:[[-1,0]]"),
        fpuzzles(4, "`renban`:[{`lines`:[[]]}]"));
  }

  @ParameterizedTest
  @MethodSource("emptyParts")
  void aPartThatHoldsNothingIsOnlyAWarning(String input) {
    assertThat(Samples.warnings(input)).hasSize(1);
    assertThat(Pangrid.read(input).unread()).isEmpty();
  }
}
