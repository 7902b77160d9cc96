package io.github.pangrid.inspect;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.inspect.Difference.Part;
import io.github.pangrid.inspect.Difference.Side;
import io.github.pangrid.inspect.Scene.Role;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Solution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares puzzles as a solver would: each tool's own way to draw or store a clue is no difference.
 */
public final class Diff {
  private static final List<Metadata.Field> TEXTS =
      List.of(
          Metadata.Field.TITLE,
          Metadata.Field.AUTHOR,
          Metadata.Field.RULES,
          Metadata.Field.SUCCESS_MESSAGE);

  private final Puzzle a;
  private final Puzzle b;
  private final Cell shift;

  private final Scene sceneOfA;
  private final Scene sceneOfB;
  private @Nullable DrawingDiff drawing;
  private final List<Difference> found = new ArrayList<>();

  /**
   * @param shift how many rows and columns further on everything lies in {@code b}
   */
  Diff(Puzzle a, Puzzle b, Cell shift) {
    this.a = a;
    this.b = b;
    this.shift = shift;

    sceneOfA = Scene.of(a, moved(Scene.shownFacts(b), this::inA));
    sceneOfB = Scene.of(b, moved(Scene.shownFacts(a), this::inB));
  }

  /** Painting takes most of the time, and is often not needed. */
  private DrawingDiff drawing() {
    if (drawing == null) {
      drawing = new DrawingDiff(a, sceneOfA, sceneOfB, new Point(shift.col(), shift.row()));
    }
    return drawing;
  }

  /** Empty if the two are one puzzle. */
  public static List<Difference> between(Puzzle a, Puzzle b) {
    return new Diff(a, b, new Cell(0, 0)).differences();
  }

  List<Difference> differences() {
    Stream<Difference> drawn =
        patches().stream()
            .filter(patch -> patch.coat().role() != Role.SHARED_CLUE)
            .map(this::of)
            .distinct();
    return Stream.concat(inMeaning().stream(), drawn)
        .sorted(Comparator.comparing(Difference::part))
        .toList();
  }

  List<Difference> inMeaning() {
    found.clear();
    texts();
    grid();
    entries(
        Part.GIVENS,
        "given",
        givensUnlessDrawn(a, b, Side.B),
        moved(givensUnlessDrawn(b, a, Side.A)));
    facts(Part.ANNOTATIONS, meaning(a), meaning(b));
    facts(
        Part.FOG,
        fogFacts(a, cell -> cell, cell -> b.grid().reaches(inB(cell))),
        fogFacts(b, this::inA, cell -> a.grid().reaches(inA(cell))));
    solution();
    return List.copyOf(found);
  }

  /** Without the givens that are a difference in meaning already. */
  List<Patch> patches() {
    if (shift.equals(new Cell(0, 0)) && sceneOfA.figures().equals(sceneOfB.figures())) {
      return List.of();
    }
    return drawing().patches().stream()
        .filter(patch -> patch.coat().role() != Role.GIVEN || isGivenInBoth(patch.places().get(0)))
        .toList();
  }

  private boolean isGivenInBoth(Point place) {
    Cell cell = Cell.containing(place);
    String given = a.givens().get(cell);
    return given != null && given.equals(b.givens().get(inB(cell)));
  }

  Difference of(Patch patch) {
    List<Cell> cells = patch.places().stream().map(Cell::containing).distinct().sorted().toList();
    return Difference.onlyIn(
        patch.side(),
        Part.DRAWING,
        patch.name(),
        a.grid().isSquare() ? cells : List.of(),
        patch.describe());
  }

  private Cell inB(Cell ofA) {
    return ofA.plus(shift.row(), shift.col());
  }

  private Cell inA(Cell ofB) {
    return ofB.plus(-shift.row(), -shift.col());
  }

  private Map<Cell, String> moved(Map<Cell, String> ofB) {
    Map<Cell, String> entries = new HashMap<>();
    ofB.forEach((cell, entry) -> entries.put(inA(cell), entry));
    return entries;
  }

  private static Set<Fact> moved(Set<Fact> facts, UnaryOperator<Cell> move) {
    return facts.stream()
        .map(fact -> new Fact(fact.type(), fact.cells().stream().map(move).toList(), fact.detail()))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private void texts() {
    for (Metadata.Field field : TEXTS) {
      value(Part.TEXT, field.id(), List.of(), a.metadata().get(field), b.metadata().get(field));
    }
  }

  private void grid() {
    value(Part.GRID, "board", List.of(), board(a.grid()), board(b.grid()));
    facts(Part.GRID, parts(a.grid()), parts(b.grid()));
  }

  private static Set<Fact> parts(Grid grid) {
    Set<Fact> facts = new LinkedHashSet<>();
    grid.holes().forEach(hole -> facts.add(new Fact("hole", List.of(hole), "")));
    grid.regions().forEach(region -> facts.add(new Fact("region", region, "")));
    return facts;
  }

  private static String board(Grid grid) {
    return grid.isSquare()
        ? grid.describe()
        : grid.describe() + " of " + grid.cells().size() + " cells";
  }

  /** One tool's given may be a text in another, which a solver cannot tell from it. */
  private Map<Cell, String> givensUnlessDrawn(Puzzle own, Puzzle other, Side otherSide) {
    Map<Cell, String> givens = new HashMap<>(own.givens());
    own.givens()
        .forEach(
            (cell, digit) -> {
              Cell there = otherSide == Side.A ? inA(cell) : inB(cell);
              if (!other.givens().containsKey(there)
                  && drawing()
                      .shows(
                          otherSide, Text.of(digit, own.grid().center(cell), 0.7, Color.BLACK))) {
                givens.remove(cell);
              }
            });
    return givens;
  }

  /** Shading without a meaning is compared as drawing. */
  private static Set<Fact> meaning(Puzzle puzzle) {
    Set<Fact> facts = Facts.of(puzzle);
    facts.removeIf(fact -> fact.type().equals("shading") && fact.detail().isEmpty());
    return facts;
  }

  private void solution() {
    if (a.solution().isEmpty() != b.solution().isEmpty()) {
      Side side = a.solution().isEmpty() ? Side.B : Side.A;
      found.add(Difference.onlyIn(side, Part.SOLUTION, "solution", List.of(), ""));
      return;
    }
    entries(
        Part.SOLUTION,
        "digit",
        entered(a.solution().digits()),
        entered(moved(b.solution().digits())));
    facts(Part.SOLUTION, drawnAnswer(a), drawnAnswer(b));
  }

  private Map<Cell, String> entered(Map<Cell, String> answer) {
    Map<Cell, String> entered = new HashMap<>(answer);
    entered.keySet().removeAll(a.givens().keySet());
    entered.keySet().removeAll(moved(b.givens()).keySet());
    // SudokuPad keeps an answer in small letters, and shows it in capitals.
    Set<String> digits = Set.copyOf(entered.values());
    if (digits.stream().map(digit -> digit.toUpperCase(Locale.ROOT)).distinct().count()
        == digits.size()) {
      entered.replaceAll((cell, digit) -> digit.toUpperCase(Locale.ROOT));
    }
    return entered;
  }

  private static Set<Fact> drawnAnswer(Puzzle puzzle) {
    Solution solution = puzzle.solution();
    Set<Fact> facts = Facts.of(solution.shading(), puzzle);
    Map<String, List<Segment>> strokes =
        new TreeMap<>(
            Map.of("line", solution.lines(), "edge", solution.edges(), "wall", solution.walls()));
    strokes.forEach((type, segments) -> segments.forEach(each -> facts.add(fact(type, each))));
    for (Mark mark : solution.symbols()) {
      if (mark.figure() instanceof Symbol symbol) {
        facts.add(
            new Fact(
                "symbol",
                List.of(),
                symbol.name() + " " + symbol.variants() + " at " + place(symbol.at())));
      }
    }
    if (!solution.alternatives().isEmpty()) {
      facts.add(
          new Fact("alternatives", List.of(), Integer.toString(solution.alternatives().size())));
    }
    return facts;
  }

  private static Fact fact(String type, Segment line) {
    return new Fact(type, List.of(), "from " + place(line.from()) + " to " + place(line.to()));
  }

  private static String place(Point point) {
    return "[" + Decimals.of(point.x()) + ", " + Decimals.of(point.y()) + "]";
  }

  /** A link may hold the usual reveal as a flag, or spell it out as triggers. */
  private static Set<Fact> fogFacts(
      Puzzle puzzle, UnaryOperator<Cell> inA, Predicate<Cell> inBoth) {
    Fog fog = puzzle.fog();
    if (fog == null) {
      return Set.of();
    }
    List<Cell> lit = fog.lit().stream().filter(inBoth).toList();
    Set<Fact> facts =
        new LinkedHashSet<>(
            List.of(new Fact("fog", lit, "that starts with " + lit.size() + " cells lit")));
    Set<Fog.Trigger> triggers = new LinkedHashSet<>(fog.triggers());
    Set<Fog.Trigger> usual = Set.copyOf(Fog.usualTriggers(puzzle.grid()));
    if (fog.digitsLightNeighbors() || triggers.containsAll(usual)) {
      triggers.removeAll(usual);
      facts.add(new Fact("fog", List.of(), "that each right digit lifts round itself"));
    }
    triggers.forEach(
        trigger ->
            facts.add(
                new Fact(
                    "trigger",
                    trigger.solved(),
                    "that lights " + trigger.lights().stream().map(inA).toList())));
    return facts;
  }

  private void entries(Part part, String what, Map<Cell, String> first, Map<Cell, String> second) {
    Set<Cell> cells = new TreeSet<>(first.keySet());
    cells.addAll(second.keySet());
    for (Cell cell : cells) {
      value(part, what, List.of(cell), first.getOrDefault(cell, ""), second.getOrDefault(cell, ""));
    }
  }

  private void value(Part part, String what, List<Cell> cells, String first, String second) {
    if (!first.equals(second)) {
      Side side = first.isEmpty() ? Side.B : second.isEmpty() ? Side.A : Side.BOTH;
      found.add(new Difference(part, what, side, cells, quoted(first), quoted(second)));
    }
  }

  private static String quoted(String value) {
    return value.isEmpty() ? "" : "\"" + value + "\"";
  }

  private void facts(Part part, Set<Fact> first, Set<Fact> ofB) {
    Set<Fact> second = moved(ofB, this::inA);
    missing(part, first, second, Side.A);
    missing(part, second, first, Side.B);
  }

  /** All that is said of the same cells makes one difference. */
  private void missing(Part part, Set<Fact> own, Set<Fact> other, Side side) {
    Map<Fact, List<String>> details = new LinkedHashMap<>();
    for (Fact fact : own) {
      if (!other.contains(fact)) {
        Fact subject = fact.cells().isEmpty() ? fact : new Fact(fact.type(), fact.cells(), "");
        details.computeIfAbsent(subject, unused -> new ArrayList<>()).add(fact.detail());
      }
    }
    details.forEach(
        (subject, said) -> {
          said.removeIf(String::isEmpty);
          found.add(
              Difference.onlyIn(
                  side, part, subject.type(), subject.cells(), String.join(", ", said)));
        });
  }
}
