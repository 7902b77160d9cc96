package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.SquarePoints;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a puzzle from Penpa+ keeps of its link's settings. Every point's number depends on the area
 * and on its rotation, so with them the answer check is written as it was.
 */
public final class Extras {
  public static final String TYPE = "type";
  public static final String CELL_SIZE = "cellSize";
  public static final String AREA = "area";
  public static final String ROTATION = "storedRotation";
  public static final String FLIP_X = "storedFlipX";
  public static final String FLIP_Y = "storedFlipY";
  static final String SPACES = "spaces";
  public static final String CANVAS = "canvas";
  public static final String CENTER = "center";
  public static final String TOOL = "tool";
  static final String TABS = "tabs";
  static final String EDGE_INPUT = "edgeInput";
  static final String CONTEST = "contest";
  public static final String CHECK = "check";

  /** In {@link #CHECK}: the link has an answer, and no box is ticked. */
  public static final String EVERYTHING = "everything";

  /** In {@link #CHECK}: the link lists its answer in small letters and in capitals. */
  public static final String EITHER_CASE = "eitherCase";

  private Extras() {}

  public static boolean isFromPenpa(Puzzle puzzle) {
    return puzzle.extras().containsKey(Header.TARGET.id());
  }

  public static Map<String, String> of(PenpaFile file, List<String> check) {
    Board board = file.board();
    Header header = board.header();
    Point center = board.points().position(file.view().center());
    ObjectNode json = Json.object().setAll(file.settings()).put(CELL_SIZE, header.cellSize());
    json.putArray(CANVAS).add(file.view().width()).add(file.view().height());
    json.putArray(CENTER).add(center.x()).add(center.y());
    json.set(CHECK, Json.strings(check));
    if (board.points() instanceof SquarePoints square) {
      json.put(TYPE, header.is("square") ? "" : header.type())
          .put(ROTATION, header.rotation())
          .put(FLIP_X, header.flipX())
          .put(FLIP_Y, header.flipY());
      List<Integer> spare = Board.spare(square.area(), board.grid());
      json.set(AREA, Json.array(Collections.min(spare) < 0 ? spare : List.of(), IntNode::valueOf));
    }
    Map<String, JsonNode> kept = new HashMap<>();
    json.forEachEntry(kept::put);
    kept.remove(SPACES, usualSpaces(board));
    kept.values().removeIf(value -> !Lenient.hasContent(value));
    return Header.TARGET.asExtras(kept);
  }

  /** The rows kept for outside clues, in the app's order. */
  static JsonNode usualSpaces(Board board) {
    if (board.points() instanceof SquarePoints square) {
      List<Integer> spare = Board.spare(square.area(), board.grid());
      return Json.array(List.of(0, 2, 3, 1), side -> IntNode.valueOf(Math.max(0, spare.get(side))));
    }
    return board.header().hasPaths() ? Json.array().add(0) : Json.array();
  }
}
