package io.github.pangrid.format.penpa.write;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.List;

/** One fill or stroke of a figure, as the ground that it covers. A text counts as a filled box. */
final class Coat {
  /** How far apart the places are at which two coats are compared. */
  private static final double STEP = 0.05;

  /** A large area is compared at about this many places across. */
  private static final int MOST_STEPS = 60;

  enum Kind {
    AREA,
    STROKE,
    TEXT
  }

  final Kind kind;
  final Color color;
  final double width;
  final Box box;
  private final List<List<Point>> runs;

  private Coat(Kind kind, Color color, double width, List<List<Point>> runs) {
    this.kind = kind;
    this.color = color;
    this.width = width;
    this.runs = runs;
    box = Box.around(runs.stream().flatMap(List::stream).toList()).grown(width / 2);
  }

  static List<Coat> of(Figure figure) {
    if (figure instanceof Symbol symbol) {
      return Symbols.expand(symbol).stream().flatMap(part -> of(part).stream()).toList();
    } else if (figure instanceof Text text) {
      Box letters = Box.of(text).grown(-0.1 * text.size());
      return List.of(new Coat(Kind.TEXT, text.color(), 0, List.of(letters.corners())));
    } else if (figure instanceof Image image) {
      // Its colours are not known.
      Color any = Color.rgb(0x808080).faded(image.opacity());
      return List.of(new Coat(Kind.AREA, any, 0, List.of(Box.of(image).corners())));
    }
    Path whole =
        figure instanceof Shape shape ? new Path(Outlines.of(shape), shape.paint()) : (Path) figure;
    List<Coat> coats = new ArrayList<>();
    for (Path path : Outlines.withoutHead(whole)) {
      Paint paint = path.paint();
      List<List<Point>> runs = Outlines.flattened(path.outline());
      if (paint.hasFill()) {
        coats.add(new Coat(Kind.AREA, paint.fill(), 0, runs));
      }
      if (paint.hasStroke()) {
        coats.add(new Coat(Kind.STROKE, paint.stroke(), paint.width(), runs));
      }
    }
    return coats;
  }

  /** Whether the colour where they overlap depends on which of the two is on top. */
  boolean clashesWith(Coat other) {
    return !Hue.areAlike(color.over(other.color.onWhite()), other.color.over(color.onWhite()));
  }

  /** The work of one look at it. */
  int pointCount() {
    return runs.stream().mapToInt(List::size).sum();
  }

  boolean covers(Point point) {
    if (!box.contains(point)) {
      return false;
    } else if (kind != Kind.STROKE) {
      return Outlines.encloses(runs, point);
    }
    for (List<Point> run : runs) {
      for (int i = 1; i < run.size(); i++) {
        if (new Segment(run.get(i - 1), run.get(i)).distance(point) <= width / 2) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether at some place all of it within {@code reach} lies inside the other. */
  boolean sinksIn(Coat other, double reach) {
    return kind == Kind.STROKE
        ? runs.stream().anyMatch(run -> lineSinksIn(run, other, reach))
        : areaSinksIn(other, reach);
  }

  private static boolean lineSinksIn(List<Point> run, Coat other, double reach) {
    double sunk = 0;
    boolean whole = true;
    for (int i = 1; i < run.size(); i++) {
      Point from = run.get(i - 1);
      Point to = run.get(i);
      double length = from.distance(to);
      boolean near = Box.around(List.of(from, to)).grown(STEP).overlaps(other.box);
      int steps = near ? (int) Math.min(length / STEP, MOST_STEPS * MOST_STEPS) + 1 : 1;
      for (int step = 0; step < steps; step++) {
        double share = (step + 0.5) / steps;
        boolean inside =
            other.covers(from.plus((to.x() - from.x()) * share, (to.y() - from.y()) * share));
        whole &= inside;
        sunk = inside ? sunk + length / steps : 0;
        if (sunk > 2 * reach) {
          return true;
        }
      }
    }
    return whole && run.size() > 1;
  }

  private boolean areaSinksIn(Coat other, double reach) {
    double left = Math.max(box.left(), other.box.left());
    double top = Math.max(box.top(), other.box.top());
    double across = Math.min(box.right(), other.box.right()) - left;
    double down = Math.min(box.bottom(), other.box.bottom()) - top;
    int columns = (int) Math.min(across / STEP, MOST_STEPS) + 1;
    int rows = (int) Math.min(down / STEP, MOST_STEPS) + 1;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Point place =
            new Point(left + across * (column + 0.5) / columns, top + down * (row + 0.5) / rows);
        if (covers(place) && other.covers(place) && !showsNear(place, other, reach)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean showsNear(Point place, Coat other, double reach) {
    for (int around = 0; around < 9; around++) {
      int row = around / 3;
      Point near = place.plus((around % 3 - 1) * reach, (row - 1) * reach);
      if (covers(near) && !other.covers(near)) {
        return true;
      }
    }
    return false;
  }
}
