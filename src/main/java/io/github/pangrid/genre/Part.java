package io.github.pangrid.genre;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One part of a look in {@code clues.txt}, whose head explains them. The sizes are those of Penpa+,
 * so that it has an element for nearly every one.
 */
record Part(Verb verb, List<String> words, @Nullable Color color, Need need) {
  private static final Paint THICK = Paint.stroked(Color.BLACK, 3 / 38.0);
  private static final Paint FINE = Paint.stroked(Color.BLACK, 0.04);
  private static final Paint DOTTED =
      THICK.withDash(List.of(0.12, 0.13), 0.06).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
  private static final double MINIATURE = 0.65;

  enum Need {
    NEEDED,
    /** A drawing that lacks it still shows the clue. */
    OPTIONAL,
    /** It is not drawn, but a drawing may have it. */
    TOLERATED
  }

  enum Verb implements Named {
    TEXT,
    SUM,
    BESIDE,
    ARROWED,
    TAPA,
    SYMBOL,
    TURNED,
    FILL,
    EDGE,
    OUTLINE,
    BASE,
    TRACK,
    GATE,
    MINIATURE
  }

  static Part parse(String text) {
    String stripped = text.strip();
    Need need =
        switch (stripped.charAt(0)) {
          case '~' -> Need.OPTIONAL;
          case '?' -> Need.TOLERATED;
          default -> Need.NEEDED;
        };
    List<String> words = List.of(stripped.substring(need == Need.NEEDED ? 0 : 1).split(" +", -1));
    boolean colored = words.size() > 2 && words.get(words.size() - 2).equals("in");
    return new Part(
        Named.find(Verb.values(), words.get(0)).orElseThrow(),
        words.subList(1, words.size() - (colored ? 2 : 0)),
        colored ? Color.parse("#" + words.get(words.size() - 1)).orElseThrow() : null,
        need);
  }

  /** Whether it shows the sign's value at this index. */
  boolean shows(Sign sign, int index) {
    return switch (verb) {
      case TEXT, SUM, BESIDE -> words.get(0).contains("$" + (index + 1));
      case ARROWED -> index == 0;
      case TAPA -> sign.value(index).length() == 1;
      case TRACK, GATE -> sign.value(index).length() == 1 && Strokes.spell(sign.values());
      case MINIATURE -> index > 0 || Strokes.spell(sign.values());
      case SYMBOL, TURNED, FILL, EDGE, OUTLINE, BASE -> false;
    };
  }

  List<Mark> draw(Sign sign, List<Place> places) {
    if (verb == Verb.EDGE || verb == Verb.OUTLINE) {
      return Boundary.chains(verb == Verb.EDGE ? edges(places) : outline(places)).stream()
          .map(chain -> new Mark(line(Outlines.cornersOnly(chain), THICK), Layer.GRID))
          .toList();
    }
    Layer layer =
        switch (verb) {
          case FILL -> Layer.UNDERLAY;
          case BASE, TRACK, GATE, MINIATURE -> Layer.GRID;
          case SUM -> filledIn(sign).equals("0") ? Layer.UNDERLAY : Layer.OVERLAY;
          default -> Layer.OVERLAY;
        };
    List<Mark> marks = new ArrayList<>();
    for (Place place : places) {
      for (Figure figure : figures(sign, place.center())) {
        if (Symbols.isVisible(figure)) {
          marks.add(new Mark(figure, layer));
        }
      }
    }
    return marks;
  }

  private static List<Segment> edges(List<Place> places) {
    return places.stream()
        .map(Place::cells)
        .map(pair -> Segment.edgeBetween(pair.get(0), pair.get(1)))
        .toList();
  }

  private static Set<Segment> outline(List<Place> places) {
    return Boundary.sides(
        Grid.square(1, 1),
        places.stream().filter(Place::isCell).map(place -> place.cells().get(0)).toList());
  }

  private List<? extends Figure> figures(Sign sign, Point at) {
    Heading way = sign.direction();
    return switch (verb) {
      case TEXT, SUM -> List.of(text(filledIn(sign), at.plus(number(2), number(3)), number(1)));
      case BESIDE ->
          List.of(
              text(
                  filledIn(sign), way == null ? at : at.step(number(2), way.degrees()), number(1)));
      case ARROWED ->
          List.of(
              way == null
                  ? text(sign.value(0), at, 0.7)
                  : symbol("arrow_number", variant(way, 180, 45), at, sign.value(0)));
      case TAPA ->
          List.of(symbol("tapa", sign.values().size(), at, String.join("", sign.values())));
      case SYMBOL ->
          List.of(symbol(words.get(0), (int) number(1), at.plus(number(2), number(3)), ""));
      case TURNED ->
          List.of(
              symbol(
                  words.get(0),
                  way == null ? (int) number(3) : variant(way, number(1), number(2)),
                  at,
                  ""));
      case FILL -> List.of(Shape.box(at, 1, 1, Paint.filled(ink())));
      case TRACK, GATE -> track(sign.value(0).charAt(0), at, 1, verb == Verb.GATE ? DOTTED : THICK);
      case BASE -> way == null ? List.of() : List.of(base(at.step(-0.5, way.degrees()), way));
      case MINIATURE -> miniature(sign.values(), at);
      case EDGE, OUTLINE ->
          throw new IllegalStateException(verb + " is drawn for all its places at once");
    };
  }

  boolean needsDirection() {
    return verb == Verb.TURNED && words.size() < 4;
  }

  /** Whether one of a turned symbol's variants points exactly this way. */
  boolean canPoint(Heading way) {
    return verb == Verb.ARROWED
        || (verb == Verb.TURNED
            && Math.round(way.degrees() - number(1)) % Math.round(number(2)) == 0);
  }

  private static int variant(Heading way, double first, double step) {
    return 1
        + Math.floorMod(Math.round((way.degrees() - first) / step), (int) Math.abs(360 / step));
  }

  private String filledIn(Sign sign) {
    String template = words.get(0);
    int slot = template.indexOf('$');
    return slot < 0
        ? template
        : template.substring(0, slot)
            + sign.value(template.charAt(slot + 1) - '1')
            + template.substring(slot + 2);
  }

  /** The value that a text of this part would show; empty if it is none of its texts. */
  Optional<String> valueIn(String text) {
    int slot = verb == Verb.TEXT || verb == Verb.BESIDE ? words.get(0).indexOf('$') : -1;
    if (slot < 0) {
      return Optional.of(text).filter(unused -> verb == Verb.ARROWED);
    }
    int end = text.length() - (words.get(0).length() - slot - 2);
    return end > slot ? Optional.of(text.substring(slot, end)) : Optional.empty();
  }

  private Text text(String text, Point at, double size) {
    return Text.of(text, at, size, verb == Verb.SUM && text.equals("0") ? Color.BLACK : ink())
        .squeezed(size > 0.5 ? 0.8 : size > 0.35 ? 0.9 : 0.48);
  }

  private Symbol symbol(String name, int variant, Point at, String text) {
    return new Symbol(name, List.of(variant), at, text, color, 1, 0, false);
  }

  private static Path base(Point middle, Heading way) {
    return line(
        Stream.of(-0.5, 0.5).map(along -> middle.step(along, way.degrees() + 90)).sorted().toList(),
        THICK);
  }

  private static List<Path> track(char character, Point at, double step, Paint pen) {
    List<Segment> halves =
        Strokes.of(character).stream()
            .map(way -> new Segment(at, at.step(step / 2, way.degrees())))
            .toList();
    return Boundary.chains(halves).stream().map(chain -> line(chain, pen)).toList();
  }

  private static List<Figure> miniature(List<String> rows, Point at) {
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    double step = MINIATURE / Math.max(1, Math.max(width, rows.size()) - 1);
    Set<Segment> pieces = new HashSet<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int col = 0; col < rows.get(row).length(); col++) {
        Cell node = new Cell(row, col);
        Strokes.of(rows.get(row).charAt(col))
            .forEach(way -> pieces.add(new Segment(node.center(), way.from(node).center())));
      }
    }
    Point middle = new Point(width / 2.0 - 1, rows.size() / 2.0 - 1);
    Outline whole =
        Outline.of(
            Boundary.chains(pieces).stream()
                .map(Outlines::cornersOnly)
                .map(Outline::through)
                .toList());
    return List.of(
        new Path(
            whole.map(
                node -> at.plus((node.x() - middle.x()) * step, (node.y() - middle.y()) * step)),
            FINE.withWidth(Math.min(FINE.width(), step / 3))));
  }

  private static Path line(List<Point> points, Paint pen) {
    return new Path(Outline.through(points), pen);
  }

  private Color ink() {
    return color == null ? Color.BLACK : color;
  }

  private double number(int index) {
    return index < words.size() ? Double.parseDouble(words.get(index)) : 0;
  }
}
