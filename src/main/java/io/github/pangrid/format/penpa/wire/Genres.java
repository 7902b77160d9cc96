package io.github.pangrid.format.penpa.wire;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The genre that the app guesses from a title when a link has no tags. A genre can block the check.
 */
public final class Genres {
  /** The tag under which the app marks no conflicts. */
  public static final String SAFE = "noconflict";

  private static final Pattern NOT_A_WORD = Pattern.compile("[\\x00-\\x7f&&\\W]+");
  private static final List<Map.Entry<String, String>> GUESSES =
      List.of(
          Map.entry("sudoku .*", "classic"),
          Map.entry("consecutive pairs sudoku .*", "consecutivepairs"),
          Map.entry("consecutive clone sudoku .*", "classic"),
          Map.entry("consecutive (\\S+ )?sudoku .*", "consecutive"),
          Map.entry("nonconsecutive (\\S+ )?sudoku .*", "nonconsecutive"),
          Map.entry("(arrow|thermo|even|killer) (\\S+ )?sudoku .*", "classic"),
          Map.entry("star battle .*", "starbattle"),
          Map.entry("tomtom .*", "tomtom"),
          Map.entry("fillomino .*", "fillomino"),
          Map.entry("pentominous .*", "pentominous"),
          Map.entry("spiral galaxies .*", "spiralgalaxies"),
          Map.entry("araf .*", "araf"),
          // On these the app's guess crashes.
          Map.entry("(star|spiral) ", SAFE));

  private static final Set<String> PENCIL =
      Set.of("starbattle", "fillomino", "spiralgalaxies", "araf");

  private Genres() {}

  /** The guess, as tags for a puzzle. A title makes no puzzle one of a pencil genre. */
  static List<String> tagsFor(String title) {
    return guessed(title).stream().filter(tag -> !PENCIL.contains(tag)).toList();
  }

  /** Whether the app takes a link with this title and no tags for one of a pencil genre. */
  public static boolean guessesPencil(String title) {
    return guessed(title).stream().anyMatch(PENCIL::contains);
  }

  public static List<String> guessed(String title) {
    String words = NOT_A_WORD.matcher(title.toLowerCase(Locale.ROOT)).replaceAll(" ").strip() + " ";
    return GUESSES.stream()
        .filter(guess -> words.matches(guess.getKey()))
        .limit(1)
        .map(Map.Entry::getValue)
        .toList();
  }
}
