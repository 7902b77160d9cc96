package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the constraints, native and scripted, as annotations. */
final class ClueReader {
  private final LinkFields fields;
  private final Grid grid;
  private final CosmeticReader cosmetics;
  private final Notes notes;
  private final List<Annotation> annotations = new ArrayList<>();

  ClueReader(LinkFields fields, Grid grid, CosmeticReader cosmetics, Notes notes) {
    this.fields = fields;
    this.grid = grid;
    this.cosmetics = cosmetics;
    this.notes = notes;
  }

  static List<Cell> onBoard(List<Cell> cells, Grid grid) {
    for (Cell cell : cells) {
      if (!grid.contains(cell)) {
        throw new IllegalArgumentException(cell + " is not on this " + grid.describe() + " board");
      }
    }
    return cells;
  }

  /** The rules that hold for the whole board. */
  static List<Annotation> rules(
      LinkFields fields, Map<String, JsonNode> metadata, List<String> negatives, Grid grid) {
    List<Clue> rules = new ArrayList<>();
    if (!Lenient.isTruthy(PlayerFields.take(metadata, Words.NO_ROWS_AND_COLUMNS))) {
      rules.add(Groups.wholeBoard(grid));
    }
    if (Groups.areFillable(grid)) {
      rules.add(Clue.Global.DISTINCT_REGIONS);
    }
    for (Words.Row<Clue.Global> row : Words.FLAGS) {
      boolean inMetadata = Lenient.text(PlayerFields.take(metadata, row.key())).equals("true");
      if (Lenient.isTruthy(fields.take(row.key())) || inMetadata) {
        rules.add(row.kind());
      }
    }
    for (String name : negatives) {
      if (Words.kind(Words.NEGATIVES, name).isEmpty()) {
        fields.notes.cannotHold(
            Words.NEGATIVE,
            "The rule that all \"" + name + "\" clues are given is unknown, and is left out.");
      }
    }
    Words.NEGATIVES.stream()
        .filter(row -> negatives.stream().anyMatch(row.key()::equalsIgnoreCase))
        .forEach(row -> rules.add(row.kind()));
    return new ArrayList<>(rules.stream().map(Annotation::new).toList());
  }

  List<Annotation> read(CellReader cells) {
    cells.shading(Words.SHADING).forEach(this::add);
    Words.AREAS.forEach(
        row -> each(row.key(), object -> readArea(row.kind(), cells(object, "cells"))));
    each(
        Words.CLONE, object -> add(new Clone(cells(object, "cells"), cells(object, "cloneCells"))));
    for (Words.Row<Marker.Kind> row : Words.MARKERS) {
      each(row.key(), object -> readMarker(row.kind(), LinkFields.cell(object.path("cell"))));
      cells.marked(row.key()).forEach(cell -> readMarker(row.kind(), cell));
    }
    int firstLine = annotations.size();
    for (Words.Row<Line.Kind> row : Words.LINES) {
      each(row.key(), object -> readLines(row, object, row.key()));
      for (String key : Words.OTHER_LINE_KEYS.getOrDefault(row.kind(), List.of())) {
        each(key, object -> readLines(row, object, key));
      }
    }
    // A script's lines show by their twins, and so in the order of those.
    annotations
        .subList(firstLine, annotations.size())
        .sort(Comparator.comparingInt(line -> cosmetics.heightOfTwin((Line) line.clue())));
    each(Words.ARROW, this::readArrow);
    int size = grid.rows();
    if (Lenient.isTruthy(fields.take(Words.FALLING_DIAGONAL)) && size > 1) {
      add(new Diagonal(new Cell(1, 1), new Cell(size, size)));
    }
    if (Lenient.isTruthy(fields.take(Words.RISING_DIAGONAL)) && size > 1) {
      add(new Diagonal(new Cell(1, size), new Cell(size, 1)));
    }
    cells.lists(Words.CANDIDATES).forEach((cell, digits) -> add(new Candidates(cell, digits)));
    each(
        Words.QUADRUPLE,
        object -> add(new Quadruple(cells(object, "cells"), Lenient.texts(object.path("values")))));
    Words.PAIRS.forEach(row -> each(row.key(), object -> readPair(row.kind(), object)));
    Words.OUTSIDE.forEach(row -> each(row.key(), object -> readOutside(row, object)));
    return annotations;
  }

  private void each(String key, Consumer<JsonNode> reader) {
    fields.read(fields.takeList(key), key, reader);
  }

  private void add(Clue clue) {
    annotations.add(new Annotation(clue));
  }

  private List<Cell> cells(JsonNode object, String key) {
    return onBoard(LinkFields.cells(object.path(key)), grid);
  }

  private void readArea(Area.Kind kind, List<Cell> cells) {
    if (!cells.isEmpty()) {
      add(new Area(kind, cells));
    }
  }

  private void readMarker(Marker.Kind kind, Cell cell) {
    add(new Marker(kind, onBoard(List.of(cell), grid).get(0)));
  }

  private void readLines(Words.Row<Line.Kind> row, JsonNode object, String key) {
    Integer value =
        key.equals(Words.DUTCH_WHISPER.key())
            ? Integer.valueOf(TwinWriter.dutchDifference(grid.rows()))
            : Decimals.integer(Lenient.text(object.path("value")));
    if (Lenient.hasContent(object.path("value")) && (value == null || row.isNative())) {
      notes.cannotHold(
          key, "The value of one " + Words.nameOf(key) + " has no known meaning, and is left out.");
    }
    for (JsonNode names : LinkFields.lines(object)) {
      List<Cell> cells = onBoard(LinkFields.cells(names), grid);
      if (cells.isEmpty()) {
        notes.invisible(key, "A line without cells", "");
      } else {
        Line line = new Line(row.kind(), cells, row.isNative() ? null : value);
        Style style = row.isNative() ? Style.NONE : cosmetics.claimTwins(line, row.twin());
        annotations.add(new Annotation(line).withStyle(style));
      }
    }
  }

  private void readArrow(JsonNode object) {
    List<List<Cell>> lines = new ArrayList<>();
    for (JsonNode names : LinkFields.items(object.path("lines"))) {
      if (LinkFields.items(names).size() > 1) {
        lines.add(onBoard(LinkFields.cells(names), grid));
      } else {
        notes.cannotHold(Words.ARROW, "An arrow's line that never leaves its bulb is left out.");
      }
    }
    add(new Arrow(cells(object, "cells"), lines));
  }

  private void readPair(Pair.Kind kind, JsonNode object) {
    List<Cell> cells = LinkFields.cells(object.path("cells"));
    String text = Lenient.text(object.path("value")).strip();
    Integer value =
        kind == Pair.Kind.XV
            ? Words.kind(Words.XV_SUMS, text).orElse(null)
            : Decimals.integer(text);
    if (Set.copyOf(cells).size() == 2
        && cells.stream().allMatch(grid::contains)
        && (value != null || text.isEmpty())) {
      add(new Pair(kind, cells.get(0), cells.get(1), value));
      return;
    }
    // A dot on the frame, or with a letter in it, means whatever the rules say.
    Look look = new Look(Catalogue.traits(kind.id()).look());
    double size = kind == Pair.Kind.XV ? 0.4 : look.get(Style.SIZE);
    ObjectNode dot = Json.object().set("cells", object.path("cells")).put("value", text);
    CosmeticWriter.putShape(dot, look.get(Style.FILL), look.get(Style.BORDER), size, size);
    cosmetics.add("circle", dot.put("fontC", look.get(Style.TEXT_COLOR).toString()));
  }

  private void readOutside(Words.Row<Outside.Kind> row, JsonNode object) {
    Cell cell = LinkFields.cell(object.path("cell"));
    String text = Lenient.text(object.path("value")).strip();
    Integer value = Decimals.integer(text);
    Optional<Heading> inward =
        row.kind() == Outside.Kind.LITTLE_KILLER
            ? Optional.of(diagonalInto(cell, Lenient.text(object.path("direction"))))
            : grid.inward(cell);
    Heading direction =
        inward.orElseThrow(
            () -> new IllegalArgumentException(cell + " is not beside a row or a column"));
    add(new Outside(row.kind(), cell, direction, value, value == null ? text : ""));
    if (!row.isNative()) {
      cosmetics.claimTwins(cell, row.twin());
    }
  }

  /** The app turns an arrow that points away from the grid clockwise, until it points in. */
  private Heading diagonalInto(Cell cell, String name) {
    Heading stated = Words.kind(Words.HEADINGS, name).orElse(Heading.DOWN_RIGHT);
    return IntStream.range(0, 4)
        .mapToObj(turns -> Heading.nearest(stated.degrees() + 90 * turns))
        .filter(heading -> grid.contains(heading.from(cell)))
        .findFirst()
        .orElse(stated);
  }
}
