package io.github.pangrid.link;

import static java.util.Objects.requireNonNullElseGet;

import io.github.pangrid.codec.Deflate;
import java.util.Map;

/**
 * What a link carries, or the text of a file.
 *
 * @param kind a tool's own word for a body that only its reader understands; empty where the body
 *     itself tells its format
 * @param body decompressed
 * @param parameters the link's other parameters, such as a Penpa+ answer or a SudokuPad setting
 * @param inflated those of them that unpacking has decompressed already
 */
public record Payload(
    String kind, String body, Map<String, String> parameters, Map<String, String> inflated) {
  public Payload(String kind, String body, Map<String, String> parameters) {
    this(kind, body, parameters, Map.of());
  }

  /** The text of a deflated parameter; empty if there is no such parameter. */
  public String inflate(String name) {
    String packed = parameters.get(name);
    return packed == null
        ? ""
        : requireNonNullElseGet(inflated.get(name), () -> Deflate.decompress(packed));
  }
}
