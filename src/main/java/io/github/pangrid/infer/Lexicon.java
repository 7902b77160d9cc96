package io.github.pangrid.infer;

import io.github.pangrid.report.internal.Resources;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Boils a text down to tokens, by the table in {@code words.txt}. */
final class Lexicon {
  /** Stands before a word that the table lacks. */
  static final String UNKNOWN = "?";

  private static final Pattern WORD =
      Pattern.compile("\\d+x\\d+|r\\d+c\\d+|\\d+|\\p{L}+|[<>=≥≤+*%]");

  /** A group of digits in brackets becomes one number. */
  private static final Pattern GROUP =
      Pattern.compile("[(\\[{]\\d(?:(?:[,/ -]|or|and){1,5}\\d){1,5}[)\\]}]");

  private static final Map<String, List<String>> TOKENS = new HashMap<>();

  /** Each phrase's first words, so that a search for a longer one knows when to stop. */
  private static final Set<String> OPENINGS = new HashSet<>();

  private static final int LONGEST_NUMBER = 6;

  static {
    for (String line : Resources.lines(Lexicon.class, "words.txt")) {
      int gap = line.indexOf("  ");
      List<String> tokens =
          line.startsWith("_") ? List.of() : List.of(line.substring(0, gap).split("\\+", -1));
      for (String phrase : line.substring(gap).split(",", -1)) {
        add(phrase.strip(), tokens);
      }
    }
  }

  private Lexicon() {}

  private static void add(String phrase, List<String> tokens) {
    TOKENS.put(phrase, tokens);
    for (int space = phrase.indexOf(' '); space > 0; space = phrase.indexOf(' ', space + 1)) {
      OPENINGS.add(phrase.substring(0, space));
    }
  }

  /** The text is in lower case. */
  static Gist gist(String text) {
    String spelled =
        (text + " ")
            .replace("can't", "cannot")
            .replace("n't", " not")
            .replace("'s ", " ")
            .replace('×', 'x');
    String joined = GROUP.matcher(spelled).replaceAll(group -> " " + digitsOf(group.group()) + " ");
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(joined); word.find(); ) {
      words.add(word.group());
    }
    List<String> tokens = new ArrayList<>();
    for (int start = 0; start < words.size(); ) {
      start = read(words, start, tokens);
    }
    return new Gist(tokens);
  }

  /** Two digits with a hyphen between them are a range. */
  private static String digitsOf(String group) {
    String digits = group.replaceAll("\\D", "");
    if (digits.length() != 2 || !group.contains("-")) {
      return digits;
    }
    // A range of all the digits is no group of them.
    return digits.charAt(1) - digits.charAt(0) > 3
        ? group
        : IntStream.rangeClosed(digits.charAt(0), digits.charAt(1))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
  }

  /** Adds the tokens of the longest phrase that starts at a word, and returns where it ends. */
  private static int read(List<String> words, int start, List<String> tokens) {
    List<String> found = null;
    int after = start + 1;
    String phrase = "";
    for (int end = start;
        end < words.size() && (end == start || OPENINGS.contains(phrase));
        end++) {
      phrase = end == start ? words.get(end) : phrase + " " + words.get(end);
      List<String> known = TOKENS.get(phrase);
      if (known == null && phrase.endsWith("s")) {
        known = TOKENS.get(phrase.substring(0, phrase.length() - 1));
      }
      if (known != null) {
        found = known;
        after = end + 1;
      }
    }
    if (found == null) {
      String token = unlisted(words.get(start));
      if (Subject.isColor(token)) {
        int tone = Hue.toneIn(String.join(" ", words.subList(Math.max(0, start - 1), after)));
        tokens.addAll(tone == 0 ? List.of() : List.of(tone > 0 ? Subject.LIGHT : Subject.DARK));
      }
      found = List.of(token);
    }
    tokens.addAll(found);
    return after;
  }

  private static String unlisted(String word) {
    if (Gist.isNumber(word) && word.length() <= LONGEST_NUMBER) {
      return word;
    }
    // A longer word only has a colour in it.
    Set<Hue> hues = word.length() > "turquoise".length() ? Set.of() : Hue.namedIn(" " + word + " ");
    return hues.isEmpty() ? UNKNOWN + word : hues.iterator().next().id();
  }
}
