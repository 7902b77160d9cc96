package io.github.pangrid.sight;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a rules text into its sentences, as the setter wrote them. */
public final class Sentences {
  private static final String ABBREVIATION =
      "\\b(?:e\\.g|i\\. ?e|n\\.b|eg|ie|z\\.b|d\\.h|bzw|resp)|^\\d";
  private static final String BRACKET = "\\([^()]{0,400}+\\)";

  /** A bracket is passed over whole, and ends the sentence only if it ends in a stop itself. */
  private static final Pattern END =
      Pattern.compile(
          "(?i)%1$s(?<![.!?]\\))|(?<end>(?:%1$s|[.!?](?<!(?:%2$s)\\.)[\"”)]?)(?=\\s)|。)"
              .formatted(BRACKET, ABBREVIATION));

  private static final Pattern HEADING = Pattern.compile("[^.!?]{1,40}:");

  private Sentences() {}

  /** A heading that ends in a colon is a part of the sentence after it. */
  public static List<String> of(String text) {
    List<String> sentences = new ArrayList<>();
    for (String paragraph : paragraphs(text)) {
      int start = 0;
      for (Matcher stop = END.matcher(paragraph); stop.find(); ) {
        if (stop.group("end") != null) {
          sentences.add(paragraph.substring(start, stop.end()).strip());
          start = stop.end();
        }
      }
      sentences.add(paragraph.substring(start).strip());
    }
    sentences.removeIf(String::isEmpty);
    return sentences;
  }

  private static List<String> paragraphs(String text) {
    List<StringBuilder> paragraphs = new ArrayList<>();
    String previous = "";
    for (String line : text.lines().map(String::strip).toList()) {
      if (goesOn(previous, line)) {
        paragraphs.get(paragraphs.size() - 1).append(' ').append(line);
      } else {
        paragraphs.add(new StringBuilder(line));
      }
      previous = line;
    }
    return paragraphs.stream().map(StringBuilder::toString).toList();
  }

  /** After a heading, or where a long line was broken in the middle of a sentence. */
  private static boolean goesOn(String previous, String line) {
    return !previous.isEmpty()
        && !line.isEmpty()
        && (HEADING.matcher(previous).matches()
            || (previous.contains(" ")
                && Character.isLowerCase(line.charAt(0))
                && ".!?)".indexOf(previous.charAt(previous.length() - 1)) < 0));
  }
}
