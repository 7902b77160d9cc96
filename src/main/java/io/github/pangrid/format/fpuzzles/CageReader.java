package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Reads killer and cosmetic cages, and takes out those that stand for fog, metadata or an indexer.
 */
final class CageReader {
  private static final Pattern METADATA = Pattern.compile("[a-z]+: ");

  private final Grid grid;
  private final Notes notes;
  private final Map<String, JsonNode> metadata = new TreeMap<>();
  private final Map<List<Cell>, Deque<Integer>> killersByCells = new HashMap<>();
  private final List<Annotation> cages = new ArrayList<>();

  /** The indexers whose key is there, so that their cage is only a twin. */
  private final Set<String> areaTwins;

  private @Nullable List<Cell> lit;

  CageReader(LinkFields fields, Grid grid, Notes notes) {
    this.grid = grid;
    this.notes = notes;
    areaTwins =
        Words.AREAS.stream()
            .filter(row -> !row.isNative() && !fields.peek(row.key()).isEmpty())
            .map(Words.Row::twin)
            .collect(Collectors.toSet());
    List<JsonNode> killers = fields.takeList(Words.KILLER_CAGE);
    List<JsonNode> cosmetics = fields.takeList("cage");
    adoptDrawnFogLabels(killers, cosmetics, fields);
    fields.read(killers, Words.KILLER_CAGE, this::readKiller);
    fields.read(cosmetics, "cage", this::readCosmetic);
    for (String key : List.of("fogofwar", "foglight")) {
      List<JsonNode> names = fields.takeList(key);
      // An empty list makes no fog here, unlike one in SudokuPad's own links.
      if (!names.isEmpty()) {
        light(List.of());
      }
      fields.read(names, key, name -> light(LinkFields.cell(name), key.equals("fogofwar")));
    }
  }

  private static void adoptDrawnFogLabels(
      List<JsonNode> killers, List<JsonNode> cosmetics, LinkFields fields) {
    List<JsonNode> unlabelled = new ArrayList<>(killers);
    unlabelled.removeIf(cage -> Lenient.isTruthy(cage.path("value")));
    cosmetics.stream().filter(cage -> !cage.has("value")).forEach(unlabelled::add);
    List<JsonNode> drawings = Stream.of("rectangle", "circle", "text").map(fields::peek).toList();
    FogLabels.adoptDrawn(
        unlabelled, CageReader::readableCells, drawings, "value", CageReader::place);
  }

  private static List<Cell> readableCells(JsonNode object) {
    return Lenient.texts(object.path("cells")).stream()
        .flatMap(name -> Cell.parse(name).stream())
        .filter(cell -> !cell.isNumbered())
        .toList();
  }

  private static Optional<Cell> place(JsonNode object) {
    List<Point> centers = readableCells(object).stream().map(Cell::center).toList();
    return centers.isEmpty() ? Optional.empty() : Optional.of(Cell.containing(Point.mean(centers)));
  }

  /** Whether SudokuPad, opening the link, would take this label for an instruction. */
  static boolean isInstruction(String label) {
    return METADATA.matcher(label).lookingAt() || label.equals("FOW") || FogLabels.isLabel(label);
  }

  /** A cosmetic cage lies over rectangles and circles, which matters where they would hide it. */
  List<Annotation> cagesAmong(List<Mark> marks) {
    if (cages.stream().allMatch(cage -> cage.style().isEmpty())) {
      return cages;
    }
    List<Figure> covers =
        marks.stream()
            .map(Mark::figure)
            .filter(
                figure ->
                    figure instanceof Figure.Shape shape && Ground.hides(shape.paint().fill()))
            .toList();
    if (covers.isEmpty()) {
      return cages;
    }
    Ground ground = new Ground(new Sieve(Box.of(grid)));
    covers.forEach(cover -> ground.lay(new Mark(cover, Layer.OVERLAY)));
    return cages.stream()
        .map(
            cage ->
                !cage.style().isEmpty() && isCovered(cage.clue(), ground)
                    ? cage.withStyle(cage.style().with(Style.LAYER, Layer.OVERLAY))
                    : cage)
        .toList();
  }

  private boolean isCovered(Clue cage, Ground ground) {
    String label = Catalogue.of(cage).asCage(cage).orElseThrow();
    return new AreaMarks(grid)
        .cage(cage.cells(), label, new Look(AreaMarks.CAGE)).stream()
            .anyMatch(mark -> ground.over(mark.figure()) == Ground.Veil.COVER);
  }

  Map<String, JsonNode> metadata() {
    return metadata;
  }

  /** The cells that are lit from the start; null if nothing here asks for fog. */
  @Nullable List<Cell> lit() {
    return lit;
  }

  /** Asks for fog, even with no cells. */
  void light(List<Cell> cells) {
    lit = lit == null ? new ArrayList<>() : lit;
    cells.stream().filter(grid::contains).forEach(lit::add);
  }

  /** A lamp also lights the cells round it. */
  private void light(Cell cell, boolean lamp) {
    light(lamp ? PlayerFields.around(cell, grid) : List.of(cell));
  }

  private List<Cell> cells(JsonNode cage) {
    List<Cell> cells = ClueReader.onBoard(LinkFields.cells(cage.path("cells")), grid);
    if (cells.isEmpty()) {
      notes.invisible("cage", "A cage without cells", Lenient.text(cage.path("value")));
    }
    return cells;
  }

  private void readKiller(JsonNode object) {
    String value = Lenient.text(object.path("value")).strip();
    if (FogLabels.isLabel(value)) {
      light(LinkFields.cells(object.path("cells")));
      light(PlayerFields.cells(value, grid));
      return;
    }
    List<Cell> cells = cells(object);
    if (!cells.isEmpty()) {
      Integer sum = Decimals.integer(value);
      boolean summed = Words.isPossibleSum(sum, Set.copyOf(cells).size(), grid.rows());
      Cage cage = new Cage(cells, summed ? sum : null, summed ? "" : value, /* unique= */ true);
      killersByCells.computeIfAbsent(cage.cells(), unused -> new ArrayDeque<>()).add(cages.size());
      cages.add(new Annotation(cage));
    }
  }

  private void readCosmetic(JsonNode object) {
    String value = Lenient.text(object.path("value"));
    boolean lamp = value.equals("FOW") && object.path("cells").size() == 1;
    if (lamp || FogLabels.isLabel(value)) {
      // A cage that is spelled as metadata only carries its label, wherever it lies.
      if (!METADATA.matcher(value).lookingAt()) {
        LinkFields.cells(object.path("cells")).forEach(cell -> light(cell, lamp));
      }
      light(PlayerFields.cells(value, grid));
      return;
    }
    Color outline = LinkFields.color(object, "outlineC", Color.BLACK);
    Color ink = LinkFields.color(object, "fontC", Color.BLACK);
    boolean unseen = object.path("cells").isEmpty() || (outline.isClear() && ink.isClear());
    if (areaTwins.contains(Lenient.text(object.path("fromConstraint")))
        || ((unseen || isInstruction(value)) && PlayerFields.addLabel(value, metadata))) {
      return;
    }
    List<Cell> cells = cells(object);
    if (cells.isEmpty()) {
      return;
    }
    Cage cage = new Cage(cells, null, value.strip(), /* unique= */ false);
    if (object.path("hidden").booleanValue(false)) {
      cages.add(new Annotation(cage).undrawn());
    } else {
      add(cage, Style.NONE.with(Style.COLOR, outline).with(Style.TEXT_COLOR, ink));
    }
  }

  /** A killer cage has no colours and only numbers, so a cosmetic cage over it gives it both. */
  private void add(Cage cosmetic, Style style) {
    Deque<Integer> below = killersByCells.getOrDefault(cosmetic.cells(), new ArrayDeque<>());
    if (!below.isEmpty()
        && cages.get(below.getFirst()).clue() instanceof Cage killer
        && (killer.text().isEmpty() || killer.text().equals(cosmetic.label()))) {
      Cage both =
          killer.text().isEmpty()
              ? new Cage(killer.cells(), null, cosmetic.label(), /* unique= */ true)
              : killer;
      boolean outlined = !style.find(Style.COLOR).orElseThrow().isClear();
      Style seen = outlined ? style : style.with(Style.COLOR, Color.BLACK);
      cages.set(below.removeFirst(), new Annotation(both).withStyle(seen));
    } else {
      cages.add(new Annotation(cosmetic).withStyle(style));
    }
  }
}
