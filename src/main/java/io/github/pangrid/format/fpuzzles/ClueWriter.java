package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.CycleEntry;
import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.codec.Json;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Vocabulary;
import io.github.pangrid.format.Vocabulary.Said;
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
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Writes the annotations for which f-puzzles or its scripts have a word. */
record ClueWriter(Puzzle puzzle, ObjectNode root, Canvas canvas, CellWriter cells, Losses losses) {
  static final Vocabulary<ClueWriter> WORDS =
      new Vocabulary<>(Words.TARGET, ClueWriter::plainCage)
          .word("latin", Latin.class, ClueWriter::latin)
          // The regions are written with the cells.
          .word("distinct-regions", Global.class, (writer, rule, annotation) -> Said.WHOLE)
          .words(Words.kinds(Words.FLAGS), Global.class, ClueWriter::global)
          .words(Words.kinds(Words.NEGATIVES), Global.class, ClueWriter::global)
          .word("diagonal", Diagonal.class, placed(ClueWriter::diagonal))
          .word("cage", Cage.class, placed(ClueWriter::cage))
          .word("shading", Shading.class, placed(ClueWriter::shading))
          .word("arrow", Arrow.class, placed(ClueWriter::arrow))
          .word("clone", Clone.class, placed(ClueWriter::copy))
          .word("quadruple", Quadruple.class, placed(ClueWriter::quadruple))
          .word("candidates", Candidates.class, placed(ClueWriter::candidates))
          .words(Words.kinds(Words.LINES), Line.class, placed(ClueWriter::line))
          .words(Words.kinds(Words.AREAS), Area.class, placed(ClueWriter::area))
          .words(Words.kinds(Words.MARKERS), Marker.class, placed(ClueWriter::marker))
          .words(Words.kinds(Words.PAIRS), Pair.class, placed(ClueWriter::pair))
          .words(Words.kinds(Words.OUTSIDE), Outside.class, ClueWriter::outside)
          .drawing(Cycle.class, ClueWriter::cycle);

  private interface Element<C> {
    Said write(ClueWriter writer, C clue, Look look);
  }

  private TwinWriter twins() {
    return new TwinWriter(root, canvas);
  }

  /** The app's clues cannot be hidden, and lie in its grid. */
  private static <C extends Clue> Vocabulary.Word<ClueWriter, C> placed(Element<C> element) {
    return (writer, clue, annotation) ->
        annotation.drawn() && writer.canvas.holds(clue.cells())
            ? element.write(writer, clue, Catalogue.look(writer.puzzle, annotation))
            : Said.NOTHING;
  }

  private Said latin(Latin block, Annotation annotation) {
    return Said.wholeIf(canvas.isExact() && block.cells().size() == canvas.size() * canvas.size());
  }

  private Said global(Global rule, Annotation annotation) {
    Words.row(Words.FLAGS, rule).ifPresent(row -> root.put(row.key(), true));
    Words.row(Words.NEGATIVES, rule)
        .ifPresent(row -> root.withArrayProperty(Words.NEGATIVE).add(row.key()));
    return Said.WHOLE;
  }

  private Said diagonal(Diagonal diagonal, Look look) {
    if (!canvas.isExact() || diagonal.cells().size() != canvas.size()) {
      return Said.NOTHING;
    }
    root.put(diagonal.rises() ? Words.RISING_DIAGONAL : Words.FALLING_DIAGONAL, true);
    return Said.WHOLE;
  }

  private Said shading(Shading shading, Look look) {
    if (!cells.shade(shading, Words.SHADING)) {
      return Said.NOTHING;
    }
    return shading.meaning().isEmpty() ? Said.WHOLE : Said.DRAWING;
  }

  private List<Mark> cycle(Cycle cycle, Look look) {
    Shading shading = new Shading(cycle.cells(), List.of(CycleEntry.colorOf(cycle, look)), "");
    Look unfilled = look.with(Style.NONE.with(Style.FILL, Color.WHITE));
    return new Depiction(puzzle).of(cycle, cells.shade(shading, Words.SHADING) ? unfilled : look);
  }

  private Said arrow(Arrow arrow, Look look) {
    add(Words.ARROW)
        .set("lines", Json.array(arrow.lines(), canvas::names))
        .set("cells", canvas.names(arrow.bulb()));
    return Said.WHOLE;
  }

  private Said copy(Clone clone, Look look) {
    add(Words.CLONE, clone.original()).set("cloneCells", canvas.names(clone.copy()));
    return Said.WHOLE;
  }

  private Said marker(Marker marker, Look look) {
    add(Words.row(Words.MARKERS, marker.kind()).orElseThrow().key())
        .put("cell", canvas.name(marker.cell()));
    return Said.WHOLE;
  }

  private Said quadruple(Quadruple quadruple, Look look) {
    add(Words.QUADRUPLE, quadruple.cells())
        .set("values", Json.array(quadruple.digits(), Json::digit));
    return Said.WHOLE;
  }

  private Said candidates(Candidates candidates, Look look) {
    cells.put(candidates.cell(), Words.CANDIDATES, candidates.digits());
    return Said.WHOLE;
  }

  private ObjectNode add(String key, List<Cell> members) {
    return add(key).set("cells", canvas.names(members));
  }

  private ObjectNode add(String key) {
    return root.withArrayProperty(key).addObject();
  }

  /**
   * A killer cage has no colours and only possible sums. A cosmetic cage over it shows the rest.
   */
  private Said cage(Cage cage, Look look) {
    if (CageReader.isInstruction(cage.label()) || (cage.sum() != null && !cage.unique())) {
      return Said.NOTHING;
    }
    boolean summed = Words.isPossibleSum(cage.sum(), cage.cells().size(), canvas.size());
    if (cage.unique()) {
      Json.putFilled(add(Words.KILLER_CAGE, cage.cells()), "value", summed ? cage.text() : "");
    }
    boolean plainOutline =
        cage.unique()
            && look.get(Style.LAYER) != Layer.OVERLAY
            && look.get(Style.COLOR).equals(Color.BLACK);
    boolean plainLabel =
        (summed || cage.text().isEmpty()) && look.get(Style.TEXT_COLOR).equals(Color.BLACK);
    if (!plainOutline || !plainLabel) {
      cosmeticCage(
          cage.cells(), cage.text(), plainOutline ? Color.CLEAR : look.get(Style.COLOR), look);
    }

    if (cage.sum() != null && !summed) {
      losses.drawingOnly(
          "cage",
          cage.cells(),
          "f-puzzles cannot take this sum for a killer cage, so it is only a label.");
    }
    return Said.WHOLE;
  }

  private boolean plainCage(List<Cell> members, String label, Look look) {
    boolean fits = canvas.holds(members) && !CageReader.isInstruction(label);
    if (fits) {
      cosmeticCage(members, label, look.get(Style.COLOR), look);
    }
    return fits;
  }

  private void cosmeticCage(List<Cell> members, String label, Color outline, Look look) {
    ObjectNode cage = add("cage", members).put("outlineC", CosmeticWriter.color(outline));
    cage.put("fontC", CosmeticWriter.color(look.get(Style.TEXT_COLOR)));
    Json.putFilled(cage, "value", label);
  }

  /** The script takes a whisper's usual difference from its own grid, which padding enlarges. */
  private Line onCanvas(Line line) {
    int usual = LineEntry.usualWhisper(Groups.digitCount(puzzle));
    boolean misread = line.kind() == Line.Kind.WHISPER && line.value() == null && !canvas.isExact();
    return misread ? new Line(line.kind(), line.cells(), usual) : line;
  }

  private Said line(Line given, Look look) {
    Line line = onCanvas(given);
    Words.Row<Line.Kind> row = Words.row(Words.LINES, line.kind()).orElseThrow();
    ObjectNode object = add(row.key());
    object.putArray("lines").add(canvas.names(line.cells()));
    Json.putFilled(object, "value", Objects.toString(line.value(), ""));
    if (row.isNative()) {
      return Said.WHOLE;
    }
    String name = twins().name(line, row.twin());
    twins().line(line, name, look);
    if (name.isEmpty()) {
      losses.drawingOnly(
          line.type(),
          line.cells(),
          "f-puzzles' user script knows only German and Dutch whispers, and shows any other as a"
              + " plain line.");
    }
    return Said.WHOLE;
  }

  private Said area(Area area, Look look) {
    Words.Row<Area.Kind> row = Words.row(Words.AREAS, area.kind()).orElseThrow();
    add(row.key(), area.cells());
    if (!row.isNative()) {
      twins().area(area, row.twin());
    }
    return Said.WHOLE;
  }

  private Said pair(Pair pair, Look look) {
    String key = Words.row(Words.PAIRS, pair.kind()).orElseThrow().key();
    Optional<String> value =
        pair.kind() == Pair.Kind.XV && pair.value() != null
            ? Words.row(Words.XV_SUMS, pair.value()).map(Words.Row::key)
            : Optional.of(Objects.toString(pair.value(), ""));
    value.ifPresent(text -> Json.putFilled(add(key, pair.cells()), "value", text));
    return Said.wholeIf(value.isPresent());
  }

  private Said outside(Outside clue, Annotation annotation) {
    Grid grid = puzzle.grid();
    Words.Row<Outside.Kind> row = Words.row(Words.OUTSIDE, clue.kind()).orElseThrow();
    Optional<Words.Row<Heading>> diagonal = Words.row(Words.HEADINGS, clue.direction());
    if (!annotation.drawn()
        || !canvas.isExact()
        || diagonal.isPresent() != (clue.kind() == Outside.Kind.LITTLE_KILLER)
        || grid.contains(clue.cell())
        || !grid.contains(clue.direction().from(clue.cell()))) {
      return Said.NOTHING;
    }
    ObjectNode object = add(row.key()).put("cell", canvas.name(clue.cell()));
    if (diagonal.isPresent()) {
      object.put("direction", diagonal.get().key());
      object.set("cells", canvas.names(grid.ray(clue.cell(), clue.direction())));
    }
    Json.putFilled(object, "value", clue.text());
    if (!row.isNative()) {
      twins().outside(clue, row.twin());
    }
    return Said.WHOLE;
  }
}
