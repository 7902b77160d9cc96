package io.github.pangrid.notation;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Draws a puzzle's annotations as marks. Nothing else knows what a thermometer looks like. */
public final class Depiction {
  private final Puzzle puzzle;
  private final AreaMarks areas;
  private final LineMarks lines;
  private final SpotMarks spots;

  public Depiction(Puzzle puzzle) {
    this.puzzle = puzzle;
    areas = new AreaMarks(puzzle.grid());
    lines = new LineMarks(puzzle.grid());
    spots = new SpotMarks(puzzle.grid(), Set.copyOf(puzzle.clues(Marker.class)));
  }

  /** The annotation's marks: none if it is not drawn, or is a rule that has no drawing. */
  public List<Mark> of(Annotation annotation) {
    return annotation.drawn() ? of(annotation.clue(), Look.of(puzzle, annotation)) : List.of();
  }

  public List<Mark> of(Clue clue, Look look) {
    List<Mark> marks = new ArrayList<>(draw(clue, look));
    marks.removeIf(mark -> !isVisible(mark.figure()));
    return marks;
  }

  /** The colour of a cycle's cells where the setter chose none. */
  public static Color usualColor(Cycle.Direction direction) {
    return Color.rgb(direction.isHorizontal() ? 0xb0ffb0 : 0xd0d0ff);
  }

  /** White if the cycle's cells are not coloured. */
  public static Color colorOf(Cycle cycle, Look look) {
    return look.get(Style.FILL).isClear() ? usualColor(cycle.direction()) : look.get(Style.FILL);
  }

  /** Whether a clue of this kind shows on the board. */
  public static boolean hasDrawing(Clue clue) {
    return !(clue instanceof Latin || clue instanceof Clue.Global || clue instanceof Unknown);
  }

  /** The puzzle's marks and those of the chosen annotations, in the order of painting. */
  public List<Mark> stack(Predicate<Annotation> chosen) {
    List<Mark> depicted = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      if (chosen.test(annotation)) {
        depicted.addAll(of(annotation));
      }
    }
    return stack(depicted, puzzle.marks());
  }

  /** Both lists in the order of painting. */
  public static List<Mark> stack(List<Mark> depicted, List<Mark> marks) {
    List<Mark> stack = new ArrayList<>(depicted.size() + marks.size());
    for (Layer layer : Layer.values()) {
      boolean last = layer.paintsAnnotationsLast();
      for (List<Mark> group : List.of(last ? marks : depicted, last ? depicted : marks)) {
        for (Mark mark : group) {
          if (mark.layer() == layer) {
            stack.add(mark);
          }
        }
      }
    }
    return stack;
  }

  private List<Mark> draw(Clue clue, Look look) {
    if (!hasDrawing(clue)) {
      return List.of();
    } else if (clue instanceof Cage cage) {
      return areas.cage(cage.cells(), cage.text(), look);
    } else if (clue instanceof Shading shading) {
      return areas.shading(shading.cells(), shading.colors(), look);
    } else if (clue instanceof Area area) {
      return areas.area(area, look);
    } else if (clue instanceof Clone clone) {
      return areas.shading(clone.cells(), List.of(look.get(Style.FILL)), look);
    } else if (clue instanceof Tile tile) {
      return areas.cage(tile.cells(), Integer.toString(tile.steps()), look);
    } else if (clue instanceof Cycle cycle) {
      return areas.cycle(cycle, look);
    } else if (clue instanceof Line line) {
      return lines.line(line, look);
    } else if (clue instanceof Arrow arrow) {
      return lines.arrow(arrow, look);
    } else if (clue instanceof Diagonal diagonal) {
      return lines.diagonal(diagonal, look);
    } else if (clue instanceof Pair pair) {
      return spots.pair(pair, look);
    } else if (clue instanceof Quadruple quadruple) {
      return spots.quadruple(quadruple, look);
    } else if (clue instanceof Marker marker) {
      return spots.marker(marker, look);
    } else if (clue instanceof Candidates candidates) {
      return puzzle.givens().containsKey(candidates.cell())
          ? List.of()
          : spots.candidates(candidates, look);
    } else if (clue instanceof Outside outside) {
      return spots.outside(outside, look);
    }
    throw new IllegalStateException("no depiction for " + clue.type());
  }

  /** Whether a figure leaves any ink. */
  public static boolean isVisible(Figure figure) {
    if (figure instanceof Text text) {
      return !text.text().isBlank() && text.size() > 0 && text.paint().isVisible();
    }
    if (figure instanceof Shape shape) {
      return shape.paint().isVisible() && shape.width() > 0 && shape.height() > 0;
    }
    return !(figure instanceof Path path) || path.paint().isVisible();
  }
}
