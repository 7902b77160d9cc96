package io.github.pangrid.web;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Resources;
import java.util.List;
import java.util.Map;

/** The puzzles that an empty page offers. */
final class Examples {
  private static final List<String> NAMES =
      List.of("classic", "every-clue", "tile-mover", "cycles", "fog", "loop");
  private static final Map<String, Format> TOOLS =
      Map.of("loop", Format.PENPA, "fog", Format.SUDOKUPAD);

  private Examples() {}

  static JsonRow all() {
    return new JsonRow().put("ok", true).putRows("examples", NAMES, Examples::example);
  }

  private static JsonRow example(String name) {
    Puzzle puzzle =
        Pangrid.read(Resources.text(Examples.class, "examples/" + name + "/puzzle.json"));
    Format tool = TOOLS.getOrDefault(name, Format.FPUZZLES);
    WriteOptions bare = WriteOptions.DEFAULTS.withBoardOnly(true);
    return new JsonRow()
        .put("title", puzzle.metadata().title())
        .put("input", Pangrid.write(puzzle, tool).text())
        .put("svg", Pangrid.write(puzzle, Format.SVG, bare).text());
  }
}
