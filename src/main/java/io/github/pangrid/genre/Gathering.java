package io.github.pangrid.genre;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes annotations of signs. Those without a value of their own share one for all their places.
 */
public final class Gathering {
  /** The sign of a cell that the board lacks. */
  public static final Sign HOLE = Sort.named("hole").sign();

  private final Map<Sign, List<Place>> places = new LinkedHashMap<>();

  public void add(Place place, Sign sign) {
    places.computeIfAbsent(sign, unused -> new ArrayList<>()).add(place);
  }

  /** By kind and then in reading order, but curves as they came: a link numbers them so. */
  public List<PencilClue> list() {
    List<PencilClue> clues = new ArrayList<>();
    places.forEach(
        (sign, all) -> {
          if (sign.kind() == PencilClue.Kind.CURVE || String.join("", sign.values()).isEmpty()) {
            clues.add(sign.at(all));
          } else {
            all.forEach(place -> clues.add(sign.at(List.of(place))));
          }
        });
    clues.sort(
        Comparator.comparing(PencilClue::kind)
            .thenComparing(
                clue ->
                    clue.kind() == PencilClue.Kind.CURVE ? new Place(0, 0) : clue.places().get(0)));
    return clues;
  }

  /**
   * The puzzle with this genre and these clues, and with the margin and the holes that they need.
   */
  public Puzzle on(Puzzle puzzle, Genre genre) {
    Grid grid = puzzle.grid();
    Set<Cell> holes = new HashSet<>(grid.holes());
    List<Annotation> annotations = new ArrayList<>(List.of(new Annotation(genre)));
    Cell first = grid.firstWithMargin();
    Cell last = grid.lastWithMargin();
    for (PencilClue clue : list()) {
      if (Sign.of(clue).equals(HOLE)) {
        holes.addAll(clue.cells());
        continue;
      }
      annotations.add(new Annotation(clue));
      for (Place place : clue.places()) {
        Cell cell = place.isCell() ? place.cells().get(0) : first;
        first = new Cell(Math.min(first.row(), cell.row()), Math.min(first.col(), cell.col()));
        last = new Cell(Math.max(last.row(), cell.row()), Math.max(last.col(), cell.col()));
      }
    }
    annotations.addAll(puzzle.annotations());
    Margin margin =
        new Margin(
            1 - first.row(), last.col() - grid.cols(), last.row() - grid.rows(), 1 - first.col());
    return puzzle.toBuilder()
        .grid(grid.withMargin(margin).withHoles(holes))
        .annotations(annotations)
        .build();
  }
}
