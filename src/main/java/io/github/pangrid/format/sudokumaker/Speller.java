package io.github.pangrid.format.sudokumaker;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.Json;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Variant;
import io.github.pangrid.model.Variant.Neighbours;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;

/** Spells one clue as a constraint of one type, in the way that its form names. */
record Speller(ConstraintType type, Board board) {
  /** The app spells these like an XV rule or a modular line, so only a name tells them apart. */
  static final String BAN = "Forbidden neighbours";

  static final String MIXED_LINE = "Mixed line";

  /**
   * The values of the clues that show no number, which are those that the negative rule is about.
   */
  static List<Integer> plainValues(Pair.Kind kind) {
    return kind == Pair.Kind.XV ? List.of(5, 10) : List.of(kind == Pair.Kind.RATIO ? 2 : 1);
  }

  /** The rule that all clues with these values are given. */
  private static ObjectNode negative(ConstraintType type, Collection<Integer> values) {
    return type.blank()
        .set("clues", Json.array())
        .set("negative", Json.array(values, IntNode::valueOf));
  }

  /** The rule that no neighbours have these values, but at the clues that show them. */
  static Neighbours ban(Pair.Kind kind, Collection<Integer> values) {
    Measure measure =
        switch (kind) {
          case XV -> Measure.SUM;
          case RATIO -> Measure.RATIO;
          default -> Measure.DIFFERENCE;
        };
    return new Neighbours(
        Neighbours.Reach.SIDE,
        new Condition(measure, Condition.Test.LISTED, List.copyOf(values), /* denied= */ true),
        kind == Pair.Kind.XV ? List.of("xv") : List.of("difference", "ratio"));
  }

  Optional<ObjectNode> forbidden(Neighbours rule) {
    Pair.Kind kind = type.kind(Pair.Kind.class);
    List<Integer> values = rule.condition().numbers();
    if (values.isEmpty()
        || !(kind == Pair.Kind.XV
            ? plainValues(kind).containsAll(values)
            : values.get(0) >= plainValues(kind).get(0))) {
      return Optional.empty();
    }
    Neighbours ban = ban(kind, values);
    ObjectNode constraint = negative(type, values);
    boolean exemptsTheSame =
        rule.unless().equals(ban.unless())
            || (rule.unless().isEmpty()
                && !(kind == Pair.Kind.XV ? board.hasLetters() : board.hasDots()));
    return onlyIf(
        exemptsTheSame && rule.reach() == ban.reach() && rule.condition().equals(ban.condition()),
        rule.unless().isEmpty() ? constraint.put("name", BAN) : constraint);
  }

  private ArrayNode ids(List<Cell> cells) {
    return board.ids().ids(cells);
  }

  private ObjectNode with(String key, JsonNode item) {
    return type.blank().set(key, Json.array().add(item));
  }

  private static Optional<ObjectNode> onlyIf(boolean possible, ObjectNode constraint) {
    return possible ? Optional.of(constraint) : Optional.empty();
  }

  /** Dots are exceptions to our non-consecutive rule, but not to the app's. */
  Optional<ObjectNode> rule(Global rule) {
    return onlyIf(rule != Global.NON_CONSECUTIVE || !board.hasDots(), type.blank());
  }

  Optional<ObjectNode> rowsAndColumns(Latin block) {
    return onlyIf(block.equals(Groups.wholeBoard(board.grid())), type.blank());
  }

  Optional<ObjectNode> diagonal(Diagonal diagonal) {
    int length = diagonal.cells().size();
    boolean whole = length == board.grid().rows() && length == board.grid().cols();
    return onlyIf(
        whole && diagonal.rises() == (type == ConstraintType.RISING_DIAGONAL), type.blank());
  }

  Optional<ObjectNode> marker(Marker marker) {
    return Optional.of(type.blank().set("cells", ids(marker.cells())));
  }

  Optional<ObjectNode> area(Area area) {
    return Optional.of(type.blank().set("cells", ids(area.cells())));
  }

  Optional<ObjectNode> allGiven(Global rule) {
    return Optional.of(negative(type, plainValues(type.kind(Pair.Kind.class))));
  }

  Optional<ObjectNode> pair(Pair pair) {
    List<Integer> plain = plainValues(pair.kind());
    int value = requireNonNullElse(pair.value(), plain.size() == 1 ? plain.get(0) : 0);
    boolean shown = pair.kind() == Pair.Kind.XV ? plain.contains(value) : value >= plain.get(0);
    ObjectNode dot =
        Json.object()
            .put("value", value)
            .put("edge", board.ids().edgeId(pair.first(), pair.second()));
    return onlyIf(
        shown && pair.first().neighbors().contains(pair.second()),
        with("clues", dot).set("negative", Json.array()));
  }

  Optional<ObjectNode> quadruple(Quadruple quadruple) {
    List<String> digits = quadruple.digits();
    ObjectNode clue = Json.object().put("corner", board.ids().cornerId(quadruple.cells().get(0)));
    return onlyIf(
        digits.size() <= 4 && digits.stream().allMatch(digit -> digit.matches("[0-9]")),
        with("clues", clue.set("digits", Json.array(digits, Json::digit))));
  }

  /** A sum of 0 stands for none. */
  Optional<ObjectNode> killerCage(Cage cage) {
    return onlyIf(
        cage.unique() && cage.label().isEmpty() && (cage.sum() == null || cage.sum() > 0),
        with("cages", cage(cage.cells()).put("value", requireNonNullElse(cage.sum(), 0))));
  }

  /** The rows and columns of a part of the board are killer cages without sums. */
  Optional<ObjectNode> block(Latin block) {
    ArrayNode cages = Json.array(block.groups(), cells -> cage(cells).put("value", 0));
    String name = "Rows and columns from " + block.from() + " to " + block.to();
    return onlyIf(
        !block.equals(Groups.wholeBoard(board.grid())),
        type.blank().put("name", name).set("cages", cages));
  }

  Optional<ObjectNode> plainCage(Cage cage) {
    return onlyIf(
        !cage.unique() && cage.sum() == null,
        with("cages", cage(cage.cells()).put("value", FogLabels.escape(cage.label()))));
  }

  private ObjectNode cage(List<Cell> cells) {
    return Json.object().set("cells", ids(cells));
  }

  Optional<ObjectNode> copy(Clone clone) {
    ArrayNode groups = Json.array();
    for (int i = 0; i < clone.copy().size(); i++) {
      groups.add(ids(List.of(clone.original().get(i), clone.copy().get(i))));
    }
    return Optional.of(type.blank().set("groups", groups));
  }

  Optional<ObjectNode> line(Line line) {
    return Optional.of(with("lines", ids(line.cells())));
  }

  Optional<ObjectNode> thermometer(Line line) {
    return Optional.of(
        with("thermometers", ids(line.cells()))
            .put("slow", line.kind() == Line.Kind.SLOW_THERMOMETER));
  }

  Optional<ObjectNode> whisper(Line line) {
    return line(line)
        .map(
            each ->
                each.put("minDifference", requireNonNullElse(line.value(), board.usualWhisper())));
  }

  Optional<ObjectNode> regionSum(Line line) {
    return line(line)
        .map(
            each ->
                line.kind() == Line.Kind.REGION_TOTAL
                    ? each.put("singleRegionTotals", true)
                    : each);
  }

  Optional<ObjectNode> lookAndSayCage(Variant.Contents clue) {
    String label = clue.digits().stream().map(Object::toString).collect(Collectors.joining());
    return onlyIf(
        clue.form() == Variant.Form.CAGE && label.length() == clue.digits().size(),
        with("cages", cage(clue.cells()).put("value", label)));
  }

  Optional<ObjectNode> mixedBlocks(Variant.Mix mix) {
    return withGroups(type.blank(), mix).filter(unused -> mix.cells().isEmpty());
  }

  private static Optional<ObjectNode> withGroups(ObjectNode constraint, Variant.Mix mix) {
    return onlyIf(
        mix.groups().stream().flatMap(List::stream).allMatch(DigitRange::hasBit),
        constraint.set(
            "groups", Json.array(mix.groups(), group -> IntNode.valueOf(DigitRange.mask(group)))));
  }

  Optional<ObjectNode> mixedLine(Variant.Mix mix) {
    return withGroups(with("lines", ids(mix.cells())).put("name", MIXED_LINE), mix)
        .filter(unused -> !mix.cells().isEmpty());
  }

  Optional<ObjectNode> groupedLine(Line line) {
    List<Integer> groups = board.digits().groups(line.kind());
    return onlyIf(
        !groups.isEmpty(),
        with("lines", ids(line.cells())).set("groups", Json.array(groups, IntNode::valueOf)));
  }

  Optional<ObjectNode> arrow(Arrow arrow) {
    ObjectNode clue = Json.object().set("bulbCells", ids(arrow.bulb()));
    return Optional.of(
        with("bulbsWithArrows", clue.set("arrows", Json.array(arrow.lines(), this::ids))));
  }

  /** The app discards a clue that has no number. */
  Optional<ObjectNode> outside(Outside clue) {
    Heading way = clue.direction();
    int diagonal = PlaceIds.diagonalOf(way);
    if (clue.value() == null
        || board.holds(clue.cell())
        || (!way.isDiagonal() && clue.kind() == Outside.Kind.LITTLE_KILLER)
        || !board.ids().inward(clue.cell(), diagonal).equals(Optional.of(way))) {
      return Optional.empty();
    }
    ObjectNode number =
        Json.object().put("value", clue.value()).put("outerCell", board.ids().outerId(clue.cell()));
    return Optional.of(with("clues", diagonal == 0 ? number : number.put("diagonal", diagonal)));
  }
}
