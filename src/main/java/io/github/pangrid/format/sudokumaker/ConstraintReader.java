package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.geometry.Decimals;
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
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Reads one of Sudoku Maker's constraints, by the number of its type. */
record ConstraintReader(
    JsonNode constraint, PlaceIds ids, int digitCount, Draft draft, FogReader fog) {
  private StyleReader looks() {
    return new StyleReader(constraint.path("style"));
  }

  void read() {
    int type = Lenient.integer(constraint.path("type"), -1);
    switch (type / 100) {
      case 0, 1, 2 -> readRuleOrSpots(type);
      case 3, 4 -> readGroupsOrLines(type);
      default -> readTheRest(type);
    }
  }

  private void readRuleOrSpots(int type) {
    Grid grid = ids.grid();
    switch (type) {
      case 10 -> diagonal(new Cell(1, 1), new Cell(grid.rows(), grid.cols()));
      case 11 -> diagonal(new Cell(1, grid.cols()), new Cell(grid.rows(), 1));
      case 12 -> draft.add(Global.ANTI_KING, Style.NONE);
      case 13 -> draft.add(Global.ANTI_KNIGHT, Style.NONE);
      case 14 -> draft.add(Global.DISJOINT_GROUPS, Style.NONE);
      case 15 -> draft.add(Global.NON_CONSECUTIVE, Style.NONE);
      case 16 ->
          draft.leaveOut("pangrid has no kind for global entropy, so the rules must state it");
      case 100 -> markers(Marker.Kind.EVEN, looks().parity());
      case 101 -> markers(Marker.Kind.ODD, looks().parity());
      case 102 -> markers(Marker.Kind.MAXIMUM, looks().fill("#00000033"));
      case 103 -> markers(Marker.Kind.MINIMUM, looks().fill("#00000033"));
      case 200 -> pairs(Pair.Kind.DIFFERENCE, 1, Set.of("1"), Global.NON_CONSECUTIVE);
      case 201 -> pairs(Pair.Kind.RATIO, 2, Set.of("2"), Global.NEGATIVE_RATIO);
      case 202 -> pairs(Pair.Kind.XV, 0, Set.of("5", "10"), Global.NEGATIVE_XV);
      default -> unknown();
    }
  }

  private void readGroupsOrLines(int type) {
    switch (type) {
      case 300 ->
          lines(
              "thermometers",
              Lenient.isTruthy(constraint.path("slow"))
                  ? Line.Kind.SLOW_THERMOMETER
                  : Line.Kind.THERMOMETER,
              looks().thermometer());
      case 301, 304 -> draft.each(constraint.path("cages"), cage -> cage(cage, type == 301));
      case 302 -> draft.each(constraint.path("groups"), this::clones);
      case 303 ->
          draft.each(
              constraint.path("clues"),
              clue ->
                  draft.add(
                      new Quadruple(
                          ids.roundCorner(clue.path("corner")), Lenient.texts(clue.path("digits"))),
                      Style.NONE));
      case 305 -> area(Area.Kind.EXTRA_REGION, looks().extraRegion());
      case 400 -> lines("lines", Line.Kind.RENBAN, looks().line("#f067f0", 0.15));
      case 401 -> whispers();
      case 402 -> lines("lines", Line.Kind.PALINDROME, looks().line("#bbbbbb", 0.15));
      case 403 -> lines("lines", Line.Kind.BETWEEN, looks().withCircles(0.1));
      case 404 ->
          lines(
              "lines",
              Lenient.isTruthy(constraint.path("singleRegionTotals")) ? null : Line.Kind.REGION_SUM,
              looks().line("#2ecbff", 0.15));
      case 405 -> lines("lines", Line.Kind.SEQUENCE, looks().line("#cccccc", 0.15));
      case 406 -> lines("lines", groupedKind(), looks().line("#ffccaa", 0.15));
      case 407 -> lines("lines", Line.Kind.LOCKOUT, looks().lockout());
      case 408 -> draft.each(constraint.path("bulbsWithArrows"), this::arrow);
      case 409 -> lines("lines", Line.Kind.DOUBLE_ARROW, looks().withCircles(0.05));
      default -> unknown();
    }
  }

  private void readTheRest(int type) {
    switch (type) {
      case 500, 501, 502, 503, 504 ->
          draft.each(
              constraint.path("clues"), clue -> outside(Outside.Kind.values()[type - 500], clue));
      case 600 -> area(Area.Kind.ROW_INDEXER, looks().indexer("#0080f955"));
      case 601 -> area(Area.Kind.COLUMN_INDEXER, looks().indexer("#f9000055"));
      case 1000 ->
          draft.leaveOut(
              "it is program code, which pangrid never runs, so the rules must state it");
      case 2000 ->
          draft.each(
              constraint.path("lines"),
              line -> draft.draw(CosmeticReader.line(line, constraint.path("style"))));
      case 2001 -> draft.each(constraint.path("cages"), cage -> cage(cage, false));
      case 2002 ->
          draft.each(
              constraint.path("symbols"),
              symbol -> draft.draw(CosmeticReader.symbol(symbol, constraint.path("params"))));
      case 2003 -> rowsAndColumns();
      case 4000 -> fog.readLights(constraint);
      case 4001 -> fog.readTriggers(constraint);
      default -> unknown();
    }
  }

  private void unknown() {
    draft.leaveOut("its type is unknown");
  }

  private void diagonal(Cell from, Cell to) {
    draft.add(new Diagonal(from, to), looks().line("#34bbe6", 0.02));
  }

  private void markers(Marker.Kind kind, Style style) {
    ids.cells(constraint.path("cells")).forEach(cell -> draft.add(new Marker(kind, cell), style));
  }

  private void area(Area.Kind kind, Style style) {
    if (!constraint.path("cells").isEmpty()) {
      draft.add(new Area(kind, ids.cells(constraint.path("cells"))), style);
    }
  }

  private void pairs(Pair.Kind kind, int usual, Set<String> usualNegative, Global negativeRule) {
    draft.each(
        constraint.path("clues"),
        clue -> {
          List<Cell> cells = ids.besideEdge(clue.path("edge"));
          int value = Lenient.integer(clue.path("value"), usual);
          draft.add(
              new Pair(kind, cells.get(0), cells.get(1), value == usual ? null : value),
              Style.NONE);
        });
    List<String> negative = Lenient.texts(constraint.path("negative"));
    if (negative.containsAll(usualNegative)) {
      draft.add(negativeRule, Style.NONE);
    }
    if (!negative.isEmpty() && !Set.copyOf(negative).equals(usualNegative)) {
      draft.leaveOut(
          "its clues are kept, but pangrid has no kind for the rule that all of "
              + String.join(", ", negative)
              + " are given");
    }
  }

  /**
   * @param kind null for a line that is only drawn
   */
  private void lines(String key, Line.@Nullable Kind kind, Style style) {
    draft.each(
        constraint.path(key),
        line -> {
          if (kind == null) {
            draft.draw(new Line(Line.Kind.PALINDROME, ids.cells(line), null), style);
          } else {
            draft.add(new Line(kind, ids.cells(line), null), style);
          }
        });
  }

  private void whispers() {
    int least = Lenient.integer(constraint.path("minDifference"), 5);
    draft.each(
        constraint.path("lines"),
        line ->
            draft.add(
                new Line(
                    Line.Kind.WHISPER,
                    ids.cells(line),
                    least == LineEntry.usualWhisper(digitCount) ? null : least),
                looks().line("#67f067", 0.15)));
  }

  /** The kind of line whose groups of digits these are, if there is one. */
  private Line.@Nullable Kind groupedKind() {
    Set<Integer> groups =
        Lenient.items(constraint.path("groups")).stream()
            .map(mask -> Lenient.integer(mask, 0))
            .collect(Collectors.toSet());
    if (groups.equals(masks(digit -> digit % 2))) {
      return Line.Kind.PARITY;
    }
    if (groups.equals(masks(digit -> digit % 3))) {
      return Line.Kind.MODULAR;
    }
    return digitCount % 3 == 0 && groups.equals(masks(digit -> (digit - 1) * 3 / digitCount))
        ? Line.Kind.ENTROPIC
        : null;
  }

  private Set<Integer> masks(UnaryOperator<Integer> groupOf) {
    return Set.copyOf(
        IntStream.rangeClosed(1, digitCount)
            .boxed()
            .collect(Collectors.toMap(groupOf, digit -> 1 << digit, Integer::sum))
            .values());
  }

  private void cage(JsonNode cage, boolean killer) {
    List<Cell> cells = ids.cells(cage.path("cells"));
    String value = Lenient.text(cage.path("value"));
    Integer sum = Decimals.integer(value);
    if (FogLabels.isLabel(value)) {
      fog.light(cells);
      fog.light(PlayerFields.cells(value, ids.grid()));
    } else {
      draft.add(
          killer
              ? new Cage(cells, value.equals("0") ? null : sum, sum == null ? value : "", true)
              : new Cage(cells, null, value, false),
          looks().cage());
    }
  }

  /** A group's cells all hold one digit. */
  private void clones(JsonNode group) {
    List<Cell> cells = ids.cells(group);
    if (cells.size() == 1) {
      throw new IllegalArgumentException("the clone in " + cells.get(0) + " has no second cell");
    }
    for (int i = 1; i < cells.size(); i++) {
      draft.add(new Clone(List.of(cells.get(0)), List.of(cells.get(i))), looks().fill("#00000033"));
    }
  }

  private void arrow(JsonNode arrow) {
    List<List<Cell>> lines =
        Lenient.items(arrow.path("arrows")).stream()
            .map(ids::cells)
            .filter(line -> line.size() > 1)
            .toList();
    draft.add(new Arrow(ids.cells(arrow.path("bulbCells")), lines), looks().arrow());
  }

  private void outside(Outside.Kind kind, JsonNode clue) {
    if (!clue.hasNonNull("value") && kind != Outside.Kind.LITTLE_KILLER) {
      return;
    }
    Cell cell = ids.outer(clue.path("outerCell"));
    int diagonal = Lenient.integer(clue.path("diagonal"), 0);
    List<Heading> ways =
        diagonal == 0
            ? ids.grid().inward(cell).stream().toList()
            : diagonal > 0
                ? List.of(Heading.UP_RIGHT, Heading.DOWN_LEFT)
                : List.of(Heading.DOWN_RIGHT, Heading.UP_LEFT);
    Heading way =
        ways.stream()
            .filter(heading -> ids.grid().contains(heading.from(cell)))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("its clue at " + cell + " looks at no cell"));
    draft.add(
        new Outside(
            kind,
            cell,
            way,
            clue.hasNonNull("value") ? Lenient.integer(clue.path("value"), 0) : null,
            ""),
        looks().outside());
  }

  private void rowsAndColumns() {
    if (constraint.path("areas").isEmpty()) {
      draft.add(Groups.wholeBoard(ids.grid()), Style.NONE);
    }
    draft.each(
        constraint.path("areas"),
        area -> {
          Cell from =
              new Cell(
                  Lenient.integer(area.path("y"), 0) + 1, Lenient.integer(area.path("x"), 0) + 1);
          Cell to =
              from.plus(
                  Lenient.integer(area.path("height"), 0) - 1,
                  Lenient.integer(area.path("width"), 0) - 1);
          if (!ids.grid().reachesAll(List.of(from, to))) {
            throw new IllegalArgumentException("its block is not on the board");
          }
          draft.add(new Latin(from, to), Style.NONE);
        });
  }

  static void read(JsonNode constraint, boolean zeroIsEmpty, Draft draft) {
    int type = Lenient.integer(constraint.path("type"), -1);
    if (Lenient.isTruthy(constraint.path("disabled")) || type == 0) {
      return;
    }
    draft.begin(constraint);
    if (zeroIsEmpty && type != 501 && type / 100 == 5) {
      dropZeroClues(constraint);
    }
    Grid grid = draft.grid;
    int digitCount =
        grid.digits().isEmpty() ? Math.max(grid.rows(), grid.cols()) : grid.digits().size();
    try {
      if (type == 1) {
        draft.grid = withRegions(grid, constraint, draft);
      } else {
        new ConstraintReader(constraint, draft.ids, digitCount, draft, draft.fog).read();
      }
    } catch (IllegalArgumentException e) {
      draft.leaveOut(String.valueOf(e.getMessage()));
    }
    Limit.ELEMENTS.check((long) draft.annotations.size() + draft.marks.size());
  }

  private static void dropZeroClues(JsonNode constraint) {
    if (constraint.path("clues") instanceof ArrayNode clues) {
      clues.removeIf(clue -> !Lenient.isTruthy(clue.path("value")));
    }
  }

  /** A board has one set of regions. Those of a second are outlined, and are extra regions. */
  private static Grid withRegions(Grid grid, JsonNode constraint, Draft draft) {
    if (!constraint.path("regions").isArray()) {
      throw new IllegalArgumentException("it does not say which cells its regions have");
    }
    Map<Integer, List<Cell>> numbered = new TreeMap<>();
    List<Cell> cells = grid.cells();
    for (int id = 0; id < cells.size(); id++) {
      numbered
          .computeIfAbsent(
              Math.max(-1, Lenient.integer(constraint.path("regions").path(id), -1)),
              unused -> new ArrayList<>())
          .add(cells.get(id));
    }
    numbered.remove(-1);
    Grid divided = grid.withRegions(List.copyOf(numbered.values()));
    boolean binding = !numbered.isEmpty() && !Lenient.isTruthy(constraint.path("solverIgnored"));
    if (grid.regions().isEmpty()) {
      if (binding) {
        draft.add(Global.DISTINCT_REGIONS, Style.NONE);
      }
      return divided;
    }
    BoardLines.regions(divided).forEach(lines -> draft.draw(new Mark(lines, Layer.GRID)));
    divided
        .regions()
        .forEach(
            region ->
                draft.add(
                    new Area(Area.Kind.EXTRA_REGION, region),
                    Style.NONE.with(Style.FILL, Color.CLEAR)));
    return grid;
  }
}
