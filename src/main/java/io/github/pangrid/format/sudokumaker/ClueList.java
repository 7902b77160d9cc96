package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The constraints that hold a link's clues. Clues of one type and one look share a constraint. */
final class ClueList {
  private final List<ObjectNode> constraints = new ArrayList<>();

  /** The constraints that more clues may join, by all of their fields that are no list of clues. */
  private final Map<JsonNode, ObjectNode> open = new HashMap<>();

  /**
   * Clues that may lie over each other keep their order, so they join only within a run of one
   * type.
   */
  private final Map<JsonNode, ObjectNode> openInRun = new HashMap<>();

  private ConstraintType run = ConstraintType.GIVENS;

  /** What must come after all clues. */
  private final List<Runnable> last = new ArrayList<>();

  void add(ConstraintType type, ObjectNode constraint) {
    if (constraint.path("negative").isEmpty()) {
      join(type, constraint);
    } else {
      // A negative rule excuses only the clues of its own constraint, so it waits for them.
      addLast(type, constraint);
    }
  }

  void addLast(ConstraintType type, ObjectNode constraint) {
    last.add(() -> join(type, constraint));
  }

  /** To be called once all clues are added. */
  void finish() {
    last.forEach(Runnable::run);
  }

  private void join(ConstraintType type, ObjectNode constraint) {
    if (type != run) {
      openInRun.clear();
      run = type;
    }
    List<String> lists = type.form.lists;
    boolean anywhere = type.form == Form.PAIRS || type.design.equals(Design.CAGE);
    ObjectNode host =
        lists.isEmpty()
            ? null
            : (anywhere ? open : openInRun)
                .putIfAbsent(constraint.deepCopy().without(lists), constraint);
    if (host == null) {
      constraints.add(constraint);
    } else {
      lists.forEach(key -> host.withArrayProperty(key).addAll(Lenient.items(constraint.path(key))));
    }
  }

  /** Adds a constraint that no other may join. */
  void addApart(ObjectNode constraint) {
    openInRun.clear();
    constraints.add(constraint);
  }

  /** Cosmetic cages share a layer with cosmetic lines, and must be listed after those. */
  List<ObjectNode> list(boolean cosmeticCages) {
    return constraints.stream()
        .filter(
            each ->
                cosmeticCages == (each.path("type").asInt() == ConstraintType.COSMETIC_CAGE.number))
        .toList();
  }
}
