package io.github.pangrid.format;

import io.github.pangrid.codec.Json;
import io.github.pangrid.link.Payload;
import io.github.pangrid.report.PangridException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A payload on its way to a reader. Its JSON is parsed once, however many readers look at it. */
public final class Document {
  private final Payload payload;
  private JsonNode json = MissingNode.getInstance();

  /** Why the body is no JSON, or else its first key that comes twice; empty if neither. */
  private String jsonError = "";

  public Document(Payload payload) {
    this.payload = payload;
    try {
      if (payload.body().startsWith("{")) {
        json = Json.parse(payload.body(), duplicate -> jsonError = duplicate.reason());
      }
    } catch (Json.Malformed e) {
      jsonError = e.reason();
    }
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

  /** People edit puzzle files, where a key that comes twice is a mistake. */
  public JsonNode requireJsonWithoutDuplicates() {
    if (!jsonError.isEmpty()) {
      throw new PangridException(jsonError);
    }
    return requireJson();
  }

  /** The error for a body that no reader accepts. */
  public PangridException unreadable() {
    if (json.isObject()) {
      return new PangridException(
          "this JSON is no puzzle: it has no \"pangrid\" version, f-puzzles \"size\" or SudokuPad"
              + " \"cells\"");
    }
    if (!jsonError.isEmpty()) {
      return new PangridException(jsonError);
    }
    return new PangridException(
        payload.body().isBlank()
            ? "the input is empty"
            : "the input is neither a puzzle link nor a puzzle file");
  }
}
