package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets the app draw the clues that marks are tied to, so that a setter can move them in one piece.
 * A clue keeps its marks unless the app's drawing would be much the same.
 */
public final class Redrawing {
  private Redrawing() {}

  /** {@code designs} tells how the app draws a clue, if it has a constraint for it. */
  public static Puzzle of(Puzzle puzzle, Function<Clue, Optional<Design>> designs) {
    Map<String, List<Mark>> tied = TiedMarks.byId(puzzle);
    if (tied.isEmpty() || isFromTheApp(puzzle, designs)) {
      return puzzle;
    }
    Depiction depiction = new Depiction(puzzle);
    Map<String, Annotation> drawn = new HashMap<>();
    for (Annotation annotation : puzzle.annotations()) {
      List<Mark> marks = tied.getOrDefault(annotation.id(), List.of());
      if (!annotation.drawn()
          && designs.apply(annotation.clue()).isPresent()
          && isCovered(marks, puzzle)) {
        traced(annotation.clue(), marks, depiction)
            .ifPresent(each -> drawn.put(annotation.id(), each));
      }
    }
    // Marks may lie over each other in an order that their clues do not have.
    Pile pile = new Pile();
    for (Mark mark : Symbols.expand(depiction.stack(each -> true))) {
      if (drawn.containsKey(mark.of())
          && pile.isCoveredBy(mark, under -> mustStayOver(mark, under))) {
        drawn.computeIfPresent(mark.of(), (id, each) -> raised(each));
      }
      pile.add(mark);
    }
    Fidelity fidelity = new Fidelity(with(puzzle, drawn));
    drawn
        .values()
        .removeIf(
            each -> !fidelity.mayReplaceMarks(each, designs.apply(each.clue()).orElseThrow()));
    return with(puzzle, drawn);
  }

  /** Null but for a diagonal, which the app can paint after all other clues. */
  private static @Nullable Annotation raised(Annotation annotation) {
    return annotation.clue() instanceof Diagonal
        ? annotation.withStyle(annotation.style().with(Style.LAYER, Layer.GRID))
        : null;
  }

  /** The order of two tints does not show, and only an opaque clue is raised over lower layers. */
  private static boolean mustStayOver(Mark mark, Mark under) {
    return !under.of().equals(mark.of())
        && (under.layer() == mark.layer()
            ? Pile.isOpaque(mark) || Pile.isOpaque(under)
            : under.layer() == Layer.LINES && !Pile.isOpaque(mark));
  }

  /** A drawing that was made in the app is left as its setter made it. */
  private static boolean isFromTheApp(Puzzle puzzle, Function<Clue, Optional<Design>> designs) {
    return puzzle.marks().stream().allMatch(Redrawing::isCosmetic)
        && puzzle.annotations().stream()
            .allMatch(
                each ->
                    each.id().isEmpty()
                        ? !each.inferred()
                            || !each.drawn()
                            || each.clue() instanceof Shading
                            || !Catalogue.of(each.clue()).hasDrawing()
                        : !designs.apply(each.clue()).equals(Optional.of(Design.NONE)));
  }

  private static boolean isCosmetic(Mark mark) {
    Figure figure = mark.figure();
    return mark.layer() != Layer.UNDERLAY
        && mark.layer() != Layer.GRID
        && !(figure instanceof Image || figure instanceof Figure.Symbol)
        && Primitives.of(figure).equals(List.of(figure));
  }

  private static boolean isCovered(List<Mark> marks, Puzzle puzzle) {
    return !marks.isEmpty()
        && (puzzle.fog() == null
            || marks.stream().allMatch(mark -> mark.fog() == Mark.InFog.COVERED));
  }

  /** The clue in the look of its marks, if that draws what they do. */
  private static Optional<Annotation> traced(Clue clue, List<Mark> marks, Depiction depiction) {
    List<Mark> plain =
        marks.stream().map(mark -> mark.withFigure(Symbols.plain(mark.figure()))).toList();
    Style usual = Catalogue.of(clue).traits().look();
    Annotation drawn =
        new Annotation(clue).withStyle(Catalogue.of(clue).measure(clue, plain).over(usual));
    Tracing own = new Tracing(plain);
    Tracing ours = new Tracing(depiction.of(drawn));
    return own.isWithin(ours) && ours.isWithin(own) ? Optional.of(drawn) : Optional.empty();
  }

  private static Puzzle with(Puzzle puzzle, Map<String, Annotation> drawn) {
    return puzzle.toBuilder()
        .annotations(
            puzzle.annotations().stream().map(each -> drawn.getOrDefault(each.id(), each)).toList())
        .marks(puzzle.marks().stream().filter(mark -> !drawn.containsKey(mark.of())).toList())
        .build();
  }
}
