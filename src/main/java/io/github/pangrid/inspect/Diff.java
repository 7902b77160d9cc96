package io.github.pangrid.inspect;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.inspect.Difference.Part;
import io.github.pangrid.inspect.Difference.Side;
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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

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
  private final List<Difference> found = new ArrayList<>();

  private Diff(Puzzle a, Puzzle b) {
    this.a = a;
    this.b = b;
  }

  /** Empty if the two are one puzzle. */
  public static List<Difference> between(Puzzle a, Puzzle b) {
    Diff diff = new Diff(a, b);
    diff.texts();
    diff.grid();
    DrawingDiff inA = new DrawingDiff(a);
    DrawingDiff inB = new DrawingDiff(b);
    diff.givens(inA, inB);
    diff.facts(Part.ANNOTATIONS, Diff::meaning);
    diff.found.addAll(inB.missingOf(a, Side.A));
    diff.found.addAll(inA.missingOf(b, Side.B));
    diff.facts(Part.FOG, Diff::fogFacts);
    diff.solution();
    return List.copyOf(diff.found);
  }

  private void texts() {
    for (Metadata.Field field : TEXTS) {
      value(Part.TEXT, field.id(), List.of(), a.metadata().get(field), b.metadata().get(field));
    }
  }

  private void grid() {
    value(Part.GRID, "board", List.of(), board(a.grid()), board(b.grid()));
    facts(
        Part.GRID,
        puzzle -> {
          Set<Fact> facts = new LinkedHashSet<>();
          puzzle.grid().holes().forEach(hole -> facts.add(new Fact("hole", List.of(hole), "")));
          puzzle.grid().regions().forEach(region -> facts.add(new Fact("region", region, "")));
          return facts;
        });
  }

  private static String board(Grid grid) {
    return grid.isSquare()
        ? grid.describe()
        : grid.describe() + " of " + grid.cells().size() + " cells";
  }

  /** One tool's given may be a text in another, which a solver cannot tell from it. */
  private void givens(DrawingDiff inA, DrawingDiff inB) {
    entries(Part.GIVENS, "given", givensUnlessDrawn(a, b, inB), givensUnlessDrawn(b, a, inA));
  }

  private static Map<Cell, String> givensUnlessDrawn(
      Puzzle own, Puzzle other, DrawingDiff drawing) {
    Map<Cell, String> givens = new HashMap<>(own.givens());
    own.givens()
        .forEach(
            (cell, digit) -> {
              if (!other.givens().containsKey(cell)
                  && drawing.shows(Text.of(digit, own.grid().center(cell), 0.7, Color.BLACK))) {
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
      found.add(new Difference(Part.SOLUTION, "solution", side, List.of(), side.only()));
      return;
    }
    entries(Part.SOLUTION, "digit", entered(a), entered(b));
    facts(Part.SOLUTION, Diff::drawnAnswer);
  }

  private Map<Cell, String> entered(Puzzle puzzle) {
    Map<Cell, String> entered = new HashMap<>(puzzle.solution().digits());
    entered.keySet().removeIf(cell -> a.givens().containsKey(cell) || b.givens().containsKey(cell));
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
    Set<Fact> facts = new LinkedHashSet<>();
    facts.addAll(Facts.of(solution.shading(), puzzle));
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
  private static Set<Fact> fogFacts(Puzzle puzzle) {
    Fog fog = puzzle.fog();
    if (fog == null) {
      return Set.of();
    }
    Set<Fact> facts =
        new LinkedHashSet<>(
            List.of(
                new Fact("fog", fog.lit(), "that starts with " + fog.lit().size() + " cells lit")));
    Set<Fog.Trigger> triggers = new LinkedHashSet<>(fog.triggers());
    Set<Fog.Trigger> usual = Set.copyOf(Fog.usualTriggers(puzzle.grid()));
    if (fog.digitsLightNeighbors() || triggers.containsAll(usual)) {
      triggers.removeAll(usual);
      facts.add(new Fact("fog", List.of(), "that each right digit lifts round itself"));
    }
    triggers.forEach(
        trigger ->
            facts.add(new Fact("trigger", trigger.solved(), "that lights " + trigger.lights())));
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
      found.add(
          new Difference(
              part,
              what,
              side,
              cells,
              side == Side.BOTH
                  ? "\"" + first + "\" in A, \"" + second + "\" in B"
                  : "\"" + first + second + "\" " + side.only()));
    }
  }

  private void facts(Part part, Function<Puzzle, Set<Fact>> factsOf) {
    Set<Fact> first = factsOf.apply(a);
    Set<Fact> second = factsOf.apply(b);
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
          said.add(side.only());
          said.removeIf(String::isEmpty);
          found.add(
              new Difference(part, subject.type(), side, subject.cells(), String.join(", ", said)));
        });
  }
}
