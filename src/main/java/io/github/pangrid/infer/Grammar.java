package io.github.pangrid.infer;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Matches a gist against the sayings of {@code sayings.txt}, whose head explains the notation. Each
 * token is spelled as one letter, so that a saying is a short pattern over letters.
 */
final class Grammar {
  private static final Pattern PART = Pattern.compile("\\{[a-z]+}|[a-z0-9]+|[#@…]| +");
  private static final String SIGNS = " ()|?*+";

  /** The letters from here on are the numbers from 0, and then one for all larger ones. */
  private static final char ZERO = '\u0100';

  private static final char LARGE_NUMBER = ZERO + 100;

  /** The letter of each word that no saying has. The other words' follow it. */
  private static final char OTHER_WORD = LARGE_NUMBER + 1;

  /** The tokens that any saying may pass over. */
  private static final List<String> SLACK = List.of(Subject.AGAIN, "all", "given", "own");

  private static final Map<String, Character> WORDS = new HashMap<>();
  private static final Map<String, String> FRAGMENTS = new HashMap<>();
  private static final Map<String, BitSet> FRAGMENT_LETTERS = new HashMap<>();
  private static final List<Form> FORMS = load();

  /** One line of a saying. It is compiled when it is first needed. */
  private static final class Form {
    final String saying;
    final boolean ofBoard;
    private final String source;
    private final BitSet letters;
    private @Nullable Pattern pattern;

    Form(String saying, boolean ofBoard, String source) {
      this.saying = saying;
      this.ofBoard = ofBoard;
      this.source = source;
      letters = lettersOf(String.join(" ", SLACK) + " " + source);
    }

    /** Most gists have a token that it lacks, which spares it the pattern. */
    boolean matches(String gist) {
      for (int i = 0; i < gist.length(); i++) {
        if (!letters.get(gist.charAt(i))) {
          return false;
        }
      }
      return pattern().matcher(gist).matches();
    }

    private Pattern pattern() {
      // Threads that race here make equal patterns.
      if (pattern == null) {
        String slack = "[" + spelled(SLACK) + "]*?";
        pattern = Pattern.compile("(?:" + patternOf(source, slack) + ")" + slack);
      }
      return pattern;
    }
  }

  private Grammar() {}

  private static List<Form> load() {
    List<Form> forms = new ArrayList<>();
    String name = "";
    for (String line : Resources.lines(Grammar.class, "sayings.txt")) {
      String[] halves = line.strip().split(" ", 2);
      if (!line.startsWith(" ")) {
        name = line;
      } else if (halves[0].equals("is")) {
        FRAGMENTS.merge(name, halves[1], (one, other) -> one + "|" + other);
        FRAGMENT_LETTERS.computeIfAbsent(name, unused -> new BitSet()).or(lettersOf(halves[1]));
      } else if (halves[0].equals("of") || halves[0].equals("board")) {
        forms.add(new Form(name, halves[0].equals("board"), halves[1]));
      }
    }
    return forms;
  }

  /** Those that a pattern can match. Its new words get theirs here. */
  private static BitSet lettersOf(String source) {
    BitSet letters = new BitSet();
    for (StringTokenizer parts = new StringTokenizer(source, SIGNS); parts.hasMoreTokens(); ) {
      String part = parts.nextToken();
      switch (part.charAt(0)) {
        case '{' -> letters.or(requireNonNull(FRAGMENT_LETTERS.get(part), part));
        case '#' -> letters.set(ZERO, LARGE_NUMBER + 1);
        case '…' -> letters.set(ZERO, Character.MIN_SURROGATE);
        default -> {
          if (!Gist.isNumber(part)) {
            WORDS.putIfAbsent(part, (char) (OTHER_WORD + 1 + WORDS.size()));
          }
          letters.set(letterOf(part));
        }
      }
    }
    return letters;
  }

  private static char letterOf(String token) {
    if (!Gist.isNumber(token)) {
      return WORDS.getOrDefault(token, OTHER_WORD);
    }
    return (char) Math.min(LARGE_NUMBER, ZERO + Integer.parseInt(token));
  }

  private static String spelled(List<String> tokens) {
    StringBuilder letters = new StringBuilder();
    for (String token : tokens) {
      letters.append(letterOf(token));
    }
    return letters.toString();
  }

  private static String patternOf(String source, String slack) {
    return PART.matcher(source)
        .replaceAll(
            part ->
                switch (part.group().charAt(0)) {
                  case ' ' -> "";
                  case '{' ->
                      "(?:" + patternOf(requireNonNull(FRAGMENTS.get(part.group())), slack) + ")";
                  case '…' -> ".*";
                  case '#' -> "(?:" + slack + "[" + ZERO + "-" + LARGE_NUMBER + "])";
                  default -> "(?:" + slack + letterOf(part.group()) + ")";
                });
  }

  /** The saying that uses up the gist; null if none does. */
  static @Nullable String sayingOf(Gist gist, boolean ofBoard) {
    if (!gist.isKnown()) {
      return null;
    }
    String letters = spelled(gist.tokens());
    for (Form form : FORMS) {
      if (form.ofBoard == ofBoard && form.matches(letters)) {
        return form.saying;
      }
    }
    return null;
  }
}
