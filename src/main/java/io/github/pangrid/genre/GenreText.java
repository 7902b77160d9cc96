package io.github.pangrid.genre;

import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Puzzle;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is said of a puzzle's genre, to those who read it on paper or in a tool that does not know
 * it.
 */
public final class GenreText {
  private GenreText() {}

  /** The puzzle's title, or else its genre's name; empty if it has neither. */
  public static String heading(Puzzle puzzle) {
    String title = puzzle.metadata().title();
    return title.isEmpty()
        ? GenreTable.stated(puzzle)
            .map(genre -> GenreTable.title(genre) + (genre.variant() ? " (variant)" : ""))
            .orElseGet(() -> isBareSudoku(puzzle) ? "Sudoku" : "")
        : title;
  }

  /** A link that can hold nothing but givens has named its genre, though no annotation does. */
  private static boolean isBareSudoku(Puzzle puzzle) {
    return puzzle.sources().stream().anyMatch(source -> source.format().equals("puzzlink"))
        && GenreTable.idOf(puzzle).equals(GenreTable.SUDOKU);
  }

  /** The genre's rules and its {@link #departures}. For a rare genre they are only named. */
  public static String rules(Genre genre) {
    String usual =
        GenreTable.find(genre.name())
            .map(GenreRow::rules)
            .filter(rules -> !rules.isEmpty())
            .orElse("The rules of " + GenreTable.title(genre) + " apply.");
    return (usual + " " + departures(genre)).strip();
  }

  /**
   * What a solver who knows the genre must still be told: its options, and that it is a variant.
   */
  public static String departures(Genre genre) {
    Stream<String> options =
        GenreTable.find(genre.name()).stream()
            .flatMap(row -> row.optionsOf(genre).stream())
            .map(GenreRow.Option::sentence);
    String variant =
        genre.variant()
            ? "This is a variant: its rules differ from the usual ones of "
                + GenreTable.title(genre)
                + "."
            : "";
    return Stream.concat(options, Stream.of(variant))
        .filter(sentence -> !sentence.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
