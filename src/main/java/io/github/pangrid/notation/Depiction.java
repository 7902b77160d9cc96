package io.github.pangrid.notation;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Draws a puzzle's annotations as marks. */
public final class Depiction {
  private final Puzzle puzzle;
  private final Surroundings around;

  public Depiction(Puzzle puzzle) {
    this.puzzle = puzzle;
    around = new Surroundings(puzzle);
  }

  /** The annotation's marks: none if it is not drawn, or is a rule that has no drawing. */
  public List<Mark> of(Annotation annotation) {
    return annotation.drawn()
        ? of(annotation.clue(), Catalogue.look(puzzle, annotation))
        : List.of();
  }

  public List<Mark> of(Clue clue, Look look) {
    List<Mark> marks = new ArrayList<>(Catalogue.of(clue).draw(clue, look, around));
    marks.removeIf(mark -> !Symbols.isVisible(mark.figure()));
    return marks;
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
    List<Mark> clues = withTintsBelow(depicted);
    List<Mark> stack = new ArrayList<>(clues.size() + marks.size());
    for (Layer layer : Layer.values()) {
      boolean last = layer.paintsAnnotationsLast();
      for (List<Mark> group : List.of(last ? marks : clues, last ? clues : marks)) {
        for (Mark mark : group) {
          if (mark.layer() == layer) {
            stack.add(mark);
          }
        }
      }
    }
    return stack;
  }

  /** Shading would otherwise hide the bulbs and circles of the clues that are listed before it. */
  private static List<Mark> withTintsBelow(List<Mark> depicted) {
    List<Mark> sorted = new ArrayList<>(depicted);
    sorted
        .subList(0, afterLast(depicted, Depiction::isOpaqueTint))
        .sort(Comparator.comparing(mark -> !isTint(mark)));
    return sorted;
  }

  /** The place after the last such mark; 0 if there is none. */
  public static int afterLast(List<Mark> marks, Predicate<Mark> such) {
    int end = marks.size();
    while (end > 0 && !such.test(marks.get(end - 1))) {
      end--;
    }
    return end;
  }

  private static boolean isOpaqueTint(Mark mark) {
    return isTint(mark) && Paints.of(mark.figure()).fill().isOpaque();
  }

  /** Whether it is a cell's colour: a square on a square board, and else a polygon. */
  public static boolean isTint(Mark mark) {
    Figure figure = mark.figure();
    return mark.layer() == Layer.UNDERLAY
        && (figure instanceof Shape shape ? fillsCell(shape) : figure instanceof Path)
        && !Paints.of(figure).hasStroke();
  }

  private static boolean fillsCell(Shape shape) {
    return shape.width() == 1 && shape.height() == 1 && !shape.isCircle();
  }
}
