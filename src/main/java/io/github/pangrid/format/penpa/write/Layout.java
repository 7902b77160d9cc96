package io.github.pangrid.format.penpa.write;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.SquarePoints;
import io.github.pangrid.format.penpa.board.TiledPoints;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Tiling;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Chooses the area and the canvas for a puzzle: its own if it came from Penpa+, and room for all
 * clues.
 */
public final class Layout {
  private static final int LARGEST = 100;

  /** How far out the points of the hidden rows reach on every side. */
  private static final double HIDDEN_REACH = 2;

  /** How far outside the area the canvas grows for the picture, whose shapes may be of any size. */
  private static final double PICTURE_REACH = 20;

  private Layout() {}

  public static Board board(Puzzle puzzle, List<Mark> marks, JsonNode extras) {
    Grid grid = puzzle.grid();
    int cellSize = Lenient.integer(extras.path(Extras.CELL_SIZE), Header.USUAL_CELL_SIZE);
    Tiling tiling = grid.tiling();
    if (tiling != null) {
      return new Board(grid, new TiledPoints(Header.of(tiling, cellSize)));
    }
    Box area = area(grid, marks, extras);
    if (Math.max(area.width(), area.height()) > LARGEST) {
      throw new PangridException(
          "Penpa+ cannot hold this board and its clues: its largest is 100×100. Use sudokupad or"
              + " json");
    }
    int rotation = Lenient.integer(extras.path(Extras.ROTATION), 0) / 90 * 90;
    boolean onItsSide = rotation % 180 != 0;
    String type = Lenient.text(extras.path(Extras.TYPE));
    Header header =
        new Header(
            Set.of("sudoku", "kakuro").contains(type) ? type : "square",
            (int) (onItsSide ? area.height() : area.width()),
            (int) (onItsSide ? area.width() : area.height()),
            cellSize,
            rotation,
            Lenient.isTruthy(extras.path(Extras.FLIP_X)),
            Lenient.isTruthy(extras.path(Extras.FLIP_Y)));
    return new Board(grid, new SquarePoints(header, new Point(area.left(), area.top())));
  }

  private static Box area(Grid grid, List<Mark> marks, JsonNode extras) {
    Margin margin = grid.margin();
    int[] spare = {margin.top(), margin.right(), margin.bottom(), margin.left()};
    for (int side = 0; side < spare.length; side++) {
      int hidden = Lenient.integer(extras.path(Extras.AREA).path(side), 0);
      spare[side] = spare[side] > 0 ? spare[side] : Math.max(-2, Math.min(0, hidden));
    }
    Box own = new Box(-spare[3], -spare[0], grid.cols() + spare[1], grid.rows() + spare[2]);
    List<Point> anchors = new ArrayList<>(own.corners());
    marks.forEach(mark -> anchors.addAll(anchors(mark.figure())));
    Box needed = Box.around(anchors);
    if (!extras.isEmpty()
        && needed.corners().stream().allMatch(own.grown(HIDDEN_REACH)::contains)) {
      return own;
    }
    Box slack = needed.grown(-0.1);
    return own.with(
        new Box(
            Math.floor(slack.left()),
            Math.floor(slack.top()),
            Math.ceil(slack.right()),
            Math.ceil(slack.bottom())));
  }

  private static List<Point> anchors(Figure figure) {
    if (figure instanceof Text text) {
      // A long text hangs down from its first line.
      return List.of(
          text.align() == Text.Align.START
              ? text.at().plus(0.2, -text.size() * (Lettering.lines(text).size() - 1) / 2)
              : text.at());
    } else if (figure instanceof Path path) {
      return path.outline().points();
    }
    return figure instanceof Image ? List.of() : List.of(Box.of(figure).center());
  }

  public static Viewport view(
      Board board,
      List<ObjectLayer> layers,
      List<Mark> marks,
      List<Box> pictured,
      JsonNode extras) {
    Points points = board.points();
    JsonNode center = extras.path(Extras.CENTER);
    JsonNode canvas = extras.path(Extras.CANVAS);
    Point middle = new Point(Lenient.number(center.path(0), 0), Lenient.number(center.path(1), 0));
    Viewport own =
        new Viewport(
            points.at(middle, Points.ANY),
            Lenient.integer(canvas.path(0), 0),
            Lenient.integer(canvas.path(1), 0));
    List<Item> items = layers.stream().flatMap(ObjectLayer::everything).toList();
    Box area = points instanceof SquarePoints square ? square.area() : Box.of(board.grid());
    List<Point> inPicture =
        pictured.stream()
            .flatMap(box -> box.corners().stream())
            .map(corner -> nearestIn(area.grown(PICTURE_REACH), corner))
            .toList();
    if (own.center() != Points.NONE
        && own.width() > 0
        && own.height() > 0
        && items.stream().allMatch(own.shows(points))
        && inPicture.stream().allMatch(own.box(points)::contains)) {
      return own;
    }
    List<Point> used = new ArrayList<>(area.corners());
    items.forEach(item -> used.addAll(points.positions(item.points())));
    Box box = Box.around(used).grown(0.5);
    box = inPicture.isEmpty() ? box : box.with(Box.around(inPicture).grown(0.1));
    for (Mark mark : marks) {
      box = mark.figure() instanceof Text text ? box.with(Box.of(text)) : box;
    }
    return Viewport.around(box, points);
  }

  private static Point nearestIn(Box box, Point point) {
    return new Point(
        Math.max(box.left(), Math.min(box.right(), point.x())),
        Math.max(box.top(), Math.min(box.bottom(), point.y())));
  }
}
