package io.github.pangrid.format.penpa.wire;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The genre that the app guesses from a title when a link has no tags. A genre can block the check.
 */
public final class TitleGenres {
  /** The tag under which the app marks no conflicts. */
  public static final String SAFE = "noconflict";

  private static final Pattern NOT_A_WORD = Pattern.compile("[\\x00-\\x7f&&\\W]+");
  private static final List<Guess> GUESSES =
      List.of(
          new Guess("sudoku .*", "classic"),
          new Guess("consecutive pairs sudoku .*", "consecutivepairs"),
          new Guess("consecutive clone sudoku .*", "classic"),
          new Guess("consecutive (\\S+ )?sudoku .*", "consecutive"),
          new Guess("nonconsecutive (\\S+ )?sudoku .*", "nonconsecutive"),
          new Guess("(arrow|thermo|even|killer) (\\S+ )?sudoku .*", "classic"),
          new Guess("star battle .*", "starbattle"),
          new Guess("tomtom .*", "tomtom"),
          new Guess("fillomino .*", "fillomino"),
          new Guess("pentominous .*", "pentominous"),
          new Guess("spiral galaxies .*", "spiralgalaxies"),
          new Guess("araf .*", "araf"),
          // On these the app's guess crashes.
          new Guess("(star|spiral) ", SAFE));

  private static final Set<String> PENCIL =
      Set.of("starbattle", "fillomino", "spiralgalaxies", "araf");

  private record Guess(Pattern title, String tag) {
    Guess(String title, String tag) {
      this(Pattern.compile(title), tag);
    }
  }

  private TitleGenres() {}

  /** The guess, as tags for a puzzle. A title makes no puzzle one of a pencil genre. */
  static List<String> tagsFor(String title) {
    return guessed(title).filter(tag -> !PENCIL.contains(tag)).map(List::of).orElse(List.of());
  }

  /** Whether the app takes a link with this title and no tags for one of a pencil genre. */
  public static boolean guessesPencil(String title) {
    return guessed(title).filter(PENCIL::contains).isPresent();
  }

  public static Optional<String> guessed(String title) {
    String words = NOT_A_WORD.matcher(title.toLowerCase(Locale.ROOT)).replaceAll(" ").strip() + " ";
    return GUESSES.stream()
        .filter(guess -> guess.title.matcher(words).matches())
        .findFirst()
        .map(Guess::tag);
  }
}
