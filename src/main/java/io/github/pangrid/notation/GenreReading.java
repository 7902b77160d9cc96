package io.github.pangrid.notation;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.genre.CurveKey;
import io.github.pangrid.genre.Deciphering;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreTags;
import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.genre.VertexBoard;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a puzzle's drawing as the clues of a genre, and leaves its picture as it is. What the genre
 * has no clue for stays a drawing.
 */
public final class GenreReading {
  /** Regions' outlines become lines of Penpa+'s own thickness. */
  private static final Paint OUTLINE = Paint.stroked(Color.BLACK, 3 / 38.0);

  private final Genre genre;
  private final Puzzle bare;
  private final List<Mark> drawing = new ArrayList<>();
  private final Deciphering deciphering;
  private final Puzzle read;

  private GenreReading(Puzzle puzzle, GenreRow row, Genre genre) {
    this.genre = genre;
    Grid grid = puzzle.grid();
    Predicate<Annotation> redrawn =
        each ->
            each.clue() instanceof Clue.Shading shading
                && shading.meaning().isEmpty()
                && shading.colors().size() == 1;
    Set<String> untied =
        puzzle.annotations().stream()
            .filter(redrawn)
            .map(Annotation::id)
            .collect(Collectors.toSet());
    new Depiction(puzzle)
        .stack(redrawn)
        .forEach(mark -> drawing.add(untied.contains(mark.of()) ? mark.drawing("") : mark));
    Look.of(puzzle, Look.GIVENS)
        .digits(grid, puzzle.givens())
        .forEach(text -> drawing.add(new Mark(text.squeezed(0.8), Layer.OVERLAY)));
    Set<Segment> outlines = BoardLines.regionSides(grid);
    outlines.removeAll(BoardLines.frameSides(grid));
    Boundary.chains(outlines)
        .forEach(
            chain ->
                drawing.add(
                    new Mark(new Figure.Path(Outline.through(chain), OUTLINE), Layer.GRID)));
    List<Annotation> kept =
        new ArrayList<>(
            puzzle.annotations().stream()
                .filter(redrawn.negate())
                .filter(each -> !Groups.isSudokuRule(each.clue()))
                .toList());
    if (row.sorts().contains(Sort.named("curve"))) {
      CurveKey.take(drawing, grid)
          .forEach(curve -> kept.add(new Annotation(curve).withInferred(true)));
    }
    Map<String, Style> styles = new HashMap<>(puzzle.styles());
    styles.remove(Look.GIVENS);
    bare =
        puzzle.toBuilder()
            .grid(grid.withRegions(List.of()))
            .givens(Map.of())
            .marks(List.of())
            .styles(styles)
            .annotations(kept)
            .metadata(GenreTags.removed(puzzle.metadata(), genre))
            .build();
    deciphering =
        new Deciphering(
            row, genre, grid, drawing.stream().filter(mark -> mark.of().isEmpty()).toList());
    read = deciphering.clues().on(bare, genre);
  }

  /** An option that only changes the look is switched on if the drawing has that look. */
  public static Puzzle as(Genre genre, Puzzle puzzle) {
    GenreRow row = GenreTable.require(genre.name());
    if (!puzzle.grid().isSquare()) {
      throw new PangridException(
          row.title() + " is played on squares, and this is a " + puzzle.grid().kind() + " board");
    }
    Puzzle board = VertexBoard.isOne(puzzle, row) ? VertexBoard.asCells(puzzle, row) : puzzle;
    Stream<Genre> restyled =
        row.options().stream()
            .filter(option -> !option.sorts().isEmpty())
            .map(
                option ->
                    new Genre(
                        genre.name(),
                        Stream.concat(genre.options().stream(), Stream.of(option.id())).toList(),
                        genre.variant(),
                        genre.variantId()));
    return Stream.concat(Stream.of(genre), restyled)
        .map(each -> new GenreReading(board, row, each).result())
        .min(
            Comparator.comparingLong(
                result ->
                    result.marks().size()
                        + result.annotations().stream()
                            .mapToLong(each -> each.clue().cells().size())
                            .sum()))
        .orElseThrow();
  }

  /**
   * The clues draw themselves if that gives the same picture. Otherwise the marks are tied to them.
   */
  private Puzzle result() {
    Depiction depiction = new Depiction(read);
    int count = read.annotations().size() - bare.annotations().size();
    List<Annotation> found =
        read.annotations().subList(0, count).stream().map(each -> each.withInferred(true)).toList();
    Map<Object, Integer> owners = new HashMap<>();
    Set<Object> needed = new HashSet<>();
    Set<Object> customary = new HashSet<>();
    for (int i = 0; i < count; i++) {
      List<Mark> own = depiction.of(found.get(i));
      needed.addAll(deciphering.sights(own));
      List<Mark> accepted = new ArrayList<>(own);
      if (found.get(i).clue() instanceof PencilClue clue) {
        accepted.addAll(GenreTable.sortOf(Sign.of(clue), genre).tolerated(clue));
      }
      for (Object sight : deciphering.sights(accepted)) {
        owners.putIfAbsent(sight, i);
      }
      own.forEach(mark -> customary.add(manner(mark)));
    }
    Set<?> frame =
        deciphering.sights(
            BoardLines.joined(Boundary.frame(read.grid()), OUTLINE).stream()
                .map(path -> new Mark(path, Layer.GRID))
                .toList());
    List<Mark> loose = new ArrayList<>();
    List<Mark> tied = new ArrayList<>();
    List<Mark> explained = new ArrayList<>();
    for (Mark mark : drawing) {
      Set<?> sights = deciphering.sights(List.of(mark));
      OptionalInt owner = sights.stream().filter(owners::containsKey).mapToInt(owners::get).min();
      boolean known =
          mark.of().isEmpty()
              && owner.isPresent()
              && sights.stream()
                  .allMatch(sight -> owners.containsKey(sight) || frame.contains(sight));
      (known ? explained : loose).add(mark);
      if (!known || owner.getAsInt() > 0) {
        // The genre comes first, and always draws its own lines.
        tied.add(known ? mark.drawing(idOf(owner.getAsInt())) : mark);
      }
    }
    Set<Object> seen = new HashSet<>(deciphering.sights(explained));
    seen.removeAll(frame);
    needed.removeAll(frame);
    boolean same =
        seen.equals(needed)
            && explained.stream().allMatch(mark -> customary.contains(manner(mark)));
    Stream<Annotation> clues =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    same || found.get(i).clue() instanceof Genre
                        ? found.get(i)
                        : new Annotation(found.get(i).clue(), Style.NONE, false, true, idOf(i)));
    return read.toBuilder()
        .annotations(Stream.concat(clues, bare.annotations().stream()).toList())
        .marks(same ? loose : tied)
        .build();
  }

  private static String idOf(int index) {
    return "clue" + index;
  }

  /**
   * All that makes a mark look as it does. Of a line that is its pen, since lines are joined in
   * many ways.
   */
  private static Object manner(Mark mark) {
    if (mark.figure() instanceof Figure.Text text) {
      // A reader makes givens of two sizes alike.
      return List.of(text.text(), text.at(), text.color(), text.size() > 0.5);
    }
    return mark.figure() instanceof Figure.Path path
        ? List.of(
            path.paint().stroke(),
            path.paint().dash().isEmpty(),
            Math.round(path.paint().width() * 38))
        : mark.figure();
  }
}
