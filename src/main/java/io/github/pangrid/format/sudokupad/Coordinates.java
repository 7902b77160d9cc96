package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * The app's coordinates for a board: row first, from 0 at the corner of the margin, with widths and
 * path data in pixels.
 */
record Coordinates(Grid grid) {

  static final int PIXELS_PER_CELL = 64;

  /** The app draws text this much larger than its {@code fontSize}. */
  static final int FONT_BONUS = 4;

  static boolean isPair(JsonNode pair) {
    return !Double.isNaN(
        Lenient.number(pair.path(0), Double.NaN) + Lenient.number(pair.path(1), Double.NaN));
  }

  Point point(JsonNode pair) {
    return fromApp(new Point(Lenient.number(pair.path(1), 0), Lenient.number(pair.path(0), 0)));
  }

  Point fromApp(Point point) {
    return point.plus(-grid.margin().left(), -grid.margin().top());
  }

  Point toApp(Point point) {
    return point.plus(grid.margin().left(), grid.margin().top());
  }

  List<Point> points(JsonNode pairs) {
    List<Point> points = new ArrayList<>();
    for (JsonNode pair : Lenient.items(pairs)) {
      if (isPair(pair)) {
        points.add(point(pair));
      }
    }
    return points;
  }

  /** The cells of a list, on the board or not. */
  List<Cell> cells(JsonNode pairs) {
    List<Cell> cells = new ArrayList<>();
    for (Point point : points(pairs)) {
      cells.add(Cell.containing(point));
    }
    return cells;
  }

  /** The app cuts a place's fractions off toward zero. */
  Cell cellAt(JsonNode pair) {
    return grid.firstWithMargin()
        .plus(Lenient.integer(pair.path(0), 0), Lenient.integer(pair.path(1), 0));
  }

  ArrayNode pair(Point point) {
    Point shifted = toApp(point);
    return Json.array().add(shifted.y()).add(shifted.x());
  }

  ArrayNode pairs(List<Cell> cells) {
    Cell first = grid.firstWithMargin();
    return Json.array(
        cells, cell -> Json.array().add(cell.row() - first.row()).add(cell.col() - first.col()));
  }

  List<Cell> allCells() {
    return Cell.block(grid.firstWithMargin(), grid.lastWithMargin());
  }

  Box bounds() {
    return Box.around(List.of(grid.firstWithMargin().center(), grid.lastWithMargin().center()))
        .grown(0.5);
  }

  static double inCells(double pixels) {
    return Decimals.round(pixels / PIXELS_PER_CELL, 4);
  }

  /** The shortest number of pixels that reads back as this length. */
  static double inPixels(double cells) {
    for (int places = 0; places < 4; places++) {
      double pixels = Decimals.round(cells * PIXELS_PER_CELL, places);
      if (inCells(pixels) == cells) {
        return pixels;
      }
    }
    return Decimals.round(cells * PIXELS_PER_CELL, 4);
  }
}
