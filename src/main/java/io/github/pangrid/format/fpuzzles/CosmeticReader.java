package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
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
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the cosmetics as marks, once the clues have claimed the twins by which they show. */
final class CosmeticReader {
  /** The width of every rim. */
  static final double RIM = 0.02;

  /** A text's font for each unit of its {@code size}. */
  static final double FONT_PER_SIZE = 0.8;

  private static final double USUAL_SIZE = 0.5;

  /** The flag on the twins of scripts that do not name them. */
  private static final String BY_SCRIPT = "isNewConstraint";

  private final Notes notes;
  private final int size;

  /** By their list, with one for each line. */
  private final Map<String, List<Cosmetic>> cosmetics = new LinkedHashMap<>();

  /** By their list and their cells. */
  private final Map<List<Object>, List<Cosmetic>> byPlace = new HashMap<>();

  /** Two cosmetics may be alike in every field, and only one of them be a twin. */
  private final Set<Cosmetic> twins = Collections.newSetFromMap(new IdentityHashMap<>());

  private final IdentityHashMap<JsonNode, Integer> heights = new IdentityHashMap<>();
  private final IdentityHashMap<Line, Integer> twinHeights = new IdentityHashMap<>();

  private record Cosmetic(String key, JsonNode object, List<Cell> cells) {}

  CosmeticReader(LinkFields fields, int size, Notes notes) {
    this.notes = notes;
    this.size = size;
    for (String key : List.of("rectangle", "circle", "line", "text")) {
      cosmetics.put(key, new ArrayList<>());
      fields.read(fields.takeList(key), key, object -> add(key, object));
    }
  }

  void add(String key, JsonNode object) {
    heights.put(object, heights.size());
    for (JsonNode names :
        key.equals("line") ? LinkFields.lines(object) : List.of(object.path("cells"))) {
      Cosmetic cosmetic = new Cosmetic(key, object, LinkFields.cells(names));
      requireNonNull(cosmetics.get(key)).add(cosmetic);
      byPlace
          .computeIfAbsent(List.of(key, cosmetic.cells), unused -> new ArrayList<>())
          .add(cosmetic);
    }
  }

  /** How many cosmetics lie under its twin; -1 if it has none. */
  int heightOfTwin(Line line) {
    return twinHeights.getOrDefault(line, -1);
  }

  /** Takes the twins of a script's line, and returns the look that they give it. */
  Style claimTwins(Line line, String name) {
    Style style = Style.NONE;
    JsonNode stroke = claim("line", line.cells(), name, twin -> true);
    if (stroke != null) {
      twinHeights.put(line, requireNonNull(heights.get(stroke)));
      style =
          style
              .with(Style.COLOR, LinkFields.color(stroke, "outlineC", Color.BLACK))
              .with(Style.WIDTH, length(stroke, "width") / 2);
    }
    boolean diamonds = line.kind() == Line.Kind.LOCKOUT;
    Predicate<JsonNode> isEnd =
        twin ->
            !twin.has("value")
                && (diamonds ? Lenient.number(twin.path("angle"), 0) == 45 : twin.has(BY_SCRIPT));
    for (Cell end : TwinWriter.shapedEnds(line)) {
      JsonNode shape = claim(diamonds ? "rectangle" : "circle", List.of(end), name, isEnd);
      if (shape != null) {
        style =
            style
                .with(Style.SIZE, length(shape, "width"))
                .with(Style.FILL, LinkFields.color(shape, "baseC", Color.WHITE))
                .with(Style.BORDER, LinkFields.color(shape, "outlineC", Color.BLACK));
      }
    }
    return style;
  }

  /** Takes the twins of a script's outside clue: the ring, then the number. */
  void claimTwins(Cell cell, String name) {
    claim("text", List.of(cell), name, twin -> twin.has(BY_SCRIPT));
    claim("text", List.of(cell), name, twin -> twin.has(BY_SCRIPT));
  }

  /**
   * Takes the twin on these cells: one that bears the name, or else an untagged one that passes the
   * test.
   */
  private @Nullable JsonNode claim(
      String key, List<Cell> cells, String name, Predicate<JsonNode> untagged) {
    List<Cosmetic> here = byPlace.getOrDefault(List.of(key, cells), new ArrayList<>());
    Stream<Cosmetic> named = here.stream().filter(each -> bears(each.object, name));
    Stream<Cosmetic> others =
        here.stream()
            .filter(each -> !each.object.has("fromConstraint") && untagged.test(each.object));
    Optional<Cosmetic> twin = Stream.concat(named, others).findFirst();
    twin.ifPresent(twins::add);
    here.removeIf(twins::contains);
    return twin.map(each -> each.object).orElse(null);
  }

  private static boolean bears(JsonNode twin, String name) {
    String own = Lenient.text(twin.path("fromConstraint"));
    return own.equals(name) || (name.endsWith("Whispers") && own.endsWith("Whispers"));
  }

  List<Mark> marks() {
    List<Mark> marks = new ArrayList<>();
    for (List<Cosmetic> list : cosmetics.values()) {
      for (Cosmetic each : list) {
        if (!twins.contains(each)) {
          figures(each.key, each.object, each.cells)
              .forEach(figure -> marks.add(new Mark(figure, Layer.OVERLAY)));
        }
      }
    }
    marks.removeIf(mark -> !Symbols.isVisible(mark.figure()));
    return marks;
  }

  private List<Figure> figures(String key, JsonNode object, List<Cell> cells) {
    String label = Lenient.text(object.path("value"));
    if (cells.isEmpty()) {
      notes.invisible(key, "A cosmetic " + key + " without cells", label);
      return List.of();
    }
    List<Point> centers = new ArrayList<>();
    cells.forEach(cell -> centers.add(cell.center()));
    Color outline = LinkFields.color(object, "outlineC", Color.BLACK);
    if (key.equals("line")) {
      List<Point> course = centers.size() > 1 ? centers : List.of(centers.get(0), centers.get(0));
      return List.of(
          new Path(Outline.through(course), Paint.stroked(outline, length(object, "width") / 2)));
    }
    Point at = Point.mean(centers);
    String value = FogLabels.unescape(label).replace('\n', ' ');
    Color ink = LinkFields.color(object, "fontC", Color.BLACK);
    double angle = Lenient.number(object.path("angle"), 0);
    if (key.equals("text")) {
      double font = FONT_PER_SIZE * length(object, "size");
      return List.of(Text.of(value.isEmpty() ? "-" : value, at, font, ink).turned(angle));
    }
    Paint paint = Paint.of(LinkFields.color(object, "baseC", Color.WHITE), outline, RIM);
    Shape.Form form = key.equals("circle") ? Shape.Form.ELLIPSE : Shape.Form.RECTANGLE;
    Shape shape =
        new Shape(form, at, length(object, "width"), length(object, "height"), 0, angle, paint);
    return List.of(shape, label(shape, value, ink, size).turned(angle));
  }

  /** A shape's own text: at most 40 of the grid's 760 pixels high, and smaller the longer it is. */
  static Text label(Shape shape, String value, Color ink, int gridSize) {
    double font = Math.min(40.0 * gridSize / 760, shape.width() / Math.max(1, value.length()));
    return Text.of(value, shape.center(), font, ink);
  }

  private static double length(JsonNode object, String key) {
    return Math.abs(Lenient.nonZero(object.path(key), USUAL_SIZE));
  }
}
