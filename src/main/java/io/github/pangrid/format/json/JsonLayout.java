package io.github.pangrid.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Cell;
import io.github.pangrid.report.Limit;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/**
 * Lays a puzzle file out for people: a line for each item of a list, and for each row of digits.
 */
final class JsonLayout {
  private final String space;
  private final StringBuilder text = new StringBuilder();

  private JsonLayout(String space) {
    this.space = space;
  }

  /** A file that would be too large to read goes without spaces. */
  static String of(JsonNode root) {
    String airy = new JsonLayout(" ").file(root);
    return airy.getBytes(UTF_8).length > Limit.INPUT_BYTES.maximum()
        ? new JsonLayout("").file(root)
        : airy;
  }

  private String file(JsonNode root) {
    write(root, "\n");
    return text.append('\n').toString();
  }

  private void write(JsonNode node, String newLine) {
    String inner = newLine + space + space;
    if (node.isObject() && !node.isEmpty()) {
      String previous = null;
      for (Map.Entry<String, JsonNode> member : node.properties()) {
        String key = member.getKey();
        text.append(previous == null ? '{' : ',')
            .append(previous != null && inSameRow(previous, key) ? space : inner);
        text.append(line(StringNode.valueOf(key))).append(':').append(space);
        write(member.getValue(), inner);
        previous = key;
      }
      text.append(newLine).append('}');
    } else if (node.path(0).isContainer()) {
      for (int i = 0; i < node.size(); i++) {
        text.append(i == 0 ? "[" : ",").append(inner).append(line(node.path(i)));
      }
      text.append(newLine).append(']');
    } else {
      text.append(line(node));
    }
  }

  private String line(JsonNode node) {
    return space.isEmpty() ? Json.write(node) : Json.writeSpaced(node);
  }

  private static boolean inSameRow(String key, String next) {
    Optional<Integer> row = Cell.parse(key).filter(cell -> !cell.isNumbered()).map(Cell::row);
    return row.isPresent() && row.equals(Cell.parse(next).map(Cell::row));
  }
}
