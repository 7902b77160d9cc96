package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.Look;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Style;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the cosmetic twins of a script's clues. Without them the clue is invisible in both apps.
 */
record TwinWriter(ObjectNode root, Canvas canvas) {

  static int dutchDifference(int size) {
    return (size + 1) / 2 - 1;
  }

  /** The cells at which a script's line has a circle or a diamond. */
  static List<Cell> shapedEnds(Line line) {
    Cell first = line.cells().get(0);
    return switch (line.kind()) {
      case SLOW_THERMOMETER -> List.of(first);
      case DOUBLE_ARROW, LOCKOUT -> List.of(first, line.cells().get(line.cells().size() - 1));
      default -> List.of();
    };
  }

  /** In half cells. The scripts' widths are in 32nds, which four decimals of a cell just miss. */
  static double lineWidth(double cells) {
    double nearest = Math.round(cells * 64) / 32.0;
    return Decimals.round(nearest / 2, 4) == cells ? nearest : Decimals.round(cells * 2, 4);
  }

  /** Empty for a whisper that the script discards, together with any twin that has a name. */
  String name(Line line, String usualName) {
    Integer value = line.value();
    int dutch = dutchDifference(canvas.size());
    if (line.kind() != Line.Kind.WHISPER || value == null || value == dutch + 1) {
      return usualName;
    }
    return value == dutch ? Words.DUTCH_WHISPER.twin() : "";
  }

  void line(Line line, String name, Look look) {
    ObjectNode twin =
        twin("line", name)
            .put("outlineC", CosmeticWriter.color(look.get(Style.COLOR)))
            .put("width", lineWidth(look.get(Style.WIDTH)));
    twin.putArray("lines").add(canvas.names(line.cells()));
    boolean diamonds = line.kind() == Line.Kind.LOCKOUT;
    for (Cell end : shapedEnds(line)) {
      ObjectNode shape =
          twin(diamonds ? "rectangle" : "circle", name).set("cells", canvas.names(List.of(end)));
      double size = look.get(Style.SIZE);
      CosmeticWriter.putShape(shape, look.get(Style.FILL), look.get(Style.BORDER), size, size);
      if (diamonds) {
        shape.put("angle", 45).put("isLLConstraint", true);
        twin.put("isLLConstraint", true);
      }
    }
  }

  void area(Area area, String name) {
    String color = CosmeticWriter.color(Catalogue.traits(area.type()).usualColor());
    twin("cage", name)
        .put("outlineC", color)
        .put("fontC", color)
        .set("cells", canvas.names(area.cells()));
  }

  void outside(Outside clue, String name) {
    text(clue.cell(), clue.kind() == Outside.Kind.X_SUM ? "◯" : "▯", 1.2, name);
    text(clue.cell(), clue.text().isEmpty() ? "-" : clue.text(), 0.7, name);
  }

  private void text(Cell cell, String value, double size, String name) {
    twin("text", name)
        .put("value", value)
        .put("fontC", "#000000")
        .put("size", size)
        .set("cells", canvas.names(List.of(cell)));
  }

  private ObjectNode twin(String key, String name) {
    ObjectNode twin = root.withArrayProperty(key).addObject();
    Json.putFilled(twin, "fromConstraint", name);
    return twin;
  }
}
