package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.internal.Losses;

/** Fits a mark's figures to the app's points, sizes and colours, and reports where that shows. */
record Fitting(Board board, Losses losses, DrawnBy drawnBy) {
  /** A shift or a change of size up to this is not worth a setter's attention. */
  static final double SLACK = 0.05;

  private static final int COLOR_SLACK = 48;

  enum DrawnBy {
    SETTER,
    /** It is a picture of a clue, so any faithful one will do. */
    PANGRID
  }

  /**
   * The point nearest to a place of the figure; {@link Points#NONE}, and a loss, if there is none.
   */
  int point(Point place, Figure figure) {
    int point = board.points().nearest(place, Points.ANY);
    if (point == Points.NONE) {
      dropped(figure, "Penpa+ has no points so far outside this board.");
    } else if (board.points().position(point).distance(place) > SLACK) {
      approximated(
          "position",
          figure,
          "Penpa+ draws only on its own points, so drawing is moved to the nearest.");
    }
    return point;
  }

  void size(double wanted, double written, Figure figure) {
    if (Math.abs(wanted - written) > SLACK) {
      approximated(
          "size",
          figure,
          "Penpa+ has only a few sizes of line, shape and text, so the nearest is used.");
    }
  }

  void color(Color wanted, Color written, Figure figure) {
    if (wanted.distance(written) > COLOR_SLACK) {
      losses.approximated(
          "color",
          Footprint.cellsOf(board.grid(), figure),
          "Penpa+ has only a few colours of text, so the nearest is used.");
    }
  }

  void approximated(String what, Figure figure, String message) {
    if (drawnBy == DrawnBy.SETTER) {
      losses.approximated(what, Footprint.cellsOf(board.grid(), figure), message);
    }
  }

  private void dropped(Figure figure, String message) {
    losses.dropped("mark", Footprint.cellsOf(board.grid(), figure), message);
  }

  void crowded(Figure figure) {
    dropped(
        figure,
        "Penpa+ holds only two texts, two symbols or two lines in one place, so the others there"
            + " are left out.");
  }
}
