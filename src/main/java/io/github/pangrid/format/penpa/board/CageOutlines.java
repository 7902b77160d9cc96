package io.github.pangrid.format.penpa.board;

import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.tiling.Spot;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The app stores a cage as short lines between points near its cells' corners. */
public record CageOutlines(Points points) {
  private static final Set<Spot> CORNERS = Set.of(Spot.CORNER);

  /** The point inside a cell that belongs to one of its corners. */
  int cornerPoint(int cell, Point corner) {
    return points.nearest(points.position(cell).midway(corner), CORNERS);
  }

  /** The point for a cage's label: at the top-left corner of its first cell. */
  public int labelPoint(int firstCell) {
    Comparator<Point> topLeftFirst = Comparator.comparingDouble(at -> at.x() + at.y() * 1.01);
    return cornerPoint(firstCell, Collections.min(points.corners(firstCell), topLeftFirst));
  }

  /** Where the app draws the end of a line that is stored on a corner point. */
  public Point drawnAt(int cornerPoint) {
    Point stored = points.position(cornerPoint);
    int cell = points.nearest(stored, Points.CELLS);
    double reach = points.header().isSquare() ? 0.41 * Math.sqrt(2) : 0.493;
    return cell == Points.NONE ? stored : points.position(cell).toward(stored, reach);
  }

  /** The corner point whose line ends just here, or {@link Points#NONE}. */
  public int storedFor(Point drawn) {
    int point = points.nearest(drawn, CORNERS);
    return point != Points.NONE && drawnAt(point).distance(drawn) < 0.04 ? point : Points.NONE;
  }

  /** The ends of every line round these cells. */
  public Set<List<Integer>> lines(Collection<Integer> cells) {
    Set<Integer> members = new HashSet<>(cells);
    Map<Point, Integer> membersAt = new HashMap<>();
    members.forEach(
        cell -> points.corners(cell).forEach(corner -> membersAt.merge(corner, 1, Integer::sum)));
    int cellsAtAVertex = points.header().isSquare() ? 4 : 3;
    Set<List<Integer>> lines = new LinkedHashSet<>();
    for (int cell : cells) {
      for (Segment side : sides(cell)) {
        int neighbor = across(cell, side);
        if (!members.contains(neighbor)) {
          lines.add(along(cell, side));
          continue;
        }
        for (Point end : List.of(side.from(), side.to())) {
          if (membersAt.getOrDefault(end, 0) < cellsAtAVertex) {
            lines.add(ordered(cornerPoint(cell, end), cornerPoint(neighbor, end)));
          }
        }
      }
    }
    return lines;
  }

  public List<Segment> sides(int cell) {
    return Boundary.sidesBetween(points.corners(cell));
  }

  /** The line that runs along a side, inside the cell. */
  public List<Integer> along(int cell, Segment side) {
    return ordered(cornerPoint(cell, side.from()), cornerPoint(cell, side.to()));
  }

  /** The cell on the other hand of a side, or {@link Points#NONE}. */
  public int across(int cell, Segment side) {
    return points.at(points.position(cell).toward(side.middle(), 1), Points.CELLS);
  }

  private static List<Integer> ordered(int one, int other) {
    return List.of(Math.min(one, other), Math.max(one, other));
  }
}
