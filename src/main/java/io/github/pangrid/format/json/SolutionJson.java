package io.github.pangrid.format.json;

import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.rules.TypedSolution;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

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
        json, "shading", solution.shading(), each -> AnnotationJson.writeClue(each, Json.object()));
    Json.putFilled(json, "lines", solution.lines(), line -> GridJson.writeLine(line, grid));
    Json.putFilled(json, "edges", solution.edges(), edge -> GridJson.writeEdge(edge, grid));
    Json.putFilled(json, "walls", solution.walls(), GridJson::writeEnds);
    Json.putFilled(json, "symbols", solution.symbols(), MarkJson::write);
    Json.putFilled(json, "marks", solution.marks(), MarkJson::write);
    for (Solution.Move move : solution.moves()) {
      ObjectNode step = json.withArrayProperty("moves").addObject();
      step.put("tile", move.tile().toString()).set("path", Json.strings(move.path()));
    }
    Json.putFilled(json, "alternatives", solution.alternatives(), other -> write(other, grid));
    return json;
  }

  /** An answer may also be typed row by row. */
  static Solution readAnswer(Field field, Grid grid) {
    if (!field.isTextOrNumber()) {
      return read(field, grid);
    }
    String text = field.text();
    try {
      return text.isBlank() ? Solution.NONE : TypedSolution.parse(text, grid);
    } catch (PangridException e) {
      throw field.wrongForm(String.valueOf(e.getMessage()));
    }
  }

  static Solution read(Field field, Grid grid) {
    return field.object(json -> readParts(json, grid));
  }

  private static Solution readParts(Field json, Grid grid) {
    Function<Field, Solution.Move> move =
        each -> new Solution.Move(each.get("tile").cell(grid), each.get("path").cells(grid));
    return Solution.builder()
        .digits(readDigits(json.get("digits"), grid))
        .any(json.get("any").cells(grid))
        .empty(json.get("empty").cells(grid))
        .pencilMarks(readPencilMarks(json, grid))
        .shading(json.get("shading").objects(each -> AnnotationJson.readShading(each, grid)))
        .lines(json.get("lines").list(line -> GridJson.readLine(line, grid)))
        .edges(json.get("edges").list(edge -> GridJson.readEdge(edge, grid)))
        .walls(json.get("walls").list(wall -> GridJson.readLine(wall, grid)))
        .symbols(json.get("symbols").objects(MarkJson::read))
        .marks(json.get("marks").objects(MarkJson::read))
        .moves(json.get("moves").objects(move))
        .alternatives(json.get("alternatives").list(other -> read(other, grid)))
        .build();
  }

  static ObjectNode writeDigits(Map<Cell, String> digits) {
    return Json.object(digits, StringNode::valueOf);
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
    Json.putFilled(json, "centerMarks", Json.object(marks.center(), Json::strings));
    Json.putFilled(json, "cornerMarks", Json.object(marks.corner(), Json::strings));
  }

  static PencilMarks readPencilMarks(Field json, Grid grid) {
    Function<String, Map<Cell, List<String>>> marks =
        key -> json.get(key).map(cell -> cell.cell(grid), digits -> digits.list(Field::text));
    return new PencilMarks(marks.apply("centerMarks"), marks.apply("cornerMarks"));
  }
}
