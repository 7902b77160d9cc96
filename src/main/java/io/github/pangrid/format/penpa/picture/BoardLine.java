package io.github.pangrid.format.penpa.picture;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/**
 * One piece of the grid, of a region's outline or of a cage's. The app paints these over a picture
 * that lies below, so one that a figure must cover moves into the picture too.
 */
public record BoardLine(Sheet sheet, Item item) {
  private static final int ERASED = 1;

  /** The sides of cells that the app draws by itself. */
  public static List<BoardLine> ofGrid(Board board) {
    Grid grid = board.grid();
    Set<Segment> sides = new TreeSet<>();
    if (grid.ruling().lines() != Ruling.Lines.NONE) {
      grid.cells().forEach(cell -> sides.addAll(Boundary.sidesOf(grid, cell)));
      sides.removeAll(grid.ruling().erased());
    }
    Set<Segment> frame = BoardLines.frameSides(grid);
    sides.addAll(frame);
    int inner = grid.ruling().lines() == Ruling.Lines.DASHED ? LineStyles.DASHED : LineStyles.THIN;
    List<BoardLine> lines = new ArrayList<>();
    for (Segment side : sides) {
      List<Integer> ends = board.ends(side);
      if (!ends.isEmpty()) {
        int style = frame.contains(side) ? LineStyles.THICK : inner;
        lines.add(new BoardLine(Sheet.GRID_LINES, Item.between(ends, style, null)));
      }
    }
    return lines;
  }

  /** As the app draws it. */
  public Path figure(Editor editor) {
    Points points = editor.points();
    List<Point> ends =
        sheet == Sheet.CAGE_LINES
            ? item.points().stream().map(new CageOutlines(points)::drawnAt).toList()
            : points.positions(item.points());
    return new Path(Outline.through(ends), editor.lines().paint(item));
  }

  /** Whether the layer holds it still, and no setter's line in its place. */
  public boolean isIn(ObjectLayer layer) {
    return item.equals(layer.get(element(sheet), item.key()));
  }

  /** Takes it from the app, and draws it in the picture. */
  public void move(ObjectLayer layer, Picture picture, Editor editor) {
    if (sheet == Sheet.GRID_LINES) {
      layer.add(Element.ERASED_EDGE, Item.between(item.points(), ERASED, null));
    } else {
      layer.remove(element(sheet), item.key());
    }
    picture.add(sheet, figure(editor));
  }

  /** False if it is no line of this board, as when a setter has moved the picture. */
  static boolean restore(Sheet sheet, Figure figure, ObjectLayer layer, Editor editor) {
    if (!(figure instanceof Path line) || !line.paint().hasStroke()) {
      return false;
    }
    Points points = editor.points();
    ToIntFunction<Point> stored =
        sheet == Sheet.CAGE_LINES
            ? new CageOutlines(points)::storedFor
            : end -> points.at(end, Points.ANY);
    List<Integer> ends = line.outline().points().stream().map(stored::applyAsInt).toList();
    if (ends.size() != 2 || ends.contains(Points.NONE)) {
      return false;
    }
    Item item = editor.lines().nearest(line.paint(), element(sheet)).between(ends);
    return sheet == Sheet.GRID_LINES
        ? layer.remove(Element.ERASED_EDGE, item.key()) != null
        : layer.add(element(sheet), item);
  }

  private static Element element(Sheet sheet) {
    return sheet == Sheet.CAGE_LINES ? Element.CAGE : Element.EDGE;
  }
}
