package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Kinds;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.cli.terminal.LossLines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A conversion's report holds only news, in a setter's words, with the worst first. */
class ReportTest {
  private static final String CLASSIC = "1..4..1..1..4..1";
  private static final String INTERNAL_WORDS =
      "(?is).*\\b(latin|extras|distinct-regions|disjoint-groups|negative-(xv|ratio)|extra-region|(row|column|box)-indexer|slow-thermometer|double-arrow|region-sum|little-killer|numbered-room|xv|cellSize)\\b.*";

  private static List<String> report(String input, String target) {
    return Run.withInput(input, "convert", "-", "--to", target).err().lines().toList();
  }

  private static String json(Puzzle.Builder puzzle) {
    return Pangrid.write(puzzle.build(), Format.JSON).text();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fpuzzles", "penpa", "sudokupad"})
  void aCleanConversionPrintsOneLine(String target) {
    Puzzle classic = Pangrid.read(CLASSIC);
    Puzzle ruled =
        classic.toBuilder()
            .metadata(Metadata.NONE.with(Metadata.Field.RULES, "Normal sudoku rules apply."))
            .build();
    for (Format from : Samples.LINKS) {
      assertThat(report(Pangrid.write(ruled, from).text(), target))
          .as(from.id())
          .singleElement()
          .asString()
          .startsWith(target + ": ");
    }
  }

  @Test
  void noMessageHoldsAnInternalWord() {
    List<Puzzle> puzzles = new ArrayList<>();
    for (Clue clue : Kinds.at(new Cell(2, 2), 6)) {
      puzzles.add(Samples.sudokuWith(6, clue));
    }
    for (String name : List.of("every-clue", "every-mark", "fog", "loop")) {
      Samples.LINKS.forEach(tool -> puzzles.add(Samples.through(Samples.fixture(name), tool)));
    }
    puzzles.add(
        Samples.sudoku(4).extras(Map.of("penpa", "{\"contest\":true,\"cellSize\":50}")).build());
    WriteOptions bare = WriteOptions.DEFAULTS.withBoardOnly(true);
    List<String> lines = new ArrayList<>();
    for (Puzzle puzzle : puzzles) {
      for (Format format : List.of(Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD, Format.SVG)) {
        lines.addAll(LossLines.of(Pangrid.write(puzzle, format, bare).losses(), format, List.of()));
      }
    }
    lines.addAll(
        report(
            Samples.json(
                "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4},`annotations`:[{`type`:`distinct-regions`}]}"),
            "penpa"));
    assertThat(lines)
        .hasSizeGreaterThan(puzzles.size())
        .noneMatch(line -> line.matches(INTERNAL_WORDS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          penpa     | {`canvas`:[190,190],`cellSize`:40,`center`:[2,2],`check`:[`everything`]}
          penpa     | {`tool`:[`surface`,[``,1]],`tabs`:[`Surface`],`type`:`sudoku`,`edgeInput`:true}
          fpuzzles  | {`disabledlogic`:[`wings`],`truecandidatesoptions`:[`colored`]}
          fpuzzles  | {`highlightConflicts`:true}
          sudokupad | {`metadata`:{`source`:`Sudoku Maker v2025.02.24-ccf5a86`},`videos`:[]}
          sudokupad | {`query`:{`setting-conflictchecker`:`1`},`later`:false}
          """)
  void aStoredFileWithDefaultsOrAnEditorsStateIsQuiet(String tool, String settings) {
    assertThat(elsewhere(tool, settings)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          penpa     | {`contest`:true,`cellSize`:38}            | Penpa+: contest mode.
          fpuzzles  | {`highlightConflicts`:false}              | f-puzzles: conflict marks turned off.
          sudokupad | {`query`:{`setting-conflictchecker`:`0`}} | SudokuPad: conflict marks turned off.
          sudokupad | {`query`:{`setting-foganim`:`false`}}     | SudokuPad: animated fog turned off.
          sudokupad | {`query`:{`setting-largepuzzle`:``}}      | SudokuPad: a large board.
          sudokupad | {`videos`:[{`id`:`abc`}]}                 | SudokuPad: the link to its video.
          sudokupad | {`metadata`:{`dedication`:`For Ada`}}     | SudokuPad: "dedication".
          """)
  void whatASetterChoseIsNamedInWords(String tool, String settings, String words) {
    assertThat(elsewhere(tool, settings))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("  setting: settings: ")
        .endsWith(words);
  }

  private static List<String> elsewhere(String tool, String settings) {
    return report(
        json(Samples.sudoku(4).extras(Map.of(tool, Samples.json(settings)))),
        tool.equals("penpa") ? "sudokupad" : "penpa");
  }

  @Test
  void aLostClueComesBeforeALostAnswerCheckAndThatBeforeTheRest() {
    Losses losses = new Losses();
    losses.setting("date", "");
    losses.approximated("color", List.of(), "");
    losses.dropped("progress", List.of(), "");
    losses.dropped("solution", List.of(), "");
    losses.dropped("arrow", List.of(), "");
    assertThat(losses.list())
        .extracting(Loss::what)
        .containsExactly("arrow", "solution", "progress", "color", "date");
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "penpa", "fpuzzles"})
  void lostFogNamesItsCellsAsBlocks(String target) {
    Fog fog = new Fog(Cell.block(new Cell(1, 1), new Cell(2, 2)), true, List.of());
    assertThat(report(json(Samples.sudoku(6).fog(fog)), target))
        .anyMatch(line -> line.contains("dropped: fog (r1c3-r6c6, r3c1-r6c2): "));
  }

  @Test
  void whatAWarningHasSaidIsNotSaidAgain() {
    List<String> lines =
        report(Samples.sudokuPad(4, "`global`:[`antizebra`,`antigiraffe`]"), "penpa");
    assertThat(lines).filteredOn(line -> line.contains("antizebra")).hasSize(1);
    assertThat(lines).filteredOn(line -> line.contains("dropped")).hasSize(1);
    String stored =
        Run.withInput(Samples.sudokuPad(4, "`global`:[`antizebra`]"), "convert", "-").out();
    assertThat(report(stored, "penpa"))
        .anyMatch(line -> line.contains("dropped") && line.contains("antizebra"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"penpa", "svg"})
  void aLostProgramGoesByItsOwnName(String target) {
    Clue program = new Clue.Custom("sudokumaker", "No roping", "{}");
    assertThat(report(json(Samples.sudoku(4, program)), target))
        .anyMatch(line -> line.matches(" *dropped: custom constraint: .*\"No roping\".*"));
  }

  @Test
  void aQuestionMarkIsNewsOnlyInALinkTooLongForAServer() {
    String noise =
        new Random(1)
            .ints(12_000, 'a', 'z')
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    for (String rules : List.of("", noise)) {
      Puzzle puzzle =
          Samples.sudoku(4).metadata(Metadata.NONE.with(Metadata.Field.RULES, rules)).build();
      String link = Pangrid.write(puzzle, Format.PENPA).text().replace('#', '?');
      assertThat(Samples.warnings(link)).hasSize(rules.isEmpty() ? 0 : 1);
    }
  }

  @Test
  void noOtherCommandPrintsAnInternalWord() {
    String puzzle = Pangrid.write(Samples.fixture("every-clue"), Format.JSON).text();
    String wrong = "1".repeat(81);
    for (Run run :
        List.of(
            Run.withInput(puzzle, "info", "-"),
            Run.withInput(puzzle, "check", "-", "--solution", wrong),
            Run.withInput(puzzle, "diff", "-", CLASSIC))) {
      assertThat(run.out() + run.err()).contains("rows and columns").doesNotMatch(INTERNAL_WORDS);
    }
    assertThat(Run.withInput(puzzle, "convert", "-", "--to", "iss", "--solution", wrong).err())
        .contains("rows and columns")
        .doesNotMatch(INTERNAL_WORDS);
  }

  @Test
  void digitsAreNewsOnlyWhereTheyAreNotTheUsualOnes() {
    String board = "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4,`digits`:[%s]}}";
    assertThat(report(Samples.json(board.formatted("`1`,`2`,`3`,`4`")), "penpa")).hasSize(1);
    assertThat(report(Samples.json(board.formatted("`0`,`1`,`2`,`3`")), "penpa"))
        .last()
        .asString()
        .contains("the digits are 0 to 3");
  }
}
