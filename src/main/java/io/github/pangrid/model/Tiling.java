package io.github.pangrid.model;

import java.util.Comparator;
import java.util.List;

/**
 * A board whose cells are not the squares of a grid.
 *
 * @param size the number of cells, or of repeating groups of cells, along a side
 * @param rotation turns the board, before it is flipped
 * @param faces its cells in reading order: {@code c1}, {@code c2}, …
 */
public record Tiling(
    Kind kind, int size, int rotation, boolean flipX, boolean flipY, List<Face> faces) {
  public Tiling {
    faces = faces.stream().sorted(Comparator.comparing(Face::center)).toList();
    rotation = Math.floorMod(rotation, 360);
  }

  public enum Kind implements Named {
    HEX,
    TRIANGLE,
    PYRAMID,
    CUBE,
    TRUNCATED_SQUARE,
    TETRAKIS_SQUARE,
    SNUB_SQUARE,
    CAIRO_PENTAGONAL,
    RHOMBITRIHEXAGONAL,
    DELTOIDAL_TRIHEXAGONAL
  }

  /** One cell's place, with its corners in clockwise order. */
  public record Face(Point center, List<Point> outline) {
    public Face {
      outline = List.copyOf(outline);
    }
  }
}
