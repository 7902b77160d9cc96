package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.model.Metadata;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * All that a link holds, still in the app's terms.
 *
 * @param answer the solution of an edit link, or the progress of a solve that was saved
 * @param answerKey the text that the solver's layer is compared with; empty if there is no check
 * @param options the ticked boxes of the answer check, without their {@code sol_}
 * @param image the settings of the background image; missing if there is none
 * @param settings the tool to open with, and the like, under their names in a puzzle's extras
 */
public record PenpaFile(
    Mode mode,
    Board board,
    Viewport view,
    Metadata texts,
    ObjectLayer question,
    ObjectLayer answer,
    String answerKey,
    List<String> options,
    Version version,
    JsonNode image,
    Map<String, JsonNode> settings) {

  public enum Mode {
    EDIT,
    SOLVE,
    SOLVE_IN_PROGRESS
  }
}
