package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.model.Puzzle;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Constraints that are switched off: those that the setter put aside, and empty ones whose names
 * carry the puzzle's tags, for which the app has no field.
 */
final class Dormant {
  private static final String KEY = "disabledConstraints";
  private static final String TAG = "Tag: ";

  private Dormant() {}

  static boolean isDisabled(JsonNode constraint) {
    return Lenient.isTruthy(constraint.path("disabled"));
  }

  private static boolean isTag(JsonNode constraint) {
    String name = Lenient.text(constraint.path("name"));
    return name.startsWith(TAG) && constraint.equals(tag(name.substring(TAG.length())));
  }

  /** With its whole style, so that the app saves it as it is. */
  static ObjectNode tag(String tag) {
    ObjectNode constraint =
        ConstraintType.COSMETIC_CAGE.blank().put("name", TAG + tag).put("disabled", true);
    return constraint
        .set("cages", Json.array())
        .set("style", Design.CAGE.write(new Look(Look.BASE)));
  }

  static List<String> tags(Collection<JsonNode> constraints) {
    return constraints.stream()
        .filter(Dormant::isTag)
        .map(each -> Lenient.text(each.path("name")).substring(TAG.length()))
        .toList();
  }

  static Map<String, String> extras(Collection<JsonNode> constraints) {
    List<JsonNode> aside = putAside(constraints);
    return SudokuMaker.TARGET.asExtras(
        aside.isEmpty() ? Map.of() : Map.of(KEY, Json.array().addAll(aside)));
  }

  static List<JsonNode> putAside(Puzzle puzzle) {
    return putAside(Lenient.items(SudokuMaker.TARGET.extras(puzzle).path(KEY)));
  }

  private static List<JsonNode> putAside(Collection<JsonNode> constraints) {
    return constraints.stream()
        .filter(each -> isDisabled(each) && !isTag(each) && KeptConstraint.isWritable(each))
        .toList();
  }
}
