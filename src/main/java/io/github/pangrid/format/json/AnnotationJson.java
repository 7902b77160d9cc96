package io.github.pangrid.format.json;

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
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Style;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One of the {@code annotations} of a puzzle file, and a style. */
final class AnnotationJson {
  /** By type, how to read a clue. */
  private static final Map<String, BiFunction<Field, Grid, Clue>> READERS = readers();

  private AnnotationJson() {}

  private static Map<String, BiFunction<Field, Grid, Clue>> readers() {
    Map<String, BiFunction<Field, Grid, Clue>> readers = new HashMap<>();
    readers.put(
        "latin",
        (json, grid) -> new Latin(corner(json.get("from"), grid), corner(json.get("to"), grid)));
    readers.put(
        "diagonal",
        (json, grid) -> {
          List<Cell> ends =
              Stream.of("from", "to").map(key -> corner(json.get(key), grid)).sorted().toList();
          return new Diagonal(ends.get(0), ends.get(1));
        });
    readers.put(
        "cage",
        (json, grid) ->
            new Cage(
                json.get("cells").cells(grid),
                json.get("sum").orNull(Field::integer),
                json.get("label").textOrEmpty(),
                json.get("unique").flag(false)));
    readers.put("shading", AnnotationJson::readShading);
    readers.put(
        "tile",
        (json, grid) -> new Tile(corner(json.get("cell"), grid), json.get("steps").integer()));
    readers.put(
        "cycle",
        (json, grid) ->
            new Cycle(
                json.get("cells").list(cell -> corner(cell, grid)),
                json.get("rule").choice(Cycle.Rule.values()),
                json.get("direction").choice(Cycle.Direction.values())));
    readers.put(
        "arrow",
        (json, grid) ->
            new Arrow(
                json.get("bulb").cells(grid), json.get("lines").list(line -> line.cells(grid))));
    readers.put(
        "quadruple",
        (json, grid) ->
            new Quadruple(json.get("cells").cells(grid), json.get("digits").list(Field::text)));
    readers.put(
        "candidates",
        (json, grid) ->
            new Candidates(json.get("cell").cell(grid), json.get("digits").list(Field::text)));
    readers.put(
        "clone",
        (json, grid) -> new Clone(json.get("cells").cells(grid), json.get("copy").cells(grid)));
    addKinds(readers);
    return readers;
  }

  /** The families of clues in which each kind is a type of its own. */
  private static void addKinds(Map<String, BiFunction<Field, Grid, Clue>> readers) {
    for (Clue.Global rule : Clue.Global.values()) {
      readers.put(rule.id(), (json, grid) -> rule);
    }
    for (Area.Kind kind : Area.Kind.values()) {
      readers.put(kind.id(), (json, grid) -> new Area(kind, json.get("cells").cells(grid)));
    }
    for (Line.Kind kind : Line.Kind.values()) {
      readers.put(
          kind.id(),
          (json, grid) ->
              new Line(
                  kind, json.get("cells").cells(grid), json.get("value").orNull(Field::integer)));
    }
    for (Marker.Kind kind : Marker.Kind.values()) {
      readers.put(kind.id(), (json, grid) -> new Marker(kind, json.get("cell").cell(grid)));
    }
    for (Pair.Kind kind : Pair.Kind.values()) {
      readers.put(
          kind.id(),
          (json, grid) -> {
            List<Cell> cells = json.get("cells").exactly(2, "two cells", cell -> cell.cell(grid));
            return new Pair(
                kind, cells.get(0), cells.get(1), json.get("value").orNull(Field::integer));
          });
    }
    for (Outside.Kind kind : Outside.Kind.values()) {
      readers.put(kind.id(), (json, grid) -> readOutside(kind, json, grid));
    }
  }

  /** A cell of a clue that only rows and columns can have. */
  private static Cell corner(Field json, Grid grid) {
    json.squareCell(grid);
    return json.cell(grid);
  }

  static Shading readShading(Field json, Grid grid) {
    List<Color> colors =
        json.get("colors").isPresent()
            ? json.get("colors").list(Field::color)
            : List.of(json.get("color").color());
    return new Shading(json.get("cells").cells(grid), colors, json.get("meaning").textOrEmpty());
  }

  private static Outside readOutside(Outside.Kind kind, Field json, Grid grid) {
    Cell cell = json.get("cell").squareCell(grid);
    Field direction = json.get("direction");
    Optional<Heading> implied =
        direction.isPresent() || kind == Outside.Kind.LITTLE_KILLER
            ? Optional.empty()
            : grid.inward(cell);
    return new Outside(
        kind,
        cell,
        implied.orElseGet(() -> direction.choice(Heading.values())),
        json.get("value").orNull(Field::integer),
        json.get("label").textOrEmpty());
  }

  static Annotation read(Field json, Grid grid) {
    String type = json.get("type").text();
    Style style =
        json.get("style").or(Style.NONE, field -> field.object(AnnotationJson::readStyle));
    boolean drawn = json.get("drawn").flag(true);
    boolean inferred = json.get("inferred").flag(false);
    String id = json.get("id").textOrEmpty();
    BiFunction<Field, Grid, Clue> reader =
        READERS.get(
            Normalizer.normalize(type, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT));
    return new Annotation(
        reader == null ? new Unknown(type, json.rest()) : reader.apply(json, grid),
        style,
        drawn,
        inferred,
        id);
  }

  static ObjectNode write(Annotation annotation) {
    ObjectNode json = Json.object().put("type", annotation.type());
    writeClue(annotation.clue(), json);
    Json.putFilled(json, "style", writeStyle(annotation.style()));
    GridJson.putUnless(json, "drawn", annotation.drawn(), true);
    GridJson.putUnless(json, "inferred", annotation.inferred(), false);
    Json.putFilled(json, "id", annotation.id());
    return json;
  }

  private static void writeClue(Clue clue, ObjectNode json) {
    if (clue instanceof Latin latin) {
      json.put("from", latin.from().toString()).put("to", latin.to().toString());
    } else if (clue instanceof Diagonal diagonal) {
      json.put("from", diagonal.from().toString()).put("to", diagonal.to().toString());
    } else if (clue instanceof Arrow arrow) {
      json.set("bulb", Json.strings(arrow.bulb()));
      Json.putFilled(json, "lines", Json.array(arrow.lines(), Json::strings));
    } else if (clue instanceof Clone clone) {
      json.set("cells", Json.strings(clone.original())).set("copy", Json.strings(clone.copy()));
    } else if (clue instanceof Shading shading) {
      writeShading(shading, json);
    } else if (clue instanceof Unknown unknown) {
      json.setAll((ObjectNode) Json.parse(unknown.fields()));
    } else if (clue instanceof Tile
        || clue instanceof Marker
        || clue instanceof Candidates
        || clue instanceof Outside) {
      writeValues(clue, json.put("cell", clue.cells().get(0).toString()));
    } else {
      Json.putFilled(json, "cells", Json.strings(clue.cells()));
      writeValues(clue, json);
    }
  }

  private static void writeValues(Clue clue, ObjectNode json) {
    if (clue instanceof Cage cage) {
      putNumber(json, "sum", cage.sum());
      Json.putFilled(json, "label", cage.label());
      GridJson.putUnless(json, "unique", cage.unique(), false);
    } else if (clue instanceof Tile tile) {
      json.put("steps", tile.steps());
    } else if (clue instanceof Cycle cycle) {
      json.put("rule", cycle.rule().id()).put("direction", cycle.direction().id());
    } else if (clue instanceof Line line) {
      putNumber(json, "value", line.value());
    } else if (clue instanceof Pair pair) {
      putNumber(json, "value", pair.value());
    } else if (clue instanceof Quadruple quadruple) {
      Json.putFilled(json, "digits", Json.strings(quadruple.digits()));
    } else if (clue instanceof Candidates candidates) {
      Json.putFilled(json, "digits", Json.strings(candidates.digits()));
    } else if (clue instanceof Outside outside) {
      putNumber(json.put("direction", outside.direction().id()), "value", outside.value());
      Json.putFilled(json, "label", outside.label());
    }
  }

  private static void putNumber(ObjectNode json, String key, @Nullable Integer value) {
    if (value != null) {
      json.put(key, value.intValue());
    }
  }

  static ObjectNode writeShading(Shading shading, ObjectNode json) {
    json.set("cells", Json.strings(shading.cells()));
    if (shading.colors().size() == 1) {
      json.put("color", shading.colors().get(0).toString());
    } else {
      json.set("colors", Json.strings(shading.colors()));
    }
    Json.putFilled(json, "meaning", shading.meaning());
    return json;
  }

  static ObjectNode writeStyle(Style style) {
    ObjectNode json = Json.object();
    for (Style.Key<?> key : Style.KEYS) {
      style
          .find(key)
          .ifPresent(
              value -> {
                if (value instanceof Double length) {
                  json.put(key.id(), length.doubleValue());
                } else {
                  json.put(key.id(), value instanceof Layer layer ? layer.id() : value.toString());
                }
              });
    }
    return json;
  }

  static Style readStyle(Field json) {
    Style style = Style.NONE;
    for (Style.Key<?> key : Style.KEYS) {
      style = json.get(key.id()).isPresent() ? with(style, key, json.get(key.id())) : style;
    }
    return style;
  }

  private static <T> Style with(Style style, Style.Key<T> key, Field json) {
    Object value;
    if (key.type() == Double.class) {
      value = json.number();
    } else {
      value = key.type() == Color.class ? json.color() : json.choice(Layer.values());
    }
    return json.checked(unused -> style.with(key, key.type().cast(value)));
  }
}
