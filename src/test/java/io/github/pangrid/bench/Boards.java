package io.github.pangrid.bench;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Puzzles of any size and number, with the same mix of clues throughout. */
final class Boards {
  private Boards() {}

  static Puzzle of(int side, int seed) {
    Random random = new Random(seed);
    List<Clue> clues = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    List<List<Cell>> boxes = new ArrayList<>();
    Map<Cell, String> givens = new HashMap<>();
    for (Cell box : Cell.block(new Cell(0, 0), new Cell(side / 3 - 1, side / 3 - 1))) {
      Cell at = new Cell(3 * box.row() + 1, 3 * box.col() + 1);
      boxes.add(Cell.block(at, at.plus(2, 2)));
      givens.put(at.plus(2, 2), Integer.toString(1 + random.nextInt(9)));
      clues.add(
          new Cage(
              List.of(at, at.plus(0, 1)),
              random.nextBoolean() ? null : 3 + random.nextInt(14),
              "",
              true));
      clues.add(new Line(Line.Kind.THERMOMETER, List.of(at.plus(1, 0), at.plus(2, 0)), null));
      clues.add(new Arrow(List.of(at.plus(0, 2)), List.of(List.of(at.plus(0, 2), at.plus(1, 2)))));
      clues.add(new Pair(Pair.Kind.DIFFERENCE, at.plus(1, 1), at.plus(2, 1), null));
      clues.add(new Shading(List.of(at.plus(2, 1)), List.of(Color.rgb(0xffe0a0)), ""));
      marks.add(new Mark(Text.of("?!", at.plus(1, 1).center(), 0.4, Color.BLACK), Layer.OVERLAY));
    }
    return Puzzle.builder(Grid.square(side, side).withRegions(boxes))
        .metadata(Metadata.NONE.with(Metadata.Field.TITLE, "Board " + seed))
        .givens(givens)
        .annotations(clues.stream().map(Annotation::new).toList())
        .marks(marks)
        .build();
  }

  static String link(int seed) {
    return Pangrid.write(
            of(9, seed), List.of(Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD).get(seed % 3))
        .text();
  }
}
