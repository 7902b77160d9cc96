package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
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
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * Reads one constraint into the draft, in the way that its type names.
 *
 * @param zeroIsEmpty as in the format's first version
 */
record ConstraintReader(
    ConstraintType type, JsonNode constraint, boolean zeroIsEmpty, Draft draft) {
  static void read(JsonNode constraint, boolean zeroIsEmpty, Draft draft) {
    if (Lenient.isTruthy(constraint.path("disabled"))) {
      return;
    }
    draft.begin(constraint);
    try {
      ConstraintType type =
          ConstraintType.numbered(Lenient.integer(constraint.path("type"), -1))
              .orElseThrow(() -> new IllegalArgumentException("its type is unknown"));
      type.reading.accept(new ConstraintReader(type, constraint, zeroIsEmpty, draft));
    } catch (IllegalArgumentException e) {
      draft.leaveOut(String.valueOf(e.getMessage()));
    }
    Limit.ELEMENTS.check((long) draft.annotations.size() + draft.marks.size());
  }

  private Style style() {
    return type.style.apply(new StyleReader(constraint.path("style")));
  }

  private void add(Clue clue) {
    draft.add(clue, style());
  }

  void each(String key, Consumer<JsonNode> reader) {
    draft.each(constraint.path(key), reader);
  }

  private boolean isSet(String flag) {
    return Lenient.isTruthy(constraint.path(flag));
  }

  private int digitCount() {
    Grid grid = draft.grid;
    return grid.digits().isEmpty() ? Math.max(grid.rows(), grid.cols()) : grid.digits().size();
  }

  void leaveToRules(String reason) {
    draft.leaveOut(reason + ", so the rules must state it");
  }

  void rule() {
    add(type.kind(Global.class));
  }

  /** A board has one set of regions. Those of a second are outlined, and are extra regions. */
  void regions() {
    JsonNode numbers = constraint.path("regions");
    if (!numbers.isArray()) {
      throw new IllegalArgumentException("it does not say which cells its regions have");
    }
    Map<Integer, List<Cell>> numbered = new TreeMap<>();
    int id = 0;
    for (Cell cell : draft.grid.cells()) {
      int number = Lenient.integer(numbers.path(id++), -1);
      numbered.computeIfAbsent(number, unused -> new ArrayList<>()).add(cell);
    }
    numbered.keySet().removeIf(number -> number < 0);
    Grid divided = draft.grid.withRegions(List.copyOf(numbered.values()));
    if (draft.grid.regions().isEmpty()) {
      draft.grid = divided;
      if (!numbered.isEmpty() && !isSet("solverIgnored")) {
        rule();
      }
      return;
    }
    BoardLines.regions(divided).forEach(lines -> draft.draw(new Mark(lines, Layer.GRID)));
    Style unfilled = Style.NONE.with(Style.FILL, Color.CLEAR);
    for (List<Cell> region : divided.regions()) {
      draft.add(new Area(Area.Kind.EXTRA_REGION, region), unfilled);
    }
  }

  void diagonal() {
    boolean rises = type == ConstraintType.RISING_DIAGONAL;
    Cell last = draft.grid.lastWithMargin();
    add(new Diagonal(new Cell(1, rises ? last.col() : 1), rises ? new Cell(last.row(), 1) : last));
  }

  void markers() {
    Style style = style();
    for (Cell cell : draft.ids.cells(constraint.path("cells"))) {
      draft.add(new Marker(type.kind(Marker.Kind.class), cell), style);
    }
  }

  void area() {
    Style style = style();
    JsonNode cells = constraint.path("cells");
    if (!cells.isEmpty()) {
      draft.add(new Area(type.kind(Area.Kind.class), draft.ids.cells(cells)), style);
    }
  }

  /** The negative rule holds where all clues with the values {@code allGiven} are given. */
  void pairs(int usualValue, Global negativeRule, String... allGiven) {
    each("clues", clue -> add(pair(clue, usualValue)));
    List<String> negative = Lenient.texts(constraint.path("negative"));
    if (negative.containsAll(Set.of(allGiven))) {
      add(negativeRule);
    }
    if (!negative.isEmpty() && !Set.copyOf(negative).equals(Set.of(allGiven))) {
      String rule = "the rule that all of " + String.join(", ", negative) + " are given";
      draft.leaveOut("its clues are kept, but pangrid has no kind for " + rule);
    }
  }

  private Pair pair(JsonNode clue, int usualValue) {
    List<Cell> cells = draft.ids.besideEdge(clue.path("edge"));
    int value = Lenient.integer(clue.path("value"), usualValue);
    Pair.Kind kind = type.kind(Pair.Kind.class);
    return new Pair(kind, cells.get(0), cells.get(1), value == usualValue ? null : value);
  }

  void quadruple(JsonNode clue) {
    List<Cell> cells = draft.ids.roundCorner(clue.path("corner"));
    add(new Quadruple(cells, Lenient.texts(clue.path("digits"))));
  }

  void lines() {
    addLines("lines", type.kind(Line.Kind.class));
  }

  void thermometers() {
    Line.Kind usual = type.kind(Line.Kind.class);
    addLines("thermometers", isSet("slow") ? Line.Kind.SLOW_THERMOMETER : usual);
  }

  void regionSums() {
    if (isSet("singleRegionTotals")) {
      drawLines();
    } else {
      lines();
    }
  }

  void whispers() {
    int least = Lenient.integer(constraint.path("minDifference"), 5);
    Integer value = least == LineEntry.usualWhisper(digitCount()) ? null : least;
    each("lines", line -> add(new Line(type.kind(Line.Kind.class), draft.ids.cells(line), value)));
  }

  void groupedLines() {
    int count = digitCount();
    if (groupsDigitsBy(digit -> digit % 2)) {
      addLines("lines", Line.Kind.PARITY);
    } else if (groupsDigitsBy(digit -> digit % 3)) {
      addLines("lines", Line.Kind.MODULAR);
    } else if (count % 3 == 0 && groupsDigitsBy(digit -> (digit - 1) * 3 / count)) {
      addLines("lines", Line.Kind.ENTROPIC);
    } else {
      drawLines();
    }
  }

  /** Each group is a mask with a bit for each of its digits. */
  private boolean groupsDigitsBy(UnaryOperator<Integer> groupOf) {
    Map<Integer, Integer> masks = new TreeMap<>();
    for (int digit = 1; digit <= digitCount(); digit++) {
      masks.merge(groupOf.apply(digit), 1 << digit, Integer::sum);
    }
    return Lenient.items(constraint.path("groups")).stream()
        .map(mask -> Lenient.integer(mask, 0))
        .collect(Collectors.toSet())
        .equals(Set.copyOf(masks.values()));
  }

  private void addLines(String key, Line.Kind kind) {
    Style style = style();
    each(key, line -> draft.add(new Line(kind, draft.ids.cells(line), null), style));
  }

  /** For lines whose rule has no kind. */
  private void drawLines() {
    Style style = style();
    Line.Kind bare = Line.Kind.PALINDROME;
    each("lines", line -> draft.draw(new Line(bare, draft.ids.cells(line), null), style));
  }

  void cage(JsonNode cage) {
    List<Cell> cells = draft.ids.cells(cage.path("cells"));
    String value = Lenient.text(cage.path("value"));
    Integer sum = Decimals.integer(value);
    if (FogLabels.isLabel(value)) {
      draft.fog.light(cells);
      draft.fog.light(PlayerFields.cells(value, draft.grid));
    } else if (type == ConstraintType.KILLER_CAGE) {
      String label = sum == null ? value : "";
      add(new Cage(cells, value.equals("0") ? null : sum, label, /* unique= */ true));
    } else {
      add(new Cage(cells, null, value, /* unique= */ false));
    }
  }

  /** A group's cells all hold one digit. */
  void clones(JsonNode group) {
    List<Cell> cells = draft.ids.cells(group);
    if (cells.size() == 1) {
      throw new IllegalArgumentException("the clone in " + cells.get(0) + " has no second cell");
    }
    cells.stream().skip(1).forEach(copy -> add(new Clone(cells.subList(0, 1), List.of(copy))));
  }

  void arrow(JsonNode arrow) {
    List<List<Cell>> lines =
        Lenient.items(arrow.path("arrows")).stream()
            .map(draft.ids::cells)
            .filter(line -> line.size() > 1)
            .toList();
    add(new Arrow(draft.ids.cells(arrow.path("bulbCells")), lines));
  }

  void outside() {
    each("clues", clue -> outsideClue(type.kind(Outside.Kind.class), clue));
  }

  private void outsideClue(Outside.Kind kind, JsonNode clue) {
    Integer value = clue.hasNonNull("value") ? Lenient.integer(clue.path("value"), 0) : null;
    boolean erased = zeroIsEmpty && !Lenient.isTruthy(clue.path("value"));
    if ((value == null && kind != Outside.Kind.LITTLE_KILLER)
        || (erased && kind != Outside.Kind.SANDWICH)) {
      return;
    }
    Cell cell = draft.ids.outer(clue.path("outerCell"));
    int diagonal = Lenient.integer(clue.path("diagonal"), 0);
    List<Heading> ways =
        diagonal == 0
            ? draft.grid.inward(cell).stream().toList()
            : diagonal > 0
                ? List.of(Heading.UP_RIGHT, Heading.DOWN_LEFT)
                : List.of(Heading.DOWN_RIGHT, Heading.UP_LEFT);
    for (Heading way : ways) {
      if (draft.grid.contains(way.from(cell))) {
        add(new Outside(kind, cell, way, value, ""));
        return;
      }
    }
    throw new IllegalArgumentException("its clue at " + cell + " looks at no cell");
  }

  void cosmeticLine(JsonNode points) {
    draft.draw(CosmeticReader.line(points, constraint.path("style")));
  }

  void cosmeticSymbol(JsonNode symbol) {
    draft.draw(CosmeticReader.symbol(symbol, constraint.path("params")));
  }

  void rowsAndColumns() {
    if (constraint.path("areas").isEmpty()) {
      add(Groups.wholeBoard(draft.grid));
    }
    each("areas", this::block);
  }

  private void block(JsonNode area) {
    ToIntFunction<String> number = key -> Lenient.integer(area.path(key), 0);
    Cell from = new Cell(number.applyAsInt("y") + 1, number.applyAsInt("x") + 1);
    Cell to = from.plus(number.applyAsInt("height") - 1, number.applyAsInt("width") - 1);
    if (!draft.grid.reachesAll(List.of(from, to))) {
      throw new IllegalArgumentException("its block is not on the board");
    }
    add(new Latin(from, to));
  }
}
