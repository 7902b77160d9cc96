package io.github.pangrid.genre;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The genres that pangrid knows, from {@code genres.txt}. */
public final class GenreTable {
  /** The one genre whose clues are givens, and whose rules other annotations state. */
  public static final String SUDOKU = "sudoku";

  private GenreTable() {}

  /** Read on first use, since a sudoku needs none of it. */
  private static final class Loaded {
    static final Pattern COLUMNS = Pattern.compile(" *\\| *");
    static final Pattern SPACES = Pattern.compile(" +");
    static final List<GenreRow> ROWS =
        Stanzas.of(GenreTable.class, "genres.txt").stream().map(GenreTable::parse).toList();
    static final Map<String, GenreRow> BY_NAME = new HashMap<>();

    static {
      ROWS.forEach(row -> row.names().forEach(name -> BY_NAME.put(name, row)));
    }
  }

  private static GenreRow parse(List<String> lines) {
    String[] columns = Loaded.COLUMNS.split(lines.get(0), -1);
    List<GenreRow.Option> options = new ArrayList<>();
    List<String> rules = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      if (line.startsWith("+")) {
        String[] words = Loaded.SPACES.split(line, 3);
        boolean look = words[2].startsWith("=");
        options.add(
            new GenreRow.Option(
                words[0].substring(1),
                words[1],
                look ? "" : words[2],
                look ? sorts(words[2].substring(1)) : List.of()));
      } else {
        rules.add(line);
      }
    }
    List<String> names = words(columns[0]);
    return new GenreRow(
        names,
        columns[1],
        words(columns[2]),
        sorts(columns[3]),
        words(columns[4]).stream()
            .map(id -> Named.find(GenreRow.Ruled.values(), id).orElseThrow())
            .collect(Collectors.toUnmodifiableSet()),
        columns.length > 6 ? columns[6] : names.get(0),
        columns[5],
        List.copyOf(options),
        String.join(" ", rules));
  }

  private static List<String> words(String text) {
    return List.of(Loaded.SPACES.split(text.strip(), -1));
  }

  private static List<Sort> sorts(String ids) {
    return words(ids).stream().map(Sort::named).toList();
  }

  /** The commonest first. */
  public static List<GenreRow> rows() {
    return Loaded.ROWS;
  }

  /** By its id or an alias. */
  public static Optional<GenreRow> find(String name) {
    return Optional.ofNullable(Loaded.BY_NAME.get(name));
  }

  /** The puzzle's genre annotation. A classic sudoku needs none. */
  public static Optional<Genre> stated(Puzzle puzzle) {
    return puzzle.annotations().stream()
        .map(Annotation::clue)
        .filter(Genre.class::isInstance)
        .map(Genre.class::cast)
        .findFirst();
  }

  /**
   * The id of the puzzle's genre, where any puzzle with sudoku's rules is a sudoku; empty if it has
   * none.
   */
  public static String idOf(Puzzle puzzle) {
    return stated(puzzle)
        .map(Genre::name)
        .orElse(
            puzzle.has(Clue.Global.DISTINCT_REGIONS) && !puzzle.clues(Clue.Latin.class).isEmpty()
                ? SUDOKU
                : "");
  }

  /** By its id, an alias or its title, in any case. */
  public static GenreRow require(String name) {
    return find(name.toLowerCase(Locale.ROOT))
        .or(() -> rows().stream().filter(row -> row.title().equalsIgnoreCase(name)).findFirst())
        .orElseThrow(
            () ->
                new PangridException(
                    "pangrid does not know the genre "
                        + name
                        + ": give its id on puzz.link, such as yajilin"));
  }

  /** Its name for people. */
  public static String title(Genre genre) {
    return find(genre.name()).map(GenreRow::title).orElse(genre.name());
  }

  /** Whether the clue is of a sort that the genre has. */
  public static boolean holds(Genre genre, PencilClue clue) {
    return find(genre.name()).stream()
        .flatMap(row -> row.sorts().stream())
        .anyMatch(sort -> sort.shows(Sign.of(clue)));
  }

  /** The look of a sign in this genre. */
  public static Sort sortOf(Sign sign, @Nullable Genre genre) {
    return Sort.showing(
        sign,
        genre == null
            ? List.of()
            : find(genre.name()).map(row -> row.sortsOf(genre)).orElse(List.of()));
  }
}
