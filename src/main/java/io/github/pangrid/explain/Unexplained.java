package io.github.pangrid.explain;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.recognise.StatedClues;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sentences;
import io.github.pangrid.sight.Topic;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of a puzzle's rules that state something no annotation covers. A sentence is
 * covered if each of its words is a plain one, or belongs to the standard rule of a kind that it
 * speaks of and the puzzle has. A twist needs some other word, so that what is in doubt is listed.
 */
public final class Unexplained {
  /** No standard rule takes more, and the patterns are spared hostile text. */
  private static final int LONGEST_SENTENCE = 600;

  private final Puzzle puzzle;
  private final Wording wording;
  private final List<Subject> subjects;

  /** What the text last spoke of, and the next sentence may go on about. */
  private List<Subject> context = List.of();

  private @Nullable Set<String> stated;

  private Unexplained(Puzzle puzzle) {
    this.puzzle = puzzle;
    wording = new Wording(puzzle);
    subjects = Subjects.of(puzzle);
  }

  /** As the setter wrote them, in order and each once. The puzzle's solution plays no part. */
  public static List<String> in(Puzzle puzzle) {
    String rules =
        Topic.of("courtesy").matcher("passage", puzzle.metadata().rules()).replaceAll("");
    if (rules.isBlank()) {
      return List.of();
    }
    Unexplained reader = new Unexplained(puzzle);
    Set<String> listed = new LinkedHashSet<>();
    for (String sentence : Sentences.of(RulesText.spaced(rules))) {
      if (!reader.isCovered(sentence)) {
        if (!reader.isStated(sentence) || reader.isDenial(sentence)) {
          listed.add(sentence);
        }
        reader.context = List.of();
      }
    }
    return List.copyOf(listed);
  }

  /** It lifts or changes a rule that the puzzle has, whatever else it says. */
  private boolean isDenial(String sentence) {
    String text = Wording.plain(sentence);
    return subjects.stream().anyMatch(subject -> subject.isDeniedIn(text))
        || (subjects.stream().noneMatch(subject -> subject.isNamedIn(text))
            && context.stream().anyMatch(subject -> subject.differsIn(text)));
  }

  /** Most rules are all standard, and are spared this second reading. */
  private boolean isStated(String sentence) {
    if (stated == null) {
      stated = new HashSet<>(new StatedClues(puzzle).coveredSentences());
      stated.addAll(new MissingRules(puzzle).ownSentences());
    }
    return stated.contains(sentence);
  }

  private boolean isCovered(String sentence) {
    if (sentence.length() > LONGEST_SENTENCE) {
      return false;
    }
    String text = Wording.plain(sentence);
    if (isDenial(sentence) || subjects.stream().anyMatch(subject -> subject.isTwistedIn(text))) {
      return false;
    }
    List<Subject> named = subjects.stream().filter(subject -> subject.isNamedIn(text)).toList();
    List<Subject> stated = named.stream().filter(subject -> subject.isStatedIn(text)).toList();
    // In "no digit repeats in a cage or on an arrow", the arrow is not given its own rule.
    boolean onlyNames = stated.isEmpty() || Topic.of("usual").finds("means", text);
    if (fits(text, onlyNames ? named : stated)
        || (!stated.isEmpty() && fits(withoutLabel(text), stated))) {
      context = named.isEmpty() ? context : named;
      return true;
    }
    return fits(text, context) || isCourtesy(sentence, text);
  }

  private boolean fits(String text, List<Subject> spokenOf) {
    return wording.words(text, spokenOf).stream()
        .allMatch(
            word ->
                Wording.isPlain(word)
                    || spokenOf.stream().anyMatch(subject -> subject.knows(word)));
  }

  /** Setters call a standard rule what they like, before they give it. */
  private static String withoutLabel(String text) {
    return Topic.of("plain").matcher("label", text).replaceFirst(" ");
  }

  private boolean isCourtesy(String sentence, String text) {
    Topic courtesy = Topic.of("courtesy");
    return sentence.equalsIgnoreCase(puzzle.metadata().author())
        || (courtesy.finds("means", text) && !courtesy.finds("unless", text));
  }
}
