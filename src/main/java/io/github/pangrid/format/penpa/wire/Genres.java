package io.github.pangrid.format.penpa.wire;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The genre that the app guesses from a title when a link has no tags. A genre can block the check.
 */
public final class Genres {
  /** The tag under which the app marks no conflicts. */
  public static final String SAFE = "noconflict";

  private static final Pattern NOT_A_WORD = Pattern.compile("[\\x00-\\x7f&&\\W]+");
  private static final List<List<String>> GUESSES =
      List.of(
          List.of("sudoku .*", "classic"),
          List.of("consecutive pairs sudoku .*", "consecutivepairs"),
          List.of("consecutive clone sudoku .*", "classic"),
          List.of("consecutive (\\S+ )?sudoku .*", "consecutive"),
          List.of("nonconsecutive (\\S+ )?sudoku .*", "nonconsecutive"),
          List.of("(arrow|thermo|even|killer) (\\S+ )?sudoku .*", "classic"),
          List.of("star battle .*", "starbattle"),
          List.of("tomtom .*", "tomtom"),
          List.of("fillomino .*", "fillomino"),
          List.of("pentominous .*", "pentominous"),
          List.of("spiral galaxies .*", "spiralgalaxies"),
          List.of("araf .*", "araf"),
          // On these the app's guess crashes.
          List.of("(star|spiral) ", SAFE));
  private static final List<Pattern> PATTERNS =
      GUESSES.stream().map(row -> Pattern.compile(row.get(0))).toList();

  private Genres() {}

  public static List<String> guessed(String title) {
    String words = NOT_A_WORD.matcher(title.toLowerCase(Locale.ROOT)).replaceAll(" ").strip() + " ";
    return IntStream.range(0, GUESSES.size())
        .filter(i -> PATTERNS.get(i).matcher(words).matches())
        .limit(1)
        .mapToObj(i -> GUESSES.get(i).get(1))
        .toList();
  }
}
