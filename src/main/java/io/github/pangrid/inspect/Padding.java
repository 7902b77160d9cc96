package io.github.pangrid.inspect;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Finds where a board lies in a larger one to which it was padded. */
final class Padding {
  private Padding() {}

  /** The steps right and down at which most of its cells find their clues and texts again. */
  static List<Cell> likeliestShifts(Puzzle puzzle, Puzzle padded) {
    Cell furthest =
        new Cell(
            Math.max(0, padded.grid().rows() - puzzle.grid().rows()),
            Math.max(0, padded.grid().cols() - puzzle.grid().cols()));
    Set<Landmark> own = landmarks(puzzle);
    Set<Landmark> others = landmarks(padded);
    TreeMap<Long, List<Cell>> byFit = new TreeMap<>();
    for (Cell shift : Cell.block(new Cell(0, 0), furthest)) {
      long fit = own.stream().map(each -> each.moved(shift)).filter(others::contains).count();
      byFit.computeIfAbsent(fit, unused -> new ArrayList<>()).add(shift);
    }
    return byFit.lastEntry().getValue();
  }

  private record Landmark(Cell cell, String name) {
    Landmark moved(Cell shift) {
      return new Landmark(cell.plus(shift.row(), shift.col()), name);
    }
  }

  private static Set<Landmark> landmarks(Puzzle puzzle) {
    Set<Landmark> landmarks = new HashSet<>();
    puzzle.givens().forEach((cell, digit) -> landmarks.add(new Landmark(cell, digit)));
    for (List<Cell> region : puzzle.grid().regions()) {
      region.forEach(cell -> landmarks.add(new Landmark(cell, "region of " + region.size())));
    }
    for (Annotation annotation : puzzle.annotations()) {
      annotation
          .clue()
          .cells()
          .forEach(cell -> landmarks.add(new Landmark(cell, annotation.type())));
    }
    for (Mark mark : Symbols.expand(new Depiction(puzzle).stack(annotation -> true))) {
      if (mark.figure() instanceof Figure.Text text) {
        landmarks.add(new Landmark(Cell.containing(text.at().plus(0.01, 0.01)), text.text()));
      } else if (mark.figure() instanceof Figure.Shape shape && shape.isCircle()) {
        landmarks.add(
            new Landmark(
                Cell.containing(shape.center().plus(0.01, 0.01)), "circle of " + shape.width()));
      }
    }
    return landmarks;
  }
}
