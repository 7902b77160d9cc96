package io.github.pangrid.format.json;

import io.github.pangrid.format.JsonText;
import io.github.pangrid.model.Cell;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Lays a puzzle file out for people: a line for each item of a list, and for each row of digits.
 */
final class JsonLayout {
  private final JsonText text = new JsonText(", ", ": ");

  private JsonLayout() {}

  static String of(JsonNode root) {
    JsonLayout layout = new JsonLayout();
    layout.write(root, "\n");
    return layout.text.raw("\n").toString();
  }

  private void write(JsonNode node, String newLine) {
    String inner = newLine + "  ";
    if (node.isObject() && !node.isEmpty()) {
      String previous = null;
      for (Map.Entry<String, JsonNode> member : node.properties()) {
        String key = member.getKey();
        text.raw(previous == null ? "{" + inner : inSameRow(previous, key) ? ", " : "," + inner)
            .key(key);
        write(member.getValue(), inner);
        previous = key;
      }
      text.raw(newLine + "}");
    } else if (node.path(0).isContainer()) {
      for (int i = 0; i < node.size(); i++) {
        text.raw((i == 0 ? "[" : ",") + inner).append(node.path(i));
      }
      text.raw(newLine + "]");
    } else {
      text.append(node);
    }
  }

  private static boolean inSameRow(String key, String next) {
    Optional<Integer> row = Cell.parse(key).filter(cell -> !cell.isNumbered()).map(Cell::row);
    return row.isPresent() && row.equals(Cell.parse(next).map(Cell::row));
  }
}
