package io.github.pangrid.format.iss;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines and arrows. */
final class LineWords {
  /** No weight in a {@code Sum} may pass 100. */
  private static final int LONGEST_PILL = 3;

  /** The most that a {@code SumLine} takes. */
  private static final int LARGEST_RUN = 30;

  private LineWords() {}

  static void addTo(Words words) {
    add(words, Line.Kind.THERMOMETER, named("Thermo"));
    add(
        words,
        Line.Kind.SLOW_THERMOMETER,
        (script, line) -> script.relate("slow-thermo", (a, b) -> a <= b, List.of(line.cells())));
    add(words, Line.Kind.PALINDROME, named("Palindrome"));
    add(
        words,
        Line.Kind.BETWEEN,
        (script, line) -> line.cells().size() > 2 && script.say("Between", line.cells()));
    add(
        words,
        Line.Kind.DOUBLE_ARROW,
        (script, line) -> line.cells().size() > 2 && script.say("DoubleArrow", line.cells()));
    add(
        words,
        Line.Kind.LOCKOUT,
        (script, line) -> script.say("Lockout", digitCount(script) / 2, line.cells()));
    add(words, Line.Kind.RENBAN, (script, line) -> script.say("Renban", eachOnce(line)));
    add(
        words,
        Line.Kind.WHISPER,
        (script, line) ->
            script.say(
                "Whisper",
                requireNonNullElse(line.value(), (digitCount(script) + 1) / 2),
                line.cells()));
    add(words, Line.Kind.REGION_SUM, LineWords::regionSum);
    add(words, Line.Kind.ENTROPIC, LineWords::entropic);
    add(words, Line.Kind.MODULAR, (script, line) -> script.say("Modular", 3, line.cells()));
    add(words, Line.Kind.PARITY, (script, line) -> script.say("Modular", 2, line.cells()));
    add(
        words,
        Line.Kind.NABNER,
        (script, line) ->
            script.relateAll("nabner", (a, b) -> Math.abs(a - b) > 1, eachOnce(line)));
    add(words, Line.Kind.ZIPPER, named("Zipper"));
    add(words, Line.Kind.SEQUENCE, LineWords::sequence);
    words.add("arrow", Arrow.class, LineWords::arrow);
    addComposed(words);
  }

  /** The lines for which the solver has no word, and which are put together from others. */
  private static void addComposed(Words words) {
    add(
        words,
        Line.Kind.SAME_DIFFERENCE,
        (script, line) ->
            script.anyOf(
                IntStream.range(0, script.board().range().size()).boxed().toList(),
                (branch, step) ->
                    branch.relate(
                        "difference-" + step,
                        (a, b) -> Math.abs(a - b) == step,
                        List.of(line.cells()))));
    add(
        words,
        Line.Kind.BULBLESS_THERMOMETER,
        (script, line) ->
            script.anyOf(
                List.of(1, -1),
                (branch, way) ->
                    branch.relate(
                        "thermo",
                        (a, b) -> way * (b - a) >= requireNonNullElse(line.value(), 1),
                        List.of(line.cells()))));
    add(words, Line.Kind.SPLIT_PEA, LineWords::splitPea);
    add(words, Line.Kind.REGION_TOTAL, LineWords::regionTotal);
    words.add("sum-line", Line.class, LineWords::sumLine);
    words.add(
        "index-line",
        Line.class,
        (script, line) -> CellWords.index(script, line.cells(), line.cells()));
  }

  /** A line of one cell asks nothing. */
  private static void add(Words words, Line.Kind kind, Words.Word<Line> word) {
    words.add(
        kind.id(),
        Line.class,
        (script, line) -> line.cells().size() == 1 || word.write(script, line));
  }

  private static Words.Word<Line> named(String name) {
    return (script, line) -> script.say(name, line.cells());
  }

  private static int digitCount(Script script) {
    return script.board().values().size();
  }

  private static List<Cell> eachOnce(Line line) {
    return VariantWords.eachOnce(line.cells());
  }

  /** Each run of so many cells along a line. */
  static List<List<Cell>> stretches(List<Cell> cells, int span) {
    return IntStream.rangeClosed(span, cells.size())
        .mapToObj(end -> cells.subList(end - span, end))
        .toList();
  }

  private static boolean sequence(Script script, Line line) {
    stretches(line.cells(), 3).forEach(three -> script.say("Sum", "0_=_1_-2_1", three));
    return true;
  }

  /** ISS knows the three bands of 1 to 9 alone. */
  private static boolean entropic(Script script, Line line) {
    List<Integer> digits = script.board().values();
    int band = digits.size() / 3;
    if (digits.size() % 3 != 0 || !digits.equals(script.board().range())) {
      return false;
    }
    if (band == 3 && digits.get(0) == 1) {
      return script.say("Entropic", line.cells());
    }
    for (List<Cell> run : stretches(line.cells(), Math.min(3, line.cells().size()))) {
      script.relateAll(
          "entropic", (a, b) -> digits.indexOf(a) / band != digits.indexOf(b) / band, run);
    }
    return true;
  }

  private static boolean regionSum(Script script, Line line) {
    Board board = script.board();
    if (line.cells().stream().anyMatch(cell -> board.regionOf(cell) < 0)) {
      return false;
    }
    List<Cell> cells = opened(line.cells(), board);
    if (board.hasSudokuRegions()) {
      return script.say("RegionSumLine", cells);
    }
    List<List<Cell>> visits = new ArrayList<>();
    for (int start = 0, end = 1; end <= cells.size(); end++) {
      if (end == cells.size()
          || board.regionOf(cells.get(end)) != board.regionOf(cells.get(start))) {
        visits.add(cells.subList(start, end));
        start = end;
      }
    }
    return visits.size() == 1 || script.say("EqualSum", Script.joined(visits, "-"));
  }

  /** ISS knows no loop here, so one is cut where it leaves a region. */
  private static List<Cell> opened(List<Cell> line, Board board) {
    int last = line.size() - 1;
    if (!line.get(0).equals(line.get(last))) {
      return line;
    }
    List<Cell> cells = new ArrayList<>(line.subList(0, last));
    int home = board.regionOf(cells.get(0));
    Collections.rotate(
        cells, (int) -cells.stream().takeWhile(cell -> board.regionOf(cell) == home).count());
    return cells;
  }

  private static boolean regionTotal(Script script, Line line) {
    Map<Integer, List<Cell>> byRegion =
        new TreeMap<>(
            eachOnce(line).stream().collect(Collectors.groupingBy(script.board()::regionOf)));
    return !byRegion.containsKey(-1)
        && script.say("EqualSum", Script.joined(List.copyOf(byRegion.values()), "-"));
  }

  private static boolean sumLine(Script script, Line line) {
    int sum = requireNonNullElse(line.value(), 10);
    List<Cell> cells = line.cells();
    int last = cells.size() - 1;
    boolean closed = last > 0 && cells.get(0).equals(cells.get(last));
    return sum > 0
        && sum <= LARGEST_RUN
        && (closed
            ? script.say("SumLine", sum, cells.subList(0, last), "LOOP")
            : script.say("SumLine", sum, cells));
  }

  private static boolean splitPea(Script script, Line line) {
    String between = "_1".repeat(line.cells().size() - 2);
    return script.anyOf(
        List.of("0_=_-10" + between + "_-1", "0_=_-1" + between + "_-10"),
        (branch, weights) -> branch.say("Sum", weights, line.cells()));
  }

  private static boolean arrow(Script script, Arrow arrow) {
    List<Cell> bulb = arrow.bulb();
    if (bulb.size() > LONGEST_PILL || arrow.lines().isEmpty()) {
      return false;
    }
    for (List<Cell> line : arrow.lines()) {
      List<Cell> shaft = line.subList(1, line.size());
      if (bulb.size() == 1) {
        script.say("Arrow", bulb, shaft);
      } else if (isPill(bulb) && Collections.max(script.board().values()) <= 9) {
        script.say("PillArrow", bulb.size(), bulb, shaft);
      } else {
        script.say(
            "Sum",
            "0_=" + (bulb.size() == 2 ? "" : "_-100") + "_-10_-1" + "_1".repeat(shaft.size()),
            bulb,
            shaft);
      }
    }
    return true;
  }

  private static boolean isPill(List<Cell> bulb) {
    return IntStream.range(1, bulb.size())
        .allMatch(i -> bulb.get(i - 1).neighbors().contains(bulb.get(i)));
  }
}
