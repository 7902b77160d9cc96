package io.github.pangrid.sight;

import io.github.pangrid.model.Cell;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rules that hold in a part of the board. They follow the common rules, each under a heading. */
public final class PartRules {
  private static final Pattern HEADING = Pattern.compile("(?m)^Rules for r-?\\d++c-?\\d++ to r");

  private PartRules() {}

  /** Such as {@code Rules for r1c1 to r2c4 (North, by Ada):}. The title and author may be empty. */
  public static String heading(Cell from, Cell to, String title, String author) {
    String credit = author.isBlank() ? title : (title.isBlank() ? "by " : title + ", by ") + author;
    return "Rules for " + from + " to " + to + (credit.isBlank() ? "" : " (" + credit + ")") + ":";
  }

  /** The text before the first heading. What follows it says nothing about the whole board. */
  public static String common(String rules) {
    Matcher heading = HEADING.matcher(rules);
    return rules.contains("Rules for r") && heading.find()
        ? rules.substring(0, heading.start()).strip()
        : rules;
  }
}
