package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Clue.Custom;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A constraint that pangrid has no kind for, such as one of program code. It is held as data, in an
 * annotation that only this format can write. The code is never run.
 */
final class KeptConstraint {

  /** What cuts the rows and columns down, in code that a setter has changed. */
  private static final Pattern NARROWING =
      Pattern.compile("\\.(slice|splice|filter|take|drop|shift|pop)\\s*\\(|\\b(continue|break)\\b");

  private KeptConstraint() {}

  /** For a constraint of a known type. */
  static Custom of(JsonNode constraint) {
    ObjectNode unnamed = ((ObjectNode) constraint).deepCopy().without("name");
    String own = ownName(constraint);
    return new Custom(
        SudokuMaker.TARGET.id(), own.isEmpty() ? usualName(unnamed) : own, Json.write(unnamed));
  }

  /** Empty if it is another tool's, or the app would refuse it. */
  static Optional<ObjectNode> constraint(Custom clue) {
    if (!(clue.tool().equals(SudokuMaker.TARGET.id())
        && Json.parse(clue.definition()) instanceof ObjectNode constraint
        && isWritable(constraint))) {
      return Optional.empty();
    }
    return Optional.of(
        of(constraint).name().equals(clue.name())
            ? constraint
            : constraint.put("name", clue.name()));
  }

  /** Empty if the setter gave it none. */
  static String ownName(JsonNode constraint) {
    return Lenient.text(
        (constraint.has("name") ? constraint : constraint.path("definition")).path("name"));
  }

  private static String usualName(JsonNode constraint) {
    ConstraintType type = ConstraintType.of(constraint).orElseThrow();
    String name = type.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return type.form == Form.PAIRS
        ? "negative "
            + name
            + " of "
            + String.join(", ", Lenient.texts(constraint.path("negative")))
        : name;
  }

  /** One unknown type, or a symbol that is no list, makes the app refuse the whole link. */
  static boolean isWritable(JsonNode constraint) {
    return constraint.path("type").isNumber()
        && ConstraintType.of(constraint).isPresent()
        && Lenient.items(constraint.path("symbols")).stream().allMatch(JsonNode::isArray);
  }

  /**
   * Whether it is the code that the app gives a custom grid from format 1.6.0 on. The name is not
   * enough: setters keep it when they confine the rule to a part of the board.
   */
  static boolean isRowsAndColumns(JsonNode constraint) {
    JsonNode definition = constraint.path("definition");
    String code = Lenient.text(definition.at("/backend/code"));
    return Lenient.text(definition.path("name")).equals("Rows & Columns")
        && definition.path("input").isEmpty()
        && definition.path("components").isEmpty()
        && code.contains("getAllRows()")
        && code.contains("getAllColumns()")
        && !NARROWING.matcher(code).find();
  }
}
