package io.github.pangrid.explain;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Denial;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Topic;
import java.util.Set;

/**
 * Something that a puzzle has, and that its rules may therefore speak of.
 *
 * @param names the cells of its clues, and the numbers that tell them from the usual ones
 * @param colors in which it is drawn
 */
record Subject(Topic topic, Set<String> names, Set<Color> colors) {
  /** The text is {@linkplain Wording#plain plain}, here and below. */
  boolean isNamedIn(String text) {
    return topic.isSubjectOf(text);
  }

  boolean isStatedIn(String text) {
    return isNamedIn(text) && topic.finds("means", text);
  }

  boolean isDeniedIn(String text) {
    return isNamedIn(text) && (Denial.isIn(text, topic) || differsIn(text));
  }

  /** Whether the text gives it another rule, if it is about it at all. */
  boolean differsIn(String text) {
    return topic.finds("differs", text);
  }

  boolean isTwistedIn(String text) {
    return isNamedIn(text) && topic.finds("twist", text);
  }

  /** Whether its standard rule may be put with this word. */
  boolean knows(String word) {
    return Wording.isAmong(topic.list("says"), word) || names.contains(word) || hasColor(word);
  }

  private boolean hasColor(String word) {
    Set<Hue> hues = Hue.namedIn(" " + word + " ");
    return colors.stream().anyMatch(color -> Hue.nearest(color, hues).isPresent());
  }
}
