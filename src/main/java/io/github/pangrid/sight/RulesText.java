package io.github.pangrid.sight;

import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a puzzle's rules text says, as far as a table of phrases can tell. */
public final class RulesText {

  private static final Pattern SENTENCE_END =
      Pattern.compile("[.!?](?<!\\b(?:e\\.g|i\\.e|eg|ie|z\\.b|bzw|resp).)[.!?]*+(?:\\s|$)");
  private static final Pattern CLAUSE_END = Pattern.compile("[,;]| (?:and|while|whereas|und) ");
  private static final Pattern STRUCK_OUT = Pattern.compile("\\[struck out: [^\\]]{0,500}\\]");
  private static final Pattern CRAMPED_STOP =
      Pattern.compile("\\.(?<=[a-z)\\d]{2}.)(?=[A-Z][a-z])");

  /** The letters of mathematics, which setters use for bold headings. */
  private static final Pattern STYLED = Pattern.compile("[\\x{1d400}-\\x{1d7ff}]+");

  private static final int LONGEST_HEADING = 32;
  private static final int LONGEST_BRIEF = 180;

  /** No real rules are longer, and the patterns are spared hostile ones. */
  private static final int LONGEST = 20_000;

  /** What the text makes of a kind of clue. */
  public enum Stance {
    SILENT,
    /** It gives the standard meaning. */
    STATED,
    /** It speaks of the clue, but says something else or something more. */
    UNUSUAL
  }

  private final String text;
  private final Map<String, Stance> stances = new HashMap<>();
  private final Map<Topic, List<String>> passages = new HashMap<>();
  private @Nullable List<String> sentences;

  /** The rules that these have replaced, which still explain the drawing that these pass over. */
  private final @Nullable RulesText earlier;

  private RulesText(String rules, @Nullable RulesText earlier) {
    this.earlier = earlier;
    text = folded(rules.substring(0, Math.min(rules.length(), LONGEST)));
  }

  /**
   * In lower case, and with the plain letters, spaces and apostrophes in which phrases are written.
   */
  public static String folded(String words) {
    // Such a letter starts with this half of a pair.
    String plain =
        words.indexOf('\ud835') < 0
            ? words
            : STYLED
                .matcher(words)
                .replaceAll(run -> Normalizer.normalize(run.group(), Normalizer.Form.NFKC));
    return plain.replace('\u00a0', ' ').toLowerCase(Locale.ROOT).replace('’', '\'');
  }

  public static RulesText of(Puzzle puzzle) {
    return of(inForce(puzzle));
  }

  /** The text is one that is {@link #inForce}. */
  public static RulesText of(String rules) {
    return new RulesText(rules, null);
  }

  /** The rules that hold on the whole board, as the setter wrote them. */
  public static String inForce(Puzzle puzzle) {
    return spaced(STRUCK_OUT.matcher(PartRules.common(puzzle.metadata().rules())).replaceAll(""));
  }

  /**
   * With a space after each full stop that lacks one, as where a tool has eaten the line breaks.
   */
  public static String spaced(String rules) {
    return CRAMPED_STOP.matcher(rules).replaceAll(". ");
  }

  /** The rules that these have replaced, in lower case; empty if they have replaced none. */
  public String replaced() {
    return earlier == null ? "" : earlier.text;
  }

  public RulesText alone() {
    return earlier == null ? this : new RulesText(text, null);
  }

  public RulesText replacing(RulesText other) {
    return new RulesText(text, other);
  }

  public static List<String> clauses(String sentence) {
    return List.of(CLAUSE_END.split(sentence, -1));
  }

  /** Whether the text gives this rule about the whole board. */
  public boolean states(Clue clue) {
    return stance(clue.type()) == Stance.STATED;
  }

  public boolean states(Ruleset ruleset) {
    return stance(ruleset.id()) == Stance.STATED;
  }

  public boolean isEmpty() {
    return text.isEmpty() && (earlier == null || earlier.isEmpty());
  }

  /** Whether it is too short to describe any clue, so that its silence on one means nothing. */
  public boolean isBrief() {
    return text.length() < LONGEST_BRIEF;
  }

  public boolean mentions(String word) {
    return text.contains(word);
  }

  public boolean states(String topic) {
    return stance(topic) == Stance.STATED;
  }

  public Stance stance(String name) {
    Stance stance = stances.get(name);
    if (stance == null) {
      stance = weigh(Topic.of(name));
      stances.put(name, stance);
    }
    return stance;
  }

  private Stance weigh(Topic topic) {
    Stance stance = Stance.SILENT;
    for (String passage : passages(topic)) {
      if (topic.finds("unless", passage) || Denial.isIn(passage, topic)) {
        return Stance.UNUSUAL;
      }
      boolean stated =
          topic.finds("means", passage)
              || (topic.has("named")
                  && topic.finds("named", passage)
                  && Topic.of("usual").finds("means", passage));
      stance = stated || stance == Stance.STATED ? Stance.STATED : Stance.UNUSUAL;
    }
    return stance;
  }

  /** The colours of lines that the sentences on a topic name. */
  public Set<Hue> lineHues(String topic) {
    return Hue.namedIn(
        Topic.of("line")
            .matcher("aside", String.join(" ", passages(Topic.of(topic))))
            .replaceAll(" "));
  }

  /** Each sentence on the topic, with the next one if that goes on about it. */
  public List<String> passages(Topic topic) {
    List<String> known = passages.get(topic);
    if (known == null) {
      known = find(topic);
      passages.put(topic, known);
    }
    return known;
  }

  private List<String> find(Topic topic) {
    if (!topic.isMentionedIn(text)) {
      return earlier == null ? List.of() : earlier.passages(topic);
    }
    List<String> all = sentences();
    List<String> found = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String sentence = all.get(i);
      if (topic.isSubjectOf(sentence)) {
        boolean goesOn =
            i + 1 < all.size()
                && (topic.finds("sequel", all.get(i + 1)) || isSequel(all.get(i + 1)));
        found.add(goesOn ? sentence + " " + all.get(i + 1) : sentence);
      }
    }
    return found;
  }

  private static boolean isSequel(String sentence) {
    return Topic.of("sequel").finds("means", sentence)
        && !Topic.of("sequel").finds("unless", sentence);
  }

  /** The sentences of the text that speaks of the topic, without its examples. */
  public List<String> statements(Topic topic) {
    if (earlier != null && !topic.isMentionedIn(text)) {
      return earlier.statements(topic);
    }
    Topic example = Topic.of("example");
    return new RulesText(example.matcher("aside", text).replaceAll(" "), null)
        .sentences().stream().filter(sentence -> !example.finds("means", sentence)).toList();
  }

  /** Each starts and ends with a space. A heading is a part of the sentence after it. */
  private List<String> sentences() {
    if (sentences == null) {
      List<String> all = new ArrayList<>();
      String heading = "";
      for (String line : text.split("\n", -1)) {
        String words = line.strip();
        if (line.isEmpty()) {
          continue;
        }
        if (heading.isEmpty()
            && words.length() <= LONGEST_HEADING
            && (words.endsWith(":") || words.split(" ", -1).length < 4)
            && !words.endsWith(".")) {
          heading = words;
        } else {
          SENTENCE_END
              .splitAsStream(heading + " " + words)
              .forEach(sentence -> all.add(" " + sentence + " "));
          heading = "";
        }
      }
      all.add(" " + heading + " ");
      all.removeIf(String::isBlank);
      sentences = all;
    }
    return sentences;
  }
}
