package io.github.pangrid.model;

/** One of the eight ways from a cell to a cell that it touches. */
public enum Heading implements Named {
  RIGHT(0, 1),
  DOWN_RIGHT(1, 1),
  DOWN(1, 0),
  DOWN_LEFT(1, -1),
  LEFT(0, -1),
  UP_LEFT(-1, -1),
  UP(-1, 0),
  UP_RIGHT(-1, 1);

  private final int rows;
  private final int cols;

  Heading(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** The heading nearest to an angle. */
  public static Heading nearest(double degrees) {
    return values()[Math.floorMod(Math.round(degrees / 45), 8)];
  }

  public Cell from(Cell cell) {
    return cell.plus(rows, cols);
  }

  public boolean isDiagonal() {
    return rows != 0 && cols != 0;
  }

  public double degrees() {
    return Math.toDegrees(Math.atan2(rows, cols));
  }
}
