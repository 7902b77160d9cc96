package io.github.pangrid.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The address of a cell. On a square board {@code r1c1} is at the top left, and cells outside have
 * numbers from 0 down or past the last. Cells of other boards are {@linkplain #numbered numbered}.
 */
public record Cell(int row, int col) implements Comparable<Cell> {
  private static final int NO_ROW = Integer.MIN_VALUE;
  private static final Pattern ID =
      Pattern.compile("r(-?\\d{1,4})c(-?\\d{1,4})|c(\\d{1,6})", Pattern.CASE_INSENSITIVE);

  /** The cell {@code c1}, {@code c2}, … of a board that is not square. */
  public static Cell numbered(int number) {
    return new Cell(NO_ROW, number);
  }

  /** Reads {@code r1c2} or {@code c12}, in either case. */
  public static Optional<Cell> parse(String id) {
    if (isOfASmallBoard(id)) {
      return Optional.of(new Cell(id.charAt(1) - '0', id.charAt(3) - '0'));
    }
    Matcher match = ID.matcher(id.strip());
    if (!match.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        match.group(3) == null
            ? new Cell(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)))
            : numbered(Integer.parseInt(match.group(3))));
  }

  /** Nearly all ids have two single digits, and are spared the pattern. */
  private static boolean isOfASmallBoard(String id) {
    return id.length() == 4
        && Character.toLowerCase(id.charAt(0)) == 'r'
        && Character.toLowerCase(id.charAt(2)) == 'c'
        && id.charAt(1) >= '0'
        && id.charAt(1) <= '9'
        && id.charAt(3) >= '0'
        && id.charAt(3) <= '9';
  }

  /** The cell of a square board in which the point lies. */
  public static Cell containing(Point point) {
    return new Cell((int) Math.floor(point.y()) + 1, (int) Math.floor(point.x()) + 1);
  }

  /** The cells of the rectangle with these corners, in reading order. */
  public static List<Cell> block(Cell topLeft, Cell bottomRight) {
    List<Cell> cells =
        new ArrayList<>(
            Math.min(
                1024,
                Math.max(
                    0, (bottomRight.row - topLeft.row + 1) * (bottomRight.col - topLeft.col + 1))));
    for (int row = topLeft.row; row <= bottomRight.row; row++) {
      for (int col = topLeft.col; col <= bottomRight.col; col++) {
        cells.add(new Cell(row, col));
      }
    }
    return cells;
  }

  public boolean isNumbered() {
    return row == NO_ROW;
  }

  /** The cell so many rows down and columns to the right. */
  public Cell plus(int rows, int cols) {
    return new Cell(row + rows, col + cols);
  }

  /** The cells above, to the right, below and to the left. */
  public List<Cell> neighbors() {
    return List.of(plus(-1, 0), plus(0, 1), plus(1, 0), plus(0, -1));
  }

  /** The middle of this cell on a square board. {@link Grid#center} serves every board. */
  public Point center() {
    return new Point(col - 0.5, row - 0.5);
  }

  /** Reading order. */
  @Override
  public int compareTo(Cell other) {
    return row != other.row ? Integer.compare(row, other.row) : Integer.compare(col, other.col);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell && row == cell.row && col == cell.col;
  }

  /** Unlike a record's own, this does not collide on boards wider than 31. */
  @Override
  public int hashCode() {
    return row * 257 + col;
  }

  @Override
  public String toString() {
    return isNumbered() ? "c" + col : "r" + row + "c" + col;
  }
}
