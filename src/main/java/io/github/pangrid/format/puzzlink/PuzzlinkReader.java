package io.github.pangrid.format.puzzlink;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.genre.Gathering;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads a puzz.link link, or the part of one after its question mark. */
final class PuzzlinkReader implements PuzzleReader {
  @Override
  public boolean accepts(Document document) {
    return document.payload().kind().equals(Puzzlink.TARGET.id())
        || Query.startsLikeOne(document.payload().body());
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    if (!accepts(document)) {
      throw new PangridException("the input is no puzz.link link");
    }
    Query query = Query.parse(document.payload().body());
    Decoding decoding = new Decoding(query);
    decoding.cursor.report(notes);
    GenreRow row = decoding.row;
    Genre genre =
        new Genre(
            row.id(),
            row.options().stream()
                .filter(option -> query.has(option.flag()))
                .map(GenreRow.Option::id)
                .toList(),
            query.variant() != null,
            requireNonNullElse(query.variant(), ""));
    Gathering clues = new Gathering();
    decoding.sheet.forEach(clues::add);
    Grid grid = Grid.square(query.rows(), query.cols()).withRuling(row.ruling());
    if (row.id().equals(GenreTable.SUDOKU)) {
      return sudoku(genre, grid, clues);
    }
    return clues.on(Puzzle.builder(grid.withMargin(marginOf(row))).build(), genre);
  }

  /** A side that may hold clues has its margin even where it holds none. */
  private static Margin marginOf(GenreRow row) {
    String body = String.join(" ", row.body());
    if (body.contains(Course.FOUR_SIDES.id()) || body.contains("beams")) {
      return new Margin(1, 1, 1, 1);
    }
    return body.contains(Course.TWO_SIDES.id()) ? new Margin(1, 0, 0, 1) : Margin.NONE;
  }

  /** Its numbers are givens, and it has sudoku's own rules, so only a variant names the genre. */
  private static Puzzle sudoku(Genre genre, Grid grid, Gathering clues) {
    if (grid.rows() != grid.cols()) {
      throw new PangridException("a sudoku is square, and this one is " + grid.describe());
    }
    Map<Cell, String> givens = new HashMap<>();
    List<Annotation> annotations =
        new ArrayList<>(
            List.of(
                new Annotation(Groups.wholeBoard(grid)),
                new Annotation(Clue.Global.DISTINCT_REGIONS)));
    if (genre.variant()) {
      annotations.add(new Annotation(genre));
    }
    for (PencilClue clue : clues.list()) {
      if (clue.values().contains(PencilClue.HIDDEN)) {
        annotations.add(new Annotation(clue));
      } else {
        givens.put(clue.cells().get(0), clue.values().get(0));
      }
    }
    return Puzzle.builder(grid.withRegions(boxes(grid.rows())))
        .givens(givens)
        .annotations(annotations)
        .build();
  }

  /** The site's boxes, which are square at every size but 6. */
  static List<List<Cell>> boxes(int size) {
    int height = (int) Math.sqrt(size);
    int width = size == 6 ? 3 : height;
    return List.copyOf(
        Grid.square(size, size).cells().stream()
            .collect(
                Collectors.groupingBy(
                    cell -> new Cell((cell.row() - 1) / height, (cell.col() - 1) / width),
                    TreeMap::new,
                    Collectors.toList()))
            .values());
  }
}
