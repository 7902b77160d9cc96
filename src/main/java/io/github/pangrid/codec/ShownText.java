package io.github.pangrid.codec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Writes an element as plain text, spelling out the looks that carry a meaning. */
final class ShownText implements NodeFilter {
  private static final Set<String> UNSEEN = Set.of("script", "style", "template", "title");
  private static final Set<String> BLOCKS =
      Set.of(
          ("address article aside blockquote caption center dd details div dl dt figcaption figure"
                  + " footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary table tr ul")
              .split(" "));
  private static final Pattern NOT_DISPLAYED = Pattern.compile("(?i)display\\s*:\\s*none");
  private static final Pattern ORDINAL = Pattern.compile("st|nd|rd|th");
  private static final String LEVEL = "0123456789+-−=()n";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ";
  private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ";

  private final StringBuilder text = new StringBuilder();

  /** Where the text of each open element starts. */
  private final Deque<Integer> starts = new ArrayDeque<>();

  private boolean atBlockEdge;

  private ShownText() {}

  static String of(Element element) {
    ShownText shown = new ShownText();
    element.filter(shown);
    return shown.text.toString();
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words) {
      append(words.getWholeText());
    } else if (node instanceof Element element) {
      if (UNSEEN.contains(element.normalName())
          || element.hasAttr("hidden")
          || NOT_DISPLAYED.matcher(element.attr("style")).find()) {
        return FilterResult.SKIP_ENTIRELY;
      }
      boolean followsBullet = element.siblingIndex() == 0 && isIn(element, "li");
      atBlockEdge |= BLOCKS.contains(element.normalName()) && !followsBullet;
      starts.push(text.length());
      append(before(element));
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      int start = starts.pop();
      String inner = text.substring(start);
      String words = inner.strip();
      int from = start + inner.indexOf(words);
      text.replace(from, from + words.length(), words.isEmpty() ? "" : styled(element, words));
      String address = element.attr(element.nameIs("a") ? "href" : "src");
      append(address.matches("https?://.*") && !words.equals(address) ? " (" + address + ")" : "");
      atBlockEdge |= BLOCKS.contains(element.normalName());
    }
    return FilterResult.CONTINUE;
  }

  /** A block has lines of its own, and the spaces round it do not show. */
  private void append(String more) {
    String shown = atBlockEdge ? more.replaceFirst("^[ \\t]+", "") : more;
    if (shown.isEmpty()) {
      return;
    }
    if (atBlockEdge && !text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append(shown.startsWith("\n") ? "" : "\n");
    }
    text.append(shown);
    atBlockEdge = false;
  }

  private static String before(Element element) {
    return switch (element.normalName()) {
      case "br" -> "\n";
      case "img" -> element.attr("alt");
      case "td", "th" -> element.previousElementSibling() == null ? "" : " | ";
      case "li" -> isIn(element, "ol") ? number(element) + ". " : "• ";
      default -> "";
    };
  }

  private static boolean isIn(Element element, String parent) {
    return requireNonNull(element.parent()).nameIs(parent);
  }

  private static long number(Element item) {
    return (long) Lenient.number(requireNonNull(item.parent()).attr("start"), 1)
        + item.elementSiblingIndex();
  }

  private static String styled(Element element, String words) {
    boolean struck = element.attr("style").contains("line-through");
    return switch (struck ? "s" : element.normalName()) {
      case "s", "strike", "del" -> "[struck out: " + words + "]";
      case "sup" -> ORDINAL.matcher(words).matches() ? words : shifted(words, RAISED, "^");
      case "sub" -> shifted(words, LOWERED, "_");
      case "q" -> "“" + words + "”";
      default -> words;
    };
  }

  /** In Unicode's small characters where it has them all, and otherwise after a sign. */
  private static String shifted(String words, String small, String sign) {
    if (!words.chars().allMatch(letter -> LEVEL.indexOf(letter) >= 0)) {
      return sign + (words.length() == 1 ? words : "(" + words + ")");
    }
    StringBuilder shifted = new StringBuilder();
    words.chars().forEach(letter -> shifted.append(small.charAt(LEVEL.indexOf(letter))));
    return shifted.toString();
  }
}
