package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Segment;
import io.github.pangrid.sight.Hue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The marks that pass through the middles of cells, where it shows which of two clues is on top.
 */
public final class Pile {
  /** Nothing that is larger is a clue. */
  private static final int MOST_CELLS = 2000;

  /** Only the latest marks of a cell are looked at. */
  private static final int DEEPEST = 16;

  private final Map<Cell, Deque<Mark>> marks = new HashMap<>();

  /** A diagonal is known by its ends, whatever lies on it. */
  public void addClue(Clue clue, List<Mark> pieces) {
    if (!(clue instanceof Diagonal)) {
      pieces.forEach(this::add);
    }
  }

  public void add(Mark mark) {
    for (Cell cell : middles(mark.figure())) {
      Deque<Mark> here = marks.computeIfAbsent(cell, unused -> new ArrayDeque<>());
      here.addFirst(mark);
      if (here.size() > DEEPEST) {
        here.removeLast();
      }
    }
  }

  public boolean reaches(Cell cell) {
    return marks.containsKey(cell);
  }

  /** Whether the piece would hide some of the chosen marks. Two lines may cross once. */
  public boolean isHiddenBy(Mark piece, Predicate<Mark> chosen) {
    return isOpaque(piece) && isCoveredBy(piece, chosen);
  }

  public static boolean isOpaque(Mark mark) {
    return colorOf(mark.figure()).isOpaque();
  }

  /** As {@link #isHiddenBy}, where a tint counts too. */
  public boolean isCoveredBy(Mark piece, Predicate<Mark> chosen) {
    Color color = colorOf(piece.figure());
    int crossings = 0;
    for (Cell cell : middles(piece.figure())) {
      List<Mark> under =
          Stream.ofNullable(marks.get(cell))
              .flatMap(Deque::stream)
              .filter(mark -> chosen.test(mark) && !Hue.areAlike(color, colorOf(mark.figure())))
              .toList();
      crossings += under.isEmpty() ? 0 : 1;
      if (crossings > 1 || under.stream().anyMatch(mark -> !crosses(piece, mark, cell))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether it would hide a mark of a higher layer. The app paints each clue whole, bulb and all.
   */
  public boolean hasHigherUnder(Mark piece) {
    return isHiddenBy(piece, earlier -> earlier.layer().compareTo(piece.layer()) > 0);
  }

  /** Whether both are lines that pass through the cell, and leave it by different ways. */
  private static boolean crosses(Mark one, Mark other, Cell cell) {
    return passesThrough(one, cell)
        && passesThrough(other, cell)
        && Stream.of(Heading.values())
            .map(way -> cell.center().step(0.45, way.degrees()))
            .noneMatch(point -> passes(one, point) && passes(other, point));
  }

  private static boolean passes(Mark mark, Point point) {
    return mark.figure() instanceof Path path
        && Outlines.flattened(path.outline()).stream()
            .anyMatch(
                run ->
                    IntStream.range(1, run.size())
                        .anyMatch(
                            i -> new Segment(run.get(i - 1), run.get(i)).distance(point) < 0.1));
  }

  private static boolean passesThrough(Mark mark, Cell cell) {
    if (!(mark.figure() instanceof Path path)) {
      return false;
    }
    List<Point> points = path.outline().points();
    return !Cell.containing(points.get(0)).equals(cell)
        && !Cell.containing(points.get(points.size() - 1)).equals(cell);
  }

  private static Color colorOf(Figure figure) {
    if (figure instanceof Shape shape) {
      return shape.paint().fill();
    }
    return figure instanceof Path path ? path.paint().stroke() : Color.CLEAR;
  }

  private static Set<Cell> middles(Figure figure) {
    Box box = Box.of(figure);
    Set<Cell> cells = new HashSet<>();
    if (colorOf(figure).isClear() || (box.width() + 1) * (box.height() + 1) > MOST_CELLS) {
      return cells;
    }
    if (figure instanceof Path path) {
      for (List<Point> run : Outlines.flattened(path.outline())) {
        for (int i = 1; i < run.size(); i++) {
          Segment side = new Segment(run.get(i - 1), run.get(i));
          within(Box.around(run.subList(i - 1, i + 1)))
              .filter(cell -> side.distance(cell.center()) < 0.15)
              .forEach(cells::add);
        }
      }
    } else {
      within(box).filter(cell -> box.contains(cell.center())).forEach(cells::add);
    }
    return cells;
  }

  private static Stream<Cell> within(Box box) {
    return Cell.block(Cell.containing(box.corners().get(0)), Cell.containing(box.corners().get(2)))
        .stream();
  }
}
