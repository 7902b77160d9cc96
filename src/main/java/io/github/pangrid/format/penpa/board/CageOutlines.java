package io.github.pangrid.format.penpa.board;

import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The app stores a cage as short lines between points near its cells' corners. */
public record CageOutlines(Points points) {
  private static final Set<Spot> CORNERS = Set.of(Spot.CORNER);

  /** The point inside a cell that belongs to one of its corners. */
  private int cornerPoint(int cell, Point corner) {
    return points.nearest(points.position(cell).midway(corner), CORNERS);
  }

  /** Whether the app has the points for an outline round these cells. */
  public boolean fit(Collection<Integer> cells) {
    return points.header().hasCages()
        && cells.stream()
            .allMatch(cell -> cornerPoints(cell).stream().allMatch(point -> isIn(cell, point)));
  }

  public List<Integer> cornerPoints(int cell) {
    return points.corners(cell).stream().map(corner -> cornerPoint(cell, corner)).toList();
  }

  /** Whether a label's point is so near its corner that the cell's sides run through the label. */
  public boolean crossesLabels() {
    return !points.header().hasPaths();
  }

  private boolean isIn(int cell, int point) {
    return point != Points.NONE && cellOf(point) == cell;
  }

  /** The cell that a corner point belongs to, or {@link Points#NONE}. */
  public int cellOf(int cornerPoint) {
    return points.cellAt(points.position(cornerPoint));
  }

  /** The point for a cage's label: at the top-left corner of its first cell. */
  public int labelPoint(int firstCell) {
    return cornerPoint(firstCell, AreaMarks.labelCorner(points.corners(firstCell)));
  }

  /** Where the app draws the end of a line that is stored on a corner point. */
  public Point drawnAt(int cornerPoint) {
    Point stored = points.position(cornerPoint);
    int cell = cellOf(cornerPoint);
    return cell == Points.NONE ? stored : points.position(cell).toward(stored, reach(cell, stored));
  }

  /** How far from the cell's middle a line ends, on the way to the corner nearest this place. */
  private double reach(int cell, Point stored) {
    Header header = points.header();
    if (header.isSquare() || header.is("hex")) {
      return header.isSquare() ? 0.41 * Math.sqrt(2) : 0.493;
    }
    Point corner =
        Collections.min(points.corners(cell), Comparator.comparingDouble(stored::distance));
    double whole = points.position(cell).distance(corner);
    return header.is("truncated_square", "snub_square", "rhombitrihexagonal")
        ? whole - 0.085
        : whole * 0.83;
  }

  /** The corner point whose line ends just here, or {@link Points#NONE}. */
  public int storedFor(Point drawn) {
    int point = points.nearest(drawn, CORNERS);
    return point != Points.NONE && drawnAt(point).distance(drawn) < 0.04 ? point : Points.NONE;
  }

  /** The ends of every line round these cells. */
  public Set<List<Integer>> lines(Collection<Integer> cells) {
    Set<Integer> members = new HashSet<>(cells);
    record Side(int cell, Segment segment, int neighbor) {}
    List<Side> sides = new ArrayList<>();
    Set<Point> rim = new HashSet<>();
    for (int cell : cells) {
      for (Segment segment : sides(cell)) {
        Side side = new Side(cell, segment, across(cell, segment));
        sides.add(side);
        if (!members.contains(side.neighbor)) {
          rim.addAll(List.of(segment.from(), segment.to()));
        }
      }
    }
    Set<List<Integer>> lines = new LinkedHashSet<>();
    for (Side side : sides) {
      if (!members.contains(side.neighbor)) {
        lines.add(along(side.cell, side.segment));
        continue;
      }
      for (Point end : List.of(side.segment.from(), side.segment.to())) {
        if (rim.contains(end)) {
          lines.add(ordered(cornerPoint(side.cell, end), cornerPoint(side.neighbor, end)));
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
    Point middle = points.position(cell);
    return points.cellAt(middle.toward(side.middle(), middle.distance(side.middle()) + 0.05));
  }

  private static List<Integer> ordered(int one, int other) {
    return List.of(Math.min(one, other), Math.max(one, other));
  }
}
