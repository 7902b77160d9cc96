package io.github.pangrid.sight;

/** Tells when a text names a rule just to say that it does not hold. */
public final class Denial {
  private static final Topic DENIAL = Topic.of("denial");

  private Denial() {}

  public static boolean isIn(String passage, Topic topic) {
    return deniesTheName(passage, topic) || liftsTheBan(passage, topic);
  }

  /** "This is not anti-king", or "anti-king does not apply". */
  private static boolean deniesTheName(String passage, Topic topic) {
    return topic.finds("called", passage)
        && topic
            .matcher("called", passage)
            .results()
            .anyMatch(
                name ->
                    DENIAL.finds("before", passage.substring(0, name.start()))
                        || DENIAL.finds("after", passage.substring(name.end())));
  }

  /** "Digits a king's move apart may be the same", or "need not differ". */
  private static boolean liftsTheBan(String passage, Topic topic) {
    return topic.finds("bans", passage)
        && DENIAL
            .matcher("statement", passage)
            .results()
            .map(statement -> " " + statement.group() + " ")
            .filter(statement -> topic.finds("bans", statement))
            .anyMatch(
                statement ->
                    DENIAL.finds("waives", statement)
                        || (DENIAL.finds("permits", statement)
                            && !DENIAL.finds("forbids", statement)));
  }
}
