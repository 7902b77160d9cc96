package io.github.pangrid.notation;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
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
}
