package io.github.pangrid.format.penpa.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.tiling.Lattice;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A grid together with the points that lie on it. */
public record Board(Grid grid, Points points) {

  /** The board that the listed cells make. Whatever else the area holds is its margin. */
  public static Board of(Header header, Collection<Integer> cells) {
    if (!header.isSquare()) {
      TiledPoints points = new TiledPoints(header);
      Lattice lattice = points.lattice();
      List<Integer> real = cells.stream().filter(lattice.possibleCells()::contains).toList();
      return new Board(Grid.of(lattice.tiling(real)), points);
    }
    SquarePoints unplaced = new SquarePoints(header, Point.ORIGIN);
    List<Integer> real = new ArrayList<>(cells);
    real.removeIf(cell -> unplaced.spot(cell) != Spot.CELL);
    Box bounds = real.isEmpty() ? unplaced.area() : Box.around(unplaced.positions(real)).grown(0.5);
    SquarePoints points = new SquarePoints(header, new Point(-bounds.left(), -bounds.top()));
    Grid whole = Grid.square((int) bounds.height(), (int) bounds.width());
    Set<Cell> holes = new HashSet<>(whole.cells());
    real.forEach(cell -> holes.remove(points.square(cell)));
    int[] rows = spare(points.area(), whole).stream().mapToInt(each -> Math.max(0, each)).toArray();
    Margin margin = new Margin(rows[0], rows[1], rows[2], rows[3]);
    return new Board(whole.withHoles(holes).withMargin(margin), points);
  }

  /**
   * The rows of an area above, right of, below and left of a board. Fewer than none are hidden
   * ones.
   */
  public static List<Integer> spare(Box area, Grid grid) {
    return List.of(
        (int) -area.top(),
        (int) area.right() - grid.cols(),
        (int) area.bottom() - grid.rows(),
        (int) -area.left());
  }

  public Header header() {
    return points.header();
  }

  public Board with(Grid other) {
    return new Board(other, points);
  }

  /** The cell that a point is the middle of, if the grid reaches it. */
  public Optional<Cell> cell(int number) {
    return points.spot(number) == Spot.CELL
        ? grid.cellAt(points.position(number))
        : Optional.empty();
  }

  /** Empty unless all of the points are such middles. */
  public List<Cell> cells(List<Integer> numbers) {
    List<Cell> cells = new ArrayList<>();
    numbers.forEach(number -> cell(number).ifPresent(cells::add));
    return cells.size() == numbers.size() ? cells : List.of();
  }

  public int number(Cell cell) {
    return points.nearest(grid.center(cell), Points.CELLS);
  }

  public List<Integer> numbers(List<Cell> cells) {
    return cells.stream().map(this::number).toList();
  }

  /** The points at the ends of a segment; none if one of them is no point. */
  public List<Integer> ends(Segment segment) {
    List<Integer> ends =
        List.of(points.at(segment.from(), Points.ANY), points.at(segment.to(), Points.ANY));
    return ends.contains(Points.NONE) ? List.of() : ends;
  }
}
