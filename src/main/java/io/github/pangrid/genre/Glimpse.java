package io.github.pangrid.genre;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a solver makes out in one place, whatever its exact size or shade. Two drawings show the
 * same clue if they give the same glimpses.
 *
 * @param detail a text itself, or else which of its aspect it is
 * @param slot the way from the cell's middle to a text that lies off it
 */
record Glimpse(Place place, Aspect aspect, String detail, @Nullable Heading slot) {
  private static final double SLACK = 0.12;
  private static final double THINNEST_BORDER = 0.04;
  private static final int DARK = 0x90;
  private static final int LONGEST_LINE = 4 * Limit.BOARD_SIDE.maximum();
  private static final Pattern ARROWS =
      Pattern.compile("arrow_(number|[BN]_[BGW]|S|Short|tri_[BGW]|GP)");

  enum Aspect {
    TEXT,
    ARROW,
    FILL,
    CIRCLE,
    BOX,
    SYMBOL,
    EDGE,
    LINE,
    /** What no clue of any genre is read from. */
    OTHER
  }

  private Glimpse(Place place, Aspect aspect, String detail) {
    this(place, aspect, detail, null);
  }

  static List<Glimpse> of(Figure figure) {
    if (figure instanceof Text text) {
      return List.of(ofText(text.text(), text.at()));
    } else if (figure instanceof Symbol symbol) {
      return ofSymbol(symbol);
    } else if (figure instanceof Shape shape) {
      return List.of(ofShape(shape));
    } else if (figure instanceof Path path && path.head() == null && !path.paint().hasFill()) {
      List<Glimpse> glimpses = new ArrayList<>();
      for (List<Point> run : Outlines.flattened(path.outline())) {
        for (int i = 1; i < run.size(); i++) {
          glimpses.addAll(ofStroke(new Segment(run.get(i - 1), run.get(i)), path.paint()));
        }
      }
      return glimpses;
    }
    return List.of(other());
  }

  private static Glimpse other() {
    return new Glimpse(new Place(0, 0), Aspect.OTHER, "");
  }

  private static Optional<Place> placeAt(Point point) {
    Place nearest = new Place((int) Math.round(2 * point.y()), (int) Math.round(2 * point.x()));
    return Optional.of(nearest).filter(place -> place.center().distance(point) <= SLACK);
  }

  private static Glimpse at(Point point, Aspect aspect, String detail) {
    return placeAt(point)
        .map(place -> new Glimpse(place, aspect, detail))
        .orElseGet(Glimpse::other);
  }

  private static Glimpse ofText(String text, Point point) {
    Cell cell = Cell.containing(point);
    return placeAt(point)
        .map(place -> new Glimpse(place, Aspect.TEXT, text.strip()))
        .orElseGet(
            () ->
                new Glimpse(
                    Place.of(cell),
                    Aspect.TEXT,
                    text.strip(),
                    Heading.nearest(cell.center().angleTo(point))));
  }

  private static List<Glimpse> ofSymbol(Symbol symbol) {
    String name = symbol.name();
    Point at = symbol.at();
    if (symbol.variants().size() != 1 || symbol.angle() != 0 || symbol.mirrored()) {
      return List.of(other());
    }
    int variant = symbol.variants().get(0);
    if (ARROWS.matcher(name).matches()) {
      Glimpse arrow = at(at, Aspect.ARROW, Heading.nearest(135 + 45 * variant).id());
      return symbol.text().isBlank() ? List.of(arrow) : List.of(arrow, ofText(symbol.text(), at));
    } else if (name.equals("tapa")) {
      return List.of(ofText(symbol.text(), at));
    } else if (name.startsWith("triup_") || (name.startsWith("ox_") && variant == 2)) {
      return List.of(at(at, Aspect.SYMBOL, "triangle"));
    } else if (name.equals("kakuro") || name.equals("compass")) {
      return List.of(at(at, Aspect.SYMBOL, name));
    }
    return List.of(
        Symbols.plain(symbol) instanceof Shape shape
            ? ofShape(shape)
            : at(at, Aspect.SYMBOL, name + " " + variant));
  }

  private static Glimpse ofShape(Shape shape) {
    int depth = shape.paint().fill().distance(Color.WHITE);
    String tone = depth < 16 ? "white" : depth < DARK ? "light" : "dark";
    if (shape.width() != shape.height() || shape.width() > 1 + SLACK || shape.angle() != 0) {
      return other();
    }
    Aspect square = shape.width() > 1 - SLACK && !tone.equals("white") ? Aspect.FILL : Aspect.BOX;
    return at(shape.center(), shape.isCircle() ? Aspect.CIRCLE : square, tone);
  }

  /**
   * A line is seen as the edges that it runs along, or as the halves of the cells that it crosses.
   */
  private static List<Glimpse> ofStroke(Segment stroke, Paint paint) {
    Place from = placeAt(stroke.from()).orElse(null);
    Place to = placeAt(stroke.to()).orElse(null);
    if (from == null
        || to == null
        || (from.down() == to.down()) == (from.across() == to.across())) {
      return List.of(other());
    }
    boolean level = from.down() == to.down();
    int steps = to.down() - from.down() + to.across() - from.across();
    boolean onTheGrid = (level ? from.down() : from.across()) % 2 == 0;
    if (steps < 0
        || steps > LONGEST_LINE
        || (onTheGrid
            && !(from.isVertex()
                && to.isVertex()
                && paint.width() > THINNEST_BORDER
                && paint.dash().isEmpty()))) {
      return List.of(other());
    }
    List<Glimpse> glimpses = new ArrayList<>();
    for (int step = 0; step <= steps; step++) {
      Place place =
          level
              ? new Place(from.down(), from.across() + step)
              : new Place(from.down() + step, from.across());
      if (onTheGrid && place.isEdge()) {
        glimpses.add(new Glimpse(place, Aspect.EDGE, ""));
      }
      if (place.isCell() && step > 0) {
        glimpses.add(new Glimpse(place, Aspect.LINE, (level ? Heading.LEFT : Heading.UP).id()));
      }
      if (place.isCell() && step < steps) {
        glimpses.add(new Glimpse(place, Aspect.LINE, (level ? Heading.RIGHT : Heading.DOWN).id()));
      }
    }
    return glimpses;
  }

  Glimpse inNoSlot() {
    return new Glimpse(place, aspect, detail);
  }

  Glimpse inNoTone() {
    return aspect == Aspect.FILL ? new Glimpse(place, aspect, "") : this;
  }
}
