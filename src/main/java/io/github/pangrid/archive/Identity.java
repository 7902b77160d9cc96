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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What tells a puzzle's twins from its other drafts. Each text is a digest, and is empty where the
 * puzzle has no such part.
 *
 * @param pages that link to it, unless as an example
 * @param name of its title, author and givens, if they are enough to suggest a twin
 * @param clues of all that is on its board, just as its tool holds it
 * @param globals of its rules about the whole board
 */
public record Identity(
    List<String> pages,
    String name,
    String givens,
    String solution,
    String clues,
    String regions,
    String globals,
    String rules,
    Fingerprint fingerprint) {
  /** So many givens tell a puzzle from others even if it has no name. */
  private static final int TELLING_GIVENS = 16;

  static Identity of(Puzzle puzzle) {
    Metadata metadata = puzzle.metadata();
    Grid grid = puzzle.grid();
    boolean example = metadata.tags().contains(PageFacts.EXAMPLE);
    String givens = puzzle.givens().isEmpty() ? "" : Digest.of(puzzle.givens().toString());
    String title = Spelling.plain(metadata.title());
    String author = Spelling.plain(metadata.author());
    boolean telling =
        puzzle.givens().size() >= TELLING_GIVENS
            || (!title.isEmpty() && !(givens + author).isEmpty());
    Set<Clue.Global> globals = new TreeSet<>(puzzle.clues(Clue.Global.class));
    boolean sudokuRegions = globals.remove(Clue.Global.DISTINCT_REGIONS);
    return new Identity(
        puzzle.sources().stream()
            .map(Source::page)
            .filter(page -> !page.isEmpty() && !example)
            .distinct()
            .toList(),
        digest(telling ? String.join("\n", givens, title, author, Boolean.toString(example)) : ""),
        givens,
        digest(wholeSolution(puzzle)),
        digest(givens + grid.regions() + puzzle.clues(Clue.class) + puzzle.marks() + puzzle.fog()),
        digest(sudokuRegions ? grid.regions().toString() : ""),
        digest(globals.isEmpty() ? "" : globals.toString()),
        digest(Spelling.plain(metadata.rules())),
        Fingerprint.of(puzzle));
  }

  /** Of a link that could not be read. Those of one page and title are twins. */
  static Identity ofUnread(String page, String title) {
    return new Identity(List.of(), digest(page + title), "", "", "", "", "", "", Fingerprint.NONE);
  }

  private static String wholeSolution(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    Map<Cell, String> digits = new TreeMap<>(Groups.withGivens(puzzle, puzzle.solution().digits()));
    digits.keySet().removeIf(cell -> !grid.contains(cell));
    boolean whole = !puzzle.solution().digits().isEmpty() && digits.size() == grid.cells().size();
    return whole ? digits.toString() : "";
  }

  private static String digest(String text) {
    return text.isEmpty() ? "" : Digest.of(text);
  }

  /** Puzzles that share one of these may be twins. A title alone makes none. */
  List<String> keys() {
    List<String> keys = new ArrayList<>(pages);
    if (!name.isEmpty()) {
      keys.add(name);
    }
    return keys;
  }

  /**
   * A page vouches for its links in different tools. Elsewhere the clues must, since a setter's
   * drafts and series share their titles.
   */
  boolean couldBeTwinOf(Identity other, boolean sameTool) {
    if (!agree(solution, other.solution) || !agree(givens, other.givens)) {
      return false;
    }
    boolean samePage = !Collections.disjoint(pages, other.pages);
    if (sameTool) {
      return clues.equals(other.clues) && (samePage || agree(rules, other.rules));
    }
    // Some tools hold a rule such as anti-knight only as text.
    boolean sameRules =
        globals.equals(other.globals) || (!rules.isEmpty() && rules.equals(other.rules));
    return samePage
        || (sameRules
            && agree(regions, other.regions)
            && fingerprint.couldShowTheSameAs(other.fingerprint));
  }

  /** Whether the two differ in nothing but their texts, their solutions and their tools' looks. */
  public boolean hasTheCluesOf(Identity other) {
    return clues.equals(other.clues)
        || (fingerprint.sharedWith(other.fingerprint) == 1
            && regions.equals(other.regions)
            && globals.equals(other.globals));
  }

  private static boolean agree(String one, String other) {
    return one.isEmpty() || other.isEmpty() || one.equals(other);
  }
}
