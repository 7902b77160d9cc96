package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;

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

  /** 1 along a rising diagonal, -1 along a falling one, and 0 straight in. */
  static int diagonalOf(Heading way) {
    return switch (way) {
      case UP_RIGHT, DOWN_LEFT -> 1;
      case DOWN_RIGHT, UP_LEFT -> -1;
      case UP, DOWN, LEFT, RIGHT -> 0;
    };
  }

  /** The way that a clue outside the board looks, from its {@linkplain #diagonalOf diagonal}. */
  Optional<Heading> inward(Cell outer, int diagonal) {
    Stream<Heading> ways =
        diagonal == 0
            ? grid.inward(outer).stream()
            : Stream.of(Heading.UP_RIGHT, Heading.DOWN_LEFT, Heading.DOWN_RIGHT, Heading.UP_LEFT)
                .filter(way -> diagonalOf(way) == Integer.signum(diagonal));
    return ways.filter(way -> grid.contains(way.from(outer))).findFirst();
  }

  /** The board with the regions of this list, which has a number for each cell, or -1. */
  Grid divided(JsonNode numbers) {
    Map<Integer, List<Cell>> numbered = new HashMap<>();
    for (Cell cell : grid.cells()) {
      int number = Lenient.integer(numbers.path(id(cell)), -1);
      numbered.computeIfAbsent(number, unused -> new ArrayList<>()).add(cell);
    }
    numbered.keySet().removeIf(number -> number < 0);
    return grid.withRegions(List.copyOf(numbered.values()));
  }

  int id(Cell cell) {
    return (cell.row() - 1) * grid.cols() + cell.col() - 1;
  }

  ArrayNode ids(Collection<Cell> cells) {
    return Json.array(cells, cell -> IntNode.valueOf(id(cell)));
  }

  /** Of the edge between a cell and its neighbour to the right or below. */
  int edgeId(Cell first, Cell second) {
    int width = grid.cols();
    return (first.row() - 1) * 2 * width
        + second.col()
        - 1
        + (first.row() == second.row() ? 0 : width);
  }

  /** Of a cell's bottom right corner. */
  int cornerId(Cell cell) {
    return cell.row() * (grid.cols() + 1) + cell.col();
  }

  int outerId(Cell cell) {
    return cell.row() * (grid.cols() + 2) + cell.col();
  }

  private Cell onBoard(Cell cell) {
    if (!grid.contains(cell)) {
      throw new IllegalArgumentException(cell + " is not on the board");
    }
    return cell;
  }
}
