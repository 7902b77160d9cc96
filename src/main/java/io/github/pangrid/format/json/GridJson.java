package io.github.pangrid.format.json;

import static io.github.pangrid.format.Defaults.putUnless;

import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Tiling;
import io.github.pangrid.model.tiling.Lattice;
import io.github.pangrid.report.Limit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The {@code grid} of a puzzle file, and the segments that lie on it. */
final class GridJson {
  private GridJson() {}

  private enum Reflection implements Named {
    NONE,
    LEFT_RIGHT,
    UP_DOWN,
    BOTH
  }

  static ObjectNode write(Grid grid) {
    ObjectNode json = Json.object().put("kind", grid.kind());
    Tiling tiling = grid.tiling();
    if (tiling == null) {
      json.put("rows", grid.rows()).put("cols", grid.cols());
      Margin margin = grid.margin();
      if (!margin.equals(Margin.NONE)) {
        List.of(margin.top(), margin.right(), margin.bottom(), margin.left())
            .forEach(json.putArray("margin")::add);
      }
      Json.putFilled(json, "holes", Json.strings(grid.holes()));
    } else {
      writeTiling(tiling, json);
    }
    Json.putFilled(json, "regions", grid.regions(), Json::strings);
    Json.putFilled(json, "digits", Json.strings(grid.digits()));
    Ruling ruling = grid.ruling();
    putUnless(json, "lines", ruling.lines(), Ruling.Lines.SOLID);
    putUnless(json, "frame", ruling.frame(), true);
    putUnless(json, "dots", ruling.dots(), false);
    putUnless(json, "linesInMargin", ruling.coversMargin(), false);
    Json.putFilled(json, "erased", ruling.erased(), edge -> writeEdge(edge, grid));
    return json;
  }

  private static void writeTiling(Tiling tiling, ObjectNode json) {
    json.put("size", tiling.size());
    putUnless(json, "rotation", tiling.rotation(), 0);
    Reflection reflection =
        Reflection.values()[(tiling.flipX() ? 1 : 0) + (tiling.flipY() ? 2 : 0)];
    putUnless(json, "reflection", reflection, Reflection.NONE);
    ArrayNode cells = json.putArray("cells");
    for (Tiling.Face face : tiling.faces()) {
      ObjectNode cell = Json.object().put("id", Cell.numbered(cells.size() + 1).toString());
      cell.set("center", MarkJson.write(face.center()));
      cells.add(cell.set("outline", Json.array(face.outline(), MarkJson::write)));
    }
  }

  static Grid read(Field json) {
    Grid bare =
        json.get("kind").or("square", Field::text).equals("square")
            ? readSquare(json)
            : Grid.of(readTiling(json));
    Ruling ruling =
        new Ruling(
            json.get("lines").choice(Ruling.Lines.values(), Ruling.Lines.SOLID),
            json.get("frame").flag(true),
            json.get("dots").flag(false),
            json.get("linesInMargin").flag(false),
            Set.copyOf(json.get("erased").list(edge -> readEdge(edge, bare))));
    return bare.withRuling(ruling)
        .withRegions(readRegions(json.get("regions"), bare))
        .withDigits(json.get("digits").list(Field::text));
  }

  private static List<List<Cell>> readRegions(Field json, Grid grid) {
    List<Field> items = json.list(item -> item);
    return RegionRows.are(items)
        ? RegionRows.read(json, items, grid)
        : json.list(region -> region.cells(grid));
  }

  private static Grid readSquare(Field json) {
    Grid grid = Grid.square(json.get("rows").integer(), json.get("cols").integer());
    List<Integer> sides =
        json.get("margin")
            .or(
                List.of(0, 0, 0, 0),
                field -> field.exactly(4, "[top, right, bottom, left]", Field::integer));
    Limit.BOARD_SIDE.check((long) grid.rows() + sides.get(0) + sides.get(2));
    Limit.BOARD_SIDE.check((long) grid.cols() + sides.get(1) + sides.get(3));
    return grid.withHoles(Set.copyOf(json.get("holes").cells(grid)))
        .withMargin(new Margin(sides.get(0), sides.get(1), sides.get(2), sides.get(3)));
  }

  /** The outlines are derived, so only each listed cell's centre is read. */
  private static Tiling readTiling(Field json) {
    Reflection reflection = json.get("reflection").choice(Reflection.values(), Reflection.NONE);
    Lattice lattice =
        new Lattice(
            json.get("kind").choice(Tiling.Kind.values()),
            json.get("size").integer(),
            json.get("rotation").or(0, Field::integer),
            reflection == Reflection.LEFT_RIGHT || reflection == Reflection.BOTH,
            reflection == Reflection.UP_DOWN || reflection == Reflection.BOTH);
    Map<Point, Integer> numbers = new HashMap<>();
    lattice.possibleCells().forEach(number -> numbers.put(lattice.position(number), number));
    Function<Field, Integer> number =
        cell -> {
          cell.get("id");
          cell.get("outline");
          Integer found = numbers.get(cell.get("center").point());
          if (found == null) {
            throw cell.get("center")
                .error(
                    "no cell of this board lies there. Remove grid.cells to get the usual board");
          }
          return found;
        };
    return lattice.tiling(
        json.get("cells").or(lattice.usualCells(), cells -> cells.objects(number)));
  }

  /** As the two cells beside it where it has them, else as its two ends. */
  static JsonNode writeEdge(Segment edge, Grid grid) {
    List<Cell> beside = grid.isSquare() ? edge.cellsBeside() : List.of();
    return beside.isEmpty() ? writeEnds(edge) : Json.strings(beside);
  }

  /** As the two cells that it joins where it has them, else as its two ends. */
  static JsonNode writeLine(Segment line, Grid grid) {
    List<Cell> joined =
        Stream.of(line.from(), line.to()).flatMap(end -> grid.cellAt(end).stream()).toList();
    return joined.size() < 2 ? writeEnds(line) : Json.strings(joined);
  }

  static JsonNode writeEnds(Segment segment) {
    return Json.array(List.of(segment.from(), segment.to()), MarkJson::write);
  }

  static Segment readEdge(Field json, Grid grid) {
    List<Field> pair = json.exactly(2, "two cells or two points", item -> item);
    return pair.get(0).isText()
        ? Segment.edgeBetween(pair.get(0).squareCell(grid), pair.get(1).squareCell(grid))
        : readLine(json, grid);
  }

  static Segment readLine(Field json, Grid grid) {
    List<Point> ends =
        json.exactly(
            2,
            "two cells or two points",
            end -> end.isText() ? grid.center(end.cell(grid)) : end.point());
    return new Segment(ends.get(0), ends.get(1));
  }
}
