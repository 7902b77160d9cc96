package io.github.pangrid.explain;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.Topic;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The sentences of a puzzle's rules that state something no annotation covers. */
public final class Unexplained {
  private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s+|\\s*\\n\\s*");

  private Unexplained() {}

  /** As the setter wrote them, in order. The puzzle's solution plays no part. */
  public static List<String> in(Puzzle puzzle) {
    List<Topic> kinds =
        puzzle.annotations().stream().map(Annotation::type).distinct().map(Topic::of).toList();
    return SENTENCE_END
        .splitAsStream(puzzle.metadata().rules())
        .filter(sentence -> !sentence.isBlank())
        .filter(sentence -> kinds.stream().noneMatch(kind -> states(sentence, kind)))
        .toList();
  }

  private static boolean states(String sentence, Topic kind) {
    String text = " " + sentence.toLowerCase(Locale.ROOT) + " ";
    return kind.isMentionedIn(text) && kind.finds("means", text) && !kind.finds("unless", text);
  }
}
