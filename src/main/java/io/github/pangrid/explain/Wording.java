package io.github.pangrid.explain;

import io.github.pangrid.constraint.DigitSet;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings a sentence into the form in which the phrases are written, and tells its words. */
final class Wording {
  private static final Topic PLAIN = Topic.of("plain");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+|[<>=≥≤≠+*×%]");
  private static final List<String> NUMBERS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final List<String> ENDINGS =
      List.of("s", "es", "d", "ed", "ing", "ly", "e", "n", "en");

  /** Shorter words become others too easily: "on" and "one", "the" and "then". */
  private static final int SHORTEST_STEM = 3;

  private final Pattern board;

  Wording(Puzzle puzzle) {
    List<String> digits = DigitSet.of(puzzle, puzzle.givens()).digits();
    List<String> names = new ArrayList<>(List.of(size(puzzle.grid().rows(), puzzle.grid().cols())));
    Stream.concat(
            puzzle.grid().regions().stream(), puzzle.clues(Latin.class).stream().map(Latin::cells))
        .map(Wording::size)
        .distinct()
        .forEach(names::add);
    if (!digits.isEmpty()) {
      names.add(
          spelled(digits.get(0))
              + " ?(?:[-–—~]|to|through|thru|bis|\\.\\.+) ?"
              + spelled(digits.get(digits.size() - 1)));
      names.add(
          digits.stream().map(Wording::spelled).collect(Collectors.joining("[, ]*(?:and )?")));
    }
    board = Pattern.compile("\\b(?:" + String.join("|", names) + ")\\b");
  }

  private static String size(List<Cell> cells) {
    int rows = (int) cells.stream().map(Cell::row).distinct().count();
    int cols = (int) cells.stream().map(Cell::col).distinct().count();
    return rows * cols == cells.size() ? size(rows, cols) : cells.size() + "[ -]cell";
  }

  private static String size(int rows, int cols) {
    return "%1$s ?(?:[x×]|by) ?%2$s|%2$s ?(?:[x×]|by) ?%1$s".formatted(rows, cols);
  }

  private static String spelled(String digit) {
    Integer number = Decimals.integer(digit);
    String word =
        number != null && number >= 0 && number < NUMBERS.size() ? "|" + NUMBERS.get(number) : "";
    return "(?:" + Pattern.quote(digit.toLowerCase(Locale.ROOT)) + word + ")";
  }

  /** In lower case, between spaces, and without its number in a list and its examples. */
  static String plain(String sentence) {
    String text = RulesText.folded(sentence).replaceAll("\\h+", " ");
    return " " + PLAIN.matcher("aside", text).replaceAll(" ") + " ";
  }

  /**
   * Its words, but for those that state the board's own size and digits, and the subjects' remarks.
   */
  List<String> words(String text, List<Subject> subjects) {
    String rest = text;
    for (Subject subject : subjects) {
      rest = subject.topic().matcher("remark", rest).replaceAll(" ");
    }
    rest = board.matcher(PLAIN.matcher("remark", rest).replaceAll(" ")).replaceAll(" ");
    rest = PLAIN.matcher("claim", rest.replace("n't", " not")).replaceAll(" negative ");
    return WORD.matcher(rest)
        .results()
        .map(MatchResult::group)
        .map(word -> NUMBERS.contains(word) ? Integer.toString(NUMBERS.indexOf(word)) : word)
        .toList();
  }

  /** Whether any rule may use the word. */
  static boolean isPlain(String word) {
    return isAmong(PLAIN.list("says"), word);
  }

  /** The word may have an ending that the list's has not. */
  static boolean isAmong(Set<String> list, String word) {
    return list.contains(word)
        || ENDINGS.stream()
            .filter(word::endsWith)
            .map(ending -> word.substring(0, word.length() - ending.length()))
            .anyMatch(
                stem ->
                    stem.length() >= SHORTEST_STEM
                        && (list.contains(stem) || list.contains(stem + "e")));
  }
}
