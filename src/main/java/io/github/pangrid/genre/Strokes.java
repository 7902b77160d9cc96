package io.github.pangrid.genre;

import io.github.pangrid.model.Heading;
import java.util.List;
import java.util.function.Predicate;

/** Box-drawing characters, as the lines that leave their middles. */
public final class Strokes {
  /** By the sum of 1 for right, 2 for down, 4 for left and 8 for up. */
  public static final String ALL = " ╶╷┌╴─┐┬╵└│├┘┴┤┼";

  private static final List<Heading> WAYS =
      List.of(Heading.RIGHT, Heading.DOWN, Heading.LEFT, Heading.UP);

  private Strokes() {}

  /** None for any other character. */
  public static List<Heading> of(int character) {
    int sum = Math.max(0, ALL.indexOf(character));
    return WAYS.stream().filter(way -> (sum >> WAYS.indexOf(way) & 1) == 1).toList();
  }

  public static char character(Predicate<Heading> leaves) {
    return ALL.charAt(WAYS.stream().filter(leaves).mapToInt(way -> 1 << WAYS.indexOf(way)).sum());
  }

  static boolean spell(List<String> rows) {
    String text = String.join("", rows);
    return !text.isBlank() && text.chars().allMatch(character -> ALL.indexOf(character) >= 0);
  }
}
