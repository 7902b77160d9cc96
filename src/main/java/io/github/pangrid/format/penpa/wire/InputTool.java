package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Json;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The tool that a link opens with: an input mode, and its sub-mode and style. */
public final class InputTool {
  static final JsonNode SHADING = tool("surface", "", 1);

  private InputTool() {}

  private static JsonNode tool(String mode, String subMode, int style) {
    return Json.array().add(mode).add(Json.array().add(subMode).add(style));
  }

  /** By its word in the genre table, where most are sub-modes of the composite mode. */
  private static JsonNode named(String word) {
    return switch (word) {
      case "surface" -> SHADING;
      case "number" -> tool("number", "1", 2);
      case "sudoku" -> tool("sudoku", "1", 9);
      case "wall" -> tool("wall", "", 3);
      case "diagonal" -> tool("lineE", "2", 3);
      case "free" -> tool("lineE", "3", 3);
      case "shapes" -> tool("symbol", "ox_E", 2);
      case "arrows" -> tool("symbol", "arrow_N_G", 2);
      default -> tool("combi", word, 3);
    };
  }

  /** The one with which a solver enters this puzzle's kind of answer. */
  public static JsonNode fitting(Puzzle puzzle) {
    Solution solution = puzzle.solution();
    Optional<GenreRow> genre =
        GenreTable.stated(puzzle).flatMap(stated -> GenreTable.find(stated.name()));
    if (genre.isPresent() && solution.isEmpty()) {
      return named(genre.get().tool());
    }
    if (solution.digits().values().stream().anyMatch(digit -> digit.length() > 1)
        || puzzle.clues(Latin.class).stream().anyMatch(block -> block.cells().size() > 81)) {
      return tool("number", "10", 9);
    }
    if (!solution.digits().isEmpty() || !puzzle.clues(Latin.class).isEmpty()) {
      return tool(puzzle.grid().isSquare() ? "sudoku" : "number", "1", 9);
    }
    if (!solution.lines().isEmpty() || !solution.edges().isEmpty()) {
      return tool(solution.lines().isEmpty() ? "lineE" : "line", "1", 3);
    }
    if (!solution.symbols().isEmpty()
        && solution.symbols().get(0).figure() instanceof Symbol symbol) {
      return tool("symbol", symbol.name(), 2);
    }
    return solution.walls().isEmpty() ? SHADING : tool("wall", "", 3);
  }
}
