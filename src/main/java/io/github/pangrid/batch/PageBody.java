package io.github.pangrid.batch;

import io.github.pangrid.link.Pasted;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The text and the puzzle links of a piece of HTML. */
final class PageBody implements NodeFilter {
  private static final Pattern EXAMPLE = Pattern.compile("(?i)(?<!for |zum )(example|beispiel)");
  private static final Pattern SPACE = Pattern.compile("[\\s\\u00a0]+");

  /** How far back the words that introduce a link may start. */
  private static final int INTRODUCTION = 70;

  /** Each link, and whether it is to an example. */
  final Map<String, Boolean> links = new LinkedHashMap<>();

  private final StringBuilder text = new StringBuilder();
  private int introductionStart;
  private boolean introducedAsExample;

  PageBody(Element root) {
    root.select("script, style").remove();
    root.filter(this);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    return enter(node) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && element.tag().isBlock()) {
      endLine();
    }
    return FilterResult.CONTINUE;
  }

  /** Without the puzzle links that stand alone, which mean nothing on paper. */
  String text() {
    return text.toString()
        .replaceAll("(?m)^[ |/,·–-]*$| +$|^ +", "")
        .replaceAll("\n{3,}", "\n\n")
        .strip();
  }

  /** Returns whether what is inside the node counts as text. */
  private boolean enter(Node node) {
    if (node instanceof TextNode words) {
      String plain = SPACE.matcher(words.getWholeText()).replaceAll(" ");
      List<String> found = puzzleLinks(plain);
      text.append(found.stream().reduce(plain, (rest, link) -> rest.replace(link, "")));
      found.forEach(link -> add(link, ""));
    } else if (node instanceof Element element) {
      if (element.nameIs("br")) {
        text.append('\n');
      } else if (element.tag().isBlock()) {
        endLine();
      }
      List<String> found =
          puzzleLinks(element.attr(element.nameIs("iframe") ? "src" : "href").strip());
      found.forEach(link -> add(link, element.text()));
      if (element.nameIs("img")) {
        introductionStart = text.length();
        introducedAsExample = false;
      }
      // A label within a sentence is a part of it, and an unclosed link holds more than its label.
      return found.isEmpty() || isInSentence() || !element.select("div, p").isEmpty();
    }
    return true;
  }

  private static List<String> puzzleLinks(String text) {
    return Pasted.puzzles(text).map(Pasted.Found::link).toList();
  }

  private boolean isInSentence() {
    return text.substring(text.lastIndexOf("\n") + 1).chars().anyMatch(Character::isLetter);
  }

  private void endLine() {
    if (text.length() > 0 && text.charAt(text.length() - 1) != '\n') {
      text.append('\n');
    }
  }

  /** Links with hardly a word between them share one introduction, such as "Example:". */
  private void add(String link, String label) {
    String before = text.substring(Math.max(introductionStart, text.length() - INTRODUCTION));
    String line = before.stripTrailing().endsWith(":") ? before.strip() : before;
    line = line.substring(line.lastIndexOf('\n') + 1);
    if (before.contains("\n") || line.strip().length() > 4) {
      introducedAsExample = EXAMPLE.matcher(line).find();
    }
    introductionStart = text.length();
    links.putIfAbsent(link, introducedAsExample || EXAMPLE.matcher(label).find());
  }
}
