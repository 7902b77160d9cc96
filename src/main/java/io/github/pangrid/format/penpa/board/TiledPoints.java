package io.github.pangrid.format.penpa.board;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Tiling;
import io.github.pangrid.model.tiling.Lattice;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The points of a board that is not square. The model's lattice numbers them as the app does. */
public final class TiledPoints implements Points {
  private final Header header;
  private final Lattice lattice;
  private final Map<Cell, List<Integer>> byUnitSquare = new HashMap<>();

  public TiledPoints(Header header) {
    this.header = header;
    Tiling.Kind kind = requireNonNull(header.kind());
    lattice = new Lattice(kind, header.nx(), header.rotation(), header.flipX(), header.flipY());
    for (int number = 0; number < lattice.count(); number++) {
      if (lattice.spot(number) != null) {
        byUnitSquare.computeIfAbsent(square(number), unused -> new ArrayList<>()).add(number);
      }
    }
  }

  Lattice lattice() {
    return lattice;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Spot spot(int number) {
    return lattice.spot(number);
  }

  @Override
  public Point position(int number) {
    return lattice.position(number);
  }

  @Override
  public List<Point> corners(int cell) {
    return lattice.corners(cell);
  }

  @Override
  public int nearest(Point place, Set<Spot> kinds) {
    return around(place)
        .filter(number -> kinds.contains(spot(number)))
        .min(Comparator.comparingDouble(number -> position(number).distance(place)))
        .orElse(NONE);
  }

  /** Where cells differ in size, that need not be the one whose middle is nearest. */
  @Override
  public int cellAt(Point place) {
    return around(place)
        .filter(number -> spot(number) == Spot.CELL && encloses(corners(number), place))
        .findFirst()
        .orElse(NONE);
  }

  @Override
  public boolean isNew(int number) {
    if (spot(number) != Spot.CORNER || header.is("hex", "tri")) {
      return false;
    }
    // A brick had points for its four real corners, but none for the middles of its long sides.
    return !header.is("pyramid") || number >= lattice.count() - 2 * lattice.possibleCells().size();
  }

  private Stream<Integer> around(Point place) {
    Cell square = Cell.containing(place);
    return Cell.block(square.plus(-1, -1), square.plus(1, 1)).stream()
        .flatMap(near -> byUnitSquare.getOrDefault(near, List.of()).stream());
  }

  /** Every cell is convex, and its corners run clockwise. */
  private static boolean encloses(List<Point> corners, Point place) {
    for (int i = 0; i < corners.size(); i++) {
      Point from = corners.get(i);
      Point to = corners.get((i + 1) % corners.size());
      if ((to.x() - from.x()) * (place.y() - from.y())
          < (to.y() - from.y()) * (place.x() - from.x())) {
        return false;
      }
    }
    return !corners.isEmpty();
  }
}
