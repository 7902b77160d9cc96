package io.github.pangrid.inspect;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** All that a puzzle shows, from the bottom up, each figure with what it belongs to. */
record Scene(List<Coat> coats) {
  enum Role {
    /** The thin lines between cells. */
    GRID_LINE,
    /** The frame and the dots, which some tools always draw and some never. */
    FRAME,
    REGION,
    GIVEN,
    /** A clue that the other puzzle shows too, and that each tool may draw in its own way. */
    SHARED_CLUE,

    /** A clue that the other puzzle can at best have as a drawing. */
    CLUE,
    DRAWING;

    boolean isOfTheBoard() {
      return this == GRID_LINE || this == FRAME || this == REGION;
    }
  }

  record Coat(Figure figure, Role role) {}

  /** What the clues say that solvers get to see. */
  static Set<Fact> shownFacts(Puzzle puzzle) {
    return Facts.of(
        puzzle.annotations().stream().filter(Annotation::isShown).map(Annotation::clue).toList(),
        puzzle);
  }

  static Scene of(Puzzle puzzle, Set<Fact> otherFacts) {
    Depiction depiction = new Depiction(puzzle);
    Surroundings around = new Surroundings(puzzle);
    Set<Mark> sharedMarks = new HashSet<>();
    Set<Mark> free = Set.copyOf(puzzle.marks());
    Set<String> sharedIds = new HashSet<>();
    Set<String> lineIds = new HashSet<>();
    Set<Cell> onLines = new HashSet<>();
    for (Annotation annotation : puzzle.annotations()) {
      Clue clue = annotation.clue();
      // Shading's colour is all that it says.
      if (!(clue instanceof Clue.Shading)
          && otherFacts.containsAll(Catalogue.of(clue).facts(clue, around))) {
        sharedMarks.addAll(depiction.of(annotation));
        sharedIds.add(annotation.id());
        if (clue instanceof Clue.Line && puzzle.grid().isSquare()) {
          lineIds.add(annotation.id());
          onLines.addAll(clue.cells());
        }
      }
    }
    sharedIds.remove("");
    Scene scene = new Scene(new ArrayList<>());
    List<Mark> marks = depiction.stack(annotation -> true);
    for (Layer layer : Layer.values()) {
      scene.addBelow(layer, puzzle);
      for (Mark mark : marks) {
        if (mark.layer() == layer) {
          // A drawn line may go on beyond the clue that it was recognised as.
          boolean overruns =
              lineIds.contains(mark.of()) && Footprint.leaves(mark.figure(), onLines);
          boolean shared =
              sharedMarks.contains(mark) || (sharedIds.contains(mark.of()) && !overruns);
          Role role = free.contains(mark) ? Role.DRAWING : Role.CLUE;
          scene.add(
              Symbols.expand(List.of(mark)).stream().map(Mark::figure).toList(),
              shared ? Role.SHARED_CLUE : role);
        }
      }
    }
    return scene;
  }

  private void addBelow(Layer layer, Puzzle puzzle) {
    Grid grid = puzzle.grid();
    if (layer == Layer.GRID) {
      add(BoardLines.thin(grid), Role.GRID_LINE);
      add(BoardLines.frame(grid), Role.FRAME);
    } else if (layer == Layer.OVERLAY) {
      add(BoardLines.regions(grid), Role.REGION);
      add(BoardLines.dots(grid), Role.FRAME);
    } else if (layer == Layer.TOP) {
      add(Look.of(puzzle, Look.GIVENS).digits(grid, puzzle.givens()), Role.GIVEN);
      add(Lettering.pencilMarks(puzzle), Role.DRAWING);
    }
  }

  private void add(List<? extends Figure> figures, Role role) {
    figures.stream().filter(Symbols::isVisible).forEach(each -> coats.add(new Coat(each, role)));
  }

  List<Figure> figures() {
    return coats.stream().map(Coat::figure).toList();
  }
}
