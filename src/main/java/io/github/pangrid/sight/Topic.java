package io.github.pangrid.sight;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry of {@code phrases.txt}, whose head explains its notation. A pattern is compiled when it
 * is first needed.
 */
public final class Topic {
  private static final int INDENT = 2;
  private static final List<String> TABLES = List.of("phrases.txt", "hidden.txt");
  private static final Map<String, Topic> ALL = load();
  private static final String NOTHING = "(?!)";
  private static final Pattern FRAGMENT = Pattern.compile("\\{([a-z-]+)}");

  private final Map<String, String> phrases = new HashMap<>();
  private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

  private final Map<String, Set<String>> lists = new ConcurrentHashMap<>();
  private final List<String> words = new ArrayList<>();

  private Topic() {}

  /** A topic that the table lacks matches nothing. */
  public static Topic of(String name) {
    Topic topic = ALL.get(name);
    return topic == null ? new Topic() : topic;
  }

  /** The lines of all the tables, one after the other. */
  static List<String> lines() {
    List<String> lines = new ArrayList<>();
    TABLES.forEach(table -> lines.addAll(Resources.lines(Topic.class, table)));
    return lines;
  }

  private static Map<String, Topic> load() {
    Map<String, Topic> topics = new HashMap<>();
    Topic topic = new Topic();
    for (String line : lines()) {
      if (line.startsWith(" ")) {
        int gap = line.indexOf(' ', INDENT);
        topic.add(line.substring(INDENT, gap), line.substring(gap).strip());
      } else {
        topic = new Topic();
        topics.put(line, topic);
      }
    }
    return topics;
  }

  private void add(String key, String phrase) {
    if (key.equals("words")) {
      words.addAll(List.of(phrase.replace('_', ' ').split("\\|", -1)));
    }
    if (key.equals("differs")) {
      add("unless", phrase);
    }
    phrases.merge(key, phrase, (one, other) -> one + "|" + other);
  }

  public boolean has(String key) {
    return phrases.containsKey(key);
  }

  public Matcher matcher(String key, String text) {
    Pattern pattern = patterns.get(key);
    if (pattern == null) {
      pattern = Pattern.compile(has(key) ? spelledOut(key) : NOTHING);
      patterns.put(key, pattern);
    }
    return pattern.matcher(text);
  }

  private String spelledOut(String key) {
    String pattern = requireNonNull((has(key) ? this : of("fragments")).phrases.get(key), key);
    return FRAGMENT
        .matcher(pattern.replace("…", ".{0,80}?"))
        .replaceAll(name -> Matcher.quoteReplacement("(?:" + spelledOut(name.group(1)) + ")"));
  }

  /** The words under a key that holds no pattern. */
  public Set<String> list(String key) {
    return lists.computeIfAbsent(
        key,
        unused ->
            has(key) ? Set.copyOf(List.of(spelledOut(key).split("\\(\\?:|[ |)]"))) : Set.of());
  }

  public boolean finds(String key, String text) {
    return has(key) && matcher(key, text).find();
  }

  public boolean isSubjectOf(String sentence) {
    return isMentionedIn(sentence)
        && (!has("about") || finds("about", sentence))
        && !finds("besides", sentence);
  }

  /** Looks for plain words, which is much quicker than a pattern and rules most texts out. */
  public boolean isMentionedIn(String text) {
    for (String word : words) {
      if (text.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
