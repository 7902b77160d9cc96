package io.github.pangrid.infer;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Matches a gist against the sayings of {@code sayings.txt}, whose head explains the notation. */
final class Grammar {
  private static final Pattern PART = Pattern.compile("\\{[a-z]+}|[a-z0-9]+|[#@…]| +");

  private static final String SIGNS = " ()|?*+";

  /** The tokens that any saying may pass over. */
  private static final String SLACK = "(?: (?:@|all|given)(?= |$))*?";

  private static final Map<String, String> FRAGMENTS = new HashMap<>();
  private static final Map<String, Set<String>> FRAGMENT_TOKENS = new HashMap<>();
  private static final List<Form> FORMS = load();

  /** One line of a saying. It is compiled when it is first needed. */
  private static final class Form {
    final String saying;
    final boolean ofBoard;
    private final String source;
    private final Set<String> tokens = new HashSet<>(List.of(Subject.AGAIN, "all", "given"));
    private @Nullable Pattern pattern;

    Form(String saying, boolean ofBoard, String source) {
      this.saying = saying;
      this.ofBoard = ofBoard;
      this.source = source;
      tokens.addAll(tokensOf(source));
    }

    /** Most gists have a token that it lacks, which spares it the pattern. */
    boolean matches(Gist gist) {
      for (String token : tokens.contains("…") ? List.<String>of() : gist.tokens()) {
        if (!tokens.contains(token) && !(tokens.contains("#") && Gist.isNumber(token))) {
          return false;
        }
      }
      return pattern().matcher(gist.toString()).matches();
    }

    private Pattern pattern() {
      // Threads that race here make equal patterns.
      pattern =
          pattern == null ? Pattern.compile("(?:" + spelledOut(source) + ")" + SLACK) : pattern;
      return pattern;
    }
  }

  private Grammar() {}

  private static List<Form> load() {
    List<Form> forms = new ArrayList<>();
    String name = "";
    for (String line : Resources.text(Grammar.class, "sayings.txt").lines().toList()) {
      String[] halves = line.strip().split(" ", 2);
      if (!line.startsWith(" ")) {
        name = line;
      } else if (halves[0].equals("is")) {
        FRAGMENTS.merge(name, halves[1], (one, other) -> one + "|" + other);
        FRAGMENT_TOKENS
            .computeIfAbsent(name, unused -> new HashSet<>())
            .addAll(tokensOf(halves[1]));
      } else if (halves[0].equals("of") || halves[0].equals("board")) {
        forms.add(new Form(name, halves[0].equals("board"), halves[1]));
      }
    }
    return forms;
  }

  private static Set<String> tokensOf(String source) {
    Set<String> tokens = new HashSet<>();
    for (StringTokenizer parts = new StringTokenizer(source, SIGNS); parts.hasMoreTokens(); ) {
      String part = parts.nextToken();
      tokens.addAll(
          part.startsWith("{") ? requireNonNull(FRAGMENT_TOKENS.get(part), part) : Set.of(part));
    }
    return tokens;
  }

  private static String spelledOut(String source) {
    return PART.matcher(source)
        .replaceAll(
            part -> {
              String text = part.group();
              return Matcher.quoteReplacement(
                  text.isBlank()
                      ? ""
                      : text.startsWith("{")
                          ? "(?:" + spelledOut(requireNonNull(FRAGMENTS.get(text), text)) + ")"
                          : text.equals("…")
                              ? "(?: [^ ]++)*"
                              : "(?:"
                                  + SLACK
                                  + " "
                                  + (text.equals("#") ? "\\d+" : text)
                                  + "(?= |$))");
            });
  }

  /** The saying that uses up the gist; null if none does. */
  static @Nullable String sayingOf(Gist gist, boolean ofBoard) {
    if (!gist.isKnown()) {
      return null;
    }
    for (Form form : FORMS) {
      if (form.ofBoard == ofBoard && form.matches(gist)) {
        return form.saying;
      }
    }
    return null;
  }
}
