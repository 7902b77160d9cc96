package io.github.pangrid.geometry;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lines round a set of cells, on any kind of board. */
public final class Boundary {
  private Boundary() {}

  /** One side of a cell, running clockwise round it. */
  private record Side(Point from, Point to) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Side side && from.equals(side.from) && to.equals(side.to);
    }

    @Override
    public int hashCode() {
      return from.hashCode() * 31 + to.hashCode();
    }
  }

  public static List<Segment> sidesOf(Grid grid, Cell cell) {
    return sidesBetween(grid.corners(cell));
  }

  /** The sides of a polygon. */
  public static List<Segment> sidesBetween(List<Point> corners) {
    List<Segment> sides = new ArrayList<>(corners.size());
    for (int i = 0; i < corners.size(); i++) {
      sides.add(new Segment(corners.get(i), corners.get((i + 1) % corners.size())));
    }
    return sides;
  }

  /** The sides that have one of the cells on one hand only. */
  public static Set<Segment> sides(Grid grid, Collection<Cell> cells) {
    if (grid.isSquare()) {
      return sidesOfSquares(cells, new HashSet<>(cells)::contains);
    }
    Set<Segment> sides = new LinkedHashSet<>();
    for (Cell cell : cells) {
      for (Segment side : sidesOf(grid, cell)) {
        if (!sides.add(side)) {
          sides.remove(side);
        }
      }
    }
    return sides;
  }

  /** The sides round the whole board, and round its holes. */
  public static Set<Segment> frame(Grid grid) {
    return grid.isSquare()
        ? sidesOfSquares(grid.cells(), grid::contains)
        : sides(grid, grid.cells());
  }

  /** Squares know their neighbours, which spares making the many sides that lie inside. */
  private static Set<Segment> sidesOfSquares(Collection<Cell> cells, Predicate<Cell> inside) {
    Set<Segment> sides = new LinkedHashSet<>();
    for (Cell cell : cells) {
      List<Cell> neighbors = cell.neighbors();
      for (int side = 0; side < neighbors.size(); side++) {
        if (!inside.test(neighbors.get(side))) {
          sides.add(sideOfSquare(cell, side));
        }
      }
    }
    return sides;
  }

  /** They are numbered as {@link Cell#neighbors} are. */
  private static Segment sideOfSquare(Cell cell, int side) {
    return new Segment(
        new Point(cell.col() - (side == 1 ? 0 : 1), cell.row() - (side == 2 ? 0 : 1)),
        new Point(cell.col() - (side == 3 ? 1 : 0), cell.row() - (side == 0 ? 1 : 0)));
  }

  /** The parts into which some sides divide the board, each in no order. */
  public static List<List<Cell>> areas(Grid grid, Set<Segment> dividers) {
    return flooded(grid, grid.cells(), dividers);
  }

  /** The connected groups into which these cells fall, as far as they lie on the board proper. */
  public static List<List<Cell>> pieces(Grid grid, List<Cell> cells) {
    return flooded(grid, cells.stream().filter(grid::contains).sorted().toList(), Set.of());
  }

  private static List<List<Cell>> flooded(Grid grid, List<Cell> cells, Set<Segment> dividers) {
    Map<Segment, List<Cell>> cellsBeside = new HashMap<>();
    if (!grid.isSquare()) {
      for (Cell cell : cells) {
        for (Segment side : sidesOf(grid, cell)) {
          cellsBeside.computeIfAbsent(side, unused -> new ArrayList<>(2)).add(cell);
        }
      }
      cellsBeside.keySet().removeAll(dividers);
    }
    Set<Cell> dry = new HashSet<>(cells);
    List<List<Cell>> areas = new ArrayList<>();
    for (Cell first : cells) {
      if (dry.remove(first)) {
        List<Cell> area = new ArrayList<>(List.of(first));
        for (int i = 0; i < area.size(); i++) {
          area.addAll(
              grid.isSquare()
                  ? floodSquares(area.get(i), dry, dividers)
                  : sidesOf(grid, area.get(i)).stream()
                      .flatMap(side -> cellsBeside.getOrDefault(side, List.of()).stream())
                      .filter(dry::remove)
                      .toList());
        }
        areas.add(area);
      }
    }
    return areas;
  }

  /** Takes the cell's open neighbours out of those that are dry. */
  private static List<Cell> floodSquares(Cell cell, Set<Cell> dry, Set<Segment> dividers) {
    List<Cell> neighbors = cell.neighbors();
    List<Cell> reached = new ArrayList<>(neighbors.size());
    for (int side = 0; side < neighbors.size(); side++) {
      Cell next = neighbors.get(side);
      if (dry.contains(next) && !dividers.contains(sideOfSquare(cell, side))) {
        dry.remove(next);
        reached.add(next);
      }
    }
    return reached;
  }

  /** Every loop round the cells and round their holes, moved inwards by {@code inset}. */
  public static Outline outline(Grid grid, Collection<Cell> cells, double inset) {
    return Outline.of(loops(grid, cells, inset).stream().map(Outline::around).toList());
  }

  /** The corners of each loop. On a square board the first is the first cell's top-left corner. */
  public static List<List<Point>> loops(Grid grid, Collection<Cell> cells, double inset) {
    Map<Side, Side> following = new LinkedHashMap<>();
    for (Cell cell : cells) {
      List<Point> corners = grid.corners(cell);
      int count = corners.size();
      for (int i = 0; i < count; i++) {
        Point to = corners.get((i + 1) % count);
        following.put(new Side(corners.get(i), to), new Side(to, corners.get((i + 2) % count)));
      }
    }
    Set<Side> walked = new HashSet<>();
    List<List<Point>> loops = new ArrayList<>();
    for (Side first : following.keySet()) {
      if (!walked.contains(first) && !following.containsKey(new Side(first.to, first.from))) {
        List<Point> loop = new ArrayList<>();
        for (Side side = first; walked.add(side); side = nextOuter(side, following)) {
          loop.add(side.from);
        }
        loops.add(movedInwards(loop, inset));
      }
    }
    return loops;
  }

  /** Turns round the side's end, from cell to cell, until the outside is on the left again. */
  private static Side nextOuter(Side side, Map<Side, Side> following) {
    Side next = requireNonNull(following.get(side));
    for (Side across; (across = following.get(new Side(next.to, next.from))) != null; ) {
      next = across;
    }
    return next;
  }

  private static List<Point> movedInwards(List<Point> loop, double inset) {
    List<Point> moved = new ArrayList<>();
    for (int i = 0; i < loop.size(); i++) {
      Point before = loop.get((i + loop.size() - 1) % loop.size());
      Point corner = loop.get(i);
      Point after = loop.get((i + 1) % loop.size());
      if (!Outlines.goesStraight(before, corner, after)) {
        double in = before.angleTo(corner);
        double turn = Math.IEEEremainder(corner.angleTo(after) - in, 360);
        moved.add(corner.step(inset / Math.cos(Math.toRadians(turn / 2)), in + turn / 2 + 90));
      }
    }
    return moved;
  }

  /** Joins segments that meet end to end into as few lines as a simple walk finds. */
  public static List<List<Point>> chains(Collection<Segment> segments) {
    Map<Point, List<Point>> links = new HashMap<>();
    for (Segment segment : new TreeSet<>(segments)) {
      links.computeIfAbsent(segment.from(), unused -> new ArrayList<>()).add(segment.to());
      links.computeIfAbsent(segment.to(), unused -> new ArrayList<>()).add(segment.from());
    }
    List<List<Point>> chains = new ArrayList<>();
    // Loose ends first: a walk that starts in the middle of a line would cut it in two.
    List<Point> starts = new ArrayList<>(links.keySet());
    Collections.sort(starts);
    for (Point start : starts) {
      if (links.getOrDefault(start, List.of()).size() % 2 == 1) {
        chains.add(walk(start, links));
      }
    }
    for (Point start : starts) {
      while (!links.getOrDefault(start, List.of()).isEmpty()) {
        chains.add(walk(start, links));
      }
    }
    return chains;
  }

  /** Uses up links from {@code start} on, going straight ahead where it can. */
  private static List<Point> walk(Point start, Map<Point, List<Point>> links) {
    List<Point> chain = new ArrayList<>(List.of(start));
    Point before = start;
    Point here = start;
    List<Point> ends = requireNonNull(links.get(start));
    while (!ends.isEmpty()) {
      Point next = ends.get(0);
      for (Point end : ends) {
        next = Outlines.goesStraight(before, here, end) ? end : next;
      }
      ends.remove(next);
      ends = requireNonNull(links.get(next));
      ends.remove(here);
      chain.add(next);
      before = here;
      here = next;
    }
    return chain;
  }
}
