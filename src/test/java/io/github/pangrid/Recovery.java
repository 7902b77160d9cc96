package io.github.pangrid;

import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Counts how much of a puzzle's meaning recognition finds. */
final class Recovery {
  /** The kinds that mean nothing without rules text, and the word by which rules name each. */
  private static final Map<String, String> NAMES =
      Map.ofEntries(
          Map.entry("palindrome", "palindrom"),
          Map.entry("renban", "renban|consecutive"),
          Map.entry("whisper", "whisper|differ"),
          Map.entry("region-sum", "region.sum|same sum|equal sum"),
          Map.entry("entropic", "entrop"),
          Map.entry("modular", "modul"),
          Map.entry("nabner", "nabner"),
          Map.entry("zipper", "zipper"),
          Map.entry("sandwich", "sandwich"),
          Map.entry("x-sum", "x.sum"),
          Map.entry("skyscraper", "skyscraper"),
          Map.entry("slow-thermometer", "slow"),
          Map.entry("lockout", "lockout"),
          Map.entry("double-arrow", "double arrow"),
          Map.entry("anti-knight", "knight"),
          Map.entry("anti-king", "\\bking"),
          Map.entry("non-consecutive", "non.?consecutive|not.{1,20}consecutive|are given"),
          Map.entry("disjoint-groups", "disjoint|same position"),
          Map.entry("negative-ratio", "are given"),
          Map.entry("negative-xv", "are given"),
          Map.entry("extra-region", "extra region|windoku"),
          Map.entry("between", "between"),
          Map.entry("diagonal", "diagonal"));

  /** The kinds that look like plain shading or pencil marks, whatever the rules say. */
  private static final Set<String> WITHOUT_DRAWING =
      Set.of("clone", "candidates", "row-indexer", "column-indexer", "box-indexer");

  /** Of the clues of one kind, how many there were and how many of them passed. */
  record Share(int passed, int all) {
    Share plus(Share other) {
      return new Share(passed + other.passed, all + other.all);
    }

    double percent() {
      return 100.0 * passed / all;
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%d of %d (%.1f%%)", passed, all, percent());
    }
  }

  private Recovery() {}

  static boolean isRecoverable(Clue clue, Puzzle puzzle) {
    String name = NAMES.get(clue.type());
    return !WITHOUT_DRAWING.contains(clue.type())
        && (name == null
            || Pattern.compile(name, Pattern.CASE_INSENSITIVE)
                .matcher(puzzle.metadata().rules())
                .find());
  }

  static Share total(Map<String, Share> byKind) {
    return byKind.values().stream().reduce(Share::plus).orElseThrow();
  }

  static void count(Map<String, Share> byKind, String kind, boolean passed) {
    byKind.merge(kind, new Share(passed ? 1 : 0, 1), Share::plus);
  }
}
