package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.List;

/** Fits one mark to the app's points, sizes and colours, and notes where that shows. */
final class Fitting {
  /** A shift or a change of size up to this is not worth a setter's attention. */
  static final double SLACK = 0.05;

  static final int COLOR_SLACK = 48;

  /** How much wider or narrower a line may be, and still be the same clue. */
  private static final double LINE_RATIO = 1.6;

  /** The same for shapes and texts, which must go on fitting into one another. */
  private static final double SIZE_RATIO = 1.2;

  enum DrawnBy {
    SETTER,
    /** It is a picture of a clue, so any faithful one will do. */
    PANGRID
  }

  /** A size that was asked for, and the one that the app has for it. */
  record Sizing(Class<?> kind, double wanted, double written) {}

  /** A piece by which the app lengthens an arrow, back to the middle of its first cell. */
  record Stub(Point middle, Figure arrow) {}

  private final Points points;
  private final DrawnBy drawnBy;
  private final List<Flaw> flaws = new ArrayList<>();
  private final List<Sizing> sizings = new ArrayList<>();

  private final List<Stub> stubs = new ArrayList<>();

  private boolean slight;

  Fitting(Points points, DrawnBy drawnBy) {
    this.points = points;
    this.drawnBy = drawnBy;
  }

  List<Flaw> flaws() {
    return flaws;
  }

  List<Stub> stubs() {
    return stubs;
  }

  List<Sizing> sizings() {
    return sizings;
  }

  /** The point nearest to a place of the figure; {@link Points#NONE} if there is none. */
  int point(Point place, Figure figure) {
    int point = points.nearest(place, Points.ANY);
    if (point == Points.NONE) {
      lost(figure, "Penpa+ cannot draw so far outside this board, so drawing there is left out.");
    } else if (points.position(point).distance(place) > SLACK) {
      changed(
          "position",
          figure,
          "Penpa+ draws only at the centres, edges and corners of cells, so drawing is moved to the"
              + " nearest.");
    }
    return point;
  }

  void lineWidth(double wanted, double written, Figure figure) {
    resized(
        wanted,
        written,
        LINE_RATIO,
        figure,
        "Penpa+ has only a few widths of line, so the nearest is used.");
  }

  void size(double wanted, double written, Figure figure) {
    resized(
        wanted,
        written,
        SIZE_RATIO,
        figure,
        "Penpa+ has only a few sizes of shape and text, so the nearest is used.");
  }

  private void resized(double wanted, double written, double ratio, Figure figure, String message) {
    if (drawnBy == DrawnBy.PANGRID) {
      return;
    }
    sizings.add(new Sizing(figure.getClass(), wanted, written));
    boolean spoils = Math.max(wanted, written) > ratio * Math.min(wanted, written);
    if (Math.abs(wanted - written) > SLACK) {
      flaws.add(new Flaw("size", spoils, figure, message));
    } else if (spoils && figure instanceof Figure.Text) {
      slightly();
    }
  }

  void color(Color wanted, Color written, Figure figure) {
    boolean sameHue = Hue.areAlike(wanted, written);
    if (!sameHue || wanted.distance(written) > COLOR_SLACK) {
      flaws.add(
          new Flaw(
              "color",
              !sameHue,
              figure,
              "Penpa+ has only a few colours of text, so the nearest is used."));
    }
  }

  /** A change that spoils a setter's drawing, where any detail may be the clue. */
  void changed(String what, Figure figure, String message) {
    if (drawnBy == DrawnBy.SETTER) {
      flaws.add(new Flaw(what, true, figure, message));
    }
  }

  /** A change that leaves a setter's clue the same. */
  void nearly(String what, Figure figure, String message) {
    if (drawnBy == DrawnBy.SETTER) {
      flaws.add(new Flaw(what, false, figure, message));
    }
  }

  /** A change that is worth no word, but is mended if there is a picture. */
  void slightly() {
    slight = drawnBy == DrawnBy.SETTER;
  }

  boolean isExact() {
    return flaws.isEmpty() && !slight;
  }

  void lost(Figure figure, String message) {
    flaws.add(new Flaw("mark", true, figure, message));
  }

  void crowded(Figure figure) {
    lost(
        figure,
        "Penpa+ holds only two texts, two symbols or two lines in one place, so the others there"
            + " are left out.");
  }
}
