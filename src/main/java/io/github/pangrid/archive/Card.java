package io.github.pangrid.archive;

import io.github.pangrid.batch.PageFacts;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a catalogue knows of one file: enough to list it and to find its twins.
 *
 * @param types of its annotations
 * @param formats that it came from
 * @param pages that link to it, unless as an example
 * @param givens a digest, as are {@code solution} and {@code clues}; empty if there are none
 * @param matches whether it passed the filter
 */
public record Card(
    String name,
    String title,
    String author,
    String date,
    String board,
    List<String> types,
    Set<String> formats,
    Set<String> pages,
    boolean example,
    int givenCount,
    String givens,
    String solution,
    String clues,
    boolean matches) {
  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** So many givens tell a puzzle from others even if it has no name. */
  private static final int TELLING_GIVENS = 16;

  static Card of(String name, Puzzle puzzle, Predicate<Puzzle> filter) {
    Metadata metadata = puzzle.metadata();
    Grid grid = puzzle.grid();
    boolean example = metadata.tags().contains(PageFacts.EXAMPLE);
    Map<Cell, String> solution =
        new TreeMap<>(Groups.withGivens(puzzle, puzzle.solution().digits()));
    solution.keySet().removeIf(cell -> !grid.contains(cell));
    boolean solved =
        !puzzle.solution().digits().isEmpty() && solution.size() == grid.cells().size();
    Set<String> pages =
        puzzle.sources().stream()
            .map(Source::page)
            .filter(page -> !page.isEmpty() && !example)
            .collect(Collectors.toUnmodifiableSet());
    return new Card(
        name,
        metadata.title(),
        metadata.author(),
        metadata.get(Metadata.Field.DATE),
        grid.describe(),
        puzzle.annotations().stream()
            .map(annotation -> annotation.type().intern())
            .distinct()
            .sorted()
            .toList(),
        puzzle.sources().stream().map(Source::format).collect(Collectors.toUnmodifiableSet()),
        pages,
        example,
        puzzle.givens().size(),
        puzzle.givens().isEmpty() ? "" : Digest.of(puzzle.givens().toString()),
        solved ? Digest.of(solution.toString()) : "",
        Digest.of(
            puzzle.givens() + " " + grid.regions() + puzzle.clues(Clue.class) + puzzle.marks()),
        filter.test(puzzle));
  }

  /** Cards that share one of these may be twins. A title alone makes none. */
  List<String> keys() {
    List<String> keys = new ArrayList<>(pages.stream().map(page -> board + " " + page).toList());
    String name = plain(title);
    if (givenCount >= TELLING_GIVENS
        || (!name.isEmpty() && (givenCount > 0 || !plain(author).isEmpty()))) {
      keys.add(String.join("\n", board, givens, name, plain(author), Boolean.toString(example)));
    }
    return keys;
  }

  private static String plain(String text) {
    return PageFacts.isPlaceholder(text)
        ? ""
        : NO_LETTER
            .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
            .replaceAll("");
  }

  /**
   * Two links of one tool are one puzzle only if their clues are equal: a setter's series shares
   * its title.
   */
  boolean couldBeTwinOf(Card other) {
    return agree(solution, other.solution)
        && agree(givens, other.givens)
        && (Collections.disjoint(formats, other.formats) || clues.equals(other.clues));
  }

  private static boolean agree(String one, String other) {
    return one.isEmpty() || other.isEmpty() || one.equals(other);
  }
}
