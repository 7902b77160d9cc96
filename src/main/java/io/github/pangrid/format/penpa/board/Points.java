package io.github.pangrid.format.penpa.board;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.tiling.Spot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board's numbered points, at their places in the model. */
public interface Points {
  int NONE = -1;
  Set<Spot> ANY = Collections.unmodifiableSet(EnumSet.allOf(Spot.class));
  Set<Spot> CELLS = Set.of(Spot.CELL);

  Header header();

  /** Null if no point has this number. */
  @Nullable Spot spot(int number);

  Point position(int number);

  /** The nearest point of these kinds, or {@link #NONE} if the lattice does not reach that far. */
  int nearest(Point place, Set<Spot> kinds);

  /** A cell's corners, clockwise; none if it is no whole cell. */
  List<Point> corners(int cell);

  /** The cell in which a place lies, or {@link #NONE}. */
  default int cellAt(Point place) {
    return nearest(place, CELLS);
  }

  /** Whether releases before {@link Version#CAGES_EVERYWHERE} lack this point. */
  default boolean isNew(int number) {
    return false;
  }

  /** The point of these kinds that lies just here, or {@link #NONE}. */
  default int at(Point place, Set<Spot> kinds) {
    int nearest = nearest(place, kinds);
    return nearest != NONE && position(nearest).distance(place) < 0.01 ? nearest : NONE;
  }

  default List<Point> positions(List<Integer> numbers) {
    List<Point> positions = new ArrayList<>(numbers.size());
    numbers.forEach(number -> positions.add(position(number)));
    return positions;
  }

  /** The unit square that a point lies in, on the board or off it. */
  default Cell square(int number) {
    return Cell.containing(position(number));
  }

  /** Whether it is one of the points in a cell that hold small texts. */
  default boolean isForSmallText(int number) {
    return spot(number) == Spot.CORNER || spot(number) == Spot.SIDE;
  }

  default Segment segment(List<Integer> ends) {
    return new Segment(position(ends.get(0)), position(ends.get(1)));
  }

  /**
   * Whether the app's own tools would cut a long line between these two at each point that it
   * passes.
   */
  default boolean cutsBetween(int from, int to) {
    Spot kind = spot(from);
    return header().isSquare() && kind == spot(to) && (kind == Spot.CELL || kind == Spot.VERTEX);
  }

  /** The shortest pieces of a line, each as its two ends. */
  default List<List<Integer>> pieces(int from, int to) {
    if (!cutsBetween(from, to)) {
      return List.of(List.of(from, to));
    }
    Point start = position(from);
    Point end = position(to);
    long across = Math.abs(Math.round(end.x() - start.x()));
    long down = Math.abs(Math.round(end.y() - start.y()));

    if (Math.max(across, down) == 1) {
      return List.of(List.of(from, to));
    }
    int count = BigInteger.valueOf(across).gcd(BigInteger.valueOf(down)).intValue();
    // Points of one kind are numbered row by row, so equal steps are equal differences.
    int step = (to - from) / Math.max(1, count);
    return IntStream.range(0, count)
        .mapToObj(i -> List.of(from + i * step, from + (i + 1) * step))
        .toList();
  }
}
