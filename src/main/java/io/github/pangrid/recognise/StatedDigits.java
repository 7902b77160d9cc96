package io.github.pangrid.recognise;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.infer.Reading;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the digits of a sudoku whose rules name others than the usual ones, such as 0 to 8. */
final class StatedDigits {
  private static final Topic DIGITS = Topic.of("digits");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private StatedDigits() {}

  /** They must be as many as a row holds, and include every given and all of the solution. */
  static Puzzle applied(Puzzle puzzle, RulesText rules) {
    if (rules.isEmpty()
        || !puzzle.grid().digits().isEmpty()
        || puzzle.clues(Latin.class).isEmpty()) {
      return puzzle;
    }
    int count = Groups.digitCount(puzzle);
    List<List<String>> stated =
        rules.passages(DIGITS).stream()
            .filter(passage -> NUMBER.matcher(passage).find() && !DIGITS.finds("unless", passage))
            .flatMap(passage -> DIGITS.matcher("means", passage).results().limit(1))
            .map(match -> digitsIn(match.group()))
            .filter(digits -> digits.size() == count)
            .distinct()
            .toList();
    boolean fits =
        stated.size() == 1
            && !stated.get(0).equals(range(1, count))
            && stated
                .get(0)
                .containsAll(Groups.withGivens(puzzle, puzzle.solution().digits()).values());
    return fits ? withDigits(puzzle, stated.get(0)) : puzzle;
  }

  /** Where the solver picks the digits, all the clues depend on that, so it is settled first. */
  static Puzzle picked(Puzzle puzzle, Reading reading) {
    boolean picks =
        reading.picksDigits()
            && !Groups.toFill(puzzle).isEmpty()
            && Groups.digitCount(puzzle) < 9
            && puzzle.grid().digits().isEmpty();
    return picks ? withDigits(puzzle, range(1, 9)) : puzzle;
  }

  private static Puzzle withDigits(Puzzle puzzle, List<String> digits) {
    return puzzle.toBuilder().grid(puzzle.grid().withDigits(digits)).build();
  }

  /** Two numbers are the ends of a range, and more are a list. */
  private static List<String> digitsIn(String text) {
    List<String> numbers =
        NUMBER.matcher(text).results().map(MatchResult::group).distinct().toList();
    return numbers.size() == 2
        ? range(Integer.parseInt(numbers.get(0)), Integer.parseInt(numbers.get(1)))
        : numbers;
  }

  private static List<String> range(int first, int last) {
    return IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList();
  }
}
