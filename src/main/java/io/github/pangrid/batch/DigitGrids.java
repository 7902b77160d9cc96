package io.github.pangrid.batch;

import io.github.pangrid.format.DigitText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines that follow one another and each hold a row of a sudoku, and the sudokus they make. */
final class DigitGrids {
  /** A multiple of every size, so that a longer run is split between two grids. */
  private static final int MOST_ROWS = 36_000;

  static final int LONGEST_ROW = 80;
  private static final int MOST_LINES_BETWEEN = 3;

  /**
   * @param blank whether it holds nothing but separators, like a spreadsheet's row between grids
   */
  private record GridRow(int index, String cells, boolean blank) {}

  private final Lines lines;
  private final List<GridRow> rows = new ArrayList<>();
  private int size;

  /** Looks at the lines from {@code start} on, and takes none. */
  DigitGrids(Lines lines, int start) throws IOException {
    this.lines = lines;
    int between = 0;
    String line;
    for (int i = start; rows.size() < MOST_ROWS && (line = lines.peek(i)) != null; i++) {
      String cells = line.length() > LONGEST_ROW ? null : DigitText.cellsOfLines(line).orElse(null);
      if (cells != null && fits(cells.length())) {
        size = cells.length();
        rows.add(new GridRow(i, cells, line.matches("[,;|\"\\s]++")));
        between = 0;
      } else if (!"".equals(cells)
          || line.contains("#")
          || !mayPause()
          || ++between > MOST_LINES_BETWEEN) {
        break;
      }
    }
  }

  private boolean fits(int cells) {
    return rows.isEmpty() ? DigitText.SIZES.contains(cells) : cells == size;
  }

  /** A rule or a blank line may lie between boxes, or between all rows. */
  private boolean mayPause() {
    if (rows.isEmpty() || rows.size() % size == 0) {
      return false;
    }
    int done = rows.size() % size;
    return done == 1
        || rows.get(1).index() - rows.get(0).index() > 1
        || (size % 2 == 0 && done % 2 == 0)
        || (size % 3 == 0 && done % 3 == 0);
  }

  /** One short number is more likely a year or a count. */
  boolean areThere() {
    return rows.size() > 1;
  }

  /** An item for each grid, or a failed one for them all. */
  List<Item> take() {
    List<GridRow> filled = rows.stream().filter(row -> !row.blank()).toList();
    List<Item> items = filled.isEmpty() ? List.of() : items(filled);
    lines.skip(rows.get(rows.size() - 1).index() + 1);
    return items;
  }

  private List<Item> items(List<GridRow> filled) {
    List<GridRow> trimmed =
        rows.subList(rows.indexOf(filled.get(0)), rows.indexOf(filled.get(filled.size() - 1)) + 1);
    for (int gap = MOST_LINES_BETWEEN; gap >= 0; gap--) {
      for (List<GridRow> run : List.of(trimmed, rows)) {
        Optional<List<Item>> grids = split(run, gap);
        if (grids.isPresent()) {
          return grids.get();
        }
      }
    }
    String error =
        "these %d rows of %d cells make no whole grids of %d rows. If a row is empty, put a 0 in it"
            .formatted(trimmed.size(), size, size);
    return List.of(lines.item(trimmed.get(0).index(), "").failed(error));
  }

  /** Empty unless the rows are whole grids, with so many blank rows between each two. */
  private Optional<List<Item>> split(List<GridRow> run, int gap) {
    int step = size + gap;
    if ((run.size() + gap) % step != 0
        || IntStream.range(0, run.size()).anyMatch(i -> i % step >= size && !run.get(i).blank())) {
      return Optional.empty();
    }
    return Optional.of(
        IntStream.iterate(0, first -> first < run.size(), first -> first + step)
            .mapToObj(first -> run.subList(first, first + size))
            .filter(grid -> !grid.stream().allMatch(GridRow::blank))
            .map(
                grid ->
                    lines.item(
                        grid.get(0).index(),
                        grid.stream().map(GridRow::cells).collect(Collectors.joining())))
            .toList());
  }
}
