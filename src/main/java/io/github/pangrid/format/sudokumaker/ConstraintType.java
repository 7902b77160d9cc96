package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Variant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Sudoku Maker's constraints, for reading and for writing: the number of each, its form, its design
 * and its kinds of clue. A clue is written as the first type that can spell it.
 */
@SuppressWarnings("ImmutableEnumChecker") // Designs and kinds are values.
enum ConstraintType {
  GIVENS(0, Form.GIVENS),
  REGIONS(1, Form.REGIONS, Global.DISTINCT_REGIONS),
  FALLING_DIAGONAL(10, Form.DIAGONAL, Design.DIAGONAL),
  RISING_DIAGONAL(11, Form.DIAGONAL, Design.DIAGONAL),
  ANTI_KING(12, Form.RULE, Global.ANTI_KING),
  ANTI_KNIGHT(13, Form.RULE, Global.ANTI_KNIGHT),
  DISJOINT_GROUPS(14, Form.RULE, Global.DISJOINT_GROUPS),
  NON_CONSECUTIVE(15, Form.RULE, Global.NON_CONSECUTIVE),
  GLOBAL_ENTROPY(16, Form.GLOBAL_GROUPS),
  EVEN(100, Form.MARKERS, Design.PARITY, Marker.Kind.EVEN),
  ODD(101, Form.MARKERS, Design.PARITY, Marker.Kind.ODD),
  MAXIMUM(102, Form.MARKERS, Design.SHADE, Marker.Kind.MAXIMUM),
  MINIMUM(103, Form.MARKERS, Design.SHADE, Marker.Kind.MINIMUM),
  DIFFERENCE(200, Form.PAIRS, Pair.Kind.DIFFERENCE, Global.NON_CONSECUTIVE),
  RATIO(201, Form.PAIRS, Pair.Kind.RATIO, Global.NEGATIVE_RATIO),
  XV(202, Form.PAIRS, Pair.Kind.XV, Global.NEGATIVE_XV),
  THERMOMETER(
      300,
      Form.THERMOMETERS,
      Design.THERMOMETER,
      Line.Kind.THERMOMETER,
      Line.Kind.SLOW_THERMOMETER),
  KILLER_CAGE(301, Form.KILLER_CAGES, Design.CAGE),
  CLONE(302, Form.CLONES, Design.SHADE),
  QUADRUPLE(303, Form.QUADRUPLES),
  LOOK_AND_SAY_CAGE(304, Form.LOOK_AND_SAY_CAGES, Design.CAGE, Variant.Contents.Kind.LOOK_AND_SAY),
  EXTRA_REGION(305, Form.AREA, Design.EXTRA_REGION, Area.Kind.EXTRA_REGION),
  RENBAN(400, Form.LINES, Design.line("#f067f0"), Line.Kind.RENBAN),
  WHISPER(401, Form.WHISPERS, Design.line("#67f067"), Line.Kind.WHISPER),
  PALINDROME(402, Form.LINES, Design.line("#bbbbbb"), Line.Kind.PALINDROME),
  BETWEEN(403, Form.LINES, Design.BETWEEN, Line.Kind.BETWEEN),
  REGION_SUM(
      404, Form.REGION_SUMS, Design.line("#2ecbff"), Line.Kind.REGION_SUM, Line.Kind.REGION_TOTAL),
  SEQUENCE(405, Form.LINES, Design.line("#cccccc"), Line.Kind.SEQUENCE),
  ENTROPY_LINE(
      406,
      Form.GROUPED_LINES,
      Design.line("#ffccaa"),
      Line.Kind.PARITY,
      Line.Kind.MODULAR,
      Line.Kind.ENTROPIC),
  LOCKOUT(407, Form.LINES, Design.LOCKOUT, Line.Kind.LOCKOUT),
  ARROW(408, Form.ARROWS, Design.ARROW),
  DOUBLE_ARROW(409, Form.LINES, Design.DOUBLE_ARROW, Line.Kind.DOUBLE_ARROW),
  LITTLE_KILLER(500, Form.OUTSIDE, Design.LITTLE_KILLER, Outside.Kind.LITTLE_KILLER),
  SANDWICH(501, Form.OUTSIDE, Design.OUTSIDE, Outside.Kind.SANDWICH),
  X_SUM(502, Form.OUTSIDE, Design.OUTSIDE, Outside.Kind.X_SUM),
  SKYSCRAPER(503, Form.OUTSIDE, Design.OUTSIDE, Outside.Kind.SKYSCRAPER),
  NUMBERED_ROOM(504, Form.OUTSIDE, Design.OUTSIDE, Outside.Kind.NUMBERED_ROOM),
  ROW_INDEXER(600, Form.AREA, Design.tint("#0080f955"), Area.Kind.ROW_INDEXER),
  COLUMN_INDEXER(601, Form.AREA, Design.tint("#f9000055"), Area.Kind.COLUMN_INDEXER),
  CUSTOM(1000, Form.CODE),
  COSMETIC_LINE(2000, Form.COSMETIC_LINES),
  COSMETIC_CAGE(2001, Form.PLAIN_CAGES, Design.CAGE),
  COSMETIC_SYMBOL(2002, Form.COSMETIC_SYMBOLS),
  ROWS_AND_COLUMNS(2003, Form.ROWS_AND_COLUMNS),
  FOG_LIGHTS(4000, Form.FOG_LIGHTS),
  FOG_TRIGGERS(4001, Form.FOG_TRIGGERS);

  final int number;
  final Form form;
  final Design design;

  /** Empty where the form says all. */
  private final List<Named> kinds;

  ConstraintType(int number, Form form, Named... kinds) {
    this(number, form, Design.NONE, kinds);
  }

  ConstraintType(int number, Form form, Design design, Named... kinds) {
    this.number = number;
    this.form = form;
    this.design = design;
    this.kinds = List.of(kinds);
  }

  static Optional<ConstraintType> of(JsonNode constraint) {
    int number = Lenient.integer(constraint.path("type"), -1);
    return Stream.of(values()).filter(type -> type.number == number).findFirst();
  }

  <K extends Named> List<K> kinds(Class<K> family) {
    return kinds.stream().filter(family::isInstance).map(family::cast).toList();
  }

  <K extends Named> K kind(Class<K> family) {
    return kinds(family).get(0);
  }

  /** A constraint of this type that holds nothing yet. */
  ObjectNode blank() {
    return Json.object().put("type", number);
  }

  /** A constraint with this one clue and no style; empty if this type cannot hold it. */
  Optional<ObjectNode> spell(Clue clue, Board board) {
    // These two have no kind, and their forms know them.
    return kinds.isEmpty()
            || clue instanceof Variant.Mix
            || clue instanceof Variant.Neighbours
            || kinds.stream().anyMatch(kind -> kind.id().equals(clue.type()))
        ? form.spelling.apply(new Speller(this, board), clue)
        : Optional.empty();
  }
}
