package io.github.pangrid.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A cell, an edge or a vertex of a square board, by its middle. It counts half cells from the
 * top-left corner of {@code r1c1}, so a cell has two odd numbers and a vertex two even ones.
 */
public record Place(int down, int across) implements Comparable<Place> {
  public static Place of(Cell cell) {
    return between(cell, cell);
  }

  /** The edge between two neighbours, or the vertex between two cells that touch diagonally. */
  public static Place between(Cell one, Cell other) {
    Requirements.require(!one.isNumbered() && !other.isNumbered(), "a place needs a square board");
    Requirements.require(
        Math.abs(one.row() - other.row()) <= 1 && Math.abs(one.col() - other.col()) <= 1,
        one + " and " + other + " do not touch");
    return new Place(one.row() + other.row() - 1, one.col() + other.col() - 1);
  }

  /** Reads a cell such as {@code r1c1}, or what lies between two, such as {@code r1c1|r1c2}. */
  public static Optional<Place> parse(String id) {
    String[] ends = id.split("\\|", 2);
    return Cell.parse(ends[0])
        .flatMap(one -> Cell.parse(ends[ends.length - 1]).map(other -> between(one, other)));
  }

  public boolean isCell() {
    return (down & across & 1) == 1;
  }

  public boolean isEdge() {
    return ((down ^ across) & 1) == 1;
  }

  public boolean isVertex() {
    return ((down | across) & 1) == 0;
  }

  /** The one, two or four cells that it touches, in reading order. */
  public List<Cell> cells() {
    return Cell.block(first(), last());
  }

  private Cell first() {
    return new Cell((down + 1) >> 1, (across + 1) >> 1);
  }

  private Cell last() {
    return new Cell((down + 2) >> 1, (across + 2) >> 1);
  }

  public Point center() {
    return new Point(across / 2.0, down / 2.0);
  }

  /** Reading order. */
  @Override
  public int compareTo(Place other) {
    return down != other.down
        ? Integer.compare(down, other.down)
        : Integer.compare(across, other.across);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place && down == place.down && across == place.across;
  }

  /** Unlike a record's own, this does not collide on wide boards. */
  @Override
  public int hashCode() {
    return down * 1021 + across;
  }

  @Override
  public String toString() {
    return isCell() ? first().toString() : first() + "|" + last();
  }
}
