package io.github.pangrid.format;

import io.github.pangrid.codec.Json;
import io.github.pangrid.link.Payload;
import io.github.pangrid.report.PangridException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A payload on its way to a reader. Its JSON is parsed once, however many readers look at it. */
public final class Document {
  private final Payload payload;
  private final JsonNode json;
  private final String jsonError;

  public Document(Payload payload) {
    this.payload = payload;
    JsonNode parsed = MissingNode.getInstance();
    String error = "";
    if (payload.body().startsWith("{")) {
      try {
        parsed = Json.parse(payload.body());
      } catch (Json.Malformed e) {
        error = e.reason();
      }
    }
    json = parsed;
    jsonError = error;
  }

  public Payload payload() {
    return payload;
  }

  /** A missing node if the body is not JSON. */
  public JsonNode json() {
    return json;
  }

  /** The body as a JSON object, or an error that says what it is instead. */
  public JsonNode requireJson() {
    if (!json.isObject()) {
      throw unreadable();
    }
    return json;
  }

  /** The error for a body that no reader accepts. */
  public PangridException unreadable() {
    if (!jsonError.isEmpty()) {
      return new PangridException(jsonError);
    }
    if (json.isObject()) {
      return new PangridException(
          "this JSON is no puzzle: it has no \"pangrid\" version, f-puzzles \"size\" or SudokuPad"
              + " \"cells\"");
    }
    return new PangridException(
        payload.body().isBlank()
            ? "the input is empty"
            : "the input is neither a puzzle link nor a puzzle file");
  }
}
