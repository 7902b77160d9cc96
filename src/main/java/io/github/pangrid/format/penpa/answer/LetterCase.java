package io.github.pangrid.format.penpa.answer;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The two ways to make the app accept an answer's letters in either case, as other tools do: a tag
 * under which it counts no digits, and a list for each case where any one list is enough.
 */
public final class LetterCase {
  public static final String TAG = "alphabet";

  private static final Pattern WORD = Pattern.compile("[A-Za-z]+");

  private LetterCase() {}

  /** Whether the answer has letters, and no two of them differ only in case. */
  public static boolean isFree(Puzzle puzzle) {
    Set<String> words = entries(puzzle).filter(WORD.asMatchPredicate()).collect(Collectors.toSet());
    return !words.isEmpty()
        && words.stream().map(LetterCase::small).distinct().count() == words.size();
  }

  /** The tag stores small letters, so capitals take it only where one list cannot hold it all. */
  public static boolean suitsTag(Puzzle puzzle) {
    return isFree(puzzle)
        && !exceedsTag(puzzle)
        && (puzzle.solution().hasDrawing()
            || entries(puzzle).allMatch(entry -> entry.equals(small(entry))));
  }

  /** Whether the tag would leave a part of the answer unchecked. */
  public static boolean exceedsTag(Puzzle puzzle) {
    return !entries(puzzle).allMatch(WORD.asMatchPredicate());
  }

  /** The same list of a check in small letters and in capitals, but not as it stands. */
  public static Stream<List<String>> otherSpellings(List<String> list) {
    return Stream.of(
            spelled(list, LetterCase::small), spelled(list, word -> word.toUpperCase(Locale.ROOT)))
        .filter(other -> !other.equals(list));
  }

  private static List<String> spelled(List<String> list, UnaryOperator<String> spelling) {
    return list.stream()
        .map(entry -> WORD.matcher(entry).replaceAll(word -> spelling.apply(word.group())))
        .toList();
  }

  /** What a solver types. */
  private static Stream<String> entries(Puzzle puzzle) {
    Solution solution = puzzle.solution();
    return Stream.concat(Stream.of(solution), solution.alternatives().stream())
        .flatMap(each -> each.digits().entrySet().stream())
        .filter(entry -> !puzzle.givens().containsKey(entry.getKey()))
        .map(Map.Entry::getValue);
  }

  static String small(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
