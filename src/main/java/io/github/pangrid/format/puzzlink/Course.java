package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Place;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places that a stream runs through, in order. */
enum Course implements Named {
  CELLS,
  /** The cells that an earlier stream has blocked. */
  BLOCKS,
  ROOMS,
  VERTICES,
  INNER_VERTICES,
  /** The inner edges between neighbours in a row. */
  UPRIGHTS,
  /** The inner edges between neighbours in a column. */
  LEVELS,
  EDGES,
  /** The frame's edges: top, bottom, left and right. */
  FRAME,
  /** Cells, inner edges and inner vertices together. */
  POINTS,
  /** The cells above the board and to its left. */
  TWO_SIDES,
  FOUR_SIDES,
  /** Above each column and before each row, outwards, as many cells as it could have runs. */
  STACKS;

  List<Place> on(Sheet sheet) {
    int rows = sheet.rows;
    int cols = sheet.cols;
    return switch (this) {
      case CELLS -> lattice(1, 1, rows, cols, 2);
      case BLOCKS -> sheet.placesOf(Sort.named("block").sign()).stream().sorted().toList();
      case ROOMS -> sheet.rooms().stream().map(Sheet::headOf).toList();
      case VERTICES -> lattice(0, 0, rows + 1, cols + 1, 2);
      case INNER_VERTICES -> lattice(2, 2, rows - 1, cols - 1, 2);
      case UPRIGHTS -> lattice(1, 2, rows, cols - 1, 2);
      case LEVELS -> lattice(2, 1, rows - 1, cols, 2);
      case EDGES -> joined(List.of(UPRIGHTS.on(sheet), LEVELS.on(sheet)));
      case FRAME -> round(sheet, 0);
      case POINTS -> lattice(1, 1, 2 * rows - 1, 2 * cols - 1, 1);
      case TWO_SIDES -> stacks(sheet, 1, 1);
      case FOUR_SIDES -> round(sheet, 1);
      case STACKS -> stacks(sheet, (rows + 1) / 2, (cols + 1) / 2);
    };
  }

  /** It makes each place when asked, so that a short body for a large board costs little. */
  private static List<Place> lattice(int down, int across, int rows, int cols, int step) {
    return new AbstractList<>() {
      @Override
      public Place get(int index) {
        return new Place(down + index / cols * step, across + index % cols * step);
      }

      @Override
      public int size() {
        return rows * cols;
      }
    };
  }

  private static List<Place> round(Sheet sheet, int out) {
    return joined(
        List.of(
            lattice(-out, 1, 1, sheet.cols, 2), lattice(2 * sheet.rows + out, 1, 1, sheet.cols, 2),
            lattice(1, -out, sheet.rows, 1, 2),
                lattice(1, 2 * sheet.cols + out, sheet.rows, 1, 2)));
  }

  private static List<Place> stacks(Sheet sheet, int high, int wide) {
    return joined(
        Stream.concat(
                IntStream.range(0, sheet.cols)
                    .mapToObj(col -> lattice(-1, 2 * col + 1, high, 1, -2)),
                IntStream.range(0, sheet.rows)
                    .mapToObj(row -> lattice(2 * row + 1, -1, 1, wide, -2)))
            .toList());
  }

  private static List<Place> joined(List<List<Place>> runs) {
    int size = runs.stream().mapToInt(List::size).sum();
    return new AbstractList<>() {
      @Override
      public Place get(int index) {
        int run = 0;
        int rest = index;
        while (rest >= runs.get(run).size()) {
          rest -= runs.get(run++).size();
        }
        return runs.get(run).get(rest);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
