package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.Sign;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lays a genre's clues out as the site does, where a drawing may have them otherwise. */
final class SitePlaces {
  private SitePlaces() {}

  static Puzzle applied(Puzzle puzzle) {
    GenreRow row =
        GenreTable.stated(puzzle).flatMap(genre -> GenreTable.find(genre.name())).orElse(null);
    if (row == null) {
      return puzzle;
    }
    return row.body().contains("sums") ? withRim(puzzle) : withRoomNumbersAtHeads(puzzle, row);
  }

  /** A kakuro has black cells above it and to its left, even if its own first ones are black. */
  private static Puzzle withRim(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    if (!grid.margin().equals(Margin.NONE)) {
      return puzzle;
    }
    List<Place> rim =
        Cell.block(new Cell(0, 0), grid.lastWithMargin()).stream()
            .filter(cell -> cell.row() == 0 || cell.col() == 0)
            .map(Place::of)
            .toList();
    Annotation blanks = new Annotation(Clusters.TwoSums.BLANK.at(rim));
    return puzzle.toBuilder()
        .grid(grid.withMargin(new Margin(1, 0, 0, 1)))
        .annotations(Stream.concat(puzzle.annotations().stream(), Stream.of(blanks)).toList())
        .build();
  }

  /** A number that moves leaves its own marks behind, and takes the genre's look. */
  private static Puzzle withRoomNumbersAtHeads(Puzzle puzzle, GenreRow row) {
    Map<Place, Place> heads = new HashMap<>();
    for (List<Cell> room : PuzzlinkWriter.sheetOf(puzzle, row, /* sudoku= */ false).rooms()) {
      Place head = Sheet.headOf(room);
      room.forEach(cell -> heads.put(Place.of(cell), head));
    }
    Set<String> moved = new HashSet<>();
    List<Annotation> annotations = new ArrayList<>();
    for (Annotation each : puzzle.annotations()) {
      if (each.clue() instanceof PencilClue clue
          && clue.kind() == PencilClue.Kind.ROOM_NUMBER
          && each.isShown()
          && !clue.places().stream()
              .allMatch(place -> heads.getOrDefault(place, place).equals(place))) {
        annotations.add(
            new Annotation(
                Sign.of(clue)
                    .at(
                        clue.places().stream()
                            .map(place -> heads.getOrDefault(place, place))
                            .distinct()
                            .toList())));
        moved.add(each.id());
      } else {
        annotations.add(each);
      }
    }
    return puzzle.toBuilder()
        .annotations(annotations)
        .marks(
            puzzle.marks().stream()
                .filter(mark -> mark.of().isEmpty() || !moved.contains(mark.of()))
                .toList())
        .build();
  }
}
