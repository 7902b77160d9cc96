package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Reads the cosmetics as marks, once the clues have claimed the twins by which they show. */
final class CosmeticReader {
  /** The width of every rim. */
  static final double RIM = 0.02;

  /** A text's font for each unit of its {@code size}. */
  static final double FONT_PER_SIZE = 0.8;

  private static final double USUAL_SIZE = 0.5;

  private final Notes notes;
  private final int size;

  /** By key, with one object for each line. A claimed twin is taken out. */
  private final Map<String, Set<Cosmetic>> cosmetics = new LinkedHashMap<>();

  private final Map<String, List<Cosmetic>> byPlace = new HashMap<>();

  /** Two cosmetics may be alike in every field, so each is equal only to itself. */
  private static final class Cosmetic {
    final JsonNode object;
    final List<Cell> cells;

    Cosmetic(JsonNode object, List<Cell> cells) {
      this.object = object;
      this.cells = cells;
    }
  }

  CosmeticReader(LinkFields fields, int size, Notes notes) {
    this.notes = notes;
    this.size = size;
    for (String key : List.of("rectangle", "circle", "line", "text")) {
      cosmetics.put(key, new LinkedHashSet<>());
      LinkFields.each(fields.takeList(key), key, notes, object -> add(key, object));
    }
  }

  void add(String key, JsonNode object) {
    for (JsonNode names :
        key.equals("line") ? LinkFields.lines(object) : List.of(object.path("cells"))) {
      Cosmetic cosmetic = new Cosmetic(object, LinkFields.cells(names));
      requireNonNull(cosmetics.get(key)).add(cosmetic);
      byPlace.computeIfAbsent(key + cosmetic.cells, unused -> new ArrayList<>()).add(cosmetic);
    }
  }

  /**
   * Takes the twin on these cells: one that bears the name, or else an untagged one that passes the
   * test.
   */
  Optional<JsonNode> claim(
      String key, List<Cell> cells, String name, Predicate<JsonNode> untagged) {
    String lastWord = name.substring(name.lastIndexOf(' ') + 1);
    List<Cosmetic> here = byPlace.getOrDefault(key + cells, new ArrayList<>());
    Optional<Cosmetic> twin =
        here.stream()
            .filter(
                each ->
                    Lenient.text(each.object.path("fromConstraint")).equals(name)
                        || (lastWord.equals("Whispers")
                            && Lenient.text(each.object.path("fromConstraint")).endsWith(lastWord)))
            .findFirst()
            .or(
                () ->
                    here.stream()
                        .filter(
                            each ->
                                !each.object.has("fromConstraint") && untagged.test(each.object))
                        .findFirst());
    twin.ifPresent(here::remove);
    twin.ifPresent(requireNonNull(cosmetics.get(key))::remove);
    return twin.map(each -> each.object);
  }

  List<Mark> marks() {
    List<Figure> figures = new ArrayList<>();
    cosmetics.forEach(
        (key, all) -> {
          for (Cosmetic cosmetic : all) {
            if (cosmetic.cells.isEmpty()) {
              notes.invisible(
                  key,
                  "A cosmetic " + key + " without cells",
                  Lenient.text(cosmetic.object.path("value")));
            } else {
              figures.addAll(
                  figures(
                      key, cosmetic.object, cosmetic.cells.stream().map(Cell::center).toList()));
            }
          }
        });
    return figures.stream()
        .filter(Symbols::isVisible)
        .map(figure -> new Mark(figure, Layer.OVERLAY))
        .toList();
  }

  private List<Figure> figures(String key, JsonNode object, List<Point> centers) {
    if (key.equals("line")) {
      List<Point> course = centers.size() > 1 ? centers : List.of(centers.get(0), centers.get(0));
      return List.of(
          new Path(
              Outline.through(course),
              Paint.stroked(
                  LinkFields.color(object, "outlineC", Color.BLACK), length(object, "width") / 2)));
    }
    Point at = Point.mean(centers);
    String value = FogLabels.unescape(Lenient.text(object.path("value"))).replace('\n', ' ');
    Color ink = LinkFields.color(object, "fontC", Color.BLACK);
    double angle = Lenient.number(object.path("angle"), 0);
    if (key.equals("text")) {
      return List.of(
          Text.of(value.isEmpty() ? "-" : value, at, FONT_PER_SIZE * length(object, "size"), ink)
              .turned(angle));
    }
    Paint paint =
        Paint.of(
            LinkFields.color(object, "baseC", Color.WHITE),
            LinkFields.color(object, "outlineC", Color.BLACK),
            RIM);
    Shape.Form form = key.equals("circle") ? Shape.Form.ELLIPSE : Shape.Form.RECTANGLE;
    Shape shape =
        new Shape(form, at, length(object, "width"), length(object, "height"), 0, angle, paint);
    return List.of(shape, label(shape, value, ink, size).turned(angle));
  }

  /** A shape's own text: at most 40 of the grid's 760 pixels high, and smaller the longer it is. */
  static Text label(Shape shape, String value, Color ink, int gridSize) {
    return Text.of(
        value,
        shape.center(),
        Math.min(40.0 * gridSize / 760, shape.width() / Math.max(1, value.length())),
        ink);
  }

  static double length(JsonNode object, String key) {
    return Math.abs(Lenient.nonZero(object.path(key), USUAL_SIZE));
  }
}
