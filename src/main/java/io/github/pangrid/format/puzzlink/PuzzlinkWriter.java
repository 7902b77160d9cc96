package io.github.pangrid.format.puzzlink;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.genre.Gathering;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreTags;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.GenreReading;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a link from a puzzle's clues, and reads it back to learn which of them it lacks. */
record PuzzlinkWriter(boolean forEditing) implements PuzzleWriter {
  /** The site writes these under another name than their id. */
  private static final Map<String, String> WRITTEN_AS =
      Map.of("lightup", "akari", "hashikake", "hashi");

  private static final Pattern PLAIN_SUDOKU =
      Pattern.compile("(?i)((normal|standard|classic|usual) )?sudoku( rules( apply)?)?\\.?");

  private static final Sign BORDER = Sort.named("border").sign();
  private static final Sign BLOCK = Sort.named("block").sign();

  @Override
  public Written write(Puzzle source, Losses losses) {
    Puzzlink.TARGET.requireSquare(source.grid());
    Puzzle puzzle = understood(source);
    Grid grid = puzzle.grid();
    Genre genre = GenreTable.stated(puzzle).orElseGet(() -> new Genre(GenreTable.SUDOKU));
    GenreRow row = Decoding.rowOf(genre.name());
    boolean sudoku = row.id().equals(GenreTable.SUDOKU);
    if (sudoku) {
      requireSudoku(puzzle);
    }
    Sheet sheet = sheetOf(puzzle, row, sudoku);
    String flags =
        Decoding.OWN_FLAGS.getOrDefault(row.id(), "")
            + row.optionsOf(genre).stream()
                .map(GenreRow.Option::flag)
                .collect(Collectors.joining());
    String body = Codecs.of(row.body()).write(sheet);
    Sheet back =
        new Decoding(new Query(row.id(), null, flags, grid.cols(), grid.rows(), body)).sheet;
    String place = "A puzz.link " + row.title();
    sheet.forEach(
        (at, sign) -> {
          if (holds(back, at, sign)) {
            return;
          }
          if (sign.equals(Gathering.HOLE)) {
            losses.dropped("holes", at.cells(), place + " has no holes, so these cells are white.");
          } else {
            String what =
                sudoku && puzzle.givens().containsKey(at.cells().get(0))
                    ? "given"
                    : sign.kind().id();
            losses.dropped(
                what,
                at.cells(),
                place + " cannot hold this " + what + " here, so it is left out.");
          }
        });
    genre.options().stream()
        .filter(id -> row.options().stream().noneMatch(option -> option.id().equals(id)))
        .forEach(id -> losses.dropped("genre", List.of(), place + " has no option " + id + "."));
    reportClues(
        puzzle,
        genre,
        sudoku,
        (what, cells) ->
            losses.dropped(what, cells, place + " has no place for this, so it is left out."));
    reportTheRest(source, puzzle, row, genre, losses);
    String name = WRITTEN_AS.getOrDefault(row.id(), row.id()) + (forEditing ? "_edit" : "");
    return new Written(
        new Query(
                name,
                genre.variant() ? genre.variantId() : null,
                flags,
                grid.cols(),
                grid.rows(),
                body)
            .link(),
        source.solution().isEmpty() ? AnswerCheck.NONE : AnswerCheck.GONE);
  }

  /** The puzzle in the terms of its genre, with each clue where the site shows it. */
  @Override
  public Puzzle understood(Puzzle source) {
    return SitePlaces.applied(withTaggedGenre(unsolved(source))).toBuilder()
        .solution(source.solution())
        .progress(source.progress())
        .build();
  }

  private static Puzzle unsolved(Puzzle puzzle) {
    return puzzle.toBuilder().solution(Solution.NONE).progress(Solution.NONE).build();
  }

  private static Puzzle withTaggedGenre(Puzzle puzzle) {
    return GenreTags.named(puzzle.metadata())
        .filter(
            genre -> GenreTable.stated(puzzle).isEmpty() && !genre.name().equals(GenreTable.SUDOKU))
        .map(genre -> GenreReading.as(genre, puzzle))
        .orElse(puzzle);
  }

  private static void requireSudoku(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    if (!puzzle.clues(Clue.Latin.class).contains(Groups.wholeBoard(grid))
        || grid.rows() != grid.cols()) {
      throw new PangridException(
          "puzz.link holds only puzzles of a genre, and this one has none and is no classic sudoku:"
              + " read it with its genre named");
    }
    if (!puzzle.has(Clue.Global.DISTINCT_REGIONS)
        || !grid.regions().equals(PuzzlinkReader.boxes(grid.rows()))) {
      throw new PangridException(
          "puzz.link gives a "
              + grid.describe()
              + " sudoku boxes of its own, which are not this one's");
    }
  }

  static Sheet sheetOf(Puzzle puzzle, GenreRow row, boolean sudoku) {
    Grid grid = puzzle.grid();
    Sheet placed = new Sheet(grid.rows(), grid.cols());
    for (Annotation annotation : puzzle.annotations()) {
      if (annotation.clue() instanceof PencilClue clue && goesOnSheet(annotation, sudoku)) {
        clue.places().forEach(place -> placed.put(place, Sign.of(clue)));
      }
    }
    boolean hasHoles = row.sorts().stream().anyMatch(sort -> sort.sign().equals(Gathering.HOLE));
    grid.holes()
        .forEach(
            cell ->
                placed.put(
                    Place.of(cell),
                    hasHoles || !row.sorts().contains(Sort.named("block"))
                        ? Gathering.HOLE
                        : BLOCK));
    if (sudoku) {
      puzzle
          .givens()
          .forEach((cell, digit) -> placed.put(Place.of(cell), Alphabet.NUMBER.with(digit)));
    } else {
      for (List<Cell> region : grid.regions()) {
        Boundary.sides(grid, region).stream()
            .map(Segment::cellsBeside)
            .filter(pair -> pair.stream().allMatch(grid::contains))
            .forEach(pair -> placed.put(Place.between(pair.get(0), pair.get(1)), BORDER));
      }
    }
    return placed;
  }

  /** A hidden clue would be given away, and in a sudoku a number would become a given. */
  private static boolean goesOnSheet(Annotation annotation, boolean sudoku) {
    return annotation.clue() instanceof PencilClue clue
        && annotation.isShown()
        && (!sudoku || clue.values().contains(PencilClue.HIDDEN));
  }

  /** A count stands wherever the site puts it, and a list may leave its last blanks out. */
  private static boolean holds(Sheet back, Place place, Sign sign) {
    boolean count =
        Stream.of("star-count", "last-letter", "last-number")
            .anyMatch(id -> Sort.named(id).sign().isSortOf(sign));
    return (count ? back.placesOf(sign) : List.of(place))
        .stream()
            .flatMap(each -> back.at(each).stream())
            .anyMatch(
                other ->
                    other.with(List.of()).equals(sign.with(List.of()))
                        && IntStream.range(0, Math.max(sign.values().size(), other.values().size()))
                            .allMatch(
                                i ->
                                    sign.value(i)
                                        .stripTrailing()
                                        .equals(other.value(i).stripTrailing())));
  }

  private static void reportClues(
      Puzzle puzzle, Genre genre, boolean sudoku, BiConsumer<String, List<Cell>> drop) {
    List<Clue> implied =
        sudoku
            ? List.of(genre, Groups.wholeBoard(puzzle.grid()), Clue.Global.DISTINCT_REGIONS)
            : List.of(genre);
    Set<String> written = new HashSet<>();
    for (Annotation annotation : puzzle.annotations()) {
      Clue clue = annotation.clue();
      if (implied.contains(clue) || goesOnSheet(annotation, sudoku)) {
        written.add(annotation.id());
      } else {
        drop.accept(clue.type(), clue.cells());
      }
    }
    puzzle.marks().stream()
        .filter(mark -> mark.of().isEmpty() || !written.contains(mark.of()))
        .forEach(
            mark ->
                drop.accept(
                    mark.figure() instanceof Figure.Image ? "image" : "drawing",
                    Footprint.cellsOf(puzzle.grid(), mark.figure())));
    if (!sudoku) {
      puzzle.givens().keySet().forEach(cell -> drop.accept("given", List.of(cell)));
    }
    puzzle.pencilMarks().cells().forEach(cell -> drop.accept("pencil-marks", List.of(cell)));
    if (puzzle.fog() != null) {
      drop.accept("fog", List.of());
    }
  }

  private static void reportTheRest(
      Puzzle source, Puzzle puzzle, GenreRow row, Genre genre, Losses losses) {
    if (!puzzle.grid().ruling().equals(row.ruling())) {
      losses.approximated(
          "grid", List.of(), "puzz.link rules the board as is usual for " + row.title() + ".");
    }
    String rules = puzzle.metadata().rules().strip();
    boolean usual =
        rules.equals(GenreText.rules(genre))
            || (row.id().equals(GenreTable.SUDOKU) && PLAIN_SUDOKU.matcher(rules).matches());
    if (!rules.isEmpty() && !usual) {
      losses.dropped(
          "rules",
          List.of(),
          "puzz.link has no place for the rules text, and gives the usual rules of "
              + row.title()
              + ": check that they say the same.");
    } else {
      losses.expected("rules");
    }
    if (!puzzle.solution().isEmpty()) {
      losses.approximated(
          "solution",
          List.of(),
          "puzz.link holds no answer, and checks one by the rules of " + row.title() + ".");
    }
    if (!puzzle.grid().margin().equals(source.grid().margin()) && row.body().contains("sums")) {
      losses.approximated(
          "grid", List.of(), "puzz.link adds a row and a column of black cells to the board.");
    }
    if (!puzzle.progress().isEmpty()) {
      losses.setting("progress", "puzz.link has no place for a solver's progress.");
    }
    Puzzlink.TARGET.reportLeftovers(puzzle, Set.of(Metadata.Field.RULES), losses);
  }
}
