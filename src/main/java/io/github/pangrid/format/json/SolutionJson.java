package io.github.pangrid.format.json;

import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Solution;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.node.ObjectNode;

/**
 * The {@code solution} and {@code progress} of a puzzle file, and the digits of the puzzle itself.
 */
final class SolutionJson {
  private SolutionJson() {}

  static ObjectNode write(Solution solution, Grid grid) {
    ObjectNode json = Json.object();
    Json.putFilled(json, "digits", writeDigits(solution.digits()));
    Json.putFilled(json, "any", Json.strings(solution.any()));
    Json.putFilled(json, "empty", Json.strings(solution.empty()));
    writePencilMarks(solution.pencilMarks(), json);
    Json.putFilled(
        json,
        "shading",
        Json.array(solution.shading(), each -> AnnotationJson.writeClue(each, Json.object())));
    Json.putFilled(
        json, "lines", Json.array(solution.lines(), line -> GridJson.writeLine(line, grid)));
    Json.putFilled(
        json, "edges", Json.array(solution.edges(), edge -> GridJson.writeEdge(edge, grid)));
    Json.putFilled(json, "walls", Json.array(solution.walls(), GridJson::writeEnds));
    Json.putFilled(json, "symbols", Json.array(solution.symbols(), MarkJson::write));
    Json.putFilled(json, "marks", Json.array(solution.marks(), MarkJson::write));
    Json.putFilled(
        json,
        "moves",
        Json.array(
            solution.moves(),
            move ->
                Json.object()
                    .put("tile", move.tile().toString())
                    .set("path", Json.strings(move.path()))));
    Json.putFilled(
        json, "alternatives", Json.array(solution.alternatives(), other -> write(other, grid)));
    return json;
  }

  static Solution read(Field field, Grid grid) {
    return field.object(
        json ->
            Solution.builder()
                .digits(readDigits(json.get("digits"), grid))
                .any(json.get("any").cells(grid))
                .empty(json.get("empty").cells(grid))
                .pencilMarks(readPencilMarks(json, grid))
                .shading(
                    json.get("shading")
                        .list(item -> item.object(each -> AnnotationJson.readShading(each, grid))))
                .lines(json.get("lines").list(line -> GridJson.readLine(line, grid)))
                .edges(json.get("edges").list(edge -> GridJson.readEdge(edge, grid)))
                .walls(json.get("walls").list(wall -> GridJson.readLine(wall, grid)))
                .symbols(json.get("symbols").list(item -> item.object(MarkJson::read)))
                .marks(json.get("marks").list(item -> item.object(MarkJson::read)))
                .moves(
                    json.get("moves")
                        .list(
                            item ->
                                item.object(
                                    move ->
                                        new Solution.Move(
                                            move.get("tile").cell(grid),
                                            move.get("path").cells(grid)))))
                .alternatives(json.get("alternatives").list(other -> read(other, grid)))
                .build());
  }

  static ObjectNode writeDigits(Map<Cell, String> digits) {
    ObjectNode json = Json.object();
    digits.forEach((cell, digit) -> json.put(cell.toString(), digit));
    return json;
  }

  static Map<Cell, String> readDigits(Field json, Grid grid) {
    return json.map(
        key -> key.cell(grid),
        digit -> {
          if (digit.text().isBlank()) {
            throw digit.error("is empty; leave the cell out instead");
          }
          return digit.text();
        });
  }

  static void writePencilMarks(PencilMarks marks, ObjectNode json) {
    marks
        .center()
        .forEach(
            (cell, digits) ->
                json.withObjectProperty("centerMarks").set(cell.toString(), Json.strings(digits)));
    marks
        .corner()
        .forEach(
            (cell, digits) ->
                json.withObjectProperty("cornerMarks").set(cell.toString(), Json.strings(digits)));
  }

  static PencilMarks readPencilMarks(Field json, Grid grid) {
    Function<String, Map<Cell, List<String>>> marks =
        key -> json.get(key).map(cell -> cell.cell(grid), digits -> digits.list(Field::text));
    return new PencilMarks(marks.apply("centerMarks"), marks.apply("cornerMarks"));
  }
}
