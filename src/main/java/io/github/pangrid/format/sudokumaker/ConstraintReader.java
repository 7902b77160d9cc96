package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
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
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads one of Sudoku Maker's constraints, by the number of its type. */
record ConstraintReader(
    JsonNode constraint, Ids ids, int digitCount, Findings found, FogReader fog) {
  private Looks looks() {
    return new Looks(constraint.path("style"));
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
      case 12 -> found.add(Global.ANTI_KING, Style.NONE);
      case 13 -> found.add(Global.ANTI_KNIGHT, Style.NONE);
      case 14 -> found.add(Global.DISJOINT_GROUPS, Style.NONE);
      case 15 -> found.add(Global.NON_CONSECUTIVE, Style.NONE);
      case 16 ->
          found.leaveOut("pangrid has no kind for global entropy, so the rules must state it");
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
      case 301, 304 -> found.each(constraint.path("cages"), cage -> cage(cage, type == 301));
      case 302 -> found.each(constraint.path("groups"), this::clones);
      case 303 ->
          found.each(
              constraint.path("clues"),
              clue ->
                  found.add(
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
      case 408 -> found.each(constraint.path("bulbsWithArrows"), this::arrow);
      case 409 -> lines("lines", Line.Kind.DOUBLE_ARROW, looks().withCircles(0.05));
      default -> unknown();
    }
  }

  private void readTheRest(int type) {
    switch (type) {
      case 500, 501, 502, 503, 504 ->
          found.each(
              constraint.path("clues"), clue -> outside(Outside.Kind.values()[type - 500], clue));
      case 600 -> area(Area.Kind.ROW_INDEXER, looks().indexer("#0080f955"));
      case 601 -> area(Area.Kind.COLUMN_INDEXER, looks().indexer("#f9000055"));
      case 1000 ->
          found.leaveOut(
              "it is program code, which pangrid never runs, so the rules must state it");
      case 2000 ->
          found.each(
              constraint.path("lines"),
              line -> found.draw(Cosmetics.line(line, constraint.path("style"))));
      case 2001 -> found.each(constraint.path("cages"), cage -> cage(cage, false));
      case 2002 ->
          found.each(
              constraint.path("symbols"),
              symbol -> found.draw(Cosmetics.symbol(symbol, constraint.path("params"))));
      case 2003 -> rowsAndColumns();
      case 4000 -> fog.readLights(constraint);
      case 4001 -> fog.readTriggers(constraint);
      default -> unknown();
    }
  }

  private void unknown() {
    found.leaveOut("its type is unknown");
  }

  private void diagonal(Cell from, Cell to) {
    found.add(new Diagonal(from, to), looks().line("#34bbe6", 0.02));
  }

  private void markers(Marker.Kind kind, Style style) {
    ids.cells(constraint.path("cells")).forEach(cell -> found.add(new Marker(kind, cell), style));
  }

  private void area(Area.Kind kind, Style style) {
    if (!constraint.path("cells").isEmpty()) {
      found.add(new Area(kind, ids.cells(constraint.path("cells"))), style);
    }
  }

  private void pairs(Pair.Kind kind, int usual, Set<String> usualNegative, Global negativeRule) {
    found.each(
        constraint.path("clues"),
        clue -> {
          List<Cell> cells = ids.besideEdge(clue.path("edge"));
          int value = Lenient.integer(clue.path("value"), usual);
          found.add(
              new Pair(kind, cells.get(0), cells.get(1), value == usual ? null : value),
              Style.NONE);
        });
    List<String> negative = Lenient.texts(constraint.path("negative"));
    if (negative.containsAll(usualNegative)) {
      found.add(negativeRule, Style.NONE);
    }
    if (!negative.isEmpty() && !Set.copyOf(negative).equals(usualNegative)) {
      found.leaveOut(
          "its clues are kept, but pangrid has no kind for the rule that all of "
              + String.join(", ", negative)
              + " are given");
    }
  }

  /**
   * @param kind null for a line that is only drawn
   */
  private void lines(String key, Line.@Nullable Kind kind, Style style) {
    found.each(
        constraint.path(key),
        line -> {
          if (kind == null) {
            found.draw(new Line(Line.Kind.PALINDROME, ids.cells(line), null), style);
          } else {
            found.add(new Line(kind, ids.cells(line), null), style);
          }
        });
  }

  private void whispers() {
    int least = Lenient.integer(constraint.path("minDifference"), 5);
    found.each(
        constraint.path("lines"),
        line ->
            found.add(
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
      found.add(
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
      found.add(new Clone(List.of(cells.get(0)), List.of(cells.get(i))), looks().fill("#00000033"));
    }
  }

  private void arrow(JsonNode arrow) {
    List<List<Cell>> lines =
        Lenient.items(arrow.path("arrows")).stream()
            .map(ids::cells)
            .filter(line -> line.size() > 1)
            .toList();
    found.add(new Arrow(ids.cells(arrow.path("bulbCells")), lines), looks().arrow());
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
    found.add(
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
      found.add(Groups.wholeBoard(ids.grid()), Style.NONE);
    }
    found.each(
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
          found.add(new Latin(from, to), Style.NONE);
        });
  }
}
