package io.github.pangrid.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The board: rows and columns of squares, or another {@link Tiling}.
 *
 * @param rows without the margin, as is {@code cols}; 0 where there is a tiling
 * @param holes cells that are missing from the rows and columns
 * @param regions thick outlines, which mean more only with {@link Clue.Global#DISTINCT_REGIONS}
 * @param digits the values that cells take; empty where they are the usual ones, from 1 up
 */
public record Grid(
    int rows,
    int cols,
    Margin margin,
    Set<Cell> holes,
    @Nullable Tiling tiling,
    List<List<Cell>> regions,
    List<String> digits,
    Ruling ruling) {

  public Grid {
    if (tiling == null && (rows < 1 || cols < 1)) {
      throw new IllegalArgumentException("a board needs at least one row and one column");
    }
    holes = Sorted.set(holes);
    List<List<Cell>> sorted = new ArrayList<>();
    for (List<Cell> region : regions) {
      if (!region.isEmpty()) {
        sorted.add(Sorted.list(region));
      }
    }
    sorted.sort((one, other) -> one.get(0).compareTo(other.get(0)));
    regions = List.copyOf(sorted);
    digits = List.copyOf(digits);
  }

  public static Grid square(int rows, int cols) {
    return new Grid(rows, cols, Margin.NONE, Set.of(), null, List.of(), List.of(), Ruling.USUAL);
  }

  public static Grid of(Tiling tiling) {
    return new Grid(0, 0, Margin.NONE, Set.of(), tiling, List.of(), List.of(), Ruling.USUAL);
  }

  /** An n×n board with sudoku's usual boxes. Those of a prime size are its rows. */
  public static Grid sudoku(int size) {
    int height = (int) Math.sqrt(size);
    while (height > 1 && size % height != 0) {
      height--;
    }
    Grid grid = square(size, size);
    int width = size / height;
    List<List<Cell>> boxes = new ArrayList<>();
    for (int box = 0; box < size; box++) {
      Cell first = new Cell(box / height * height + 1, box % height * width + 1);
      boxes.add(Cell.block(first, first.plus(height - 1, width - 1)));
    }
    return grid.withRegions(boxes);
  }

  public Grid withMargin(Margin other) {
    return new Grid(rows, cols, other, holes, tiling, regions, digits, ruling);
  }

  public Grid withHoles(Set<Cell> other) {
    return new Grid(rows, cols, margin, other, tiling, regions, digits, ruling);
  }

  public Grid withRegions(List<List<Cell>> other) {
    return new Grid(rows, cols, margin, holes, tiling, other, digits, ruling);
  }

  public Grid withDigits(List<String> other) {
    return new Grid(rows, cols, margin, holes, tiling, regions, other, ruling);
  }

  public Grid withRuling(Ruling other) {
    return new Grid(rows, cols, margin, holes, tiling, regions, digits, other);
  }

  public boolean isSquare() {
    return tiling == null;
  }

  /** {@code square}, or the kind of tiling. */
  public String kind() {
    return tiling == null ? "square" : tiling.kind().id();
  }

  /** The cells of the board proper, in reading order. */
  public List<Cell> cells() {
    if (tiling != null) {
      return IntStream.rangeClosed(1, tiling.faces().size()).mapToObj(Cell::numbered).toList();
    }
    List<Cell> cells = Cell.block(new Cell(1, 1), new Cell(rows, cols));
    if (!holes.isEmpty()) {
      cells.removeIf(holes::contains);
    }
    return cells;
  }

  /** The top-left cell of a square board's margin. */
  public Cell firstWithMargin() {
    return new Cell(1 - margin.top(), 1 - margin.left());
  }

  /** The bottom-right cell of a square board's margin. */
  public Cell lastWithMargin() {
    return new Cell(rows + margin.bottom(), cols + margin.right());
  }

  /** Whether this is a cell of the board proper. */
  public boolean contains(Cell cell) {
    if (tiling != null) {
      return cell.isNumbered() && cell.col() >= 1 && cell.col() <= tiling.faces().size();
    }
    return cell.row() >= 1
        && cell.row() <= rows
        && cell.col() >= 1
        && cell.col() <= cols
        && !holes.contains(cell);
  }

  /** Whether a clue or a digit can lie here: on the board, in a hole or in the margin. */
  public boolean reaches(Cell cell) {
    if (tiling != null) {
      return contains(cell);
    }
    return cell.row() > -margin.top()
        && cell.row() <= rows + margin.bottom()
        && cell.col() > -margin.left()
        && cell.col() <= cols + margin.right();
  }

  public boolean reachesAll(Collection<Cell> cells) {
    for (Cell cell : cells) {
      if (!reaches(cell)) {
        return false;
      }
    }
    return true;
  }

  public Point center(Cell cell) {
    return tiling == null ? cell.center() : tiling.faces().get(cell.col() - 1).center();
  }

  public List<Point> centers(List<Cell> cells) {
    List<Point> centers = new ArrayList<>(cells.size());
    cells.forEach(cell -> centers.add(center(cell)));
    return centers;
  }

  /** A cell's corners, clockwise. */
  public List<Point> corners(Cell cell) {
    if (tiling != null) {
      return tiling.faces().get(cell.col() - 1).outline();
    }
    int x = cell.col();
    int y = cell.row();
    return List.of(
        new Point(x - 1, y - 1), new Point(x, y - 1), new Point(x, y), new Point(x - 1, y));
  }

  /** The cell whose centre is exactly this point, if the board {@link #reaches} it. */
  public Optional<Cell> cellAt(Point center) {
    if (tiling == null) {
      Cell cell = Cell.containing(center);
      return reaches(cell) && cell.center().equals(center) ? Optional.of(cell) : Optional.empty();
    }
    int index =
        Collections.binarySearch(
            tiling.faces(),
            new Tiling.Face(center, List.of()),
            Comparator.comparing(Tiling.Face::center));
    return index < 0 ? Optional.empty() : Optional.of(Cell.numbered(index + 1));
  }

  /** The cells that one meets from {@code start} on in one direction, until the board ends. */
  public List<Cell> ray(Cell start, Heading heading) {
    List<Cell> cells = new ArrayList<>();
    Cell cell = heading.from(start);
    for (int left = Math.abs(start.row()) + Math.abs(start.col());
        left > 0 && !contains(cell);
        left--) {
      cell = heading.from(cell);
    }
    for (; contains(cell); cell = heading.from(cell)) {
      cells.add(cell);
    }
    return cells;
  }

  /** The way into a square board from a cell that is level with it, outside. */
  public Optional<Heading> inward(Cell outside) {
    boolean besideRows = outside.row() >= 1 && outside.row() <= rows;
    boolean besideCols = outside.col() >= 1 && outside.col() <= cols;
    if (besideRows == besideCols) {
      return Optional.empty();
    }
    if (besideRows) {
      return Optional.of(outside.col() < 1 ? Heading.RIGHT : Heading.LEFT);
    }
    return Optional.of(outside.row() < 1 ? Heading.DOWN : Heading.UP);
  }

  /** How messages name it: {@code 9×9} or {@code hex}. */
  public String describe() {
    return tiling == null ? rows + "×" + cols : kind();
  }
}
