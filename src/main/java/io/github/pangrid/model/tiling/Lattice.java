package io.github.pangrid.model.tiling;

import io.github.pangrid.model.Point;
import io.github.pangrid.model.Tiling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The numbered points of a tiling, reaching a little past its usual board. The top-left corner of
 * the box round that board is the origin, so that adding or removing cells moves nothing.
 */
public final class Lattice {
  private static final int LARGEST = 40;

  private final Tiling empty;
  private final Plan plan;
  private final Offset origin;

  /** The lattice under a tiling, whose own faces play no part. */
  public Lattice(Tiling.Kind kind, int size, int rotation, boolean flipX, boolean flipY) {
    if (size < 1 || size > LARGEST) {
      throw new IllegalArgumentException(
          "the size " + size + " is over the limit: a " + kind.id() + " board has 1 to " + LARGEST);
    }
    empty = new Tiling(kind, size, rotation, flipX, flipY, List.of());
    plan =
        switch (kind) {
          case HEX -> StaggeredPlans.hex(size);
          case TRIANGLE -> StaggeredPlans.triangle(size);
          case PYRAMID -> StaggeredPlans.pyramid(size);
          case CUBE -> UniformPlans.cube(size).withCornerPoints();
          case TRUNCATED_SQUARE -> UniformPlans.truncatedSquare(size, false).withCornerPoints();
          case TETRAKIS_SQUARE -> UniformPlans.truncatedSquare(size, true).withCornerPoints();
          case SNUB_SQUARE -> UniformPlans.snubSquare(size, false).withCornerPoints();
          case CAIRO_PENTAGONAL -> UniformPlans.snubSquare(size, true);
          case RHOMBITRIHEXAGONAL ->
              UniformPlans.rhombitrihexagonal(size, false).withCornerPoints();
          case DELTOIDAL_TRIHEXAGONAL ->
              UniformPlans.rhombitrihexagonal(size, true).withCornerPoints();
        };
    double left = Double.MAX_VALUE;
    double top = Double.MAX_VALUE;
    for (int cell : plan.usualCells) {
      for (Offset corner : plan.outlines.getOrDefault(cell, List.of())) {
        Offset seen = orient(corner, empty);
        left = Math.min(left, seen.x());
        top = Math.min(top, seen.y());
      }
    }
    origin = new Offset(left, top);
  }

  private static Offset orient(Offset place, Tiling tiling) {
    Offset unit = Offset.polar(1, tiling.rotation());
    double x = place.x() * unit.x() - place.y() * unit.y();
    double y = place.x() * unit.y() + place.y() * unit.x();
    return new Offset(tiling.flipX() ? -x : x, tiling.flipY() ? -y : y);
  }

  private Point place(Offset offset) {
    Offset seen = orient(offset, empty);
    // The nudge makes two ways to one vertex round alike.
    return new Point(seen.x() - origin.x() + 1e-9, seen.y() - origin.y() + 1e-9);
  }

  /** How many numbers there are, unused ones included. */
  public int count() {
    return plan.places.size();
  }

  /** What the point is; null if there is none with this number. */
  public @Nullable Spot spot(int number) {
    return number >= 0 && number < count() ? plan.spots.get(number) : null;
  }

  public Point position(int number) {
    return place(plan.places.get(number));
  }

  /** The numbers of the cells of a new board. */
  public List<Integer> usualCells() {
    return List.copyOf(plan.usualCells);
  }

  /** The numbers of all cells that a board can have. */
  public Set<Integer> possibleCells() {
    return Collections.unmodifiableSet(plan.outlines.keySet());
  }

  /** The corners of one of the {@link #possibleCells}, clockwise; none for any other number. */
  public List<Point> corners(int cell) {
    List<Point> corners = new ArrayList<>();
    plan.outlines.getOrDefault(cell, List.of()).forEach(corner -> corners.add(place(corner)));
    if (empty.flipX() != empty.flipY()) {
      Collections.reverse(corners);
    }
    return corners;
  }

  /** The board made of some of the {@link #possibleCells}. */
  public Tiling tiling(Collection<Integer> cells) {
    List<Tiling.Face> faces = new ArrayList<>();
    for (int cell : new TreeSet<>(cells)) {
      faces.add(new Tiling.Face(position(cell), corners(cell)));
    }
    return new Tiling(
        empty.kind(), empty.size(), empty.rotation(), empty.flipX(), empty.flipY(), faces);
  }
}
