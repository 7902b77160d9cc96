package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Sudoku Maker numbers cells, corners, edges and outer cells, each in its own way. */
record PlaceIds(Grid grid) {
  private static int of(JsonNode id) {
    int number = Lenient.integer(id, -1);
    if (number < 0) {
      throw new IllegalArgumentException("it names no place on the board");
    }
    return number;
  }

  Cell cell(int id) {
    return onBoard(new Cell(id / grid.cols() + 1, id % grid.cols() + 1));
  }

  List<Cell> cells(JsonNode ids) {
    if (!ids.isArray() && Lenient.hasContent(ids)) {
      throw new IllegalArgumentException("its cells are not in a list");
    }
    return Lenient.items(ids).stream().map(id -> cell(of(id))).toList();
  }

  /** A row's left edges come first, then its bottom edges. */
  List<Cell> besideEdge(JsonNode id) {
    int width = grid.cols();
    Cell cell = new Cell(of(id) / (2 * width) + 1, of(id) % width + 1);
    return List.of(
        onBoard(cell), onBoard(of(id) % (2 * width) < width ? cell.plus(0, -1) : cell.plus(1, 0)));
  }

  List<Cell> roundCorner(JsonNode id) {
    Cell above = new Cell(of(id) / (grid.cols() + 1), of(id) % (grid.cols() + 1));
    return Cell.block(onBoard(above), onBoard(above.plus(1, 1)));
  }

  Cell outer(JsonNode id) {
    return new Cell(of(id) / (grid.cols() + 2), of(id) % (grid.cols() + 2));
  }

  private Cell onBoard(Cell cell) {
    if (!grid.contains(cell)) {
      throw new IllegalArgumentException(cell + " is not on the board");
    }
    return cell;
  }
}
