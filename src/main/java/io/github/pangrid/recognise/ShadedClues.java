package io.github.pangrid.recognise;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the clues that are drawn as mere shading, and that only the rules tell apart. */
final class ShadedClues {
  private final Puzzle puzzle;
  private final Grid grid;
  private final RulesText rules;

  private ShadedClues(Puzzle puzzle, RulesText rules) {
    this.puzzle = puzzle;
    this.rules = rules;
    grid = puzzle.grid();
  }

  /** Of each type only if the rules state it, and the puzzle has none yet. */
  static List<Clue> in(Puzzle puzzle, RulesText rules, Belief belief) {
    if (rules.isEmpty() || puzzle.clues(Latin.class).isEmpty()) {
      return List.of();
    }
    ShadedClues shaded = new ShadedClues(puzzle, rules);
    Map<String, Supplier<Stream<Clue>>> finders = new LinkedHashMap<>();
    finders.put("extra-region", shaded::extraRegions);
    finders.put("clone", shaded::clones);
    finders.put("row-indexer", () -> shaded.indexers(Area.Kind.ROW_INDEXER, Cell::row));
    finders.put("column-indexer", () -> shaded.indexers(Area.Kind.COLUMN_INDEXER, Cell::col));
    finders.put("maximum", shaded::fortress);
    puzzle.annotations().forEach(annotation -> finders.remove(annotation.type()));
    finders.keySet().removeIf(type -> !rules.states(type) || belief.isTwisted(type));
    return finders.values().stream().flatMap(Supplier::get).toList();
  }

  private String said(String type) {
    return String.join(" ", rules.passages(Topic.of(type)));
  }

  /**
   * The cells of each colour that the rules name for the type; of every colour if they name none.
   */
  private List<List<Cell>> shaded(String type) {
    Set<Hue> named = Hue.namedIn(said(type));
    return puzzle.clues(Shading.class).stream()
        .filter(
            shading ->
                shading.meaning().isEmpty() && shading.cells().stream().allMatch(grid::contains))
        .filter(
            shading ->
                named.isEmpty()
                    || shading.colors().stream()
                        .anyMatch(color -> Hue.nearest(color, named).isPresent()))
        .map(Shading::cells)
        .toList();
  }

  /** A colour makes one region wherever its cells lie, or several of a piece each. */
  private Stream<Clue> extraRegions() {
    int size = Groups.digitCount(puzzle);
    return shaded("extra-region").stream()
        .map(cells -> cells.size() == size ? List.of(cells) : Boundary.pieces(grid, cells))
        .filter(parts -> parts.stream().allMatch(part -> part.size() == size))
        .flatMap(List::stream)
        .map(cells -> new Area(Area.Kind.EXTRA_REGION, cells));
  }

  /** The pieces of one colour that are alike, and not turned. */
  private Stream<Clue> clones() {
    return shaded("clone").stream()
        .flatMap(cells -> alike(Boundary.pieces(grid, cells)).stream())
        .flatMap(pieces -> pieces.stream().skip(1).map(copy -> new Clone(pieces.get(0), copy)));
  }

  /** Lone cells among larger pieces are taken for other clues. */
  private static Collection<List<List<Cell>>> alike(List<List<Cell>> pieces) {
    boolean allLone = pieces.stream().allMatch(piece -> piece.size() == 1);
    return pieces.stream()
        .filter(piece -> allLone || piece.size() > 1)
        .map(piece -> piece.stream().sorted().toList())
        .collect(Collectors.groupingBy(ShadedClues::shape, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static List<Cell> shape(List<Cell> piece) {
    return piece.stream().map(cell -> cell.plus(-piece.get(0).row(), -piece.get(0).col())).toList();
  }

  /** The shaded cells, or without any the whole rows or columns that the rules name. */
  private Stream<Clue> indexers(Area.Kind kind, ToIntFunction<Cell> line) {
    List<List<Cell>> shaded = shaded(kind.id());
    Topic topic = Topic.of(kind.id());
    String said = said(kind.id());
    Matcher lines = topic.matcher("lines", said);
    List<Cell> cells = shaded.size() == 1 ? shaded.get(0) : List.of();
    boolean unshaded = Hue.namedIn(said).isEmpty() && !topic.finds("shaded", said);
    if (unshaded && shaded.isEmpty() && topic.finds("everywhere", said)) {
      cells = grid.cells();
    } else if (unshaded && lines.find()) {
      String named =
          lines.group()
              + rules.statements(topic).stream()
                  .filter(sentence -> topic.finds("likewise", sentence))
                  .flatMap(sentence -> topic.matcher("lines", sentence).results())
                  .map(MatchResult::group)
                  .collect(Collectors.joining());
      cells =
          grid.cells().stream()
              .filter(
                  cell ->
                      grid.cols() < 10 && named.contains(Integer.toString(line.applyAsInt(cell))))
              .toList();
    }
    return cells.isEmpty() ? Stream.empty() : Stream.of(new Area(kind, cells));
  }

  private Stream<Clue> fortress() {
    List<List<Cell>> shaded = shaded("maximum");
    return shaded.size() == 1
            && Topic.of("maximum").finds("shaded", said("maximum"))
            && !rules.states("minimum")
        ? shaded.get(0).stream().map(cell -> new Marker(Marker.Kind.MAXIMUM, cell))
        : Stream.empty();
  }
}
