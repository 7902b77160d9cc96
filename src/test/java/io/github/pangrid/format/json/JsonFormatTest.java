package io.github.pangrid.format.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.PuzzleSchema;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFormatTest {
  @Test
  void writesOneCellListALineAndLeavesEmptyPartsOut() {
    Puzzle puzzle =
        Samples.puzzle(
            2,
            2,
            "`givens`:{`r2c1`:2,`R1C2`:`A`,`r1c1`:`1`},`title`:`T`,`marks`:[],`annotations`:[{`unique`:true,`sum`:3,`cells`:[`r2c2`,`r2c1`],`type`:`cage`}]");
    assertThat(Pangrid.write(puzzle, Format.JSON).text())
        .isEqualTo(
            """
            {
              "pangrid": 1,
              "title": "T",
              "grid": {
                "kind": "square",
                "rows": 2,
                "cols": 2
              },
              "givens": {
                "r1c1": "1", "r1c2": "A",
                "r2c1": "2"
              },
              "annotations": [
                {"type": "cage", "cells": ["r2c1", "r2c2"], "sum": 3, "unique": true}
              ]
            }
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "`annotations`:[{`type`:`cage`,`cells`:[`r1c1`,`r12c1`]}] | annotations[0].cells[1]: r12c1"
            + " is not on this 9×9 board",
        "`annotations`:[{`type`:`cage`,`cells`:[`r1c1`],`summ`:3}] | annotations[0].summ: is not a"
            + " known field",
        "`annotations`:[{`type`:`tile`,`cell`:`r1c1`}] | annotations[0].steps: is missing",
        "`annotations`:[{`type`:`cycle`,`cells`:[`r3c4`,`r4c4`,`r5c5`],`rule`:`complete`,`direction`:`vertical`}]"
            + " | [r3c4, r4c4, r5c5] lies in neither",
        "`marks`:[{`type`:`text`,`text`:`a`,`size`:1,`at`:[1e308,0]}] | marks[0].at: the length or"
            + " coordinate",
        "`marks`:[{`type`:`symbol`,`name`:`star`,`variants`:[12],`at`:[0,0]}] |"
            + " marks[0].variants[0]: star has only",
        "`givens`:{`r1c1`:`1`,`r1c1`:`2`} | comes twice",
        "`givens`:{`a1`:`1`} | givens.a1: expected a cell",
        "`title` `T` | the JSON is not valid at line 1"
      })
  void aWrongEditIsNamedWithItsPlace(String fields, String message) {
    assertThatThrownBy(() -> Samples.puzzle(9, 9, fields))
        .isInstanceOf(PangridException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theSchemaRefusesWhatTheReaderRefuses() {
    String start = "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4},`annotations`:[{`cell`:`r1c1`,";
    assertThat(PuzzleSchema.errors(Samples.json(start + "`type`:`odd`,`summ`:3}]}"))).isNotEmpty();
    assertThat(PuzzleSchema.errors(Samples.json(start + "`type`:`tile`}]}"))).isNotEmpty();
    assertThat(PuzzleSchema.errors(Samples.json(start + "`type`:`future`,`summ`:3}]}"))).isEmpty();
  }

  @Test
  void aNewerVersionIsRefused() {
    assertThatThrownBy(() -> Pangrid.read(Samples.json("{`pangrid`:2,`board`:[]}")))
        .hasMessageContaining("version 2")
        .hasMessageContaining("newer");
  }

  @Test
  void anUnknownTypePassesThroughJsonAndIsALossElsewhere() {
    Puzzle puzzle = Samples.puzzle(4, 4, "`annotations`:[{`type`:`snake`,`heads`:[1,{`a`:null}]}]");
    String json = Pangrid.write(puzzle, Format.JSON).text();
    assertThat(json).contains("{\"type\": \"snake\", \"heads\": [1, {\"a\": null}]}");
    assertThat(Samples.warnings(json)).extracting(Warning::what).containsExactly("snake");
    assertThat(Samples.LINKS)
        .allSatisfy(
            format ->
                assertThat(Samples.losses(Pangrid.write(puzzle, format)))
                    .contains("dropped snake"));
  }

  @Test
  void limitsAreNamed() {
    assertThat(Samples.puzzle(200, 200, "").grid().cells()).hasSize(40_000);
    assertThatThrownBy(() -> Samples.puzzle(201, 9, "")).hasMessageContaining("200 × 200");
    assertThatThrownBy(() -> Samples.puzzle(4, 4, "`tags`:" + "[".repeat(64) + "]".repeat(64)))
        .hasMessageContaining("64 deep");
    assertThatThrownBy(() -> Pangrid.read("x".repeat((8 << 20) + 1))).hasMessageContaining("8 MiB");
  }
}
