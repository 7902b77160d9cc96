package io.github.pangrid.render.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the paragraphs, lists and headings in what a setter typed. It is no Markdown, since stars
 * and underscores in rules are as often sums and blanks.
 */
public final class PlainText {
  private static final Pattern LINK =
      Pattern.compile(
          "!?\\[([^\\[\\]\\n"
              + "]{1,300})]\\((?:https?://|www\\.)(?:[^\\s()]++|\\([^\\s()]*+\\)){1,20}\\)");
  private static final Pattern STRONG =
      Pattern.compile("(?<![\\w*])\\*\\*(\\p{L}[^*]{0,200}+)\\*\\*(?![\\w*])");
  private static final Pattern ITEM =
      Pattern.compile("(\\h*+)(?:([-*•·●‣–])(?:\\h++|(?=\\p{L}{2}))|(\\d\\d?[.)])\\h++)(?=\\S)");

  /** A line of this length that stops in mid-sentence was broken to fit a tool's window. */
  private static final int SHORTEST_WRAPPED = 45;

  private static final int LONGEST_HEADING = 32;
  private static final double LINE_GAP = 0.25;
  private static final double BLANK_LINE_GAP = 0.66;

  private PlainText() {}

  public static List<Paragraph> paragraphs(String text, Fonts fonts) {
    List<String> lines = unwrapped(LINK.matcher(text).replaceAll("$1"));
    // A lone dash may be a minus, and a lone star a footnote.
    boolean hasList = lines.stream().filter(line -> ITEM.matcher(line).lookingAt()).count() > 1;
    List<Paragraph> paragraphs = new ArrayList<>();
    double gap = 0;
    boolean afterItem = false;
    for (String line : lines) {
      Matcher item = ITEM.matcher(line);
      boolean isItem = hasList && item.lookingAt();
      if (isItem) {
        paragraphs.add(Paragraph.of(phrases(line.substring(item.end())), listed(item, gap), fonts));
      } else if (!line.isBlank()) {
        boolean endsList = afterItem && Character.isUpperCase(line.charAt(0));
        paragraphs.add(
            Paragraph.of(
                phrases(line),
                new Paragraph.Form(1, endsList ? BLANK_LINE_GAP : gap, 0, "", isHeading(line)),
                fonts));
      }
      gap = line.isBlank() ? BLANK_LINE_GAP : LINE_GAP;
      afterItem = isItem;
    }
    return paragraphs;
  }

  private static List<String> unwrapped(String text) {
    List<StringBuilder> lines = new ArrayList<>();
    String last = "";
    for (String line : text.lines().map(String::stripTrailing).toList()) {
      if (last.length() >= SHORTEST_WRAPPED
          && endsMidSentence(last)
          && line.matches(" ?\\p{Ll}{2,}+[ ,.].*|a .*")) {
        lines.get(lines.size() - 1).append(' ').append(line.strip());
      } else {
        lines.add(new StringBuilder(line));
      }
      last = line;
    }
    return lines.stream().map(StringBuilder::toString).toList();
  }

  private static boolean endsMidSentence(String line) {
    char last = line.charAt(line.length() - 1);
    return Character.isLetter(last) || last == ',';
  }

  private static boolean isHeading(String line) {
    return line.endsWith(":") || (line.length() <= LONGEST_HEADING && endsMidSentence(line));
  }

  private static Paragraph.Form listed(Matcher item, double gap) {
    double nested = item.group(1).length() > 1 ? 1.1 : 0;
    return item.group(2) != null
        ? new Paragraph.Form(1, gap, nested + 1.1, "•", false)
        : new Paragraph.Form(1, gap, nested + 1.9, item.group(3), false);
  }

  private static List<Paragraph.Phrase> phrases(String line) {
    List<Paragraph.Phrase> phrases = new ArrayList<>();
    int start = 0;
    for (Matcher strong = STRONG.matcher(line); strong.find(); start = strong.end()) {
      phrases.add(new Paragraph.Phrase(line.substring(start, strong.start()), Face.REGULAR));
      phrases.add(new Paragraph.Phrase(strong.group(1), Face.BOLD));
    }
    phrases.add(new Paragraph.Phrase(line.substring(start), Face.REGULAR));
    return phrases;
  }
}
