package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.CycleEntry;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Json;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.rules.LineRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Writes the annotations for which f-puzzles or its scripts have a word. */
final class ClueWriter {
  private final Puzzle puzzle;
  private final ObjectNode root;
  private final Canvas canvas;
  private final CellWriter cells;
  private final TwinWriter twins;
  private final Losses losses;

  ClueWriter(Puzzle puzzle, ObjectNode root, Canvas canvas, CellWriter cells, Losses losses) {
    this.puzzle = puzzle;
    this.root = root;
    this.canvas = canvas;
    this.cells = cells;
    this.losses = losses;
    twins = new TwinWriter(root, canvas);
  }

  static boolean hasWordFor(Clue clue) {
    return clue instanceof Line line
        ? Keys.row(Keys.LINES, line.kind()).isPresent()
        : clue instanceof Pair pair
            ? Keys.row(Keys.PAIRS, pair.kind()).isPresent()
            : !(clue instanceof Outside outside)
                || Keys.row(Keys.OUTSIDE, outside.kind()).isPresent();
  }

  /** Returns the marks of the clues that still need drawing. */
  List<Mark> write() {
    Depiction depiction = new Depiction(puzzle);
    List<Mark> marks = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      if (write(annotation)) {
        boolean shaded =
            annotation.drawn()
                && annotation.clue() instanceof Cycle cycle
                && cells.shade(
                    new Shading(
                        cycle.cells(),
                        List.of(CycleEntry.colorOf(cycle, Catalogue.look(puzzle, annotation))),
                        ""),
                    "c");
        depiction.of(annotation).stream()
            .filter(mark -> !shaded || mark.figure() instanceof Text)
            .forEach(marks::add);
      }
    }
    return marks;
  }

  /** Returns whether the annotation still needs drawing. */
  private boolean write(Annotation annotation) {
    Clue clue = annotation.clue();
    if (clue instanceof Clue.Global rule) {
      Keys.row(Keys.FLAGS, rule).ifPresent(row -> root.put(row.key(), true));
      Keys.row(Keys.NEGATIVES, rule)
          .ifPresent(row -> root.withArrayProperty("negative").add(row.key()));
      return false;
    }
    if (clue instanceof Latin latin
        && canvas.isExact()
        && latin.cells().size() == canvas.size() * canvas.size()) {
      return false;
    }
    Look look = Catalogue.look(puzzle, annotation);
    boolean placed = annotation.drawn() && (clue instanceof Outside || canvas.holds(clue.cells()));
    if (placed && writeClue(clue, look)) {
      reportColor(clue, look);
      return false;
    }
    Keys.TARGET.reportWordless(puzzle, annotation, losses);
    return !(placed && writeAsCosmeticCage(clue, look));
  }

  /** The app draws its own clues in grey, black and white. The rules may speak of a red one. */
  private void reportColor(Clue clue, Look look) {
    boolean keepsColor =
        clue instanceof Cage
            || clue instanceof Diagonal
            || (clue instanceof Line line
                && !Keys.row(Keys.LINES, line.kind()).orElseThrow().isNative())
            || (clue instanceof Area area && area.kind() != Area.Kind.EXTRA_REGION);
    if (!keepsColor
        && Stream.of(Style.COLOR, Style.FILL, Style.BORDER, Style.TEXT_COLOR)
            .map(look::get)
            .anyMatch(color -> !color.isGrey() && color.distance(Color.WHITE) > 24)) {
      losses.approximated(
          "color",
          clue.cells(),
          "f-puzzles draws its own " + clue.type() + " clues without colour.");
    }
  }

  private boolean writeClue(Clue clue, Look look) {
    if (clue instanceof Cage cage) {
      return writeCage(cage, look);
    } else if (clue instanceof Shading shading) {
      return cells.shade(shading, "c") && shading.meaning().isEmpty();
    } else if (clue instanceof Line line) {
      return Keys.row(Keys.LINES, line.kind())
          .map(row -> writeLine(onCanvas(line), row, look))
          .isPresent();
    } else if (clue instanceof Area area) {
      writeArea(area, Keys.row(Keys.AREAS, area.kind()).orElseThrow(), look);
    } else if (clue instanceof Arrow arrow) {
      add("arrow")
          .set("lines", Json.array(arrow.lines(), canvas::names))
          .set("cells", canvas.names(arrow.bulb()));
    } else if (clue instanceof Clone clone) {
      add("clone")
          .set("cells", canvas.names(clone.original()))
          .set("cloneCells", canvas.names(clone.copy()));
    } else if (clue instanceof Marker marker) {
      add(Keys.row(Keys.MARKERS, marker.kind()).orElseThrow().key())
          .put("cell", canvas.name(marker.cell()));
    } else if (clue instanceof Quadruple quadruple) {
      add("quadruple")
          .set("cells", canvas.names(quadruple.cells()))
          .set("values", Json.array(quadruple.digits(), Json::digit));
    } else if (clue instanceof Candidates candidates) {
      cells.put(candidates.cell(), "givenPencilMarks", candidates.digits());
    } else if (clue instanceof Pair pair) {
      return writePair(pair);
    } else if (clue instanceof Outside outside) {
      return canvas.isExact() && writeOutside(outside);
    } else if (clue instanceof Diagonal diagonal
        && canvas.isExact()
        && diagonal.cells().size() == canvas.size()) {
      root.put(diagonal.rises() ? "diagonal+" : "diagonal-", true);
    } else {
      return false;
    }
    return true;
  }

  private ObjectNode add(String key) {
    return root.withArrayProperty(key).addObject();
  }

  /**
   * A killer cage has no colours and only possible sums. A cosmetic cage over it shows the rest.
   */
  private boolean writeCage(Cage cage, Look look) {
    if (CageReader.isInstruction(cage.label()) || (cage.sum() != null && !cage.unique())) {
      return false;
    }
    boolean summed = Keys.isPossibleSum(cage.sum(), cage.cells().size(), canvas.size());
    if (cage.unique()) {
      Json.putFilled(
          add("killercage").set("cells", canvas.names(cage.cells())),
          "value",
          summed ? cage.text() : "");
    }
    boolean plainOutline = look.get(Style.COLOR).equals(Color.BLACK);
    boolean plainLabel =
        cage.text().isEmpty() || (summed && look.get(Style.TEXT_COLOR).equals(Color.BLACK));
    if (!cage.unique()
        || !plainOutline
        || !plainLabel
        || !look.get(Style.TEXT_COLOR).equals(Color.BLACK)) {
      cosmeticCage(
          cage.cells(),
          cage.text(),
          cage.unique() && plainOutline ? Color.CLEAR : look.get(Style.COLOR),
          look);
    }
    if (cage.sum() != null && !summed) {
      losses.drawingOnly(
          "cage",
          cage.cells(),
          "f-puzzles cannot take this sum for a killer cage, so it is only a label.");
    }
    return true;
  }

  /** Keeps the solver from taking a tile's number for a sum. */
  private boolean writeAsCosmeticCage(Clue clue, Look look) {
    String label =
        clue instanceof Tile tile
            ? Integer.toString(tile.steps())
            : clue instanceof Cage cage ? cage.text() : "";
    boolean cageLike =
        clue instanceof Tile
            || clue instanceof Cage
            || (clue instanceof Cycle cycle && cycle.rule() == Cycle.Rule.COMPLETE);
    if (cageLike && !CageReader.isInstruction(label)) {
      cosmeticCage(clue.cells(), label, look.get(Style.COLOR), look);
      return true;
    }
    return clue instanceof Shading shading && cells.shade(shading, "c");
  }

  private void cosmeticCage(List<Cell> members, String label, Color outline, Look look) {
    ObjectNode cage = add("cage").set("cells", canvas.names(members));
    Json.putFilled(
        cage.put("outlineC", CosmeticWriter.color(outline))
            .put("fontC", CosmeticWriter.color(look.get(Style.TEXT_COLOR))),
        "value",
        label);
  }

  /** The script takes a whisper's usual difference from its own grid, which padding enlarges. */
  private Line onCanvas(Line line) {
    int usual = LineRules.usualWhisper(Groups.digitCount(puzzle));
    boolean misread = line.kind() == Line.Kind.WHISPER && line.value() == null && !canvas.isExact();
    return misread ? new Line(line.kind(), line.cells(), usual) : line;
  }

  private ObjectNode writeLine(Line line, Keys.Row<Line.Kind> row, Look look) {
    ObjectNode object = add(row.key());
    object.putArray("lines").add(canvas.names(line.cells()));
    Json.putFilled(object, "value", Objects.toString(line.value(), ""));
    if (!row.isNative()) {
      Optional<String> name = twins.name(line, row.twin());
      twins.line(line, name.orElse(""), look);
      if (name.isEmpty()) {
        losses.drawingOnly(
            line.type(),
            line.cells(),
            "f-puzzles' user script knows only German and Dutch whispers, and shows any other as a"
                + " plain line.");
      }
    }
    return object;
  }

  private void writeArea(Area area, Keys.Row<Area.Kind> row, Look look) {
    add(row.key()).set("cells", canvas.names(area.cells()));
    if (!row.isNative()) {
      twins.area(area, row.twin(), look);
    }
  }

  private boolean writePair(Pair pair) {
    Optional<Keys.Row<Pair.Kind>> row = Keys.row(Keys.PAIRS, pair.kind());
    Optional<String> value =
        pair.kind() == Pair.Kind.XV && pair.value() != null
            ? Keys.row(Keys.XV_SUMS, pair.value()).map(Keys.Row::key)
            : Optional.of(Objects.toString(pair.value(), ""));
    if (row.isPresent() && value.isPresent()) {
      Json.putFilled(
          add(row.get().key()).set("cells", canvas.names(pair.cells())), "value", value.get());
    }
    return row.isPresent() && value.isPresent();
  }

  private boolean writeOutside(Outside clue) {
    Grid grid = puzzle.grid();
    Optional<Keys.Row<Outside.Kind>> row = Keys.row(Keys.OUTSIDE, clue.kind());
    Optional<Keys.Row<Heading>> diagonal = Keys.row(Keys.DIAGONALS, clue.direction());
    if (row.isEmpty()
        || diagonal.isPresent() != (clue.kind() == Outside.Kind.LITTLE_KILLER)
        || grid.contains(clue.cell())
        || !grid.contains(clue.direction().from(clue.cell()))) {
      return false;
    }
    ObjectNode object = add(row.get().key()).put("cell", canvas.name(clue.cell()));
    diagonal.ifPresent(
        heading ->
            object
                .put("direction", heading.key())
                .set("cells", canvas.names(grid.ray(clue.cell(), clue.direction()))));
    Json.putFilled(object, "value", clue.text());
    if (!row.get().isNative()) {
      twins.outside(clue, row.get().twin());
    }
    return true;
  }
}
